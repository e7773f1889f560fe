//! One thread's latest static evaluations. Each new depth evaluates many of the last depth's positions again.

use super::cpu::prefetch;
use crate::Score;

/// A megabyte, which stays in the CPU's last cache.
const ENTRIES: usize = 1 << 17;
const SCORE_BITS: u32 = 16;

/// An entry is the high bits of a position's key, and then its score.
pub struct EvaluationCache(Box<[u64; ENTRIES]>);

impl EvaluationCache {
    pub fn new() -> Self {
        Self(vec![0; ENTRIES].try_into().expect("the length is the array's"))
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.0[key as usize % ENTRIES]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Score> {
        let entry = self.0[key as usize % ENTRIES];
        ((entry ^ key) >> SCORE_BITS == 0).then_some(Score::from(entry as i16))
    }

    #[inline(always)]
    pub fn insert(&mut self, key: u64, score: Score) {
        self.0[key as usize % ENTRIES] = key >> SCORE_BITS << SCORE_BITS | u64::from(score as u16);
    }
}
