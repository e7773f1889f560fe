//! Measures how long a round takes to pair in 12 categories, with schoolmates kept apart.
//!
//! `cargo bench -p tabuleiro-championship --bench round`.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tabuleiro_championship::{Championship, GameKey, MAX_ENTRANTS, Settings};
use tabuleiro_classroom::ChampionshipId;
use tabuleiro_roster::Roster;
use tabuleiro_rules::GameKind;
use tabuleiro_table::Name;
use tabuleiro_tournament::Verdict;

const SCHOOLS: usize = 25;

fn championship(entrants: usize, random: &mut Pcg64Mcg) -> Championship {
    let line = |number: usize| {
        let surname = String::from_iter(
            [676, 26, 1].map(|unit| char::from(b'a' + (number / unit % 26) as u8)),
        );
        format!(
            "Ana Luz{surname};Escola {};{};{}\n",
            number % SCHOOLS,
            2008 + number / 2 % 12,
            ["F", "M"][number % 2]
        )
    };
    let list =
        format!("Nome;Escola;Nascimento;Sexo\n{}", (0..entrants).map(line).collect::<String>());
    let settings = Settings {
        keeps_details: true,
        apart_until: 49,
        sets: Some(100),
        ..Settings::new(GameKind::Xadrez, 2026)
    };
    let mut championship = Championship::new(
        ChampionshipId::random(random),
        Name::read("Copa").unwrap().unwrap(),
        settings,
    );
    championship
        .add_list(&Roster::read_up_to(MAX_ENTRANTS, list.as_bytes(), &[]).unwrap(), random)
        .unwrap();
    championship
}

fn main() {
    for entrants in [100, 1000, MAX_ENTRANTS] {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        let (mut championship, mut slowest) = (championship(entrants, &mut random), Duration::ZERO);
        while !championship.state.is_over() {
            let (round, start) = (championship.state.rounds.len(), Instant::now());
            championship.pair(round, 0).unwrap();
            slowest = slowest.max(start.elapsed());
            for game in championship.state.rounds[round].games.clone() {
                let verdict = Verdict::Played([0, 0, 1, 2, 2][random.random_range(0..5)]);
                championship
                    .state
                    .record(GameKey { round, entrants: game.entrants }, Some(verdict), 0)
                    .unwrap();
            }
        }
        let (categories, rounds) =
            (championship.plan().categories.len(), championship.state.rounds.len());
        println!(
            "{entrants} entrants in {categories} categories: the slowest of {rounds} rounds takes {slowest:.2?}"
        );
    }
}
