//! The desk's copies and pen drive, when the disk fills or the server is killed; and the jobs that run by themselves.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use rlimit::{INFINITY, Resource, prlimit};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use super::{
    classroom::{Classroom, between},
    eventually, files_in,
};
use crate::rig::{Database, Server};

const ON_DRIVE: &str = "Tabuleiro/tabuleiro-dados/tabuleiro.db";
const KILLS: u32 = 8;

impl Classroom {
    async fn unlock_copies(&self) {
        self.submit("/desk/data", &[("confirm", "giz de cera")]).await;
    }

    async fn use_drive(&self, action: &str, drive: &TempDir) -> String {
        let form = [("folder", drive.path().to_str().unwrap())];
        self.submit(&format!("/desk/data/{action}"), &form).await.text().await.unwrap()
    }

    /// What the desk says that the database holds, from a server that has just started on it.
    async fn count_pupils(&mut self, server: &Server) -> usize {
        self.client = server.client();
        self.unlock_copies().await;
        between(&self.get("/desk/data").await, "1 turma, ", " aluno")[0].parse().unwrap()
    }
}

fn database_at(path: &Path) -> Database {
    let mut database = Database::sqlite();
    database.location = path.display().to_string();
    database
}

#[tokio::test]
async fn a_drive_that_fills_keeps_what_it_had_and_says_so() {
    let (database, drive, mut shell) =
        (Database::sqlite(), TempDir::new().unwrap(), Command::new("sh"));
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_tabuleiro")]);
    let server = Server::through(&mut shell, &database);
    let mut room = Classroom::open(&server, &["Ana"]).await;
    room.unlock_copies().await;
    assert!(room.use_drive("pen-drive", &drive).await.contains("Pronto."));
    room.change("/pupils", &[("names", "Bia")]).await;

    let (id, folder) = (server.process.id().try_into().unwrap(), drive.path().join("Tabuleiro"));
    // There is room for nothing, for part of the data, and for the data but not the program.
    for bytes in [0, 100 << 10, 4 << 20] {
        prlimit(id, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
        let page = room.use_drive("pen-drive", &drive).await;
        assert!(
            page.contains("o disco pode ter enchido ou sido retirado. Os dados"),
            "{bytes}: {page}"
        );
        assert_eq!(files_in(&folder), ["tabuleiro", "tabuleiro-dados"]);
    }
    prlimit(id, Resource::FSIZE, Some((INFINITY, INFINITY)), None).unwrap();
    let size = |path: &Path| fs::metadata(path).unwrap().len();
    assert_eq!(size(&folder.join("tabuleiro")), size(env!("CARGO_BIN_EXE_tabuleiro").as_ref()));
    assert_eq!(room.count_pupils(&server).await, 2);
    assert_eq!(room.count_pupils(&Server::on(&database_at(&drive.path().join(ON_DRIVE)))).await, 1);
}

#[tokio::test]
async fn a_kill_while_writing_a_drive_leaves_its_old_data_or_its_new() {
    let (database, drive) = (Database::sqlite(), TempDir::new().unwrap());
    let (mut server, on_drive) = (Server::on(&database), database_at(&drive.path().join(ON_DRIVE)));
    let mut room = Classroom::open(&server, &["Ana"]).await;
    room.unlock_copies().await;
    let (started, mut carried) = (Instant::now(), 1);
    room.use_drive("pen-drive", &drive).await;
    let step = started.elapsed() / (KILLS - 2);
    for kill in 1..=KILLS {
        room.change("/pupils", &[("names", &format!("Bia {}", "a".repeat(kill as usize)))]).await;
        let _ = timeout(step * kill, room.use_drive("pen-drive", &drive)).await;
        drop(server);
        let (before, pupils) = (carried, kill as usize + 1);
        carried = room.count_pupils(&Server::on(&on_drive)).await;
        assert!([before, pupils].contains(&carried));
        server = Server::on(&database);
        assert_eq!(room.count_pupils(&server).await, pupils);
    }
}

#[tokio::test]
async fn a_kill_while_opening_a_copy_leaves_the_old_data_or_the_copy_s() {
    let (database, drive) = (Database::sqlite(), TempDir::new().unwrap());
    let mut server = Server::on(&database);
    let mut room = Classroom::open(&server, &["Ana"]).await;
    room.unlock_copies().await;
    room.use_drive("pen-drive", &drive).await;
    // The kills come ever later, until one comes after the copy is in place.
    room.change("/pupils", &[("names", "Bia")]).await;
    let mut delay = Duration::from_millis(2);
    while room.count_pupils(&server).await == 2 {
        let preview = room.use_drive("preview", &drive).await;
        room.submit(
            "/desk/data/open",
            &[("copy", between(&preview, "name=\"copy\" value=\"", "\"")[0])],
        )
        .await;
        sleep(delay).await;
        drop(server);
        server = Server::on(&database);
        delay += delay / 2;
        assert!(delay < Duration::from_secs(60), "the copy is never opened");
    }
    assert_eq!(room.count_pupils(&server).await, 1);
    assert!(room.get("/desk/data").await.contains("Desfazer a troca"));
    assert!(files_in(&database.folder).iter().all(|name| !name.contains(".part")));
}

#[tokio::test]
#[ignore = "waits for a minute"]
async fn the_daily_copy_is_made_by_itself() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let room = Classroom::open(&server, &["Ana"]).await;
    room.unlock_copies().await;
    sleep(Duration::from_secs(55)).await;
    let kept =
        async || between(&room.get("/desk/data").await, "name=\"kept\" value=\"", "\"").concat();
    eventually("a copy is listed", async || !kept().await.is_empty()).await;
    let preview = room.submit("/desk/data/preview", &[("kept", &kept().await)]).await;
    assert!(preview.text().await.unwrap().contains("1 turma, 1 aluno"));
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn the_desk_s_button_builds_the_tables_of_five_pieces() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let room = Classroom::open(&server, &["Ana"]).await;
    room.submit("/desk/data/tables", &[]).await;
    let mut shares = Vec::<f64>::new();
    while let [share] = between(&room.get("/desk/data").await, "<progress value=\"", "\"")[..] {
        shares.push(share.parse().unwrap());
        sleep(Duration::from_secs(3)).await;
    }
    assert!(shares.is_sorted() && shares.last() > Some(&0.5), "{shares:?}");
    assert!(room.get("/desk/data").await.contains("já conhece esses finais"));
}

#[tokio::test]
#[ignore = "needs a network namespace, for the usual port"]
async fn a_double_click_that_fails_says_why_in_the_browser() {
    let home = TempDir::new().unwrap();
    let path = |name| home.path().join(name);
    fs::create_dir(path("tabuleiro")).unwrap();
    fs::write(path("tabuleiro/tabuleiro.db"), "isto não é um banco de dados".repeat(40)).unwrap();
    fs::write(path("browser"), "#!/bin/sh\ncp \"${1#file://}\" \"$XDG_DATA_HOME/shown.html\"\n")
        .unwrap();
    fs::set_permissions(path("browser"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new("unshare");
    command.args(["--net", "--map-root-user", "sh", "-c", r#"ip link set lo up && exec "$0""#]);
    command
        .arg(env!("CARGO_BIN_EXE_tabuleiro"))
        .env("BROWSER", path("browser"))
        .env("LC_ALL", "pt_BR.UTF-8");
    let output =
        command.env("XDG_DATA_HOME", home.path()).env("TMPDIR", home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    let page = || fs::read_to_string(path("shown.html")).unwrap_or_default();
    eventually("the browser has the page", async || page().ends_with("</html>")).await;
    assert!(
        page().contains("O Tabuleiro não abriu") && page().contains("tabuleiro.db"),
        "{}",
        page()
    );
}
