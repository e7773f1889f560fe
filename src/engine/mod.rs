//! The commands of the computer opponent.

pub mod analyze;
pub mod bench;
pub mod protocols;
pub mod tables;
