//! The search that every game shares: iterative deepening over a principal variation search.
//!
//! No code in this folder asks which game it plays. A game switches each technique on, and tunes
//! it, in its [`SearchParams`]. Those are constants, so an unused technique costs nothing.
//!
//! | File | Job |
//! |---|---|
//! | `threads` | runs one `Worker` on each thread (Lazy SMP) |
//! | `root` | iterative deepening, aspiration windows and MultiPV |
//! | `pvs` | the recursive search |
//! | `pruning` | forward pruning, extensions and reductions |
//! | `quiescence` | captures at the leaves |
//! | `ordering`, `history` | move ordering and its statistics |
//! | `correction`, `evaluation_cache` | correction history, and the latest static evaluations |
//! | `stack`, `transposition` | the current line, and the hash table |

mod analysis;
mod correction;
pub(crate) mod cpu;
mod evaluation_cache;
mod history;
mod limits;
mod ordering;
pub mod params;
mod pruning;
mod pvs;
mod quiescence;
mod root;
mod stack;
mod threads;
mod transposition;
mod worker;

pub use analysis::{Analysis, PvLine};
pub use limits::{ClockState, Limits};
pub use params::SearchParams;
pub use threads::{IterationReport, SearchState, SearchTask};
pub use worker::SearchOptions;
