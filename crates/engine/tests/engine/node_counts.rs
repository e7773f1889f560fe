//! Pins the node counts of fixed searches, so that a refactoring cannot change the search unnoticed.
//!
//! A change that is meant to alter the search or the evaluation updates these numbers, and gives
//! its match result in the commit message.

use tabuleiro_engine::{Engine, EngineOptions, Level, Limits, Linear, bench};
use tabuleiro_rules::{Rules, dama::Position as Dama, xadrez::Position as Xadrez};

/// `tabuleiro bench` at lower depths, for `escolar` and `oficial`.
#[test]
fn the_bench_searches_a_fixed_number_of_nodes() {
    let dama = Rules::ALL.map(|rules| bench::<Dama>(rules, 16).0);
    let xadrez = Rules::ALL.map(|rules| bench::<Xadrez>(rules, 10).0);
    assert_eq!((dama, xadrez), ([628_944, 360_864], [229_098, 229_098]));
}

/// The nodes of a self-play game in which the level changes with each action.
fn nodes_at_every_level<P: Linear>(rules: Rules, is_selective: bool) -> u64 {
    let (mut game, mut nodes) = (vec![P::start(rules)], 0);
    let limits = Limits { depth: Some(4), ..Limits::default() };
    for (seed, level) in (1..).zip((0..12).flat_map(|_| Level::all())) {
        let settings = EngineOptions { level, seed, is_selective, table_kilobytes: 64, threads: 1 };
        let mut engine = Engine::<P>::for_rules(rules, settings);
        let Some(analysis) = engine.search(&game, &limits) else { break };
        nodes += analysis.nodes;
        game.push(game[game.len() - 1].after(analysis.best()));
    }
    nodes
}

/// The bench reaches neither the handicaps of the lower levels nor the full-width search.
#[test]
fn the_levels_and_the_full_width_search_search_a_fixed_number_of_nodes() {
    let cases = [(Rules::Escolar, true), (Rules::Oficial, true), (Rules::Escolar, false)];
    let dama = cases.map(|(rules, selective)| nodes_at_every_level::<Dama>(rules, selective));
    let xadrez = cases.map(|(rules, selective)| nodes_at_every_level::<Xadrez>(rules, selective));
    assert_eq!((dama, xadrez), ([27_145, 30_340, 47_394], [79_951, 79_951, 147_167]));
}
