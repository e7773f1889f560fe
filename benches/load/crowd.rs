//! Games with clocks, half of dama and half of xadrez, all going on at a steady pace. Each player
//! has a socket, and a connection of their own for their moves.

use std::time::Duration;

use futures_util::{StreamExt, future::join_all, stream};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;
use tabuleiro_rules::{AnyGame, GameKind, Letters, Rules};
use tokio::time::{Instant, sleep_until, timeout};

use crate::rig::{Client, Game, Server, Socket, Times};

const PATIENCE: Duration = Duration::from_secs(10);

/// The routes that the players use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Programs,
    /// Those of the game page, which is sent each position with its choices and its sentences.
    Pages,
}

#[derive(Clone, Copy)]
pub struct Crowd {
    pub games: usize,
    pub way: Way,
    /// Moves a second in each game.
    pub pace: u32,
    pub seconds: u32,
}

pub struct Played {
    pub delays: Times,
    /// Moves a second in all.
    pub rate: f64,
    /// Games that met an error, which ends them.
    pub errors: usize,
}

struct Table {
    game: Game,
    way: Way,
    script: Vec<String>,
    clients: [Client; 2],
    sockets: [Socket; 2],
}

impl Crowd {
    pub async fn play(self, server: &Server) -> Played {
        let seat = |number| self.seat(server, number);
        let tables: Vec<_> = stream::iter(0..self.games).map(seat).buffered(32).collect().await;
        let (start, period) = (Instant::now(), Duration::from_secs(1) / self.pace);
        let play = |(number, table): (_, Table)| {
            let first = start + period.mul_f64(number as f64 / self.games as f64);
            tokio::spawn(table.play(first, period))
        };
        let results = join_all(tables.into_iter().enumerate().map(play)).await;
        let whole: Vec<_> = results.into_iter().filter_map(Result::unwrap).collect();
        let (errors, seconds) = (self.games - whole.len(), start.elapsed().as_secs_f64());
        let delays: Times = whole.into_iter().flatten().collect();
        Played { rate: delays.count() as f64 / seconds, delays, errors }
    }

    async fn seat(self, server: &Server, number: usize) -> Table {
        let (kind, clients) = (GameKind::ALL[number % 2], [server.client(), server.client()]);
        let clock = json!({"seconds": 600, "increment": 5});
        let setup = json!({"game": kind, "rules": "oficial", "clock": clock});
        let game = clients[0].create(&setup).await.unwrap();
        clients[1].state(&game).await.unwrap().accepted();
        let query = if self.way == Way::Pages { "?screen" } else { "" };
        let sockets =
            [clients[0].attend(&game, 0, query).await, clients[1].attend(&game, 1, query).await];
        let script = script(kind, (self.pace * self.seconds) as usize, number as u64);
        Table { game, way: self.way, script, clients, sockets }
    }
}

/// The moves of a random game that lasts so long.
fn script(kind: GameKind, length: usize, seed: u64) -> Vec<String> {
    let mut random = StdRng::seed_from_u64(seed);
    let attempt = || {
        let mut game = AnyGame::new(kind, Rules::Oficial);
        let step = |_| {
            let text = game.legal().choose(&mut random)?.clone();
            game.play(&text, Letters::English).ok().and(Some(text))
        };
        (0..length).map(step).collect()
    };
    std::iter::repeat_with(attempt).find_map(|moves| moves).unwrap()
}

impl Table {
    /// Each move's delay counts from when it was due, so that a late one hides no other.
    async fn play(mut self, mut due: Instant, period: Duration) -> Option<Vec<Duration>> {
        let mut delays = Vec::new();
        for (index, text) in self.script.iter().enumerate() {
            sleep_until(due).await;
            let (mover, id) = (index % 2, &self.game.id);
            let (path, body, sign) = match self.way {
                Way::Programs => (
                    format!("/api/games/{id}/moves"),
                    json!({"index": index, "move": text}),
                    format!("\"{text}\"],\"clock\""),
                ),
                Way::Pages => (
                    format!("/table/{id}?version={index}"),
                    json!({"side": (["white", "black"][mover]), "deed": {"move": text}}),
                    format!("\"version\":{},", index + 1),
                ),
            };
            let client = &self.clients[mover];
            let request = client.http.post(client.url(&path)).bearer_auth(&self.game.tokens[mover]);
            let sending =
                async { request.json(&body).send().await?.error_for_status()?.bytes().await };
            let hearing = join_all(self.sockets.iter_mut().map(|socket| heard_at(socket, &sign)));
            let (answer, heard) = tokio::join!(sending, timeout(PATIENCE, hearing));
            delays.push(answer.ok().and(heard.ok()?[1 - mover])? - due);
            due += period;
        }
        Some(delays)
    }
}

async fn heard_at(socket: &mut Socket, sign: &str) -> Option<Instant> {
    while !socket.text().await.ok()?.contains(sign) {}
    Some(Instant::now())
}
