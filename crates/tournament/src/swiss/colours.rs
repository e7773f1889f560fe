//! Who is due which colour.

use tabuleiro_rules::Color;

/// How much a colour is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// It alternates.
    Mild,
    /// It evens the count.
    Strong,
    /// The other would be the third running, or three ahead.
    Absolute,
}

/// The colours that a player has had.
pub struct Colours {
    history: Vec<Color>,
    /// Whites less blacks.
    difference: i32,
    /// Nothing is due before a first game.
    due: Option<(Color, Strength)>,
}

impl Colours {
    pub fn after(history: Vec<Color>) -> Self {
        let difference: i32 = history.iter().map(|side| side.pick(1, -1)).sum();
        let evening = if difference > 0 { Color::Black } else { Color::White };
        let due = match (difference.abs(), &history[..]) {
            (_, []) => None,
            (2.., _) => Some((evening, Strength::Absolute)),
            (_, &[.., before, last]) if before == last => Some((!last, Strength::Absolute)),
            (1, _) => Some((evening, Strength::Strong)),
            (_, &[.., last]) => Some((!last, Strength::Mild)),
        };
        Self { history, difference, due }
    }

    /// Whether a side would be one too many.
    pub fn forbid(&self, side: Color) -> bool {
        self.due == Some((!side, Strength::Absolute))
    }

    /// The strength of what one of two opponents must go without.
    pub fn clash(&self, other: &Self) -> Option<Strength> {
        let ((own, own_strength), (theirs, their_strength)) = self.due.zip(other.due)?;
        (own == theirs).then_some(own_strength.min(their_strength))
    }

    /// The side of the higher-ranked of two opponents, unless neither has played.
    pub fn side_against(&self, lower: &Self) -> Option<Color> {
        let (Some((own, own_strength)), Some((theirs, their_strength))) = (self.due, lower.due)
        else {
            return self.due.map(|(own, _)| own).or(lower.due.map(|(theirs, _)| !theirs));
        };
        let need = |it: &Self, strength| (strength, own.pick(-it.difference, it.difference));
        let (own_need, their_need) = (need(self, own_strength), need(lower, their_strength));
        if own != theirs || own_need > their_need {
            return Some(own);
        }
        if own_need < their_need {
            return Some(!own);
        }
        let mut latest_first = self.history.iter().rev().zip(lower.history.iter().rev());
        Some(latest_first.find(|(a, b)| a != b).map_or(own, |(&then, _)| !then))
    }
}
