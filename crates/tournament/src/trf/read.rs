//! Parses a TRF file into the data needed to pair its next round.

use std::{collections::BTreeMap, ops::RangeInclusive};

use strum::Display;
use tabuleiro_rules::Color;

use super::{
    player::{self, RoundBlock},
    scoring::Points,
    teams::TeamRecords,
};
use crate::{
    Card, CardEntry, MAX_PLAYERS, MAX_ROUNDS,
    card::WIN,
    swiss::{self, Leniency, Pairing, RoundRules},
    team::TeamScore,
};

/// Records that are refused: accelerated rounds and point adjustments.
const UNSUPPORTED: [&str; 3] = ["250", "XXA", "299"];
/// In the free text of record `092`, these describe a system other than a Swiss.
const OTHER_SYSTEMS: [&str; 7] =
    ["robin", "berger", "contra todos", "schuring", "knock", "eliminat", "scheveningen"];
/// A file of teams may have this many players.
const MAX_TEAM_PLAYERS: usize = 9999;

/// What is wrong with a file. Rounds are counted from 1.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
pub enum TrfErrorKind {
    /// The file has no record `001`.
    NoPlayers,
    /// The file exceeds [`MAX_PLAYERS`] or [`MAX_ROUNDS`].
    TooLarge,
    /// A start number is malformed, or belongs to no player.
    Number,
    /// Two players have the same start number.
    Twice,
    /// A round is not in its columns, or has an unknown letter.
    Columns(usize),
    /// A round has an opponent, and no result or no colour.
    NoResult(usize),
    /// The opponent's line disagrees about this round.
    Mismatch(usize),
    /// A win is not worth two draws, or a loss is worth something.
    Scoring,
    /// A record affects the pairing in a way that is not supported.
    Unsupported,
    /// The tournament is not a Swiss.
    System,
}

/// An error in a TRF file, with its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrfError {
    /// The line number, from 1.
    pub line: usize,
    /// What is wrong.
    pub kind: TrfErrorKind,
}

/// A tournament before its next round. In a file of teams, a team stands for each player here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrfFile {
    /// Each player's start number, in order.
    pub numbers: Vec<u32>,
    /// Each player's results so far.
    pub cards: Vec<Card>,
    /// The players who have not requested a bye in the next round.
    pub present: Vec<usize>,
    /// The top player's colour in the first round.
    pub first_side: Color,
    /// Whether the file gives a number of rounds, and has them all.
    pub is_over: bool,
    /// Whether it gives a number of rounds, and lacks only one.
    pub is_last_round: bool,
    /// Whether the file is of teams.
    pub is_by_teams: bool,
    /// The groups of players who may not meet in the next round.
    pub apart: Vec<Vec<usize>>,
}

impl From<(usize, TrfErrorKind)> for TrfError {
    fn from((line, kind): (usize, TrfErrorKind)) -> Self {
        Self { line, kind }
    }
}

/// A requested bye.
struct Absence {
    line: usize,
    number: u32,
    /// Counted from 0, or `None` for the next.
    round: Option<usize>,
    result: char,
}

#[derive(Default)]
struct ParsedRecords {
    /// Each player's line number and rounds, by start number.
    players: BTreeMap<u32, (usize, Vec<RoundBlock>)>,
    absences: Vec<Absence>,
    points: Points,
    /// The last line that gives points.
    points_line: usize,
    planned_rounds: Option<usize>,
    /// Whether a record `192` names the system.
    has_system_code: bool,
    /// The line of a record `092` that describes another system.
    other_system_line: Option<usize>,
    first_side: Option<Color>,
    /// Forbidden pairs: line number, rounds counted from 1, and start numbers.
    forbidden: Vec<(usize, RangeInclusive<u32>, Vec<u32>)>,
    teams: TeamRecords,
    /// The line of a record that says that the tournament is of teams.
    team_system_line: Option<usize>,
}

impl TrfFile {
    /// Parses a file. Scores are summed from the rounds; the points column is ignored.
    pub fn read(text: &str) -> Result<Self, TrfError> {
        let mut records = ParsedRecords::default();
        for (line, text) in (1..).zip(text.lines()) {
            records.add(line, text.trim_start()).map_err(|kind| TrfError { line, kind })?;
        }
        records.into_file()
    }

    /// Pairs the next round. The error is the lowest leniency that allows a pairing.
    pub fn pair(&self, leniency: Leniency) -> Result<Pairing, Leniency> {
        let Self { first_side, is_last_round, is_by_teams, .. } = *self;
        let rules = RoundRules {
            first_side,
            leniency,
            is_last_round,
            is_by_teams,
            apart: &self.apart,
            is_apart_optional: false,
        };
        swiss::pair(&self.cards, &self.present, rules)
    }
}

impl ParsedRecords {
    fn add(&mut self, line: usize, text: &str) -> Result<(), TrfErrorKind> {
        let mut words = text.split_whitespace();
        let number = |word: &str| word.parse::<u32>().map_err(|_| TrfErrorKind::Number);
        match words.next().unwrap_or_default() {
            "001" if self.players.len() == MAX_TEAM_PLAYERS => return Err(TrfErrorKind::TooLarge),
            "001" => {
                let (number, blocks) = player::read(text)?;
                if self.players.insert(number, (line, blocks)).is_some() {
                    return Err(TrfErrorKind::Twice);
                }
            }
            "XXZ" => {
                for word in words {
                    self.absences.push(Absence {
                        line,
                        number: number(word)?,
                        round: None,
                        result: 'Z',
                    });
                }
            }
            "240" => {
                let result = words.next().and_then(|word| word.to_uppercase().parse().ok());
                let round = words.next().and_then(|word| word.parse().ok());
                let is_valid = |&(result, round): &_| {
                    "FHZ".contains(result) && (1..=MAX_ROUNDS).contains(&round)
                };
                let (result, round) =
                    result.zip(round).filter(is_valid).ok_or(TrfErrorKind::Number)?;
                for word in words {
                    self.absences.push(Absence {
                        line,
                        number: number(word)?,
                        round: Some(round - 1),
                        result,
                    });
                }
            }
            "152" | "XXC" => {
                let side = |word: &str| match word.to_lowercase().as_str() {
                    "w" | "white1" => Some(Color::White),
                    "b" | "black1" => Some(Color::Black),
                    _ => None,
                };
                self.first_side = words.find_map(side).or(self.first_side);
            }
            code @ ("162" | "XXS" | "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU") => {
                self.points.add(if code.starts_with("BB") { text } else { &text[3..] })?;
                self.points_line = line;
            }
            "142" | "XXR" => {
                let rounds = words.next().map(number).transpose()?;
                self.planned_rounds =
                    rounds.filter(|&rounds| rounds > 0).map(|rounds| rounds as usize);
            }
            "XXP" => self.forbidden.push((
                line,
                1..=u32::MAX,
                words.map(number).collect::<Result<_, _>>()?,
            )),
            "260" if words.next().is_some() => {
                // The last round may be blank, so these two are read by their columns.
                let columns = |range| text.get(range).map(str::trim).ok_or(TrfErrorKind::Number);
                let first = number(columns(3..7)?)?;
                let last =
                    Some(columns(7..11)?).filter(|last| !last.is_empty()).map_or(Ok(0), number)?;
                let players = columns(11..text.len())?.split_whitespace().map(number);
                self.forbidden.push((
                    line,
                    first..=last.max(first),
                    players.collect::<Result<_, _>>()?,
                ));
            }
            code @ ("013" | "310" | "320" | "330" | "352" | "362") => {
                self.teams.add(code, line, text)?;
            }
            "192" => {
                let Some(code) = words.next().map(str::to_uppercase) else { return Ok(()) };
                if !is_supported_system(&code) {
                    return Err(TrfErrorKind::System);
                }
                self.has_system_code = true;
                self.team_system_line = code.contains("TEAM").then_some(line);
                if code.contains("_GP") && !code.contains("_MP_GP") {
                    self.teams.primary = TeamScore::BoardPoints;
                }
            }
            "092" if mentions(text, &OTHER_SYSTEMS) => self.other_system_line = Some(line),
            "092" if !self.has_system_code && mentions(text, &["team", "equipe"]) => {
                self.team_system_line = Some(line);
            }
            code if UNSUPPORTED.contains(&code) && words.next().is_some() => {
                return Err(TrfErrorKind::Unsupported);
            }
            _ => {}
        }
        Ok(())
    }

    /// How many rounds have been paired. A bye by itself may have been given in advance.
    fn paired_rounds(&self) -> usize {
        let players = || self.players.values().map(|(_, blocks)| blocks);
        let is_paired = |&round: &usize| {
            let blocks = || players().map(|blocks| blocks.get(round).copied().unwrap_or_default());
            blocks().any(|block| block.opponent > 0)
                || blocks().any(|block| block.is_paired())
                    && blocks().all(|block| block.result.is_some())
        };
        (0..players().map(Vec::len).max().unwrap_or(0)).rfind(is_paired).map_or(0, |last| last + 1)
    }

    fn into_file(mut self) -> Result<TrfFile, TrfError> {
        if let Some(line) = self.other_system_line.filter(|_| !self.has_system_code) {
            return Err(TrfError { line, kind: TrfErrorKind::System });
        }
        let bye = self
            .points
            .bye()
            .ok_or(TrfError { line: self.points_line, kind: TrfErrorKind::Scoring })?;
        let (rounds, team_numbers) = (self.paired_rounds(), self.teams.numbers());
        let is_by_teams = !team_numbers.is_empty();
        let unfit = match self.team_system_line {
            _ if self.players.is_empty() => Some((1, TrfErrorKind::NoPlayers)),
            _ if is_by_teams => None,
            Some(line) => Some((line, TrfErrorKind::System)),
            None => self
                .players
                .values()
                .nth(MAX_PLAYERS)
                .map(|&(line, _)| (line, TrfErrorKind::TooLarge)),
        };
        unfit.map_or(Ok(()), Err)?;
        self.players
            .values_mut()
            .for_each(|(_, blocks)| blocks.resize(rounds + 1, RoundBlock::default()));
        // In a file of teams, record 240 names teams.
        let (of_teams, of_players): (Vec<_>, Vec<_>) = std::mem::take(&mut self.absences)
            .into_iter()
            .filter(|absence| absence.number > 0)
            .partition(|absence| is_by_teams && absence.round.is_some());
        self.add_absences(&of_players, rounds)?;
        let (mut numbers, mut cards) =
            (self.players.keys().copied().collect::<Vec<_>>(), self.cards(rounds, bye)?);
        let mut is_present: Vec<_> =
            self.players.values().map(|(_, blocks)| blocks[rounds].result.is_none()).collect();
        if is_by_teams {
            let members = self.teams.members(&numbers)?;
            (numbers, cards) = (team_numbers, self.teams.cards(&members, &cards)?);
            is_present = members
                .iter()
                .map(|players| players.iter().any(|&player| is_present[player]))
                .collect();
            for Absence { line, number, round, result } in of_teams {
                let team =
                    numbers.binary_search(&number).map_err(|_| (line, TrfErrorKind::Number))?;
                is_present[team] &= round != Some(rounds);
                if let Some(CardEntry::Absent { halves }) =
                    round.and_then(|round| cards[team].0.get_mut(round))
                {
                    *halves = self.teams.requested_bye(result);
                }
            }
        }
        let side_in_round_one = || cards.iter().find_map(|card| Some(card.0.first()?.pairing()?.1));
        Ok(TrfFile {
            present: (0..numbers.len()).filter(|&player| is_present[player]).collect(),
            first_side: self.first_side.or_else(side_in_round_one).unwrap_or(Color::White),
            is_over: self.planned_rounds.is_some_and(|planned| rounds >= planned),
            is_last_round: self.planned_rounds == Some(rounds + 1),
            is_by_teams,
            apart: self.apart(&numbers, rounds as u32 + 1)?,
            numbers,
            cards,
        })
    }

    fn add_absences(&mut self, absences: &[Absence], rounds: usize) -> Result<(), TrfError> {
        for &Absence { line, number, round, result } in absences {
            let (_, blocks) = self.players.get_mut(&number).ok_or((line, TrfErrorKind::Number))?;
            if let Some(block) =
                blocks.get_mut(round.unwrap_or(rounds)).filter(|block| !block.is_paired())
            {
                *block = RoundBlock::absence(result);
            }
        }
        Ok(())
    }

    /// The players' cards, checked against each other.
    fn cards(&self, rounds: usize, bye: u32) -> Result<Vec<Card>, TrfError> {
        let numbers: Vec<_> = self.players.keys().copied().collect();
        let card_of = |(line, blocks): &(usize, Vec<RoundBlock>)| {
            card(&blocks[..rounds], &numbers, bye).map_err(|kind| (*line, kind))
        };
        let cards = self.players.values().map(card_of).collect::<Result<Vec<_>, _>>()?;
        for (player, &(line, _)) in self.players.values().enumerate() {
            if let Some(round) = (0..rounds).find(|&round| !agrees(&cards, player, round)) {
                return Err(TrfError { line, kind: TrfErrorKind::Mismatch(round + 1) });
            }
        }
        Ok(cards)
    }

    /// The groups that may not meet in a round, as indices into `numbers`.
    fn apart(&self, numbers: &[u32], round: u32) -> Result<Vec<Vec<usize>>, TrfError> {
        let mut groups = Vec::new();
        for (line, rounds, group) in &self.forbidden {
            let index =
                |number| numbers.binary_search(number).map_err(|_| (*line, TrfErrorKind::Number));
            let mut group = group
                .iter()
                .filter(|&&number| number > 0)
                .map(index)
                .collect::<Result<Vec<_>, _>>()?;
            group.sort_unstable();
            group.dedup();
            groups.extend(rounds.contains(&round).then_some(group));
        }
        Ok(groups)
    }
}

/// Builds a player's card. `bye` is the score of a pairing-allocated bye, in half points.
fn card(blocks: &[RoundBlock], numbers: &[u32], bye: u32) -> Result<Card, TrfErrorKind> {
    let entry = |(round, block): (usize, &RoundBlock)| {
        let opponent = (block.opponent > 0).then(|| numbers.binary_search(&block.opponent));
        let opponent = opponent.transpose().map_err(|_| TrfErrorKind::Mismatch(round))?;
        block.entry(opponent, bye).ok_or(TrfErrorKind::NoResult(round))
    };
    (1..).zip(blocks).map(entry).collect::<Result<_, _>>().map(Card)
}

/// Whether the opponent's line is consistent with the player's for a round.
fn agrees(cards: &[Card], player: usize, round: usize) -> bool {
    let own: CardEntry = cards[player].0[round];
    own.pairing().is_none_or(|(opponent, _)| {
        let theirs = cards[opponent].0[round];
        opponent != player
            && theirs.pairing().is_some_and(|(other, _)| other == player)
            && theirs.game().map(|(_, side)| !side) == own.game().map(|(_, side)| side)
            && own.halves() + theirs.halves() <= WIN
    })
}

/// Whether record `192` names a system that is paired here.
fn is_supported_system(code: &str) -> bool {
    let without_year = code.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    let is_team_swiss = code.starts_with("CUSTOM_TEAM_SWISS")
        || code.starts_with("FIDE_TEAM") && !mentions(code, &["robin", "baku"]);
    is_team_swiss || ["FIDE_DUTCH", "CUSTOM_SWISS"].contains(&without_year)
}

fn mentions(text: &str, stems: &[&str]) -> bool {
    let lowercase = text.to_lowercase();
    stems.iter().any(|stem| lowercase.contains(stem))
}
