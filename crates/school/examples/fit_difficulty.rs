//! Fits the weights of `puzzles/difficulty.rs` to the ratings of the first 1,000 rows of a Lichess puzzle
//! file, by least squares.
//!
//! ```sh
//! cargo run -p tabuleiro-school --example fit_difficulty -- lichess_db_puzzle.csv
//! ```

use std::{env, error::Error, fs::File};

use strum::{EnumCount, VariantArray};
use tabuleiro_rules::with_game;
use tabuleiro_school::puzzles::{
    DifficultySource,
    difficulty::{Feature, features},
    read_lichess,
};

const FITTED_ROWS: usize = 1000;
const COUNT: usize = Feature::COUNT;

/// Solves normal equations, each with its right-hand side last. Their matrix is positive definite, so
/// Gauss-Jordan elimination needs no pivoting.
fn solve(mut equations: [[f64; COUNT + 1]; COUNT]) -> [f64; COUNT] {
    for index in 0..COUNT {
        let pivot = equations[index].map(|value| value / equations[index][index]);
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(pivot).for_each(|(value, other)| *value -= factor * other);
        }
        equations[index] = pivot;
    }
    equations.map(|equation| equation[COUNT])
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = File::open(env::args().nth(1).ok_or("name a Lichess puzzle file")?)?;
    let import =
        read_lichess(file, DifficultySource::Listed).map_err(|error| format!("{error:?}"))?;
    let mut equations = [[0.0; COUNT + 1]; COUNT];
    for puzzle in import.puzzles.get(..FITTED_ROWS).ok_or("too few puzzles")? {
        let solution = puzzle.solution().ok_or("a solution does not replay")?;
        let values = with_game!(&solution, game => features(&game.positions()[0], game.actions()))
            .map(f64::from);
        for (equation, own) in equations.iter_mut().zip(values) {
            let terms = values.into_iter().chain([puzzle.difficulty.into()]);
            equation.iter_mut().zip(terms).for_each(|(sum, term)| *sum += own * term);
        }
    }
    for (feature, weight) in Feature::VARIANTS.iter().zip(solve(equations)) {
        println!("    {weight:.1}, // {feature:?}");
    }
    Ok(())
}
