//! The search that both games share.

mod history;
mod limits;
mod node;
mod ordering;
mod quiescence;
mod root;
mod selection;
mod table;
mod worker;

use std::{
    marker::PhantomData,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use history::History;
pub use limits::{Clock, Limits};
use table::Table;
use worker::{Bounds, Worker};

use crate::{
    Evaluator, Level, Playable, Score, Weights,
    level::{Handicap, glance},
};

/// How an engine is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The size of the transposition table.
    pub table_kilobytes: usize,
    /// With one, and no limit of time, the same search always gives the same result.
    pub threads: usize,
    /// Whether it prunes and reduces. Without that, it sees all that is within its depth.
    pub is_selective: bool,
    /// How well it plays.
    pub level: Level,
    /// Decides the mistakes of a level below the top.
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            table_kilobytes: 16 << 10,
            threads: 1,
            is_selective: true,
            level: Level::FULL,
            seed: 0,
        }
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<A> {
    /// At least one, the best first.
    pub lines: Vec<Line<A>>,
    /// The last depth that was finished.
    pub depth: u32,
    /// The positions looked at.
    pub nodes: u64,
    /// How long it took.
    pub time: Duration,
}

impl<A: Copy> Analysis<A> {
    /// How fast it went.
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }

    /// The action to play.
    pub fn best(&self) -> A {
        self.lines[0].actions[0]
    }
}

/// An action, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<A> {
    /// For the side to move.
    pub score: Score,
    /// At least one.
    pub actions: Vec<A>,
}

/// A player of one game, which learns from each search for the next.
pub struct Engine<P, E = Weights> {
    evaluator: E,
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
    settings: Settings,
    game: PhantomData<P>,
}

impl<P: Playable, E: Evaluator<P>> Engine<P, E> {
    /// An engine that has seen no position yet.
    pub fn new(evaluator: E, settings: Settings) -> Self {
        Self {
            evaluator,
            table: Table::new(settings.table_kilobytes),
            histories: (0..settings.threads.max(1))
                .map(|_| History::new(P::SLOTS, P::MOVING_HELPS))
                .collect(),
            settings,
            game: PhantomData,
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    /// Searches the last position of a game, unless it has no action.
    pub fn search(&mut self, game: &[P], limits: &Limits) -> Option<Analysis<P::Action>> {
        self.search_among(game, &game.last()?.actions(), limits, &AtomicBool::new(false), |_| {})
    }

    /// The same, among some of its actions. It reports each depth, and ends at once on `stop`.
    pub fn search_among(
        &mut self,
        game: &[P],
        actions: &[P::Action],
        limits: &Limits,
        stop: &AtomicBool,
        report: impl FnMut(&Analysis<P::Action>),
    ) -> Option<Analysis<P::Action>> {
        let (position, _) = game.last().zip(actions.first())?;
        let Some(mut handicap) = Handicap::new(self.settings.level, self.settings.seed, game)
        else {
            return self.search_in_earnest(game, actions, limits, stop, report);
        };
        let noticed = handicap.notice(position, actions);
        let mut analysis = match handicap.narrow(limits) {
            Some(limits) => self.search_in_earnest(game, &noticed, &limits, stop, |_| {})?,
            None => Analysis {
                lines: noticed.iter().map(|&it| glance(position, it, &self.evaluator)).collect(),
                depth: 1,
                nodes: noticed.len() as u64,
                time: Duration::ZERO,
            },
        };
        handicap.misjudge(&mut analysis.lines);
        analysis.lines.truncate(limits.lines.max(1));
        Some(analysis)
    }

    fn search_in_earnest(
        &mut self,
        game: &[P],
        actions: &[P::Action],
        limits: &Limits,
        stop: &AtomicBool,
        report: impl FnMut(&Analysis<P::Action>),
    ) -> Option<Analysis<P::Action>> {
        let started = Instant::now();
        self.table.grow_older();
        let (own, others) = self.histories.split_first_mut()?;
        let (table, evaluator, is_selective) =
            (&self.table, &self.evaluator, self.settings.is_selective);
        let deadline = limits.deadline().and_then(|time| started.checked_add(time));
        let bounds = Bounds { stop, nodes: limits.nodes.unwrap_or(u64::MAX), deadline };

        // The other threads only fill the table, and stop when the first does.
        let is_done = &AtomicBool::new(false);
        let help = move |history| {
            let bounds = Bounds { stop: is_done, nodes: u64::MAX, deadline: None };
            let mut worker = Worker::new(game, table, evaluator, history, is_selective, bounds);
            worker.deepen(actions, &Limits::default(), started, |_| {}).nodes
        };
        thread::scope(|scope| {
            let helpers: Vec<_> =
                others.iter_mut().map(|history| scope.spawn(move || help(history))).collect();
            let mut worker = Worker::new(game, table, evaluator, own, is_selective, bounds);
            let mut analysis = worker.deepen(actions, limits, started, report);
            is_done.store(true, Relaxed);
            analysis.nodes +=
                helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            Some(analysis)
        })
    }
}
