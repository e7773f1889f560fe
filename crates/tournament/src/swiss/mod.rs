//! Swiss pairings by maximum-weight matching, by FIDE's Dutch system.

mod blossom;
mod bracket;
mod colours;
mod entrant;
mod matching;

use std::cmp::Reverse;

use bracket::Bracket;
pub(crate) use colours::ColourHistory;
use entrant::Entrant;
use serde::Deserialize;
use strum::{Display, EnumString};
use tabuleiro_rules::Color;

use crate::{Card, CardEntry};

/// Which pairing rules a round may break. They are broken as rarely as possible.
#[derive(
    Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, PartialOrd, Ord, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Leniency {
    /// No rule may be broken.
    #[default]
    None,
    /// A colour may come three times running, or be three ahead.
    Colours,
    /// As `Colours`, and players may also meet again or get a second bye.
    Repeats,
}

/// The pairings of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// White and Black, from the top board down.
    pub boards: Vec<[usize; 2]>,
    /// The player with the bye.
    pub bye: Option<usize>,
}

/// What a round's pairing depends on, beyond the earlier rounds.
#[derive(Clone, Copy, Debug)]
pub struct RoundRules<'a> {
    /// The top player's colour in round 1.
    pub first_side: Color,
    /// Which rules may be broken.
    pub leniency: Leniency,
    /// In the last round, the colour rules do not bind a player who has over half of the points.
    pub is_last_round: bool,
    /// Colours never keep two teams from meeting, and a forfeited match is not paired again.
    pub is_by_teams: bool,
    /// Groups of players who should not meet each other.
    pub apart: &'a [Vec<usize>],
    /// Whether members of such a group meet, as seldom as possible, where there is no other pairing.
    pub is_apart_optional: bool,
}

impl Default for RoundRules<'_> {
    fn default() -> Self {
        Self {
            first_side: Color::White,
            leniency: Leniency::None,
            is_last_round: false,
            is_by_teams: false,
            apart: &[],
            is_apart_optional: false,
        }
    }
}

/// Pairs the next round for the players in `present`.
///
/// If no pairing is possible, the error is the lowest leniency that allows one.
pub fn pair(cards: &[Card], present: &[usize], rules: RoundRules) -> Result<Pairing, Leniency> {
    let Some((mut pairs, bye)) = pairs(cards, present, rules) else {
        let is_enough =
            pairs(cards, present, RoundRules { leniency: Leniency::Colours, ..rules }).is_some();
        return Err(if is_enough { Leniency::Colours } else { Leniency::Repeats });
    };
    let first_side = rules.first_side;
    pairs.sort_by_key(|[a, b]| (Reverse((a.score, b.score)), a.player));
    // A player who has not yet attended a round has no pairing number.
    let has_been_paired =
        |card: &Card| card.0.iter().any(|entry| !matches!(entry, CardEntry::Absent { .. }));
    let mut has_number: Vec<_> = cards.iter().map(has_been_paired).collect();
    present.iter().for_each(|&player| has_number[player] = true);
    let has_odd_number = |is_odd: &mut bool, has_number: bool| {
        *is_odd ^= has_number;
        Some(*is_odd)
    };
    let is_odd: Vec<_> = has_number.into_iter().scan(false, has_odd_number).collect();
    let seated = |[higher, lower]: &[Entrant; 2]| {
        let by_number = || if is_odd[higher.player] { first_side } else { !first_side };
        let side = higher.colours.allocate_colour(&lower.colours).unwrap_or_else(by_number);
        side.pick([higher.player, lower.player], [lower.player, higher.player])
    };
    Ok(Pairing { boards: pairs.iter().map(seated).collect(), bye })
}

/// The pairs, each with the higher-ranked first, and the bye.
fn pairs<'a>(
    cards: &'a [Card],
    present: &[usize],
    rules: RoundRules,
) -> Option<(Vec<[Entrant<'a>; 2]>, Option<usize>)> {
    let mut unpaired: Vec<_> =
        present.iter().map(|&player| Entrant::new(player, cards, rules)).collect();
    unpaired.sort_by_key(|entrant| (Reverse(entrant.score), entrant.player));
    let mut scores: Vec<_> = unpaired.iter().map(|entrant| entrant.score).collect();
    scores.dedup();
    let mut pairs = Vec::new();
    for score in scores {
        let found = match rules.apart.is_empty()
            && unpaired.iter().all(|entrant| entrant.card.0.is_empty())
        {
            // In the first round no criterion applies, and the top half meets the bottom half.
            true => (0..unpaired.len() / 2).map(|top| [top, top + unpaired.len() / 2]).collect(),
            false => Bracket::of_score(&unpaired, score, rules).pair()?,
        };
        let mut places: Vec<_> = unpaired.into_iter().map(Some).collect();
        pairs.extend(
            found.iter().map(|pair| pair.map(|at| places[at].take().expect("it is paired once"))),
        );
        unpaired = places.into_iter().flatten().collect();
    }
    Some((pairs, unpaired.first().map(|entrant| entrant.player)))
}
