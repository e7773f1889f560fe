//! What can be wrong with a file, or with a game in it.

use std::io;

use strum::{Display, IntoStaticStr};
use tabuleiro_rules::{Color, FenError, Letters, Outcome, Reason, Refusal};

use crate::GameResult;

/// Why no game, or no further game, can be read from a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It has no text.
    #[error("the file is empty")]
    Empty,
    /// It is text, with no tags and no moves.
    #[error("the file has no game")]
    NoGames,
    /// It is not plain text.
    #[error("not a text file: {0}")]
    OtherKind(FileKind),
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What a file is, if not plain text.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FileKind {
    /// From a word processor or a spreadsheet, a PDF, or a web page.
    Document,
    /// Compressed.
    Archive,
    /// A picture.
    Image,
    /// Anything else, such as a database.
    Binary,
}

/// Where a game stops being readable, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {flaw}")]
#[non_exhaustive]
pub struct Fault {
    /// The line of the file, from 1.
    pub line: usize,
    /// The move, if one is at fault.
    pub place: Option<Place>,
    /// What is wrong.
    pub flaw: Flaw,
    /// Whether the game fails by the official rules, and is sound by the school's.
    pub is_legal_as_escolar: bool,
}

/// A move of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The move as it is written.
    pub text: String,
    /// Its number on a score sheet.
    pub number: u32,
    /// Whose turn it is.
    pub side: Color,
    /// How many actions lead to it from the first position.
    pub index: usize,
    /// Whether it is in a variation.
    pub is_in_variation: bool,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Flaw {
    #[error(transparent)]
    Refused(Refusal),
    #[error(transparent)]
    BadPosition(FenError),
    #[error("a variant that is not played: {0}")]
    Variant(Variant),
    #[error("a huff is left out, and could be any of {0:?}")]
    WhichHuff(Vec<String>),
    #[error("capitals cannot be trusted here, and the move could be any of {0:?}")]
    PawnOrPiece(Vec<String>),
    #[error("a piece's letter is not among the game's, which are {0:?}")]
    OtherLetters(Letters),
    #[error("descriptive notation")]
    Descriptive,
    #[error("a null move in the main line, in check, or in place of a huff")]
    Pass,
    #[error("a new position is set up in the middle of the game")]
    LateSetup,
    #[error("a comment is never closed")]
    UnclosedComment,
    #[error("a variation is never closed")]
    UnclosedVariation,
    #[error("a bracket closes nothing")]
    StrayBracket,
    #[error("a variation comes before any move")]
    EarlyVariation,
    #[error("variations are nested too deeply")]
    TooDeep,
    #[error("the game is too large")]
    TooLarge,
}

impl Flaw {
    /// A name for this very flaw, such as `which-huff`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// Its kind, for programs: a refusal's [`Code`](tabuleiro_rules::Code), `bad-position`,
    /// `unsupported-variant`, `malformed` or `too-large`.
    pub fn code(&self) -> String {
        let code = match self {
            Self::Refused(refusal) => return refusal.code().to_string(),
            Self::BadPosition(_) => "bad-position",
            Self::Variant(_) => "unsupported-variant",
            Self::WhichHuff(_) | Self::PawnOrPiece(_) => "ambiguous",
            Self::OtherLetters(_) | Self::Descriptive | Self::Pass => "unreadable",
            Self::LateSetup
            | Self::UnclosedComment
            | Self::UnclosedVariation
            | Self::StrayBracket
            | Self::EarlyVariation => "malformed",
            Self::TooDeep | Self::TooLarge => "too-large",
        };
        code.to_owned()
    }
}

impl From<Refusal> for Flaw {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A game that these rules do not play.
#[derive(Clone, Debug, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are the games' names")]
pub enum Variant {
    Chess960,
    Crazyhouse,
    /// Draughts on 10×10 squares.
    International,
    English,
    Italian,
    Pool,
    Spanish,
    Russian,
    Canadian,
    Portuguese,
    Czech,
    Turkish,
    Thai,
    Frisian,
    /// Any other, as its tag names it.
    #[strum(to_string = "{0}")]
    Other(String),
}

/// Something that was read in spite of a doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line of the file, from 1.
    pub line: usize,
    /// What is doubtful.
    pub doubt: Doubt,
}

/// What is doubtful about a game.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// `R` fits a rook as well as it fits a king, and was read with these letters.
    AmbiguousLetters(Letters),
    /// No piece can make this move, so its capital was taken for a pawn's file.
    CapitalPawn(String),
    /// This move is marked as a capture or as mate, and is not one.
    FalseMark(String),
    /// The rules had drawn the game for this reason, and the moves go on.
    PastDraw(Reason),
    /// The result is not this one, which the board gives.
    WrongResult(Outcome),
    /// The `Result` tag, which is followed, is not this result after the moves.
    TwoResults(GameResult),
    /// A move has the first number where the second is due, as when one was skipped.
    MoveNumber(u32, u32),
    /// This line is neither tags nor moves, and was kept as a comment.
    StrayText(String),
    /// A comment opens inside another, so moves may lie hidden in the first.
    NestedComment,
    /// The `Rules` tag has this value, which names no rule set.
    UnknownRules(String),
}

impl Doubt {
    /// A name for programs, such as `past-draw`.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}
