//! Reads the records of teams, and works out each team's results from its players'.

use std::{collections::BTreeMap, ops::Range};

use tabuleiro_rules::Color;

use super::TrfErrorKind;
use crate::{
    Card, CardEntry, MAX_PLAYERS,
    card::{DRAW, WIN},
    team::TeamScore,
};

/// The zero-based columns of the first player in records `013` and `310`. Each takes five.
const OLD_FIRST_PLAYER: usize = 36;
const FIRST_PLAYER: usize = 73;

/// A record `330`: a match that a team, or both, did not come to.
struct ForfeitedMatch {
    line: usize,
    round: usize,
    teams: [u32; 2],
    is_won: [bool; 2],
}

#[derive(Default)]
pub struct TeamRecords {
    /// Each team's line and its players' start numbers, by its own number.
    teams: BTreeMap<u32, (usize, Vec<u32>)>,
    /// The same from records `013`, which count only if there is no `310`.
    old_teams: BTreeMap<u32, (usize, Vec<u32>)>,
    forfeits: Vec<ForfeitedMatch>,
    /// The team with the pairing's bye in each round, or 0.
    byes: Vec<u32>,
    /// What that bye gives, in match points and in half board points.
    bye_score: Option<[u32; 2]>,
    boards: Option<usize>,
    pub primary: TeamScore,
}

fn numbers(text: &str) -> Result<Vec<u32>, TrfErrorKind> {
    text.split_whitespace().map(|word| word.parse().map_err(|_| TrfErrorKind::Number)).collect()
}

/// The numbers in some columns. A name may be padded by bytes or by characters, so a number may start earlier.
fn numbers_at(line: &str, columns: Range<usize>) -> Result<Vec<u32>, TrfErrorKind> {
    let accents = line.len() - line.chars().count();
    let from = |start| line.chars().take(columns.end).skip(start).collect::<String>();
    let is_word_start =
        |&start: &usize| line.chars().nth(start - 1).is_none_or(|before| before == ' ');
    let start =
        (columns.start.saturating_sub(accents).max(1)..=columns.start).rev().find(is_word_start);
    numbers(&from(start.ok_or(TrfErrorKind::Number)?))
}

impl TeamRecords {
    pub fn add(&mut self, code: &str, line: usize, text: &str) -> Result<(), TrfErrorKind> {
        let words: Vec<_> = text.split_whitespace().skip(1).collect();
        match (code, &words[..]) {
            (_, []) => {}
            ("013" | "310", _) if self.teams.len().max(self.old_teams.len()) == MAX_PLAYERS => {
                return Err(TrfErrorKind::TooLarge);
            }
            ("013", _) => {
                let players = numbers_at(text, OLD_FIRST_PLAYER..usize::MAX)?;
                self.old_teams.insert(self.old_teams.len() as u32 + 1, (line, players));
            }
            ("310", [number, ..]) => {
                let (number, players) =
                    (numbers(number)?[0], numbers_at(text, FIRST_PLAYER..usize::MAX)?);
                if self.teams.insert(number, (line, players)).is_some() {
                    return Err(TrfErrorKind::Twice);
                }
            }
            ("320", [matches, boards, teams @ ..]) => {
                let points = |word: &str, scale: f64| {
                    word.parse::<f64>().map(|points| (points * scale).clamp(0.0, 100.0) as u32)
                };
                let (Ok(matches), Ok(boards)) = (points(matches, 1.0), points(boards, 2.0)) else {
                    return Err(TrfErrorKind::Scoring);
                };
                (self.bye_score, self.byes) = (Some([matches, boards]), numbers(&teams.join(" "))?);
            }
            ("330", [kind, rest @ ..]) => {
                let (&[round @ 1..=u32::MAX, first, second], &[one, other]) =
                    (&numbers(&rest.join(" "))?[..], kind.as_bytes())
                else {
                    return Err(TrfErrorKind::Number);
                };
                let is_won = [one, other].map(|sign| b"+1Ww".contains(&sign));
                self.forfeits.push(ForfeitedMatch {
                    line,
                    round: round as usize - 1,
                    teams: [first, second],
                    is_won,
                });
            }
            ("352", [colours, ..]) => self.boards = Some(colours.len().min(MAX_PLAYERS)),
            ("362", _) if !is_usual_match_scoring(&words) => return Err(TrfErrorKind::Scoring),
            ("362", _) => {}
            _ => return Err(TrfErrorKind::Number),
        }
        Ok(())
    }

    fn listed(&self) -> &BTreeMap<u32, (usize, Vec<u32>)> {
        if self.teams.is_empty() { &self.old_teams } else { &self.teams }
    }

    /// The teams' numbers, in order. There are none in a file of individuals.
    pub fn numbers(&self) -> Vec<u32> {
        self.listed().keys().copied().collect()
    }

    /// Each team's players, as indices into `players`, which are the start numbers. The error has a line.
    pub fn members(&self, players: &[u32]) -> Result<Vec<Vec<usize>>, (usize, TrfErrorKind)> {
        let members = |(line, numbers): &(usize, Vec<u32>)| {
            let index =
                |number| players.binary_search(number).map_err(|_| (*line, TrfErrorKind::Number));
            numbers.iter().filter(|&&number| number > 0).map(index).collect()
        };
        self.listed().values().map(members).collect()
    }

    /// What a team scores for a bye that it asked for: `F` (a win), `H` (a draw) or `Z`.
    pub fn requested_bye(&self, result: char) -> u32 {
        let draws = "ZHF".find(result).unwrap_or(0) as u32;
        draws * self.primary.win(self.boards.unwrap_or(0)) / WIN
    }

    /// Each team's card, in the primary score, from its players' cards.
    pub fn cards(
        &self,
        members: &[Vec<usize>],
        cards: &[Card],
    ) -> Result<Vec<Card>, (usize, TrfErrorKind)> {
        let (numbers, rounds) = (self.numbers(), cards.first().map_or(0, |card| card.0.len()));
        let mut team_of = vec![None; cards.len()];
        for (team, players) in members.iter().enumerate() {
            players.iter().for_each(|&player| team_of[player] = Some(team));
        }
        let entries = |team: usize, round: usize| {
            members[team].iter().map(move |&player| cards[player].0[round])
        };
        let games = |team, round| entries(team, round).filter_map(CardEntry::pairing);
        let most_games = (0..members.len())
            .flat_map(|team| (0..rounds).map(move |round| games(team, round).count()))
            .max();
        let boards = self.boards.or(most_games).unwrap_or(0);
        let halves = |team, round| entries(team, round).map(CardEntry::halves).sum();
        let entry = |team: usize, round: usize| {
            let Some((opponent, side)) = games(team, round).next() else {
                let has_bye = self.byes.get(round) == Some(&numbers[team])
                    || entries(team, round).any(|entry| matches!(entry, CardEntry::Bye { .. }));
                let [matches, halves] = self.bye_score.unwrap_or([DRAW, DRAW * boards as u32]);
                let halves = if self.primary == TeamScore::MatchPoints { matches } else { halves };
                return Some(if has_bye {
                    CardEntry::Bye { halves }
                } else {
                    CardEntry::Absent { halves: 0 }
                });
            };
            let other = team_of[opponent].filter(|&other| other != team)?;
            let is_played = entries(team, round).any(|entry| entry.game().is_some());
            // Both teams take their colours from the one with the lower number, in case a line-up is out of order.
            let side = if team < other { side } else { !games(other, round).next()?.1 };
            let result = self.primary.entry(
                other,
                side,
                [halves(team, round), halves(other, round)],
                is_played,
            );
            games(team, round)
                .all(|(opponent, _)| team_of[opponent] == Some(other))
                .then_some(result)
        };
        let card = |(team, &(line, _)): (usize, &(usize, _))| {
            let entries = (0..rounds)
                .map(|round| entry(team, round).ok_or((line, TrfErrorKind::Mismatch(round + 1))));
            entries.collect::<Result<_, _>>().map(Card)
        };
        let mut team_cards =
            self.listed().values().enumerate().map(card).collect::<Result<Vec<_>, _>>()?;
        for forfeit in self.forfeits.iter().filter(|forfeit| forfeit.round < rounds) {
            let [Ok(first), Ok(second)] =
                forfeit.teams.map(|number| numbers.binary_search(&number))
            else {
                return Err((forfeit.line, TrfErrorKind::Number));
            };
            let [own, theirs] =
                forfeit.is_won.map(|is_won| WIN * boards as u32 * u32::from(is_won));
            team_cards[first].0[forfeit.round] =
                self.primary.entry(second, Color::White, [own, theirs], false);
            team_cards[second].0[forfeit.round] =
                self.primary.entry(first, Color::Black, [theirs, own], false);
        }
        Ok(team_cards)
    }
}

/// Whether a record `362` gives 2 for a win, 1 for a draw and nothing for a loss.
fn is_usual_match_scoring(words: &[&str]) -> bool {
    words.chunks(2).all(|pair| {
        let usual = [("W", 2.0), ("D", 1.0), ("L", 0.0)]
            .into_iter()
            .find(|(code, _)| pair[0].trim_start_matches('T') == *code);
        usual.is_none_or(|(_, points)| {
            pair.get(1).and_then(|word| word.parse().ok()) == Some(points)
        })
    })
}
