//! Tests of lessons, puzzles and reviews, without the web pages.

mod adapting;
mod album;
mod drills;
mod lessons;
mod lichess;
mod puzzles;
mod review;
mod training;

fn texts(moves: &str) -> Vec<String> {
    moves.split_whitespace().map(Into::into).collect()
}
