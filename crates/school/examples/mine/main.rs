//! Mines puzzles from the engine's own games, and prints them as `puzzles/` keeps them.
//!
//! ```sh
//! cargo run --release -p tabuleiro-school --example mine -- dama escolar > crates/school/puzzles/dama-escolar.tsv
//! ```

mod games;
mod solution;

use std::{
    collections::{HashMap, HashSet},
    error::Error,
    fs,
    path::PathBuf,
};

use clap::Parser;
use solution::{LONGEST, Scrutiny};
use tabuleiro_engine::Analysed;
use tabuleiro_rules::{Game, GameKind, Letters, Rules, dama, xadrez};
use tabuleiro_school::puzzles::{Puzzle, Theme};

/// Of a solution's length, by the solver's actions, and of one theme. Longer ones are rare enough.
const LARGEST_SHARES: [f64; 2] = [0.34, 0.5];
const LARGEST_THEME: f64 = 0.25;
/// Points of win percentage that a first search asks for beyond the lead, so that a deeper one agrees.
const MARGIN: f32 = 5.0;

#[derive(Parser)]
struct Options {
    /// dama or xadrez
    game: String,
    #[arg(default_value = "oficial")]
    rules: String,
    #[arg(long, default_value_t = 510)]
    count: usize,
    /// The first game's
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A file of puzzles to check again, and to start from
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// The puzzles so far, and what there is still room for.
struct Collection {
    size: usize,
    lengths: [usize; 2],
    themes: HashMap<Theme, usize>,
    ids: HashSet<String>,
}

impl Collection {
    /// The line of a file for a solution, if it is wanted. With `keeps`, it is then counted.
    fn admit<P: Analysed>(&mut self, start: &P, line: &[P::Action], keeps: bool) -> Option<String> {
        let (mut position, mut texts, mut length) = (*start, Vec::new(), 0);
        for &action in line {
            length += usize::from(position.turn() == start.turn());
            texts.push(position.write(action));
            position.play(action);
        }
        let row = format!("{start}\t{}", texts.join(" "));
        let puzzle = Puzzle::read(P::GAME, start.rules(), &row)?;
        // A child's first rule set must allow it too.
        Puzzle::read(
            P::GAME,
            if P::GAME == GameKind::Xadrez { Rules::Escolar } else { start.rules() },
            &row,
        )?;
        let is_full = |count: usize, share: f64| count as f64 >= share * self.size as f64;
        let share = if puzzle.theme == Theme::Advantage { 0.4 } else { 1.0 } * LARGEST_THEME;
        let (of_length, of_theme) =
            (self.lengths.get_mut(length - 1), self.themes.entry(puzzle.theme).or_default());
        let is_common =
            of_length.as_ref().is_some_and(|count| is_full(**count, LARGEST_SHARES[length - 1]));
        if is_common || is_full(*of_theme, share) || self.ids.contains(&puzzle.id) {
            return None;
        }
        if keeps {
            of_length.into_iter().chain([of_theme]).for_each(|count| *count += 1);
            self.ids.insert(puzzle.id);
        }
        Some(row)
    }
}

/// Each search is asked only about what a cheaper one has found.
fn mine<P: Analysed>(
    rules: Rules,
    options: &Options,
    kept: &str,
    [glance, nodes, check]: [u64; 3],
) {
    let size = options.count;
    let mut collection =
        Collection { size, lengths: [0; 2], themes: HashMap::new(), ids: HashSet::new() };
    let (mut seeds, mut refuted) = (options.seed.., 0);
    for (start, line) in kept.lines().filter_map(|row| solution_in::<P>(rules, row)) {
        if !Scrutiny::new(rules, check.max(nodes), if check > 0 { 0.0 } else { MARGIN })
            .confirms(start, &line)
        {
            refuted += 1;
        } else if let Some(row) = collection.admit(&start, &line, true) {
            println!("{row}");
        }
    }
    while collection.ids.len() < size
        && let Some(seed) = seeds.next()
    {
        let (mut scout, mut resume) = (Scrutiny::new(rules, glance, MARGIN), 0);
        for (index, position) in games::chances_in::<P>(rules, seed, &mut scout) {
            if index < resume || position.count_actions() < 2 {
                continue;
            }
            let found = (scout.solve(position, LONGEST))
                .filter(|line| collection.admit(&position, line, false).is_some())
                .and_then(|line| Scrutiny::new(rules, nodes, MARGIN).solve(position, line.len()))
                .filter(|line| collection.admit(&position, line, false).is_some());
            let Some(line) = found else { continue };
            if check > 0 && !Scrutiny::new(rules, check, 0.0).confirms(position, &line) {
                refuted += 1;
            } else if let Some(row) = collection.admit(&position, &line, true) {
                println!("{row}");
                // The next few positions often hold this one again.
                resume = index + 12;
            }
        }
    }
    eprintln!(
        "{size} puzzles from {} games; a longer search refuted {refuted} more",
        seeds.start - options.seed
    );
}

fn solution_in<P: Analysed>(rules: Rules, row: &str) -> Option<(P, Vec<P::Action>)> {
    let (fen, moves) = row.split_once('\t')?;
    let mut game = Game::new(P::from_fen(fen, rules).ok()?);
    moves.split(' ').try_for_each(|text| game.play(text, Letters::English)).ok()?;
    Some((game.positions()[0], game.actions().to_vec()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let rules = Rules::from_name(&options.rules).ok_or("no such rules")?;
    let kept = options.keep.as_ref().map(fs::read_to_string).transpose()?.unwrap_or_default();
    match GameKind::from_name(&options.game).ok_or("no such game")? {
        GameKind::Dama => mine::<dama::Position>(rules, &options, &kept, [3000, 50_000, 500_000]),
        GameKind::Xadrez => mine::<xadrez::Position>(rules, &options, &kept, [1200, 60_000, 0]),
    }
    Ok(())
}
