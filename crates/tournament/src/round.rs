//! A round's boards and their results. Their JSON is stored, so a new field needs a default.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Color;

use crate::card::{CardEntry, DRAW, WIN};

/// The result of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The board was played, and White scored this many half points in its game or games.
    Played(u32),
    /// A win by forfeit for this side, or a double forfeit for `None`.
    Forfeit(Option<Color>),
}

impl Verdict {
    /// Every possible result of a board of `games` games, White's best first, then the forfeits.
    pub fn all(games: u32) -> impl Iterator<Item = Self> {
        let forfeits = [Some(Color::White), Some(Color::Black), None].map(Self::Forfeit);
        (0..=WIN * games).rev().map(Self::Played).chain(forfeits)
    }

    /// Whether a board of `games` games can be given a result, or with `None` have its own cleared.
    pub(crate) fn may_record(verdict: Option<Self>, games: u32, is_in_last_round: bool) -> bool {
        verdict.map_or(is_in_last_round, |verdict| {
            Self::all(games).any(|possible| possible == verdict)
        })
    }

    /// The winner of a board of `games` games.
    pub fn winner(self, games: u32) -> Option<Color> {
        match self {
            Self::Played(halves) if halves == DRAW * games => None,
            Self::Played(halves) if halves > DRAW * games => Some(Color::White),
            Self::Played(_) => Some(Color::Black),
            Self::Forfeit(winner) => winner,
        }
    }
}

/// One pairing in a round. In a two-game match, the colours are those of the first game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// White and Black.
    pub players: [usize; 2],
    /// The result, or `None` while the board is being played.
    pub verdict: Option<Verdict>,
    /// The ids of its games, if it is played on screens.
    pub games: Vec<String>,
}

impl Board {
    pub(crate) fn new(players: [usize; 2]) -> Self {
        Self { players, verdict: None, games: Vec::new() }
    }

    /// The colour that `player` has on this board.
    pub fn side_of(&self, player: usize) -> Option<Color> {
        self.players.iter().position(|&seated| seated == player).map(|index| Color::ALL[index])
    }

    /// The player with the given colour.
    pub fn player(&self, side: Color) -> usize {
        side.pick(self.players[0], self.players[1])
    }

    /// Sets the result from the winner of each game, unless the board already has a result.
    pub fn conclude(&mut self, winners: &[Option<Color>]) {
        let sides = Color::ALL.into_iter().cycle();
        let earned = |(winner, own): (&Option<_>, _)| {
            winner.map_or(DRAW, |winner| WIN * u32::from(winner == own))
        };
        self.verdict.get_or_insert(Verdict::Played(winners.iter().zip(sides).map(earned).sum()));
    }
}

/// One round. A player who appears nowhere in it was absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The boards, top board first.
    pub boards: Vec<Board>,
    /// The player with the bye.
    pub bye: Option<usize>,
    /// The absent players who get a half-point bye.
    pub excused: Vec<usize>,
    /// When the round was paired, in milliseconds since the Unix epoch. `None` in rounds stored
    /// before format version 6.
    #[serde(default)]
    pub paired_at: Option<i64>,
}

impl Round {
    /// Whether every board has its result.
    pub fn is_over(&self) -> bool {
        self.boards.iter().all(|board| board.verdict.is_some())
    }

    /// The index of the board on which `player` plays.
    pub fn board_of(&self, player: usize) -> Option<usize> {
        self.boards.iter().position(|board| board.players.contains(&player))
    }

    /// Each player's result in this round. A match counts as one game, won by the player who scores
    /// more in it.
    pub(crate) fn entries(&self, players: usize, games: u32, bye: CardEntry) -> Vec<CardEntry> {
        let mut entries = vec![CardEntry::Absent { halves: 0 }; players];
        self.excused
            .iter()
            .for_each(|&player| entries[player] = CardEntry::Absent { halves: DRAW });
        self.bye.into_iter().for_each(|player| entries[player] = bye);
        for (board, verdict) in self.boards.iter().filter_map(|board| Some((board, board.verdict?)))
        {
            for side in Color::ALL {
                let (opponent, winner) = (board.player(!side), verdict.winner(games));
                let is_won = winner == Some(side);
                let halves = winner.map_or(DRAW, |_| WIN * u32::from(is_won));
                entries[board.player(side)] = match verdict {
                    Verdict::Played(_) => CardEntry::Played { opponent, side, halves },
                    Verdict::Forfeit(_) => {
                        CardEntry::Forfeit { opponent, side, halves: WIN * u32::from(is_won) }
                    }
                };
            }
        }
        entries
    }
}
