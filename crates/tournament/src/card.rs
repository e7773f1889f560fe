//! One player's results, round by round.

use tabuleiro_rules::Color;

/// Half points for a win.
pub(crate) const WIN: u32 = 2;
pub(crate) const DRAW: u32 = 1;

/// What a player did in one round. Scores are half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are plain")]
pub enum CardEntry {
    /// A game, or a match of two.
    Played { opponent: usize, side: Color, halves: u32 },
    /// A pairing for which one player, or both, did not show up.
    Forfeit { opponent: usize, side: Color, halves: u32 },
    /// The pairing-allocated bye, for the odd player out.
    Bye { halves: u32 },
    /// The player was not paired.
    Absent { halves: u32 },
}

impl CardEntry {
    /// The score, in half points.
    pub fn halves(self) -> u32 {
        let (Self::Played { halves, .. }
        | Self::Forfeit { halves, .. }
        | Self::Bye { halves }
        | Self::Absent { halves }) = self;
        halves
    }

    /// The opponent and the player's own colour, including in a forfeit.
    pub fn pairing(self) -> Option<(usize, Color)> {
        match self {
            Self::Played { opponent, side, .. } | Self::Forfeit { opponent, side, .. } => {
                Some((opponent, side))
            }
            Self::Bye { .. } | Self::Absent { .. } => None,
        }
    }

    /// Like [`Self::pairing`], but only for a game that was played. A forfeit counts neither as a
    /// meeting nor in the colour history.
    pub fn game(self) -> Option<(usize, Color)> {
        self.pairing().filter(|_| matches!(self, Self::Played { .. }))
    }

    /// Whether this is what FIDE calls a "voluntary unplayed round".
    pub(crate) fn is_voluntarily_unplayed(self) -> bool {
        matches!(self, Self::Forfeit { .. } | Self::Absent { .. }) && self.halves() < WIN
    }
}

/// One player's result in each round, or one team's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card(pub Vec<CardEntry>);

impl Card {
    /// The total score, in half points.
    pub fn halves(&self) -> u32 {
        self.halves_after(self.0.len())
    }

    pub(crate) fn halves_after(&self, rounds: usize) -> u32 {
        self.0[..rounds].iter().map(|entry| entry.halves()).sum()
    }

    /// The colours of the games that were played.
    pub fn colours(&self) -> Vec<Color> {
        self.0.iter().filter_map(|entry| Some(entry.game()?.1)).collect()
    }

    /// Whether the player has attended any round, even if only for a bye or a win by forfeit.
    pub fn has_attended(&self) -> bool {
        self.0.iter().any(|entry| !entry.is_voluntarily_unplayed())
    }

    /// How many times the player has played `other`.
    pub fn meetings(&self, other: usize) -> usize {
        self.0
            .iter()
            .filter(|entry| entry.game().is_some_and(|(opponent, _)| opponent == other))
            .count()
    }

    /// How many times the player has been paired with `other`, forfeits included.
    pub(crate) fn pairings(&self, other: usize) -> usize {
        self.0
            .iter()
            .filter(|entry| entry.pairing().is_some_and(|(opponent, _)| opponent == other))
            .count()
    }

    /// The number of byes and of wins without playing. Either makes a player ineligible for a bye.
    pub fn unplayed_wins(&self) -> usize {
        let is_free = |entry: &&CardEntry| {
            matches!(entry, CardEntry::Bye { .. })
                || entry.game().is_none() && entry.halves() >= WIN
        };
        self.0.iter().filter(is_free).count()
    }
}
