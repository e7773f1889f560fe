//! What a newer processor does better. A default x86-64 build may not even count bits.

#![allow(unsafe_code)]

/// The processor that the program runs on.
#[derive(Clone, Copy)]
pub struct Processor {
    #[cfg(target_arch = "x86_64")]
    is_newer: bool,
}

impl Processor {
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            is_newer: is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2"),
        }
    }

    /// Does `work` in a function that is compiled for it. Only what is inlined there gains.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.is_newer {
            // SAFETY: `detect` has found every feature that the function is compiled for.
            return unsafe { with_newer_instructions(work) };
        }
        portably(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
fn with_newer_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn portably<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to bring a value into the cache.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}
