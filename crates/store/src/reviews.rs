//! The stored reviews of pupils' games, on screens and on score sheets.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;
use tabuleiro_classroom::{GameId, PupilId};
use tabuleiro_school::{review::ReviewDigest, training::OwnGame};
use tabuleiro_table::Millis;

use crate::{
    Store, StoreError,
    columns::{from_json, now, to_json, variant},
    statement::sql,
};

/// Older games are not reviewed: they say little about a child today, and years of them would take days.
const MAX_AGE: Millis = 120 * 24 * 3_600_000;

/// A game that waits for its review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreviewed {
    /// A game on screens, with the time of its last event.
    Game(GameId, Millis),
    /// A score sheet's record.
    ScoreSheet(String),
}

impl Store {
    /// The next game to review: a score sheet, since a teacher is waiting for it, and then the newest.
    pub async fn next_unreviewed(&self) -> Result<Option<Unreviewed>, StoreError> {
        let sheet =
            "SELECT record FROM score_sheets WHERE review IS NULL ORDER BY created_at LIMIT 1";
        if let Some(row) = self.readers.rows(&sql!(sheet)).await?.pop() {
            return Ok(Some(Unreviewed::ScoreSheet(row.get("record")?)));
        }
        // The conditions repeat those of the partial index.
        let game = "SELECT id, updated_at FROM games WHERE review IS NULL AND outcome IS NOT NULL AND first_game = 0
            AND coalesce(white_pupil, '') <> coalesce(black_pupil, '') AND updated_at > $1 ORDER BY updated_at DESC LIMIT 1";
        let Some(row) = self.readers.rows(&sql!(game, now() - MAX_AGE)).await?.pop() else {
            return Ok(None);
        };
        Ok(Some(Unreviewed::Game(GameId::from_stored(row.get("id")?), row.get("updated_at")?)))
    }

    /// Stores a review, unless its game has changed meanwhile. With `None`, the game waits no more and is never counted.
    pub async fn save_review(
        &self,
        reviewed: &Unreviewed,
        digest: Option<&ReviewDigest>,
    ) -> Result<(), StoreError> {
        let update = match reviewed {
            Unreviewed::Game(id, updated_at) => {
                sql!(
                    "UPDATE games SET review = $1 WHERE id = $2 AND updated_at = $3",
                    to_json(&digest),
                    id,
                    *updated_at
                )
            }
            Unreviewed::ScoreSheet(record) => {
                sql!(
                    "UPDATE score_sheets SET review = $1 WHERE review IS NULL AND record = $2",
                    to_json(&digest),
                    record.as_str()
                )
            }
        };
        self.write(update, []).await.map(drop)
    }

    /// One pupil's [own games](Self::own_games).
    pub async fn games_of(&self, pupil: &PupilId, limit: u32) -> Result<Vec<OwnGame>, StoreError> {
        Ok(self
            .own_games(std::slice::from_ref(pupil), limit)
            .await?
            .remove(pupil)
            .unwrap_or_default())
    }

    /// Each pupil's latest games, up to `limit` of each kind, the newest first. A game is a pupil's own unless they
    /// shared their side, or held both.
    pub async fn own_games(
        &self,
        pupils: &[PupilId],
        limit: u32,
    ) -> Result<HashMap<PupilId, Vec<OwnGame>>, StoreError> {
        let among = self.in_json_array();
        let find = format!(
            "SELECT pupil_id, id, played_at, game, rules, side, review FROM (
                SELECT *, row_number() OVER (PARTITION BY pupil_id, game ORDER BY played_at DESC, id) AS place FROM (
                    SELECT own.token_hash AS pupil_id, id, game, rules, own.side, review, updated_at AS played_at
                    FROM seats AS own JOIN games ON games.id = own.game_id
                    WHERE own.token_hash {among} AND outcome IS NOT NULL AND first_game = 0 AND (review IS NOT NULL OR updated_at > $3)
                        AND NOT EXISTS (SELECT 1 FROM seats AS other WHERE other.game_id = own.game_id
                            AND (other.side = own.side) <> (other.token_hash = own.token_hash))
                    UNION ALL SELECT pupil_id, id, game, rules, side, review, played_at FROM score_sheets WHERE pupil_id {among}
                ) AS played WHERE review IS NULL OR review <> 'null'
            ) AS ranked WHERE place <= $2 ORDER BY place"
        );
        let mut games = HashMap::<_, Vec<_>>::new();
        for row in self
            .readers
            .rows(&sql!(AssertSqlSafe(find), to_json(&pupils), limit, now() - MAX_AGE))
            .await?
        {
            let (side, review) = (variant(&row, "side")?, row.get::<Option<&str>>("review")?);
            games.entry(PupilId::from_stored(row.get("pupil_id")?)).or_default().push(OwnGame {
                id: row.get("id")?,
                played_at: row.get("played_at")?,
                game: variant(&row, "game")?,
                rules: variant(&row, "rules")?,
                digest: review
                    .map(from_json::<ReviewDigest>)
                    .transpose()?
                    .map(|digest| digest.of_side(side)),
            });
        }
        Ok(games)
    }
}
