//! Tests of the championship's model.

mod entries;
mod hall;
mod rating;
mod standings;
mod teams;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use tabuleiro_championship::{Championship, GameKey, Settings};
use tabuleiro_classroom::ChampionshipId;
use tabuleiro_roster::Roster;
use tabuleiro_rules::GameKind;
use tabuleiro_table::Name;
use tabuleiro_tournament::Verdict;

fn name(text: &str) -> Name {
    Name::read(text).unwrap().unwrap()
}

fn add(championship: &mut Championship, list: &str) {
    let (list, seed) = (Roster::read(list.as_bytes()).unwrap(), championship.entrants.len() as u64);
    championship.add_list(&list, &mut Pcg64Mcg::seed_from_u64(seed)).unwrap();
}

/// A championship of xadrez in 2026, with so many guests of each school, birth year and sex.
fn with_guests(groups: &[(usize, &str)]) -> Championship {
    let settings = Settings { keeps_details: true, ..Settings::new(GameKind::Xadrez, 2026) };
    let mut championship =
        Championship::new(ChampionshipId::from_stored("a".into()), name("Copa"), settings);
    let letters =
        |number: usize| [number / 26, number % 26].map(|digit| char::from(b'a' + digit as u8));
    let details = groups.iter().flat_map(|&(count, details)| vec![details; count]);
    let lines: String = details
        .enumerate()
        .map(|(number, details)| {
            format!("Ana Luz{};{details}\n", String::from_iter(letters(number)))
        })
        .collect();
    add(&mut championship, &format!("Nome;Escola;Nascimento;Sexo\n{lines}"));
    championship
}

fn pair(championship: &mut Championship) {
    championship.pair(championship.state.rounds.len(), 0).unwrap();
}

/// The games of the last round.
fn games(championship: &Championship) -> Vec<GameKey> {
    let round = championship.state.rounds.len() - 1;
    championship.state.rounds[round]
        .games
        .iter()
        .map(|game| GameKey { round, entrants: game.entrants })
        .collect()
}

/// Whoever was entered first wins each game of the last round.
fn finish_round(championship: &mut Championship) {
    for game in games(championship) {
        let verdict = Verdict::Played(2 * u32::from(game.entrants[0] < game.entrants[1]));
        championship.state.record(game, Some(verdict), 0).unwrap();
    }
}

fn play_out(championship: &mut Championship) {
    while !championship.state.is_over() {
        pair(championship);
        finish_round(championship);
    }
}
