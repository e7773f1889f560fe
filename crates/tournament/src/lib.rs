//! Swiss and round-robin tournaments, of players or of [teams](team): pairings, standings and TRF files. No I/O.
//!
//! A [`Tournament`] stores its rounds of boards. Pairings, standings and files work on each
//! player's [`Card`], which is derived from the rounds. A player is identified by an index, which
//! is the start number minus one. Scores are integers, in half points.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod berger;
mod card;
mod manual_pairing;
mod round;
mod standings;
pub mod swiss;
pub mod team;
mod tournament;
pub mod trf;
mod withdrawal;

pub use card::{Card, CardEntry};
pub use manual_pairing::PairingWarning;
pub use round::{Board, Round, Verdict};
pub use standings::{Scoring, Standing, TieBreak, standings};
pub use tournament::{Player, RollCall, System, Tournament, TournamentError, TournamentFormat};

/// The maximum number of players in a tournament.
pub const MAX_PLAYERS: usize = 500;
/// The maximum number of rounds in a tournament.
pub const MAX_ROUNDS: usize = 49;
