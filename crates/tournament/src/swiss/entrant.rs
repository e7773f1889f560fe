//! The facts about a player that the Swiss criteria use, derived from earlier rounds.

use std::cmp::Ordering;

use super::{RoundRules, colours::ColourHistory};
use crate::{Card, CardEntry, card::DRAW};

/// A pairing against a lower score (`Down`) or a higher one (`Up`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

pub struct Entrant<'a> {
    pub player: usize,
    pub card: &'a Card,
    pub score: u32,
    pub colours: ColourHistory,
    /// The floats in the last round and in the round before.
    pub floats: [Option<Float>; 2],
    pub unplayed: u32,
    /// Whether the player comes to the last round with over half of the points.
    pub is_top_scorer: bool,
    /// For each other player, whether the two are kept apart.
    pub apart: Vec<bool>,
}

impl<'a> Entrant<'a> {
    pub fn new(player: usize, cards: &'a [Card], rules: RoundRules) -> Self {
        let (card, mut apart) = (&cards[player], vec![false; cards.len()]);
        for &other in rules.apart.iter().filter(|group| group.contains(&player)).flatten() {
            apart[other] = true;
        }
        let float = |back: usize| {
            let round = card.0.len().checked_sub(back)?;
            match card.0[round] {
                CardEntry::Played { opponent, .. } => {
                    match card.halves_after(round).cmp(&cards[opponent].halves_after(round)) {
                        Ordering::Greater => Some(Float::Down),
                        Ordering::Less => Some(Float::Up),
                        Ordering::Equal => None,
                    }
                }
                CardEntry::Bye { .. } => Some(Float::Down),
                unplayed => (unplayed.halves() > 0).then_some(Float::Down),
            }
        };
        Self {
            player,
            card,
            score: card.halves(),
            colours: ColourHistory::after(card.colours()),
            floats: [1, 2].map(float),
            unplayed: card.0.iter().map(|entry| u32::from(entry.game().is_none())).sum(),
            is_top_scorer: rules.is_last_round && card.halves() > DRAW * card.0.len() as u32,
            apart,
        }
    }
}
