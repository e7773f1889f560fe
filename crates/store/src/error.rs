//! What can go wrong with the database.

/// Why a database is not opened. Its file is then as it was.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The file or its folder cannot be written.
    #[error("the database is read-only")]
    ReadOnly,
    /// The file is no database, or a broken one.
    #[error("the database is damaged")]
    Damaged,
    /// A later release has changed its format.
    #[error("the database is from a newer version")]
    Newer,
    /// It is a sound database of some other program.
    #[error("the database is another program's")]
    Foreign,
    /// The path is a folder.
    #[error("the path is a folder")]
    Folder,
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
}

/// Why a read or a write failed. A failed write changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Another writer got there first: load the game again.
    #[error("the game has changed")]
    Conflict,
    /// What is stored makes no game.
    #[error("a saved game is damaged: {0}")]
    Damaged(String),
    /// The database did not do it.
    #[error(transparent)]
    Database(sqlx::Error),
}

impl StoreError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() => Self::Conflict,
            _ => Self::Database(error),
        }
    }
}
