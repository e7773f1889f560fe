//! What can go wrong with the database.

use std::{io, sync::Arc};

use sqlx::{migrate::MigrateError, sqlite::SqliteError};

/// Why a database could not be opened. The database is left unchanged.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The file or its folder cannot be written.
    #[error("the database is read-only")]
    ReadOnly,
    /// The file is corrupt, or not a database.
    #[error("the database is damaged")]
    Damaged,
    /// A later release has migrated the database.
    #[error("the database is from a newer version")]
    Newer,
    /// A PostgreSQL database that no server of this release has migrated yet.
    #[error("the database is from an older version")]
    Older,
    /// A valid database of another program.
    #[error("the database is another program's")]
    Foreign,
    /// The path is a folder.
    #[error("the path is a folder")]
    Folder,
    /// There is no database there to copy.
    #[error("there is no database there")]
    Missing,
    /// A backup or a restore would overwrite data.
    #[error("something is there already")]
    NotEmpty,
    /// Another process has the file open.
    #[error("the database is in use")]
    InUse,
    /// The PostgreSQL server does not answer, or refuses the connection.
    #[error("{0}")]
    Unreachable(String),
    /// Any other error, with the system's message.
    #[error("{0}")]
    Other(String),
}

/// Which end of a backup or a restore failed, and why. Both ends are left unchanged.
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    /// The database or file being read.
    #[error("reading: {0}")]
    Source(OpenError),
    /// The database or file being written.
    #[error("writing: {0}")]
    Target(OpenError),
}

impl CopyError {
    pub(crate) fn source(error: impl Into<OpenError>) -> Self {
        Self::Source(error.into())
    }

    pub(crate) fn target(error: impl Into<OpenError>) -> Self {
        Self::Target(error.into())
    }
}

/// Why a read or a write failed. Writes are atomic, but one that lost its connection may have been
/// committed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Another writer changed the game or the class first. Reload and retry.
    #[error("the game has changed")]
    Conflict,
    /// The game has been erased since it was loaded.
    #[error("the game is gone")]
    Gone,
    /// The stored rows are invalid.
    #[error("a saved game is damaged: {0}")]
    Damaged(String),
    /// The SQLite file is not where the next start would look for it.
    #[error(transparent)]
    File(#[from] DatabaseFileError),
    /// An error from the database or its driver.
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

/// What has happened to a SQLite file while a server had it open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseFileError {
    /// The file was deleted or moved.
    #[error("the database file was deleted or moved")]
    Missing,
    /// Another file is at the database's path.
    #[error("the database file was replaced")]
    Replaced,
    /// The file was overwritten in place.
    #[error("the database file was overwritten")]
    Overwritten,
    /// The `-wal` or `-shm` file is gone.
    #[error("the database's log was deleted or moved")]
    LogMissing,
}

impl StoreError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        // SQLite's primary result codes, which are the low byte of the extended ones.
        const BUSY: u32 = 5;
        const READONLY: u32 = 8;
        const CORRUPT: u32 = 11;
        const NOTADB: u32 = 26;
        let cause = error
            .as_database_error()
            .filter(|cause| cause.try_downcast_ref::<SqliteError>().is_some());
        let code = cause.and_then(|cause| cause.code()?.parse::<u32>().ok());
        match code.map(|code| code & 0xFF) {
            Some(BUSY) => Self::InUse,
            Some(READONLY) => Self::ReadOnly,
            Some(CORRUPT | NOTADB) => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            MigrateError::VersionMissing(_) => Self::Newer,
            _ => Self::Damaged,
        }
    }
}
