//! Lazy SMP: every thread searches the same root, and the threads share the transposition table.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use super::{
    Analysis, Limits, SearchOptions,
    transposition::TranspositionTable,
    worker::{StopConditions, ThreadTables, Worker},
};
use crate::{Evaluator, Playable};

/// Stack space for the deepest line. An unoptimized build needs far more, because inlined functions
/// do not share stack slots there.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 64 << 20 } else { 1 << 20 };

/// The input of one search.
#[derive(Clone, Copy)]
pub struct SearchTask<'a, P: Playable> {
    /// The positions of the game so far. The last is the root.
    pub game: &'a [P],
    /// The root actions to choose among. There must be at least one.
    pub actions: &'a [P::Action],
    pub limits: &'a Limits,
    pub options: SearchOptions,
    pub stop: &'a AtomicBool,
}

/// A callback that receives the result of each completed depth.
pub type IterationReport<'a, A> = &'a mut dyn FnMut(&Analysis<A>);

/// What one search passes on to the next.
pub struct SearchState<P> {
    table: TranspositionTable,
    threads: Vec<ThreadTables<P>>,
}

impl<P: Playable> SearchState<P> {
    pub fn new(table_kilobytes: usize, threads: usize) -> Self {
        Self {
            table: TranspositionTable::new(table_kilobytes),
            threads: (0..threads.max(1)).map(|_| ThreadTables::new(table_kilobytes)).collect(),
        }
    }

    /// Runs a search on the calling thread and on the helper threads.
    pub fn search<E: Evaluator<P>>(
        &mut self,
        evaluator: &E,
        SearchTask { game, actions, limits, options, stop }: SearchTask<P>,
        report: IterationReport<P::Action>,
    ) -> Option<Analysis<P::Action>> {
        let started = Instant::now();
        self.table.next_generation();
        let (main_tables, helper_tables) = self.threads.split_first_mut()?;
        let table = &self.table;
        let run_worker =
            &|tables: &mut _, conditions, limits: &_, report: IterationReport<P::Action>| {
                stacker::maybe_grow(STACK_BYTES, STACK_BYTES, || {
                    Worker::new(game, table, evaluator.clone(), tables, options, conditions)
                        .iterative_deepening(actions, limits, started, report)
                })
            };

        // The helper threads only fill the table, and stop when the main thread does.
        let is_done = &AtomicBool::new(false);
        let run_helper = move |tables| {
            let conditions = StopConditions { stop: is_done, nodes: u64::MAX, deadline: None };
            run_worker(tables, conditions, &Limits::default(), &mut |_| {}).nodes
        };
        thread::scope(|scope| {
            let spawn = |tables| scope.spawn(move || run_helper(tables));
            let helpers: Vec<_> = helper_tables.iter_mut().map(spawn).collect();
            let deadline =
                limits.hard_limit(P::SEARCH.time).and_then(|time| started.checked_add(time));
            let nodes = limits.nodes.unwrap_or(u64::MAX);
            let conditions = StopConditions { stop, nodes, deadline };
            let mut analysis = run_worker(main_tables, conditions, limits, report);
            is_done.store(true, Relaxed);
            analysis.nodes +=
                helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            Some(analysis)
        })
    }
}
