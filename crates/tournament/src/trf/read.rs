//! From a file's text to what the next round depends on.

use std::collections::BTreeMap;

use strum::Display;
use tabuleiro_rules::Color;

use super::player::{self, Block};
use crate::{Card, Entry, MOST_PLAYERS, MOST_ROUNDS, card::WIN};

/// Teams, accelerated rounds, forbidden pairs and points that were given or taken away.
const UNSUPPORTED: [&str; 7] = ["013", "310", "250", "XXA", "260", "XXP", "299"];

/// What is wrong with a file. Rounds are counted from 1.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    /// It has no record `001`.
    NoPlayers,
    /// It has more than [`MOST_PLAYERS`] or [`MOST_ROUNDS`].
    TooLarge,
    /// A start number cannot be read, or is nobody's.
    Number,
    /// Two players have one.
    Twice,
    /// A round is not in its columns, or has an unknown letter.
    Columns(usize),
    /// A round has an opponent, and no result or no colour.
    NoResult(usize),
    /// The opponent's line tells a round otherwise.
    Mismatch(usize),
    /// A win is not worth two draws, or a loss is worth something.
    Scoring,
    /// A record would change the pairing in a way that is not offered.
    Unsupported,
}

/// A flaw, and the line that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    /// What is wrong.
    pub flaw: Flaw,
}

/// A tournament before its next round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Each player's start number, in order.
    pub numbers: Vec<u32>,
    /// Each one's rounds so far.
    pub cards: Vec<Card>,
    /// Those who have not asked to miss the next.
    pub present: Vec<usize>,
    /// The top player's colour in the first round.
    pub first_side: Color,
}

#[derive(Default)]
struct Records {
    /// By start number, each with its line.
    players: BTreeMap<u32, (usize, Vec<Block>)>,
    /// The line, the start number, the round unless it is the next, and the result.
    absences: Vec<(usize, u32, Option<usize>, char)>,
    bye: Option<u32>,
    first_side: Option<Color>,
}

impl Report {
    /// The scores are added up from the rounds, whatever the column of points says.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let mut records = Records::default();
        for (line, text) in (1..).zip(text.lines()) {
            records.add(line, text.trim_start()).map_err(|flaw| Fault { line, flaw })?;
        }
        records.report()
    }
}

impl Records {
    fn add(&mut self, line: usize, text: &str) -> Result<(), Flaw> {
        let mut words = text.split_whitespace();
        let number = |word: &str| word.parse().map_err(|_| Flaw::Number);
        match words.next().unwrap_or_default() {
            "001" if self.players.len() == MOST_PLAYERS => return Err(Flaw::TooLarge),
            "001" => {
                let (number, blocks) = player::read(text)?;
                if self.players.insert(number, (line, blocks)).is_some() {
                    return Err(Flaw::Twice);
                }
            }
            "XXZ" => {
                for word in words {
                    self.absences.push((line, number(word)?, None, 'Z'));
                }
            }
            "240" => {
                let result = words.next().and_then(|it| it.to_uppercase().parse().ok());
                let round = words.next().and_then(|it| it.parse().ok());
                let is_sound = |&(result, round): &_| {
                    "FHZ".contains(result) && (1..=MOST_ROUNDS).contains(&round)
                };
                let (result, round) = result.zip(round).filter(is_sound).ok_or(Flaw::Number)?;
                for word in words {
                    self.absences.push((line, number(word)?, Some(round - 1), result));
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
            "162" | "XXS" => self.bye = Some(worth_of_bye(&text[3..]).ok_or(Flaw::Scoring)?),
            code if UNSUPPORTED.contains(&code) && words.next().is_some() => {
                return Err(Flaw::Unsupported);
            }
            _ => {}
        }
        Ok(())
    }

    fn report(mut self) -> Result<Report, Fault> {
        let paired =
            self.players.values().filter_map(|(_, it)| it.iter().rposition(Block::is_paired));
        let rounds = paired.max().map_or(0, |last| last + 1);
        self.players
            .values_mut()
            .for_each(|(_, blocks)| blocks.resize(rounds + 1, Block::default()));
        for &(line, number, round, result) in self.absences.iter().filter(|it| it.1 > 0) {
            let (_, blocks) =
                self.players.get_mut(&number).ok_or(Fault { line, flaw: Flaw::Number })?;
            if let Some(block) =
                blocks.get_mut(round.unwrap_or(rounds)).filter(|it| !it.is_paired())
            {
                *block = Block::absence(result);
            }
        }
        let numbers: Vec<_> = self.players.keys().copied().collect();
        let card = |(line, blocks): &(usize, Vec<Block>)| {
            self.card(&blocks[..rounds], &numbers).map_err(|flaw| Fault { line: *line, flaw })
        };
        let cards = self.players.values().map(card).collect::<Result<Vec<_>, _>>()?;
        for (player, &(line, _)) in self.players.values().enumerate() {
            if let Some(round) = (0..rounds).find(|&round| !agrees(&cards, player, round)) {
                return Err(Fault { line, flaw: Flaw::Mismatch(round + 1) });
            }
        }
        let next = self.players.values().map(|(_, blocks)| blocks[rounds]).enumerate();
        let present = next.filter(|(_, block)| block.result.is_none()).map(|(it, _)| it).collect();
        let opened = || cards.iter().find_map(|card| Some(card.0.first()?.pairing()?.1));
        let first_side = self.first_side.or_else(opened).unwrap_or(Color::White);
        if cards.is_empty() {
            return Err(Fault { line: 1, flaw: Flaw::NoPlayers });
        }
        Ok(Report { numbers, cards, present, first_side })
    }

    fn card(&self, blocks: &[Block], numbers: &[u32]) -> Result<Card, Flaw> {
        let entry = |(round, block): (usize, &Block)| {
            let opponent = (block.opponent > 0).then(|| numbers.binary_search(&block.opponent));
            let opponent = opponent.transpose().map_err(|_| Flaw::Mismatch(round))?;
            block.entry(opponent, self.bye.unwrap_or(WIN)).ok_or(Flaw::NoResult(round))
        };
        (1..).zip(blocks).map(entry).collect::<Result<_, _>>().map(Card)
    }
}

/// Whether a player's opponent tells a round likewise.
fn agrees(cards: &[Card], player: usize, round: usize) -> bool {
    let own: Entry = cards[player].0[round];
    own.pairing().is_none_or(|(opponent, _)| {
        let theirs = cards[opponent].0[round];
        opponent != player
            && theirs.pairing().is_some_and(|(other, _)| other == player)
            && theirs.game().map(|(_, side)| !side) == own.game().map(|(_, side)| side)
            && own.halves() + theirs.halves() <= WIN
    })
}

/// In half points, if a list such as `W 2.0 D 1.0` or `WW=2 PAB=1` is of a scoring that we have.
fn worth_of_bye(list: &str) -> Option<u32> {
    let words: Vec<_> = list.split([' ', '=']).filter(|word| !word.is_empty()).collect();
    let worth = |names: &[&str], usual: f64| match words.chunks(2).find(|it| names.contains(&it[0]))
    {
        Some(pair) => pair.get(1)?.replace(',', ".").parse().ok(),
        None => Some(usual),
    };
    let (win, draw) = (worth(&["W", "WW", "BW"], 1.0)?, worth(&["D", "WD", "BD"], 0.5)?);
    let is_ours = draw > 0.0 && win == 2.0 * draw && worth(&["L", "WL", "BL"], 0.0)? == 0.0;
    let bye = worth(&["P", "PAB"], win)?;
    (0..=WIN).find(|&halves| is_ours && f64::from(halves) * draw == bye)
}
