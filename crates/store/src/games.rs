//! Writing and reading one game.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;
use tabuleiro_rules::Color;
use tabuleiro_table::{Computer, Event, FirstGame, Name, Sides, Table, TimeControl, Timer};

use crate::{
    AuthToken, GameId, SavedGame, Seating, Store, StoreError,
    columns::{self, flag, from_json, now, to_json, variant},
    database::Row,
    saved_game::ChangeMarker,
    secret::is_pupil_id,
    statement::{Statement, sql},
    writer::Write,
};

type Seats = Sides<Vec<String>>;

impl Store {
    /// Saves a game that has no events yet.
    pub async fn create(&self, table: &Table, seating: &Seating) -> Result<GameId, StoreError> {
        let seats = Sides::from_fn(|side| match seating {
            Seating::SharedScreen(_) if table.setup().is_computer(side) => Vec::new(),
            Seating::SharedScreen(token) => vec![token.hash()],
            Seating::Apart(tokens) => tokens[side].iter().map(AuthToken::hash).collect(),
            Seating::Teams { pupils, .. } => pupils[side].iter().map(ToString::to_string).collect(),
        });
        let id = GameId::random(&mut rand::rng());
        let guard = insert_game(
            &id,
            table,
            matches!(
                seating,
                Seating::SharedScreen(_) | Seating::Teams { is_one_screen: true, .. }
            ),
            None,
        );
        self.write(guard, insert_seats(&id, &seats)).await?;
        Ok(id)
    }

    /// Loads a game by replaying its events.
    pub async fn load(&self, id: &GameId) -> Result<Option<SavedGame>, StoreError> {
        let rows = async |text: &'static str| self.readers.rows(&sql!(text, id)).await;
        loop {
            let with_rematch = "SELECT *, (SELECT id FROM games WHERE rematch_of = $1) AS rematch
                FROM games WHERE id = $1";
            let Some(game) = rows(with_rematch).await?.pop() else { return Ok(None) };
            let seats =
                rows("SELECT side, token_hash FROM seats WHERE game_id = $1 ORDER BY token_hash")
                    .await?;
            let events =
                rows("SELECT side, deed, spent FROM events WHERE game_id = $1 ORDER BY number")
                    .await?;
            // Retry if the game changed between the three queries.
            if self.revision(id).await? == Some(game.get("revision")?) {
                return saved_game(&game, &seats, &events).map(Some);
            }
        }
    }

    /// A game's latest revision.
    pub async fn revision(&self, id: &GameId) -> Result<Option<i64>, StoreError> {
        let rows = self.readers.rows(&sql!("SELECT revision FROM games WHERE id = $1", id)).await?;
        Ok(rows.first().map(|row| row.get("revision")).transpose()?)
    }

    /// The latest revisions of many games.
    pub async fn revisions(&self, ids: &[GameId]) -> Result<HashMap<GameId, i64>, StoreError> {
        // One aggregated row, because decoding thousands of rows would delay concurrent moves.
        let text = if self.readers.is_postgres() {
            "SELECT coalesce(json_object_agg(id, revision)::text, '{}') AS revisions FROM games
            WHERE id = ANY (ARRAY(SELECT json_array_elements_text($1::json)))"
        } else {
            "SELECT json_group_object(id, revision) AS revisions FROM games
            WHERE id IN (SELECT value FROM json_each($1))"
        };
        let rows = self.readers.rows(&sql!(text, to_json(&ids))).await?;
        rows.first().map_or(Ok(HashMap::new()), |row| from_json(row.get("revisions")?))
    }

    /// Commits the changes to a game, or fails with a conflict if another writer has changed it.
    pub async fn save(&self, game: &mut SavedGame) -> Result<(), StoreError> {
        if !game.has_changed() {
            return Ok(());
        }
        // A take-back can undo the result. The rematch's score included that result, so the link is
        // dropped.
        game.rematch.take_if(|_| game.table.outcome().is_none());
        let (id, table, change_marker, now) = (&game.id, &game.table, game.change_marker(), now());
        let [white_name, black_name] = names(table);
        let guard = sql!(
            "UPDATE games SET revision = revision + 1, updated_at = coalesce($3, updated_at),
                current_fen = $4, outcome = $5, deadline = $6, white_away = $7, black_away = $8,
                white_name = $9, black_name = $10, held = $11,
                review = CASE WHEN $3 IS NULL THEN review END
            WHERE id = $1 AND revision = $2",
            id,
            game.revision,
            (change_marker.events > game.saved.events).then_some(now),
            table.game().fen(),
            table.outcome().as_ref().map(to_json),
            change_marker.timer.deadline,
            change_marker.timer.away.white,
            change_marker.timer.away.black,
            white_name,
            black_name,
            change_marker.is_paused,
        );
        let write = Write {
            is_exclusive: false,
            guard,
            rest: child_row_changes(game, now),
            new_revision: Some((id.clone(), game.revision + 1)),
        };
        if !self.writer.write(write).await? {
            return Err(StoreError::Conflict);
        }
        (game.revision, game.saved) = (game.revision + 1, change_marker);
        Ok(())
    }

    /// Deletes a game, unless it has changed since it was loaded.
    pub async fn discard(&self, game: &SavedGame) -> Result<(), StoreError> {
        let unchanged = sql!(
            "UPDATE games SET revision = revision + 1 WHERE id = $1 AND revision = $2",
            &game.id,
            game.revision,
        );
        // The previous game may be open in a browser. A new revision tells it that its rematch is
        // gone.
        let mut rest = vec![sql!(
            "UPDATE games SET revision = revision + 1
            WHERE id = (SELECT rematch_of FROM games WHERE id = $1)",
            &game.id,
        )];
        rest.extend(self.delete_games(std::slice::from_ref(&game.id)));
        self.write(unchanged, rest).await?.then_some(()).ok_or(StoreError::Conflict)
    }

    /// The statements that delete games, with every row that refers to them.
    pub(crate) fn delete_games(&self, ids: &[GameId]) -> Vec<Statement> {
        let in_ids = self.in_json_array();
        let prefixes = [
            // The games' rows are locked first, so that no move comes in between.
            "UPDATE games SET revision = revision + 1 WHERE id",
            "UPDATE games SET rematch_of = NULL WHERE rematch_of",
            "DELETE FROM codes WHERE game_id",
            "DELETE FROM events WHERE game_id",
            "DELETE FROM seats WHERE game_id",
            "DELETE FROM games WHERE id",
        ];
        let statement = |prefix| sql!(AssertSqlSafe(format!("{prefix} {in_ids}")), to_json(&ids));
        prefixes.into_iter().filter(|_| !ids.is_empty()).map(statement).collect()
    }

    /// The SQL that tests whether a value is in the JSON array bound to `$1`.
    pub(crate) fn in_json_array(&self) -> &'static str {
        if self.readers.is_postgres() {
            "IN (SELECT json_array_elements_text($1::json))"
        } else {
            "IN (SELECT value FROM json_each($1))"
        }
    }
}

/// The statements for a game's new events, seats and rematch.
fn child_row_changes(game: &SavedGame, now: i64) -> Vec<Statement> {
    let (id, mut statements) = (&game.id, Vec::new());
    for (number, event) in (0_i64..).zip(game.table.log()).skip(game.saved.events) {
        statements.push(sql!(
            "INSERT INTO events (game_id, number, side, deed, happened_at, spent)
            VALUES ($1, $2, $3, $4, $5, $6)",
            id,
            number,
            event.side,
            to_json(&event.command),
            now,
            event.spent,
        ));
    }
    if game.seats != game.saved.seats {
        statements.push(sql!("DELETE FROM seats WHERE game_id = $1", id));
        statements.extend(insert_seats(id, &game.seats));
    }
    for side in Color::ALL.into_iter().filter(|&side| game.seats[side] != game.saved.seats[side]) {
        statements.push(sql!("DELETE FROM codes WHERE game_id = $1 AND side = $2", id, side));
    }
    if game.saved.has_rematch && game.rematch.is_none() {
        statements.push(sql!("UPDATE games SET rematch_of = NULL WHERE rematch_of = $1", id));
    }
    if let Some(next) = game.rematch.as_ref().filter(|_| !game.saved.has_rematch)
        && let Some(table) = game.table.rematch()
    {
        statements.push(insert_game(next, &table, game.shared_screen, Some(id)));
        // Each token follows its player to the other colour.
        statements.extend(insert_seats(next, &game.seats.clone().swapped()));
    }
    statements
}

fn names(table: &Table) -> [Option<&str>; 2] {
    Color::ALL.map(|side| table.setup().names[side].as_ref().map(Name::as_str))
}

pub(crate) fn insert_game(
    id: &GameId,
    table: &Table,
    shared_screen: bool,
    after: Option<&GameId>,
) -> Statement {
    let (setup, [white_name, black_name]) = (table.setup(), names(table));
    sql!(
        "INSERT INTO games (id, game, rules, fen, white_name, black_name, touch_move, white_score,
            black_score, shared_screen, rematch_of, created_at, updated_at, current_fen, outcome,
            computer_side, computer_level, practice, clock_seconds, clock_increment, rules_name,
            first_game)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $12, $13, $14, $15, $16, $17,
            $18, $19, $20, $21)",
        id,
        setup.game.to_string(),
        setup.rules.to_string(),
        setup.fen.as_deref(),
        white_name,
        black_name,
        setup.touch_move,
        setup.score.white.halves,
        setup.score.black.halves,
        shared_screen,
        after,
        now(),
        table.game().fen(),
        table.outcome().as_ref().map(to_json),
        setup.computer.map(|computer| computer.side),
        setup.computer.map(|Computer { level, .. }| u32::from(level)),
        setup.is_practice(),
        setup.clock.map(TimeControl::seconds),
        setup.clock.map(TimeControl::increment),
        setup.rules_name.as_ref().map(Name::as_str),
        FirstGame::of(setup).is_some(),
    )
}

pub(crate) fn insert_seats(id: &GameId, seats: &Seats) -> Vec<Statement> {
    let insert = "INSERT INTO seats (game_id, side, token_hash) VALUES ($1, $2, $3)";
    let seat =
        |side: Color| seats[side].iter().map(move |holder| sql!(insert, id, side, holder.as_str()));
    let [white, black] = Color::ALL
        .map(|side| seats[side].iter().map(String::as_str).find(|holder| is_pupil_id(holder)));
    let update = "UPDATE games SET white_pupil = $2, black_pupil = $3 WHERE id = $1";
    let pupils = white.or(black).map(|_| sql!(update, id, white, black));
    Color::ALL.into_iter().flat_map(seat).chain(pupils).collect()
}

fn saved_game(game: &Row, seat_rows: &[Row], events: &[Row]) -> Result<SavedGame, StoreError> {
    let log = events.iter().map(event).collect::<Result<_, _>>()?;
    let mut table = Table::replay(columns::setup(game)?, log).map_err(StoreError::damaged)?;
    table.keep_stored_result(game.get::<Option<&str>>("outcome")?.map(from_json).transpose()?);
    let away = Sides { white: flag(game, "white_away")?, black: flag(game, "black_away")? };
    table.set_timer(Timer { deadline: game.get("deadline")?, away });
    table.set_paused(flag(game, "held")?);
    let mut seats = Seats::default();
    for row in seat_rows {
        seats[variant(row, "side")?].push(row.get("token_hash")?);
    }
    let loaded = SavedGame {
        id: GameId::from_stored(game.get("id")?),
        table,
        shared_screen: flag(game, "shared_screen")?,
        is_assigned: game.get::<Option<&str>>("class_id")?.is_some(),
        created_at: game.get("created_at")?,
        revision: game.get("revision")?,
        rematch: game.get::<Option<String>>("rematch")?.map(GameId::from_stored),
        seats,
        saved: ChangeMarker::default(),
    };
    Ok(SavedGame { saved: loaded.change_marker(), ..loaded })
}

fn event(row: &Row) -> Result<Event, StoreError> {
    Ok(Event {
        side: variant(row, "side")?,
        command: from_json(row.get("deed")?)?,
        spent: row.get("spent")?,
    })
}
