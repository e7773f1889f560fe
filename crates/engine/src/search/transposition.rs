//! The transposition table. An entry is one atomic word, so threads share it with no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::{MmapMut, MmapRaw};

use super::cpu::prefetch;
use crate::{Score, score::adjust_win_distance};

/// How a stored score relates to the true score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct TtEntry {
    /// The code of the best action, or 0.
    pub code: u16,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl TtEntry {
    /// Whether the bound proves the true score to be on the same side of `threshold` as `score`.
    #[inline(always)]
    pub fn decides(&self, threshold: Score) -> bool {
        self.bound != if self.score >= threshold { Bound::Upper } else { Bound::Lower }
    }
}

pub struct TranspositionTable {
    /// Each word holds, from its high bits down: 20 bits of the key, 16 of the action's code, 16 of
    /// the score, 7 of the depth, 3 of the generation and 2 of the bound.
    words: MmapRaw,
    generation: u64,
}

const KEY_SHIFT: u32 = 44;
/// The size of the table's first part, which is small enough to stay in the CPU cache.
const CACHE_RESIDENT_WORDS: usize = 1 << 15;

/// A position's place in the table.
#[derive(Clone, Copy)]
pub struct TtAddress {
    pub key: u64,
    /// Whether to use only the first part of the table, because the search is cheaper than a cache
    /// miss.
    pub is_cache_resident: bool,
}

impl TranspositionTable {
    pub fn new(kilobytes: usize) -> Self {
        // If that much memory is not available, halve the size until it is.
        let mut sizes =
            (0..).map_while(|halved| Some(kilobytes.max(1) >> halved).filter(|&size| size > 0));
        let words =
            sizes.find_map(|size| MmapMut::map_anon(size << 10).ok()).expect("1 KB is free");
        // Huge pages avoid a TLB miss on nearly every probe. A refusal only costs speed.
        #[cfg(target_os = "linux")]
        let _ = words.advise(memmap2::Advice::HugePage);
        Self { words: words.into(), generation: 0 }
    }

    /// Starts a new search, whose entries may replace any from earlier searches.
    pub fn next_generation(&mut self) {
        self.generation = (self.generation + 1) % 8;
    }

    #[inline(always)]
    fn word(&self, address: TtAddress) -> &AtomicU64 {
        let words = (self.words.len() / 8).min(if address.is_cache_resident {
            CACHE_RESIDENT_WORDS
        } else {
            usize::MAX
        });
        let at = ((u128::from(address.key) * words as u128) >> 64) as usize;
        #[allow(unsafe_code)]
        // SAFETY: the word is within the map, which is aligned, starts zeroed, lives as long as
        // `self`, and is reached in no other way.
        unsafe {
            AtomicU64::from_ptr(self.words.as_mut_ptr().cast::<u64>().add(at))
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, address: TtAddress) {
        prefetch(self.word(address));
    }

    /// A win is stored relative to its own position, which is `distance` plies from the root.
    #[inline(always)]
    pub fn probe(&self, address: TtAddress, distance: Score) -> Option<TtEntry> {
        let word = self.word(address).load(Relaxed);
        let bound = match word & 3 {
            _ if (word ^ address.key << KEY_SHIFT) >> KEY_SHIFT != 0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = adjust_win_distance(Score::from((word >> 12) as i16), -distance);
        Some(TtEntry { code: (word >> 28) as u16, score, depth: (word >> 5 & 127) as i32, bound })
    }

    #[inline(always)]
    pub fn store(&self, address: TtAddress, distance: Score, entry: TtEntry) {
        let (slot, depth) = (self.word(address), entry.depth.clamp(0, 127) as u64);
        let old = slot.load(Relaxed);
        let is_same = (old ^ address.key << KEY_SHIFT) >> KEY_SHIFT == 0;
        let is_worth_keeping = old >> 2 & 7 == self.generation && old >> 5 & 127 > depth + 3;
        if is_worth_keeping && entry.bound != Bound::Exact {
            return;
        }
        let code = if entry.code == 0 && is_same { (old >> 28) as u16 } else { entry.code };
        let score = adjust_win_distance(entry.score, distance) as u16;
        let fields =
            u64::from(code) << 28 | u64::from(score) << 12 | depth << 5 | self.generation << 2;
        slot.store(address.key << KEY_SHIFT | fields | entry.bound as u64, Relaxed);
    }
}
