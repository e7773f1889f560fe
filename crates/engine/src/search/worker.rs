//! One thread's search state, and making and unmaking moves on it.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use super::{
    correction::CorrectionHistory,
    cpu::Cpu,
    evaluation_cache::EvaluationCache,
    history::History,
    stack::{MAX_PLY, SearchStack},
    transposition::{TranspositionTable, TtAddress, TtEntry},
};
use crate::{Evaluator, Playable, ProbeResult, Score, score::adjust_win_distance};

const NODES_BETWEEN_CHECKS: u64 = 256;

/// What one thread keeps from one search to the next.
pub struct ThreadTables<P> {
    pub history: History<P>,
    pub corrections: CorrectionHistory,
    evaluations: EvaluationCache,
}

impl<P: Playable> ThreadTables<P> {
    pub fn new(table_kilobytes: usize) -> Self {
        Self {
            history: History::new(),
            corrections: CorrectionHistory::new::<P>(),
            evaluations: EvaluationCache::new(table_kilobytes),
        }
    }
}

pub struct Worker<'a, P: Playable, E> {
    pub table: &'a TranspositionTable,
    pub evaluator: E,
    pub thread: &'a mut ThreadTables<P>,
    pub options: SearchOptions,
    pub cpu: Cpu,
    pub stack: SearchStack<P>,
    pub root_depth: i32,
    /// The actions of every node on the stack, each with its move score.
    pub actions: Vec<(i32, P::Action)>,
    /// The triangular PV table: for each ply, the best line found from there.
    pub lines: [Vec<P::Action>; MAX_PLY + 1],
    pub nodes: u64,
    stop_conditions: StopConditions<'a>,
    /// The node count at which the stop conditions are next checked.
    next_check: u64,
    pub has_stopped: bool,
}

#[derive(Clone, Copy)]
pub struct SearchOptions {
    pub is_selective: bool,
    pub probes_tablebase: bool,
    /// Whether the depth sets the strength, as at the lower levels, and not the time or the nodes.
    pub has_fixed_depth: bool,
}

#[derive(Clone, Copy)]
pub struct StopConditions<'a> {
    pub stop: &'a AtomicBool,
    pub nodes: u64,
    pub deadline: Option<Instant>,
}

impl<'a, P: Playable, E: Evaluator<P>> Worker<'a, P, E> {
    pub fn new(
        game: &[P],
        table: &'a TranspositionTable,
        mut evaluator: E,
        thread: &'a mut ThreadTables<P>,
        options: SearchOptions,
        stop_conditions: StopConditions<'a>,
    ) -> Self {
        evaluator.reset(&game[game.len() - 1]);
        Self {
            table,
            evaluator,
            thread,
            options,
            cpu: Cpu::detect(),
            stack: SearchStack::new(game),
            root_depth: 0,
            actions: Vec::with_capacity(1024),
            lines: [const { Vec::new() }; _],
            nodes: 0,
            stop_conditions,
            next_check: stop_conditions.nodes.min(NODES_BETWEEN_CHECKS),
            has_stopped: false,
        }
    }

    #[inline(always)]
    pub fn position(&self) -> &P {
        self.stack.position()
    }

    /// Plays an action, and returns whether the same side acts next.
    #[inline(always)]
    pub fn make_move(&mut self, action: P::Action) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check_stop_conditions();
        }
        let keeps_turn = self.stack.push(action);
        self.thread.evaluations.prefetch(self.stack.top().key);
        self.evaluator.push(self.stack.parent(), Some(action), self.stack.position());
        keeps_turn
    }

    /// Passes the turn. `passed` is the position after the pass.
    #[inline(always)]
    pub fn make_null_move(&mut self, passed: P) {
        self.stack.push_null_move(passed);
        self.evaluator.push(self.stack.parent(), None, self.stack.position());
    }

    /// Undoes the latest move or null move.
    #[inline(always)]
    pub fn unmake_move(&mut self) {
        self.stack.pop();
        self.evaluator.pop();
    }

    #[cold]
    fn check_stop_conditions(&mut self) {
        let StopConditions { stop, nodes, deadline } = self.stop_conditions;
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.has_stopped |= is_late || self.nodes >= nodes || stop.load(Relaxed);
        self.next_check = nodes.min(self.nodes + NODES_BETWEEN_CHECKS);
    }

    /// The score of the current position, if it needs no search: a draw, or a tablebase hit. With
    /// `needs_pv`, a tablebase hit is searched anyway, to get a line.
    #[inline(always)]
    pub fn terminal_score(&mut self, needs_pv: bool) -> Option<Score> {
        if self.has_stopped || self.stack.is_drawn() {
            return Some(0);
        }
        if !self.options.probes_tablebase {
            return None;
        }
        let known = P::probe(self.stack.positions(), self.stack.top().reversible_plies)?;
        let top = self.stack.top_mut();
        match known {
            ProbeResult::Exact(score) => {
                return (!needs_pv).then(|| adjust_win_distance(score, -top.distance));
            }
            ProbeResult::Likely(score) => (top.evaluation, top.is_likely) = (Some(score), true),
        }
        None
    }

    /// The current position's entry in the transposition table. The position is evaluated while the entry is on its way
    /// from memory, which saves more time than the evaluations that a cutoff then wastes.
    #[inline(always)]
    pub fn probe_and_evaluate(&mut self, address: TtAddress) -> Option<TtEntry> {
        self.table.prefetch(address);
        if !self.stack.top().is_forced {
            self.evaluate();
        }
        self.table.probe(address, self.stack.top().distance)
    }

    /// The corrected static evaluation, which is computed at most once for each frame.
    #[inline(always)]
    pub fn evaluate(&mut self) -> Score {
        let score = match self.stack.top().evaluation {
            Some(known) => known,
            None => {
                let score = self.raw_evaluation();
                // An advantage is worth less as a draw by the move counter comes nearer.
                let fade = P::SEARCH.draw_fade_plies;
                let left = fade - (self.stack.top().reversible_plies as i32).min(fade / 2);
                let correction = self.thread.corrections.get(&self.stack);
                self.stack.top_mut().correction = correction;
                score * left / fade + correction
            }
        };
        *self.stack.top_mut().evaluation.insert(score)
    }

    #[inline(always)]
    fn raw_evaluation(&mut self) -> Score {
        let key = self.stack.top().key;
        if let Some(known) = self.thread.evaluations.get(key) {
            return known;
        }
        let score = self.evaluator.evaluate(self.stack.position());
        self.thread.evaluations.insert(key, score);
        score
    }

    /// Sets this ply's line to `action`, followed by the line of the next ply.
    pub fn update_pv(&mut self, action: P::Action) {
        let ply = self.stack.ply();
        let (own, deeper) = self.lines.split_at_mut(ply + 1);
        own[ply].clear();
        own[ply].push(action);
        own[ply].extend_from_slice(&deeper[0]);
    }
}
