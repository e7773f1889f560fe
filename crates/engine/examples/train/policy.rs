//! How a policy net learns: by the cross-entropy between its guess and the quiet action that the search chose.

// As in the engine, only inlined code is compiled for the processor's vector instructions.
#![allow(clippy::inline_always)]

use std::{iter::repeat_with, marker::PhantomData};

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{
    Linear,
    policy::{ActionInputs, ONE, POINTS_PER_LOGIT, Policy, WIDTH},
    with_vectors,
};
use tabuleiro_rules::RuleSet;

use crate::{
    descent::{Model, add_times},
    self_play::Game,
};

/// Beyond a score of this many spreads, almost any action is as good as another.
const MAX_SCORE: f32 = 5.5;
/// A sum is split in this many, to be vectorized in a fixed order.
const LANES: usize = 8;

type Row = [f32; WIDTH];

pub struct PolicyModel<P>(pub RuleSet, pub PhantomData<P>);

impl<P: Linear> Model for PolicyModel<P> {
    /// A position, and the quiet action that was chosen in it.
    type Sample = (P, P::Action);
    const MAX_WEIGHT: f32 = 4.0;

    /// The search does not ask the policy about forced positions.
    fn samples(&self, game: &Game) -> Vec<Self::Sample> {
        let sample = |(position, action, score): (P, _, i16)| {
            let is_open = f32::from(score).abs() < MAX_SCORE * P::SPREAD;
            (is_open && !position.is_forced() && position.gain(action) == 0)
                .then_some((position, action))
        };
        game.searched::<P>(self.0).into_iter().filter_map(sample).collect()
    }

    /// Their mean is above 0, so that few neurons start clipped.
    fn random_weights(&self, random: &mut Pcg64Mcg) -> Vec<f32> {
        repeat_with(|| random.random_range(-0.03..0.05)).take(P::POLICY_INPUTS * WIDTH).collect()
    }

    fn quantization_scale(&self, _: usize) -> f32 {
        ONE.into()
    }

    fn add_gradient(&self, weights: &[f32], samples: &[Self::Sample], gradient: &mut [f32]) {
        with_vectors(
            #[inline(always)]
            || {
                let mut activations = Activations::default();
                for (position, chosen) in samples {
                    activations.forward(weights.as_chunks().0, position, *chosen);
                    activations.backward(gradient.as_chunks_mut().0);
                }
            },
        );
    }

    fn loss(&self, file: &[u8], samples: &[Self::Sample]) -> f64 {
        let policy = Policy::from_bytes::<P>(file).expect("the file has the model's size");
        let loss = |&(position, chosen): &Self::Sample| {
            let quiets = position.actions().into_iter().filter(|&a| position.gain(a) == 0);
            let mut quiets: Vec<_> = quiets.map(|action| (0, action)).collect();
            policy.score(&position, &mut quiets);
            let exp_logit =
                |&(score, _): &(i32, _)| (f64::from(score) / f64::from(POINTS_PER_LOGIT)).exp();
            let own: f64 = quiets.iter().filter(|quiet| quiet.1 == chosen).map(exp_logit).sum();
            (quiets.iter().map(exp_logit).sum::<f64>() / own).ln()
        };
        samples.iter().map(loss).sum()
    }
}

/// What the forward pass over one position leaves for the backward pass.
#[derive(Default)]
struct Activations {
    position_inputs: Vec<usize>,
    /// The position's clipped sums.
    context: Row,
    quiets: Vec<Quiet>,
}

struct Quiet {
    inputs: ActionInputs,
    sums: Row,
    exp_logit: f32,
    is_chosen: bool,
}

impl Activations {
    #[inline(always)]
    fn forward<P: Linear>(&mut self, rows: &[Row], position: &P, chosen: P::Action) {
        let (position_inputs, inputs_of) = position.policy_inputs();
        self.position_inputs.clear();
        for input in position_inputs {
            self.position_inputs.push(input);
        }
        self.context = sum(rows, &self.position_inputs);
        for value in &mut self.context {
            *value = value.clamp(0.0, 1.0);
        }
        self.quiets.clear();
        for action in position.actions() {
            if position.gain(action) == 0 {
                let inputs = inputs_of(action);
                let sums = sum(rows, &inputs);
                let exp_logit = dot(&self.context, &sums).clamp(-30.0, 30.0).exp();
                self.quiets.push(Quiet { inputs, sums, exp_logit, is_chosen: action == chosen });
            }
        }
    }

    #[inline(always)]
    fn backward(&self, gradient: &mut [Row]) {
        let total: f32 = self.quiets.iter().map(|quiet| quiet.exp_logit).sum();
        let mut of_context = [0.0; WIDTH];
        for quiet in &self.quiets {
            let derivative = quiet.exp_logit / total - f32::from(quiet.is_chosen);
            add_times(&mut of_context, &quiet.sums, derivative);
            for input in quiet.inputs {
                add_times(&mut gradient[input], &self.context, derivative);
            }
        }
        for (derivative, &value) in of_context.iter_mut().zip(&self.context) {
            *derivative = if value > 0.0 && value < 1.0 { *derivative } else { 0.0 };
        }
        for &input in &self.position_inputs {
            add_times(&mut gradient[input], &of_context, 1.0);
        }
    }
}

#[inline(always)]
fn sum(rows: &[Row], inputs: &[usize]) -> Row {
    let mut sums = [0.0; WIDTH];
    for &input in inputs {
        add_times(&mut sums, &rows[input], 1.0);
    }
    sums
}

#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        (0..LANES).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    // Adding halves keeps the chain of additions short.
    let [a, b, c, d] = [0, 1, 2, 3].map(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Position, Refereed, Rules, xadrez::Position as Xadrez};

    use super::*;
    use crate::descent::memorize;

    /// It ties the trainer's arithmetic to the engine's: a wrong gradient or rounding would miss the choices.
    #[test]
    fn the_engine_prefers_the_actions_that_the_policy_was_taught() {
        let model = PolicyModel(Rules::Oficial.into(), PhantomData);
        let start = Xadrez::start_with(model.0);
        let sample = |(action, reply): (_, usize)| {
            (start.after(action), start.after(action).actions()[reply])
        };
        let samples: Vec<_> = start.actions().into_iter().zip([3, 17]).map(sample).collect();
        let file = memorize(&model, &samples);
        for sample in samples {
            // A blind guess among 20 replies loses 3.0, and two replies guessed alike lose 0.69.
            assert!(model.loss(&file, &[sample]) < 0.5);
        }
    }
}
