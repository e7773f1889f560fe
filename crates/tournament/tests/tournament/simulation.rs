//! Seeded tournaments, with absences, forfeits, late entries and withdrawals.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tabuleiro_rules::Color;
use tabuleiro_tournament::{
    RollCall, Scoring, System, Tournament, TournamentError, TournamentFormat, Verdict,
    swiss::Leniency,
};

pub fn new_tournament(system: System, players: usize, rounds: usize) -> Tournament {
    let format = TournamentFormat {
        system,
        rounds,
        is_match: false,
        scoring: Scoring::Halves,
        tie_breaks: Vec::new(),
    };
    Tournament::new(format, (0..players).map(|id| id.to_string())).unwrap()
}

/// The number of players for a seed: from 5 to 200, on a logarithmic scale.
pub fn player_count(seed: u64) -> usize {
    (5.0 * 40_f64.powf((seed % 200) as f64 / 199.0)).round() as usize
}

/// Plays a tournament. If a round cannot be paired, it stops there and also returns the players who
/// were present for that round.
pub fn simulate(system: System, players: usize, seed: u64) -> (Tournament, Vec<usize>) {
    simulate_apart(system, players, seed, &[], 0)
}

/// The same, with groups that are kept apart in the first `apart_until` rounds.
pub fn simulate_apart(
    system: System,
    players: usize,
    seed: u64,
    apart: &[Vec<usize>],
    apart_until: usize,
) -> (Tournament, Vec<usize>) {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let rounds = if system == System::Swiss { players.ilog2() as usize + 2 } else { players };
    let late = if system == System::Swiss { players / 20 } else { 0 };
    let mut tournament = new_tournament(system, players - late, rounds);
    while !tournament.is_over() {
        let count = tournament.players.len();
        let absent: Vec<_> = (0..count).filter(|_| random.random_bool(0.06)).collect();
        let apart = if tournament.rounds.len() < apart_until { apart.to_vec() } else { Vec::new() };
        let apart = apart
            .into_iter()
            .map(|group| group.into_iter().filter(|&player| player < count).collect())
            .collect();
        let roll_call = RollCall { absent, is_excused: random.random_bool(0.3), apart };
        match tournament.pair(&roll_call, Leniency::None) {
            Ok(()) => {}
            Err(TournamentError::NoPairing(_)) => {
                let has_come = |player: &usize| {
                    !roll_call.absent.contains(player) && !tournament.players[*player].has_withdrawn
                };
                let present = (0..count).filter(has_come).collect();
                return (tournament, present);
            }
            Err(_) => break,
        }
        for board in &mut tournament.rounds.last_mut().unwrap().boards {
            let edge = (board.players[1] as f64 - board.players[0] as f64) / players as f64;
            board.verdict.get_or_insert(match random.random_range(0..100) {
                0..2 => Verdict::Forfeit(Some(Color::White)),
                2..4 => Verdict::Forfeit(Some(Color::Black)),
                4 => Verdict::Forfeit(None),
                5..20 => Verdict::Played(1),
                _ => Verdict::Played(2 * u32::from(random.random_bool(0.5 + edge / 2.0))),
            });
        }
        for id in (0..players).map(|id| id.to_string()) {
            match tournament.find(&id) {
                Some(_) if random.random_bool(0.01) => tournament.withdraw(&id),
                None if random.random_bool(0.5) => tournament.enter(id).unwrap(),
                _ => {}
            }
        }
    }
    (tournament, Vec::new())
}
