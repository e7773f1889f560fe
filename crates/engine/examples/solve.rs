//! How many positions of an EPD file the engine solves, at a second each, for development.
//!
//! `cargo run --release -p tabuleiro-engine --example solve -- FILE.epd`

use std::{env, error::Error, fs, time::Duration};

use tabuleiro_engine::{Engine, EngineOptions, Limits};
use tabuleiro_rules::{Letters, Refereed, Rules, xadrez::Position};

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(env::args().nth(1).ok_or("name an EPD file")?)?;
    let limits = Limits { time: Some(Duration::from_secs(1)), ..Limits::default() };
    let (mut solved, mut total) = (0, 0);
    for (fen, operations) in text.lines().filter_map(|line| line.split_once(" bm ")) {
        let position = Position::from_fen(fen, Rules::Oficial)?;
        let mut engine = Engine::for_rules(Rules::Oficial, EngineOptions::default());
        let found = engine.search(&[position], &limits).ok_or("the game is over")?;
        let best = found.best();
        let mut solutions = operations.split(';').take(1).flat_map(str::split_whitespace);
        total += 1;
        if solutions.any(|text| position.read(text, Letters::English) == Ok(best)) {
            solved += 1;
        } else {
            let (chosen, score) = (position.notate(best, Letters::English), found.lines[0].score);
            eprintln!("{chosen} ({score} at depth {}) in place of {operations}", found.depth);
        }
    }
    println!("{solved} of {total}");
    Ok(())
}
