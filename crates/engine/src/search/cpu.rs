//! Run-time selection of CPU instructions. A default x86-64 build may not use POPCNT, LZCNT or BMI,
//! so the hot path is compiled twice: with those instructions and without.

#![allow(unsafe_code)]

/// The features of the CPU that the program runs on.
#[derive(Clone, Copy)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    has_bit_instructions: bool,
}

impl Cpu {
    #[inline(always)]
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_bit_instructions: is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2"),
        }
    }

    /// Calls `work` inside a function compiled for this CPU. Only code inlined there benefits.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // A debug build skips this copy: it compiles sooner, and its tests exercise the portable one.
        #[cfg(target_arch = "x86_64")]
        if !cfg!(debug_assertions) && self.has_bit_instructions {
            // SAFETY: `detect` has found every feature that the function is compiled for.
            return unsafe { run_with_bit_instructions(work) };
        }
        run_portable(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
fn run_with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn run_portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Calls `work` inside a function compiled for AVX2, where the CPU has it. Elsewhere the compiler uses
/// SSE2 or NEON, which every x86-64 or ARM64 CPU has. Only code inlined there benefits.
#[inline(always)]
pub fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && Cpu::detect().has_bit_instructions {
        // SAFETY: the CPU has every feature that the function is compiled for.
        return unsafe { run_with_avx2(work) };
    }
    run_portable(work)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
fn run_with_avx2<T>(work: impl FnOnce() -> T) -> T {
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
