//! The rows of a spreadsheet: xlsx, ods or xls.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
    panic::catch_unwind,
};

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use zip::ZipArchive;

use crate::{MOST_COLUMNS, RosterError, Row};

const LARGEST_UNPACKED: u64 = 32 << 20;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;
/// By row and column, from 0.
type Cells = BTreeMap<usize, Vec<String>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Those that are not hidden, each with its name.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, RosterError> {
    if unpacked_size(bytes) > LARGEST_UNPACKED {
        return Err(RosterError::TooLarge);
    }
    let read = || {
        let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).ok()?;
        let mut sheets = workbook.sheets_metadata().to_vec();
        sheets.retain(|it| {
            it.visible == SheetVisible::Visible && it.typ == calamine::SheetType::WorkSheet
        });
        let row = |(index, cells): (usize, Vec<String>)| {
            Row::new(index + 1, cells.iter().map(String::as_str))
        };
        let mut rows =
            |name: &str| Some(cells(&mut workbook, name)?.into_iter().filter_map(row).collect());
        sheets.into_iter().map(|sheet| rows(&sheet.name).map(|rows| (sheet.name, rows))).collect()
    };
    // The reader indexes by what a file says, and so can panic on a damaged one.
    catch_unwind(read).ok().flatten().ok_or(RosterError::Workbook)
}

/// It stops counting past the limit. What an archive says of its own size may be false.
fn unpacked_size(bytes: &[u8]) -> u64 {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return 0 };
    let mut size = 0;
    for index in 0..archive.len() {
        let room = (LARGEST_UNPACKED + 1).saturating_sub(size);
        if let Ok(member) = archive.by_index(index) {
            size += io::copy(&mut member.take(room), &mut io::sink()).unwrap_or(0);
        }
    }
    size
}

fn cells(workbook: &mut Workbook, sheet: &str) -> Option<Cells> {
    let mut cells = Cells::new();
    let mut put = |row: usize, column: usize, value: &Data| {
        if column < MOST_COLUMNS && !matches!(value, Data::Empty | Data::Error(_)) {
            let row = cells.entry(row).or_default();
            row.resize(row.len().max(column + 1), String::new());
            row[column] = value.to_string();
        }
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // A range would have room for all that lies before one stray cell in a far corner.
        let mut reader = workbook.worksheet_cells_reader(sheet).ok()?;
        while let Some(cell) = reader.next_cell().ok()? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into());
        }
    } else {
        let range = workbook.worksheet_range(sheet).ok()?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        range.used_cells().for_each(|(row, column, value)| put(top + row, column, value));
    }
    Some(cells)
}
