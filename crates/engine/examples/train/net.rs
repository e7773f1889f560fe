//! Trains a net on a folder of self-play games, by Adam on the squared error of the expected points.
//!
//! Searched positions are scarce. So some of each batch are positions a few random moves away from
//! them, labelled by the linear evaluation, which cost nothing and teach the common terms.

use std::{f32::consts::PI, fs, path::PathBuf, time::Instant};

use clap::Args;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use tabuleiro_engine::{Evaluator, Linear, Weights, net::Net};
use tabuleiro_rules::RuleSet;

use crate::{
    Result,
    float_net::{Adam, FloatNet},
    self_play::{expected_points, random_action},
    shards,
};

/// A batch is made in this many parts, whatever the number of cores, so that the result is the same.
const PARTS: u64 = 2;
const PART_SIZE: u64 = 2048;
/// One game in so many is left out of the training, to measure the loss on.
const HELD_OUT: usize = 40;
const REPORTS: u64 = 10;
const FIRST_RATE: f32 = 2e-3;
/// The share of the steps, from the first, that learn only from the linear evaluation.
const WARM_UP: f32 = 0.25;
const MAX_RANDOM_PLIES: usize = 6;

#[derive(Args)]
pub struct NetArgs {
    /// Where to write the net
    output: PathBuf,
    /// The folders of games
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// How many million positions to learn from, counting repeats
    #[arg(long, default_value_t = 100)]
    millions: u64,
    /// The weight of the game's result in a target. The rest is the search's score
    #[arg(long, default_value_t = 0.2)]
    result_share: f32,
    /// The share of the positions, after the warm-up, that the linear evaluation labels
    #[arg(long, default_value_t = 0.25)]
    linear_share: f64,
}

/// A position, and the share of the points that its mover should expect.
type Sample<P> = (P, f32);

fn labelled_by_linear<P: Linear>(
    mut position: P,
    weights: &mut Weights,
    random: &mut Pcg64Mcg,
) -> Sample<P> {
    for _ in 0..random.random_range(1..=MAX_RANDOM_PLIES) {
        let Some(action) = random_action(&position, random) else { break };
        position.play(action);
    }
    (position, expected_points::<P>(weights.evaluate(&position)))
}

fn loss<P: Linear>(samples: &[Sample<P>], mut evaluator: impl Evaluator<P>) -> f64 {
    let error = |(position, target): &Sample<P>| {
        evaluator.reset(position);
        f64::from(expected_points::<P>(evaluator.evaluate(position)) - target).powi(2)
    };
    samples.iter().map(error).sum::<f64>() / samples.len() as f64
}

pub fn train<P: Linear>(rules: RuleSet, args: &NetArgs) -> Result<()> {
    let (mut training, mut held_out, started) = (Vec::new(), Vec::new(), Instant::now());
    for (index, game) in shards::read(&args.folders)?.iter().enumerate() {
        let samples = if index % HELD_OUT == 0 { &mut held_out } else { &mut training };
        samples.extend(game.quiet_positions::<P>(rules, args.result_share));
    }
    if training.is_empty() {
        return Err("the folders have no games".into());
    }
    let linear = P::fitted(rules);
    println!(
        "{} positions; the linear evaluation's loss is {:.5}",
        training.len(),
        loss(&held_out, linear.clone())
    );

    let mut net = FloatNet::random(P::PLANES, &mut Pcg64Mcg::seed_from_u64(0));
    let (mut adam, mut gradients) = (Adam::new(&net), vec![net.zeroed(); PARTS as usize]);
    let steps_per_report = (args.millions * 1_000_000 / (PARTS * PART_SIZE * REPORTS)).max(1);
    let steps = steps_per_report * REPORTS;
    for step in 1..=steps {
        let progress = step as f32 / steps as f32;
        let linear_share = if progress < WARM_UP { 1.0 } else { args.linear_share };
        gradients.par_iter_mut().enumerate().for_each(|(part, gradient)| {
            let (mut random, mut linear) =
                (Pcg64Mcg::seed_from_u64(step * PARTS + part as u64), linear.clone());
            // Fetching them all first overlaps the cache misses.
            let mut samples: Vec<_> =
                (0..PART_SIZE).filter_map(|_| training.choose(&mut random).copied()).collect();
            for sample in &mut samples {
                if random.random_bool(linear_share) {
                    *sample = labelled_by_linear(sample.0, &mut linear, &mut random);
                }
            }
            net.add_gradient(&samples, gradient);
        });
        adam.step(&mut net, &mut gradients, FIRST_RATE * (0.505 + 0.495 * (PI * progress).cos()));
        if step % steps_per_report == 0 {
            let bytes = net.quantized();
            let rounded = Net::from_bytes::<P>(&bytes).ok_or("the net does not fit")?;
            let (own, other) = (
                loss(&training[..held_out.len().min(training.len())], rounded.clone()),
                loss(&held_out, rounded),
            );
            println!(
                "{:3.0}%: loss {own:.5}, held out {other:.5}, {} s",
                100.0 * progress,
                started.elapsed().as_secs()
            );
            fs::write(&args.output, bytes)?;
        }
    }
    Ok(())
}
