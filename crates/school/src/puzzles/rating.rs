//! A solver's rating and the grades of puzzles, on the Elo scale of the puzzles' difficulty.

use std::ops::Range;

use serde::Deserialize;
use strum::Display;

/// The rating of a new solver.
pub const INITIAL_RATING: u32 = 600;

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

/// The Elo change for the first try at a puzzle. The K-factor starts high and falls with `tried`,
/// the number of puzzles tried before, so that a new solver's rating settles quickly.
pub fn rating_change(rating: u32, tried: u32, difficulty: u32, is_solved: bool) -> i32 {
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - f64::from(rating)) / 400.0));
    let k_factor = 40.0 + 120.0 / (1.0 + f64::from(tried) / 4.0);
    let change = (k_factor * (f64::from(u8::from(is_solved)) - expected)).round() as i32;
    // Every solution earns something, and nobody sinks far below the easiest puzzles.
    if is_solved {
        change.max(1)
    } else {
        change.max(300_i32.saturating_sub_unsigned(rating)).min(0)
    }
}
