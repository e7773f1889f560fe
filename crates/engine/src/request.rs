//! A one-off search for a waiting user, on an engine that is built for it and then dropped.

use std::{sync::atomic::AtomicBool, time::Duration};

use tabuleiro_rules::{Refereed, Square};
use tabuleiro_table::{TableGame, with_variant};

use crate::{Analysis, Engine, EngineOptions, Level, Limits, Linear, Score};

/// Up to this level, a search is over in a few milliseconds.
pub const LAST_QUICK_LEVEL: u8 = 7;

/// How long the caller will wait for a search.
#[derive(Clone, Copy, Debug)]
pub struct TimeBudget<'a> {
    /// The time limit.
    pub time: Duration,
    /// Set when the caller stops waiting. The search's result should then be discarded.
    pub stop: &'a AtomicBool,
}

impl TimeBudget<'_> {
    /// A budget that is never cancelled.
    pub fn of(time: Duration) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { time, stop: &NEVER }
    }
}

/// The level and the limits of a one-off search.
pub struct SearchRequest<'a> {
    level: Level,
    seed: u64,
    pub limits: Limits,
    budget: TimeBudget<'a>,
}

impl<'a> SearchRequest<'a> {
    /// A search for the computer's own move, with a fresh seed so that its mistakes vary.
    pub fn at_level(level: Level, budget: TimeBudget<'a>) -> Self {
        Self { level, seed: rand::random(), ..Self::full_strength(budget) }
    }

    /// A search at full strength, with no variety in the opening.
    pub fn full_strength(budget: TimeBudget<'a>) -> Self {
        let limits = Limits { time: Some(budget.time), ..Limits::default() };
        Self { level: Level::FULL, seed: 0, limits, budget }
    }

    /// The action to play, in machine notation, and its score. A touched piece must move.
    pub fn choose(&self, game: &TableGame, touched: Option<Square>) -> Option<(String, Score)> {
        with_variant!(game, game => {
            let (position, mut actions) = (game.position(), game.legal());
            actions.retain(|&action| touched.is_none_or(|at| position.describe(action).from() == at));
            let found = self.search(game.positions(), &actions)?;
            Some((position.write(found.best()), found.lines[0].score))
        })
    }

    /// Searches among some actions of a game's last position.
    pub fn search<P: Linear>(
        &self,
        history: &[P],
        actions: &[P::Action],
    ) -> Option<Analysis<P::Action>> {
        let settings = EngineOptions {
            table_kilobytes: self.table_kilobytes(),
            level: self.level,
            seed: self.seed,
            ..EngineOptions::default()
        };
        let mut engine = Engine::<P>::for_rules(history.last()?.rule_set(), settings);
        engine.search_among(history, actions, &self.limits, self.budget.stop, |_| {})
    }

    /// Clearing a large table takes longer than a low level's whole move.
    fn table_kilobytes(&self) -> usize {
        if u8::from(self.level) <= LAST_QUICK_LEVEL {
            64
        } else if self.level != Level::FULL || self.limits.nodes.is_some() {
            1 << 10
        } else {
            16 << 10
        }
    }
}
