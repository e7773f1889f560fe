//! Imports Lichess's puzzle database: a CSV file in which each row's position is the one before the
//! opponent's mistake.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord, Trim};
use tabuleiro_records::{Decoder, FileError};
use tabuleiro_rules::{AnyGame, Color, FenError, GameKind, Letters, Refusal, Rules};

use super::Puzzle;

/// The most rows read from one file. Lichess's own file has millions, in no meaningful order.
pub const MAX_IMPORTED_ROWS: usize = 50_000;
const MAX_FILE_BYTES: usize = 32 << 20;
const MAX_SOLUTION_ACTIONS: usize = 64;
const COLUMNS: [&str; 4] = ["PuzzleId", "FEN", "Moves", "Rating"];
/// A spreadsheet may have put a title above the header.
const HEAD_LINES: usize = 20;

/// Where the puzzles' difficulties come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultySource {
    /// The file's column.
    Listed,
    /// Our own estimate. The file's ratings are not read, and each puzzle has its row's id.
    Estimated,
}

/// The result of reading a file.
#[derive(Debug, Default)]
pub struct Import {
    /// The puzzles of the valid rows.
    pub puzzles: Vec<Puzzle>,
    /// The invalid rows.
    pub bad_rows: Vec<BadRow>,
    /// Whether the file was cut short at the limit on rows or bytes.
    pub is_cut: bool,
}

/// Why a whole file is rejected.
#[derive(Debug)]
pub enum ImportError {
    /// The file cannot be read as text.
    File(FileError),
    /// The file has neither the header nor a puzzle near its start.
    NoColumns,
}

/// A row that is not a valid puzzle.
#[derive(Debug)]
pub struct BadRow {
    /// The line number, from 1.
    pub line: usize,
    /// What is wrong with the row.
    pub fault: RowError,
}

/// What is wrong with a row.
#[derive(Debug)]
pub enum RowError {
    /// This column is empty or unreadable.
    Column(&'static str),
    /// The position is invalid.
    Position(FenError),
    /// This move is illegal.
    Move(String, Refusal),
    /// The solution is too long, or does not end with the solver's move.
    Length,
}

/// Reads a file, with or without its header, and as a spreadsheet may have saved it.
pub fn read_lichess(input: impl Read, source: DifficultySource) -> Result<Import, ImportError> {
    let text = Decoder::open(input).and_then(|decoder| Ok(decoder.read_up_to(MAX_FILE_BYTES)?));
    let text = text.map_err(ImportError::File)?;
    let (first_line, delimiter, columns) = layout(&text, source).ok_or(ImportError::NoColumns)?;
    let mut import = Import { is_cut: text.len() > MAX_FILE_BYTES, ..Import::default() };
    // No field of a puzzle has a line break, so a stray quote spoils only its own row.
    for (line, text) in (1..).zip(text.lines()).skip(first_line) {
        let row = row_of(text, delimiter);
        let fields = columns.map(|column| row.get(column).unwrap_or_default());
        if row.iter().all(str::is_empty) || fields[1].eq_ignore_ascii_case(COLUMNS[1]) {
            continue;
        }
        if import.puzzles.len() + import.bad_rows.len() == MAX_IMPORTED_ROWS {
            import.is_cut = true;
            break;
        }
        match puzzle(fields, source) {
            Ok(puzzle) => import.puzzles.push(puzzle),
            Err(fault) => import.bad_rows.push(BadRow { line, fault }),
        }
    }
    Ok(import)
}

fn row_of(line: &str, delimiter: u8) -> StringRecord {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).trim(Trim::All).buffer_capacity(512);
    builder.from_reader(line.as_bytes()).into_records().flatten().next().unwrap_or_default()
}

/// Detects the index of the first line to read, the delimiter, and the position of each of
/// [`COLUMNS`].
fn layout(text: &str, source: DifficultySource) -> Option<(usize, u8, [usize; 4])> {
    let lines = text.lines().take(HEAD_LINES).enumerate();
    let mut rows = lines.flat_map(|(index, line)| {
        b",;\t|".map(|delimiter| (index, delimiter, row_of(line, delimiter)))
    });
    rows.find_map(|(index, delimiter, row)| {
        let letters = |field: &str| field.replace([' ', '_'], "");
        let column = |name| row.iter().position(|field| letters(field).eq_ignore_ascii_case(name));
        match COLUMNS.map(column) {
            [Some(id), Some(fen), Some(moves), Some(rating)] => {
                Some((index, delimiter, [id, fen, moves, rating]))
            }
            [Some(id), Some(fen), Some(moves), None] if source == DifficultySource::Estimated => {
                Some((index, delimiter, [id, fen, moves, usize::MAX]))
            }
            _ => (row.len() > 3 && row[1].matches('/').count() == 7).then_some((
                0,
                delimiter,
                [0, 1, 2, 3],
            )),
        }
    })
}

fn puzzle(fields: [&str; 4], source: DifficultySource) -> Result<Puzzle, RowError> {
    if let Some(empty) = fields[1..3].iter().position(|field| field.is_empty()) {
        return Err(RowError::Column(COLUMNS[empty + 1]));
    }
    let [id, fen, moves, rating] = fields;
    let listed = || {
        whole_number(rating).filter(|&rating| rating <= 4000).ok_or(RowError::Column(COLUMNS[3]))
    };
    let difficulty = (source == DifficultySource::Listed).then(listed).transpose()?;
    let start = |fen: &str| {
        AnyGame::from_fen(GameKind::Xadrez, Rules::Oficial, fen).map_err(RowError::Position)
    };
    let mut game = start(fen)?;
    for (index, text) in moves.split_whitespace().enumerate() {
        let played = game.play(text, Letters::English).or_else(|refusal| {
            // Lichess also writes castling as the king's move onto its rook.
            let castling = match (text, game.turn()) {
                ("e1h1", Color::White) | ("e8h8", Color::Black) => "O-O",
                ("e1a1", Color::White) | ("e8a8", Color::Black) => "O-O-O",
                _ => return Err(refusal),
            };
            game.play(castling, Letters::English).or(Err(refusal))
        });
        played.map_err(|why| RowError::Move(text.to_owned(), why))?;
        match index {
            0 => game = start(&game.fen())?,
            MAX_SOLUTION_ACTIONS => return Err(RowError::Length),
            _ => {}
        }
    }
    let puzzle = Puzzle::rated(&game, difficulty).ok_or(RowError::Length)?;
    // A spreadsheet turns an id such as `00e12` into a number, so a stored id is made from the position.
    Ok(if source == DifficultySource::Listed {
        puzzle
    } else {
        Puzzle { id: id.to_owned(), ..puzzle }
    })
}

/// Parses a whole number that a spreadsheet may have formatted as `1.234`, `1 234` or `1234,00`.
fn whole_number(text: &str) -> Option<u32> {
    let mut groups = text.split(|letter: char| ".,'".contains(letter) || letter.is_whitespace());
    let first = groups.next()?.to_owned();
    let digits = groups.try_fold(first, |digits, group| match group.len() {
        3 if digits.len() == 1 => Some(digits + group),
        _ => group.bytes().all(|byte| byte == b'0').then_some(digits),
    });
    digits?.parse().ok()
}
