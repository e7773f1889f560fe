//! An older format opens whole. Files that must not be opened are refused, and left as they were.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tabuleiro_rules::Color;
use tabuleiro_store::{Listing, OpenError, Store, Token};
use tabuleiro_table::Sides;
use tempfile::TempDir;

async fn sound_database() -> (PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("partidas ç?#%20.db");
    Store::open(&path).await.unwrap().close().await;
    (path, folder)
}

async fn run(path: &Path, sql: &'static str) {
    let mut connection = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

async fn refusal(path: &Path) -> OpenError {
    let before = fs::read(path).unwrap();
    let error = Store::open(path).await.unwrap_err();
    assert!(fs::read(path).unwrap() == before, "the file was changed");
    assert_eq!(
        fs::read_dir(path.parent().unwrap()).unwrap().count(),
        1,
        "files were left beside it"
    );
    error
}

#[tokio::test]
async fn a_file_of_version_1_keeps_its_games_and_their_seats() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    fs::write(&path, "").unwrap();
    run(&path, include_str!("versions/1.sql")).await;

    let (store, device) =
        (Store::open(&path).await.unwrap(), Token::read(&"a".repeat(48)).unwrap());
    let mut games = Vec::new();
    for finished in [true, false] {
        let listing = Listing { holder: Some(&device), finished, skip: 0, most: 10 };
        for summary in store.list(listing).await.unwrap() {
            games.push(store.load(&summary.id).await.unwrap().unwrap());
        }
    }
    let [dama, xadrez, rematch] = &games[..] else { panic!("{games:?}") };
    assert_eq!(dama.table.moves().last(), Some((Color::Black, "^d4")));
    assert_eq!(dama.table.outcome().unwrap().winner, Some(Color::Black));
    assert_eq!(xadrez.table.touched(), "g8".parse().ok());
    assert_eq!(store.rematch(dama).await.unwrap().as_ref(), Some(&rematch.id));
    assert_eq!(rematch.table.setup(), dama.table.rematch().unwrap().setup());
    for game in &games {
        assert_eq!(game.sides_of(&device), Sides { white: true, black: true });
        assert_eq!(game.table.setup().computer, None);
    }
}

#[tokio::test]
async fn a_read_only_file() {
    let (path, _folder) = sound_database().await;
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(refusal(&path).await, OpenError::ReadOnly));
}

#[tokio::test]
async fn a_damaged_file() {
    let (path, _folder) = sound_database().await;
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[sound.len() - 4096..].fill(0xAB);
    for bytes in [b"Ana\nBia\n", &b"\n"[..], &sound[..sound.len() / 2], &scribbled] {
        fs::write(&path, bytes).unwrap();
        let error = refusal(&path).await;
        assert!(matches!(error, OpenError::Damaged), "{} bytes: {error}", bytes.len());
    }
}

#[tokio::test]
async fn a_file_from_a_newer_version() {
    for change in
        ["PRAGMA user_version = 999", "UPDATE _sqlx_migrations SET version = version + 999"]
    {
        let (path, _folder) = sound_database().await;
        run(&path, change).await;
        assert!(matches!(refusal(&path).await, OpenError::Newer), "{change}");
    }
}

#[tokio::test]
async fn another_program_s_database() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("grades.db");
    fs::write(&path, "").unwrap();
    run(&path, "CREATE TABLE grades (pupil TEXT)").await;
    assert!(matches!(refusal(&path).await, OpenError::Foreign));
    assert!(matches!(Store::open(folder.path()).await, Err(OpenError::Folder)));
}
