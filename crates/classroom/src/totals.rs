//! The counts of a pupil's results.

use tabuleiro_rules::Color;

/// A pupil's finished games. A practice game, or one in which the pupil had both sides, counts only
/// as played. A first game counts only in `first_games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct GameTotals {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub first_games: u32,
    /// The first games that had a result for the pupil.
    pub scored_first_games: u32,
    /// Two for each first game that was won, and one for each that was drawn.
    pub first_game_half_points: u32,
}

impl GameTotals {
    /// The share of the points won, in thousandths, for pairing pupils of one rating by level. It starts as if from one win and
    /// one loss, so that a few games do not put a pupil at either end.
    pub fn level(self) -> u32 {
        let games = self.won + self.drawn + self.lost + self.scored_first_games;
        500 * (2 * self.won + self.drawn + self.first_game_half_points + 2) / (games + 2)
    }

    /// Full games and first games together.
    pub fn count(self) -> u32 {
        self.played + self.first_games
    }

    /// The sum of two totals.
    pub fn plus(self, other: Self) -> Self {
        Self {
            played: self.played + other.played,
            won: self.won + other.won,
            drawn: self.drawn + other.drawn,
            lost: self.lost + other.lost,
            first_games: self.first_games + other.first_games,
            scored_first_games: self.scored_first_games + other.scored_first_games,
            first_game_half_points: self.first_game_half_points + other.first_game_half_points,
        }
    }

    /// Counts a first game.
    pub fn add_first_game(&mut self, side: Color, winner: Option<Color>) {
        self.first_games += 1;
        self.scored_first_games += 1;
        self.first_game_half_points +=
            winner.map_or(1, |winner| if winner == side { 2 } else { 0 });
    }

    /// Counts a full game.
    pub fn add(&mut self, side: Color, winner: Option<Color>) {
        self.played += 1;
        match winner {
            None => self.drawn += 1,
            Some(winner) if winner == side => self.won += 1,
            Some(_) => self.lost += 1,
        }
    }
}
