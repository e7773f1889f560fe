//! A tournament's rounds, and their games on the wall.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng};
use tabuleiro_classroom::{
    ClassRevision, ClassTournament, Pupil, StoredTournament, TournamentGame, TournamentSettings,
    TournamentUpdate, Wall,
};
use tabuleiro_rules::{Color, Outcome, Reason};
use tabuleiro_tournament::{
    RollCall, Scoring, System, Tournament, TournamentFormat, Verdict, swiss::Leniency,
};

use crate::fixtures::{NOW, cup, cup_game, finished, friendly, game_settings, name, pupil, sorted};

/// A Swiss of pupils 0 to 3 that has not begun.
fn stored() -> StoredTournament {
    let pupils: Vec<_> = (0..4).map(pupil).collect();
    let format = TournamentFormat {
        system: System::Swiss,
        rounds: 2,
        is_match: false,
        scoring: Scoring::Halves,
        tie_breaks: Vec::new(),
    };
    let (name, game_settings) = (name("Copa"), game_settings());
    StoredTournament {
        former_pupils: Vec::new(),
        id: cup(),
        class: pupil(0).class,
        revision: ClassRevision(0),
        settings: TournamentSettings { name, game_settings, is_on_screens: true },
        tournament: Tournament::new(format, pupils.iter().map(|pupil| pupil.id.to_string()))
            .unwrap(),
        created_at: NOW,
        pupils,
        games: HashMap::new(),
    }
}

fn save(loaded: &mut ClassTournament, wall: &Wall) -> TournamentUpdate {
    loaded.prepare_save(wall, NOW, &mut StdRng::seed_from_u64(1)).unwrap()
}

fn paired() -> ClassTournament {
    let mut loaded = ClassTournament::new(stored());
    loaded.tournament.pair(&RollCall::default(), Leniency::None).unwrap();
    loaded
}

#[test]
fn a_round_replaces_finished_games_and_its_players_friendly_ones() {
    let wall = Wall::new(vec![
        friendly("player", Some(1), &[0, 4]),
        friendly("others", Some(2), &[5, 6]),
        finished(friendly("over", Some(3), &[7, 8])),
    ]);
    let update = save(&mut paired(), &wall).wall;
    assert_eq!(sorted(&update.removed), ["over", "player"]);
    assert_eq!(sorted(&update.suspended), ["player"]);
    assert_eq!(update.started.iter().map(|game| game.board).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_typed_result_suspends_a_game_that_has_begun_and_deletes_one_that_has_not() {
    let mut first = paired();
    let started = save(&mut first, &Wall::default()).wall.started;
    let games = started.iter().map(|game| {
        let (events, board) = (u32::from(game.board == 1), Some(game.board));
        (game.id.clone(), TournamentGame { outcome: None, events, board, created_at: NOW })
    });
    let (tournament, games) = (first.tournament, games.collect());
    let mut loaded = ClassTournament::new(StoredTournament { tournament, games, ..stored() });
    for board in &mut loaded.tournament.rounds[0].boards {
        board.verdict = Some(Verdict::Forfeit(None));
    }
    let update = save(&mut loaded, &Wall::default());
    assert_eq!(sorted(&update.wall.removed), [started[0].id.as_str()]);
    assert_eq!(update.wall.suspended, update.wall.removed);
    assert_eq!(sorted(&update.deleted), [started[1].id.as_str()]);
}

#[test]
fn devices_take_the_roll_call_unless_too_few_are_present_or_a_player_is_busy() {
    let (loaded, empty) = (ClassTournament::new(stored()), Wall::default());
    let pupils = [Pupil { device: None, ..pupil(0) }, pupil(1), pupil(2), pupil(9)];
    let call = loaded.device_roll_call(&pupils, &empty, NOW).unwrap();
    assert_eq!((call.present, call.absent), (vec![&pupils[1], &pupils[2]], vec![&pupils[0]]));
    assert_eq!(loaded.device_roll_call(&pupils[..2], &empty, NOW), None);
    let busy = Wall::new(vec![cup_game("other", 1, &[1, 9])]);
    assert_eq!(loaded.device_roll_call(&pupils, &busy, NOW), None);
}

#[test]
fn a_game_that_was_awarded_without_being_played_is_not_rated() {
    let mut first = paired();
    let started = save(&mut first, &Wall::default()).wall.started;
    let games = started.iter().zip([1, 30]).map(|(game, events)| {
        let outcome = Some(Outcome { winner: Some(Color::White), reason: Reason::Resignation });
        (game.id.clone(), TournamentGame { outcome, events, board: None, created_at: NOW })
    });
    let (tournament, games) = (first.tournament, games.collect());
    let rated =
        ClassTournament::new(StoredTournament { tournament, games, ..stored() }).rated_games();
    let whites: Vec<_> = rated.into_iter().filter_map(|game| game.players.white).collect();
    assert_eq!(whites, started[1].pupils.white);
}
