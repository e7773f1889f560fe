//! Correction history: the amount by which searches have differed from the evaluation in similar positions.

use super::{history::update, stack::SearchStack};
use crate::{Playable, Score};

const KEY_BITS: u32 = 14;
/// The weight of each kind of key, in 512ths: the position's [own keys](Playable::correction_keys),
/// the last action, and the last two actions.
const WEIGHTS: [i32; 5] = [2, 1, 1, 1, 1];

/// By kind of key, side to move and a hash of the key. It is empty if the game does not use it.
pub struct CorrectionHistory(Vec<i16>);

impl CorrectionHistory {
    pub fn new<P: Playable>() -> Self {
        Self(vec![
            0;
            if P::SEARCH.correction_history { WEIGHTS.len() * (2 << KEY_BITS) } else { 0 }
        ])
    }

    /// What to add to the evaluation of the current position.
    #[inline(always)]
    pub fn get<P: Playable>(&self, stack: &SearchStack<P>) -> Score {
        let Some(indices) = indices(stack) else { return 0 };
        let term = |kind: usize| WEIGHTS[kind] * i32::from(self.0[indices[kind]]);
        (0..WEIGHTS.len()).map(term).sum::<i32>() / 512
    }

    /// Learns that a search of the current position scored `error` above its evaluation.
    #[inline(always)]
    pub fn update<P: Playable>(&mut self, stack: &SearchStack<P>, error: Score, depth: i32) {
        for index in indices(stack).into_iter().flatten() {
            update(&mut self.0[index], (4 * error * depth).clamp(-4096, 4096));
        }
    }
}

#[inline(always)]
fn indices<P: Playable>(stack: &SearchStack<P>) -> Option<[usize; WEIGHTS.len()]> {
    if !P::SEARCH.correction_history {
        return None;
    }
    let ([first, second, third], turn) =
        (stack.position().correction_keys(), stack.position().turn() as usize);
    let (last, earlier) = (stack.top().history_index, stack.earlier(1).history_index);
    let keys = [first, second, third, last as u64, (last * P::HISTORY_INDICES + earlier) as u64];
    Some(std::array::from_fn(|kind| {
        let hash = keys[kind].wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - KEY_BITS);
        (2 * kind + turn) << KEY_BITS | hash as usize
    }))
}
