//! A net in floating point, as it is while it learns: its gradient, its optimizer, and its rounding.

// As in the engine, only inlined code is compiled for the processor's vector instructions.
#![allow(clippy::inline_always)]

use std::array;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{
    Linear, TermInputs, Weights,
    net::{
        HIDDEN, HIDDEN_ONE, MAX_OUTPUT_WEIGHT, Net, OUTPUT_ONE, TERM_EXTRA_BITS, TERM_NEURONS,
        TermRow, bucket, for_each_input, layout,
    },
    with_vectors,
};
use tabuleiro_rules::Color;

const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
/// A sum is split in this many, to be vectorized in a fixed order.
const LANES: usize = 16;

/// What a count of 1 is to a term input. Counts are often large, so a lower scale keeps the steps small.
const TERM_SCALE: f32 = 0.5;

type Row = [f32; HIDDEN];

/// A position to learn from.
#[derive(Clone, Copy)]
pub struct Sample<P> {
    pub position: P,
    /// The share of the points that its mover should expect.
    pub target: f32,
}

/// Weights, or a number for each weight, in the rows of [`layout`].
#[derive(Clone)]
pub struct FloatNet(Vec<Row>);

#[inline(always)]
fn add(sums: &mut Row, terms: &Row) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

#[inline(always)]
fn add_times(sums: &mut TermRow<f32>, terms: &TermRow<f32>, factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

/// The integer that stands for 1 in a row of a net's file.
fn one_of<P: Linear>(row: usize) -> f32 {
    if (layout::OUTPUTS..layout::INPUTS).contains(&row) {
        OUTPUT_ONE.into()
    } else if row < layout::terms::<P>() {
        HIDDEN_ONE.into()
    } else {
        f32::from(HIDDEN_ONE << TERM_EXTRA_BITS) * TERM_SCALE
    }
}

/// One position's inputs.
#[derive(Default)]
struct Inputs {
    /// The rows that White's view sets, and Black's.
    rows: [Vec<usize>; 2],
    terms: TermInputs,
    /// The row of output weights for each view.
    outputs: [usize; 2],
    bucket: usize,
    /// The linear score, in spreads.
    linear: f32,
}

impl Inputs {
    #[inline(always)]
    fn read<P: Linear>(&mut self, position: &P, weights: &Weights) {
        for (view, side) in Color::ALL.into_iter().enumerate() {
            let (planes, rows) = (position.planes(side), &mut self.rows[view]);
            rows.clear();
            for_each_input(&planes, |row| rows.push(row));
            self.bucket = bucket(&planes);
            self.outputs[view] = layout::outputs(self.bucket, side == position.turn());
        }
        self.linear = weights.score_with_inputs(position, &mut self.terms) as f32 / P::SPREAD;
    }
}

impl FloatNet {
    /// The term inputs start at 0, because so many large counts would saturate their neurons.
    pub fn random<P: Linear>(random: &mut Pcg64Mcg) -> Self {
        let row = |_| array::from_fn(|_| random.random_range(-0.1..0.1));
        let mut rows: Vec<_> = (0..layout::terms::<P>()).map(row).collect();
        rows.resize(layout::rows::<P>(), [0.0; HIDDEN]);
        Self(rows)
    }

    pub fn dequantized<P: Linear>(net: &Net) -> Self {
        let row = |(index, row): (usize, &[i16; HIDDEN])| {
            row.map(|weight| f32::from(weight) / one_of::<P>(index))
        };
        Self(net.rows().enumerate().map(row).collect())
    }

    pub fn zeroed(&self) -> Self {
        Self(vec![[0.0; HIDDEN]; self.0.len()])
    }

    /// Adds the gradient of the samples' squared errors to `gradient`.
    pub fn add_gradient<P: Linear>(
        &self,
        samples: &[Sample<P>],
        weights: &Weights,
        gradient: &mut Self,
    ) {
        with_vectors(
            #[inline(always)]
            || {
                let (mut inputs, mut activations) = (Inputs::default(), [[0.0; HIDDEN]; 2]);
                for Sample { position, target } in samples {
                    inputs.read(position, weights);
                    let expected =
                        1.0 / (1.0 + (-self.forward::<P>(&inputs, &mut activations)).exp());
                    let slope = (expected - target) * expected * (1.0 - expected);
                    self.backward::<P>(&inputs, &activations, slope, gradient);
                }
            },
        );
    }

    /// The score in spreads. Each view's clipped sums are left in `activations`.
    #[inline(always)]
    fn forward<P: Linear>(&self, inputs: &Inputs, activations: &mut [Row; 2]) -> f32 {
        let term_rows = self.0[layout::terms::<P>()..].as_flattened().as_chunks().0;
        let (mut terms, mut lanes) = ([[0.0; _]; 2], [0.0; LANES]);
        for (side, sums) in terms.iter_mut().enumerate() {
            let mut own = [0.0; _];
            for (input, count) in inputs.terms.of(Color::ALL[side]) {
                add_times(&mut own, &term_rows[input], count.into());
            }
            *sums = own;
        }
        for view in 0..2 {
            let mut sums = self.0[layout::BIASES];
            for &row in &inputs.rows[view] {
                add(&mut sums, &self.0[row]);
            }
            for neuron in 0..TERM_NEURONS {
                sums[neuron] +=
                    TERM_SCALE * (terms[view][neuron] + terms[1 - view][TERM_NEURONS + neuron]);
            }
            for neuron in 0..HIDDEN {
                activations[view][neuron] = sums[neuron].clamp(0.0, 1.0);
            }
            let weights = self.0[inputs.outputs[view]].as_chunks::<LANES>().0;
            for (values, weights) in activations[view].as_chunks::<LANES>().0.iter().zip(weights) {
                (0..LANES)
                    .for_each(|lane| lanes[lane] += values[lane] * values[lane] * weights[lane]);
            }
        }
        inputs.linear + lanes.iter().sum::<f32>() + self.0[layout::OUTPUT_BIASES][inputs.bucket]
    }

    /// Adds to `gradient`, given the `slope` of the error at the output.
    #[inline(always)]
    fn backward<P: Linear>(
        &self,
        inputs: &Inputs,
        activations: &[Row; 2],
        slope: f32,
        gradient: &mut Self,
    ) {
        gradient.0[layout::OUTPUT_BIASES][inputs.bucket] += slope;
        let mut of_terms: [TermRow<f32>; 2] = [[0.0; _]; 2];
        for view in 0..2 {
            let outputs = inputs.outputs[view];
            let (weights, of_weights, mut of_sums) =
                (&self.0[outputs], &mut gradient.0[outputs], [0.0; HIDDEN]);
            for neuron in 0..HIDDEN {
                let value = activations[view][neuron];
                of_weights[neuron] += slope * value * value;
                of_sums[neuron] =
                    if value < 1.0 { 2.0 * slope * value * weights[neuron] } else { 0.0 };
            }
            for neuron in 0..TERM_NEURONS {
                of_terms[view][neuron] = TERM_SCALE * of_sums[neuron];
                of_terms[1 - view][TERM_NEURONS + neuron] = TERM_SCALE * of_sums[neuron];
            }
            add(&mut gradient.0[layout::BIASES], &of_sums);
            for &row in &inputs.rows[view] {
                add(&mut gradient.0[row], &of_sums);
            }
        }
        let term_rows = gradient.0[layout::terms::<P>()..].as_flattened_mut().as_chunks_mut().0;
        for (side, slopes) in of_terms.into_iter().enumerate() {
            for (input, count) in inputs.terms.of(Color::ALL[side]) {
                add_times(&mut term_rows[input], &slopes, count.into());
            }
        }
    }

    /// The contents of a net's file.
    pub fn quantized<P: Linear>(&self) -> Vec<u8> {
        let round = |(index, row): (usize, &Row)| {
            row.map(|weight| (weight * one_of::<P>(index)).round() as i16)
        };
        self.0.iter().enumerate().flat_map(round).flat_map(i16::to_le_bytes).collect()
    }
}

/// The running means of each weight's gradient and of its square.
pub struct Adam {
    means: FloatNet,
    squares: FloatNet,
}

impl Adam {
    pub fn new(net: &FloatNet) -> Self {
        Self { means: net.zeroed(), squares: net.zeroed() }
    }

    /// Moves the weights against the sum of `gradients`, and zeroes those.
    pub fn step(&mut self, net: &mut FloatNet, gradients: &mut [FloatNet], rate: f32, decay: f32) {
        for (index, weights) in net.0.iter_mut().enumerate() {
            let mut slopes = [0.0; HIDDEN];
            for gradient in &mut *gradients {
                add(&mut slopes, &std::mem::replace(&mut gradient.0[index], [0.0; HIDDEN]));
            }
            let (means, squares) = (&mut self.means.0[index], &mut self.squares.0[index]);
            for neuron in 0..HIDDEN {
                // The tiny terms keep an unused weight's means from becoming subnormal, which is slow.
                means[neuron] = 0.9 * means[neuron] + 0.1 * slopes[neuron] + 1e-20;
                squares[neuron] =
                    0.999 * squares[neuron] + 0.001 * slopes[neuron] * slopes[neuron] + 1e-14;
                let change = means[neuron] / squares[neuron].sqrt() + decay * weights[neuron];
                weights[neuron] = (weights[neuron] - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use tabuleiro_engine::{Evaluation, Evaluator};
    use tabuleiro_rules::{Position, Refereed, Rules, xadrez::Position as Xadrez};

    use super::*;
    use crate::self_play::expected_points;

    /// It ties the trainer's arithmetic to the engine's: a wrong gradient or rounding would miss the targets.
    #[test]
    fn the_engine_scores_positions_as_the_net_was_taught() {
        let rules = Rules::Oficial.into();
        let (start, weights) = (Xadrez::start_with(rules), Xadrez::fitted(rules));
        let sample = |(action, target)| Sample { position: start.after(action), target };
        let samples: Vec<_> =
            start.actions().into_iter().zip([0.2, 0.8, 0.35, 0.65]).map(sample).collect();

        let mut net = FloatNet::random::<Xadrez>(&mut Pcg64Mcg::seed_from_u64(1));
        let (mut adam, mut gradient) = (Adam::new(&net), [net.zeroed()]);
        for _ in 0..100 {
            net.add_gradient(&samples, &weights, &mut gradient[0]);
            adam.step(&mut net, &mut gradient, 1e-3, 0.0);
        }

        let bytes = net.quantized::<Xadrez>();
        let net = Net::from_bytes::<Xadrez>(&bytes);
        assert!(
            FloatNet::dequantized::<Xadrez>(net.as_ref().unwrap()).quantized::<Xadrez>() == bytes
        );
        let mut evaluation = Evaluation { weights, net };
        for Sample { position, target } in samples {
            evaluation.reset(&position);
            let points = expected_points::<Xadrez>(evaluation.evaluate(&position));
            assert!((points - target).abs() < 0.04, "{points} for {target}");
        }
    }
}
