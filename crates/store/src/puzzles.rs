//! The puzzles that a teacher has imported, and the school's corrections to any puzzle's difficulty.

use std::{collections::HashMap, ops::Range};

use futures_util::future::try_join_all;
use sqlx::AssertSqlSafe;
use tabuleiro_rules::GameKind;
use tabuleiro_school::puzzles::{Correction, Puzzle, Theme};

use crate::{
    Store, StoreError,
    columns::variant,
    database::Row,
    statement::{Statement, sql},
};

/// Small enough that a move never waits long behind an import.
const INSERT_BATCH: usize = 100;

/// The corrections to one game's puzzles.
#[derive(Clone, Debug, Default)]
pub struct Corrections(HashMap<String, Correction>);

impl Corrections {
    /// A puzzle's difficulty in this school.
    pub fn difficulty(&self, puzzle: &Puzzle) -> u32 {
        self.0.get(&puzzle.id).copied().unwrap_or_default().applied_to(puzzle.difficulty)
    }
}

/// Counts one more try at a puzzle.
pub(crate) fn add_correction(puzzle: &Puzzle, points: i32) -> Statement {
    let upsert = "INSERT INTO puzzle_corrections (game, puzzle_id, tries, points) VALUES ($1, $2, 1, $3)
        ON CONFLICT (game, puzzle_id) DO UPDATE SET tries = puzzle_corrections.tries + 1, points = puzzle_corrections.points + $3";
    sql!(upsert, puzzle.game.to_string(), &*puzzle.id, i64::from(points))
}

fn correction(row: &Row) -> Result<Correction, StoreError> {
    Ok(Correction {
        tries: row.get::<i64>("tries")? as u32,
        points: row.get::<i64>("points")? as i32,
    })
}

impl Store {
    /// Loads the corrections to a game's puzzles.
    pub async fn corrections(&self, game: GameKind) -> Result<Corrections, StoreError> {
        let rows = self
            .readers
            .rows(&sql!("SELECT * FROM puzzle_corrections WHERE game = $1", game.to_string()))
            .await?;
        rows.iter()
            .map(|row| Ok((row.get("puzzle_id")?, correction(row)?)))
            .collect::<Result<_, _>>()
            .map(Corrections)
    }

    pub(crate) async fn correction(&self, puzzle: &Puzzle) -> Result<Correction, StoreError> {
        let find = "SELECT * FROM puzzle_corrections WHERE game = $1 AND puzzle_id = $2";
        let rows = self.readers.rows(&sql!(find, puzzle.game.to_string(), &*puzzle.id)).await?;
        rows.first().map_or(Ok(Correction::default()), correction)
    }

    /// Adds the puzzles that are new, and returns how many there were.
    pub async fn add_puzzles(&self, puzzles: &[Puzzle]) -> Result<usize, StoreError> {
        let add = |puzzle: &Puzzle| {
            let first = sql!(
                "INSERT INTO puzzles (id, game, rules, fen, moves, theme, difficulty)
                VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
                &*puzzle.id,
                puzzle.game.to_string(),
                puzzle.rules.to_string(),
                &*puzzle.fen,
                puzzle.moves.join(" "),
                puzzle.theme.to_string(),
                puzzle.difficulty,
            );
            self.write(first, [])
        };
        let mut added = 0;
        for chunk in puzzles.chunks(INSERT_BATCH) {
            added += try_join_all(chunk.iter().map(add))
                .await?
                .into_iter()
                .filter(|&is_new| is_new)
                .count();
        }
        Ok(added)
    }

    /// Loads a puzzle by its id.
    pub async fn puzzle(&self, id: &str) -> Result<Option<Puzzle>, StoreError> {
        // PostgreSQL refuses a text with a null character.
        let id = id.replace('\0', " ");
        let rows = self.readers.rows(&sql!("SELECT * FROM puzzles WHERE id = $1", id)).await?;
        rows.first().map(puzzle).transpose()
    }

    /// The `limit` easiest puzzles of at least `difficulty`.
    pub async fn puzzles_from(
        &self,
        game: GameKind,
        theme: Option<Theme>,
        difficulty: u32,
        limit: u32,
    ) -> Result<Vec<Puzzle>, StoreError> {
        self.puzzles(game, theme, difficulty..u32::MAX, "difficulty, id", limit).await
    }

    /// A repeatable sample of up to `limit` puzzles from a range of difficulty.
    pub async fn puzzles_within(
        &self,
        game: GameKind,
        theme: Option<Theme>,
        difficulties: Range<u32>,
        limit: u32,
    ) -> Result<Vec<Puzzle>, StoreError> {
        self.puzzles(game, theme, difficulties, "id", limit).await
    }

    async fn puzzles(
        &self,
        game: GameKind,
        theme: Option<Theme>,
        difficulties: Range<u32>,
        order: &'static str,
        limit: u32,
    ) -> Result<Vec<Puzzle>, StoreError> {
        let text = format!(
            "SELECT * FROM puzzles
            WHERE game = $1 AND theme = coalesce($2, theme) AND difficulty >= $3 AND difficulty < $4
            ORDER BY {order} LIMIT $5"
        );
        let (theme, Range { start, end }) = (theme.map(|theme| theme.to_string()), difficulties);
        let some = sql!(AssertSqlSafe(text), game.to_string(), theme, start, end, limit);
        self.readers.rows(&some).await?.iter().map(puzzle).collect()
    }
}

fn puzzle(row: &Row) -> Result<Puzzle, StoreError> {
    Ok(Puzzle {
        id: row.get("id")?,
        game: variant(row, "game")?,
        rules: variant(row, "rules")?,
        fen: row.get("fen")?,
        moves: row.get::<&str>("moves")?.split(' ').map(Into::into).collect(),
        theme: variant(row, "theme")?,
        difficulty: row.get::<i64>("difficulty")?.try_into().map_err(StoreError::damaged)?,
        is_retired: false,
    })
}
