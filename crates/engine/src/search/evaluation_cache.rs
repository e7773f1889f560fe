//! One thread's latest static evaluations. Each new depth evaluates many of the last depth's positions again.

use crate::Score;

/// Few enough to stay in the CPU cache.
const ENTRIES: usize = 1 << 15;
const SCORE_BITS: u32 = 16;

/// An entry is the high bits of a position's key, and then its score.
pub struct EvaluationCache(Box<[u64; ENTRIES]>);

impl EvaluationCache {
    pub fn new() -> Self {
        Self(vec![0; ENTRIES].try_into().expect("the length is the array's"))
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
