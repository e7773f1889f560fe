//! The net's [term inputs](crate::Linear::TERM_INPUTS) that occur in one position.

use tabuleiro_rules::Color;

use crate::{Blend, Linear, TermSink};

/// Each side's list of inputs, each with its count.
#[derive(Clone, Debug)]
pub struct TermInputs {
    /// An entry has the count in its high half. A side lists far fewer than 256, and a `u8` index needs no check.
    lists: [[u32; 256]; 2],
    lengths: [u8; 2],
}

impl Default for TermInputs {
    fn default() -> Self {
        Self { lists: [[0; _]; 2], lengths: [0; 2] }
    }
}

impl TermInputs {
    /// Lists a position's inputs, and adds its linear terms to `sum` in the same pass.
    #[inline(always)]
    pub(super) fn read<S: TermSink>(&mut self, position: &impl Linear, sum: S) -> (S, Blend) {
        let mut sink = SumAndInputs { sum, inputs: self, lengths: [0; 2] };
        let blend = position.terms(&mut sink);
        sink.inputs.lengths = sink.lengths;
        (sink.sum, blend)
    }

    /// A side's inputs, each with its count.
    #[inline(always)]
    pub fn of(&self, side: Color) -> impl Iterator<Item = (usize, u16)> {
        let list = &self.lists[side as usize][..self.lengths[side as usize].into()];
        list.iter().map(|&entry| (usize::from(entry as u16), (entry >> 16) as u16))
    }
}

struct SumAndInputs<'a, S> {
    sum: S,
    inputs: &'a mut TermInputs,
    /// The lengths of the lists so far. Here they can stay in registers.
    lengths: [u8; 2],
}

impl<S: TermSink> TermSink for SumAndInputs<'_, S> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.sum.add(term, count);
    }

    #[inline(always)]
    fn negate(&mut self) {
        self.sum.negate();
    }

    #[inline(always)]
    fn add_input(&mut self, side: Color, input: usize, count: usize) {
        let length = &mut self.lengths[side as usize];
        // The next input overwrites one that does not occur, which is quicker than a branch.
        self.inputs.lists[side as usize][usize::from(*length)] = (count << 16 | input) as u32;
        *length = length.wrapping_add(u8::from(count > 0));
    }
}
