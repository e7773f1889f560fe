//! Lists of games, the latest first.

use sqlx::AssertSqlSafe;
use tabuleiro_rules::Outcome;
use tabuleiro_table::Setup;

use crate::{
    GameId, Store, StoreError, Token,
    columns::{self, from_json},
    database::Row,
    statement::{Statement, Value},
};

/// Which games to list.
#[derive(Clone, Copy, Debug)]
pub struct Listing<'a> {
    /// Only those where this token has a seat, or else all but those of a class's pupils.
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
        let mut values: Vec<Value> = vec![listing.most.into(), listing.skip.into()];
        values.extend(listing.holder.map(|token| token.hash().into()));
        // A holder's few games are found first. To walk everybody's in order could take long.
        let among = match listing.holder {
            Some(_) => {
                "(SELECT DISTINCT game_id FROM seats WHERE token_hash = $3) AS own
                CROSS JOIN games WHERE id = own.game_id AND"
            }
            None => "games WHERE NOT EXISTS
                (SELECT 1 FROM seats JOIN pupils ON pupils.id = token_hash WHERE game_id = games.id) AND",
        };
        let outcome = if listing.finished { "IS NOT NULL" } else { "IS NULL" };
        let text = format!(
            "SELECT games.* FROM {among} outcome {outcome}
            ORDER BY updated_at DESC, id DESC LIMIT $1 OFFSET $2"
        );
        let rows = self.readers.rows(&Statement::new(AssertSqlSafe(text), values)).await?;
        rows.iter().map(summary).collect()
    }
}

fn summary(row: &Row) -> Result<Summary, StoreError> {
    Ok(Summary {
        id: GameId(row.get("id")?),
        setup: columns::setup(row)?,
        fen: row.get("current_fen")?,
        outcome: row.get::<Option<&str>>("outcome")?.map(from_json).transpose()?,
        updated_at: row.get("updated_at")?,
    })
}
