//! The commands that read files of games.

pub mod check;
pub mod convert;
pub mod findings;
pub mod input;
