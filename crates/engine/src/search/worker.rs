//! One thread's search: the line that it is on, and what it has learnt.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use super::{
    history::{History, Place},
    table::Table,
};
use crate::{Evaluator, Playable, Score};

pub const MOST_PLIES: usize = 128;

/// What the search knows of one position of its line.
#[derive(Clone, Copy, Default)]
pub struct Ply {
    pub key: u64,
    /// How many actions back a position could repeat.
    pub run: u32,
    /// The slot of the action that led here.
    pub slot: usize,
    pub evaluation: Option<Score>,
    pub killer: u16,
    pub follows_pass: bool,
}

pub struct Worker<'a, P: Playable, E> {
    pub table: &'a Table,
    pub evaluator: &'a E,
    pub history: &'a mut History,
    pub is_selective: bool,
    /// The game so far, and then the line being searched.
    pub positions: Vec<P>,
    pub plies: Vec<Ply>,
    /// The index of the root in those two.
    pub root: usize,
    pub root_depth: i32,
    /// The actions of every position of the line, each with its urgency.
    pub actions: Vec<(i32, P::Action)>,
    /// For each ply, the best line found from it.
    pub lines: Vec<Vec<P::Action>>,
    pub nodes: u64,
    pub bounds: Bounds<'a>,
    pub has_stopped: bool,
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
        evaluator: &'a E,
        history: &'a mut History,
        is_selective: bool,
        bounds: Bounds<'a>,
    ) -> Self {
        let mut plies: Vec<Ply> = Vec::with_capacity(game.len() + MOST_PLIES + 2);
        for (index, position) in game.iter().enumerate() {
            let before = plies.last().map(|ply| (&game[index - 1], ply.run));
            plies.push(Ply {
                key: position.key(),
                run: position.reversible_run(before),
                ..Ply::default()
            });
        }
        plies.resize(plies.capacity(), Ply::default());
        Self {
            table,
            evaluator,
            history,
            is_selective,
            positions: game.to_vec(),
            plies,
            root: game.len() - 1,
            root_depth: 0,
            actions: Vec::with_capacity(1024),
            lines: vec![Vec::new(); MOST_PLIES + 1],
            nodes: 0,
            bounds,
            has_stopped: false,
        }
    }

    /// The index of the present position.
    #[inline(always)]
    pub fn at(&self) -> usize {
        self.positions.len() - 1
    }

    #[inline(always)]
    pub fn position(&self) -> &P {
        &self.positions[self.at()]
    }

    #[inline(always)]
    pub fn ply(&self) -> usize {
        self.at() - self.root
    }

    /// Plays an action, and tells whether the same side acts next.
    #[inline(always)]
    pub fn enter(&mut self, action: P::Action) -> bool {
        let at = self.at();
        self.positions.push_mut(self.positions[at]).play(action);
        let (before, now) = (&self.positions[at], &self.positions[at + 1]);
        let run = now.reversible_run(Some((before, self.plies[at].run)));
        let ply = &mut self.plies[at + 1];
        (ply.key, ply.run, ply.slot, ply.follows_pass) =
            (now.key(), run, before.slot(action), false);
        let keeps_turn = !P::MOVING_HELPS && before.turn() == now.turn();
        self.count_node();
        keeps_turn
    }

    #[inline(always)]
    pub fn enter_pass(&mut self, passed: P) {
        self.positions.push(passed);
        let at = self.at();
        let ply = &mut self.plies[at];
        (ply.key, ply.run, ply.slot, ply.follows_pass) = (passed.key(), 0, 0, true);
        self.count_node();
    }

    #[inline(always)]
    pub fn leave(&mut self) {
        self.positions.pop();
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        self.has_stopped |= self.nodes >= self.bounds.nodes;
        if self.nodes.is_multiple_of(256) {
            let is_late = self.bounds.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            self.has_stopped |= is_late || self.bounds.stop.load(Relaxed);
        }
    }

    /// A position that has come up since the root can be made to come up again, so it is a draw.
    /// One from the game itself must have come up twice.
    #[inline(always)]
    pub fn is_drawn(&self) -> bool {
        let at = self.at();
        let Ply { key, run, .. } = self.plies[at];
        let mut seen = 0;
        for back in (4..=at.min(run as usize)).step_by(2) {
            if self.plies[at - back].key == key {
                seen += if at - back > self.root { 2 } else { 1 };
            }
        }
        seen >= 2 || P::is_counted_out(&self.positions, run)
    }

    #[inline(always)]
    pub fn place(&self, action: P::Action) -> Place {
        let (at, position) = (self.at(), self.position());
        let squares = usize::from(P::code(action)) & 0xFFF;
        let earlier = [self.plies[at].slot, self.plies[at.saturating_sub(1)].slot];
        Place {
            plain: (position.turn() as usize) << 12 | squares,
            slot: position.slot(action),
            earlier,
        }
    }

    /// Makes the best line from here `action`, and then the best line after it.
    pub fn extend_line(&mut self, action: P::Action) {
        let ply = self.ply();
        let (own, deeper) = self.lines.split_at_mut(ply + 1);
        own[ply].clear();
        own[ply].push(action);
        own[ply].extend_from_slice(&deeper[0]);
    }
}
