//! `serve` as a process, and what befalls one.

mod backup;
mod clocks;
mod desk;
mod kills;
#[cfg(unix)]
mod outages;
#[cfg(unix)]
mod processes;
mod sockets;
mod starting;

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
