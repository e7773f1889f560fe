//! The rows of a text: CSV with any usual separator, or names on lines of their own.

use csv::{ReaderBuilder, StringRecord};
use tabuleiro_records::Decoder;

use crate::{RosterError, Row, cell, layout::Layout};

/// Of two that fit alike, the first is the likelier, since names have commas.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// No text has it, so each line is one cell.
const NO_SEPARATOR: u8 = 0x1F;

pub fn rows(bytes: &[u8]) -> Result<Vec<Row>, RosterError> {
    let (mut decoder, mut text) = (Decoder::open(bytes).map_err(RosterError::File)?, String::new());
    while decoder.read_into(&mut text).map_err(|error| RosterError::File(error.into()))? {}
    // Excel's hint of the separator. Its line stays, so that the others keep their numbers.
    let text = text.strip_prefix("sep=").and_then(|it| it.get(it.find('\n')?..)).unwrap_or(&text);
    let separator = separator(text);
    let rows = split(text, separator)?;
    Ok(match &rows[..] {
        [only] if only.cells.iter().all(|it| cell::is_plain_name(it)) => only
            .cells
            .iter()
            .filter_map(|it| Row::new(only.line, [it.as_str()].into_iter()))
            .collect(),
        _ if separator == b',' && is_surname_first(text, &rows) => split(text, NO_SEPARATOR)?,
        _ => rows,
    })
}

/// The one that parts a heading from others, or else the most lines.
fn separator(text: &str) -> u8 {
    let start = &text[..text.floor_char_boundary(32 << 10)];
    let fitness = |separator: &u8| {
        let rows: Vec<_> =
            records(start, *separator).filter_map(|(line, it)| Row::new(line, it.iter())).collect();
        let heading = Layout::by_heading(&rows).map(|it| rows[it.first_row - 1].cells.len());
        (heading, records(start, *separator).filter(|(_, it)| it.len() > 1).count())
    };
    let best = SEPARATORS.into_iter().rev().max_by_key(fitness).unwrap_or(NO_SEPARATOR);
    // Under a heading of one column, a comma is part of a name.
    let is_one_column = best == b',' && fitness(&best).0 == Some(1) && !start.contains(",\n");
    if is_one_column { NO_SEPARATOR } else { best }
}

/// Whether the lines are like `Silva, Ana`.
fn is_surname_first(text: &str, rows: &[Row]) -> bool {
    let fits = |row: &Row| {
        row.cells.len() <= 2 && row.cells.iter().skip(1).all(|it| cell::is_plain_name(it))
    };
    text.matches(',').count() == text.matches(", ").count()
        && Layout::by_heading(rows).is_none()
        && rows.iter().all(fits)
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>, RosterError> {
    let mut rows = Vec::new();
    // A quotation mark that is left open takes this mark into its cell.
    for (line, record) in records(&format!("{text}\n\u{1A}"), separator) {
        if record.iter().any(|cell| cell.ends_with("\n\u{1A}")) {
            return Err(RosterError::OpenQuote(line));
        }
        rows.extend(Row::new(line, record.iter().map(unquoted)));
    }
    Ok(rows)
}

/// After a space, a quotation mark is no longer CSV's own.
fn unquoted(cell: &str) -> &str {
    let inner = cell.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|it| !it.contains('"')).unwrap_or(cell)
}

/// Each with its line.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().filter_map(move |record| {
        // Its position is before the blank lines that lead up to it.
        let start = record.position()?;
        let blank = text.bytes().skip(start.byte() as usize).take_while(|&it| it == b'\n').count();
        Some((start.line() as usize + blank, record))
    })
}
