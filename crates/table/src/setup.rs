//! What is agreed before the first move.

use std::{fmt, ops::RangeInclusive};

use tabuleiro_rules::{AnyGame, Color, FenError, GameKind, Outcome, Rules};

use crate::{Name, Sides, TimeControl};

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
    /// The computer, if it is one of the players.
    pub computer: Option<Computer>,
    /// The time that each player has, unless they may take as long as they like.
    pub clock: Option<TimeControl>,
}

/// The computer's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    /// The side that it plays.
    pub side: Color,
    /// One of [`Computer::LEVELS`].
    pub level: u8,
    /// Whether the game is practice, in which its opponent may take moves back.
    pub is_practice: bool,
}

impl Computer {
    /// From the gentlest to the strongest.
    pub const LEVELS: RangeInclusive<u8> = 1..=10;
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
            computer: None,
            clock: None,
        }
    }

    /// Whether the computer plays a side.
    pub fn is_computer(&self, side: Color) -> bool {
        self.computer.is_some_and(|computer| computer.side == side)
    }

    /// Whether the game is practice against the computer.
    pub fn is_practice(&self) -> bool {
        self.computer.is_some_and(|computer| computer.is_practice)
    }

    pub(crate) fn allows_take_backs_by(&self, side: Color) -> bool {
        self.is_practice() && !self.is_computer(side)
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
