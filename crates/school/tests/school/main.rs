//! Lessons, puzzles and reviews, with no page around them.

mod lessons;
mod lichess;
mod puzzles;
mod review;

fn texts(moves: &str) -> Vec<String> {
    moves.split_whitespace().map(Into::into).collect()
}
