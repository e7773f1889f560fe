//! The commands that read files of games.

pub mod check;
pub mod convert;
mod findings;
mod input;
