//! The pupils' names in a class list: pasted text, CSV or a spreadsheet, as schools make them.
//! Nothing else of a list is kept.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod cell;
mod layout;
mod text;
mod workbook;

use layout::Layout;
use strum::Display;
use tabuleiro_records::FileError;
use tabuleiro_table::{BadName, Name};

/// The most bytes in a file.
pub const LARGEST_FILE: usize = 2 << 20;
/// The most names in a list, and in a class.
pub const MOST_PUPILS: usize = 500;
/// What is further right is never read.
const MOST_COLUMNS: usize = 100;

/// Why a file gives no names. A number is a line of the file, from 1.
#[derive(Debug, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum RosterError {
    /// It is neither text nor a spreadsheet.
    File(FileError),
    /// It is larger than [`LARGEST_FILE`], or unpacks to far more.
    TooLarge,
    /// It has more than [`MOST_PUPILS`].
    TooMany,
    /// It is a damaged spreadsheet, one with a password, or another kind of document.
    Workbook,
    /// Nothing in it looks like a name.
    NoNames,
    /// It has no heading, and two columns that could be the names.
    WhichColumn,
    /// Two columns have the heading of the names, and no numbers show them to be one list.
    TwoColumns,
    /// A quotation mark is never closed.
    OpenQuote(usize),
    /// A name's accents are garbled.
    Garbled(usize),
    /// A name cannot be kept.
    Name(usize, BadName),
}

/// What a list holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In their order. Two pupils may have the same.
    pub names: Vec<Name>,
    /// The lines where a name could stand and that were passed over, and what they say there.
    pub skipped: Vec<(usize, String)>,
    /// The sheet that was read, if others have names too.
    pub sheet: Option<String>,
}

/// A line that is not empty.
struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut cells: Vec<_> =
            cells.take(MOST_COLUMNS).map(cell::tidy).map(cell::without_data).collect();
        cells.truncate(cells.iter().rposition(|it| !it.is_empty())? + 1);
        Some(Self { line, cells })
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn width(&self) -> usize {
        self.cells.iter().filter(|it| !it.is_empty()).count()
    }
}

impl Roster {
    /// Reads a file by what is in it, whatever it is called.
    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        if bytes.len() > LARGEST_FILE {
            return Err(RosterError::TooLarge);
        }
        if !workbook::is_workbook(bytes) {
            return Self::of_rows(&text::rows(bytes)?);
        }
        let mut sheets = workbook::sheets(bytes)?;
        // A cover or a page of notes may come first.
        let has_heading = |rows: &[Row]| Layout::by_heading(rows).is_some();
        if sheets.iter().any(|(_, rows)| has_heading(rows)) {
            sheets.retain(|(_, rows)| has_heading(rows));
        }
        let rosters = sheets.iter().map(|(name, rows)| (name, Self::of_rows(rows)));
        let mut rosters = rosters.filter(|(_, it)| !matches!(it, Err(RosterError::NoNames)));
        let (name, first) = rosters.next().ok_or(RosterError::NoNames)?;
        Ok(Self { sheet: rosters.next().map(|_| name.clone()), ..first? })
    }

    fn of_rows(rows: &[Row]) -> Result<Self, RosterError> {
        let layout = Layout::by_heading(rows).map_or_else(|| Layout::by_contents(rows), Ok)?;
        let mut roster = Self::default();
        let (parts, rows) = (layout.side_by_side(rows)?, &rows[layout.first_row..]);
        for (layout, row) in parts.iter().flat_map(|part| rows.iter().map(move |it| (part, it))) {
            match layout.name_in(row) {
                Err(other) if other.is_empty() => {}
                Err(other) => {
                    roster.skipped.push((row.line, other.chars().take(Name::LONGEST).collect()));
                }
                Ok(text) if cell::is_garbled(&text) => return Err(RosterError::Garbled(row.line)),
                Ok(_) if roster.names.len() == MOST_PUPILS => return Err(RosterError::TooMany),
                Ok(text) => roster
                    .names
                    .extend(Name::read(&text).map_err(|it| RosterError::Name(row.line, it))?),
            }
        }
        (!roster.names.is_empty()).then_some(roster).ok_or(RosterError::NoNames)
    }
}
