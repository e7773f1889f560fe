//! SQLite files: opening one, without harming one that should not be opened, and copying it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::{
    CopyError, OpenError, Store, database::Pool, migrations, statement::sql, writer::Writer,
};

const APPLICATION_ID: i64 = i32::from_be_bytes(*b"Tabu") as i64;
/// Checking every page of a larger file would delay the start. Its damage shows when it is read.
const LARGEST_CHECKED_WHOLE: u64 = 32 << 20;
const READERS: u32 = 4;
const CHECKPOINT_PERIOD: Duration = Duration::from_millis(250);
/// In pages. Under writes that never pause, only the writer can start the log afresh.
const LONGEST_LOG: u32 = 30_000;

pub(crate) async fn open(path: &Path) -> Result<Store, OpenError> {
    // SQLite gives a meaning of its own to `:memory:` and `file:`, but not in a full path.
    let path = &std::path::absolute(path)?;
    match fs::metadata(path) {
        Ok(file) if file.is_dir() => return Err(OpenError::Folder),
        Ok(file) if file.permissions().readonly() => return Err(OpenError::ReadOnly),
        Ok(_) => inspected(path).await?.close().await?,
        Err(_) => path.parent().map_or(Ok(()), fs::create_dir_all)?,
    }
    // SQLite would quietly fall back to reading, and fail at the first move.
    fs::OpenOptions::new().append(true).create(true).open(path)?;

    let options = SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // An erased child's name must not linger in the file's free pages.
        .pragma("secure_delete", "ON")
        .pragma("wal_autocheckpoint", LONGEST_LOG.to_string());
    // A connection stays open, which shows a restore that the file is in use.
    let pool =
        SqlitePoolOptions::new().test_before_acquire(false).idle_timeout(None).max_lifetime(None);
    let writer = pool.clone().max_connections(1).connect_with(options.clone()).await?;
    migrations::sqlite().run(&writer).await?;
    let readers = Pool::Sqlite(pool.max_connections(READERS).connect_lazy_with(options));
    tokio::spawn(keep_checkpointing(readers.clone()));
    Ok(Store { readers, writer: Writer::start(Pool::Sqlite(writer), 1) })
}

/// Copies the log into the file beside the writer, which would hold every move up while it did so.
async fn keep_checkpointing(pool: Pool) {
    while matches!(&pool, Pool::Sqlite(pool) if !pool.is_closed()) {
        tokio::time::sleep(CHECKPOINT_PERIOD).await;
        // What is not copied now stays in the log.
        let _ = pool.rows(&sql!("PRAGMA wal_checkpoint(PASSIVE)")).await;
    }
}

/// Writes a database as it is at one moment to an empty file, and gives the number of its games.
pub(crate) async fn snapshot(path: &Path, copy: &Path) -> Result<u64, CopyError> {
    if !path.is_file() {
        let error = if path.is_dir() { OpenError::Folder } else { OpenError::Missing };
        return Err(CopyError::Source(error));
    }
    let path = std::path::absolute(path).map_err(CopyError::source)?;
    let mut connection = inspected(&path).await.map_err(CopyError::Source)?;
    let count = sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut connection).await;
    // An empty file would do for a new database, but is no copy of one.
    let games = count.map_err(|_| CopyError::Source(OpenError::Damaged))?;
    let vacuum = sqlx::query("VACUUM INTO $1").bind(copy.to_string_lossy());
    let written = vacuum.execute(&mut connection).await.map_err(OpenError::from);
    connection.close().await.map_err(CopyError::source)?;
    match written {
        Ok(_) => Ok(games),
        Err(OpenError::Damaged) => Err(CopyError::Source(OpenError::Damaged)),
        Err(error) => Err(CopyError::Target(error)),
    }
}

/// Whether some process has a file open. Then it cannot stop having a log.
pub(crate) async fn is_in_use(path: &Path) -> bool {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(Duration::ZERO);
    match options.journal_mode(SqliteJournalMode::Delete).connect().await {
        Ok(connection) => connection.close().await.is_err(),
        Err(error) => matches!(error.into(), OpenError::InUse),
    }
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A connection that writes nothing, to a file that is empty or a sound database of ours.
async fn inspected(path: &Path) -> Result<SqliteConnection, OpenError> {
    // Even a reader creates a log beside the file, unless it is told that there is none.
    let options = SqliteConnectOptions::new().filename(path).read_only(true);
    let mut connection = options.immutable(!with_suffix(path, "-wal").exists()).connect().await?;
    match judge(&mut connection, fs::metadata(path)?.len()).await {
        Ok(()) => Ok(connection),
        Err(error) => connection.close().await.map_err(OpenError::from).and(Err(error)),
    }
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
    if number(version).await? > migrations::LATEST {
        return Err(OpenError::Newer);
    }
    let faults = "SELECT count(*) FROM pragma_quick_check WHERE quick_check <> 'ok'";
    if size <= LARGEST_CHECKED_WHOLE && number(faults).await? > 0 {
        return Err(OpenError::Damaged);
    }
    Ok(())
}
