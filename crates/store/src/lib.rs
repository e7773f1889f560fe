//! Saved games. A write has reached the disk by the time that it returns.
//!
//! Only `sqlite.rs` and `migrations/sqlite` know the database. The queries keep to what PostgreSQL
//! also runs: `$1` parameters, text and 64-bit integers, and unique keys in place of locks.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod columns;
mod error;
mod games;
mod listing;
mod secret;
mod sqlite;

pub use error::{OpenError, StoreError};
pub use games::{SavedGame, Seating};
pub use listing::{Listing, Summary};
pub use secret::{GameId, Token};
use sqlite::Pool;

/// The database. Clones share its connections.
#[derive(Clone, Debug)]
pub struct Store {
    readers: Pool,
    writer: Pool,
}

impl Store {
    /// Succeeds if the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT 1 FROM games LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// Finishes the writes under way, and leaves the database as one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
