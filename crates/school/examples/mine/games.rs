//! Games of the engine against itself, at levels that make mistakes.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Analysed, Level, Settings};
use tabuleiro_rules::Rules;

const LONGEST: usize = 100;

/// Each position of a seed's game.
pub fn game<P: Analysed>(rules: Rules, seed: u64) -> Vec<P> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let level = Level::all().nth(random.random_range(2..7)).expect("there are ten");
    let settings = Settings { level, seed, table_kilobytes: 64, ..Settings::default() };
    let (mut player, mut game) = (P::analyst(rules, settings), vec![P::start(rules)]);
    while game.len() < LONGEST && P::outcome(&game).is_none() {
        let position = game[game.len() - 1];
        let mut actions = position.actions();
        if game.len() <= 2 {
            actions = actions.sample(&mut random, 1).copied().collect();
        }
        let line = player.best_among(&game, &actions, 3000, &AtomicBool::new(false));
        game.push(position.after(line.expect("the game goes on").actions[0]));
    }
    game
}
