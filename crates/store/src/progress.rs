//! What a learner has done: exercises, puzzles, and the rules that they have broken.

use std::{cmp::Reverse, collections::HashMap};

use tabuleiro_rules::{Clause, GameKind};
use tabuleiro_school::{
    album::{MAX_STARS, lesson_stars},
    lessons::Lesson,
    puzzles::{INITIAL_PUZZLE_RATING, Puzzle, rating_change},
};

use tabuleiro_table::Millis;

use crate::{
    Learner, Store, StoreError, now,
    puzzles::add_correction,
    statement::{Statement, sql},
};

/// A learner's progress in both games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(HashMap<(String, String), i64>);

fn exercise_item(lesson: &Lesson, index: usize) -> String {
    let index = lesson.exercises[index].index_in_file;
    format!("{}/{}/{index}", lesson.game, lesson.id)
}

fn puzzle_item(puzzle: &Puzzle) -> String {
    format!("{}/{}", puzzle.game, puzzle.id)
}

impl Progress {
    pub(crate) fn amount(&self, kind: &str, item: String) -> Option<i64> {
        self.0.get(&(kind.to_owned(), item)).copied()
    }

    /// The stored rows as (kind, item, amount), sorted.
    pub fn entries(&self) -> Vec<(&str, &str, i64)> {
        let mut entries: Vec<_> =
            self.0.iter().map(|((kind, item), &amount)| (&**kind, &**item, amount)).collect();
        entries.sort();
        entries
    }

    /// Whether the exercise at an index is done.
    pub fn has_done(&self, lesson: &Lesson, index: usize) -> bool {
        self.amount("exercise", exercise_item(lesson, index)).is_some()
    }

    /// The most stars that an exercise has won, or 0 if it is not done.
    pub fn stars_at(&self, lesson: &Lesson, index: usize) -> u8 {
        self.amount("exercise", exercise_item(lesson, index))
            .map_or(0, |stars| stars.clamp(1, MAX_STARS.into()) as u8)
    }

    /// A lesson's stars. An extra exercise counts once it is done.
    pub fn stars(&self, lesson: &Lesson) -> u8 {
        let counts =
            |&index: &usize| !lesson.exercises[index].is_extra || self.has_done(lesson, index);
        let indices = (0..lesson.exercises.len()).filter(counts);
        lesson_stars(&indices.map(|index| self.stars_at(lesson, index)).collect::<Vec<_>>())
    }

    /// The index of the first exercise that a lesson still needs.
    pub fn next_in(&self, lesson: &Lesson) -> Option<usize> {
        (0..lesson.exercises.len())
            .find(|&index| !lesson.exercises[index].is_extra && !self.has_done(lesson, index))
    }

    /// Whether any exercise is done.
    pub fn has_begun_lessons(&self) -> bool {
        self.0.keys().any(|(kind, _)| kind == "exercise")
    }

    /// Whether a puzzle has counted for the rating.
    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.amount("puzzle", puzzle_item(puzzle)).is_some()
    }

    /// How many of a game's puzzles were solved at the first try, and how many were tried.
    pub fn puzzles(&self, game: GameKind) -> (u32, u32) {
        let start = format!("{game}/");
        let tried =
            self.0.iter().filter(|((kind, item), _)| kind == "puzzle" && item.starts_with(&start));
        tried.fold((0, 0), |(solved, all), (_, &amount)| (solved + u32::from(amount > 0), all + 1))
    }

    /// How many of the teacher's questions a pupil has answered, and how many rightly.
    pub fn questions(&self) -> [i64; 2] {
        ["answered", "right"].map(|item| self.amount("question", item.to_owned()).unwrap_or(0))
    }

    /// The rating at a game's puzzles.
    pub fn rating(&self, game: GameKind) -> u32 {
        let change = self.amount("rating", game.to_string()).unwrap_or(0);
        (i64::from(INITIAL_PUZZLE_RATING) + change).try_into().unwrap_or(0)
    }

    /// The rules of a game that the learner has broken, with counts, the most frequent first.
    pub fn faults(&self, game: GameKind) -> Vec<(Clause, i64)> {
        let count = |clause: Clause| Some((clause, self.amount("fault", clause.to_string())?));
        let mut faults: Vec<_> = Clause::all(game).filter_map(count).collect();
        faults.sort_by_key(|&(_, count)| Reverse(count));
        faults
    }
}

pub(crate) fn insert_once(learner: &Learner, kind: &str, item: String, amount: i64) -> Statement {
    let text = "INSERT INTO progress (learner_id, kind, item, amount, earned_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT DO NOTHING";
    sql!(text, &*learner.id, kind, item, amount, now())
}

pub(crate) fn keep_most(learner: &Learner, kind: &str, item: String, amount: i64) -> Statement {
    let text = "INSERT INTO progress (learner_id, kind, item, amount, earned_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (learner_id, kind, item) DO UPDATE SET amount = $4 WHERE progress.amount < $4";
    sql!(text, &*learner.id, kind, item, amount, now())
}

pub(crate) fn add_amount(learner: &Learner, kind: &str, item: String, amount: i64) -> Statement {
    let text = "INSERT INTO progress (learner_id, kind, item, amount) VALUES ($1, $2, $3, $4)
        ON CONFLICT (learner_id, kind, item) DO UPDATE SET amount = progress.amount + $4";
    sql!(text, &*learner.id, kind, item, amount)
}

impl Store {
    /// Loads a learner's progress.
    pub async fn progress(&self, learner: &Learner) -> Result<Progress, StoreError> {
        self.progress_before(learner, Millis::MAX).await
    }

    /// Loads what a learner had first earned before a moment. Counts and stars are today's.
    pub async fn progress_before(
        &self,
        learner: &Learner,
        moment: Millis,
    ) -> Result<Progress, StoreError> {
        let all = sql!(
            "SELECT kind, item, amount FROM progress WHERE learner_id = $1 AND earned_at < $2",
            &*learner.id,
            moment
        );
        let mut progress = Progress::default();
        for row in self.readers.rows(&all).await? {
            progress.0.insert((row.get("kind")?, row.get("item")?), row.get("amount")?);
        }
        Ok(progress)
    }

    /// Records that a lesson's exercise is done. It keeps its most stars.
    pub async fn note_exercise(
        &self,
        learner: &Learner,
        lesson: &Lesson,
        index: usize,
        stars: u8,
    ) -> Result<(), StoreError> {
        self.write(keep_most(learner, "exercise", exercise_item(lesson, index), stars.into()), [])
            .await
            .map(drop)
    }

    /// Counts one more violation of a rule.
    pub async fn note_fault(&self, learner: &Learner, clause: Clause) -> Result<(), StoreError> {
        self.write(add_amount(learner, "fault", clause.to_string(), 1), []).await.map(drop)
    }

    /// Records a puzzle's result, for the learner's rating and the puzzle's difficulty, if this was the first try. Returns the new rating and its change.
    pub async fn note_puzzle(
        &self,
        learner: &Learner,
        puzzle: &Puzzle,
        is_solved: bool,
    ) -> Result<(u32, i32), StoreError> {
        let progress = self.progress(learner).await?;
        let (rating, (_, tried)) = (progress.rating(puzzle.game), progress.puzzles(puzzle.game));
        let correction = self.correction(puzzle).await?;
        let change =
            rating_change(rating, tried, correction.applied_to(puzzle.difficulty), is_solved);
        let first = insert_once(learner, "puzzle", puzzle_item(puzzle), is_solved.into());
        let mut rest = vec![add_amount(learner, "rating", puzzle.game.to_string(), change.into())];
        let points = correction.change(puzzle.difficulty, (rating, tried), is_solved);
        rest.extend(points.map(|points| add_correction(puzzle, points)));
        let change = if self.write(first, rest).await? { change } else { 0 };
        Ok((rating.saturating_add_signed(change), change))
    }
}
