//! Buchholz and Sonneborn-Berger, with unplayed rounds treated as in C.07, article 16.

use crate::{Card, CardEntry, System};

/// The data from which tie-breaks are computed.
pub struct TieBreakContext<'a> {
    pub cards: &'a [Card],
    pub is_swiss: bool,
    /// The most half points that a round gives.
    pub win: u32,
    /// Each player's score, as it counts for their opponents.
    adjusted: Vec<u32>,
}

impl<'a> TieBreakContext<'a> {
    pub fn new(cards: &'a [Card], system: System, win: u32) -> Self {
        let is_swiss = system == System::Swiss;
        // In a Swiss, the unpaired rounds after a player's last attendance count as draws.
        let adjusted = |card: &Card| {
            let stayed = card
                .0
                .iter()
                .rposition(|entry| !entry.is_voluntarily_unplayed())
                .map_or(0, |last| last + 1);
            let later = |entry: &CardEntry| {
                if is_swiss && entry.pairing().is_none() { win / 2 } else { entry.halves() }
            };
            card.halves_after(stayed) + card.0[stayed..].iter().map(later).sum::<u32>()
        };
        Self { cards, is_swiss, win, adjusted: cards.iter().map(adjusted).collect() }
    }

    /// The opponent that a round counts for tie-breaks. In a round robin, a forfeit counts too.
    pub fn opponent(&self, entry: CardEntry) -> Option<usize> {
        (if self.is_swiss { entry.game() } else { entry.pairing() }).map(|(opponent, _)| opponent)
    }

    /// Each round with the opponent's adjusted score. In a Swiss, an unplayed round has a dummy
    /// opponent with the player's own score, capped as article 16 requires.
    fn opposition(&self, card: &Card) -> impl Iterator<Item = (CardEntry, u32)> {
        let (own, all_draws) = (card.halves(), self.win / 2 * card.0.len() as u32);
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
        rounds.sort_by_key(|&(entry, score)| {
            (!(self.is_swiss && entry.is_voluntarily_unplayed()), score)
        });
        let kept = rounds.iter().skip(cuts_lowest.into()).map(|&(_, score)| score);
        kept.clone().sum::<u32>() - kept.max().filter(|_| cuts_highest).unwrap_or(0)
    }

    pub fn sonneborn_berger(&self, card: &Card) -> u32 {
        self.opposition(card).map(|(entry, score)| entry.halves() * score).sum()
    }
}
