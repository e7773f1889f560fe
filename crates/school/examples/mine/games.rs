//! Finds candidate puzzles: the positions of self-play games that follow a mistake, made or possible.

use std::{ops::Range, sync::atomic::AtomicBool};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Engine, EngineOptions, Level, Linear};
use tabuleiro_rules::{GameKind, RuleSet};
use tabuleiro_school::{material_lead, puzzles::Theme, win_percent};

use crate::{
    prefilter::{has_combination, may_have_theme, overlooked_mates},
    solution::{MIN_LEAD, MIN_WIN_PERCENT, PuzzleSearch},
};

const MAX_GAME_PLIES: usize = 100;
/// In xadrez few real mistakes are costly enough, so only one game in this many is searched for them.
const SEARCHED_GAMES: u64 = 16;

/// A position, with its index in its game.
type Candidate<P> = (usize, P);

/// The positions of a self-play game at a level drawn from `levels`, after two random moves.
fn game<P: Linear>(rules: RuleSet, levels: Range<usize>, random: &mut Pcg64Mcg) -> Vec<P> {
    let settings = EngineOptions {
        level: Level::all().nth(random.random_range(levels)).expect("there are ten levels"),
        seed: random.random(),
        table_kilobytes: 64,
        ..EngineOptions::default()
    };
    let (mut player, mut game) = (Engine::for_rules(rules, settings), vec![P::start_with(rules)]);
    while game.len() < MAX_GAME_PLIES && P::outcome(&game).is_none() {
        let position = game[game.len() - 1];
        let mut actions = position.actions();
        if game.len() <= 2 {
            actions = actions.sample(random, 1).copied().collect();
        }
        let line = player.best_among(&game, &actions, 2000, &AtomicBool::new(false));
        game.push(position.after(line.expect("the game goes on").actions[0]));
    }
    game.pop();
    game
}

/// The positions of the game of `seed` that may hold a puzzle, of `theme` if there is one.
pub fn candidates<P: Linear>(
    rules: RuleSet,
    seed: u64,
    theme: Option<Theme>,
    scout: &mut PuzzleSearch<P>,
) -> Vec<Candidate<P>> {
    let game = |levels| game::<P>(rules, levels, &mut Pcg64Mcg::seed_from_u64(seed));
    match (theme, P::GAME, seed % SEARCHED_GAMES) {
        (Some(theme), ..) => after_any_move(&game(1..6), |next| may_have_theme(next, theme)),
        (None, GameKind::Dama, _) | (.., 0) => after_mistakes(&game(2..7), scout),
        (.., 1..8) => after_any_move(&game(4..7), has_combination),
        _ => after_overlooked_threats(&game(1..5)),
    }
}

fn after_mistakes<P: Linear>(game: &[P], scout: &mut PuzzleSearch<P>) -> Vec<Candidate<P>> {
    let mut earlier = 50.0;
    let follows_mistake = |(_, position): &Candidate<P>| {
        let best = scout.best(&[*position], &position.actions()).expect("the game goes on");
        let own = win_percent(position, best.score);
        let gain = own - position.turn().pick(earlier, 100.0 - earlier);
        earlier = position.turn().pick(own, 100.0 - own);
        own >= MIN_WIN_PERCENT && gain >= 0.7 * MIN_LEAD
    };
    game.iter().copied().enumerate().filter(follows_mistake).collect()
}

/// Tries each move of a side that is level or a little ahead, so that the solver has no other way to win.
fn after_any_move<P: Linear>(game: &[P], fits: impl Fn(&P) -> bool) -> Vec<Candidate<P>> {
    let is_close =
        |(_, position): &Candidate<P>| (0..=3).contains(&material_lead(position, position.turn()));
    let blunders = |(index, position): Candidate<P>| {
        position.actions().into_iter().map(move |blunder| (index, position.after(blunder)))
    };
    let close = game.iter().copied().enumerate().filter(is_close);
    close.flat_map(blunders).filter(|(_, next)| fits(next)).collect()
}

/// Mates for the side that is behind, because a mate is then its only good line.
fn after_overlooked_threats<P: Linear>(game: &[P]) -> Vec<Candidate<P>> {
    let is_behind = |(_, position): &Candidate<P>| material_lead(position, position.turn()) < 0;
    let mates = |(index, position)| overlooked_mates(position).map(move |mate| (index, mate));
    game.iter().copied().enumerate().filter(is_behind).flat_map(mates).collect()
}
