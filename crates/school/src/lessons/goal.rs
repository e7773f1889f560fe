//! What an exercise asks of the solver's moves.

use strum::IntoStaticStr;
use tabuleiro_rules::{Move, MoveKind, Piece, Refereed, Role, Square};

use crate::{
    attempt::Trial,
    tactics::{best_capture, lead},
};

/// An end, which any line may reach. It displays nowhere: its name picks a message.
#[derive(Clone, Debug, IntoStaticStr, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// Any legal move.
    Move,
    /// A move by this kind of piece.
    MoveWith(Role),
    /// To stop on each of these squares.
    Reach(Vec<Square>),
    /// To capture so many pieces.
    Take(usize),
    /// To end up so many pawns or men better off, whatever is taken back.
    Gain(i32),
    /// To leave the opponent nothing to capture.
    Safe,
    /// To promote or crown, to this piece if one is named.
    Promote(Option<Role>),
    /// To castle.
    Castle,
    /// To capture en passant.
    EnPassant,
    /// To give check.
    Check,
    /// To answer a check with a piece in its way.
    Block,
    /// To win the game.
    Win,
    /// To draw it, or to come to where a draw can be claimed.
    Draw,
}

impl Goal {
    /// Reads a goal's name, and what follows it.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let role = |name: &str| Role::ALL.into_iter().find(|role| role.to_string() == name);
        Some(match words[..] {
            ["move"] => Self::Move,
            ["move", name] => Self::MoveWith(role(name)?),
            ["reach", _, ..] => {
                Self::Reach(words[1..].iter().map(|it| it.parse().ok()).collect::<Option<_>>()?)
            }
            ["take"] => Self::Take(1),
            ["take", count] => Self::Take(count.parse().ok().filter(|&it| it > 0)?),
            ["gain", worth] => Self::Gain(worth.parse().ok().filter(|&it| it > 0)?),
            ["safe"] => Self::Safe,
            ["promote" | "crown"] => Self::Promote(None),
            ["promote", name] => Self::Promote(Some(role(name)?)),
            ["castle"] => Self::Castle,
            ["en-passant"] => Self::EnPassant,
            ["check"] => Self::Check,
            ["block"] => Self::Block,
            ["win" | "mate"] => Self::Win,
            ["draw"] => Self::Draw,
            _ => return None,
        })
    }

    /// The squares that are yet to be reached after some moves.
    pub fn squares_left<'a>(&self, moves: impl Iterator<Item = &'a Move> + Clone) -> Vec<Square> {
        let Self::Reach(squares) = self else { return Vec::new() };
        squares
            .iter()
            .copied()
            .filter(|&square| moves.clone().all(|it| it.to() != square))
            .collect()
    }

    /// Whether the solver's moves, of which the last has just been made, reach it.
    pub(super) fn is_met<P: Refereed>(&self, trial: &Trial<P>, moves: &[Move]) -> bool {
        let (position, Some(last)) = (trial.position(), moves.last()) else { return false };
        let is_by = |role| last.piece == Piece { color: trial.solver, role };
        match *self {
            Self::Move => true,
            Self::MoveWith(role) => is_by(role),
            Self::Reach(_) => self.squares_left(moves.iter()).is_empty(),
            Self::Take(count) => moves.iter().map(|it| it.taken.len()).sum::<usize>() >= count,
            Self::Gain(worth) => {
                let gain = lead(&position, trial.solver) - lead(&trial.start(), trial.solver);
                let risk = || best_capture(&position).map_or(0, |(_, loss)| loss);
                trial.is_won()
                    || gain >= worth && gain - risk() >= worth && trial.outcome().is_none()
            }
            Self::Safe => {
                position.actions().into_iter().all(|it| position.describe(it).taken.is_empty())
            }
            Self::Promote(role) => {
                last.becomes.is_some_and(|it| role.is_none_or(|role| role == it))
            }
            Self::Castle => last.kind == MoveKind::Castle,
            Self::EnPassant => last.kind == MoveKind::EnPassant,
            Self::Check => !position.checks().is_empty(),
            Self::Block => {
                !trial.start().checks().is_empty() && !is_by(Role::King) && last.taken.is_empty()
            }
            Self::Win => trial.is_won(),
            Self::Draw => match trial.outcome() {
                Some(outcome) => outcome.winner.is_none(),
                None => !P::claims(&trial.history).is_empty(),
            },
        }
    }
}
