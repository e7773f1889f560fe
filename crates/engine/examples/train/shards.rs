//! A folder of self-play games, in files of a fixed number of games. A game's seed is its number,
//! so a shard is the same whenever it is played, and on any number of cores.

use std::{fs, path::Path};

use rayon::prelude::*;
use tabuleiro_engine::{Limits, Linear};
use tabuleiro_rules::RuleSet;

use crate::{Result, self_play::Game};

const GAMES_PER_SHARD: u64 = 1000;
/// A depth is abandoned at this multiple of the soft limit.
const HARD_LIMIT_FACTOR: u64 = 20;

/// Plays the shards that `folder` lacks.
pub fn play<P: Linear>(rules: RuleSet, folder: &Path, shards: u64, nodes: u64) -> Result<()> {
    fs::create_dir_all(folder)?;
    let weights = P::fitted(rules);
    let hard_limit = Some(HARD_LIMIT_FACTOR * nodes);
    let limits = Limits { soft_nodes: Some(nodes), nodes: hard_limit, ..Limits::default() };
    for shard in 0..shards {
        let path = folder.join(format!("{shard:05}.games"));
        if path.exists() {
            continue;
        }
        let seeds = (shard * GAMES_PER_SHARD..(shard + 1) * GAMES_PER_SHARD).into_par_iter();
        let play = |seed| Game::play::<P>(rules, &weights, &limits, seed).to_bytes();
        let bytes: Vec<u8> = seeds.flat_map_iter(play).collect();
        // A kill leaves no half shard under its final name.
        let partial = path.with_extension("partial");
        fs::write(&partial, bytes)?;
        fs::rename(partial, &path)?;
        println!("{}", path.display());
    }
    Ok(())
}
