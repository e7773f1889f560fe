//! The weaker levels make a child's mistakes, but only legal ones.

use std::collections::BTreeSet;

use tabuleiro_engine::{Engine, EngineOptions, Level, Limits, Linear};
use tabuleiro_rules::{
    Position as _, Refereed, Rules, dama::Position as Dama, xadrez::Position as Xadrez,
};

fn choice<P: Linear>(level: Level, seed: u64, game: &[P]) -> P::Action {
    let settings = EngineOptions { level, seed, table_kilobytes: 64, ..EngineOptions::default() };
    let mut engine = Engine::<P>::for_rules(game[0].rule_set(), settings);
    engine.search(game, &Limits { nodes: Some(2000), ..Limits::default() }).unwrap().best()
}

/// The action that a level chooses with each of a hundred seeds.
fn choices<P: Linear>(level: &str, position: P) -> Vec<String> {
    let level = Level::from_name(level).unwrap();
    (0..100).map(|seed| position.write(choice(level, seed, &[position]))).collect()
}

#[test]
fn only_the_first_levels_miss_a_capture_and_only_where_it_is_huffed() {
    let missed = |level, rules| {
        let position = Dama::from_fen("W:Wa1,c3,g1:Bd4,b8,h8", rules).unwrap();
        choices(level, position).iter().filter(|text| *text != "c3xe5").count()
    };
    assert!((10..40).contains(&missed("1", Rules::Escolar)));
    assert_eq!((missed("4", Rules::Escolar), missed("1", Rules::Oficial)), (0, 0));
}

#[test]
fn play_varies_with_the_seed_and_with_nothing_else() {
    fn check<P: Linear>(level: &str) {
        let openings = choices(level, P::start(Rules::Oficial));
        assert_eq!(openings, choices(level, P::start(Rules::Oficial)));
        assert!(openings.iter().collect::<BTreeSet<_>>().len() >= 3, "{level}: {openings:?}");
    }
    for level in ["1", "5", "9", "10"] {
        check::<Dama>(level);
        check::<Xadrez>(level);
    }
}

#[test]
fn a_level_that_sees_a_mate_gives_it() {
    let position = Xadrez::from_fen("7k/R7/8/8/8/8/8/1R4K1 w - -", Rules::Oficial).unwrap();
    assert_eq!(choices("9", position), ["b1b8"; 100]);
}

fn play_out<P: Linear>(level: Level, rules: Rules) {
    let mut game = vec![P::start(rules)];
    while game.len() < 80 && P::outcome(&game).is_none() {
        let (position, action) = (game[game.len() - 1], choice(level, 7, &game));
        assert!(position.actions().contains(&action), "{action:?} in {position}");
        game.push(position.after(action));
    }
}

#[test]
fn every_level_plays_legally_by_every_rule_set() {
    for (level, rules) in Level::all().flat_map(|level| Rules::ALL.map(|rules| (level, rules))) {
        play_out::<Dama>(level, rules);
        play_out::<Xadrez>(level, rules);
    }
}

#[test]
fn the_upper_levels_usually_mate_a_lone_king_before_the_count_ends() {
    let cases =
        [("6", "Q6", 35), ("7", "R6", 28), ("8", "Q6", 45), ("9", "R6", 43), ("9", "BB5", 30)];
    for (level, force, least) in cases {
        let mates = |&seed: &u64| {
            let fen = format!("8/8/8/3k4/8/8/8/{force}K w - -");
            let mut game = vec![Xadrez::from_fen(&fen, Rules::Escolar).unwrap()];
            while Xadrez::outcome(&game).is_none() {
                let level = if game.len() % 2 == 1 { level } else { "8" };
                let action = choice(Level::from_name(level).unwrap(), seed, &game);
                game.push(game[game.len() - 1].after(action));
            }
            Xadrez::outcome(&game).unwrap().winner.is_some()
        };
        let wins = (1..=50).filter(mates).count();
        assert!(wins >= least, "{level} with {force}: {wins} of 50");
    }
}

#[test]
fn a_high_level_declines_a_capture_to_crown_the_first_king() {
    let rules = "escolar,goal=first-king".parse().unwrap();
    let position = Dama::from_fen_with("W:Wc7,g3:Bb2,f4", rules).unwrap();
    assert!(choices("9", position).iter().all(|text| text.starts_with("c7")));
}
