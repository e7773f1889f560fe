//! Lessons, puzzles, drills, game reviews, and training on one's own mistakes. The crate does no I/O, and returns data that the `text` crate
//! puts into words.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

pub mod album;
mod attempt;
pub mod drills;
pub mod lessons;
pub mod look;
pub mod puzzles;
pub mod review;
pub mod skills;
mod tactics;
pub mod training;
mod win_percent;

pub use attempt::{Attempt, AttemptStep, Miss, replay};
pub use tactics::{Finding, Tactic, material_lead, wins_at_once};
pub use win_percent::win_percent;
