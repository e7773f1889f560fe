//! Lessons: a few exercises on one rule or idea, read from a file that a teacher could write.

mod fault;
mod file;
mod goal;
mod solver;

use std::sync::LazyLock;

pub use fault::{Flaw, LessonFault};
pub use file::LARGEST_LESSON;
pub use goal::Goal;
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use solver::Solver;
use strum::Display;
use tabuleiro_rules::{AnyGame, Clause, GameKind, Letters, Rules, Square, with_game};

use crate::{Attempt, attempt::Judge};

/// A lesson of either game.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Its file's name without the number that orders it. Progress is kept under it.
    pub id: String,
    /// Which game it teaches.
    pub game: GameKind,
    /// By which rules.
    pub rules: Rules,
    /// Where it is listed.
    pub chapter: Chapter,
    /// What it is called.
    pub title: Words,
    /// The clauses of the rulebook that it teaches.
    pub clauses: Vec<Clause>,
    /// At least one.
    pub exercises: Vec<Exercise>,
}

/// A part of a game's course, in its order.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Chapter {
    /// The board, and how the pieces move.
    Pieces,
    /// The rest of the school's rules.
    Rules,
    /// What the official rules change.
    Official,
    /// First ways to win.
    Technique,
    /// A teacher's own.
    #[default]
    Class,
}

/// A text in Portuguese, in English, or in both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// The English, where there is no other.
    pub pt: String,
    /// The Portuguese, where there is no other.
    pub en: String,
}

/// One thing to do on the board.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The line of its file where it starts.
    pub line: usize,
    /// What is asked.
    pub prompt: Words,
    /// What helps after a wrong answer.
    pub hint: Option<Words>,
    /// What is said after the right one.
    pub done: Option<Words>,
    /// The game so far. The solver is the side to move.
    pub start: AnyGame,
    /// What is to be done.
    pub task: Task,
}

/// The kinds of exercise.
#[derive(Clone, Debug)]
pub enum Task {
    /// Moves that reach a goal.
    Play(Play),
    /// Taps on squares.
    Tap(Tap),
    /// A yes or a no, of which this is right.
    Answer(bool),
}

/// An exercise that is done by moving.
#[derive(Clone, Debug)]
pub struct Play {
    /// Any line that reaches it is right.
    pub goal: Goal,
    /// The most moves that the solver has. A huff is none.
    pub moves: usize,
    /// Whether the opponent stands still, instead of defending as well as it can.
    pub is_opponent_still: bool,
    /// The piece that has been touched, and must move first.
    pub touched: Option<Square>,
}

/// An exercise that is done by tapping.
#[derive(Clone, Debug)]
pub struct Tap {
    /// The right squares.
    pub squares: Vec<Square>,
    /// How many of them are enough.
    pub count: usize,
    /// Whether their pieces are off the board until they are tapped.
    pub places_pieces: bool,
    /// The other squares whose pieces are not shown.
    pub hidden: Vec<Square>,
}

impl Lesson {
    /// Those that come with the program, in the order of their files.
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

    /// Finds an answer to each exercise, or else the first that has none.
    pub fn verify(&self) -> Result<(), LessonFault> {
        self.exercises.iter().try_for_each(|exercise| {
            let Task::Play(play) = &exercise.task else { return Ok(()) };
            let verdict =
                with_game!(&exercise.start, game => Solver::new(play).verify(game.positions()));
            verdict.map_err(|flaw| LessonFault { line: exercise.line, flaw })
        })
    }
}

impl Exercise {
    /// Plays a solver's moves, if it is done by moving.
    pub fn attempt(&self, moves: &[String], letters: Letters) -> Option<Attempt> {
        let Task::Play(play) = &self.task else { return None };
        Some(
            with_game!(&self.start, game => Solver::new(play).attempt(game.positions(), moves, letters)),
        )
    }
}
