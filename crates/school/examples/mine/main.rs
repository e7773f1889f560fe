//! Mines puzzles from the engine's own games, and adds them to one of the files in `puzzles/`.
//!
//! ```sh
//! cargo run --release -p tabuleiro-school --example mine -- dama escolar crates/school/puzzles/dama-escolar.tsv --count 2000
//! ```

mod collection;
mod games;
mod prefilter;
mod solution;

use std::{error::Error, fs, path::PathBuf};

use clap::Parser;
use collection::Collection;
use solution::{MAX_SOLUTION_ACTIONS, PuzzleSearch};
use tabuleiro_engine::Linear;
use tabuleiro_rules::{Game, GameKind, Letters, RuleSet, dama, xadrez};
use tabuleiro_school::puzzles::{Puzzle, Theme};

/// The three searches that a candidate must pass.
struct SearchBudget {
    /// Their sizes. Each search examines only what the cheaper one before it has passed.
    nodes: [u64; 3],
    /// The extra lead required, in points of win percentage: by the first two searches, and by the
    /// last.
    margins: [f32; 2],
}

const DAMA: SearchBudget = SearchBudget { nodes: [3000, 50_000, 500_000], margins: [5.0, 0.0] };
/// A stronger engine finds more in the second-best move than ours does.
const XADREZ: SearchBudget = SearchBudget { nodes: [1200, 20_000, 200_000], margins: [13.0, 12.0] };

#[derive(Parser)]
struct MineArgs {
    /// dama or xadrez
    game: String,
    rules: String,
    /// Its puzzles are kept, and their themes and difficulties are computed again
    file: PathBuf,
    /// How many puzzles the file should have, or with `--theme`, how many of that theme
    #[arg(long, default_value_t = 0)]
    count: usize,
    /// The seed of the first game. Each puzzle prints its own, to resume from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Mines only this theme, to make up for a rare one
    #[arg(long)]
    theme: Option<Theme>,
    /// Instead of mining, checks the file's puzzles with the longest search
    #[arg(long)]
    check: bool,
}

impl SearchBudget {
    fn holds<P: Linear>(&self, start: P, line: &[P::Action]) -> bool {
        PuzzleSearch::new(start.rule_set(), self.nodes[2], self.margins[1]).confirms(start, line)
    }
}

fn check<P: Linear>(puzzles: &[Puzzle], budget: &SearchBudget) {
    let holds = |puzzle: &&Puzzle| {
        solution_of::<P>(puzzle)
            .is_some_and(|game| budget.holds(game.positions()[0], game.actions()))
    };
    let refuted = puzzles
        .iter()
        .filter(|puzzle| !holds(puzzle))
        .inspect(|puzzle| println!("refuted: {}", puzzle.row()))
        .count();
    println!("{refuted} of {} refuted", puzzles.len());
}

fn solution_of<P: Linear>(puzzle: &Puzzle) -> Option<Game<P>> {
    let mut game = Game::new(P::from_fen_with(&puzzle.fen, puzzle.rules).ok()?);
    puzzle.moves.iter().try_for_each(|text| game.play(text, Letters::English)).ok().and(Some(game))
}

/// Adds the puzzles of one seed's game.
fn mine_game<P: Linear>(
    rules: RuleSet,
    seed: u64,
    budget: &SearchBudget,
    collection: &mut Collection,
) {
    let ([scout_nodes, nodes, _], [margin, _]) = (budget.nodes, budget.margins);
    let (mut scout, mut resume) = (PuzzleSearch::new(rules, scout_nodes, margin), 0);
    for (index, position) in games::candidates::<P>(rules, seed, collection.theme, &mut scout) {
        if index < resume || position.count_actions() < 2 {
            continue;
        }
        let found = (scout.solve(position, MAX_SOLUTION_ACTIONS))
            .filter(|line| collection.wanted(&position, line).is_some())
            .and_then(|line| PuzzleSearch::new(rules, nodes, margin).solve(position, line.len()))
            .and_then(|line| {
                collection.wanted(&position, &line).filter(|_| budget.holds(position, &line))
            });
        if let Some(puzzle) = found {
            println!("seed {seed}: {}", puzzle.row());
            collection.add(puzzle);
            // The next few positions often hold this one again.
            resume = index + 12;
        }
    }
}

fn run<P: Linear>(options: &MineArgs, budget: &SearchBudget) -> Result<(), Box<dyn Error>> {
    let (rules, text) = (options.rules.parse::<RuleSet>()?, fs::read_to_string(&options.file)?);
    let read =
        |row| Puzzle::read(P::GAME, rules, row).ok_or_else(|| format!("not a puzzle: {row}"));
    let puzzles = text.lines().map(read).collect::<Result<Vec<_>, _>>()?;
    if options.check {
        check::<P>(&puzzles, budget);
        return Ok(());
    }
    let (mut collection, mut saved) =
        (Collection::new(puzzles, options.count, options.theme), None);
    for seed in options.seed.. {
        if saved.replace(collection.puzzles.len()) != Some(collection.puzzles.len()) {
            // A kill leaves no half file under the final name.
            let partial = options.file.with_extension("partial");
            let rows: String =
                collection.puzzles.iter().map(|puzzle| puzzle.row() + "\n").collect();
            fs::write(&partial, rows)?;
            fs::rename(partial, &options.file)?;
        }
        if collection.is_full() {
            break;
        }
        mine_game::<P>(rules, seed, budget, &mut collection);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = MineArgs::parse();
    match GameKind::from_name(&options.game).ok_or("no such game")? {
        GameKind::Dama => run::<dama::Position>(&options, &DAMA),
        GameKind::Xadrez => run::<xadrez::Position>(&options, &XADREZ),
    }
}
