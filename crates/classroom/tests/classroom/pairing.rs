//! Pairing by lot, on seeded random classes.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tabuleiro_classroom::{
    PairingError, PairingRequest, PairingScope, Pupil, Wall, WallGame, WallUpdate,
};

use crate::fixtures::{NOW, cup_game, friendly, game_settings, name, pupil, sorted};

fn pair(
    wall: &Wall,
    pupils: &[Pupil],
    scope: PairingScope,
    seed: u64,
) -> Result<WallUpdate, PairingError> {
    let request = PairingRequest {
        ratings: None,
        scope,
        sharing: Default::default(),
        settings: game_settings(),
        computer_name: Some(name("Robô")),
    };
    wall.pair_by_lot(pupils, &request, NOW, &mut StdRng::seed_from_u64(seed))
}

/// A class with some pupils absent, in which each pupil has at most one game.
fn random_class(rng: &mut StdRng) -> (Vec<Pupil>, Vec<WallGame>) {
    let mut numbers: Vec<_> = (0..rng.random_range(0..24)).collect();
    let pupils = numbers.iter().map(|&number| {
        let seen_at = if rng.random_bool(0.8) { NOW } else { 0 };
        Pupil { seen_at, ..pupil(number) }
    });
    let (pupils, mut games) = (pupils.collect(), Vec::new());
    numbers.shuffle(rng);
    for (board, players) in (1..).zip(numbers.chunks(2)) {
        let id = format!("game-{board}");
        let game = match rng.random_range(0..4) {
            0 => friendly(&id, Some(board), players),
            1 => cup_game(&id, board, players),
            2 => friendly(&id, None, players),
            _ => continue,
        };
        games.push(WallGame { is_over: game.board.is_some() && rng.random_bool(0.3), ..game });
    }
    (pupils, games)
}

#[test]
fn every_available_pupil_gets_exactly_one_game_on_a_free_board() {
    for seed in 0..150 {
        let (pupils, games) = random_class(&mut StdRng::seed_from_u64(seed));
        for scope in [PairingScope::All, PairingScope::Free, PairingScope::Nobody] {
            let stays = |game: &&WallGame| {
                !game.is_over
                    && (scope == PairingScope::Free || game.activity.tournament().is_some())
            };
            let (kept, replaced): (Vec<_>, Vec<_>) =
                games.iter().filter(|game| game.board.is_some()).partition(stays);
            let is_expected = |pupil: &&Pupil| {
                let is_busy = kept.iter().any(|game| game.pupils.contains(&pupil.id));
                scope != PairingScope::Nobody && pupil.seen_at == NOW && !is_busy
            };
            let mut expected: Vec<_> =
                pupils.iter().filter(is_expected).map(|pupil| &pupil.id).collect();
            let Ok(update) = pair(&Wall::new(games.clone()), &pupils, scope, seed) else {
                assert!(expected.is_empty() && scope != PairingScope::Nobody, "seed {seed}");
                continue;
            };

            let seats =
                update.started.iter().flat_map(|game| [&game.pupils.white, &game.pupils.black]);
            let mut paired: Vec<_> = seats.flatten().collect();
            paired.sort();
            expected.sort();
            assert_eq!(paired, expected, "seed {seed}");
            assert_eq!(update.started.len(), expected.len().div_ceil(2), "seed {seed}");

            assert_eq!(sorted(&update.removed), sorted(replaced.iter().map(|game| &game.id)));
            let unfinished = replaced.iter().filter(|game| !game.is_over);
            assert_eq!(sorted(&update.suspended), sorted(unfinished.map(|game| &game.id)));

            let friendlies = kept.iter().filter(|game| game.activity.tournament().is_none());
            let mut boards: HashSet<_> = friendlies.filter_map(|game| game.board).collect();
            for game in &update.started {
                assert!(boards.insert(game.board), "seed {seed}");
                let (setup, is_alone) = (game.table.setup(), game.pupils.black.is_empty());
                assert_eq!((setup.computer.is_some(), setup.clock.is_none()), (is_alone, is_alone));
            }
        }
    }
}

#[test]
fn the_lot_depends_on_the_seed_and_avoids_the_last_opponent() {
    let pupils: Vec<_> = (0..4).map(pupil).collect();
    let wall = Wall::new(vec![friendly("a", Some(1), &[0, 1]), friendly("b", Some(2), &[2, 3])]);
    let first_board = |seed| {
        let seats = pair(&wall, &pupils, PairingScope::All, seed).unwrap().started.remove(0).pupils;
        [seats.white[0].clone(), seats.black[0].clone()]
    };
    assert_eq!(first_board(7), first_board(7));
    let drawn: HashSet<_> = (0..200).map(first_board).collect();
    assert_eq!(drawn.len(), 8, "four new pairs, each with either colours");
    for game in wall.games() {
        assert!(!drawn.iter().any(|pair| pair.iter().all(|id| game.pupils.contains(id))));
    }
}
