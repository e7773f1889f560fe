//! Saved games, classes and children's progress, in SQLite or PostgreSQL. A write is durable by the
//! time it returns. This crate keeps rows: the rules of a game are in `tabuleiro_table`, and those
//! of a class in `tabuleiro_classroom`.
//!
//! Queries use only what both databases support: `$1` parameters, text and 64-bit integers.
//! Concurrent changes are detected by revision numbers (optimistic locking).
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod album;
mod backup;
mod championships;
mod checkpoint;
mod classes;
mod clock_change;
mod clocks;
mod codes;
mod columns;
mod contents;
mod copy;
mod copy_folder;
mod database;
mod error;
mod file_watch;
mod files;
mod games;
mod health;
mod incoming;
mod learners;
mod listing;
mod location;
mod lock;
mod material;
mod migrations;
mod peers;
mod postgres;
mod progress;
mod puzzles;
mod results;
mod reviews;
mod saved_game;
mod school_rules;
mod score_sheets;
mod secret;
mod served_file;
mod settings;
mod skills;
mod sqlite;
mod staged_file;
mod statement;
mod teachers;
mod training;
mod writer;

use std::sync::Arc;

pub use album::LookChoice;
pub use backup::{Restored, backup, restore};
pub use championships::{ChampionshipSummary, LinkKind, PupilEntry, SavedChampionship};
pub use classes::{Claim, MergeError, ReportLine, StandingsVersion};
pub use codes::Invitation;
pub use columns::now;
pub use contents::{Contents, WorkHash};
pub use copy_folder::{CopyFolder, CopyReason, KeptCopy};
use database::Pool;
pub use error::{CopyError, DatabaseFileError, OpenError, StoreError};
pub use incoming::IncomingCopy;
pub use learners::Learner;
pub use listing::{Listing, Summary};
pub use location::Location;
pub use material::SavedItem;
pub use peers::{Attendance, Peers};
pub use progress::Progress;
pub use puzzles::Corrections;
pub use results::SchoolResults;
pub use reviews::Unreviewed;
pub use saved_game::{SavedGame, Seating};
pub use score_sheets::ScoreSheet;
pub use secret::AuthToken;
pub use served_file::Recovery;
use served_file::ServedFile;
pub use settings::AddressRole;
pub use staged_file::StagedFile;
use statement::Statement;
pub use tabuleiro_classroom::{GameId, JoinCode};
pub use teachers::{Link, Teacher};
use writer::{Write, Writer};

/// The database. Clones share its connections.
#[derive(Clone, Debug)]
pub struct Store {
    readers: Pool,
    writer: Writer,
    /// `Some` only for a server on SQLite.
    file: Option<Arc<ServedFile>>,
}

impl Store {
    /// Opens a database and migrates it. Creates a SQLite file and its folder if they are missing.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        match location {
            Location::File(path) => sqlite::open(path).await,
            Location::Postgres(options) => postgres::open(options).await,
        }
    }

    /// Like [`Self::open`], for a server. A SQLite file is locked against other servers, and writes
    /// fail once the file has been deleted, moved or replaced.
    pub async fn open_to_serve(location: &Location) -> Result<(Self, Option<Recovery>), OpenError> {
        match location {
            Location::File(path) => served_file::open(path).await,
            Location::Postgres(options) => Ok((postgres::open(options).await?, None)),
        }
    }

    /// Runs `guard` and, only if it changed a row, `rest`, in one transaction. Returns whether it
    /// did.
    async fn write(
        &self,
        guard: Statement,
        rest: impl Into<Vec<Statement>>,
    ) -> Result<bool, StoreError> {
        self.writer
            .write(Write { guard, rest: rest.into(), is_exclusive: false, new_revision: None })
            .await
    }

    /// Like [`Self::write`], for a guard that depends on rows other than those it changes, where no constraint
    /// backs it. PostgreSQL locks only the changed rows, so two such guards could both pass (write skew).
    async fn write_exclusively(
        &self,
        guard: Statement,
        rest: Vec<Statement>,
    ) -> Result<bool, StoreError> {
        self.writer.write(Write { guard, rest, is_exclusive: true, new_revision: None }).await
    }

    /// Runs statements in one transaction, whatever the first of them changes.
    async fn write_all(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        let guard = "INSERT INTO settings VALUES ('written-at', $1) ON CONFLICT (name) DO UPDATE SET value = $1";
        self.write(statement::sql!(guard, now()), statements).await.map(drop)
    }

    /// Finishes pending writes, and merges a SQLite database's write-ahead log into its file.
    pub async fn close(&self) {
        let _lock = match &self.file {
            Some(file) => file.finish(self).await,
            None => None,
        };
        self.readers.close().await;
        self.writer.pool.close().await;
    }
}
