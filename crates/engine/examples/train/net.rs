//! How the evaluation's net learns: by the squared error of the expected points.

// As in the engine, only inlined code is compiled for the processor's vector instructions.
#![allow(clippy::inline_always)]

use std::{iter::repeat_with, marker::PhantomData};

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{
    Evaluation, Evaluator, Linear, TermInputs, Weights,
    net::{
        HIDDEN, HIDDEN_ONE, MAX_OUTPUT_WEIGHT, Net, OUTPUT_ONE, TERM_EXTRA_BITS, TERM_NEURONS,
        TermRow, bucket, for_each_input, layout,
    },
    with_vectors,
};
use tabuleiro_rules::{Color, RuleSet};

use crate::{
    descent::{Model, add_times},
    self_play::{Game, Target, expected_points},
};

/// A sum is split in this many, to be vectorized in a fixed order.
const LANES: usize = 16;

/// Term counts are multiplied by this in training. They are often large, and would make the steps too big.
const TERM_SCALE: f32 = 0.5;

type Row = [f32; HIDDEN];

pub struct NetModel<P> {
    rules: RuleSet,
    target: Target,
    linear: Weights,
    game: PhantomData<P>,
}

impl<P: Linear> NetModel<P> {
    pub fn new(rules: RuleSet, target: Target) -> Self {
        Self { rules, target, linear: P::fitted(rules), game: PhantomData }
    }
}

impl<P: Linear> Model for NetModel<P> {
    /// A position, and the share of the points that its mover should expect.
    type Sample = (P, f32);
    const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;

    fn samples(&self, game: &Game) -> Vec<Self::Sample> {
        game.quiet_positions(self.rules, self.target)
    }

    /// The term inputs start at 0, because so many large counts would saturate their neurons.
    fn random_weights(&self, random: &mut Pcg64Mcg) -> Vec<f32> {
        let draws = repeat_with(|| random.random_range(-0.1..0.1));
        let mut weights: Vec<_> = draws.take(layout::terms::<P>() * HIDDEN).collect();
        weights.resize(layout::rows::<P>() * HIDDEN, 0.0);
        weights
    }

    fn quantization_scale(&self, index: usize) -> f32 {
        match index / HIDDEN {
            layout::OUTPUTS..layout::INPUTS => OUTPUT_ONE.into(),
            row if row < layout::terms::<P>() => HIDDEN_ONE.into(),
            _ => f32::from(HIDDEN_ONE << TERM_EXTRA_BITS) * TERM_SCALE,
        }
    }

    fn add_gradient(&self, weights: &[f32], samples: &[Self::Sample], gradient: &mut [f32]) {
        let (net, gradient) = (FloatNet(weights.as_chunks().0), gradient.as_chunks_mut().0);
        with_vectors(
            #[inline(always)]
            || {
                let (mut inputs, mut activations) = (Inputs::default(), [[0.0; HIDDEN]; 2]);
                for (position, target) in samples {
                    inputs.read(position, &self.linear);
                    let expected =
                        1.0 / (1.0 + (-net.forward::<P>(&inputs, &mut activations)).exp());
                    let derivative = (expected - target) * expected * (1.0 - expected);
                    net.backward::<P>(&inputs, &activations, derivative, gradient);
                }
            },
        );
    }

    fn loss(&self, file: &[u8], samples: &[Self::Sample]) -> f64 {
        let net = Net::from_bytes::<P>(file).expect("the weights are within their bounds");
        let mut evaluation = Evaluation { net: Some(net), ..self.linear.clone().into() };
        let error = |(position, target): &Self::Sample| {
            evaluation.reset(position);
            f64::from(expected_points::<P>(evaluation.evaluate(position)) - target).powi(2)
        };
        samples.iter().map(error).sum()
    }
}

#[inline(always)]
fn add(sums: &mut Row, terms: &Row) {
    add_times(sums, terms, 1.0);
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

/// Weights in floating point, in the rows of [`layout`].
struct FloatNet<'a>(&'a [Row]);

impl FloatNet<'_> {
    /// The score in spreads. Each view's clipped sums are left in `activations`.
    #[inline(always)]
    fn forward<P: Linear>(&self, inputs: &Inputs, activations: &mut [Row; 2]) -> f32 {
        let term_rows = self.0[layout::terms::<P>()..].as_flattened().as_chunks().0;
        let (mut terms, mut lanes) = ([[0.0; 2 * TERM_NEURONS]; 2], [0.0; LANES]);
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

    /// Adds to `gradient`, given the `derivative` of the error at the output.
    #[inline(always)]
    fn backward<P: Linear>(
        &self,
        inputs: &Inputs,
        activations: &[Row; 2],
        derivative: f32,
        gradient: &mut [Row],
    ) {
        gradient[layout::OUTPUT_BIASES][inputs.bucket] += derivative;
        let mut of_terms: [TermRow<f32>; 2] = [[0.0; _]; 2];
        for view in 0..2 {
            let outputs = inputs.outputs[view];
            let (weights, of_weights, mut of_sums) =
                (&self.0[outputs], &mut gradient[outputs], [0.0; HIDDEN]);
            for neuron in 0..HIDDEN {
                let value = activations[view][neuron];
                of_weights[neuron] += derivative * value * value;
                of_sums[neuron] =
                    if value < 1.0 { 2.0 * derivative * value * weights[neuron] } else { 0.0 };
            }
            for neuron in 0..TERM_NEURONS {
                of_terms[view][neuron] = TERM_SCALE * of_sums[neuron];
                of_terms[1 - view][TERM_NEURONS + neuron] = TERM_SCALE * of_sums[neuron];
            }
            add(&mut gradient[layout::BIASES], &of_sums);
            for &row in &inputs.rows[view] {
                add(&mut gradient[row], &of_sums);
            }
        }
        let term_rows = gradient[layout::terms::<P>()..].as_flattened_mut().as_chunks_mut().0;
        for (side, derivatives) in of_terms.into_iter().enumerate() {
            for (input, count) in inputs.terms.of(Color::ALL[side]) {
                add_times(&mut term_rows[input], &derivatives, count.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Position, Refereed, Rules, xadrez::Position as Xadrez};

    use super::*;
    use crate::descent::memorize;

    /// It ties the trainer's arithmetic to the engine's: a wrong gradient or rounding would miss the targets.
    #[test]
    fn the_engine_scores_positions_as_the_net_was_taught() {
        let model = NetModel::new(Rules::Oficial.into(), Target { result_share: 0.0, lambda: 0.0 });
        let start = Xadrez::start_with(model.rules);
        let positions = start.actions().into_iter().map(|action| start.after(action));
        let samples: Vec<_> = positions.zip([0.2, 0.8, 0.35, 0.65]).collect();
        let file = memorize(&model, &samples);
        for sample in samples {
            assert!(model.loss(&file, &[sample]).sqrt() < 0.04, "for {}", sample.1);
        }
    }
}
