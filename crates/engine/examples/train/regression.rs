//! Logistic regression of a position's terms on its expected points, by Adam.

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Blend, Linear, TermSink, Weights};

const BATCH: usize = 8192;
const STEPS: usize = 3000;
/// L2 regularization towards the starting weights, in positions' worth of gradient. It keeps rare
/// terms, such as most patterns, from fitting noise.
const L2_STRENGTH: f32 = 8.0;

pub struct Sample {
    terms: Box<[(u16, i16)]>,
    blend: Blend,
    /// The points that the side to move should expect.
    target: f32,
}

struct TermList(Vec<(u16, i16)>);

impl TermSink for TermList {
    // The evaluation calls this from many places, and inlining it there only slows the build.
    #[inline(never)]
    fn add(&mut self, term: usize, count: i32) {
        match self.0.iter_mut().find(|(known, _)| usize::from(*known) == term) {
            Some((_, sum)) => *sum += count as i16,
            None => self.0.push((term.try_into().expect("terms fit 16 bits"), count as i16)),
        }
    }

    fn negate(&mut self) {
        self.0.iter_mut().for_each(|(_, count)| *count = -*count);
    }
}

impl Sample {
    pub fn new(position: &impl Linear, target: f32) -> Self {
        let mut list = TermList(Vec::new());
        let blend = position.terms(&mut list);
        list.0.retain(|&(_, count)| count != 0);
        Self { terms: list.0.into(), blend, target }
    }

    /// The expected points under `weights`, and their sensitivity to the opening and endgame sums.
    fn predict(&self, weights: &[[f32; 2]]) -> (f32, [f32; 2]) {
        let mut sums = [0.0; 2];
        for &(term, count) in &self.terms {
            for phase in 0..2 {
                sums[phase] += weights[usize::from(term)][phase] * f32::from(count);
            }
        }
        let opening = self.blend.opening as f32 / 24.0;
        let whole = sums[0] * opening + sums[1] * (1.0 - opening);
        let scale = self.blend.scales[usize::from(whole < 0.0)] as f32 / 16.0;
        (1.0 / (1.0 + (-whole * scale).exp()), [opening * scale, (1.0 - opening) * scale])
    }
}

/// Returns the fitted weights and their mean squared error.
pub fn fit<P: Linear>(samples: &[&Sample], start: &Weights) -> (Weights, f32) {
    let normalized = |weights: &Weights| -> Vec<[f32; 2]> {
        weights.pairs().map(|pair| pair.map(|weight| f32::from(weight) / P::SPREAD)).collect()
    };
    let (mut weights, material_only) = (normalized(start), normalized(&P::material_only()));
    let mut moments = vec![[0.0_f32; 2]; 2 * P::TERMS];
    let (mut order, mut random) = (samples.to_vec(), Pcg64Mcg::seed_from_u64(0));
    let l2 = L2_STRENGTH / samples.len() as f32;

    for step in 0..STEPS {
        let batch = order.partial_shuffle(&mut random, BATCH).0;
        let mut gradient = vec![[0.0_f32; 2]; P::TERMS];
        for sample in batch.iter() {
            let (expected, shares) = sample.predict(&weights);
            let error = (expected - sample.target) / batch.len() as f32;
            for &(term, count) in &sample.terms {
                for phase in 0..2 {
                    gradient[usize::from(term)][phase] += error * shares[phase] * f32::from(count);
                }
            }
        }
        let rate = 0.006 * (1.0 - step as f32 / STEPS as f32) * (step as f32 / 100.0).min(1.0);
        let known = gradient.as_flattened().iter().zip(material_only.as_flattened());
        for ((weight, [mean, square]), (derivative, material_only)) in
            weights.as_flattened_mut().iter_mut().zip(&mut moments).zip(known)
        {
            // The small term keeps an unused weight's moments from becoming slow, denormal numbers.
            let derivative = derivative + l2 * (*weight - material_only) + 1e-12;
            *mean += 0.1 * (derivative - *mean);
            *square += 0.01 * (derivative * derivative - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-7);
        }
    }

    let squared_error =
        |sample: &&Sample| f64::from(sample.predict(&weights).0 - sample.target).powi(2);
    let loss = samples.iter().map(squared_error).sum::<f64>() / samples.len() as f64;
    let rounded = weights.iter().map(|pair| pair.map(|weight| (weight * P::SPREAD).round() as i16));
    (rounded.collect(), loss as f32)
}
