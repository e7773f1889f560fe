//! What a search gives back.

use std::time::Duration;

use crate::Score;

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

    pub(super) fn scored_as_draw(mut self) -> Self {
        self.lines.iter_mut().for_each(|line| line.score = 0);
        self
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
