//! Seating the pupils who are present at the wooden sets that a school has.

use std::{cmp::Reverse, collections::HashMap};

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use tabuleiro_table::Sides;

use crate::{ClassDay, PupilId, WoodenRound, WoodenTable};

/// By level, a pupil's opponent is among this many of the nearest.
const LEVEL_NEIGHBOURS: usize = 3;
/// The seating is the best of this many: the one with the fewest and oldest repeated pairs.
const SHUFFLES: usize = 20;

/// What the teacher chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatingOptions {
    /// The number of sets, or `None` for as many as are needed.
    pub sets: Option<usize>,
    /// How pairs are drawn.
    pub method: SeatingMethod,
}

/// How pairs are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SeatingMethod {
    /// At random.
    #[default]
    Lot,
    /// Between pupils whose ratings are alike.
    Level,
}

/// What earlier rounds say about one pupil.
#[derive(Default)]
struct History<'a> {
    /// The number, from 1, of the last round in which the pupil waited.
    last_wait: usize,
    /// The number of the last round against each opponent.
    last_met: HashMap<&'a PupilId, usize>,
    /// Games with White, less games with Black.
    white_lead: i32,
}

impl<'a> History<'a> {
    fn of(pupil: &PupilId, rounds: &[&'a WoodenRound]) -> Self {
        let mut history = Self::default();
        for (number, round) in (1..).zip(rounds) {
            for table in &round.tables {
                if let Some(side) = table.side_of(pupil) {
                    history.white_lead += side.pick(1, -1);
                    history
                        .last_met
                        .extend(table.players[!side].iter().map(|other| (other, number)));
                } else if table.judges.contains(pupil) {
                    history.last_wait = number;
                }
            }
        }
        history
    }
}

struct Entrant<'a> {
    id: &'a PupilId,
    history: History<'a>,
}

impl Entrant<'_> {
    fn last_met(&self, other: &Self) -> usize {
        self.history.last_met.get(other.id).copied().unwrap_or(0)
    }
}

/// Draws the tables, or none if fewer than two pupils are present. Whoever waited last plays first, recent
/// pairs are avoided, and White goes to the player who has had it less. `days` are the class's, in order,
/// and `level` is higher for a stronger pupil.
pub fn draw_tables<Level: Ord>(
    present: &[PupilId],
    options: SeatingOptions,
    days: &[ClassDay],
    level: impl Fn(&PupilId) -> Level,
    rng: &mut impl Rng,
) -> Vec<WoodenTable> {
    let rounds: Vec<_> = days.iter().flat_map(|day| &day.rounds).collect();
    let mut players: Vec<_> =
        present.iter().map(|id| Entrant { id, history: History::of(id, &rounds) }).collect();
    players.shuffle(rng);
    players.sort_by_key(|entrant| Reverse(entrant.history.last_wait));
    let count = options.sets.unwrap_or(usize::MAX).min(players.len() / 2);
    let waiting = players.split_off(2 * count);

    let attempts = (0..SHUFFLES).map(|_| {
        let mut order: Vec<_> = players.iter().collect();
        order.shuffle(rng);
        if options.method == SeatingMethod::Lot {
            return pair_off(order, usize::MAX);
        }
        order.sort_by_key(|entrant| level(entrant.id));
        pair_off(order, LEVEL_NEIGHBOURS)
    });
    let repeats = |pairs: &Vec<[&Entrant; 2]>| {
        pairs.iter().map(|[one, other]| one.last_met(other).pow(2)).sum::<usize>()
    };
    let mut pairs = attempts.min_by_key(repeats).unwrap_or_default();
    // The tables' numbers are projected, and must not rank the children.
    pairs.shuffle(rng);
    let table = |(index, mut pair): (usize, [&Entrant; 2])| {
        pair.shuffle(rng);
        pair.sort_by_key(|entrant| entrant.history.white_lead);
        let [white, black] = pair.map(|entrant| Some(entrant.id.clone()));
        let judges = waiting.iter().skip(index).step_by(count).map(|entrant| entrant.id.clone());
        WoodenTable { players: Sides { white, black }, judges: judges.collect(), result: None }
    };
    pairs.into_iter().enumerate().map(table).collect()
}

/// Pairs each pupil with the one, among the next `reach`, whom they met longest ago.
fn pair_off<'a, 'b>(mut order: Vec<&'a Entrant<'b>>, reach: usize) -> Vec<[&'a Entrant<'b>; 2]> {
    let mut pairs = Vec::new();
    while let Some(first) = order.pop() {
        let candidates = (0..order.len()).rev().take(reach);
        let index = candidates.min_by_key(|&index| first.last_met(order[index]));
        pairs.extend(index.map(|index| [first, order.remove(index)]));
    }
    pairs
}
