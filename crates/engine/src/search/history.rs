//! The record of quiet actions: which have refuted others, and after what.

/// A record stays between this and its opposite.
const LARGEST: i32 = 16_384;

pub struct History {
    slots: usize,
    /// By side and the action's two squares.
    plain: Vec<i16>,
    /// By the slot of an earlier action, and the action's own. Dama keeps none.
    following: Vec<i16>,
}

/// Where an action's records are.
#[derive(Clone, Copy)]
pub struct Place {
    pub plain: usize,
    pub slot: usize,
    /// The slots of the last two actions.
    pub earlier: [usize; 2],
}

impl History {
    pub fn new(slots: usize, keeps_following: bool) -> Self {
        Self {
            slots,
            plain: vec![0; 2 << 12],
            following: vec![0; if keeps_following { slots * slots } else { 0 }],
        }
    }

    #[inline(always)]
    pub fn of(&self, place: Place) -> i32 {
        let after = |earlier: usize| {
            self.following.get(earlier * self.slots + place.slot).map_or(0, |&it| i32::from(it))
        };
        i32::from(self.plain[place.plain]) + after(place.earlier[0]) + after(place.earlier[1])
    }

    #[inline(always)]
    pub fn reward(&mut self, place: Place, bonus: i32) {
        // The nearer a record is to its bound, the less it grows.
        let update = |record: &mut i16| {
            *record += (bonus - i32::from(*record) * bonus.abs() / LARGEST) as i16;
        };
        update(&mut self.plain[place.plain]);
        for earlier in place.earlier {
            self.following.get_mut(earlier * self.slots + place.slot).map(update);
        }
    }
}
