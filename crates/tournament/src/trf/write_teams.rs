//! Writes a team tournament as a TRF-26 file. Players are numbered team by team.

use std::collections::HashMap;

use tabuleiro_rules::Color;

use super::write::{TrfDetails, ascii, player_line};
use crate::{
    Card, CardEntry, System, Verdict,
    team::{TeamMatch, TeamScore, TeamTournament},
};

/// Writes the completed rounds. `details.names` is indexed by the players' own numbers.
pub fn write_teams(
    tournament: &TeamTournament,
    team_names: &[String],
    details: TrfDetails,
) -> String {
    let (format, rounds) = (tournament.format, tournament.rounds_played());
    let players = tournament.teams.concat();
    let indices: HashMap<_, _> = players.iter().copied().zip(0..).collect();
    let mut lines = details.header("Team", format.system, players.len(), tournament.length());
    let colours: String = (0..format.boards)
        .map(|board| TeamMatch::side_at(board, Color::White).pick('W', 'B'))
        .collect();
    lines.extend([
        format!("142 {}", tournament.length()),
        format!("192 {}", system_code(tournament)),
        format!("352 {colours}"),
    ]);
    for (index, card) in player_cards(tournament, &indices).iter().enumerate() {
        lines.push(player_line(index, &details.names[players[index]], index + 1, card));
    }

    let scores = [TeamScore::MatchPoints, TeamScore::BoardPoints]
        .map(|score| (score, tournament.cards(rounds, score)));
    let mut standings = tournament.standings();
    standings.sort_by_key(|line| line.player);
    for (team, line) in standings.iter().enumerate() {
        let [matches, boards] =
            scores.each_ref().map(|(score, cards)| score.points(cards[team].halves()));
        let members: String = tournament.teams[team]
            .iter()
            .map(|player| format!(" {:4}", indices[player] + 1))
            .collect();
        let (number, name, place) = (team + 1, ascii(&team_names[team]), line.place);
        lines.push(format!(
            "310 {number:3} {name:32.32} {:12} {matches:6.1} {boards:6.1} {place:3} {members}",
            ""
        ));
    }
    if format.system == System::Swiss {
        let byes = tournament.rounds[..rounds]
            .iter()
            .map(|round| format!(" {:03}", round.bye.map_or(0, |team| team + 1)));
        lines.push(format!(
            "320  1.0 {:4.1}{}",
            format.boards as f64 / 2.0,
            byes.collect::<String>()
        ));
    }
    for (number, round) in (1..).zip(&tournament.rounds[..rounds]) {
        lines.extend(
            round.matches.iter().flat_map(|played| unusual_records(played, number, &indices)),
        );
    }
    details.finish(lines)
}

fn system_code(tournament: &TeamTournament) -> &'static str {
    match (tournament.format.system, tournament.format.primary) {
        (System::RoundRobin, _) => "BERGER_TEAM_ROUNDROBIN",
        (_, TeamScore::MatchPoints) => "CUSTOM_TEAM_SWISS_MP",
        (_, TeamScore::BoardPoints) => "CUSTOM_TEAM_SWISS_GP",
    }
}

fn player_cards(tournament: &TeamTournament, indices: &HashMap<usize, usize>) -> Vec<Card> {
    let rounds = tournament.rounds_played();
    let mut cards = vec![Card(vec![CardEntry::Absent { halves: 0 }; rounds]); indices.len()];
    for (index, round) in tournament.rounds[..rounds].iter().enumerate() {
        for game in round.matches.iter().flat_map(|played| &played.games) {
            for side in Color::ALL {
                let [Some(own), opponent] =
                    [side, !side].map(|side| game.player(side).map(|player| indices[&player]))
                else {
                    continue;
                };
                let halves = game.halves(side);
                cards[own].0[index] = match (opponent, game.verdict) {
                    (None, _) => CardEntry::Absent { halves },
                    (Some(opponent), Some(Verdict::Played(_))) => {
                        CardEntry::Played { opponent, side, halves }
                    }
                    (Some(opponent), _) => CardEntry::Forfeit { opponent, side, halves },
                };
            }
        }
    }
    cards
}

/// Record `330` for a match to which a team sent nobody, or else `300` for each line-up with an empty board.
fn unusual_records(
    played: &TeamMatch,
    round: usize,
    indices: &HashMap<usize, usize>,
) -> Vec<String> {
    let [first, second] = played.teams.map(|team| team + 1);
    let line_ups = Color::ALL.map(|side| {
        let players = played
            .games
            .iter()
            .enumerate()
            .map(|(board, game)| game.player(TeamMatch::side_at(board, side)));
        players.map(|player| player.map_or(0, |player| indices[&player] + 1)).collect::<Vec<_>>()
    });
    if line_ups.iter().any(|line_up| line_up[0] == 0) {
        let signs: String =
            line_ups.iter().map(|line_up| if line_up[0] == 0 { '-' } else { '+' }).collect();
        return vec![format!("330 {signs} {round:3} {first:3} {second:3}")];
    }
    let record = |(line_up, [own, other]): (&Vec<usize>, [usize; 2])| {
        let numbers: String = line_up.iter().map(|number| format!(" {number:04}")).collect();
        line_up.contains(&0).then(|| format!("300 {round:3} {own:3} {other:3}{numbers}"))
    };
    line_ups.iter().zip([[first, second], [second, first]]).filter_map(record).collect()
}
