//! Search limits and time management.

use std::time::Duration;

use super::params::TimeManagement;

/// Time reserved for the move to reach the program that runs the clock.
const MOVE_OVERHEAD: Duration = Duration::from_millis(15);

/// The limits of one search. It ends at the first limit that it reaches, or when it is stopped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// The greatest depth, in actions.
    pub depth: Option<u32>,
    /// The most nodes for the main thread.
    pub nodes: Option<u64>,
    /// No new depth starts after this many nodes.
    pub soft_nodes: Option<u64>,
    /// A fixed time for the move.
    pub time: Option<Duration>,
    /// The clock of the side to move, from which the search budgets its time.
    pub clock: Option<ClockState>,
    /// The number of best lines to find (MultiPV). 0 counts as 1.
    pub lines: usize,
}

/// The state of a player's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClockState {
    /// The remaining time.
    pub left: Duration,
    /// The time added for each move.
    pub increment: Duration,
    /// The moves until the next time control, if there is one.
    pub moves_to_go: Option<u32>,
}

impl ClockState {
    fn usable(self) -> Duration {
        self.left.saturating_sub(MOVE_OVERHEAD)
    }

    /// The time for a typical move. The search scales it, and starts no new depth after that.
    pub(crate) fn soft_limit(self, params: TimeManagement) -> Duration {
        let moves = self.moves_to_go.map_or(params.horizon, |moves| moves.clamp(1, 24) * 3 / 2 + 1);
        let increment = (self.increment / 100).saturating_mul(params.increment_percent);
        (self.usable() / moves).saturating_add(increment).min(self.usable() / 3)
    }
}

impl Limits {
    pub(crate) fn is_bounded(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some() || self.time.is_some() || self.clock.is_some()
    }

    /// The time after which the search is aborted, even in the middle of a depth.
    pub(crate) fn hard_limit(&self, params: TimeManagement) -> Option<Duration> {
        let by_clock = self.clock.map(|clock| {
            clock
                .soft_limit(params)
                .saturating_mul(params.hard_limit_factor)
                .min(clock.usable() / 2)
        });
        self.time.into_iter().chain(by_clock).min()
    }
}
