//! Backups, and the way back. A backup is a SQLite file, whichever database it is of.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use crate::{CopyError, Location, OpenError, Store, copy::copy, now, postgres, sqlite};

/// What a restore has done.
#[derive(Debug)]
pub struct Restored {
    /// How many games the database now has.
    pub games: u64,
    /// Where the SQLite file that it replaced is kept.
    pub replaced: Option<PathBuf>,
}

/// Copies a database, which may be in use, to a new file. Gives the number of games.
pub async fn backup(database: &Location, file: &Path) -> Result<u64, CopyError> {
    if file.exists() {
        return Err(CopyError::Target(OpenError::NotEmpty));
    }
    let draft = draft_beside(file)?;
    let games = match database {
        Location::File(path) => sqlite::snapshot(path, &draft).await?,
        Location::Postgres(options) => {
            let source = postgres::open_as_it_is(options).await.map_err(CopyError::Source)?;
            let target = sqlite::open(&draft).await.map_err(CopyError::Target)?;
            let copied = copy(&source, &target.writer.pool).await;
            target.close().await;
            copied?
        }
    };
    publish(draft, file).map_err(CopyError::Target)?;
    Ok(games)
}

/// Puts the games of a SQLite file, which is left as it is, in a database. A SQLite one must not be
/// in use, and is set aside. A PostgreSQL one must have no games.
pub async fn restore(file: &Path, database: &Location) -> Result<Restored, CopyError> {
    let draft = match database {
        Location::File(path) => draft_beside(path)?,
        Location::Postgres(_) => draft_beside(&std::env::temp_dir().join("restore"))?,
    };
    let games = sqlite::snapshot(file, &draft).await?;
    // Opening it brings an older format up to date.
    let source = sqlite::open(&draft).await.map_err(CopyError::Source)?;
    // A server may be waiting for the games, and would find their time long gone.
    source
        .pause_clocks()
        .await
        .map_err(|error| CopyError::Target(OpenError::Other(error.to_string())))?;
    match database {
        Location::File(path) => {
            source.close().await;
            let replaced = set_aside(path).await.map_err(CopyError::Target)?;
            publish(draft, path).map_err(CopyError::Target)?;
            Ok(Restored { games, replaced })
        }
        Location::Postgres(_) => {
            let copied = match Store::open(database).await {
                Ok(target) => copy(&source.readers, &target.writer.pool).await,
                Err(error) => Err(CopyError::Target(error)),
            };
            source.close().await;
            Ok(Restored { games: copied?, replaced: None })
        }
    }
}

/// An empty file in another's folder, which is removed unless it is published.
fn draft_beside(file: &Path) -> Result<TempPath, CopyError> {
    let file = std::path::absolute(file).map_err(CopyError::target)?;
    let folder = file.parent().ok_or(CopyError::Target(OpenError::Folder))?;
    fs::create_dir_all(folder).map_err(CopyError::target)?;
    let draft = tempfile::Builder::new().prefix("tabuleiro-").suffix(".part").tempfile_in(folder);
    Ok(draft.map_err(CopyError::target)?.into_temp_path())
}

fn publish(draft: TempPath, file: &Path) -> Result<(), OpenError> {
    fs::OpenOptions::new().write(true).open(&draft)?.sync_all()?;
    Ok(draft.persist(file).map_err(|error| error.error)?)
}

/// Renames a file with its log, which would ruin another file of that name.
async fn set_aside(path: &Path) -> Result<Option<PathBuf>, OpenError> {
    if path.is_dir() {
        return Err(OpenError::Folder);
    }
    let (kept, exists) =
        (sqlite::with_suffix(path, &format!(".replaced-{}", now())), path.exists());
    if exists && sqlite::is_in_use(path).await {
        return Err(OpenError::InUse);
    }
    for suffix in ["", "-wal", "-shm"] {
        let [old, new] = [path, &kept].map(|path| sqlite::with_suffix(path, suffix));
        if old.exists() {
            fs::rename(old, new)?;
        }
    }
    Ok(exists.then_some(kept))
}
