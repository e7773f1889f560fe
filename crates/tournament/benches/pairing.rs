//! Measures how long Swiss rounds take to pair.
//!
//! `cargo bench -p tabuleiro-tournament --bench pairing`. A word after `--` selects the scenarios
//! whose names contain it.

use std::{
    env,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tabuleiro_tournament::{
    MAX_PLAYERS, MAX_ROUNDS, RollCall, Scoring, System, Tournament, TournamentFormat, Verdict,
    swiss::Leniency,
};

/// A first round takes microseconds, so its time is the median of many.
const REPEATS: usize = 101;

/// Generates a board's result, as White's half points.
type ResultFn = fn(&mut Pcg64Mcg, [usize; 2]) -> u32;

/// Each scenario's name, probability of absence and results. Uniform results make the largest score
/// groups, which are the slowest to pair.
const SCENARIOS: [(&str, f64, ResultFn); 4] = [
    ("random results, 6% absent", 0.06, |random, _| [0, 0, 1, 2, 2][random.random_range(0..5)]),
    ("the favourite wins", 0.0, |_, [white, black]| 2 * u32::from(white < black)),
    ("White wins", 0.0, |_, _| 2),
    ("every game is drawn", 0.0, |_, _| 1),
];

fn swiss(players: usize) -> Tournament {
    let format = TournamentFormat {
        system: System::Swiss,
        rounds: MAX_ROUNDS,
        is_match: false,
        scoring: Scoring::Halves,
        tie_breaks: Vec::new(),
    };
    Tournament::new(format, (0..players).map(|id| id.to_string())).unwrap()
}

fn time_round(tournament: &mut Tournament, absent: Vec<usize>) -> Duration {
    let start = Instant::now();
    tournament.pair(&RollCall { absent, ..RollCall::default() }, Leniency::None).unwrap();
    start.elapsed()
}

fn main() {
    let [small, large] = [MAX_PLAYERS / 10, MAX_PLAYERS].map(|players| {
        let mut times = [(); REPEATS].map(|()| time_round(&mut swiss(players), Vec::new()));
        times.sort();
        println!("round 1 of {players}: {:.2?}", times[REPEATS / 2]);
        times[REPEATS / 2]
    });
    println!("ratio: {:.1}", large.div_duration_f64(small));

    let word = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (name, absence, result) in SCENARIOS.into_iter().filter(|(name, ..)| name.contains(&word)) {
        let (mut tournament, mut random) = (swiss(MAX_PLAYERS), Pcg64Mcg::seed_from_u64(1));
        let mut slowest = (Duration::ZERO, 0);
        for number in 1..=MAX_ROUNDS {
            let absent = (0..MAX_PLAYERS).filter(|_| random.random_bool(absence)).collect();
            slowest = slowest.max((time_round(&mut tournament, absent), number));
            for board in &mut tournament.rounds[number - 1].boards {
                board.verdict = Some(Verdict::Played(result(&mut random, board.players)));
            }
        }
        let (time, number) = slowest;
        println!(
            "{MAX_ROUNDS} rounds of {MAX_PLAYERS}, {name}: the slowest is round {number}, {time:.2?}"
        );
    }
}
