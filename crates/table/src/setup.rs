//! What is agreed before the first move.

use std::fmt;

use tabuleiro_rules::{AnyGame, Color, FenError, GameKind, Outcome, Rules};

use crate::{Name, Sides};

/// Everything about a game but its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which game.
    pub game: GameKind,
    /// By which rules.
    pub rules: Rules,
    /// The first position, unless it is the usual one.
    pub fen: Option<String>,
    /// The players.
    pub names: Sides<Option<Name>>,
    /// Whether a piece that is picked up must be moved. Only xadrez heeds it.
    pub touch_move: bool,
    /// What each player has scored in the games that led to this rematch.
    pub score: Sides<Score>,
}

impl Setup {
    /// A first game between unnamed players, from the usual position.
    pub fn new(game: GameKind, rules: Rules) -> Self {
        Self {
            game,
            rules,
            fen: None,
            names: Sides::default(),
            touch_move: game == GameKind::Xadrez && rules == Rules::Escolar,
            score: Sides::default(),
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<AnyGame, FenError> {
        match &self.fen {
            Some(fen) => AnyGame::from_fen(self.game, self.rules, fen),
            None => Ok(AnyGame::new(self.game, self.rules)),
        }
    }
}

/// A player's points: one for a win and a half for a draw. It displays as `2½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Twice the points.
    pub halves: u32,
}

impl Score {
    /// The score after a game that was played as `side`.
    #[must_use]
    pub fn after(self, outcome: Outcome, side: Color) -> Self {
        let earned = outcome.winner.map_or(1, |winner| if winner == side { 2 } else { 0 });
        Self { halves: self.halves.saturating_add(earned) }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.halves / 2, self.halves % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => write!(f, "½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}
