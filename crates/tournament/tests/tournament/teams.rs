//! Tests of team tournaments.

use std::collections::HashSet;

use tabuleiro_rules::Color;
use tabuleiro_tournament::{
    System, TournamentError, Verdict,
    team::{TeamFormat, TeamScore, TeamTournament},
    trf::{self, TrfDetails, TrfFile},
};

use crate::team_simulation::simulate_teams;

fn match_of_two() -> TeamTournament {
    let format = TeamFormat {
        system: System::RoundRobin,
        rounds: 1,
        boards: 3,
        primary: TeamScore::MatchPoints,
    };
    TeamTournament::new(format, vec![vec![0, 1, 2, 3], vec![4, 5, 6]]).unwrap()
}

#[test]
fn colours_alternate_a_reserve_plays_last_and_a_short_team_forfeits_its_last_board() {
    let mut tournament = match_of_two();
    tournament.pair(&[vec![0, 2, 3], vec![4, 6]], &[]).unwrap();
    let games = &tournament.rounds[0].matches[0].games;
    let players: Vec<_> = games.iter().map(|game| game.players).collect();
    assert_eq!(players, [[Some(0), Some(4)], [Some(6), Some(2)], [Some(3), None]]);
    assert_eq!(games[2].verdict, Some(Verdict::Forfeit(Some(Color::White))));

    // The match is drawn 1½–1½, and so the first board decides.
    tournament.record(0, [0, 4], Some(Verdict::Played(0))).unwrap();
    tournament.record(0, [6, 2], Some(Verdict::Played(1))).unwrap();
    let first = &tournament.standings()[0];
    assert_eq!(
        (first.player, tournament.figures(first)),
        (1, vec![1.0, 1.5, 0.0, 1.0, 1.0, 0.5, 0.0])
    );
}

#[test]
fn a_line_up_keeps_its_team_s_order_and_players() {
    for line_up in [vec![1, 0], vec![0, 0], vec![4], vec![0, 1, 2, 3]] {
        assert_eq!(match_of_two().pair(&[line_up, vec![4]], &[]), Err(TournamentError::Stale));
    }
}

#[test]
fn no_match_is_repeated_and_a_file_gives_back_each_team_s_card() {
    for seed in 0..30 {
        let tournament = simulate_teams(seed);
        let mut met = HashSet::new();
        for played in tournament.rounds.iter().flat_map(|round| &round.matches) {
            assert!(met.insert(played.teams) && met.insert([played.teams[1], played.teams[0]]));
        }
        if tournament.format.system == System::Swiss {
            let names = vec!["Escola São João".to_owned(); 300];
            let text = trf::write_teams(
                &tournament,
                &names,
                TrfDetails { names: &names, ..TrfDetails::default() },
            );
            let cards = tournament.cards(tournament.rounds.len(), tournament.format.primary);
            assert_eq!(TrfFile::read(&text).unwrap().cards, cards, "{seed}");
        }
    }
}
