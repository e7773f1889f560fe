//! A folder of self-play games, in files of a fixed number of games. A game's seed is its number,
//! so a shard is the same whenever it is played, and on any number of cores.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;
use rayon::prelude::*;
use tabuleiro_engine::{Evaluation, Limits, Linear, net::Net, policy::Policy};
use tabuleiro_rules::RuleSet;

use crate::{Result, self_play::Game, write_whole};

const GAMES_PER_SHARD: u64 = 1000;
/// A depth is abandoned at this multiple of the soft limit.
const HARD_LIMIT_FACTOR: u64 = 20;

#[derive(Args)]
pub struct PlayArgs {
    folder: PathBuf,
    /// How many shards of 1,000 games to play, numbered from --first
    #[arg(long)]
    shards: u64,
    /// The first shard's number. Folders with different numbers have different openings
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// No new depth starts after this many nodes
    #[arg(long)]
    nodes: u64,
    /// A net to play with, beside the linear evaluation
    #[arg(long)]
    net: Option<PathBuf>,
    /// A policy net to play with
    #[arg(long)]
    policy: Option<PathBuf>,
}

fn read_net<T>(path: Option<&Path>, from_bytes: fn(&[u8]) -> Option<T>) -> Result<Option<T>> {
    let Some(path) = path else { return Ok(None) };
    let net = from_bytes(&fs::read(path)?);
    Ok(Some(net.ok_or_else(|| format!("{} is not such a net", path.display()))?))
}

/// Plays the shards that the folder lacks.
pub fn play<P: Linear>(rules: RuleSet, args: &PlayArgs) -> Result<()> {
    fs::create_dir_all(&args.folder)?;
    let evaluation = Evaluation {
        weights: P::fitted(rules),
        net: read_net(args.net.as_deref(), Net::from_bytes::<P>)?,
        policy: read_net(args.policy.as_deref(), Policy::from_bytes::<P>)?,
    };
    let hard_limit = Some(HARD_LIMIT_FACTOR * args.nodes);
    let limits = Limits { soft_nodes: Some(args.nodes), nodes: hard_limit, ..Limits::default() };
    for shard in args.first..args.first + args.shards {
        let path = args.folder.join(format!("{shard:05}.games"));
        if path.exists() {
            continue;
        }
        let seeds = (shard * GAMES_PER_SHARD..(shard + 1) * GAMES_PER_SHARD).into_par_iter();
        let play = |seed| Game::play::<P>(rules, &evaluation, &limits, seed).to_bytes();
        let bytes: Vec<u8> = seeds.flat_map_iter(play).collect();
        write_whole(&path, &bytes)?;
        println!("{}", path.display());
    }
    Ok(())
}

/// Every game of some folders, in order.
pub fn read(folders: &[PathBuf]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for folder in folders {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "games"));
        paths.sort();
        for path in paths {
            let shard = Game::all_from_bytes(&fs::read(&path)?);
            games.extend(shard.ok_or_else(|| format!("{} is cut short", path.display()))?);
        }
    }
    Ok(games)
}
