//! One game of a match, refereed by the rules.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{ClockState, Engine, EngineOptions, Limits, Score};
use tabuleiro_rules::{Color, Game, Letters, RuleSet};

use crate::{
    DuelError,
    player::{Contestant, Protocol},
};

/// The sizes of the searches that judge an opening.
const QUICK_NODES: u64 = 20_000;
const DEEP_NODES: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub enum MoveLimit {
    Nodes(u64),
    Time(ClockState),
}

impl MoveLimit {
    pub fn new(nodes: Option<u64>, time: &str) -> Result<Self, DuelError> {
        let (left, increment) = time.split_once('+').unwrap_or((time, "0"));
        let seconds = |text: &str| Ok::<_, DuelError>(Duration::try_from_secs_f64(text.parse()?)?);
        let clock =
            ClockState { left: seconds(left)?, increment: seconds(increment)?, moves_to_go: None };
        Ok(nodes.map_or(Self::Time(clock), Self::Nodes))
    }
}

/// An opening for a pair of games, in which one side has that advantage: a line of the book, or random moves.
pub fn opening<P: Protocol>(
    rules: RuleSet,
    book: Option<&str>,
    advantage: Range<Score>,
    pair: u64,
) -> Result<Game<P>, DuelError> {
    let mut lines: Vec<_> =
        book.unwrap_or_default().lines().filter_map(|line| line.rsplit('\t').next()).collect();
    lines.retain(|line| line.starts_with("1."));
    let mut random = Pcg64Mcg::seed_from_u64(pair);
    lines.shuffle(&mut random);
    for attempt in 0..1000 {
        let mut game = Game::new(P::start_with(rules));
        let written = lines.get(attempt).into_iter().flat_map(|line| line.split(' '));
        for text in written.filter(|word| !word.ends_with('.')) {
            game.play(text, Letters::English)?;
        }
        while game.actions().len() < 6
            && let Some(&action) = game.legal().choose(&mut random)
        {
            game.play(&game.position().write(action), Letters::English)?;
        }
        let has_advantage = |nodes| {
            let options = EngineOptions { table_kilobytes: 1024, ..EngineOptions::default() };
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            (Engine::<P>::new(P::fitted(rules), options).search(game.positions(), &limits))
                .is_some_and(|analysis| advantage.contains(&analysis.lines[0].score.abs()))
        };
        // An advantage that a deep search sees as won or drawn would give both players the same result.
        if has_advantage(QUICK_NODES) && (advantage.start == 0 || has_advantage(DEEP_NODES)) {
            return Ok(game);
        }
    }
    Err("no opening has that advantage".into())
}

/// Plays a game, and returns White's half points. A draw that may be claimed ends the game. Only
/// our engine can lose on time, so that it wins no point on the clock.
pub fn play<P: Protocol>(
    names: [&String; 2],
    opening: &Game<P>,
    limit: MoveLimit,
    seed: u64,
) -> Result<usize, DuelError> {
    let (mut game, rules) = (opening.clone(), opening.position().rule_set());
    let mut players =
        [Contestant::<P>::new(names[0], rules, seed)?, Contestant::new(names[1], rules, !seed)?];
    let mut limits = [limit; 2];
    let half_points = |winner: Option<Color>| winner.map_or(1, |winner| winner.pick(2, 0));
    while game.outcome().is_none() && game.claims().is_empty() {
        let (side, started) = (game.position().turn(), Instant::now());
        let limit = &mut limits[side as usize];
        let action = players[side as usize].choose(&game, *limit)?;
        if let MoveLimit::Time(clock) = limit {
            let left = clock.left.checked_sub(started.elapsed());
            if left.is_none() && !matches!(players[side as usize], Contestant::External(_)) {
                eprintln!("\n{} lost on time", names[side as usize]);
                return Ok(half_points(Some(!side)));
            }
            clock.left = left.unwrap_or_default() + clock.increment;
        }
        game.play(&game.position().write(action), Letters::English)?;
    }
    Ok(half_points(game.outcome().and_then(|outcome| outcome.winner)))
}
