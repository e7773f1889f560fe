//! What a teacher chooses about a championship. Where a choice is `None`, the guide proposes one from the entrants.

use serde::{Deserialize, Serialize};
use tabuleiro_classroom::default_swiss_rounds;
use tabuleiro_rules::GameKind;
use tabuleiro_table::Name;
use tabuleiro_tournament::{Scoring, System, team::TeamScore};

use crate::{Basis, Category, SexRule};

/// Up to this many participants, the guide has all play all.
const MAX_PROPOSED_ROUND_ROBIN: usize = 6;

/// The shape of a match between teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamSettings {
    /// The players of each team in a match.
    pub boards: usize,
    /// The score that counts first.
    pub primary: TeamScore,
}

/// How classes or schools are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GroupScoring {
    /// By the points of their best participants, this many, in any categories.
    Best(usize),
    /// By [`Settings::place_points`], in every category.
    Places,
}

/// A championship's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The game.
    pub game: GameKind,
    /// The year from which ages are counted.
    pub year: i16,
    /// Whether the teacher has asked to keep birth years and sexes.
    pub keeps_details: bool,
    /// `Some` if teams play.
    pub teams: Option<TeamSettings>,
    /// What the categories go by.
    pub basis: Option<Basis>,
    /// Whether girls and boys are apart.
    pub sex_rule: Option<SexRule>,
    /// The teacher's own categories, under `basis`.
    pub categories: Option<Vec<Category>>,
    /// The system of every field.
    pub system: Option<System>,
    /// The rounds of a Swiss.
    pub rounds: Option<usize>,
    /// Whether two players play twice in a round, with colours swapped. Teams do not.
    pub is_match: bool,
    /// How a player's points are written.
    pub scoring: Scoring,
    /// The last round, counted from 1, in which a group's participants are kept from meeting. 0 is none.
    pub apart_until: usize,
    /// The school that the teacher's pupils play for. Without it, each plays for their class.
    pub own_school: Option<Name>,
    /// How groups are ranked.
    pub group_scoring: GroupScoring,
    /// The points for first place, second place and so on: for a group, and in a circuit.
    pub place_points: Vec<u32>,
    /// How many places win a prize in each category.
    pub prizes: usize,
    /// The circuit that it is a stage of.
    pub circuit: Option<Name>,
    /// The sets in the hall, if they may be fewer than the games.
    pub sets: Option<usize>,
    /// The countdown's length.
    pub minutes: u32,
}

impl Settings {
    /// The usual settings.
    pub fn new(game: GameKind, year: i16) -> Self {
        Self {
            game,
            year,
            keeps_details: false,
            teams: None,
            basis: None,
            sex_rule: None,
            categories: None,
            system: None,
            rounds: None,
            is_match: false,
            scoring: if game == GameKind::Dama { Scoring::Whole } else { Scoring::Halves },
            apart_until: 0,
            own_school: None,
            group_scoring: GroupScoring::Best(4),
            place_points: vec![10, 8, 6, 5, 4, 3, 2, 1],
            prizes: 3,
            circuit: None,
            sets: None,
            minutes: 20,
        }
    }

    /// The games of a board.
    pub fn games(&self) -> u32 {
        1 + u32::from(self.is_match && self.teams.is_none())
    }

    /// The system and the rounds of a field of `count` participants, where the largest field has `largest`. All
    /// play all wherever the rounds are enough for that.
    pub(crate) fn schedule(&self, count: usize, largest: usize) -> (System, usize) {
        let whole_table = |count| System::RoundRobin.max_rounds(count);
        let usual = if largest <= MAX_PROPOSED_ROUND_ROBIN {
            whole_table(largest)
        } else {
            default_swiss_rounds(largest)
        };
        let rounds = self.rounds.unwrap_or(usual);
        match self.system {
            Some(System::Swiss) => (System::Swiss, rounds.min(whole_table(count))),
            None if rounds < whole_table(count) => (System::Swiss, rounds),
            _ => (System::RoundRobin, whole_table(count)),
        }
    }

    /// The points for a place, counted from 1.
    pub(crate) fn points_for(&self, place: usize) -> f64 {
        self.place_points.get(place - 1).copied().unwrap_or(0).into()
    }
}
