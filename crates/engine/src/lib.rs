//! The computer opponent: one search for both games, and an evaluation for each, fitted by self-play.
//!
//! Start at [`Engine`]. `search/` knows no game, `eval/` defines the [`Evaluator`], and `games/` has
//! each game's [`Playable`] implementation, [`SearchParams`] and evaluation terms.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

// The hot path is inlined into one function for each instruction set: see `search/cpu.rs`.
#![allow(clippy::inline_always)]

pub mod advice;
mod bench;
mod engine;
mod eval;
mod games;
mod level;
mod opponent;
mod perft;
mod playable;
pub mod protocol;
mod request;
mod score;
mod search;

pub use bench::bench;
pub use engine::{Engine, EngineOptions};
pub use eval::{
    Evaluation, Evaluator, TermInputs,
    linear::{Blend, Linear, TermSink, Weights},
    net, policy,
};
pub use games::dama::install_tablebase;
pub use level::{Level, Skill};
pub use opponent::Opponent;
pub use perft::perft_after;
pub use playable::{Playable, ProbeResult};
pub use request::TimeBudget;
pub use score::{Score, ScoreKind};
pub use search::{Analysis, ClockState, Limits, PvLine, SearchParams, cpu::with_vectors, params};
