//! Colour preferences and colour allocation, as in FIDE's Dutch system.

use tabuleiro_rules::Color;

/// The strength of a colour preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PreferenceStrength {
    /// The colour would alternate with the last game's.
    Mild,
    /// The colour would equalise the player's Whites and Blacks.
    Strong,
    /// The other colour would be the third in a row, or put that colour three games ahead.
    Absolute,
}

/// The colours that a player has had.
pub struct ColourHistory {
    history: Vec<Color>,
    /// Games as White minus games as Black.
    difference: i32,
    /// The preferred colour, or `None` before the first game.
    preference: Option<(Color, PreferenceStrength)>,
}

impl ColourHistory {
    pub fn after(history: Vec<Color>) -> Self {
        let difference: i32 = history.iter().map(|side| side.pick(1, -1)).sum();
        let equalising = if difference > 0 { Color::Black } else { Color::White };
        let preference = match (difference.abs(), &history[..]) {
            (_, []) => None,
            (2.., _) => Some((equalising, PreferenceStrength::Absolute)),
            (_, &[.., before, last]) if before == last => {
                Some((!last, PreferenceStrength::Absolute))
            }
            (1, _) => Some((equalising, PreferenceStrength::Strong)),
            (_, &[.., last]) => Some((!last, PreferenceStrength::Mild)),
        };
        Self { history, difference, preference }
    }

    /// Whether `side` would violate an absolute preference.
    pub fn forbid(&self, side: Color) -> bool {
        self.preference == Some((!side, PreferenceStrength::Absolute))
    }

    /// Whether another game with `side` would put that colour three games ahead.
    pub fn is_three_ahead(&self, side: Color) -> bool {
        side.pick(self.difference, -self.difference) >= 2
    }

    /// Whether another game with `side` would be the third running.
    pub fn is_third_running(&self, side: Color) -> bool {
        self.history.ends_with(&[side; 2])
    }

    /// If both players prefer the same colour, the strength of the weaker preference, which goes
    /// unmet.
    pub fn clash(&self, other: &Self) -> Option<PreferenceStrength> {
        let ((own, own_strength), (theirs, their_strength)) =
            self.preference.zip(other.preference)?;
        (own == theirs).then_some(own_strength.min(their_strength))
    }

    /// The colour for this player against a lower-ranked opponent, or `None` if neither has played.
    pub fn allocate_colour(&self, lower: &Self) -> Option<Color> {
        let (Some((own, own_strength)), Some((theirs, their_strength))) =
            (self.preference, lower.preference)
        else {
            return self
                .preference
                .map(|(own, _)| own)
                .or(lower.preference.map(|(theirs, _)| !theirs));
        };
        let need =
            |player: &Self, strength| (strength, own.pick(-player.difference, player.difference));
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
