//! The transposition table. An entry is one atomic word, so threads share it with no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::{MmapMut, MmapRaw};

use super::processor::prefetch;
use crate::{Score, score::shifted};

/// What a score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The code of the best action, or 0.
    pub code: u16,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is on the same side of `threshold` as this one.
    #[inline(always)]
    pub fn settles(&self, threshold: Score) -> bool {
        self.bound != if self.score >= threshold { Bound::AtMost } else { Bound::AtLeast }
    }
}

pub struct Table {
    /// From the top: 20 bits of the key, the code, the score, 7 of depth, 3 of age, and the bound.
    words: MmapRaw,
    age: u64,
}

const KEY_SHIFT: u32 = 44;
/// The start of the table, few enough to stay in the processor's cache.
const NEAR_WORDS: usize = 1 << 15;

/// Where in a table a position belongs.
#[derive(Clone, Copy)]
pub struct Address {
    pub key: u64,
    /// Whether its search takes less time than a wait for the memory would.
    pub is_near: bool,
}

impl Table {
    pub fn new(kilobytes: usize) -> Self {
        // Where there is not that much memory, a smaller table still plays.
        let mut sizes =
            (0..).map_while(|halved| Some(kilobytes.max(1) >> halved).filter(|&it| it > 0));
        let words =
            sizes.find_map(|size| MmapMut::map_anon(size << 10).ok()).expect("1 KB is free");
        // Nearly every probe is of another page. A system that declines is only slower.
        #[cfg(target_os = "linux")]
        let _ = words.advise(memmap2::Advice::HugePage);
        Self { words: words.into(), age: 0 }
    }

    /// Lets the entries of earlier searches give way.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    #[inline(always)]
    fn word(&self, address: Address) -> &AtomicU64 {
        let words =
            (self.words.len() / 8).min(if address.is_near { NEAR_WORDS } else { usize::MAX });
        let at = ((u128::from(address.key) * words as u128) >> 64) as usize;
        #[allow(unsafe_code)]
        // SAFETY: the word is within the map, which is aligned, starts zeroed, lives as long as
        // `self`, and is reached in no other way.
        unsafe {
            AtomicU64::from_ptr(self.words.as_mut_ptr().cast::<u64>().add(at))
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, address: Address) {
        prefetch(self.word(address));
    }

    /// A win is stored by its distance from its own position, which is `ply` from the root.
    #[inline(always)]
    pub fn probe(&self, address: Address, ply: Score) -> Option<Entry> {
        let word = self.word(address).load(Relaxed);
        let bound = match word & 3 {
            _ if (word ^ address.key << KEY_SHIFT) >> KEY_SHIFT != 0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = shifted(Score::from((word >> 12) as i16), -ply);
        Some(Entry { code: (word >> 28) as u16, score, depth: (word >> 5 & 127) as i32, bound })
    }

    #[inline(always)]
    pub fn store(&self, address: Address, ply: Score, entry: Entry) {
        let (slot, depth) = (self.word(address), entry.depth.clamp(0, 127) as u64);
        let old = slot.load(Relaxed);
        let is_same = (old ^ address.key << KEY_SHIFT) >> KEY_SHIFT == 0;
        let is_worth_keeping = old >> 2 & 7 == self.age && old >> 5 & 127 > depth + 3;
        if is_worth_keeping && entry.bound != Bound::Exact {
            return;
        }
        let code = if entry.code == 0 && is_same { (old >> 28) as u16 } else { entry.code };
        let score = shifted(entry.score, ply) as u16;
        let fields = u64::from(code) << 28 | u64::from(score) << 12 | depth << 5 | self.age << 2;
        slot.store(address.key << KEY_SHIFT | fields | entry.bound as u64, Relaxed);
    }
}
