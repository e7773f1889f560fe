//! A match between two players, for development: each opening is played with both colours.
//!
//! ```sh
//! cargo run --release -p tabuleiro-engine --example duel -- dama own own,plain --nodes 20000
//! ```

mod external;
mod game;
mod player;
mod statistics;

use std::{
    collections::HashSet,
    error::Error,
    fs::{self, OpenOptions},
    io::Write,
    path::PathBuf,
    sync::Mutex,
};

use clap::Parser;
use game::MoveLimit;
use player::Protocol;
use rayon::prelude::*;
use statistics::MatchScore;
use tabuleiro_engine::Score;
use tabuleiro_rules::{GameKind, RuleSet, dama, xadrez};

type DuelError = Box<dyn Error + Send + Sync>;

#[derive(Parser)]
struct DuelArgs {
    /// dama or xadrez
    game: String,
    /// `random`; `greedy`; `run:COMMAND` for a UCI or Hub engine, with `,level=N` if it is a build of ours; or `own`, with any of
    /// `,level=N`, `,plain` (material alone), `,linear` (no net), `,weights=FILE`, `,net=FILE`,
    /// `,policy=FILE`, `,policy=none` and `,full-width` (no pruning)
    first: String,
    /// The second player, given like the first. Results are from the first player's side
    second: String,
    #[arg(long, default_value = "oficial")]
    rules: String,
    /// The number of openings, each played with both colours
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    /// Nodes for each move, in place of a clock
    #[arg(long)]
    nodes: Option<u64>,
    /// Seconds, and the increment
    #[arg(long, default_value = "1+0.01")]
    time: String,
    /// A file with an opening's moves at the end of each line. The default is random, balanced
    /// openings
    #[arg(long)]
    openings: Option<PathBuf>,
    /// The least and the greatest advantage of an opening, in hundredths of a pawn or of a man. The default is level
    #[arg(long, num_args = 2, value_names = ["LEAST", "MOST"])]
    uneven: Option<Vec<Score>>,
    /// Stop once the first player is shown to be this many Elo better, or no better
    #[arg(long)]
    sprt: Option<f64>,
    /// A file that records each pair's result, so that the same command resumes the match
    #[arg(long)]
    log: Option<PathBuf>,
}

fn main() -> Result<(), DuelError> {
    let options = DuelArgs::parse();
    let rules = options.rules.parse::<RuleSet>()?;
    match GameKind::from_name(&options.game).ok_or("no such game")? {
        GameKind::Dama => duel::<dama::Position>(&options, rules),
        GameKind::Xadrez => duel::<xadrez::Position>(&options, rules),
    }
}

fn duel<P: Protocol>(options: &DuelArgs, rules: RuleSet) -> Result<(), DuelError> {
    let limit = MoveLimit::new(options.nodes, &options.time)?;
    let book = options.openings.as_ref().map(fs::read_to_string).transpose()?;
    let advantage = options
        .uneven
        .as_ref()
        .map_or(0..(0.7 * P::SPREAD) as Score, |bounds| bounds[0]..bounds[1]);
    let (mut score, mut done) = (MatchScore::default(), HashSet::new());
    let log = options
        .log
        .as_ref()
        .map(|path| OpenOptions::new().append(true).create(true).open(path))
        .transpose()?;
    for line in
        options.log.as_ref().map(fs::read_to_string).transpose()?.unwrap_or_default().lines()
    {
        let numbers: Vec<u64> = line.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let [pair, first, second] = numbers[..] else { return Err("the log is damaged".into()) };
        score.add([first, second].map(|half_points| half_points.min(2) as usize));
        done.insert(pair);
    }

    let shared = Mutex::new((score, log));
    let lock = || shared.lock().map_err(|_| "a game panicked");
    (0..options.pairs).filter(|pair| !done.contains(pair)).par_bridge().try_for_each(|pair| {
        if options.sprt.is_some_and(|elo| lock().is_ok_and(|guard| guard.0.is_decided(elo))) {
            return Ok(());
        }
        let opening = game::opening::<P>(rules, book.as_deref(), advantage.clone(), pair)?;
        let [first, second] = [&options.first, &options.second];
        let half_points = [
            game::play([first, second], &opening, limit, pair)?,
            2 - game::play([second, first], &opening, limit, pair)?,
        ];
        let (score, log) = &mut *lock()?;
        score.add(half_points);
        log.iter_mut()
            .try_for_each(|log| writeln!(log, "{pair} {} {}", half_points[0], half_points[1]))?;
        eprint!("\r{}", score.summary(options.sprt));
        Ok::<_, DuelError>(())
    })?;
    eprintln!();
    println!("{}", lock()?.0.summary(options.sprt));
    Ok(())
}
