//! The tie-breaks that add up opponents' scores, with article 16 for the rounds that were not played.

use crate::{Card, Entry, System, card::DRAW};

pub struct Field<'a> {
    pub cards: &'a [Card],
    pub is_swiss: bool,
    /// Each player's score, as it counts for their opponents.
    adjusted: Vec<u32>,
}

impl<'a> Field<'a> {
    pub fn new(cards: &'a [Card], system: System) -> Self {
        let is_swiss = system == System::Swiss;
        // The rounds after somebody has left count as draws.
        let adjusted = |card: &Card| {
            let stayed = card.0.iter().rposition(|it| !it.is_missed()).map_or(0, |last| last + 1);
            let later =
                |it: &Entry| if is_swiss && it.pairing().is_none() { DRAW } else { it.halves() };
            card.halves_after(stayed) + card.0[stayed..].iter().map(later).sum::<u32>()
        };
        Self { cards, is_swiss, adjusted: cards.iter().map(adjusted).collect() }
    }

    /// Whom a round counts as a meeting with. Where all play all, a forfeit is one.
    pub fn opponent(&self, entry: Entry) -> Option<usize> {
        (if self.is_swiss { entry.game() } else { entry.pairing() }).map(|(opponent, _)| opponent)
    }

    /// Each round with its opponent's score. In a Swiss, an unplayed one has an imaginary opponent
    /// with the player's own score, within limits.
    fn opposition(&self, card: &Card) -> impl Iterator<Item = (Entry, u32)> {
        let (own, all_draws) = (card.halves(), DRAW * card.0.len() as u32);
        card.0.iter().filter_map(move |&entry| match self.opponent(entry) {
            Some(opponent) => Some((entry, self.adjusted[opponent])),
            None => {
                let limit = entry.pairing().map_or(all_draws, |(absent, _)| self.adjusted[absent]);
                self.is_swiss.then_some((entry, own.min(limit)))
            }
        })
    }

    pub fn buchholz(&self, card: &Card, cuts_lowest: bool, cuts_highest: bool) -> u32 {
        let mut rounds: Vec<_> = self.opposition(card).collect();
        // A round that the player missed is cut before any other.
        rounds.sort_by_key(|&(entry, score)| (!(self.is_swiss && entry.is_missed()), score));
        let kept = rounds.iter().skip(cuts_lowest.into()).map(|&(_, score)| score);
        kept.clone().sum::<u32>() - kept.max().filter(|_| cuts_highest).unwrap_or(0)
    }

    pub fn sonneborn_berger(&self, card: &Card) -> u32 {
        self.opposition(card).map(|(entry, score)| entry.halves() * score).sum()
    }
}
