//! Games of the engine against itself, and the positions in them that follow a mistake.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Analysed, Level, Settings};
use tabuleiro_rules::{GameKind, Rules};
use tabuleiro_school::chances;

use crate::solution::{LEAD, Scrutiny, WINNING};

const LONGEST: usize = 100;
/// The careless moves that are tried in a position.
const SLIPS: usize = 20;
const PEEK: u64 = 250;

/// Positions that may hold a puzzle, each with its index in a seed's game. In xadrez few mistakes are
/// costly enough, so more are tried beside the players' own.
pub fn chances_in<P: Analysed>(
    rules: Rules,
    seed: u64,
    scout: &mut Scrutiny<P>,
) -> Vec<(usize, P)> {
    let (mut random, is_xadrez) = (Pcg64Mcg::seed_from_u64(seed), P::GAME == GameKind::Xadrez);
    let level = Level::all().nth(random.random_range(2..7));
    let settings = Settings {
        level: level.expect("there are ten"),
        seed,
        table_kilobytes: 64,
        ..Settings::default()
    };
    let (mut player, mut game) = (P::analyst(rules, settings), vec![P::start(rules)]);
    let (mut found, mut earlier) = (Vec::new(), 50.0);
    let mut peek = Scrutiny::new(rules, PEEK, 0.0);
    while game.len() < LONGEST && P::outcome(&game).is_none() {
        let (index, position) = (game.len() - 1, game[game.len() - 1]);
        let mut actions = position.actions();
        let best = scout.best(&[position], &actions).expect("the game goes on");
        let own = chances(&position, best.score);
        if own >= WINNING && own - position.turn().pick(earlier, 100.0 - earlier) >= 0.7 * LEAD {
            found.push((index, position));
        } else if is_xadrez && index >= 14 && (45.0..95.0).contains(&own) {
            let slips = actions.sample(&mut random, SLIPS).map(|&slip| position.after(slip));
            found.extend(slips.filter(|it| has_combination(it, &mut peek)).map(|it| (index, it)));
        }
        earlier = position.turn().pick(own, 100.0 - own);
        if index < 2 {
            actions = actions.sample(&mut random, 1).copied().collect();
        }
        let line = player.best_among(&game, &actions, 2000, &AtomicBool::new(false));
        game.push(position.after(line.expect("the game goes on").actions[0]));
    }
    found
}

/// Whether the side to move seems to win, and not just by taking what is there.
fn has_combination<P: Analysed>(position: &P, peek: &mut Scrutiny<P>) -> bool {
    let Some(line) = peek.best(&[*position], &position.actions()) else { return false };
    let [first, reply, ..] = line.actions[..] else { return false };
    let after = position.after(first);
    let [takes, takes_back] =
        [position.describe(first), after.describe(reply)].map(|it| !it.taken.is_empty());
    chances(position, line.score) >= WINNING && (!takes || takes_back || !after.checks().is_empty())
}
