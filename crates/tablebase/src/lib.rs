//! Dama's endgame tablebase: who wins each position with few pieces, and in how many plies.
//!
//! A value is exact for a position whose draw counters are at zero, as they are after a capture.
//! The counters apply from there on, so a win that would come too late is a draw.
//!
//! Xadrez has only the [`LoneKingTable`]s of its drills.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod dir;
mod dtm;
mod file;
mod index;
mod lone_king;
mod retrograde;

pub use dir::{LoadResult, TablebaseDir};
pub use dtm::Dtm;
pub use file::Tablebase;
pub use index::MAX_PIECES;
pub use lone_king::LoneKingTable;
use tabuleiro_rules::Rules;

/// The most pieces in the tablebase that is embedded in the program.
pub const BUILT_IN_PIECES: usize = 4;

/// Solves every position with up to `pieces` pieces, and returns the bytes that [`Tablebase::open`]
/// reads. `progress` receives the fraction of the work done, from 0 to 1.
///
/// # Panics
/// If `pieces` exceeds [`MAX_PIECES`].
pub fn build(rules: Rules, pieces: usize, progress: impl FnMut(f64)) -> Vec<u8> {
    assert!(pieces <= MAX_PIECES);
    file::write(rules, pieces, &retrograde::solve(rules, pieces, progress))
}
