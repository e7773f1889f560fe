//! Extracts the pupils' names from a school's class list: pasted text, CSV or a spreadsheet. Of the
//! list's other data, it reads only each pupil's class and the [`Details`] that a championship uses.
//!
//! `formats` turns a file into rows of cells, `columns` chooses the columns with the names, and
//! `layout` takes a name from each row or reports the row as skipped.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod cell;
mod columns;
mod details;
mod formats;
mod garbled;
mod header;
mod heading;
mod layout;
mod sheet;

pub use columns::Column;
use columns::ColumnFinder;
pub use details::{Details, Sex, school_year_in};
use header::Header;
use heading::Heading;
use sheet::Sheet;
use strum::Display;
use tabuleiro_records::FileError;
use tabuleiro_table::{Name, NameError};

/// The most bytes in a file.
pub const MAX_FILE_BYTES: usize = 2 << 20;
/// The most names in a list, and in a class.
pub const MAX_PUPILS: usize = 500;
/// The most names in a list of the whole school.
pub const MAX_SCHOOL_PUPILS: usize = 3000;

/// Why no names could be read from a file. A `usize` is a line number, counted from 1.
#[derive(Debug, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum RosterError {
    /// The file is neither text nor a spreadsheet.
    File(FileError),
    /// The file is larger than [`MAX_FILE_BYTES`].
    TooLarge,
    /// The file unpacks to far more bytes, or has far more filled cells, than any class list.
    TooManyCells,
    /// The list has more names than its limit.
    TooMany,
    /// The file is a damaged spreadsheet, one with a password, or another kind of document.
    Workbook,
    /// Nothing in the file looks like a name.
    NoNames,
    /// It is not certain which of these columns has the pupils' names.
    WhichColumn(Vec<Column>),
    /// The column that was asked for is not among these.
    NoSuchColumn(String, Vec<Column>),
    /// A quotation mark is never closed.
    OpenQuote(usize),
    /// A name's accents are garbled by a wrong encoding.
    Garbled(usize),
    /// A name is not valid.
    Name(usize, NameError),
}

impl RosterError {
    /// The columns to choose from, where choosing one would settle the error.
    pub fn columns(&self) -> &[Column] {
        match self {
            Self::WhichColumn(columns) | Self::NoSuchColumn(_, columns) => columns,
            _ => &[],
        }
    }
}

/// The names read from a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// The names, in the list's order. Two pupils may have the same name.
    pub names: Vec<Name>,
    /// Each name's class, if the list has a column of classes and a class at or above that name.
    pub classes: Vec<Option<Name>>,
    /// Each name's details.
    pub details: Vec<Details>,
    /// The number and text of each skipped line that could have held a name.
    pub skipped: Vec<(usize, String)>,
    /// The name of the sheet that was read, if other sheets have names too.
    pub sheet: Option<String>,
    /// Whether the first name could be a heading: it is one word, above a list of full names.
    pub is_first_doubtful: bool,
}

impl Roster {
    /// Reads a file. The format is detected from the contents.
    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        Self::read_columns(bytes, &[])
    }

    /// Like [`read`](Self::read), but takes the names from `columns` unless that is empty. Each is
    /// a heading, a number from 1 or a spreadsheet's letter. Several columns are joined into one
    /// name.
    pub fn read_columns(bytes: &[u8], columns: &[String]) -> Result<Self, RosterError> {
        Self::read_up_to(MAX_PUPILS, bytes, columns)
    }

    /// Like [`read_columns`](Self::read_columns), with another limit on the names.
    pub fn read_up_to(
        max_names: usize,
        bytes: &[u8],
        columns: &[String],
    ) -> Result<Self, RosterError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(RosterError::TooLarge);
        }
        let mut sheets = formats::read(bytes)?;
        // A cover, a page of notes or the list of teachers may come first.
        sheets.sort_by_cached_key(|sheet| {
            let is_of_others = Heading::of(&sheet.name) == Some(Heading::OtherPerson);
            (is_of_others, !Header::find(&sheet.rows).is_some_and(|header| header.names_pupils()))
        });
        let mut error = RosterError::NoNames;
        for (index, sheet) in sheets.iter().enumerate() {
            match Self::of_sheet(sheet, columns, max_names) {
                Err(RosterError::NoNames) => {}
                Err(missing @ RosterError::NoSuchColumn(..)) if index == 0 => error = missing,
                Err(RosterError::NoSuchColumn(..)) => {}
                roster => {
                    let has_names = |other| {
                        !matches!(Self::of_sheet(other, &[], max_names), Err(RosterError::NoNames))
                    };
                    let has_others =
                        sheets[..index].iter().chain(&sheets[index + 1..]).any(has_names);
                    return Ok(Self { sheet: has_others.then(|| sheet.name.clone()), ..roster? });
                }
            }
        }
        Err(error)
    }

    fn of_sheet(sheet: &Sheet, columns: &[String], max_names: usize) -> Result<Self, RosterError> {
        if sheet.is_truncated {
            return Err(RosterError::TooManyCells);
        }
        let layouts = match columns {
            [] => ColumnFinder::new(&sheet.rows).detect()?,
            _ => vec![ColumnFinder::select(&sheet.rows, columns)?],
        };
        let mut roster = Self::default();
        for layout in layouts {
            layout.read_into(&mut roster, &sheet.rows, max_names)?;
        }
        (!roster.names.is_empty()).then_some(roster).ok_or(RosterError::NoNames)
    }
}
