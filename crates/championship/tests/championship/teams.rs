//! Forming teams, and their line-ups.

use tabuleiro_championship::{Championship, ChampionshipError, Presence, Problem, TeamSettings};
use tabuleiro_tournament::team::TeamScore;

use crate::{add, finish_round, games, pair, play_out, with_guests};

fn in_teams(groups: &[(usize, &str)]) -> Championship {
    let mut championship = with_guests(groups);
    championship.state.settings.teams =
        Some(TeamSettings { boards: 3, primary: TeamScore::MatchPoints });
    championship
}

fn teams(championship: &Championship) -> Vec<Vec<usize>> {
    let field = championship.check().0.remove(0);
    let mut teams: Vec<_> =
        (0..field.participants.len()).map(|team| field.members(team).to_vec()).collect();
    teams.sort();
    teams
}

#[test]
fn a_school_with_enough_players_has_several_teams_and_a_latecomer_is_a_reserve() {
    let mut championship = in_teams(&[(8, "Sol;2016;F"), (4, "Lua;2012;M")]);
    championship.move_up(11).unwrap();
    assert_eq!(teams(&championship), [vec![0, 1, 2, 6], vec![3, 4, 5, 7], vec![8, 9, 11, 10]]);
    pair(&mut championship);
    assert_eq!(championship.move_up(10), Err(ChampionshipError::Begun));
    add(&mut championship, "Nome;Escola\nBia Paz;Lua");
    assert_eq!(teams(&championship)[2], [8, 9, 11, 10, 12]);
}

#[test]
fn a_line_up_out_of_order_is_shown_and_one_in_order_lasts_a_round() {
    let mut championship = in_teams(&[(4, "Sol;;"), (3, "Lua;;"), (3, "Mar;;"), (3, "Rio;;")]);
    let playing = |championship: &Championship| {
        let mut own: Vec<_> = games(championship)
            .iter()
            .flat_map(|game| game.entrants)
            .filter(|&number| number < 4)
            .collect();
        own.sort();
        own
    };
    assert_eq!(championship.set_line_up(&[0, 1, 2, 3], &[0, 0]), None);
    championship.set_line_up(&[0, 1, 2, 3], &[0, 3, 1]).unwrap();
    assert_eq!(championship.check().1, [Problem::OutOfOrder(0)]);
    championship.set_line_up(&[0, 1, 2, 3], &[0, 1, 3]).unwrap();
    pair(&mut championship);
    assert_eq!(playing(&championship), [0, 1, 3]);
    finish_round(&mut championship);
    championship.entrants[0].entry.presence = Presence::Absent;
    pair(&mut championship);
    assert_eq!(playing(&championship), [1, 2, 3]);
}

#[test]
fn a_match_stays_in_one_sitting() {
    let mut championship = in_teams(&[(3, "Sol;;"), (3, "Lua;;"), (3, "Mar;;"), (3, "Rio;;")]);
    championship.state.settings.sets = Some(5);
    pair(&mut championship);
    assert_eq!(
        championship.state.rounds[0].games.iter().map(|game| game.sitting).collect::<Vec<_>>(),
        [1, 1, 1, 2, 2, 2]
    );
}

#[test]
fn two_teams_play_one_match() {
    let mut championship = in_teams(&[(3, "Sol;;"), (2, "Lua;;")]);
    play_out(&mut championship);
    let (state, standings) = (&championship.state, championship.state.standings());
    assert_eq!((state.rounds.len(), state.walkovers(0)), (1, vec![2]));
    assert_eq!(
        (state.entrant_at(&standings[0][0]), &standings[0][0].figures[..2]),
        (0, &[2.0, 3.0][..])
    );
}

#[test]
fn a_school_s_second_team_that_comes_late_is_still_a_team() {
    let mut championship = in_teams(&[(8, "Sol;;"), (4, "Lua;;"), (4, "Mar;;")]);
    let all = teams(&championship);
    let late = all.iter().filter(|team| team[0] < 8).max().unwrap();
    late.iter().for_each(|&member| championship.entrants[member].entry.presence = Presence::Absent);
    pair(&mut championship);
    finish_round(&mut championship);
    championship.entrants.iter_mut().for_each(|entrant| entrant.entry.presence = Presence::Present);
    let (fields, _) = championship.next_fields();
    let own = fields[0].participant_with(late[0]).map(|team| fields[0].members(team));
    assert_eq!(own, Some(&late[..]));
}

#[test]
fn a_round_that_is_undone_keeps_its_line_ups() {
    let mut championship = in_teams(&[(4, "Sol;;"), (4, "Lua;;")]);
    championship.set_line_up(&[0, 1, 2, 3], &[1, 2, 3]).unwrap();
    let before = championship.clone();
    pair(&mut championship);
    championship.unpair(1).unwrap();
    assert_eq!(championship, before);
}
