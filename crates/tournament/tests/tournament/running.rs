//! Tests of running a tournament: absences, late entries, corrections, manual pairings and
//! withdrawals.

use tabuleiro_rules::Color::{Black, White};
use tabuleiro_tournament::{
    PairingWarning, RollCall, Standing, System, Tournament, TournamentError, Verdict,
    swiss::Leniency,
};

use crate::{boards, favourites_win, pair, simulation::new_tournament};

fn scores(tournament: &Tournament) -> Vec<u32> {
    tournament.cards(tournament.rounds_played()).iter().map(|card| card.halves()).collect()
}

#[test]
fn the_absent_the_late_and_the_withdrawn_score_nothing_unless_excused() {
    let mut tournament = new_tournament(System::Swiss, 6, 3);
    tournament
        .pair(&RollCall { absent: vec![1], is_excused: true, apart: Vec::new() }, Leniency::None)
        .unwrap();
    assert_eq!(
        tournament.pair(&RollCall::default(), Leniency::None),
        Err(TournamentError::RoundOpen)
    );
    favourites_win(&mut tournament);
    tournament.withdraw("0");
    tournament.enter("late".into()).unwrap();
    assert_eq!(scores(&tournament), [2, 1, 2, 0, 0, 2, 0]);
    let mut seated = pair(&mut tournament, &[]).concat();
    seated.sort();
    assert_eq!(seated, [2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_round_robin_gives_forfeits_and_takes_a_late_entry_only_into_a_free_place() {
    let mut tournament = new_tournament(System::RoundRobin, 5, 49);
    assert_eq!(pair(&mut tournament, &[2, 3, 4]), [[2, 5], [3, 4], [1, 0]]);
    let verdicts: Vec<_> =
        tournament.rounds[0].boards.iter().map(|board| board.verdict.unwrap()).collect();
    assert_eq!(verdicts, [Verdict::Forfeit(Some(Black)), Verdict::Forfeit(None)]);
    tournament.enter("sixth".into()).unwrap();
    assert_eq!(tournament.enter("seventh".into()), Err(TournamentError::TableFull));
    assert_eq!(pair(&mut tournament, &[]), [[6, 4], [5, 3], [1, 2]]);
}

#[test]
fn a_past_result_is_corrected_and_never_taken_away() {
    let mut tournament = new_tournament(System::Swiss, 4, 2);
    for _ in 0..2 {
        pair(&mut tournament, &[]);
        favourites_win(&mut tournament);
    }
    tournament.record(0, [0, 2], Some(Verdict::Played(1))).unwrap();
    assert_eq!(scores(&tournament), [3, 2, 3, 0]);
    for (round, players, verdict) in
        [(0, [0, 2], None), (0, [2, 0], Some(0)), (0, [0, 2], Some(3)), (2, [0, 2], Some(0))]
    {
        assert_eq!(
            tournament.record(round, players, verdict.map(Verdict::Played)),
            Err(TournamentError::Stale)
        );
    }
}

#[test]
fn a_match_is_won_by_whoever_scores_more_of_its_two_games() {
    for (winners, expected) in [
        ([Some(White), Some(Black)], [2, 0]),
        ([Some(White), Some(White)], [1, 1]),
        ([None, Some(White)], [0, 2]),
    ] {
        let mut tournament = new_tournament(System::Swiss, 2, 1);
        tournament.format.is_match = true;
        pair(&mut tournament, &[]);
        tournament.rounds[0].boards[0].conclude(&winners);
        assert_eq!(scores(&tournament), expected);
    }
}

#[test]
fn a_pair_made_by_hand_leaves_nobody_out() {
    let mut first = new_tournament(System::Swiss, 6, 3);
    assert_eq!(pair(&mut first, &[6]), [[1, 3], [4, 2], [5, 0]]);
    for (players, expected) in [
        ([3, 1], vec![[3, 1], [4, 2], [5, 0]]),
        ([2, 1], vec![[2, 1], [3, 4], [5, 0]]),
        ([5, 4], vec![[1, 3], [5, 4], [2, 0]]),
        ([6, 1], vec![[6, 1], [4, 2], [3, 5]]),
        ([5, 6], vec![[1, 3], [4, 2], [5, 6]]),
    ] {
        let mut tournament = first.clone();
        tournament.seat(players.map(|number| number - 1)).unwrap();
        assert_eq!(boards(&tournament), expected);
    }
    assert_eq!([first.seat([0, 0]), first.seat([0, 6])], [Err(TournamentError::Stale); 2]);
}

#[test]
fn a_manual_pairing_that_breaks_a_rule_gets_a_warning() {
    let mut tournament = new_tournament(System::Swiss, 3, 4);
    let mut warnings = Vec::new();
    for round in 0..3 {
        tournament.pair(&RollCall::default(), Leniency::Repeats).unwrap();
        tournament.seat([0, 1]).unwrap();
        favourites_win(&mut tournament);
        warnings.push(tournament.warnings(round));
    }
    use PairingWarning::*;
    let last = vec![Repeat([0, 1]), Colour(0, White), Colour(1, Black), SecondBye(2)];
    assert_eq!(warnings, [vec![], vec![Repeat([0, 1]), SecondBye(2)], last]);
}

#[test]
fn the_stored_json_format_still_parses() {
    let stored = r#"{"format":{"system":"swiss","rounds":3,"is_match":false,"scoring":"whole",
        "tie_breaks":["direct","buchholz","buchholz-cut","buchholz-median","sonneborn-berger","progressive","wins"]},
        "players":[{"id":"a","has_withdrawn":true},{"id":"b","has_withdrawn":false},{"id":"c","has_withdrawn":false}],
        "rounds":[{"boards":[{"players":[0,1],"verdict":{"played":1},"games":["g"]}],"bye":2,"excused":[]},
        {"boards":[{"players":[2,1],"verdict":{"forfeit":"black"},"games":[]}],"bye":null,"excused":[0]}]}"#;
    assert_eq!(scores(&serde_json::from_str(stored).unwrap()), [2, 3, 2]);
}

#[test]
fn a_withdrawn_player_displaced_by_a_manual_pairing_gets_no_bye() {
    for (absent, players, expected) in
        [(&[6][..], [0, 4], vec![[1, 5], [4, 2]]), (&[5, 6], [0, 1], vec![[1, 2], [4, 0]])]
    {
        let mut tournament = new_tournament(System::Swiss, 6, 3);
        pair(&mut tournament, absent);
        tournament.withdraw("2");
        tournament.seat(players).unwrap();
        assert_eq!(boards(&tournament), expected);
    }
}

/// Each player's start number and half points, best first. An annulled player's number is 0.
fn ranking(tournament: &Tournament) -> Vec<(usize, u32)> {
    let line = |line: &Standing| (if line.is_annulled { 0 } else { line.player + 1 }, line.halves);
    tournament.standings().iter().map(line).collect()
}

/// A round robin that the favourites win, from which player 1 withdraws after `rounds` rounds.
fn left_after(players: usize, rounds: usize) -> Tournament {
    let mut tournament = new_tournament(System::RoundRobin, players, 49);
    while !tournament.is_over() {
        pair(&mut tournament, &[]);
        favourites_win(&mut tournament);
        if tournament.rounds.len() == rounds {
            tournament.withdraw("0");
        }
    }
    tournament
}

#[test]
fn leaving_a_round_robin_with_under_half_of_one_s_games_played_annuls_them() {
    assert_eq!(ranking(&left_after(4, 1)), [(2, 4), (3, 2), (4, 0), (0, 0)]);
    assert_eq!(ranking(&left_after(4, 2)), [(1, 4), (2, 4), (3, 4), (4, 0)]);
    // Of five, the first rests in round 1. Two games of four are half.
    assert_eq!([2, 3].map(|rounds| left_after(5, rounds).annulled()), [vec![0], vec![]]);

    let mut back = new_tournament(System::RoundRobin, 4, 49);
    pair(&mut back, &[]);
    favourites_win(&mut back);
    back.withdraw("0");
    assert_eq!(ranking(&back), [(2, 2), (3, 0), (4, 0), (0, 0)]);
    back.enter("0".into()).unwrap();
    assert_eq!(ranking(&back), [(1, 2), (2, 2), (3, 0), (4, 0)]);
}

#[test]
fn leaving_after_the_end_or_from_a_swiss_annuls_nothing() {
    for (system, rounds) in [(System::RoundRobin, 3), (System::Swiss, 1)] {
        let mut tournament = new_tournament(system, 4, 3);
        for round in 0..rounds {
            pair(&mut tournament, if round == 0 { &[] } else { &[1] });
            favourites_win(&mut tournament);
        }
        let before = tournament.standings();
        tournament.withdraw("0");
        assert_eq!(tournament.standings(), before);
    }
}
