//! A dama action in one machine word.

use std::fmt;

use crate::{Square, SquareSet};

/// A step, a capture or a huff.
///
/// A capture is its start, its end and the set of pieces taken: routes that agree on these are one
/// action. Start and end can be the same square.
// No piece can be jumped on the first or last rank, so those two bytes hold the start and the end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Action(pub(super) u64);

const CAPTURED: u64 = 0x00FF_FFFF_FFFF_FF00;

impl Action {
    #[inline(always)]
    pub(super) fn new(from: Square, to: Square, captured: SquareSet) -> Self {
        Self(from.index() as u64 | captured.0 | (to.index() as u64) << 56)
    }

    #[inline(always)]
    pub(super) fn step(from: Square, to: Square) -> Self {
        Self::new(from, to, SquareSet::EMPTY)
    }

    #[inline(always)]
    pub(super) fn huff(offender: Square) -> Self {
        Self::step(offender, offender)
    }

    /// Where the piece that moves, or is huffed, stands.
    #[inline(always)]
    pub fn from(self) -> Square {
        Square::from_index(self.0 as u32)
    }

    /// Where it ends.
    #[inline(always)]
    pub fn to(self) -> Square {
        Square::from_index((self.0 >> 56) as u32)
    }

    /// The pieces jumped.
    #[inline(always)]
    pub fn captured(self) -> SquareSet {
        SquareSet(self.0 & CAPTURED)
    }

    /// Whether it removes an offender instead of moving.
    #[inline(always)]
    pub fn is_huff(self) -> bool {
        self == Self::huff(self.from())
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{} {:?}", self.from(), self.to(), self.captured())
    }
}
