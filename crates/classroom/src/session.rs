//! What a teacher puts over every pupil's page: a pause, a board to look at, or a question.

use serde::{Deserialize, Serialize};
use tabuleiro_course::SharedBoard;
use tabuleiro_table::Millis;

use crate::{
    AgeGroup, Class, GameId, Poll,
    time::{MINUTE, is_recent},
};

/// A cover that a teacher forgot to lift must not lock the devices in the next lesson.
const COVER_TIMEOUT: Millis = 60 * MINUTE;

/// What a class's devices are told. Its JSON is stored, so it only gains optional fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    paused_at: Option<Millis>,
    focus: Option<Focus>,
    focused_at: Millis,
    /// Whether the teacher has turned the devices' sound off.
    pub is_silent: bool,
    /// Whether each pupil sees their own rating.
    pub shows_ratings: bool,
    /// `None` until the teacher says. See [`AgeGroup::guessed_from`].
    pub age: Option<AgeGroup>,
    /// When a cover last ended.
    uncovered_at: Millis,
    /// The timed games that were paused for the focus, and go on when it ends.
    stopped_games: Vec<GameId>,
}

/// What the teacher has the whole class look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    /// The teacher's board.
    Board(SharedBoard),
    /// A question.
    Poll(Box<Poll>),
}

impl Session {
    /// How old the class is.
    pub fn age_of(&self, class: &Class) -> AgeGroup {
        self.age.unwrap_or_else(|| AgeGroup::guessed_from(&class.name))
    }

    /// Whether the class is paused.
    pub fn is_paused(&self, now: Millis) -> bool {
        self.paused_at.is_some_and(|time| is_recent(time, COVER_TIMEOUT, now))
    }

    /// Pauses or resumes the class. The games that a focus has stopped then follow the pause instead.
    pub fn set_paused(&mut self, is_paused: bool, now: Millis) {
        self.paused_at = is_paused.then_some(now);
        self.stopped_games.clear();
        self.uncovered_at = now;
    }

    /// Whether a pause hides the focus too. Whichever of the two came last is shown.
    pub fn is_pause_shown(&self, now: Millis) -> bool {
        self.is_paused(now)
            && (self.focus(now).is_none() || self.paused_at >= Some(self.focused_at))
    }

    /// What the class is looking at.
    pub fn focus(&self, now: Millis) -> Option<&Focus> {
        self.focus.as_ref().filter(|_| is_recent(self.focused_at, COVER_TIMEOUT, now))
    }

    /// The question that the class is looking at.
    pub fn poll(&self, now: Millis) -> Option<&Poll> {
        self.focus(now).and(self.stored_poll())
    }

    /// Whether the pupils' own pages are hidden, so that no work on them counts.
    pub fn is_covered(&self, now: Millis) -> bool {
        self.is_paused(now) || self.focus(now).is_some()
    }

    /// Since when the pupils have had their own pages, which is `now` while they do not.
    pub fn uncovered_since(&self, now: Millis) -> Millis {
        if self.is_covered(now) { now } else { self.uncovered_at }
    }

    /// The question whose answers are stored, even if it has been left open for too long to show.
    pub fn stored_poll(&self) -> Option<&Poll> {
        if let Some(Focus::Poll(poll)) = &self.focus { Some(poll) } else { None }
    }

    /// Replaces the focus. `stopped` are the games that have just been paused for it.
    pub fn set_focus(&mut self, focus: Focus, stopped: &[GameId], now: Millis) {
        (self.focus, self.focused_at) = (Some(focus), now);
        self.stopped_games.extend_from_slice(stopped);
    }

    /// Ends the focus, and returns the games to resume.
    pub fn release(&mut self, now: Millis) -> Vec<GameId> {
        (self.focus, self.uncovered_at) = (None, now);
        std::mem::take(&mut self.stopped_games)
    }
}
