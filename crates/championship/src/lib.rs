//! A championship: entrants from several classes and schools, who play in categories on wooden boards, alone or in
//! teams. It does no I/O and reads no clock.
//!
//! | Word | Meaning |
//! |---|---|
//! | [`Entrant`] | a pupil or a guest. An entrant's *number* is its index, and never changes |
//! | [`Person`], [`Entry`] | the part of an entrant that an erasure removes, and the part that stays |
//! | group | the class or the school that an entrant plays for |
//! | [`Category`] | who is ranked and prized together |
//! | [`Field`] | who is paired together: one category, or several |
//! | [`Participant`] | a player or a team in a field |
//! | [`HallRound`] | one round of every field, with a table and a sitting for each game |
//! | circuit | championships whose results add up |
//!
//! The JSON of [`State`] and of [`Entry`] is stored, so a new field needs a default.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod admission;
mod category;
mod circuit;
mod entrant;
mod entries;
mod field;
mod hall;
mod problem;
mod ranking;
mod rating;
mod rounds;
mod settings;
mod teams;

use std::sync::Arc;

pub use category::{Basis, Category, CategoryKey, Plan, SexRule};
pub use circuit::{Circuit, CircuitLine};
pub use entrant::{Entrant, Entry, Person, Presence};
pub use entries::MAX_ENTRANTS;
pub use field::{Field, Participant, Play};
pub use hall::{Dispute, GameKey, HallGame, HallRound, Report};
pub use problem::Problem;
pub use ranking::{GroupLine, Placing};
pub use rounds::Concession;
use serde::{Deserialize, Serialize};
pub use settings::{GroupScoring, Settings, TeamSettings};
use tabuleiro_classroom::{ChampionshipId, LinkId, Ratings};
pub use tabuleiro_roster::Sex;
use tabuleiro_table::{Millis, Name};
use tabuleiro_tournament::TournamentError;

/// How long the links outlast the last result of a championship that nobody has closed.
const LINK_GRACE: Millis = 24 * 3_600_000;
/// The same, where rounds are left to play.
const IDLE_LINK_GRACE: Millis = 30 * LINK_GRACE;

/// A championship with its entrants.
#[derive(Clone, Debug, PartialEq)]
pub struct Championship {
    /// The id in the desk's URLs.
    pub id: ChampionshipId,
    /// Its name.
    pub name: Name,
    /// By their numbers.
    pub entrants: Vec<Entrant>,
    /// Its settings and rounds, which hold no child's name.
    pub state: State,
    /// The secret of the parents' page, while that is open.
    pub family_link: Option<LinkId>,
    /// The secret of the page on which volunteers enter results, while that is open.
    pub volunteer_link: Option<LinkId>,
    /// The school's ratings, which order the start numbers. They are not stored: set them before pairing.
    pub ratings: Option<Arc<Ratings>>,
}

/// All of a championship but its entrants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// What the teacher has chosen.
    pub settings: Settings,
    /// The categories, which are fixed when the first round is paired.
    pub plan: Option<Plan>,
    /// The fields, from the first round on.
    pub fields: Vec<Field>,
    /// The rounds paired so far.
    pub rounds: Vec<HallRound>,
    /// Results that a volunteer sent for a game that had another.
    pub disputes: Vec<Dispute>,
    /// When the sitting's time ends, if a countdown is running.
    pub countdown_ends_at: Option<Millis>,
    /// When a round was last paired, or a result entered.
    pub played_at: Millis,
    /// Whether the teacher has ended it.
    pub is_closed: bool,
}

/// Why a change was refused. The caller must not save the championship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChampionshipError {
    /// What a tournament would refuse too.
    Tournament(TournamentError),
    /// A [`Problem`] or a [`Dispute`] must be settled first.
    Unsettled,
    /// There would be more than [`MAX_ENTRANTS`].
    TooManyEntrants,
    /// It cannot be changed once the first round is paired.
    Begun,
}

impl ChampionshipError {
    /// What the change was meant for no longer exists, or has changed.
    pub const STALE: Self = Self::Tournament(TournamentError::Stale);
}

impl From<TournamentError> for ChampionshipError {
    fn from(error: TournamentError) -> Self {
        Self::Tournament(error)
    }
}

impl Championship {
    /// A championship with no entrants.
    pub fn new(id: ChampionshipId, name: Name, settings: Settings) -> Self {
        let state = State {
            settings,
            plan: None,
            fields: Vec::new(),
            rounds: Vec::new(),
            disputes: Vec::new(),
            countdown_ends_at: None,
            played_at: 0,
            is_closed: false,
        };
        Self {
            id,
            name,
            entrants: Vec::new(),
            state,
            family_link: None,
            volunteer_link: None,
            ratings: None,
        }
    }

    /// Forgets the links if they have ended, so that a later change cannot bring them back.
    pub fn drop_ended_links(&mut self, now: Millis) {
        if !self.state.allows_links(now) {
            (self.family_link, self.volunteer_link) = (None, None);
        }
    }

    /// Ends the championship and its links. An unfinished round does not count in the standings.
    pub fn close(&mut self) {
        (self.state.is_closed, self.state.countdown_ends_at) = (true, None);
        (self.family_link, self.volunteer_link) = (None, None);
    }
}

impl State {
    /// Whether the first round has been paired.
    pub fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Whether every round has been played, or the teacher has ended it.
    pub fn is_over(&self) -> bool {
        self.is_closed
            || self.has_begun()
                && self.disputes.is_empty()
                && self.fields.iter().all(Field::is_over)
    }

    /// The number of rounds in all, as far as it is known.
    pub fn length(&self) -> usize {
        self.rounds.len()
            + self
                .fields
                .iter()
                .map(|field| field.length() - field.rounds_paired())
                .max()
                .unwrap_or(0)
    }

    /// Whether the parents' and the volunteers' links may work.
    pub fn allows_links(&self, now: Millis) -> bool {
        let grace = if self.is_over() { LINK_GRACE } else { IDLE_LINK_GRACE };
        !(self.is_closed || self.has_begun() && now - self.played_at > grace)
    }
}
