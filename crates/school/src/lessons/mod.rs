//! Lessons: a few exercises on one rule or idea, read from a TOML file that a teacher can write.

mod adapt;
mod error;
mod file;
mod goal;
mod solver;

use std::sync::LazyLock;

pub use adapt::Needs;
pub use error::{LessonError, LessonErrorKind};
pub use file::MAX_LESSON_BYTES;
pub use goal::Goal;
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use solver::GoalSearch;
use strum::Display;
use tabuleiro_rules::{AnyGame, Clause, GameKind, Letters, Refereed, RuleSet, Square, with_game};

use crate::{Attempt, AttemptStep, attempt::Judge};

/// A lesson of either game.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The file's name without its leading number. Progress is stored under this id.
    pub id: String,
    /// The game that the lesson teaches.
    pub game: GameKind,
    /// The rule set of its exercises.
    pub rules: RuleSet,
    /// What its texts assume of the rules, or `None` if the lesson names its own rules and keeps them.
    pub needs: Option<Needs>,
    /// The chapter that lists the lesson.
    pub chapter: Chapter,
    /// The title.
    pub title: LocalizedText,
    /// The clauses of the rulebook that it teaches.
    pub clauses: Vec<Clause>,
    /// The exercises. There is at least one.
    pub exercises: Vec<Exercise>,
}

/// A chapter of a game's course. Chapters are listed in this order.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Chapter {
    /// The board, and how the pieces move.
    Pieces,
    /// The rest of the school's rules.
    Rules,
    /// What a school's own rules change.
    House,
    /// What the official rules change.
    Official,
    /// Basic tactics and mates.
    Technique,
    /// How to start a game.
    Opening,
    /// A teacher's own lessons.
    #[default]
    Class,
}

/// A text in Portuguese, in English, or in both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalizedText {
    /// The Portuguese text, or the English one if there is no Portuguese.
    pub pt: String,
    /// The English text, or the Portuguese one if there is no English.
    pub en: String,
}

/// One exercise of a lesson.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The line of the file where the exercise starts.
    pub line: usize,
    /// The exercise's index in its file. Progress is stored under it, since other rules may leave
    /// exercises out.
    pub index_in_file: usize,
    /// What its texts assume of the rules, besides what the lesson's do.
    pub needs: Needs,
    /// Whether it brings a new idea, so that a hand shows its answer before a young child is asked.
    pub is_shown_first: bool,
    /// Whether its lesson counts as done without it.
    pub is_extra: bool,
    /// The instruction.
    pub prompt: LocalizedText,
    /// The text shown after a wrong answer.
    pub hint: Option<LocalizedText>,
    /// The text shown after the right answer.
    pub done: Option<LocalizedText>,
    /// The game so far. The solver is the side to move.
    pub start: AnyGame,
    /// What the solver must do.
    pub task: Task,
}

/// The kinds of exercise.
#[derive(Clone, Debug)]
pub enum Task {
    /// Moves that reach a goal.
    Play(Play),
    /// Taps on squares.
    Tap(Tap),
    /// A yes-or-no question, with its right answer.
    Answer(bool),
}

/// An exercise that is done by moving.
#[derive(Clone, Debug)]
pub struct Play {
    /// Any line that reaches this goal is right.
    pub goal: Goal,
    /// The most moves that the solver may use. A huff does not count.
    pub moves: usize,
    /// Whether the opponent passes, instead of defending as well as it can.
    pub is_opponent_still: bool,
    /// The piece that has been touched, and must move first.
    pub touched: Option<Square>,
}

/// An exercise that is done by tapping.
#[derive(Clone, Debug)]
pub struct Tap {
    /// The right squares.
    pub squares: Vec<Square>,
    /// How many of the right squares must be tapped.
    pub count: usize,
    /// Whether their pieces are off the board until they are tapped.
    pub places_pieces: bool,
    /// The other squares whose pieces are not shown.
    pub hidden: Vec<Square>,
}

impl Lesson {
    /// The built-in lessons, in the order of their file names.
    pub fn shipped() -> &'static [Self] {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
        static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let mut files: Vec<_> = FILES.dirs().flat_map(Dir::files).collect();
            files.sort_by_key(|file| file.path());
            let read = |file: &include_dir::File| {
                let lesson = Lesson::parse(file.path(), file.contents());
                lesson.unwrap_or_else(|fault| panic!("{:?}: {fault:?}", file.path()))
            };
            files.into_iter().map(read).collect()
        });
        &LESSONS
    }

    /// Checks that each exercise has an answer, and reports the first that has none.
    pub fn verify(&self) -> Result<(), LessonError> {
        self.exercises.iter().try_for_each(|exercise| {
            let Task::Play(play) = &exercise.task else { return Ok(()) };
            let result =
                with_game!(&exercise.start, game => GoalSearch::new(play).right_actions(game.positions()));
            result.map(drop).map_err(|kind| LessonError { line: exercise.line, kind })
        })
    }
}

/// How a [`Play`] is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Every right first action, in machine notation.
    pub first_actions: Vec<String>,
    /// One of the shortest lines, against the best defence.
    pub line: Vec<AttemptStep>,
}

impl Play {
    /// Judges a solver's moves from the last position of `history`.
    pub fn attempt<P: Refereed>(
        &self,
        history: &[P],
        moves: &[String],
        letters: Letters,
    ) -> Attempt {
        GoalSearch::new(self).attempt(history, moves, letters)
    }

    /// Solves the last position of `history`.
    pub fn solve<P: Refereed>(&self, history: &[P]) -> Result<Solution, LessonErrorKind> {
        let first_actions = GoalSearch::new(self).right_actions(history)?;
        let mut moves = Vec::new();
        loop {
            let attempt = GoalSearch::new(self).attempt(history, &moves, Letters::English);
            let Some(hint) = attempt.hint else {
                return Ok(Solution { first_actions, line: attempt.steps });
            };
            moves.push(hint.text);
        }
    }
}

impl Exercise {
    /// Judges a solver's moves. Returns `None` if the exercise is not done by moving.
    pub fn attempt(&self, moves: &[String], letters: Letters) -> Option<Attempt> {
        let Task::Play(play) = &self.task else { return None };
        Some(with_game!(&self.start, game => play.attempt(game.positions(), moves, letters)))
    }
}
