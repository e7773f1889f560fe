//! Prints seeded tournaments for `tests/peers/compare_pairings.py`, one line of JSON each.
//!
//! By default there are 800 Swiss tournaments of 5 to 200 players, of which every second has forbidden pairs, 160
//! round robins, and 200 team tournaments. An argument N gives N, N / 5 and N / 4; under 200, they are the smallest.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/tournament/simulation.rs"]
mod simulation;
#[path = "../tests/tournament/team_simulation.rs"]
mod team_simulation;

use serde_json::{Value, json};
use simulation::{player_count, simulate_apart};
use tabuleiro_tournament::{
    Round, System, TieBreak, Tournament,
    team::{TeamRound, TeamTournament},
    trf::{self, TrfDetails},
};
use team_simulation::simulate_teams;

fn main() {
    let count = std::env::args().nth(1).map_or(800, |text| text.parse().expect("a count"));
    let swiss = (0..count).map(|seed| (System::Swiss, seed));
    for (system, seed) in swiss
        .chain((0..count / 5).map(|seed| (System::RoundRobin, 2 * (seed % 40) + 200 * (seed / 40))))
    {
        let players = player_count(seed);
        // From three to nine schools are kept apart: in every round, or in the first two.
        let apart_until =
            if (seed + seed / 200) % 2 == 1 { 20 } else { 2 * usize::from(seed % 5 == 0) };
        let schools =
            if system == System::Swiss && apart_until > 0 { 3 + seed as usize % 7 } else { 0 };
        let mut apart: Vec<Vec<_>> =
            (0..schools).map(|school| (school..players).step_by(schools).collect()).collect();
        let (mut tournament, unpaired) = simulate_apart(system, players, seed, &apart, apart_until);
        // Rotate the tie-breaks, so that each one is tested in first place.
        tournament.format.tie_breaks = TieBreak::ALL.to_vec();
        tournament.format.tie_breaks.rotate_left(seed as usize % TieBreak::ALL.len());
        tournament.players.iter_mut().for_each(|player| player.has_withdrawn = false);
        apart
            .iter_mut()
            .for_each(|group| group.retain(|&player| player < tournament.players.len()));
        println!("{}", to_json(&tournament, &unpaired, &apart, apart_until));
    }
    for seed in 0..count / 4 {
        println!("{}", teams_to_json(&simulate_teams(seed)));
    }
}

fn names(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Name {number}")).collect()
}

fn details(names: &[String]) -> TrfDetails<'_> {
    TrfDetails { title: "Simulation", date: "2026/12/01", names, ..TrfDetails::default() }
}

/// A round's pairs as start numbers, with the bye against 0.
fn numbered(pairs: impl Iterator<Item = [usize; 2]>, bye: Option<usize>) -> Vec<[usize; 2]> {
    pairs.map(|pair| pair.map(|index| index + 1)).chain(bye.map(|index| [index + 1, 0])).collect()
}

fn teams_to_json(tournament: &TeamTournament) -> Value {
    let (names, mut standings) = (names(tournament.teams.concat().len()), tournament.standings());
    standings.sort_by_key(|line| line.player);
    let round = |(index, round): (usize, &TeamRound)| {
        let before =
            TeamTournament { rounds: tournament.rounds[..index].to_vec(), ..tournament.clone() };
        let cards = before.cards(index, tournament.format.primary);
        json!({
            "matches": numbered(round.matches.iter().map(|played| played.teams), round.bye),
            "trf": trf::write_teams(&before, &names, details(&names)),
            "scores": cards.iter().map(|card| card.halves()).collect::<Vec<_>>(),
        })
    };
    json!({
        "system": format!("team-{}", tournament.format.system),
        "primary": tournament.format.primary,
        "trf": trf::write_teams(tournament, &names, details(&names)),
        "rounds": tournament.rounds.iter().enumerate().map(round).collect::<Vec<_>>(),
        "standings": standings.iter().map(|line| (line.place, tournament.figures(line))).collect::<Vec<_>>(),
    })
}

fn to_json(
    tournament: &Tournament,
    unpaired: &[usize],
    apart: &[Vec<usize>],
    apart_until: usize,
) -> Value {
    let names = names(tournament.players.len());
    let (format, mut standings) = (&tournament.format, tournament.standings());
    standings.sort_by_key(|line| line.player);
    let figures = |values: &[u32]| -> Vec<_> {
        format
            .tie_breaks
            .iter()
            .zip(values)
            .map(|(tie_break, &value)| tie_break.figure(value, format.scoring))
            .collect()
    };
    let round = |round: &Round| numbered(round.boards.iter().map(|board| board.players), round.bye);
    json!({
        "system": format.system,
        "trf": trf::write(tournament, TrfDetails { apart, apart_until, ..details(&names) }),
        "rounds": tournament.rounds.iter().map(round).collect::<Vec<_>>(),
        "unpaired": unpaired.iter().map(|player| player + 1).collect::<Vec<_>>(),
        "tieBreaks": format.tie_breaks,
        "standings": standings.iter().map(|line| (line.place, figures(&line.values))).collect::<Vec<_>>(),
    })
}
