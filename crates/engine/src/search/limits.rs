//! When a search ends.

use std::time::Duration;

/// Kept back for the reply to reach whoever holds the clock.
const OVERHEAD: Duration = Duration::from_millis(15);

/// The bounds of one search, which ends at the first that it reaches, or when it is stopped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// In actions.
    pub depth: Option<u32>,
    /// Positions looked at by the main thread.
    pub nodes: Option<u64>,
    /// A fixed time.
    pub time: Option<Duration>,
    /// The mover's clock, of which the search takes a share.
    pub clock: Option<Clock>,
    /// How many of the best lines to find, if more than one.
    pub lines: usize,
}

/// A player's time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// What is left.
    pub left: Duration,
    /// What each move adds.
    pub increment: Duration,
    /// The moves until more time is given, if it will be.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    fn usable(self) -> Duration {
        self.left.saturating_sub(OVERHEAD)
    }

    /// The time for an ordinary move. No new depth is begun after it.
    pub(crate) fn share(self) -> Duration {
        let moves = self.moves_to_go.map_or(24, |moves| moves.clamp(1, 24) * 3 / 2 + 1);
        (self.usable() / moves).saturating_add(self.increment / 4 * 3).min(self.usable() / 3)
    }
}

impl Limits {
    pub(crate) fn is_bounded(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some() || self.deadline().is_some()
    }

    /// The time at which the search is cut off, wherever it is.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let by_clock =
            self.clock.map(|clock| clock.share().saturating_mul(5).min(clock.usable() / 2));
        self.time.into_iter().chain(by_clock).min()
    }
}
