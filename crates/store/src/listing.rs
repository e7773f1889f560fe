//! Lists of games, the latest first.

use sqlx::{QueryBuilder, Row as _};
use tabuleiro_rules::Outcome;
use tabuleiro_table::Setup;

use crate::{
    GameId, Store, StoreError, Token,
    columns::{self, from_json},
    sqlite::Row,
};

/// Which games to list.
#[derive(Clone, Copy, Debug)]
pub struct Listing<'a> {
    /// Only those where this token has a seat, or else everybody's.
    pub holder: Option<&'a Token>,
    /// Those that are over, or those that are not.
    pub finished: bool,
    /// How many of the latest to pass over.
    pub skip: u32,
    /// How many to give.
    pub most: u32,
}

/// What a list shows of a game.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Its name.
    pub id: GameId,
    /// How it began.
    pub setup: Setup,
    /// The position now.
    pub fen: String,
    /// How it ended.
    pub outcome: Option<Outcome>,
    /// When something last happened in it, in milliseconds since 1970.
    pub updated_at: i64,
}

impl Store {
    /// Lists games.
    pub async fn list(&self, listing: Listing<'_>) -> Result<Vec<Summary>, StoreError> {
        let mut query = QueryBuilder::new("SELECT * FROM games WHERE outcome ");
        query.push(if listing.finished { "IS NOT NULL" } else { "IS NULL" });
        if let Some(token) = listing.holder {
            query.push(" AND id IN (SELECT game_id FROM seats WHERE token_hash = ");
            query.push_bind(token.hash()).push(")");
        }
        query.push(" ORDER BY updated_at DESC, id DESC LIMIT ").push_bind(i64::from(listing.most));
        query.push(" OFFSET ").push_bind(i64::from(listing.skip));
        query.build().fetch_all(&self.readers).await?.iter().map(summary).collect()
    }
}

fn summary(row: &Row) -> Result<Summary, StoreError> {
    Ok(Summary {
        id: GameId(row.try_get("id")?),
        setup: columns::setup(row)?,
        fen: row.try_get("current_fen")?,
        outcome: row.try_get::<Option<&str>, _>("outcome")?.map(from_json).transpose()?,
        updated_at: row.try_get("updated_at")?,
    })
}
