//! Tests of `serve` as a real process: start-up, signals, crashes, disk and network failures.

#[cfg(target_os = "linux")]
mod awake;
mod backup;
mod championship;
mod classroom;
mod clocks;
#[cfg(target_os = "linux")]
mod copies;
mod desk;
#[cfg(unix)]
mod disk;
#[cfg(unix)]
mod interruptions;
mod kills;
#[cfg(target_os = "linux")]
mod log;
#[cfg(target_os = "linux")]
mod network;
#[cfg(unix)]
mod outages;
#[cfg(unix)]
mod processes;
mod sockets;
mod starting;

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::rig::{Client, Game};

/// A game of xadrez, after some moves.
async fn game_after(client: &Client, seconds: Option<u32>, moves: &[&str]) -> Game {
    let clock = seconds.map(|seconds| json!({"seconds": seconds, "increment": 0}));
    let game = client.create(&json!({"game": "xadrez", "clock": clock})).await.unwrap();
    for (index, text) in moves.iter().enumerate() {
        play(client, &game, index, text).await;
    }
    game
}

async fn play(client: &Client, game: &Game, index: usize, text: &str) -> Value {
    client.play(game, index, text).await.unwrap().accepted()
}

async fn state(client: &Client, game: &Game) -> Value {
    client.state(game).await.unwrap().accepted()
}

async fn health(client: &Client) -> u16 {
    client.http.get(client.url("/healthz")).send().await.unwrap().status().as_u16()
}

/// Polls until `condition` holds, and panics after a minute.
async fn eventually(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition().await {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// The names in a folder, sorted.
fn files_in(folder: impl AsRef<Path>) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}
