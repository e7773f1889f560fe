//! A table of data that renders as HTML, for the screen and for paper, or as a spreadsheet.

use axum::response::Response;
use maud::{Markup, Render, html};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use tabuleiro_text::Lang;

use super::download::download;

const MAX_COLUMN_PIXELS: u32 = 300;

#[derive(Clone)]
pub enum Cell {
    /// Text that may be user input.
    Text(String),
    /// Text, and the path that it links to in HTML.
    Link(String, String),
    /// A number, or a result that the program formatted.
    Figure(String),
}

impl Cell {
    pub fn number(value: impl ToString, lang: Lang) -> Self {
        Self::Figure(lang.decimal(&value.to_string()))
    }

    /// What a person has typed: a number, such as "8,5", if it is one.
    pub fn typed(text: &str) -> Self {
        if decimal(text).is_some() { Self::Figure(text.into()) } else { Self::Text(text.into()) }
    }

    /// Escapes text that a spreadsheet would run as a formula (CSV injection).
    fn for_spreadsheet(&self) -> String {
        match self {
            Self::Text(text) | Self::Link(text, _) if text.starts_with(['=', '+', '-', '@']) => {
                format!("'{text}")
            }
            Self::Text(text) | Self::Link(text, _) | Self::Figure(text) => text.clone(),
        }
    }
}

/// Reads digits with at most one decimal comma or point.
fn decimal(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || b",.".contains(&byte));
    text.replace(',', ".").parse().ok().filter(|_| is_plain)
}

pub struct Sheet {
    pub title: String,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// The index of the reader's own row, which is highlighted.
    pub own: Option<usize>,
}

impl Sheet {
    /// Some of the columns, by their indices, for a screen that is too narrow for all.
    pub fn part(&self, title: String, columns: &[usize]) -> Self {
        let headings = columns.iter().map(|&column| self.headings[column].clone()).collect();
        let rows =
            self.rows.iter().map(|row| columns.iter().map(|&column| row[column].clone()).collect());
        Self { title, headings, rows: rows.collect(), own: self.own }
    }

    /// A CSV download that Excel opens correctly: with a byte order mark, and in Portuguese with
    /// semicolons.
    pub fn csv(&self, subject: &str, lang: Lang) -> Response {
        let mut file = csv::WriterBuilder::new()
            .delimiter(if lang == Lang::PtBr { b';' } else { b',' })
            // Without quotes, a spreadsheet that splits at the other separator could find a formula
            // inside a name.
            .quote_style(csv::QuoteStyle::NonNumeric)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::for_spreadsheet).collect());
        for row in [self.headings.clone()].into_iter().chain(rows) {
            file.write_record(row).expect("each row has a cell for each heading");
        }
        let bytes = file.into_inner().expect("writing to memory cannot fail");
        download(&format!("{} {subject}", self.title), ("csv", "text/csv; charset=utf-8"), bytes)
    }

    /// An Excel workbook. Text is written as text, so it is never a formula.
    pub fn xlsx(&self, subject: &str) -> Response {
        let bytes = self.workbook().expect("a sheet is within Excel's limits");
        let media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
        download(&format!("{} {subject}", self.title), ("xlsx", media_type), bytes)
    }

    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row_with_format(0, 0, &self.headings, &Format::new().set_bold())?;
        for (line, row) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(row) {
                let (Cell::Text(text) | Cell::Link(text, _) | Cell::Figure(text)) = cell;
                match decimal(text).filter(|_| matches!(cell, Cell::Figure(_))) {
                    Some(number) => sheet.write_number(line, column, number)?,
                    None => sheet.write_string(line, column, text)?,
                };
            }
        }
        sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
        workbook.save_to_buffer()
    }
}

impl Render for Sheet {
    fn render(&self) -> Markup {
        let is_text = |column: usize| {
            self.rows.first().is_some_and(|row| !matches!(row[column], Cell::Figure(_)))
        };
        html! {
            div.sheet role="region" tabindex="0" aria-label=(self.title) {
                table {
                    thead {
                        tr {
                            @for (column, heading) in self.headings.iter().enumerate() {
                                th.text[is_text(column)] scope="col" { (heading) }
                            }
                        }
                    }
                    tbody {
                        @for (index, row) in self.rows.iter().enumerate() {
                            tr.own[self.own == Some(index)] {
                                @for cell in row {
                                    @match cell {
                                        Cell::Text(text) => td.text { bdi { (text) } },
                                        Cell::Link(text, address) =>
                                        td.text { a href=(address) { bdi { (text) } } },
                                        Cell::Figure(text) => td { (text) },
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_number_is_a_figure() {
        assert_eq!(["8,5", "10", "7.25"].map(decimal), [8.5, 10.0, 7.25].map(Some));
        for text in ["B", "", "-1", "=8+1", "1e3", "inf", "8,5 / 9", "1.000,5"] {
            assert!(matches!(Cell::typed(text), Cell::Text(_)), "{text}");
        }
    }
}
