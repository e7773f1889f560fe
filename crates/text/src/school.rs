//! Messages for lessons, puzzles and reviews.

use tabuleiro_records::{Fault, FileError};
use tabuleiro_rules::{GameKind, Move};
use tabuleiro_school::{
    Finding, Tactic,
    lessons::{LessonError, LessonErrorKind, LocalizedText, MAX_LESSON_BYTES},
    puzzles::{BadRow, Import, ImportError, MAX_IMPORTED_ROWS, RowError, Theme},
    review::{Judgement, MistakeReason},
};

use crate::{Lang, MessageId, id, ids, printable, say};

impl Lang {
    /// Selects this language's version of a lesson's text.
    pub fn words(self, words: &LocalizedText) -> &str {
        match self {
            Self::PtBr => &words.pt,
            Self::En => &words.en,
        }
    }

    /// The name of a puzzle theme, such as "Garfo".
    pub fn theme(self, game: GameKind, theme: Theme) -> String {
        say!(self, ids::theme(theme), game = game.to_string())
    }

    /// The name of a judgement, such as "Erro grave". `None` stands for a missed win.
    pub fn judgement(self, judgement: Option<Judgement>) -> String {
        match judgement {
            None => say!(self, "judgement-none"),
            Some(Judgement::Inaccuracy) => say!(self, "judgement-inaccuracy"),
            Some(Judgement::Mistake) => say!(self, "judgement-mistake"),
            Some(Judgement::Blunder) => say!(self, "judgement-blunder"),
        }
    }

    /// Explains a mistake to the player who made it.
    pub fn reason(self, game: GameKind, reason: &MistakeReason) -> String {
        match reason {
            MistakeReason::Allows(finding) => self.tactic(game, finding, false),
            MistakeReason::Misses(finding) => self.tactic(game, finding, true),
            MistakeReason::Huffed(_) => say!(self, "reason-huffed"),
            MistakeReason::Draws(outcome) => {
                say!(self, "reason-draws", ending = self.ending(game, *outcome))
            }
        }
    }

    /// Says that a review stops at an error in the record. Returns `None` for an error in a
    /// variation, which does not shorten the main line.
    pub fn review_cut(self, fault: &Fault) -> Option<String> {
        match &fault.place {
            Some(place) if place.is_in_variation => None,
            Some(place) => Some(say!(self, "review-cut", place = self.place(place))),
            None => Some(say!(self, "review-cut.somewhere")),
        }
    }

    /// Describes the opponent's refutation of a wrong move.
    pub fn retort(self, action: &Move) -> String {
        let by = say!(self, ids::the_role(action.piece.role));
        match &action.taken[..] {
            [] => say!(self, "miss-answered", by = by, to = action.to().to_string()),
            [victim] => {
                say!(
                    self,
                    "miss-answered.capture",
                    by = by,
                    victim = say!(self, ids::your_role(victim.role))
                )
            }
            all => say!(self, "miss-answered.chain", count = all.len()),
        }
    }

    /// Says that a move lets the opponent win in so many moves.
    pub fn allows_win(self, game: GameKind, moves: usize) -> String {
        let id = match game {
            GameKind::Dama => id!("reason-allows.win-dama"),
            GameKind::Xadrez => id!("reason-allows.win-xadrez"),
        };
        say!(self, id, moves = moves)
    }

    /// A tactic that the player has missed, or else has allowed the opponent.
    fn tactic(self, game: GameKind, finding: &Finding, is_missed: bool) -> String {
        let pick = |allowed: MessageId, missed| if is_missed { missed } else { allowed };
        let with = |id, by| say!(self, id, by = say!(self, ids::the_role(by)));
        let plain = |id| say!(self, id, game = game.to_string());
        match finding.tactic {
            Tactic::Win { moves } => match (is_missed, game) {
                (false, _) => self.allows_win(game, moves),
                (true, GameKind::Dama) => say!(self, "reason-misses.win-dama", moves = moves),
                (true, GameKind::Xadrez) => say!(self, "reason-misses.win-xadrez", moves = moves),
            },
            Tactic::Capture { by, victim } => say!(
                self,
                pick(id!("reason-allows.capture"), id!("reason-misses.capture")),
                by = say!(self, pick(ids::the_role(by), ids::your_role(by))),
                victim = say!(self, pick(ids::your_role(victim), ids::the_role(victim))),
            ),
            Tactic::Fork { by } => {
                with(pick(id!("reason-allows.fork"), id!("reason-misses.fork")), by)
            }
            Tactic::Pin { by } => {
                with(pick(id!("reason-allows.pin"), id!("reason-misses.pin")), by)
            }
            Tactic::OnPinned { by } => {
                with(pick(id!("reason-allows.on-pinned"), id!("reason-misses.on-pinned")), by)
            }
            Tactic::Skewer { by } => {
                with(pick(id!("reason-allows.skewer"), id!("reason-misses.skewer")), by)
            }
            Tactic::Discovery => {
                plain(pick(id!("reason-allows.discovery"), id!("reason-misses.discovery")))
            }
            Tactic::Promotion => {
                plain(pick(id!("reason-allows.promotion"), id!("reason-misses.promotion")))
            }
            Tactic::Huff => plain(pick(id!("reason-allows.huff"), id!("reason-misses.huff"))),
            Tactic::Shot { gives: 0, takes } => say!(
                self,
                pick(id!("reason-allows.gift"), id!("reason-misses.gift")),
                takes = takes
            ),
            Tactic::Shot { gives, takes } => {
                let id = pick(id!("reason-allows.shot"), id!("reason-misses.shot"));
                say!(self, id, gives = gives, takes = takes)
            }
            Tactic::Material => {
                plain(pick(id!("reason-allows.material"), id!("reason-misses.material")))
            }
        }
    }

    /// Explains an error in a lesson file, as `file:line: message`.
    pub fn lesson_error(self, file: &str, fault: &LessonError) -> String {
        let why = match &fault.kind {
            LessonErrorKind::File(error) => self.not_text(error),
            LessonErrorKind::TooLarge => {
                say!(self, "lesson-flaw.too-large", most = MAX_LESSON_BYTES >> 10)
            }
            LessonErrorKind::Syntax(cause) => {
                say!(self, "lesson-flaw.syntax", cause = cause.as_str())
            }
            LessonErrorKind::Missing(key) => say!(self, "lesson-flaw.missing", key = *key),
            LessonErrorKind::Value(key, value) => {
                // `tests/messages.rs` checks every key that the lesson reader names.
                let advice = MessageId::find(&format!("lesson-value.{key}"));
                let advice = advice.map(|id| say!(self, id)).unwrap_or_default();
                say!(self, "lesson-flaw.value", key = *key, value = value.as_str(), advice = advice)
            }
            LessonErrorKind::Rules(error, game) => self.bad_rules(error, Some(*game)),
            LessonErrorKind::Task => say!(self, "lesson-flaw.task"),
            LessonErrorKind::Position(error) => self.bad_position(error),
            LessonErrorKind::Move(text, refusal) => format!("{text}: {}", self.refusal(refusal)),
            LessonErrorKind::NoAnswer => say!(self, "lesson-flaw.no-answer"),
            LessonErrorKind::TooDeep => say!(self, "lesson-flaw.too-deep"),
        };
        printable(&format!("{file}:{}: {why}", fault.line))
    }

    /// Explains why a CSV row is not a valid puzzle.
    pub fn bad_row(self, row: &BadRow) -> String {
        printable(&match &row.fault {
            RowError::Column(name) => say!(self, "row-fault.column", name = *name),
            RowError::Position(error) => self.bad_position(error),
            RowError::Move(text, refusal) => format!("{text}: {}", self.refusal(refusal)),
            RowError::Length => say!(self, "row-fault.length"),
        })
    }

    /// Explains why a puzzle file could not be read.
    pub fn import_error(self, error: &ImportError) -> String {
        match error {
            ImportError::File(error) => self.not_text(error),
            ImportError::NoColumns => say!(self, "import-no-columns"),
        }
    }

    /// Summarizes a puzzle import, in which `added` puzzles were new.
    pub fn imported(self, import: &Import, added: usize) -> String {
        let (known, bad) = (import.puzzles.len() - added, import.bad_rows.len());
        let summary = say!(self, "import-summary", added = added, known = known, bad = bad);
        let cut = import.is_cut.then(|| say!(self, "import-summary.cut", most = MAX_IMPORTED_ROWS));
        [summary].into_iter().chain(cut).collect::<Vec<_>>().join(" ")
    }

    /// As [`file_error`](Self::file_error), for a file that is not meant to hold games.
    pub fn not_text(self, error: &FileError) -> String {
        match error {
            FileError::OtherKind(kind) => say!(self, "not-text", kind = kind.to_string()),
            _ => self.file_error(error),
        }
    }
}
