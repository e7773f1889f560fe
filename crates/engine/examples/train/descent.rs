//! Gradient descent by AdamW on folders of self-play games, for any kind of net.

use std::{f32::consts::PI, fs, path::PathBuf, time::Instant};

use clap::Args;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::{Result, self_play::Game, shards, write_whole};

/// A batch is made in this many parts, whatever the number of cores, so that the result is the same.
const PARTS: u64 = 2;
const PART_SIZE: u64 = 4096;
/// One game in so many is left out of the training, to measure the loss on.
const HELD_OUT: usize = 20;
const GAMES_PER_CHUNK: usize = 1000;
const REPORTS: u64 = 4;

#[derive(Args)]
pub struct DescentArgs {
    /// Where to write the net
    output: PathBuf,
    /// The folders of games
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// A net to start from, in place of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many million positions to learn from, counting repeats
    #[arg(long, default_value_t = 100)]
    millions: u64,
    /// The learning rate at the start
    #[arg(long, default_value_t = 3e-3)]
    rate: f32,
    /// The weight decay
    #[arg(long, default_value_t = 1.0)]
    decay: f32,
}

/// A kind of net. It learns in floating point, and its file holds 16-bit integers in the same order.
pub trait Model: Sync {
    type Sample: Copy + Send + Sync;
    /// The greatest absolute value of a weight.
    const MAX_WEIGHT: f32;

    fn samples(&self, game: &Game) -> Vec<Self::Sample>;

    fn random_weights(&self, random: &mut Pcg64Mcg) -> Vec<f32>;

    /// The integer that stands for 1 in the weight at `index`.
    fn quantization_scale(&self, index: usize) -> f32;

    /// Adds the gradient of the samples' losses to `gradient`.
    fn add_gradient(&self, weights: &[f32], samples: &[Self::Sample], gradient: &mut [f32]);

    /// The sum of the samples' losses, as the engine computes them from the net's file.
    fn loss(&self, file: &[u8], samples: &[Self::Sample]) -> f64;

    fn to_file(&self, weights: &[f32]) -> Vec<u8> {
        let round = |(index, weight): (usize, &f32)| {
            (weight * self.quantization_scale(index)).round() as i16
        };
        weights.iter().enumerate().map(round).flat_map(i16::to_le_bytes).collect()
    }

    fn weights_of(&self, file: &[u8]) -> Vec<f32> {
        let weight =
            |(index, &bytes)| f32::from(i16::from_le_bytes(bytes)) / self.quantization_scale(index);
        file.as_chunks().0.iter().enumerate().map(weight).collect()
    }
}

#[inline(always)]
#[allow(clippy::inline_always, reason = "only inlined code is compiled for vector instructions")]
pub fn add_times<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

pub fn train<M: Model>(model: &M, args: &DescentArgs) -> Result<()> {
    // A net that cannot be saved is not worth training.
    fs::write(args.output.with_extension("partial"), [])
        .map_err(|error| format!("{}: {error}", args.output.display()))?;
    let started = Instant::now();
    let mut weights = model.random_weights(&mut Pcg64Mcg::seed_from_u64(0));
    if let Some(path) = &args.from {
        weights = Some(model.weights_of(&fs::read(path)?))
            .filter(|read| read.len() == weights.len())
            .ok_or_else(|| format!("{} is not such a net", path.display()))?;
    }
    let (held_out, training) = read_samples(model, &args.folders)?;
    println!("{} positions", training.iter().map(Vec::len).sum::<usize>());
    let report = |progress: f32, weights: &[f32]| {
        let file = model.to_file(weights);
        let own = mean_loss(model, &file, &training, HELD_OUT);
        let other = mean_loss(model, &file, &held_out, 1);
        let (percent, seconds) = (100.0 * progress, started.elapsed().as_secs());
        println!("{percent:3.0}%: loss {own:.6}, held out {other:.6}, {seconds} s");
    };
    report(0.0, &weights);

    let mut adam = AdamW::new(weights.len(), M::MAX_WEIGHT);
    let mut gradients = vec![vec![0.0; weights.len()]; PARTS as usize];
    let steps_per_report = (args.millions * 1_000_000 / (PARTS * PART_SIZE * REPORTS)).max(1);
    let steps = steps_per_report * REPORTS;
    for step in 1..=steps {
        gradients.par_iter_mut().enumerate().for_each(|(part, gradient)| {
            let mut random = Pcg64Mcg::seed_from_u64(step * PARTS + part as u64);
            // Fetching them all first overlaps the cache misses.
            let draw = |_| training.choose(&mut random)?.choose(&mut random).copied();
            model.add_gradient(
                &weights,
                &Vec::from_iter((0..PART_SIZE).filter_map(draw)),
                gradient,
            );
        });
        let progress = step as f32 / steps as f32;
        let rate = args.rate * (0.505 + 0.495 * (PI * progress).cos());
        adam.step(&mut weights, &mut gradients, rate, args.decay);
        if step % steps_per_report == 0 {
            report(progress, &weights);
        }
    }
    write_whole(&args.output, &model.to_file(&weights))
}

/// Samples stay in chunks, because joining them would need twice the memory.
type Chunks<M> = Vec<Vec<<M as Model>::Sample>>;

/// The held-out samples, and those to train on.
fn read_samples<M: Model>(model: &M, folders: &[PathBuf]) -> Result<(Chunks<M>, Chunks<M>)> {
    let samples =
        |games: &[Game]| Vec::from_iter(games.iter().map(|game| model.samples(game))).concat();
    let split = |games: &[Game]| {
        let (held_out, training) = games.split_at(games.len() / HELD_OUT);
        (samples(held_out), samples(training))
    };
    let games = shards::read(folders)?;
    if games.is_empty() {
        return Err("the folders have no games".into());
    }
    let (held_out, training): (Chunks<M>, Chunks<M>) =
        games.par_chunks(GAMES_PER_CHUNK).map(split).unzip();
    if training.iter().map(Vec::len).sum::<usize>() < games.len() {
        return Err("the games do not replay: they were played under other rules".into());
    }
    Ok((held_out, training))
}

/// The mean loss on the first of every `one_in` parts of each chunk.
fn mean_loss<M: Model>(model: &M, file: &[u8], chunks: &Chunks<M>, one_in: usize) -> f64 {
    let parts: Vec<_> = chunks.iter().map(|samples| &samples[..samples.len() / one_in]).collect();
    let total: f64 = parts.par_iter().map(|samples| model.loss(file, samples)).sum();
    total / parts.iter().map(|samples| samples.len()).sum::<usize>() as f64
}

/// Adam with decoupled weight decay, and no bias correction: the running means of each weight's gradient and of its square.
struct AdamW {
    means: Vec<f32>,
    squares: Vec<f32>,
    max_weight: f32,
}

impl AdamW {
    fn new(weights: usize, max_weight: f32) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], max_weight }
    }

    /// Moves the weights against the sum of `gradients`, and zeroes those.
    fn step(&mut self, weights: &mut [f32], gradients: &mut [Vec<f32>], rate: f32, decay: f32) {
        let Some((derivatives, others)) = gradients.split_first_mut() else { return };
        for other in others {
            derivatives
                .iter_mut()
                .zip(other)
                .for_each(|(sum, derivative)| *sum += std::mem::take(derivative));
        }
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, derivative), (mean, square)) in
            weights.iter_mut().zip(derivatives).zip(moments)
        {
            let derivative = std::mem::take(derivative);
            // The tiny terms keep an unused weight's means from becoming subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * derivative + 1e-20;
            *square = 0.999 * *square + 0.001 * derivative * derivative + 1e-14;
            let change = *mean / square.sqrt() + decay * *weight;
            *weight = (*weight - rate * change).clamp(-self.max_weight, self.max_weight);
        }
    }
}

/// The file of a net that has learnt a few samples by heart.
#[cfg(test)]
pub fn memorize<M: Model>(model: &M, samples: &[M::Sample]) -> Vec<u8> {
    let mut weights = model.random_weights(&mut Pcg64Mcg::seed_from_u64(1));
    let (mut adam, mut gradient) =
        (AdamW::new(weights.len(), M::MAX_WEIGHT), [vec![0.0; weights.len()]]);
    for _ in 0..100 {
        model.add_gradient(&weights, samples, &mut gradient[0]);
        adam.step(&mut weights, &mut gradient, 1e-3, 0.0);
    }
    let file = model.to_file(&weights);
    assert!(model.to_file(&model.weights_of(&file)) == file);
    file
}
