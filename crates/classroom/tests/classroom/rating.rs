//! Ratings, and pairing by them.

use std::{collections::HashSet, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tabuleiro_classroom::{PairingRequest, PairingScope, RatedGame, Ratings, Wall};
use tabuleiro_rules::{
    Color,
    GameKind::{Dama, Xadrez},
};
use tabuleiro_table::Sides;

use crate::fixtures::{NOW, game_settings, pupil};

const WEEK: i64 = 7 * 24 * 3_600_000;

fn win(winner: usize, loser: usize, played_at: i64) -> RatedGame {
    let players = Sides { white: winner, black: loser }.map(|number| Some(pupil(number).id));
    RatedGame { game: game_settings().game.kind(), played_at, players, winner: Some(Color::White) }
}

#[test]
fn a_first_win_gives_glicko_s_162_points_in_its_own_game_alone() {
    let ratings = Ratings::of(&[RatedGame { game: Dama, ..win(0, 1, NOW) }]);
    let [winner, loser] = [0, 1].map(|number| ratings.history(Dama, &pupil(number).id)[0]);
    assert_eq!((winner.rating, winner.deviation, loser.rating), (1162, 290, 838));
    assert!(winner.is_provisional() && ratings.history(Xadrez, &pupil(0).id).is_empty());
}

#[test]
fn a_week_is_one_point_and_a_long_break_makes_a_rating_less_sure() {
    let last = |weeks: i64| {
        let games: Vec<_> = (0..30)
            .map(|index| win(index % 2, 1 - index % 2, NOW))
            .chain([win(0, 1, NOW + weeks * WEEK)])
            .collect();
        let history = Ratings::of(games.iter().rev()).history(games[0].game, &pupil(0).id).to_vec();
        assert_eq!(history.iter().map(|point| point.games).collect::<Vec<_>>(), [30, 31]);
        history[1]
    };
    assert!(last(1).deviation < last(50).deviation && last(1).rating < last(50).rating);
}

/// A year of two games a week, in which each pupil is 40 points stronger than the one before.
fn year(rng: &mut StdRng) -> Ratings {
    let (mut order, mut games) = ((0..24).collect::<Vec<usize>>(), Vec::new());
    for round in 0..80 {
        order.shuffle(rng);
        for pair in order.chunks(2) {
            let chance = 1.0 / (1.0 + 10_f64.powf((pair[1] as f64 - pair[0] as f64) / 10.0));
            let winner = usize::from(!rng.random_bool(chance));
            games.push(win(pair[winner], pair[1 - winner], NOW + round / 2 * WEEK));
        }
    }
    Ratings::of(&games)
}

#[test]
fn a_year_finds_each_pupil_s_strength_and_pairs_equals() {
    let (rng, settings) = (&mut StdRng::seed_from_u64(1), game_settings());
    let (ratings, game, pupils) =
        (Arc::new(year(rng)), settings.game.kind(), (0..24).map(pupil).collect::<Vec<_>>());
    let errors = (0..)
        .zip(&pupils)
        .map(|(number, pupil)| ratings.rating(game, &pupil.id).abs_diff(540 + 40 * number));
    assert!(errors.sum::<u32>() / 24 < 60);

    let mut mean_gap = |by_level: Option<Arc<Ratings>>| {
        let request = PairingRequest {
            ratings: by_level,
            scope: PairingScope::All,
            sharing: Default::default(),
            settings: settings.clone(),
            computer_name: None,
        };
        let games = Wall::default().pair_by_lot(&pupils, &request, NOW, rng).unwrap().started;
        games
            .iter()
            .map(|paired| {
                ratings
                    .rating(game, &paired.pupils.white[0])
                    .abs_diff(ratings.rating(game, &paired.pupils.black[0]))
            })
            .sum::<u32>()
            / 12
    };
    assert!(3 * mean_gap(Some(ratings.clone())) < mean_gap(None));
}

#[test]
fn pairing_by_level_leaves_anybody_over() {
    let rng = &mut StdRng::seed_from_u64(1);
    let request = PairingRequest {
        ratings: Some(Arc::new(year(rng))),
        scope: PairingScope::All,
        sharing: Default::default(),
        settings: game_settings(),
        computer_name: None,
    };
    let pupils = [0, 6, 12, 18, 23].map(pupil);
    let left_over = |_| {
        let games = Wall::default().pair_by_lot(&pupils, &request, NOW, rng).unwrap().started;
        games.into_iter().find(|game| game.pupils.black.is_empty()).unwrap().pupils.white
    };
    assert_eq!((0..50).map(left_over).collect::<HashSet<_>>().len(), pupils.len());
}
