//! Fits dama's curve of winning chances: the spread at which the engine's scores best predict the
//! results of its own games.
//!
//! ```sh
//! cargo run --release -p tabuleiro-school --example curve -- escolar oficial escolar,backward=yes
//! ```

use std::{env, sync::atomic::AtomicBool};

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Engine, EngineOptions, Level, ScoreKind};
use tabuleiro_rules::{Position as _, Refereed, RuleSet, RuleSetError, dama::Position};

const GAMES: u64 = 1000;
/// The players use a middle level, to err like the people that the curve is for. The scores come
/// from a full-strength search.
const LEVEL: usize = 6;
const NODES: u64 = 3000;

/// White's score in each position, and White's share of the points.
fn game(rules: RuleSet, seed: u64) -> Vec<(f64, f64)> {
    let (mut random, never) = (Pcg64Mcg::seed_from_u64(seed), AtomicBool::new(false));
    let level = Level::all().nth(LEVEL - 1).expect("there are ten levels");
    let settings = EngineOptions { table_kilobytes: 256, ..EngineOptions::default() };
    let mut player = Engine::for_rules(rules, EngineOptions { level, seed, ..settings });
    let mut judge = Engine::for_rules(rules, settings);
    let (mut game, mut scores) = (vec![Position::start_with(rules)], Vec::new());
    let outcome = loop {
        if let Some(outcome) = Position::outcome(&game) {
            break outcome;
        }
        let position = game[game.len() - 1];
        let mut actions = position.actions();
        let best = judge.best_among(&game, &actions, NODES, &never).expect("the game goes on");
        if let ScoreKind::Estimate(points) = best.score.into() {
            scores.push(f64::from(position.turn().pick(points, -points)));
        }
        if game.len() <= 2 {
            actions = actions.sample(&mut random, 1).copied().collect();
        }
        let played = player.best_among(&game, &actions, NODES, &never).expect("the game goes on");
        game.push(position.after(played.actions[0]));
    };
    let share = outcome.winner.map_or(0.5, |winner| winner.pick(1.0, 0.0));
    scores.into_iter().map(|score| (score, share)).collect()
}

fn main() -> Result<(), RuleSetError> {
    for rules in env::args().skip(1) {
        let rules = rules.parse()?;
        let samples: Vec<_> = (1..=GAMES).flat_map(|seed| game(rules, seed)).collect();
        let error = |spread: u32| -> f64 {
            let expected = |score: f64| 1.0 / (1.0 + (-score / f64::from(spread)).exp());
            samples.iter().map(|&(score, share)| (expected(score) - share).powi(2)).sum()
        };
        let errors = (20..=600).map(|spread| (spread, error(spread)));
        let (spread, _) =
            errors.min_by(|a, b| a.1.total_cmp(&b.1)).expect("the range is not empty");
        println!("{rules}: a spread of {spread}, from {} positions", samples.len());
    }
    Ok(())
}
