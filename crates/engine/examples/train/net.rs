//! Trains a net on folders of self-play games, by Adam on the squared error of the expected points.

use std::{
    f32::consts::PI,
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use clap::Args;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use tabuleiro_engine::{Evaluation, Evaluator, Linear, net::Net};
use tabuleiro_rules::RuleSet;

use crate::{
    Result,
    float_net::{Adam, FloatNet, Sample},
    self_play::{Game, Target, expected_points},
    shards, write_whole,
};

/// A batch is made in this many parts, whatever the number of cores, so that the result is the same.
const PARTS: u64 = 2;
const PART_SIZE: u64 = 4096;
/// One game in so many is left out of the training, to measure the loss on.
const HELD_OUT: usize = 20;
const GAMES_PER_CHUNK: usize = 1000;
const REPORTS: u64 = 4;

#[derive(Args)]
pub struct NetArgs {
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
    #[command(flatten)]
    target: Target,
}

pub fn read<P: Linear>(path: &Path) -> Result<Net> {
    Net::from_bytes::<P>(&fs::read(path)?)
        .ok_or_else(|| format!("{} is not a net of this game", path.display()).into())
}

/// The mean squared error of the expected points, on a share of each chunk of samples.
fn loss<P: Linear>(chunks: &[Vec<Sample<P>>], one_in: usize, evaluation: &Evaluation) -> f64 {
    let errors = |samples: &Vec<Sample<P>>| {
        let mut evaluation = evaluation.clone();
        let error = |Sample { position, target }: &Sample<P>| {
            evaluation.reset(position);
            f64::from(expected_points::<P>(evaluation.evaluate(position)) - target).powi(2)
        };
        samples[..samples.len() / one_in].iter().map(error).sum::<f64>()
    };
    let count: usize = chunks.iter().map(|samples| samples.len() / one_in).sum();
    chunks.par_iter().map(errors).sum::<f64>() / count as f64
}

pub fn train<P: Linear>(rules: RuleSet, args: &NetArgs) -> Result<()> {
    let (games, weights, started) =
        (shards::read(&args.folders)?, P::fitted(rules), Instant::now());
    let samples = |games: &[Game]| {
        let sample = |(position, target)| Sample { position, target };
        let positions = games.iter().flat_map(|game| game.quiet_positions::<P>(rules, args.target));
        let mut samples: Vec<_> = positions.map(sample).collect();
        samples.shrink_to_fit();
        samples
    };
    // The samples stay in chunks, because joining them would need twice the memory.
    let split = |games: &[Game]| {
        let (held_out, training) = games.split_at(games.len() / HELD_OUT);
        (samples(held_out), samples(training))
    };
    let (held_out, training): (Vec<_>, Vec<_>) =
        games.par_chunks(GAMES_PER_CHUNK).map(split).unzip();
    if training.is_empty() {
        return Err("the folders have no games".into());
    }
    let report = |stage: &str, net| {
        let evaluation = Evaluation { weights: weights.clone(), net };
        let (own, other) =
            (loss(&training, HELD_OUT, &evaluation), loss(&held_out, 1, &evaluation));
        println!("{stage}: loss {own:.6}, held out {other:.6}, {} s", started.elapsed().as_secs());
    };
    report(
        &format!("{} positions, with no net", training.iter().map(Vec::len).sum::<usize>()),
        None,
    );

    let mut net = match &args.from {
        Some(path) => {
            let start = read::<P>(path)?;
            report("at the start", Some(start.clone()));
            FloatNet::dequantized::<P>(&start)
        }
        None => FloatNet::random::<P>(&mut Pcg64Mcg::seed_from_u64(0)),
    };
    let (mut adam, mut gradients) = (Adam::new(&net), vec![net.zeroed(); PARTS as usize]);
    let steps_per_report = (args.millions * 1_000_000 / (PARTS * PART_SIZE * REPORTS)).max(1);
    let steps = steps_per_report * REPORTS;
    for step in 1..=steps {
        gradients.par_iter_mut().enumerate().for_each(|(part, gradient)| {
            let mut random = Pcg64Mcg::seed_from_u64(step * PARTS + part as u64);
            // Fetching them all first overlaps the cache misses.
            let draw = |_| training.choose(&mut random)?.choose(&mut random).copied();
            let samples: Vec<_> = (0..PART_SIZE).filter_map(draw).collect();
            net.add_gradient(&samples, &weights, gradient);
        });
        let progress = step as f32 / steps as f32;
        adam.step(
            &mut net,
            &mut gradients,
            args.rate * (0.505 + 0.495 * (PI * progress).cos()),
            args.decay,
        );
        if step % steps_per_report == 0 {
            report(
                &format!("{:3.0}%", 100.0 * progress),
                Some(Net::from_bytes::<P>(&net.quantized::<P>()).ok_or("the net does not fit")?),
            );
        }
    }
    write_whole(&args.output, &net.quantized::<P>())
}
