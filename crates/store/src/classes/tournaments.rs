//! Writing and reading a class's tournaments.

use std::collections::HashMap;

use tabuleiro_tournament::Tournament;

use super::{Class, Plan, SavedTournament, saved_tournament::Game};
use crate::{
    Store, StoreError,
    columns::{self, flag, from_json, now, to_json},
    database::Row,
    secret::{is_id, new_id},
    statement::{Statement, sql},
};

impl Store {
    /// Saves one that has not begun, and gives its id.
    pub async fn add_tournament(
        &self,
        class: &Class,
        plan: &Plan,
        tournament: &Tournament,
    ) -> Result<String, StoreError> {
        let id = new_id();
        let insert = sql!(
            "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6, 0, $7)",
            &*id,
            &*class.id,
            plan.name.as_str(),
            to_json(&plan.terms),
            plan.is_on_screens,
            to_json(tournament),
            now(),
        );
        self.write(class.holding(), [insert]).await.map(|_| id)
    }

    /// One of a class's.
    pub async fn tournament(
        &self,
        class: &Class,
        id: &str,
    ) -> Result<Option<SavedTournament>, StoreError> {
        let find = "SELECT * FROM tournaments WHERE class_id = $1 AND id = $2";
        Ok(self
            .load_tournaments(class, sql!(find, &*class.id, is_id(id).then_some(id)))
            .await?
            .pop())
    }

    /// So many of a class's, the latest first.
    pub async fn tournaments(
        &self,
        class: &Class,
        most: u32,
    ) -> Result<Vec<SavedTournament>, StoreError> {
        let find =
            "SELECT * FROM tournaments WHERE class_id = $1 ORDER BY created_at DESC, id LIMIT $2";
        self.load_tournaments(class, sql!(find, &*class.id, most)).await
    }

    async fn load_tournaments(
        &self,
        class: &Class,
        query: Statement,
    ) -> Result<Vec<SavedTournament>, StoreError> {
        let (rows, pupils) = (self.readers.rows(&query).await?, self.pupils(class).await?);
        let mut loaded = Vec::new();
        for row in &rows {
            let (id, tournament): (String, Tournament) =
                (row.get("id")?, from_json(row.get("state")?)?);
            let mut saved = SavedTournament {
                games: self.games_of_tournament(&id).await?,
                id,
                plan: Plan {
                    name: columns::name(row)?,
                    terms: from_json(row.get("terms")?)?,
                    is_on_screens: flag(row, "on_screens")?,
                },
                saved_rounds: tournament.rounds.len(),
                tournament,
                created_at: row.get("created_at")?,
                pupils: pupils.clone(),
                class_id: class.id.clone(),
                revision: row.get("revision")?,
            };
            saved.catch_up();
            loaded.push(saved);
        }
        Ok(loaded)
    }

    async fn games_of_tournament(&self, id: &str) -> Result<HashMap<String, Game>, StoreError> {
        let find = "SELECT id, outcome, board, (SELECT min(number) FROM events WHERE game_id = games.id) AS first
            FROM games WHERE tournament_id = $1";
        let game = |row: &Row| {
            let outcome = row.get::<Option<&str>>("outcome")?.map(from_json).transpose()?;
            let has_begun = row.get::<Option<i64>>("first")?.is_some();
            Ok((row.get("id")?, Game { outcome, has_begun, board: row.get("board")? }))
        };
        self.readers.rows(&sql!(find, id)).await?.iter().map(game).collect()
    }

    /// Commits what was done to one since it was loaded, together with the games that follow from it.
    pub async fn save_tournament(&self, mut saved: SavedTournament) -> Result<(), StoreError> {
        saved.name_games();
        let (changes, doomed) = saved.game_changes()?;
        let rest = [saved.making_room(), self.deletion(&doomed), changes].concat();
        let update = "UPDATE tournaments SET revision = revision + 1, name = $3, state = $4 WHERE id = $1 AND revision = $2";
        let first = sql!(
            update,
            saved.id,
            saved.revision,
            saved.plan.name.as_str(),
            to_json(&saved.tournament)
        );
        self.write(first, rest).await?.then_some(()).ok_or(StoreError::Conflict)
    }

    /// Erases one, with its games.
    pub async fn erase_tournament(&self, saved: SavedTournament) -> Result<(), StoreError> {
        let games: Vec<_> = saved.games.into_keys().collect();
        self.write(sql!("DELETE FROM tournaments WHERE id = $1", saved.id), self.deletion(&games))
            .await
            .map(drop)
    }
}
