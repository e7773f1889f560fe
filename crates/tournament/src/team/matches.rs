//! A round's matches, and their games.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Color;

use super::TeamScore;
use crate::{
    CardEntry, Verdict,
    card::{DRAW, WIN},
};

/// One board of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamGame {
    /// White and Black. A team that is short of players has nobody there.
    pub players: [Option<usize>; 2],
    /// The result, or `None` while the game is being played.
    pub verdict: Option<Verdict>,
}

/// Two teams' games in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamMatch {
    /// The first has White on the first board, and colours alternate from there.
    pub teams: [usize; 2],
    /// From the first board down.
    pub games: Vec<TeamGame>,
}

/// One round. A team that appears nowhere in it was absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamRound {
    /// The matches, top first.
    pub matches: Vec<TeamMatch>,
    /// The team with the bye.
    pub bye: Option<usize>,
}

impl TeamGame {
    /// A side's half points.
    pub fn halves(&self, side: Color) -> u32 {
        match self.verdict {
            Some(Verdict::Played(white)) => side.pick(white, WIN - white),
            Some(Verdict::Forfeit(winner)) => WIN * u32::from(winner == Some(side)),
            None => 0,
        }
    }

    /// The player with a colour.
    pub fn player(&self, side: Color) -> Option<usize> {
        side.pick(self.players[0], self.players[1])
    }
}

impl TeamMatch {
    pub(super) fn new(teams: [usize; 2], line_ups: &[Vec<usize>], boards: usize) -> Self {
        let game = |board: usize| {
            let [first, second] = teams.map(|team| line_ups[team].get(board).copied());
            let players = Self::side_at(board, Color::White).pick([first, second], [second, first]);
            let verdict = match players {
                [Some(_), Some(_)] => None,
                [white, black] => Some(Verdict::Forfeit(
                    white.and(Some(Color::White)).or(black.and(Some(Color::Black))),
                )),
            };
            TeamGame { players, verdict }
        };
        Self { teams, games: (0..boards).map(game).collect() }
    }

    /// The colour, on a board counted from 0, of the team that has `first` on the first.
    pub fn side_at(board: usize, first: Color) -> Color {
        if board.is_multiple_of(2) { first } else { !first }
    }

    /// The half points on each board of the team that has `first` on the first.
    pub fn board_halves(&self, first: Color) -> impl Iterator<Item = u32> {
        self.games
            .iter()
            .enumerate()
            .map(move |(board, game)| game.halves(Self::side_at(board, first)))
    }

    /// Each team's half points so far.
    pub fn halves(&self) -> [u32; 2] {
        Color::ALL.map(|first| self.board_halves(first).sum())
    }

    /// Whether any of its games was played.
    fn is_played(&self) -> bool {
        self.games.iter().any(|game| matches!(game.verdict, Some(Verdict::Played(_))))
    }

    /// Each team with its result.
    pub(super) fn entries(&self, score: TeamScore) -> [(usize, CardEntry); 2] {
        Color::ALL.map(|side| {
            let [team, opponent] = side.pick(self.teams, [self.teams[1], self.teams[0]]);
            let [own, theirs] = [side, !side].map(|first| self.board_halves(first).sum());
            (team, score.entry(opponent, side, [own, theirs], self.is_played()))
        })
    }
}

impl TeamScore {
    /// A team's result in a match, from its own half points and its opponent's.
    pub(crate) fn entry(
        self,
        opponent: usize,
        side: Color,
        [own, theirs]: [u32; 2],
        is_played: bool,
    ) -> CardEntry {
        let halves = match (self, own.cmp(&theirs)) {
            (Self::BoardPoints, _) => own,
            (_, Ordering::Greater) => WIN,
            (_, Ordering::Equal) if own > 0 => DRAW,
            _ => 0,
        };
        // Both teams came, if both have scored.
        if is_played || own > 0 && theirs > 0 {
            CardEntry::Played { opponent, side, halves }
        } else {
            CardEntry::Forfeit { opponent, side, halves }
        }
    }
}

impl TeamRound {
    /// Whether every game has its result.
    pub fn is_over(&self) -> bool {
        self.matches.iter().flat_map(|played| &played.games).all(|game| game.verdict.is_some())
    }
}
