//! Writing and reading one game.

use sqlx::Row as _;
use tabuleiro_rules::Color;
use tabuleiro_table::{Event, Name, Sides, Table};

use crate::{
    GameId, Store, StoreError, Token,
    columns::{self, flag, from_json, now, to_json, word},
    sqlite::Row,
};

/// Who sits at a new game.
#[derive(Clone, Debug)]
pub enum Seating {
    /// One screen, whose token acts for each person at it: two, or one against the computer.
    SharedScreen(Token),
    /// A token for each side.
    Apart(Sides<Token>),
}

/// A game as it was loaded.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// Its name.
    pub id: GameId,
    /// The game itself. What is done to it is kept by [`Store::save`].
    pub table: Table,
    /// Whether it is played at one screen.
    pub shared_screen: bool,
    /// When it began, in milliseconds since 1970.
    pub created_at: i64,
    seats: Vec<(Color, String)>,
    saved_events: usize,
}

impl SavedGame {
    /// The sides that a token acts for.
    pub fn sides_of(&self, token: &Token) -> Sides<bool> {
        let hash = token.hash();
        Sides::from_fn(|side| self.seats.iter().any(|seat| seat.0 == side && seat.1 == hash))
    }
}

impl Store {
    /// Saves a game that has no events yet.
    pub async fn create(&self, table: &Table, seating: &Seating) -> Result<GameId, StoreError> {
        let tokens = match seating {
            Seating::SharedScreen(token) => Sides { white: token, black: token },
            Seating::Apart(tokens) => Sides::from_fn(|side| &tokens[side]),
        };
        let people = Color::ALL.into_iter().filter(|&side| !table.setup().is_computer(side));
        let seats: Vec<_> = people.map(|side| (side, tokens[side].hash())).collect();
        self.insert(table, matches!(seating, Seating::SharedScreen(_)), &seats, None).await
    }

    /// The rematch of a game, once it is over. There is only one, however often it is asked for,
    /// and each token follows its player to the other colour.
    pub async fn rematch(&self, game: &SavedGame) -> Result<Option<GameId>, StoreError> {
        let Some(table) = game.table.rematch() else { return Ok(None) };
        let seats: Vec<_> = game.seats.iter().map(|(side, hash)| (!*side, hash.clone())).collect();
        match self.insert(&table, game.shared_screen, &seats, Some(&game.id)).await {
            Err(StoreError::Conflict) => {
                let query = sqlx::query_scalar("SELECT id FROM games WHERE rematch_of = $1");
                Ok(Some(GameId(query.bind(&game.id.0).fetch_one(&self.readers).await?)))
            }
            inserted => inserted.map(Some),
        }
    }

    async fn insert(
        &self,
        table: &Table,
        shared_screen: bool,
        seats: &[(Color, String)],
        rematch_of: Option<&GameId>,
    ) -> Result<GameId, StoreError> {
        let (id, setup) = (GameId::random(), table.setup());
        let mut transaction = self.writer.begin().await?;
        sqlx::query(
            "INSERT INTO games (id, game, rules, fen, white_name, black_name, touch_move, white_score,
                black_score, shared_screen, rematch_of, created_at, updated_at, current_fen, outcome,
                computer_side, computer_level, practice)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $12, $13, $14, $15, $16, $17)",
        )
        .bind(&id.0)
        .bind(setup.game.to_string())
        .bind(setup.rules.to_string())
        .bind(&setup.fen)
        .bind(setup.names.white.as_ref().map(Name::as_str))
        .bind(setup.names.black.as_ref().map(Name::as_str))
        .bind(i64::from(setup.touch_move))
        .bind(i64::from(setup.score.white.halves))
        .bind(i64::from(setup.score.black.halves))
        .bind(i64::from(shared_screen))
        .bind(rematch_of.map(|earlier| &earlier.0))
        .bind(now())
        .bind(table.game().fen())
        .bind(table.outcome().as_ref().map(to_json))
        .bind(setup.computer.map(|computer| computer.side.to_string()))
        .bind(setup.computer.map(|computer| i64::from(computer.level)))
        .bind(i64::from(setup.is_practice()))
        .execute(&mut *transaction)
        .await?;
        for (side, hash) in seats {
            sqlx::query("INSERT INTO seats (game_id, side, token_hash) VALUES ($1, $2, $3)")
                .bind(&id.0)
                .bind(side.to_string())
                .bind(hash)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(id)
    }

    /// Loads a game by replaying its events.
    pub async fn load(&self, id: &GameId) -> Result<Option<SavedGame>, StoreError> {
        let mut connection = self.readers.acquire().await?;
        let mut rows =
            async |sql| sqlx::query::<_>(sql).bind(&id.0).fetch_all(&mut *connection).await;
        let Some(game) = rows("SELECT * FROM games WHERE id = $1").await?.pop() else {
            return Ok(None);
        };
        let seats = rows("SELECT side, token_hash FROM seats WHERE game_id = $1").await?;
        let events =
            rows("SELECT side, deed FROM events WHERE game_id = $1 ORDER BY number").await?;

        let log = events.iter().map(event).collect::<Result<_, _>>()?;
        Ok(Some(SavedGame {
            id: id.clone(),
            table: Table::replay(columns::setup(&game)?, log).map_err(StoreError::damaged)?,
            shared_screen: flag(&game, "shared_screen")?,
            created_at: game.try_get("created_at")?,
            seats: seats.iter().map(seat).collect::<Result<_, _>>()?,
            saved_events: events.len(),
        }))
    }

    /// Commits what has happened at a game's table since it was loaded or saved.
    pub async fn save(&self, game: &mut SavedGame) -> Result<(), StoreError> {
        let (table, now) = (&game.table, now());
        if table.log().len() == game.saved_events {
            return Ok(());
        }
        let mut transaction = self.writer.begin().await?;
        for (number, event) in (0_i64..).zip(table.log()).skip(game.saved_events) {
            sqlx::query(
                "INSERT INTO events (game_id, number, side, deed, happened_at)
                VALUES ($1, $2, $3, $4, $5)",
            )
            .bind(&game.id.0)
            .bind(number)
            .bind(event.side.to_string())
            .bind(to_json(&event.deed))
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        }
        sqlx::query(
            "UPDATE games SET updated_at = $2, current_fen = $3, outcome = $4 WHERE id = $1",
        )
        .bind(&game.id.0)
        .bind(now)
        .bind(table.game().fen())
        .bind(table.outcome().as_ref().map(to_json))
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        game.saved_events = table.log().len();
        Ok(())
    }
}

fn event(row: &Row) -> Result<Event, StoreError> {
    Ok(Event { side: word(row, "side")?, deed: from_json(row.try_get("deed")?)? })
}

fn seat(row: &Row) -> Result<(Color, String), StoreError> {
    Ok((word(row, "side")?, row.try_get("token_hash")?))
}
