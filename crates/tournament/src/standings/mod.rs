//! Standings, with the tie-breaks of FIDE's C.07 (2026).

mod direct;
mod opponents;

use std::cmp::Reverse;

pub(crate) use opponents::TieBreakContext;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::{Card, System, card::WIN};

/// How points are displayed. It does not affect the ranking.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Scoring {
    /// 1, ½ and 0.
    #[default]
    Halves,
    /// 2, 1 and 0.
    Whole,
}

impl Scoring {
    /// Converts half points to displayed points.
    pub fn points(self, halves: u32) -> f64 {
        f64::from(halves) / if self == Self::Halves { 2.0 } else { 1.0 }
    }
}

/// A way to rank players who have the same score.
#[derive(
    Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TieBreak {
    /// Direct encounter: the place by the games among the tied players, or 0 if those decide
    /// nothing.
    Direct,
    /// The sum of the opponents' scores.
    Buchholz,
    /// Buchholz without the lowest score.
    BuchholzCut,
    /// Buchholz without the lowest and the highest scores.
    BuchholzMedian,
    /// The sum of each opponent's score times what was scored against them.
    SonnebornBerger,
    /// The sum of the scores after each round.
    Progressive,
    /// The number of rounds that earned a win's points, played or not.
    Wins,
}

impl TieBreak {
    /// Every tie-break.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The default tie-breaks. A round robin omits Buchholz, which is equal for tied players.
    pub fn usual(system: System) -> &'static [Self] {
        use TieBreak::*;
        match system {
            System::Swiss => &[Direct, BuchholzCut, Buchholz, SonnebornBerger, Wins],
            System::RoundRobin => &[Direct, SonnebornBerger, Wins],
        }
    }

    /// Converts one of a [`Standing`]'s values to the number that is displayed.
    pub fn figure(self, value: u32, scoring: Scoring) -> f64 {
        match self {
            Self::Direct | Self::Wins => value.into(),
            Self::SonnebornBerger => scoring.points(value) * scoring.points(1),
            _ => scoring.points(value),
        }
    }
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The player's index, or the team's.
    pub player: usize,
    /// The rank, from 1. Players who are equal on every tie-break share a rank.
    pub place: usize,
    /// The score, in half points.
    pub halves: u32,
    /// The value of each tie-break.
    pub values: Vec<u32>,
    /// Whether the player's results are [annulled](crate::Tournament::annulled), which ranks the
    /// player last.
    pub is_annulled: bool,
}

/// Ranks the players, best first.
pub fn standings(cards: &[Card], system: System, tie_breaks: &[TieBreak]) -> Vec<Standing> {
    standings_with_annulled(&[], cards, system, tie_breaks)
}

pub(crate) fn standings_with_annulled(
    annulled: &[usize],
    cards: &[Card],
    system: System,
    tie_breaks: &[TieBreak],
) -> Vec<Standing> {
    let (mut lines, context) =
        (by_score(cards, annulled), TieBreakContext::new(cards, system, WIN));
    for &tie_break in tie_breaks {
        apply_tie_break(&mut lines, &context, tie_break);
    }
    lines
}

/// The lines, ranked by score alone.
pub(crate) fn by_score(cards: &[Card], annulled: &[usize]) -> Vec<Standing> {
    let line = |(player, card): (_, &Card)| Standing {
        player,
        place: 1,
        halves: card.halves(),
        values: Vec::new(),
        is_annulled: annulled.contains(&player),
    };
    let mut lines: Vec<_> = cards.iter().enumerate().map(line).collect();
    break_ties(&mut lines, |line| (line.is_annulled, Reverse(line.halves)));
    lines
}

/// Adds a tie-break's value to each line, and ranks by it those that share a place.
pub(crate) fn apply_tie_break(
    lines: &mut [Standing],
    context: &TieBreakContext,
    tie_break: TieBreak,
) {
    for tied in lines.chunk_by_mut(|a, b| a.place == b.place) {
        let players: Vec<_> = tied.iter().map(|line| line.player).collect();
        let values = values(context, tie_break, &players);
        tied.iter_mut().zip(values).for_each(|(line, value)| line.values.push(value));
        let sign = if tie_break == TieBreak::Direct { 1 } else { -1 };
        break_ties(tied, |line| line.values.last().map(|&value| sign * i64::from(value)));
    }
}

/// The same for any value of a player's, of which more is better.
pub(crate) fn apply_value(lines: &mut [Standing], value: impl Fn(usize) -> u32) {
    for tied in lines.chunk_by_mut(|a, b| a.place == b.place) {
        tied.iter_mut().for_each(|line| line.values.push(value(line.player)));
        break_ties(tied, |line| Reverse(line.values.last().copied()));
    }
}

fn values(context: &TieBreakContext, tie_break: TieBreak, tied: &[usize]) -> Vec<u32> {
    let each = |value: &dyn Fn(&Card) -> u32| {
        tied.iter().map(|&player| value(&context.cards[player])).collect()
    };
    match tie_break {
        TieBreak::Direct => direct::places(context, tied),
        TieBreak::Buchholz => each(&|card| context.buchholz(card, false, false)),
        TieBreak::BuchholzCut => each(&|card| context.buchholz(card, true, false)),
        TieBreak::BuchholzMedian => each(&|card| context.buchholz(card, true, true)),
        TieBreak::SonnebornBerger => each(&|card| context.sonneborn_berger(card)),
        TieBreak::Progressive => {
            each(&|card| (1..=card.0.len()).map(|rounds| card.halves_after(rounds)).sum())
        }
        TieBreak::Wins => {
            each(&|card| card.0.iter().map(|entry| u32::from(entry.halves() == WIN)).sum())
        }
    }
}

/// Sorts lines that share a place by `key`, and gives them places from that one on.
fn break_ties<K: Ord>(tied: &mut [Standing], key: impl Fn(&Standing) -> K) {
    tied.sort_by_key(&key);
    let mut above = 0;
    for equals in tied.chunk_by_mut(|a, b| key(a) == key(b)) {
        equals.iter_mut().for_each(|line| line.place += above);
        above += equals.len();
    }
}
