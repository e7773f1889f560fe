//! The commands for lessons, puzzles and reviews.

pub mod lessons;
pub mod puzzles;
pub mod review;
