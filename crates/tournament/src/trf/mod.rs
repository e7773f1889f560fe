//! Reads and writes FIDE's Tournament Report File: TRF-16, plus the records of TRF-26 and JaVaFo
//! that affect pairing.

mod player;
mod read;
mod scoring;
mod teams;
mod write;
mod write_teams;

pub use read::{TrfError, TrfErrorKind, TrfFile};
pub use write::{TrfDetails, write};
pub use write_teams::write_teams;

/// The zero-based column of a player's first round. Each round takes [`ROUND_WIDTH`] columns.
const FIRST_ROUND: usize = 89;
const ROUND_WIDTH: usize = 10;
const NAME_WIDTH: usize = 33;
