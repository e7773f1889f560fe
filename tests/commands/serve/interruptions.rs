//! A backup or a restore that is stopped halfway.

use std::{
    fs,
    net::TcpListener,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::{files_in, game_after};
use crate::{
    rig::{Database, Server},
    run::{command, run},
};

/// The database of a killed server, whose games may be only in the write-ahead log.
async fn database_with_games(count: usize) -> Database {
    let database = Database::sqlite();
    let server = Server::on(&database);
    for _ in 0..count {
        game_after(&server.client(), None, &[]).await;
    }
    database
}

fn games_in(database: &Path) -> usize {
    let copy = Database::sqlite();
    let report =
        run(&["backup", &copy.location, "--database", database.to_str().unwrap()], "").output();
    report.split(' ').next().unwrap().parse().unwrap()
}

fn drafts_in(folder: &TempDir) -> Vec<String> {
    files_in(folder).into_iter().filter(|name| name.contains(".part")).collect()
}

#[tokio::test]
async fn an_interrupted_backup_leaves_nothing_and_a_killed_one_s_draft_is_swept() {
    let database = database_with_games(1).await;
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        // A database server that never answers holds the backup up.
        let (silent, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), TempDir::new().unwrap());
        let url = format!("postgres://ana@{}/jogos", silent.local_addr().unwrap());
        let path = |name| folder.path().join(name).display().to_string();
        let mut backup = command(&["backup", &path("slow.db"), "--database", &url]);
        let mut backup = backup.stderr(Stdio::null()).spawn().unwrap();
        let _connection = silent.accept().unwrap();
        run(&["backup", &path("first.db"), "--database", &database.location], "").output();
        assert_eq!(drafts_in(&folder).len(), 1, "a draft that is being written is left alone");

        let kill = format!("kill -{signal} {}", backup.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(!backup.wait().unwrap().success());
        assert_eq!(drafts_in(&folder).len(), usize::from(signal == "KILL"));
        run(&["backup", &path("second.db"), "--database", &database.location], "").output();
        assert_eq!(files_in(&folder), ["first.db", "second.db"]);
    }
}

#[test]
fn a_start_sweeps_the_drafts_of_earlier_releases_and_nothing_else() {
    let database = Database::sqlite();
    let write = |name, text| fs::write(database.folder.path().join(name), text).unwrap();
    write("tabuleiro-aB3xYz.part", "SQLite format 3\0Ana");
    write("tabuleiro-aB3xYz.part-wal", "Ana");
    write("tabuleiro-manual.part", "%PDF");
    let _server = Server::on(&database);
    assert_eq!(drafts_in(&database.folder), ["tabuleiro-manual.part"]);
}

#[tokio::test]
#[ignore = "needs strace"]
async fn wherever_a_restore_is_killed_the_database_is_the_old_or_the_new() {
    let (old, new) = (database_with_games(2).await, database_with_games(1).await);
    let mut outcomes = Vec::new();
    // strace counts calls per thread. The main thread moves the files, and SQLite's threads flush
    // them. The counts vary between runs, so a series may end before the new database is in place.
    // The draft's folder is always removed after that, by `unlinkat`.
    let main_thread =
        ["/^rename", "/^link", "/^unlink", "unlinkat", "fsync"].map(|calls| (calls, None));
    for (calls, all_threads) in main_thread.into_iter().chain([("fsync", Some("--follow-forks"))]) {
        for occurrence in 1.. {
            let database = Database::sqlite();
            for name in files_in(&old.folder) {
                fs::copy(old.folder.path().join(&name), database.folder.path().join(&name))
                    .unwrap();
            }
            let mut strace = Command::new("strace");
            strace.args(all_threads).arg(format!("--trace={calls}"));
            strace.arg(format!("--inject={calls}:signal=KILL:when={occurrence}"));
            strace.args([env!("CARGO_BIN_EXE_tabuleiro"), "restore", &new.location]);
            let status = strace.args(["--database", &database.location]).output().unwrap().status;
            let games = games_in(database.location.as_ref());
            if status.success() {
                assert_eq!(games, 1);
                break;
            }
            assert_eq!(status.code(), None, "only the signal stops it");
            outcomes.push(games);
            if games == 1 {
                let kept =
                    files_in(&database.folder).into_iter().find(|name| name.contains("replaced"));
                assert_eq!(games_in(&database.folder.path().join(kept.unwrap())), 2);
            }
            let _server = Server::on(&database);
            assert_eq!(drafts_in(&database.folder), [""; 0]);
        }
    }
    outcomes.sort();
    outcomes.dedup();
    assert_eq!(outcomes, [1, 2]);
}
