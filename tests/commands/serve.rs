//! `serve` as a process: starting, being killed, and refusing to start.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{Child, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{command, run};

/// A server that is killed, with no warning, when it is dropped.
struct Server {
    child: Child,
    url: String,
}

impl Server {
    fn start(mut command: std::process::Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, url: line[line.find("http://").unwrap()..].to_owned() }
    }

    fn on(database: &Path) -> Self {
        Self::start(command(&["serve", "--port", "0", "--database", database.to_str().unwrap()]))
    }

    /// A GET, or a POST if there is a body.
    fn ask(&self, path: &str, token: &str, body: Option<Value>) -> Value {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let url = format!("{}api/{path}", self.url);
        let response = match body {
            Some(body) => agent
                .post(url)
                .header("Authorization", format!("Bearer {token}"))
                .send(body.to_string()),
            None => agent.get(url).call(),
        };
        serde_json::from_reader(response.unwrap().body_mut().as_reader()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn every_acknowledged_move_outlives_a_kill() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("games.db");
    let game = Server::on(&database).ask("games", "", Some(json!({"game": "xadrez"})));
    let path = format!("games/{}", game["id"].as_str().unwrap());
    let moves = ["f2f3", "e7e5", "g2g4", "d8h4"];
    for (index, text) in moves.iter().enumerate() {
        let token = game["seats"][["white", "black"][index % 2]].as_str().unwrap();
        let body = json!({"index": index, "move": text});
        Server::on(&database).ask(&format!("{path}/moves"), token, Some(body));
    }
    let state = Server::on(&database).ask(&path, "", None);
    assert_eq!(state["moves"], json!(moves));
    assert_eq!(state["outcome"], json!({"winner": "black", "reason": "checkmate"}));
}

#[test]
#[cfg(target_os = "linux")]
fn the_database_is_created_in_the_user_s_data_folder() {
    let home = TempDir::new().unwrap();
    let mut command = command(&["serve", "--port", "0"]);
    command.env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    assert!(Server::start(command).url.starts_with("http://127.0.0.1:"));
    assert!(home.path().join(".local/share/tabuleiro/tabuleiro.db").is_file());
}

#[test]
fn a_busy_port_is_explained_and_no_file_is_made() {
    let (taken, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), TempDir::new().unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let database = folder.path().join("games.db");
    let arguments = ["serve", "--port", &port, "--database", database.to_str().unwrap()];
    let complaint = run(&arguments, "").complaint();
    assert!(complaint.contains(&format!("a porta {port} já está em uso")), "{complaint}");
    assert!(!database.exists());
}

#[test]
fn a_database_that_cannot_be_used_is_named_with_what_to_do() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    fs::write(&file, "Ana\nBia\n").unwrap();
    let complaint = |path: &Path| {
        run(&["serve", "--port", "0", "--database", path.to_str().unwrap()], "").complaint()
    };
    assert!(complaint(&file).contains("games.db está danificado"));
    assert!(complaint(&file.join("inside.db")).contains("Confira o caminho"));
    assert!(complaint(folder.path()).contains("é uma pasta"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "Ana\nBia\n");
}
