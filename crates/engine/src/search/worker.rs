//! One thread's search: the line that it is on, and what it has learnt.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use super::{
    history::History,
    path::{MOST_PLIES, Path},
    processor::Processor,
    table::Table,
};
use crate::{Evaluator, Knowledge, Playable, Score, score::shifted};

const NODES_BETWEEN_LOOKS: u64 = 256;

pub struct Worker<'a, P: Playable, E> {
    pub table: &'a Table,
    pub evaluator: E,
    pub history: &'a mut History<P>,
    pub manner: Manner,
    pub processor: Processor,
    pub path: Path<P>,
    pub root_depth: i32,
    /// The actions of every position of the path, each with its urgency.
    pub actions: Vec<(i32, P::Action)>,
    /// For each ply, the best line found from it.
    pub lines: [Vec<P::Action>; MOST_PLIES + 1],
    pub nodes: u64,
    bounds: Bounds<'a>,
    /// The count of nodes at which the bounds are next looked at.
    next_look: u64,
    pub has_stopped: bool,
}

#[derive(Clone, Copy)]
pub struct Manner {
    pub is_selective: bool,
    pub consults_endgames: bool,
}

#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    pub stop: &'a AtomicBool,
    pub nodes: u64,
    pub deadline: Option<Instant>,
}

impl<'a, P: Playable, E: Evaluator<P>> Worker<'a, P, E> {
    pub fn new(
        game: &[P],
        table: &'a Table,
        evaluator: E,
        history: &'a mut History<P>,
        manner: Manner,
        bounds: Bounds<'a>,
    ) -> Self {
        Self {
            table,
            evaluator,
            history,
            manner,
            processor: Processor::detect(),
            path: Path::new(game),
            root_depth: 0,
            actions: Vec::with_capacity(1024),
            lines: [const { Vec::new() }; _],
            nodes: 0,
            bounds,
            next_look: bounds.nodes.min(NODES_BETWEEN_LOOKS),
            has_stopped: false,
        }
    }

    #[inline(always)]
    pub fn position(&self) -> &P {
        self.path.position()
    }

    /// Plays an action, and tells whether the same side acts next.
    #[inline(always)]
    pub fn enter(&mut self, action: P::Action) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look_at_bounds();
        }
        let keeps_turn = self.path.enter(action);
        if P::IS_XADREZ {
            self.table.prefetch(self.path.address(0));
        }
        keeps_turn
    }

    #[cold]
    fn look_at_bounds(&mut self) {
        let Bounds { stop, nodes, deadline } = self.bounds;
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.has_stopped |= is_late || self.nodes >= nodes || stop.load(Relaxed);
        self.next_look = nodes.min(self.nodes + NODES_BETWEEN_LOOKS);
    }

    /// The score of the position just entered, if it needs no search. Where a line is wanted, the
    /// endgame tables leave the search to find one.
    #[inline(always)]
    pub fn foregone(&mut self, wants_line: bool) -> Option<Score> {
        if self.has_stopped || self.path.is_drawn() {
            return Some(0);
        }
        if !self.manner.consults_endgames {
            return None;
        }
        let known = P::look_up(self.path.positions(), self.path.here().run)?;
        let here = self.path.here_mut();
        match known {
            Knowledge::Certain(score) => {
                return (!wants_line).then(|| shifted(score, -here.distance));
            }
            Knowledge::Likely(score) => (here.evaluation, here.is_likely) = (Some(score), true),
        }
        None
    }

    #[inline(always)]
    pub fn evaluate(&mut self) -> Score {
        let score = match self.path.here().evaluation {
            Some(known) => known,
            None => {
                let score = self.evaluator.evaluate(self.position());
                // The nearer a draw by the count of moves, the less an advantage is worth.
                let left = P::FADING - (self.path.here().run as i32).min(P::FADING / 2);
                score * left / P::FADING + self.history.correction(self.position())
            }
        };
        *self.path.here_mut().evaluation.insert(score)
    }

    /// Makes the best line from here `action`, and then the best line after it.
    pub fn extend_line(&mut self, action: P::Action) {
        let ply = self.path.length();
        let (own, deeper) = self.lines.split_at_mut(ply + 1);
        own[ply].clear();
        own[ply].push(action);
        own[ply].extend_from_slice(&deeper[0]);
    }
}
