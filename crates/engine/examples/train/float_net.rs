//! A net in floating point, as it is while it learns: its gradient, its optimizer, and its rounding.

// As in the engine, only inlined code is compiled for the processor's vector instructions.
#![allow(clippy::inline_always)]

use std::array;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{
    Linear,
    net::{HIDDEN_ONE, MAX_OUTPUT_WEIGHT, Net, OUTPUT_ONE, TILE, bucket, for_each_input, layout},
    with_vectors,
};

const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
/// A sum is split in this many, to be vectorized in a fixed order.
const LANES: usize = 16;

type Row = [f32; TILE];

/// A position to learn from.
#[derive(Clone, Copy)]
pub struct Sample<P> {
    pub position: P,
    /// Its linear score, in spreads.
    pub linear: f32,
    /// The share of the points that its mover should expect.
    pub target: f32,
}

/// Weights, or a number for each weight: for each tile, in the rows of [`layout`].
#[derive(Clone, Default)]
pub struct FloatNet(Vec<Vec<Row>>);

#[inline(always)]
fn add(sums: &mut Row, terms: &Row) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

/// The integer that stands for 1 in a row of a net's file.
fn one_of(row: usize) -> f32 {
    f32::from(if (layout::OUTPUTS..layout::INPUTS).contains(&row) {
        OUTPUT_ONE
    } else {
        HIDDEN_ONE
    })
}

impl FloatNet {
    /// Adds tiles of random weights, up to so many. Their output weights are 0, so the net scores as before.
    pub fn widen<P: Linear>(&mut self, tiles: usize, random: &mut Pcg64Mcg) {
        while self.0.len() < tiles {
            let row = |_| array::from_fn(|_| random.random_range(-0.1..0.1));
            let mut tile: Vec<Row> = (0..layout::rows(P::PLANES)).map(row).collect();
            tile[layout::OUTPUTS..layout::INPUTS].fill([0.0; TILE]);
            self.0.push(tile);
        }
    }

    pub fn dequantized<P: Linear>(net: &Net) -> Self {
        let row = |(index, row): (usize, &&[i16; TILE])| {
            row.map(|weight| f32::from(weight) / one_of(index))
        };
        let rows: Vec<_> = net.rows().collect();
        let tiles = rows.chunks(layout::rows(P::PLANES));
        Self(tiles.map(|tile| tile.iter().enumerate().map(row).collect()).collect())
    }

    pub fn zeroed(&self) -> Self {
        Self(self.0.iter().map(|tile| vec![[0.0; TILE]; tile.len()]).collect())
    }

    /// Adds the gradient of the samples' squared errors to `gradient`.
    pub fn add_gradient<P: Linear>(&self, samples: &[Sample<P>], gradient: &mut Self) {
        with_vectors(
            #[inline(always)]
            || {
                let mut inputs = [Vec::new(), Vec::new()];
                let mut activations = vec![[[0.0; TILE]; 2]; self.0.len()];
                for Sample { position, linear, target } in samples {
                    let views =
                        [position.turn(), !position.turn()].map(|side| position.planes(side));
                    for (rows, planes) in inputs.iter_mut().zip(&views) {
                        rows.clear();
                        for_each_input(planes, |row| rows.push(row));
                    }
                    let (bucket, mut output) = (bucket(&views[0]), *linear);
                    for (tile, activations) in self.0.iter().zip(&mut activations) {
                        output += forward(tile, &inputs, bucket, activations);
                    }
                    let expected = 1.0 / (1.0 + (-output).exp());
                    let slope = (expected - target) * expected * (1.0 - expected);
                    for (index, tile) in self.0.iter().enumerate() {
                        backward(
                            tile,
                            &inputs,
                            bucket,
                            &activations[index],
                            slope,
                            &mut gradient.0[index],
                        );
                    }
                }
            },
        );
    }

    /// The contents of a net's file.
    pub fn quantized(&self) -> Vec<u8> {
        let round =
            |(index, row): (usize, &Row)| row.map(|weight| (weight * one_of(index)).round() as i16);
        let rows = self.0.iter().flat_map(|tile| tile.iter().enumerate());
        rows.flat_map(round).flat_map(i16::to_le_bytes).collect()
    }
}

/// A tile's output. It leaves each view's clipped sums in `activations`.
#[inline(always)]
fn forward(
    tile: &[Row],
    inputs: &[Vec<usize>; 2],
    bucket: usize,
    activations: &mut [Row; 2],
) -> f32 {
    let mut lanes = [0.0; LANES];
    for view in 0..2 {
        let mut sums = tile[layout::BIASES];
        for &row in &inputs[view] {
            add(&mut sums, &tile[row]);
        }
        for neuron in 0..TILE {
            activations[view][neuron] = sums[neuron].clamp(0.0, 1.0);
        }
        let weights = tile[layout::OUTPUTS + 2 * bucket + view].as_chunks::<LANES>().0;
        for (values, weights) in activations[view].as_chunks::<LANES>().0.iter().zip(weights) {
            (0..LANES).for_each(|lane| lanes[lane] += values[lane] * values[lane] * weights[lane]);
        }
    }
    lanes.iter().sum::<f32>() + tile[layout::OUTPUT_BIASES][bucket]
}

/// Adds to a tile's `gradient`, given the `slope` of the error at the output.
#[inline(always)]
fn backward(
    tile: &[Row],
    inputs: &[Vec<usize>; 2],
    bucket: usize,
    activations: &[Row; 2],
    slope: f32,
    gradient: &mut [Row],
) {
    gradient[layout::OUTPUT_BIASES][bucket] += slope;
    for view in 0..2 {
        let outputs = layout::OUTPUTS + 2 * bucket + view;
        let (weights, of_weights, mut of_sums) =
            (&tile[outputs], &mut gradient[outputs], [0.0; TILE]);
        for neuron in 0..TILE {
            let value = activations[view][neuron];
            of_weights[neuron] += slope * value * value;
            of_sums[neuron] = if value < 1.0 { 2.0 * slope * value * weights[neuron] } else { 0.0 };
        }
        add(&mut gradient[layout::BIASES], &of_sums);
        for &row in &inputs[view] {
            add(&mut gradient[row], &of_sums);
        }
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
        for (tile, rows) in net.0.iter_mut().enumerate() {
            for (index, weights) in rows.iter_mut().enumerate() {
                let mut slopes = [0.0; TILE];
                for gradient in &mut *gradients {
                    add(&mut slopes, &std::mem::replace(&mut gradient.0[tile][index], [0.0; TILE]));
                }
                let (means, squares) =
                    (&mut self.means.0[tile][index], &mut self.squares.0[tile][index]);
                for neuron in 0..TILE {
                    // The tiny terms keep an unused weight's means from becoming subnormal, which is slow.
                    means[neuron] = 0.9 * means[neuron] + 0.1 * slopes[neuron] + 1e-20;
                    squares[neuron] =
                        0.999 * squares[neuron] + 0.001 * slopes[neuron] * slopes[neuron] + 1e-14;
                    let change = means[neuron] / squares[neuron].sqrt() + decay * weights[neuron];
                    weights[neuron] =
                        (weights[neuron] - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use tabuleiro_engine::{Evaluation, Evaluator, Playable};
    use tabuleiro_rules::{Position, Refereed, Rules, xadrez::Position as Xadrez};

    use super::*;
    use crate::self_play::expected_points;

    /// It ties the trainer's arithmetic to the engine's: a wrong gradient or rounding would miss the targets.
    #[test]
    fn the_engine_scores_positions_as_the_net_was_taught() {
        let rules = Rules::Oficial.into();
        let (start, weights) = (Xadrez::start_with(rules), Xadrez::fitted(rules));
        let sample = |(action, target)| {
            let position = start.after(action);
            let linear = weights.score::<Xadrez>(&position) as f32 / Xadrez::SPREAD;
            Sample { position, linear, target }
        };
        let samples: Vec<_> =
            start.actions().into_iter().zip([0.2, 0.8, 0.35, 0.65]).map(sample).collect();

        let mut net = FloatNet::default();
        net.widen::<Xadrez>(2, &mut Pcg64Mcg::seed_from_u64(1));
        let (mut adam, mut gradient) = (Adam::new(&net), [net.zeroed()]);
        for _ in 0..100 {
            net.add_gradient(&samples, &mut gradient[0]);
            adam.step(&mut net, &mut gradient, 1e-3, 0.0);
        }

        let bytes = net.quantized();
        let net = Net::from_bytes::<Xadrez>(&bytes);
        assert!(FloatNet::dequantized::<Xadrez>(net.as_ref().unwrap()).quantized() == bytes);
        let mut evaluation = Evaluation { weights: Xadrez::fitted(rules), net };
        for Sample { position, target, .. } in samples {
            evaluation.reset(&position);
            let points = expected_points::<Xadrez>(evaluation.evaluate(&position));
            assert!((points - target).abs() < 0.04, "{points} for {target}");
        }
    }
}
