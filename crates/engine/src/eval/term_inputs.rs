//! The net's [term inputs](crate::Linear::TERM_INPUTS) that occur in one position.

use tabuleiro_rules::Color;

/// Each side's list of inputs, each with its count.
#[derive(Clone, Debug)]
pub struct TermInputs {
    /// An entry has the count in its high half. A side lists far fewer than 256, and a `u8` index needs no check.
    pub(super) lists: [[u32; 256]; 2],
    pub(super) lengths: [u8; 2],
}

impl Default for TermInputs {
    fn default() -> Self {
        Self { lists: [[0; _]; 2], lengths: [0; 2] }
    }
}

impl TermInputs {
    /// A side's inputs, each with its count.
    #[inline(always)]
    pub fn of(&self, side: Color) -> impl Iterator<Item = (usize, u16)> {
        let list = &self.lists[side as usize][..self.lengths[side as usize].into()];
        list.iter().map(|&entry| (usize::from(entry as u16), (entry >> 16) as u16))
    }
}
