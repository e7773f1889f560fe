//! Seeded matches of the nets, in the first games and under house rules. With `--nocapture`, they print the figures
//! of `docs/first-games.md`.

use std::ops::Range;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Engine, EngineOptions, Level, Limits, Linear};
use tabuleiro_rules::{Color, Game, GameKind, Letters, RuleSet, Rules, Switch, dama, xadrez};
use tabuleiro_table::{FirstGame, Setup, with_variant};

const GAMES: u64 = 100;
/// The set-ups were chosen on lower seeds.
const SEEDS: Range<u64> = 1001..1001 + GAMES;
/// Far less than the second that the computer has at a table.
const MAX_NODES: u64 = 4000;

#[derive(Clone, Copy)]
enum Player {
    Random,
    /// Captures as much as it can, and otherwise moves at random.
    Greedy,
    Level(u8),
}

fn choose<P: Linear>(
    player: Player,
    game: &Game<P>,
    seed: u64,
    random: &mut Pcg64Mcg,
) -> P::Action {
    let (position, mut actions) = (game.position(), game.legal());
    match player {
        Player::Random => {}
        Player::Greedy => {
            let most = actions.iter().map(|&action| position.gain(action)).max();
            actions.retain(|&action| Some(position.gain(action)) == most);
        }
        Player::Level(level) => {
            let level = Level::from_name(&level.to_string()).unwrap();
            let options =
                EngineOptions { level, seed, table_kilobytes: 64, ..EngineOptions::default() };
            let limits = Limits { nodes: Some(MAX_NODES), ..Limits::default() };
            let mut engine = Engine::<P>::for_rules(position.rule_set(), options);
            return engine.search(game.positions(), &limits).unwrap().best();
        }
    }
    *actions.choose(random).unwrap()
}

fn play<P: Linear>(mut game: Game<P>, [white, black]: [Player; 2], seed: u64) -> Option<Color> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome.winner;
        }
        let action = choose(game.position().turn().pick(white, black), &game, seed, &mut random);
        game.play(&game.position().write(action), Letters::English).unwrap();
    }
}

fn winner(setup: &Setup, players: [Player; 2], seed: u64) -> Option<Color> {
    with_variant!(setup.start().unwrap(), game => play(game, players, seed))
}

/// How many of the games `player` wins, with each colour in turn.
fn wins(setup: &Setup, player: Player, opponent: Player) -> usize {
    let is_won = |&seed: &u64| {
        let side = Color::ALL[seed as usize % 2];
        winner(setup, side.pick([player, opponent], [opponent, player]), seed) == Some(side)
    };
    SEEDS.filter(is_won).count()
}

/// White's percentage of the points when a level plays itself.
fn balance(setup: &Setup, level: u8) -> u64 {
    let halves =
        |seed| winner(setup, [Player::Level(level); 2], seed).map_or(1, |side| side.pick(2, 0));
    SEEDS.map(halves).sum::<u64>() * 50 / GAMES
}

#[test]
#[ignore = "plays matches for minutes"]
fn each_first_game_is_balanced_and_has_levels_from_careless_to_best() {
    let mut failures = Vec::new();
    for &first in FirstGame::ALL {
        let setup = first.setup(RuleSet::default());
        let best = wins(&setup, Player::Level(10), Player::Random);
        let greedy = wins(&setup, Player::Greedy, Player::Level(1));
        let balances = [2, 3, 4, 5, 6].map(|level| balance(&setup, level));
        println!(
            "{first}: level 10 beats random {best}, greedy beats level 1 {greedy}, White scores {balances:?}"
        );
        // Cat and mouse has one set-up, which is given.
        let is_balanced = first == FirstGame::CatAndMouse
            || (30..=70).contains(&(balances.iter().sum::<u64>() / 5));
        failures.extend((best < 95 || greedy < 34 || !is_balanced).then_some(first));
    }
    assert_eq!(failures, []);
}

#[test]
#[ignore = "plays matches for minutes"]
fn full_strength_beats_a_random_player_under_ten_sampled_rule_sets() {
    let mut random = Pcg64Mcg::seed_from_u64(14);
    for _ in 0..10 {
        let preset = RuleSet::from(*Rules::ALL.choose(&mut random).unwrap());
        let sample = |rules: RuleSet, switch: Switch| {
            rules.with(switch, switch.values().choose(&mut random).unwrap()).unwrap()
        };
        let rules = Switch::of(GameKind::Dama).fold(preset, sample);
        let won = wins(&Setup::new(GameKind::Dama, rules), Player::Level(10), Player::Random);
        println!("{rules}: level 10 beats random {won}");
        assert!(won >= 95, "{rules}");
    }
}

/// The percentage of the points that the net wins from the linear evaluation alone.
fn net_against_linear<P: Linear>(rules: Rules) -> u64 {
    let halves = |seed: u64| {
        let (mut game, side) = (Game::new(P::start(rules)), Color::ALL[seed as usize % 2]);
        let mut random = Pcg64Mcg::seed_from_u64(seed / 2);
        let options = EngineOptions { table_kilobytes: 256, ..EngineOptions::default() };
        let mut engines =
            [Engine::<P>::for_rules(rules, options), Engine::new(P::fitted(rules), options)];
        let limits = Limits { nodes: Some(MAX_NODES / 2), ..Limits::default() };
        while game.outcome().is_none() && game.claims().is_empty() {
            let engine = &mut engines[usize::from(game.position().turn() != side)];
            let action = match game.actions().len() {
                ..6 => choose(Player::Random, &game, seed, &mut random),
                _ => engine.search(game.positions(), &limits).unwrap().best(),
            };
            game.play(&game.position().write(action), Letters::English).unwrap();
        }
        game.outcome()
            .and_then(|outcome| outcome.winner)
            .map_or(1, |winner| 2 * u64::from(winner == side))
    };
    (0..2 * GAMES).map(halves).sum::<u64>() * 25 / GAMES
}

#[test]
#[ignore = "plays matches for a minute"]
fn each_net_beats_the_linear_evaluation() {
    let [escolar, oficial] = Rules::ALL.map(net_against_linear::<dama::Position>);
    let scores = [escolar, oficial, net_against_linear::<xadrez::Position>(Rules::Oficial)];
    assert!(scores.iter().all(|&score| score >= 54), "{scores:?}");
}
