//! Ten levels. The weaker ones make a child's mistakes: they notice few moves, look little ahead,
//! and misjudge what they see.

use std::{cmp::Reverse, fmt};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_rules::Rules;

use crate::{
    Evaluator, Limits, Line, Playable, Score,
    score::{DECIDED, WIN},
};

/// How well an engine plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    /// The top level, which holds nothing back.
    pub const FULL: Self = Self(10);

    /// Each of them, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::FULL.0).map(Self)
    }

    /// Perfect endings would be out of keeping with the play of the lower ones.
    pub(crate) fn knows_endgames(self) -> bool {
        self.0 >= 9
    }

    /// The level with a number, if there is one.
    pub fn from_name(number: &str) -> Option<Self> {
        Self::all().find(|level| number.parse() == Ok(level.0))
    }
}

/// The number by which a table knows a level.
impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The percentage of moves noticed, the depth, and the most by which a move is misjudged.
/// At depth 0, no reply is considered.
type Skill = (u32, u32, Score);

const XADREZ: [Skill; 9] = [
    (3, 0, 300),
    (12, 0, 235),
    (30, 0, 165),
    (25, 1, 195),
    (39, 1, 170),
    (56, 2, 150),
    (74, 2, 115),
    (90, 3, 90),
    (100, 4, 75),
];
const DAMA: [Skill; 9] = [
    (25, 1, 170),
    (42, 1, 150),
    (62, 1, 115),
    (80, 2, 100),
    (92, 3, 75),
    (100, 4, 52),
    (100, 6, 32),
    (100, 8, 16),
    (100, 12, 5),
];
/// In place of a book, every level misjudges the first actions of a game by at least this much.
const OPENING_BLUR: Score = 20;
const VARIED_ACTIONS: usize = 6;
/// The percentage of due captures that the first levels miss, where the rules let them.
const MISSED_CAPTURES: [u32; 3] = [25, 15, 5];
/// From this depth on, only the best few moves are weighed.
const DEEP: u32 = 5;
const FEW_LINES: usize = 4;
/// Bounds a level's search in a position with far more actions than usual.
const MOST_NODES: u64 = 2_000_000;

/// What holds a level back on one turn.
pub struct Handicap {
    skill: Skill,
    missed_captures: u32,
    random: Pcg64Mcg,
}

impl Handicap {
    /// At full strength there is none, but for the opening. It follows from the seed and the game.
    pub fn new<P: Playable>(level: Level, seed: u64, game: &[P]) -> Option<Self> {
        let index = usize::from(level.0 - 1);
        let varies =
            seed != 0 && game.len() <= VARIED_ACTIONS && game[0] == P::start(game[0].rules());
        let skill = if P::IS_XADREZ { &XADREZ } else { &DAMA }.get(index).copied();
        let (attention, depth, blur) = skill.or(varies.then_some((100, u32::MAX, 0)))?;
        Some(Self {
            skill: (attention, depth, if varies { blur.max(OPENING_BLUR) } else { blur }),
            missed_captures: MISSED_CAPTURES.get(index).copied().unwrap_or(0),
            random: Pcg64Mcg::seed_from_u64(seed.rotate_left(24) ^ game.len() as u64),
        })
    }

    /// Those of some actions that come to mind: at least one.
    pub fn notice<P: Playable>(&mut self, position: &P, actions: &[P::Action]) -> Vec<P::Action> {
        let mut noticed = actions.to_vec();
        if !P::IS_XADREZ && position.rules() == Rules::Escolar {
            // A child misses a capture, but does not turn one down.
            let sees_captures = !self.random.random_ratio(self.missed_captures, 100);
            let is_kept = |action: &P::Action| (position.gain(*action) > 0) == sees_captures;
            if noticed.iter().any(is_kept) {
                noticed.retain(is_kept);
            }
        }
        noticed.shuffle(&mut self.random);
        let first = noticed[0];
        // A capture catches the eye, and gets three looks.
        noticed.retain(|&action| {
            let looks = if position.gain(action) > 0 { 3 } else { 1 };
            (0..looks).any(|_| self.random.random_ratio(self.skill.0, 100))
        });
        if noticed.is_empty() { vec![first] } else { noticed }
    }

    /// The limits of its search, unless it does not look at replies.
    pub fn narrow(&self, limits: &Limits) -> Option<Limits> {
        let depth = self.skill.1;
        (depth > 0).then(|| Limits {
            depth: Some(depth.min(limits.depth.unwrap_or(depth))),
            nodes: Some(MOST_NODES.min(limits.nodes.unwrap_or(MOST_NODES))),
            lines: if depth < DEEP { usize::MAX } else { FEW_LINES },
            ..*limits
        })
    }

    /// Sorts lines by how good they seem.
    pub fn misjudge<A>(&mut self, lines: &mut [Line<A>]) {
        let mut error = || self.random.random_range(0..=self.skill.2);
        // A win is never put off, or it might be put off for ever.
        lines.sort_by_cached_key(|line| match line.score {
            DECIDED.. => Reverse(line.score + WIN),
            score => Reverse(score + error() - error()),
        });
    }
}

/// An action, as it looks to someone who does not ask what the reply will be.
pub fn glance<P: Playable>(
    position: &P,
    action: P::Action,
    evaluator: &impl Evaluator<P>,
) -> Line<P::Action> {
    let next = position.after(action);
    let keeps_turn = next.turn() == position.turn();
    let score = match next.is_stuck() {
        true if next.loses_if_stuck() != keeps_turn => WIN - 1,
        _ if keeps_turn => evaluator.evaluate(&next),
        _ => -evaluator.evaluate(&next),
    };
    Line { score, actions: vec![action] }
}
