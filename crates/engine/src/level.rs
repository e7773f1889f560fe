//! The ten playing levels. The weaker ones imitate a child's mistakes: they notice only some of the
//! moves, search to a low depth, and add noise to the scores.

use std::{cmp::Reverse, fmt};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

use crate::{
    Evaluator, Limits, Playable, PvLine, Score,
    score::{DECIDED, WIN},
};

/// How well an engine plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    /// The top level, which has no handicap.
    pub const FULL: Self = Self(10);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::FULL.0).map(Self)
    }

    /// The lower levels keep to the linear evaluation, which their handicaps were set for.
    pub fn uses_net(self) -> bool {
        self == Self::FULL
    }

    /// Perfect endgame play would not match the rest of a lower level's play.
    pub(crate) fn uses_tablebase(self) -> bool {
        self.0 >= 9
    }

    /// Parses a level's number.
    pub fn from_name(number: &str) -> Option<Self> {
        Self::all().find(|level| number.parse() == Ok(level.0))
    }
}

/// The level's number, as a `Table` stores it.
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

/// The handicap of one level in one game.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The chance that an action is considered at all.
    pub noticed_percent: u32,
    /// The search depth. At 0, no reply is considered.
    pub depth: u32,
    /// The greatest error added to a score.
    pub noise: Score,
}

/// In place of an opening book, the first actions of a game get at least this much noise.
const OPENING_NOISE: Score = 20;
const VARIED_ACTIONS: usize = 6;
/// The percentage of due captures that the first levels miss, where the rules let them.
const MISSED_CAPTURES: [u32; 3] = [25, 15, 5];
/// From this depth on, a level chooses among only the best few actions.
const DEEP_SEARCH: u32 = 5;
const FEW_LINES: usize = 4;
/// Limits a level's search in a position with far more actions than usual.
const MAX_NODES: u64 = 2_000_000;

/// A level's handicap for one turn.
pub struct Handicap {
    skill: Skill,
    missed_captures: u32,
    random: Pcg64Mcg,
}

impl Handicap {
    /// The handicap is determined by the seed and the game's length. The top level has one only in
    /// the opening.
    pub fn new<P: Playable>(level: Level, seed: u64, game: &[P]) -> Option<Self> {
        let index = usize::from(level.0 - 1);
        let varies = seed != 0
            && game.len() <= VARIED_ACTIONS
            && game[0] == P::start_with(game[0].rule_set());
        let full = Skill { noticed_percent: 100, depth: u32::MAX, noise: 0 };
        let mut skill = P::SKILLS.get(index).copied().or(varies.then_some(full))?;
        if varies {
            skill.noise = skill.noise.max(OPENING_NOISE);
        }
        Some(Self {
            skill,
            missed_captures: MISSED_CAPTURES.get(index).copied().unwrap_or(0),
            random: Pcg64Mcg::seed_from_u64(seed.rotate_left(24) ^ game.len() as u64),
        })
    }

    /// The actions that the level notices. There is at least one.
    pub fn noticed_actions<P: Playable>(
        &mut self,
        position: &P,
        actions: &[P::Action],
    ) -> Vec<P::Action> {
        let mut noticed = actions.to_vec();
        let rules = position.rule_set();
        // A child may overlook a capture, but does not decline one on purpose. The higher levels do,
        // where it is free or where crowning instead wins.
        let may_decline =
            self.missed_captures == 0 && (!rules.has_huff() || rules.first_king_wins());
        if position.may_miss_captures() && !may_decline {
            let sees_captures = !self.random.random_ratio(self.missed_captures, 100);
            let is_kept = |action: &P::Action| (position.gain(*action) > 0) == sees_captures;
            if noticed.iter().any(is_kept) {
                noticed.retain(is_kept);
            }
        }
        noticed.shuffle(&mut self.random);
        let first = noticed[0];
        // A capture catches the eye, so it gets three chances to be noticed.
        noticed.retain(|&action| {
            let chances = if position.gain(action) > 0 { 3 } else { 1 };
            (0..chances).any(|_| self.random.random_ratio(self.skill.noticed_percent, 100))
        });
        if noticed.is_empty() { vec![first] } else { noticed }
    }

    /// The limits of the level's search, or `None` if the level does not consider replies.
    pub fn limits(&self, limits: &Limits) -> Option<Limits> {
        let depth = self.skill.depth;
        (depth > 0).then(|| Limits {
            depth: Some(depth.min(limits.depth.unwrap_or(depth))),
            nodes: Some(MAX_NODES.min(limits.nodes.unwrap_or(MAX_NODES))),
            lines: if depth < DEEP_SEARCH { usize::MAX } else { FEW_LINES },
            ..*limits
        })
    }

    /// Sorts lines by their scores plus random noise.
    pub fn sort_with_noise<A>(&mut self, lines: &mut [PvLine<A>]) {
        let mut error = || self.random.random_range(0..=self.skill.noise);
        // A win gets no noise, or the level might postpone it for ever.
        lines.sort_by_cached_key(|line| match line.score {
            DECIDED.. => Reverse(line.score + WIN),
            score => Reverse(score + error() - error()),
        });
    }
}

/// A line for each action, scored by the static evaluation alone, without considering the reply.
pub fn static_lines<P: Playable>(
    position: &P,
    actions: &[P::Action],
    mut evaluator: impl Evaluator<P>,
) -> Vec<PvLine<P::Action>> {
    evaluator.reset(position);
    let line = |&action: &P::Action| {
        let next = position.after(action);
        let keeps_turn = next.turn() == position.turn();
        evaluator.push(position, Some(action), &next);
        let score = if next.has_no_moves() && next.loses_without_moves() != keeps_turn {
            WIN - 1
        } else {
            evaluator.evaluate(&next) * if keeps_turn { 1 } else { -1 }
        };
        evaluator.pop();
        PvLine { score, actions: vec![action] }
    };
    actions.iter().map(line).collect()
}
