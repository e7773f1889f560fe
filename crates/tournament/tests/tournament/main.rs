//! Tests of pairings, standings and TRF files. `tests/peers/compare_pairings.py` also compares them
//! with FIDE's checker.

mod files;
mod pairing;
mod running;
mod simulation;
mod standings;
mod team_simulation;
mod teams;

use tabuleiro_tournament::{RollCall, Tournament, Verdict, swiss::Leniency};

/// Pairs a round, and returns its boards as start numbers.
fn pair(tournament: &mut Tournament, absent: &[usize]) -> Vec<[usize; 2]> {
    let roll_call = RollCall {
        absent: absent.iter().map(|number| number - 1).collect(),
        ..RollCall::default()
    };
    tournament.pair(&roll_call, Leniency::None).unwrap();
    boards(tournament)
}

/// The last round's boards as start numbers, with the bye paired against 0.
fn boards(tournament: &Tournament) -> Vec<[usize; 2]> {
    let round = tournament.rounds.last().unwrap();
    let boards = round.boards.iter().map(|board| board.players.map(|player| player + 1));
    boards.chain(round.bye.map(|player| [player + 1, 0])).collect()
}

/// Makes the lower start number win on every unfinished board of the last round.
fn favourites_win(tournament: &mut Tournament) {
    for board in &mut tournament.rounds.last_mut().unwrap().boards {
        board.verdict.get_or_insert(Verdict::Played(if board.players[0] < board.players[1] {
            2
        } else {
            0
        }));
    }
}
