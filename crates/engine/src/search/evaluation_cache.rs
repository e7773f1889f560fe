//! One thread's latest static evaluations. Each new depth evaluates many of the last depth's positions again.

use super::cpu::prefetch;
use crate::Score;

/// A megabyte, which stays in the CPU's last cache.
const MAX_ENTRIES: usize = 1 << 17;
/// A sixteenth of the transposition table's size.
const ENTRIES_PER_TABLE_KILOBYTE: usize = 8;
const SCORE_BITS: u32 = 16;

/// An entry is the high bits of a position's key, and then its score.
pub struct EvaluationCache(Box<[u64]>);

impl EvaluationCache {
    pub fn new(table_kilobytes: usize) -> Self {
        let entries = table_kilobytes.saturating_mul(ENTRIES_PER_TABLE_KILOBYTE).min(MAX_ENTRIES);
        Self(vec![0; entries.next_power_of_two()].into())
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.0[self.index(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Score> {
        let entry = self.0[self.index(key)];
        ((entry ^ key) >> SCORE_BITS == 0).then_some(Score::from(entry as i16))
    }

    #[inline(always)]
    pub fn insert(&mut self, key: u64, score: Score) {
        self.0[self.index(key)] = key >> SCORE_BITS << SCORE_BITS | u64::from(score as u16);
    }
}
