//! What a thread has learnt: which actions refute others, and where the evaluation errs.

use std::marker::PhantomData;

use crate::{Playable, Score};

/// A record stays between this and its opposite.
const LARGEST: i32 = 16_384;
const GAINS: usize = 16;
const SKELETON_BITS: u32 = 14;

/// Dama keeps only the plain records.
pub struct History<P> {
    /// Of quiet actions, by side and the action's two squares.
    plain: Box<[i16; 2 << 12]>,
    /// Of quiet actions, by the slot of an earlier action and the action's own.
    following: Vec<i16>,
    /// By slot and gain.
    captures: Vec<i16>,
    /// By the side to move, and a hash of one of the position's skeletons.
    corrections: Vec<i16>,
    game: PhantomData<P>,
}

impl<P: Playable> History<P> {
    pub fn new() -> Self {
        let records = |count| vec![0; if P::IS_XADREZ { count } else { 0 }];
        Self {
            plain: Box::new([0; _]),
            following: records(P::SLOTS * P::SLOTS),
            captures: records(P::SLOTS * GAINS),
            corrections: records(3 * (2 << SKELETON_BITS)),
            game: PhantomData,
        }
    }

    /// The record of a quiet action, after those with the `earlier` slots.
    #[inline(always)]
    pub fn of(&self, position: &P, action: P::Action, earlier: [usize; 2]) -> i32 {
        let after = |earlier| i32::from(self.following[earlier * P::SLOTS + position.slot(action)]);
        let following = if P::IS_XADREZ { after(earlier[0]) + after(earlier[1]) } else { 0 };
        i32::from(self.plain[plain_place(position, action)]) + following
    }

    #[inline(always)]
    pub fn of_capture(&self, slot: usize, gain: Score) -> i32 {
        if P::IS_XADREZ { self.captures[capture_place(slot, gain)].into() } else { 0 }
    }

    #[inline(always)]
    pub fn reward(&mut self, position: &P, action: P::Action, earlier: [usize; 2], bonus: i32) {
        let (slot, gain) = (position.slot(action), position.gain(action));
        if gain == 0 {
            update(&mut self.plain[plain_place(position, action)], bonus);
        }
        if P::IS_XADREZ && gain == 0 {
            for earlier in earlier {
                update(&mut self.following[earlier * P::SLOTS + slot], bonus);
            }
        } else if P::IS_XADREZ {
            update(&mut self.captures[capture_place(slot, gain)], bonus);
        }
    }

    /// By how much searches have differed from the evaluation, in positions like this one.
    #[inline(always)]
    pub fn correction(&self, position: &P) -> Score {
        let record = |place: usize| i32::from(self.corrections[place]);
        correction_places(position)
            .map_or(0, |[a, b, c]| (2 * record(a) + record(b) + record(c)) / 512)
    }

    #[inline(always)]
    pub fn correct(&mut self, position: &P, error: Score, depth: i32) {
        for place in correction_places(position).into_iter().flatten() {
            update(&mut self.corrections[place], (3 * error * depth).clamp(-4096, 4096));
        }
    }
}

/// The nearer a record is to its bound, the less it grows.
#[inline(always)]
fn update(record: &mut i16, bonus: i32) {
    *record += (bonus - i32::from(*record) * bonus.abs() / LARGEST) as i16;
}

#[inline(always)]
fn plain_place<P: Playable>(position: &P, action: P::Action) -> usize {
    (position.turn() as usize) << 12 | usize::from(P::code(action)) & 0xFFF
}

#[inline(always)]
fn capture_place(slot: usize, gain: Score) -> usize {
    slot * GAINS + (gain as usize / 128).min(GAINS - 1)
}

#[inline(always)]
fn correction_places(position: &impl Playable) -> Option<[usize; 3]> {
    let (skeletons, turn) = (position.skeletons()?, position.turn() as usize);
    Some(std::array::from_fn(|kind| {
        let hash = skeletons[kind].wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SKELETON_BITS);
        (2 * kind + turn) << SKELETON_BITS | hash as usize
    }))
}
