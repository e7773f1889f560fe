//! Tests of the Swiss rules and the Berger tables.

use std::collections::HashSet;

use tabuleiro_rules::Color::{self, Black, White};
use tabuleiro_tournament::{
    CardEntry, PairingWarning, RollCall, System, Tournament, TournamentError, swiss::Leniency,
};

use crate::{
    favourites_win, pair,
    simulation::{new_tournament, player_count, simulate},
};

fn expect_swiss_rules(tournament: &Tournament, seed: u64) {
    let last = tournament.length() - 1;
    let before_last = tournament.cards(last.min(tournament.rounds.len()));
    let is_top_scorer = |player: usize| before_last[player].halves() > last as u32;
    for (player, card) in tournament.cards(tournament.rounds.len()).into_iter().enumerate() {
        let mut games: Vec<_> = card.0.iter().filter_map(|entry| entry.game()).collect();
        assert_eq!(
            games.iter().map(|game| game.0).collect::<HashSet<_>>().len(),
            games.len(),
            "{seed}"
        );
        assert!(
            card.0.iter().filter(|entry| matches!(entry, CardEntry::Bye { .. })).count() <= 1,
            "{seed}"
        );
        // The colour rules do not bind a top scorer's game of the last round.
        let last_game = card.0.get(last).and_then(|entry| entry.game());
        if last_game.is_some_and(|(other, _)| is_top_scorer(player) || is_top_scorer(other)) {
            games.pop();
        }
        assert!(games.windows(3).all(|run| run[0].1 != run[1].1 || run[1].1 != run[2].1), "{seed}");
        let lead = |count| games[..count].iter().map(|game| game.1.pick(1, -1)).sum::<i32>();
        assert!((0..=games.len()).all(|count| lead(count).abs() <= 2), "{seed}");
    }
    for round in &tournament.rounds {
        let seated: Vec<_> =
            round.boards.iter().flat_map(|board| board.players).chain(round.bye).collect();
        assert_eq!(seated.iter().collect::<HashSet<_>>().len(), seated.len(), "{seed}");
    }
}

fn simulate_swiss(seeds: impl Iterator<Item = u64>) {
    for seed in seeds {
        expect_swiss_rules(&simulate(System::Swiss, player_count(seed), seed).0, seed);
    }
}

#[test]
fn the_swiss_rules_hold_with_absences_forfeits_late_entries_and_withdrawals() {
    simulate_swiss((0..100).chain([130, 160]));
}

#[test]
#[ignore = "takes half a minute"]
fn the_swiss_rules_hold_in_large_tournaments() {
    simulate_swiss(100..200);
}

#[test]
fn the_top_half_meets_the_bottom_half_and_the_last_has_the_bye() {
    let mut tournament = new_tournament(System::Swiss, 9, 3);
    assert_eq!(pair(&mut tournament, &[]), [[1, 5], [6, 2], [3, 7], [8, 4], [9, 0]]);
    favourites_win(&mut tournament);
    assert_eq!(pair(&mut tournament, &[9]), [[4, 1], [2, 3], [5, 8], [7, 6]]);
}

#[test]
fn top_half_meets_bottom_half_with_five_hundred_players() {
    let mut tournament = new_tournament(System::Swiss, 500, 9);
    let gaps = |boards: Vec<[usize; 2]>| -> HashSet<_> {
        boards.iter().map(|[white, black]| white.abs_diff(*black)).collect()
    };
    assert_eq!(gaps(pair(&mut tournament, &[])), [250].into());
    favourites_win(&mut tournament);
    assert_eq!(gaps(pair(&mut tournament, &[])), [125].into());
}

#[test]
fn an_unpairable_round_reports_the_lowest_leniency_needed() {
    let mut tournament = new_tournament(System::Swiss, 4, 9);
    // Two have had White twice, and the two others Black.
    for players in [[0, 2], [0, 3]] {
        pair(&mut tournament, &[]);
        tournament.seat(players).unwrap();
        tournament.seat([1, 5 - players[1]]).unwrap();
        favourites_win(&mut tournament);
    }
    for (needed, is_repeat) in [(Leniency::Colours, false), (Leniency::Repeats, true)] {
        let (before, all) = (tournament.clone(), RollCall::default());
        assert_eq!(tournament.pair(&all, Leniency::None), Err(TournamentError::NoPairing(needed)));
        assert_eq!(tournament, before);
        tournament.pair(&all, needed).unwrap();
        let warnings = tournament.warnings(before.rounds.len());
        assert_eq!(
            warnings.iter().any(|warning| matches!(warning, PairingWarning::Repeat(_))),
            is_repeat
        );
        assert!(!warnings.is_empty());
        favourites_win(&mut tournament);
    }
}

#[test]
fn six_play_by_berger_s_table() {
    let mut tournament = new_tournament(System::RoundRobin, 6, 49);
    let table = [
        [[1, 6], [2, 5], [3, 4]],
        [[6, 4], [5, 3], [1, 2]],
        [[2, 6], [3, 1], [4, 5]],
        [[6, 5], [1, 4], [2, 3]],
        [[3, 6], [4, 2], [5, 1]],
    ];
    for round in table {
        assert_eq!(pair(&mut tournament, &[]), round);
        favourites_win(&mut tournament);
    }
    assert_eq!(tournament.pair(&RollCall::default(), Leniency::None), Err(TournamentError::Over));
}

#[test]
fn in_a_round_robin_all_meet_once_with_even_colours() {
    for players in 2..=50 {
        let mut tournament = new_tournament(System::RoundRobin, players, 49);
        while !tournament.is_over() {
            pair(&mut tournament, &[]);
            favourites_win(&mut tournament);
        }
        for (player, card) in tournament.cards(tournament.rounds.len()).iter().enumerate() {
            assert!((0..players).all(|other| card.meetings(other) == usize::from(other != player)));
            let count =
                |side: Color| card.colours().iter().filter(|&&colour| colour == side).count();
            assert!(count(White).abs_diff(count(Black)) <= 1);
            assert_eq!(card.halves() as usize, 2 * (players - 1 - player), "a rest scores nothing");
        }
    }
}

#[test]
fn classmates_meet_only_as_often_as_they_must() {
    let mut tournament = new_tournament(System::Swiss, 8, 3);
    let roll_call =
        RollCall { apart: vec![vec![0, 1, 4, 5, 6], vec![2, 3, 7]], ..RollCall::default() };
    tournament.pair(&roll_call, Leniency::None).unwrap();
    let together = |players: [usize; 2]| {
        roll_call.apart.iter().any(|group| players.iter().all(|player| group.contains(player)))
    };
    assert_eq!(
        tournament.rounds[0].boards.iter().filter(|board| together(board.players)).count(),
        1
    );
}
