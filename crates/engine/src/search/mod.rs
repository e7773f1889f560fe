//! The search that both games share.

mod analysis;
mod history;
mod limits;
mod node;
mod ordering;
mod path;
mod processor;
mod quiescence;
mod root;
mod selection;
mod table;
mod worker;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

pub use analysis::{Analysis, Line};
use history::History;
pub use limits::{Clock, Limits};
use table::Table;
use worker::{Bounds, Manner, Worker};

use crate::{
    Evaluator, Knowledge, Level, Playable, Weights,
    level::{Handicap, glance},
};

/// Room for the deepest line, on whatever thread. Unoptimized, all that is inlined piles up.
const STACK: usize = if cfg!(debug_assertions) { 64 << 20 } else { 1 << 20 };

/// How an engine is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The size of the transposition table.
    pub table_kilobytes: usize,
    /// With one, and no limit of time, the same search always gives the same result.
    pub threads: usize,
    /// Whether it prunes, reduces and consults the endgame tables. Without that, it sees all that
    /// is within its depth, and no more.
    pub is_selective: bool,
    /// How well it plays.
    pub level: Level,
    /// Decides the mistakes of a level below the top. Unless it is 0, it varies the top's opening.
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

/// A player of one game, which learns from each search for the next.
pub struct Engine<P, E = Weights> {
    evaluator: E,
    table: Table,
    /// One for each thread.
    histories: Vec<History<P>>,
    settings: Settings,
}

/// What one search is asked for.
#[derive(Clone, Copy)]
struct Task<'a, P: Playable> {
    game: &'a [P],
    actions: &'a [P::Action],
    limits: &'a Limits,
    manner: Manner,
    stop: &'a AtomicBool,
}

/// Hears of each depth that is finished.
type Report<'a, A> = &'a mut dyn FnMut(&Analysis<A>);

impl<P: Playable, E: Evaluator<P>> Engine<P, E> {
    /// An engine that has seen no position yet.
    pub fn new(evaluator: E, settings: Settings) -> Self {
        Self {
            evaluator,
            table: Table::new(settings.table_kilobytes),
            histories: (0..settings.threads.max(1)).map(|_| History::new()).collect(),
            settings,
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
        mut report: impl FnMut(&Analysis<P::Action>),
    ) -> Option<Analysis<P::Action>> {
        let (position, _) = game.last().zip(actions.first())?;
        let Settings { is_selective, level, .. } = self.settings;
        let manner =
            Manner { is_selective, consults_endgames: is_selective && level.knows_endgames() };
        let task = Task { game, actions, limits, manner, stop };
        let wants_one = manner.consults_endgames && limits.lines <= 1;
        let Some(drawing) = wants_one.then(|| ways_to_keep_draw(position, actions)).flatten()
        else {
            return self.search_at_level(task, &mut report);
        };

        // To the tables, each is as good as another. Without them, the search picks the one that
        // leaves the opponent most room to go wrong.
        let manner = Manner { consults_endgames: false, ..manner };
        let report = &mut |found: &Analysis<P::Action>| report(&found.clone().scored_as_draw());
        self.search_at_level(Task { actions: &drawing, manner, ..task }, report)
            .map(Analysis::scored_as_draw)
    }

    fn search_at_level(
        &mut self,
        task: Task<P>,
        report: Report<P::Action>,
    ) -> Option<Analysis<P::Action>> {
        let position = task.game.last()?;
        let Some(mut handicap) = Handicap::new(self.settings.level, self.settings.seed, task.game)
        else {
            return self.search_in_earnest(task, report);
        };
        let actions = &handicap.notice(position, task.actions);
        let mut analysis = match &handicap.narrow(task.limits) {
            Some(limits) => {
                self.search_in_earnest(Task { actions, limits, ..task }, &mut |_| {})?
            }
            None => Analysis {
                lines: actions.iter().map(|&it| glance(position, it, &self.evaluator)).collect(),
                depth: 1,
                nodes: actions.len() as u64,
                time: Duration::ZERO,
            },
        };
        handicap.misjudge(&mut analysis.lines);
        analysis.lines.truncate(task.limits.lines.max(1));
        Some(analysis)
    }

    fn search_in_earnest(
        &mut self,
        Task { game, actions, limits, manner, stop }: Task<P>,
        report: Report<P::Action>,
    ) -> Option<Analysis<P::Action>> {
        let started = Instant::now();
        self.table.grow_older();
        let (own, others) = self.histories.split_first_mut()?;
        let (table, evaluator) = (&self.table, &self.evaluator);
        let deepen = &|history: &mut _, bounds, limits: &_, report: Report<P::Action>| {
            stacker::maybe_grow(STACK, STACK, || {
                Worker::new(game, table, evaluator.clone(), history, manner, bounds)
                    .deepen(actions, limits, started, report)
            })
        };

        // The other threads only fill the table, and stop when the first does.
        let is_done = &AtomicBool::new(false);
        let help = move |history| {
            let bounds = Bounds { stop: is_done, nodes: u64::MAX, deadline: None };
            deepen(history, bounds, &Limits::default(), &mut |_| {}).nodes
        };
        thread::scope(|scope| {
            let helpers: Vec<_> =
                others.iter_mut().map(|history| scope.spawn(move || help(history))).collect();
            let deadline = limits.deadline().and_then(|time| started.checked_add(time));
            let bounds = Bounds { stop, nodes: limits.nodes.unwrap_or(u64::MAX), deadline };
            let mut analysis = deepen(own, bounds, limits, report);
            is_done.store(true, Relaxed);
            analysis.nodes +=
                helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            Some(analysis)
        })
    }
}

/// Those of some actions that keep a draw, where the endgame tables know of one.
fn ways_to_keep_draw<P: Playable>(position: &P, actions: &[P::Action]) -> Option<Vec<P::Action>> {
    let is_drawn = |position: P| P::look_up(&[position], 0) == Some(Knowledge::Certain(0));
    let ways = || actions.iter().copied().filter(|&it| is_drawn(position.after(it))).collect();
    is_drawn(*position).then(ways).filter(|ways: &Vec<_>| !ways.is_empty())
}
