//! Opening a SQLite file, without harming one that should not be opened.

use std::{fs, io, path::Path};

use sqlx::{
    ConnectOptions, Connection, SqlSafeStr, SqliteConnection,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::{OpenError, Store};

pub(crate) type Pool = sqlx::SqlitePool;
pub(crate) type Row = sqlx::sqlite::SqliteRow;

/// The format versions, from 1. A released one is never edited: sqlx compares checksums.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../migrations/sqlite/1-games.sql")),
    ("computer", include_str!("../migrations/sqlite/2-computer.sql")),
];
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"Tabu") as i64;
/// Checking every page of a larger file would delay the start. Its damage shows when it is read.
const LARGEST_CHECKED_WHOLE: u64 = 32 << 20;
const READERS: u32 = 4;

impl Store {
    /// Opens a SQLite file, creating it and its folder if need be, and brings its format up to date.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        // SQLite gives a meaning of its own to `:memory:` and `file:`, but not in a full path.
        let path = &std::path::absolute(path)?;
        match fs::metadata(path) {
            Ok(file) if file.is_dir() => return Err(OpenError::Folder),
            Ok(file) if file.permissions().readonly() => return Err(OpenError::ReadOnly),
            Ok(file) => inspect(path, file.len()).await?,
            Err(_) => path.parent().map_or(Ok(()), fs::create_dir_all)?,
        }
        // SQLite would quietly fall back to reading, and fail at the first move.
        fs::OpenOptions::new().append(true).create(true).open(path)?;

        let options = SqliteConnectOptions::new()
            .filename(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        // Writers queue for one connection, rather than poll SQLite's lock.
        let writer =
            SqlitePoolOptions::new().max_connections(1).connect_with(options.clone()).await?;
        migrator().run(&writer).await?;
        let readers = SqlitePoolOptions::new().max_connections(READERS).connect_lazy_with(options);
        Ok(Self { readers, writer })
    }
}

fn migrator() -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

/// Fails unless a file is empty or a sound database of ours. It writes nothing.
async fn inspect(path: &Path, size: u64) -> Result<(), OpenError> {
    // Even a reader creates a log beside the file, unless it is told that there is none.
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    let options = SqliteConnectOptions::new().filename(path).read_only(true);
    let mut connection = options.immutable(!Path::new(&log).exists()).connect().await?;
    let verdict = judge(&mut connection, size).await;
    connection.close().await?;
    verdict
}

async fn judge(connection: &mut SqliteConnection, size: u64) -> Result<(), OpenError> {
    let mut number =
        async |sql| sqlx::query_scalar::<_, i64>(sql).fetch_one(&mut *connection).await;
    let tables = "SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations'";
    if number(tables).await? == 0 {
        // SQLite reads a file of one byte as an empty database.
        return if size == 1 { Err(OpenError::Damaged) } else { Ok(()) };
    }
    if number("PRAGMA application_id").await? != APPLICATION_ID {
        return Err(OpenError::Foreign);
    }
    let version =
        "SELECT max(max(version), user_version) FROM _sqlx_migrations, pragma_user_version";
    if number(version).await? > MIGRATIONS.len() as i64 {
        return Err(OpenError::Newer);
    }
    let faults = "SELECT count(*) FROM pragma_quick_check WHERE quick_check <> 'ok'";
    if size <= LARGEST_CHECKED_WHOLE && number(faults).await? > 0 {
        return Err(OpenError::Damaged);
    }
    Ok(())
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
        const READONLY: u32 = 8;
        const CORRUPT: u32 = 11;
        const NOTADB: u32 = 26;
        let code = error.as_database_error().and_then(|cause| cause.code()?.parse::<u32>().ok());
        match code.map(|code| code & 0xFF) {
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
