//! What the two games have in common.

use std::fmt::{Debug, Display};

use crate::{
    Claim, Color, FenError, GameKind, Letters, Move, Outcome, Piece, Reason, Refusal, Route, Rules,
    Square, SquareSet, dama, xadrez,
};

mod sealed {
    pub trait Sealed {}
}

impl sealed::Sealed for dama::Position {}
impl sealed::Sealed for xadrez::Position {}

/// A valid position and its rule set: the little that search and perft need.
///
/// Only this crate implements it.
pub trait Position: Copy + Eq + Debug + Send + Sync + sealed::Sealed + 'static {
    /// A move or a huff.
    type Action: Copy + Eq + Debug + Send + Sync + 'static;

    /// The side that acts next. A huff keeps the turn, so sides do not always alternate.
    fn turn(&self) -> Color;

    /// Gives `visit` every legal action, each once, ignoring draws.
    fn for_each_action(&self, visit: impl FnMut(Self::Action));

    /// How many legal actions there are. This is faster than listing them.
    fn count_actions(&self) -> usize;

    /// The position after one of this position's legal actions.
    #[must_use]
    fn after(&self, action: Self::Action) -> Self;

    /// The same, in place, which spares a copy where the position is not on the stack.
    #[inline(always)]
    fn play(&mut self, action: Self::Action) {
        *self = self.after(action);
    }

    /// A hash that is equal for positions that repeat one another. It may change between releases.
    fn key(&self) -> u64;

    /// Every legal action, each once, ignoring draws.
    fn actions(&self) -> Vec<Self::Action> {
        let mut actions = Vec::new();
        self.for_each_action(|action| actions.push(action));
        actions
    }
}

/// A [`Position`] with text, endings and explanations. It displays as FEN.
pub trait Refereed: Position + Display {
    /// The game that this is a position of.
    const GAME: GameKind;

    /// The position that a game starts from.
    fn start(rules: Rules) -> Self;

    /// Reads FEN.
    ///
    /// # Errors
    /// The text is malformed, or the position cannot occur.
    fn from_fen(fen: &str, rules: Rules) -> Result<Self, FenError>;

    /// The rule set in force.
    fn rules(&self) -> Rules;

    /// What stands on a square.
    fn piece_at(&self, square: Square) -> Option<Piece>;

    /// The legal action that a text names.
    ///
    /// # Errors
    /// Why the text names none.
    fn read(&self, text: &str, letters: Letters) -> Result<Self::Action, Refusal>;

    /// A legal action as programs exchange it: UCI for xadrez; for dama `c3-d4`, `^c3`, or a
    /// capture's first route in byte order.
    fn write(&self, action: Self::Action) -> String;

    /// A legal action as a score sheet has it: SAN for xadrez, and for dama as [`write`](Self::write).
    fn notate(&self, action: Self::Action, letters: Letters) -> String;

    /// What a legal action does on the board.
    fn describe(&self, action: Self::Action) -> Move;

    /// How a game has ended, if it has, given all its positions up to the present one.
    fn outcome(history: &[Self]) -> Option<Outcome>;

    /// The part of [`outcome`](Self::outcome) that is left once the side to move is known to have
    /// an action: the draws by repetition, by a count of moves, or by material.
    fn declared_draw(history: &[Self]) -> Option<Reason>;

    /// The position had the side to move done nothing, unless it is in check or must huff. No rule
    /// allows that, but analysis uses it to show a threat.
    fn pass(&self) -> Option<Self>;

    /// The number of the move being played, as FEN has it. Dama's has none, so there it is 1.
    fn move_number(&self) -> u32 {
        1
    }

    /// The draws that may be claimed in a game that has not ended, sorted by name.
    fn claims(_history: &[Self]) -> Vec<Claim> {
        Vec::new()
    }

    /// The checks on the side to move, each from the attacker to the king.
    fn checks(&self) -> Vec<[Square; 2]> {
        Vec::new()
    }

    /// The pieces of which the side to move must huff one.
    fn offenders(&self) -> SquareSet {
        SquareSet::EMPTY
    }

    /// The captures that a legal action misses at the price of the huff, one for each offender.
    fn missed_by(&self, _action: Self::Action) -> Vec<Route> {
        Vec::new()
    }
}
