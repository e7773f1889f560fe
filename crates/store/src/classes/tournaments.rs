//! Writing and reading a class's tournaments.

use std::collections::HashMap;

use tabuleiro_classroom::{
    Class, ClassRevision, ClassTournament, GameId, StoredTournament, TournamentGame, TournamentId,
    TournamentSettings, Wall,
};
use tabuleiro_tournament::Tournament;

use crate::{
    Store, StoreError,
    columns::{self, flag, from_json, now, to_json},
    database::Row,
    statement::{Statement, sql},
};

pub(super) fn update_tournament(saved: &ClassTournament) -> Statement {
    let update =
        "UPDATE tournaments SET revision = revision + 1, name = $2, state = $3 WHERE id = $1";
    sql!(update, &saved.id, saved.settings.name.as_str(), to_json(&saved.tournament))
}

impl Store {
    /// Saves a tournament that has not begun, and returns its id.
    pub async fn add_tournament(
        &self,
        class: &Class,
        revision: ClassRevision,
        settings: &TournamentSettings,
        tournament: &Tournament,
    ) -> Result<TournamentId, StoreError> {
        let id = TournamentId::random(&mut rand::rng());
        let insert = sql!(
            "INSERT INTO tournaments (id, class_id, name, terms, on_screens, state, revision, created_at)
            VALUES ($1, $2, $3, $4, $5, $6, 0, $7)",
            &id,
            &class.id,
            settings.name.as_str(),
            to_json(&settings.game_settings),
            settings.is_on_screens,
            to_json(tournament),
            now(),
        );
        self.write_class(&class.id, revision, vec![insert]).await.map(|()| id)
    }

    /// Loads a tournament, if it belongs to `class`.
    pub async fn tournament(
        &self,
        class: &Class,
        id: &TournamentId,
    ) -> Result<Option<ClassTournament>, StoreError> {
        let find = "SELECT * FROM tournaments WHERE class_id = $1 AND id = $2";
        Ok(self.load_tournaments(class, sql!(find, &class.id, id)).await?.pop())
    }

    /// Loads up to `limit` of a class's tournaments, the newest first.
    pub async fn tournaments(
        &self,
        class: &Class,
        limit: u32,
    ) -> Result<Vec<ClassTournament>, StoreError> {
        let find =
            "SELECT * FROM tournaments WHERE class_id = $1 ORDER BY created_at DESC, id LIMIT $2";
        self.load_tournaments(class, sql!(find, &class.id, limit)).await
    }

    async fn load_tournaments(
        &self,
        class: &Class,
        query: Statement,
    ) -> Result<Vec<ClassTournament>, StoreError> {
        // The revision is read first, so a change during the other reads makes a later save fail.
        let revision = self.class_revision(class).await?;
        let (rows, pupils) = (self.readers.rows(&query).await?, self.pupils(class).await?);
        let (former_pupils, mut loaded) = (self.former_pupils(&class.id).await?, Vec::new());
        for row in &rows {
            let id = TournamentId::from_stored(row.get("id")?);
            let games = self.tournament_games(&id).await?;
            loaded.push(ClassTournament::new(StoredTournament {
                id,
                class: class.id.clone(),
                revision,
                settings: TournamentSettings {
                    name: columns::name(row)?,
                    game_settings: from_json(row.get("terms")?)?,
                    is_on_screens: flag(row, "on_screens")?,
                },
                tournament: from_json(row.get("state")?)?,
                created_at: row.get("created_at")?,
                pupils: pupils.clone(),
                former_pupils: former_pupils.clone(),
                games,
            }));
        }
        Ok(loaded)
    }

    async fn tournament_games(
        &self,
        id: &TournamentId,
    ) -> Result<HashMap<GameId, TournamentGame>, StoreError> {
        let find = "SELECT id, outcome, board, created_at,
                (SELECT max(number) + 1 FROM events WHERE game_id = games.id) AS events
            FROM games WHERE tournament_id = $1";
        let entry = |row: &Row| {
            let game = TournamentGame {
                outcome: row.get::<Option<&str>>("outcome")?.map(from_json).transpose()?,
                events: row.get::<Option<i64>>("events")?.unwrap_or(0) as u32,
                board: row.get("board")?,
                created_at: row.get("created_at")?,
            };
            Ok((GameId::from_stored(row.get("id")?), game))
        };
        self.readers.rows(&sql!(find, id)).await?.iter().map(entry).collect()
    }

    /// Commits a changed tournament together with the changes to its games. Fails with a conflict if
    /// the class has changed since the tournament was loaded.
    pub async fn save_tournament(&self, mut saved: ClassTournament) -> Result<(), StoreError> {
        let wall =
            if saved.needs_wall() { self.wall_of(&saved.class).await? } else { Wall::default() };
        let update =
            saved.prepare_save(&wall, now(), &mut rand::rng()).map_err(StoreError::damaged)?;
        let mut statements = vec![update_tournament(&saved)];
        statements.extend(self.delete_games(&update.deleted));
        statements.extend(self.wall_statements(&saved.class, &update.wall));
        self.write_class(&saved.class, saved.revision, statements).await
    }

    /// Deletes a tournament and its games.
    pub async fn erase_tournament(&self, saved: ClassTournament) -> Result<(), StoreError> {
        let mut statements = self.delete_games(&saved.game_ids());
        statements.push(sql!("DELETE FROM tournaments WHERE id = $1", &saved.id));
        self.write_class(&saved.class, saved.revision, statements).await
    }
}
