//! The engine as a person meets it: across a board of either game.

use std::time::Duration;

use tabuleiro_rules::{AnyGame, Color, Game, with_game};

use crate::{Engine, Level, Limits, Linear, Score, Settings};

/// The longest that anyone waits for a move.
const PATIENCE: Duration = Duration::from_secs(1);
/// Enough to tell who stands better.
const ASSESSMENT_NODES: u64 = 50_000;
/// Before so many actions, a level game is still worth playing.
const OPENING: usize = 40;
const CLEARLY_WORSE: Score = -150;

/// A player that keeps nothing between moves, so a game can be taken back or resumed anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    settings: Settings,
}

impl Opponent {
    /// One whose mistakes are not those of the last game.
    pub fn new(level: Level) -> Self {
        Self { settings: Settings { level, seed: rand::random(), ..Settings::default() } }
    }

    /// Its next action, as programs exchange them, unless the game has ended.
    pub fn action(&self, game: &AnyGame) -> Option<String> {
        let limits = Limits { time: Some(PATIENCE), ..Limits::default() };
        match game.legal().as_slice() {
            [] => None,
            [only] => Some(only.clone()),
            _ => with_game!(game, game => think(game, self.settings, &limits)).map(|it| it.0),
        }
    }

    /// Whether it would take a draw, playing `side`.
    pub fn wants_draw(&self, game: &AnyGame, side: Color) -> bool {
        let limits = Limits { nodes: Some(ASSESSMENT_NODES), ..Limits::default() };
        let found = with_game!(game, game => think(game, Settings::default(), &limits));
        let score = found.map_or(0, |(_, score)| if game.turn() == side { score } else { -score });
        let is_early = game.played() < OPENING && game.claims().is_empty();
        score <= if is_early { CLEARLY_WORSE } else { 0 }
    }
}

fn think<P: Linear>(
    game: &Game<P>,
    settings: Settings,
    limits: &Limits,
) -> Option<(String, Score)> {
    let position = game.position();
    let mut engine = Engine::<P>::new(P::fitted(position.rules()), settings);
    let analysis = engine.search(game.positions(), limits)?;
    Some((position.write(analysis.best()), analysis.lines[0].score))
}
