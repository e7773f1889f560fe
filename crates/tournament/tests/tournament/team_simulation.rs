//! Seeded team tournaments, with reserves, absences and forfeits.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tabuleiro_rules::Color;
use tabuleiro_tournament::{
    System, Verdict,
    team::{BOARDS, TeamFormat, TeamScore, TeamTournament},
};

const RESERVES: usize = 2;

/// Plays a tournament, up to any round that cannot be paired. One seed in three gives a round robin.
pub fn simulate_teams(seed: u64) -> TeamTournament {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let (system, count) = match seed % 3 {
        0 => (System::RoundRobin, random.random_range(2..=10)),
        _ => (System::Swiss, random.random_range(8..=30)),
    };
    let rounds = if system == System::Swiss { usize::ilog2(count) as usize + 2 } else { count };
    let primary =
        if seed.is_multiple_of(2) { TeamScore::MatchPoints } else { TeamScore::BoardPoints };
    let format = TeamFormat { system, rounds, boards: random.random_range(BOARDS), primary };
    let size = format.boards + RESERVES;
    let teams = (0..count).map(|team| (team * size..(team + 1) * size).collect()).collect();
    let mut tournament = TeamTournament::new(format, teams).unwrap();
    while !tournament.is_over() {
        let line_up = |team: &Vec<usize>| {
            let boards = if random.random_bool(0.02) { 0 } else { format.boards };
            team.iter().copied().filter(|_| random.random_bool(0.85)).take(boards).collect()
        };
        let line_ups: Vec<_> = tournament.teams.iter().map(line_up).collect();
        if tournament.pair(&line_ups, &[]).is_err() {
            break;
        }
        for played in &mut tournament.rounds.last_mut().unwrap().matches {
            for game in &mut played.games {
                let [white, black] = game.players.map(|player| player.unwrap_or(0) as f64);
                let edge = (black - white) / (count * size) as f64;
                game.verdict.get_or_insert(match random.random_range(0..100) {
                    0 => Verdict::Forfeit(Some(Color::White)),
                    1 => Verdict::Forfeit(Some(Color::Black)),
                    2..20 => Verdict::Played(1),
                    _ => Verdict::Played(2 * u32::from(random.random_bool(0.5 + edge / 2.0))),
                });
            }
        }
    }
    tournament
}
