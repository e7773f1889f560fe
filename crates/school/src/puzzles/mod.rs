//! Puzzles: positions with one good line, their themes and difficulty, and the solver's rating.

pub mod difficulty;
mod lichess;
mod rating;
mod solving;
mod theme;
mod twins;
mod worksheet;

use std::sync::LazyLock;

pub use lichess::{
    BadRow, DifficultySource, Import, ImportError, MAX_IMPORTED_ROWS, RowError, read_lichess,
};
pub use rating::{Correction, Grade, INITIAL_PUZZLE_RATING, rating_change};
use serde::Serialize;
pub use solving::other_wins;
use tabuleiro_rules::{AnyGame, GameKind, Letters, RuleSet, Rules, with_game};
pub use theme::Theme;
pub use twins::Likeness;
pub use worksheet::Worksheet;

const RETIRED: &str = "\tretired";

/// A position and its solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// The id that progress is stored under.
    pub id: String,
    /// The game.
    pub game: GameKind,
    /// The rule set.
    pub rules: RuleSet,
    /// The starting position, with the solver to move.
    pub fen: String,
    /// The solution: both sides' actions, in machine notation. The last is the solver's.
    pub moves: Vec<String>,
    /// The main idea of the solution.
    pub theme: Theme,
    /// The rating of a solver who gets it right half of the time.
    pub difficulty: u32,
    /// Whether it is kept only for its id, and no longer offered: it is a near twin, or its solution is in doubt.
    #[serde(skip)]
    pub is_retired: bool,
}

impl Puzzle {
    /// The puzzle whose solution is a game's actions. Returns `None` unless the last is the
    /// solver's.
    pub fn new(solution: &AnyGame) -> Option<Self> {
        Self::rated(solution, None)
    }

    /// The same, with a known difficulty in place of the estimate.
    fn rated(solution: &AnyGame, difficulty: Option<u32>) -> Option<Self> {
        with_game!(solution, game => {
            let (start, line) = (&game.positions()[0], game.actions());
            let last = &game.positions()[line.len().checked_sub(1)?];
            let turn = tabuleiro_rules::Position::turn;
            (turn(last) == turn(start)).then(|| Self {
                id: stable_id(&format!("{} {start}", solution.rule_set())),
                game: solution.kind(),
                rules: solution.rule_set(),
                fen: start.to_string(),
                moves: (0..line.len()).filter_map(|index| Some(solution.move_at(index)?.text)).collect(),
                theme: Theme::of(start, line),
                difficulty: difficulty.unwrap_or_else(|| difficulty::estimate(start, line)),
                is_retired: false,
            })
        })
    }

    /// Replays a row of a puzzle file: a position, a tab, and the actions. Any further columns are computed again.
    pub fn read(game: GameKind, rules: RuleSet, row: &str) -> Option<Self> {
        let mut columns = row.split('\t');
        Self::new(&replay(game, rules, columns.next()?, columns.next()?.split(' '))?)
    }

    /// The puzzle's row in a file. It has the theme and the difficulty, which are slow to compute for thousands.
    pub fn row(&self) -> String {
        let retired = if self.is_retired { RETIRED } else { "" };
        format!(
            "{}\t{}\t{}\t{}{retired}",
            self.fen,
            self.moves.join(" "),
            self.theme,
            self.difficulty
        )
    }

    fn from_row(game: GameKind, rules: RuleSet, row: &str) -> Option<Self> {
        let [fen, moves, theme, difficulty, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            id: stable_id(&format!("{rules} {fen}")),
            game,
            rules,
            fen: fen.into(),
            moves: moves.split(' ').map(Into::into).collect(),
            theme: theme.parse().ok()?,
            difficulty: difficulty.parse().ok()?,
            is_retired: row.ends_with(RETIRED),
        })
    }

    /// The solution, replayed as a game.
    pub fn solution(&self) -> Option<AnyGame> {
        replay(self.game, self.rules, &self.fen, self.moves.iter().map(String::as_str))
    }

    /// The rule sets that have built-in puzzles of dama. A puzzle is right under no other.
    pub fn dama_rule_sets() -> [RuleSet; 3] {
        let backward = "escolar,backward=yes".parse().expect("a rule set");
        [Rules::Escolar.into(), Rules::Oficial.into(), backward]
    }

    /// The built-in puzzles. Those of xadrez are valid in every rule set, and are marked `oficial`.
    pub fn shipped(game: GameKind) -> &'static [Self] {
        static DAMA: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let files = [
                include_str!("../../puzzles/dama-escolar.tsv"),
                include_str!("../../puzzles/dama-oficial.tsv"),
                include_str!("../../puzzles/dama-escolar-backward.tsv"),
            ];
            let sets = Puzzle::dama_rule_sets().into_iter().zip(files);
            sets.flat_map(|(rules, file)| read_all(GameKind::Dama, rules, file)).collect()
        });
        static XADREZ: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            read_all(
                GameKind::Xadrez,
                Rules::Oficial.into(),
                include_str!("../../puzzles/xadrez.tsv"),
            )
        });
        if game == GameKind::Dama { &DAMA } else { &XADREZ }
    }
}

fn read_all(game: GameKind, rules: RuleSet, file: &str) -> Vec<Puzzle> {
    file.lines()
        .map(|line| {
            Puzzle::from_row(game, rules, line).expect("a test parses every built-in puzzle")
        })
        .collect()
}

fn replay<'a>(
    kind: GameKind,
    rules: RuleSet,
    fen: &str,
    mut moves: impl Iterator<Item = &'a str>,
) -> Option<AnyGame> {
    let mut game = AnyGame::from_fen_with(kind, rules, fen).ok()?;
    moves.try_for_each(|text| game.play(text, Letters::English)).ok().and(Some(game))
}

/// An id from the FNV-1a hash. Ids are stored, so the hash must never change.
pub(crate) fn stable_id(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:010x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step) >> 24)
}
