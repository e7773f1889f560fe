//! A solver's rating and the grades of puzzles, on the Elo scale of the puzzles' difficulty.

use std::ops::Range;

use serde::Deserialize;
use strum::Display;

/// The rating of a new solver.
pub const INITIAL_PUZZLE_RATING: u32 = 600;

/// A range of difficulty, as a teacher chooses it.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The difficulties that belong to this grade.
    pub fn range(self) -> Range<u32> {
        match self {
            Self::Easy => 0..1050,
            Self::Medium => 1050..1300,
            Self::Hard => 1300..u32::MAX,
        }
    }
}

/// A solver's results count towards a puzzle's difficulty after this many puzzles, when their rating has settled.
const SETTLED_TRIES: u32 = 8;

/// What a school's own first tries have added to a puzzle's estimated difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Correction {
    /// The tries that have counted.
    pub tries: u32,
    /// The sum of their Elo changes.
    pub points: i32,
}

impl Correction {
    /// The corrected difficulty.
    pub fn applied_to(self, difficulty: u32) -> u32 {
        difficulty.saturating_add_signed(self.points)
    }

    /// The points that one more first try adds, by a solver who has `tried` so many other puzzles, if it counts. It is
    /// an Elo change, whose K-factor starts at about the estimate's error.
    pub fn change(
        self,
        difficulty: u32,
        (rating, tried): (u32, u32),
        is_solved: bool,
    ) -> Option<i32> {
        let k_factor = (1000.0 / f64::from(self.tries + 5)).max(16.0);
        let change = -k_factor * surprise(rating, self.applied_to(difficulty), is_solved);
        (tried >= SETTLED_TRIES).then_some(change.round() as i32)
    }
}

/// A solver's score, less the score that Elo's formula expects.
fn surprise(rating: u32, difficulty: u32, is_solved: bool) -> f64 {
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - f64::from(rating)) / 400.0));
    f64::from(u8::from(is_solved)) - expected
}

/// The Elo change for the first try at a puzzle. The K-factor starts high and falls with `tried`,
/// the number of puzzles tried before, so that a new solver's rating settles quickly.
pub fn rating_change(rating: u32, tried: u32, difficulty: u32, is_solved: bool) -> i32 {
    let k_factor = 40.0 + 120.0 / (1.0 + f64::from(tried) / 4.0);
    let change = (k_factor * surprise(rating, difficulty, is_solved)).round() as i32;
    // Every solution earns something, and nobody sinks far below the easiest puzzles.
    if is_solved {
        change.max(1)
    } else {
        change.max(300_i32.saturating_sub_unsigned(rating)).min(0)
    }
}
