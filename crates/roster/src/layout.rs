//! Where in some rows the names are.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    RosterError, Row,
    cell::{self, Heading, after_number},
};

/// A heading is no further down.
const LONGEST_PREAMBLE: usize = 40;
/// Enough rows to tell the columns apart.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub first_row: usize,
    column: usize,
    surname: Option<usize>,
    social_name: Option<usize>,
    /// Whether the names have numbers before them, so that a line without one is none.
    is_numbered: bool,
    /// Whether the list is a table with no heading, so that a line of one cell is a title.
    is_wide: bool,
}

impl Layout {
    pub fn by_heading(rows: &[Row]) -> Option<Self> {
        let columns =
            |row: &Row| -> Vec<_> { row.cells.iter().map(|it| cell::heading(it)).collect() };
        let best_of = |(index, row): (usize, &Row)| {
            let headings = columns(row).into_iter().enumerate();
            let (column, heading) = headings.max_by_key(|&(column, it)| (it, Reverse(column)))?;
            // "Alunos: 32" counts them.
            let is_count = row.cell(column).ends_with(':') && row.width() == 2;
            (heading? >= Heading::SocialName && !is_count)
                .then(|| (row.width(), Reverse(index), column))
        };
        // A title may be just "Alunos", and the heading is then the wider line below it.
        let (_, Reverse(index), column) =
            rows.iter().take(LONGEST_PREAMBLE).enumerate().filter_map(best_of).max()?;
        let headings = columns(&rows[index]);
        let find = |wanted| headings.iter().position(|&it| it == Some(wanted));
        let (surname, social_name) = (find(Heading::Surname), find(Heading::SocialName));
        Some(Self { first_row: index + 1, column, surname, social_name, ..Self::default() })
    }

    /// With no heading, it is the column that has the most different names.
    pub fn by_contents(rows: &[Row]) -> Result<Self, RosterError> {
        let rows = &rows[..rows.len().min(SAMPLE)];
        let is_most = |count: usize| 2 * count > rows.len();
        let is_wide = is_most(rows.iter().filter(|row| row.width() > 1).count());
        let names_in = |column| {
            let cells =
                rows.iter().filter(|row| !is_wide || row.width() > 1).map(|row| row.cell(column));
            let texts: HashSet<_> = cells.map(|it| after_number(it).unwrap_or(it)).collect();
            let count = |fits: fn(&str) -> bool| texts.iter().filter(|it| fits(it)).count();
            (count(cell::is_plain_name), count(cell::is_name), Reverse(column))
        };
        let mut columns: Vec<_> =
            (0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)).map(names_in).collect();
        columns.sort();
        let (best, _, Reverse(column)) = columns.pop().ok_or(RosterError::NoNames)?;
        if columns.pop().is_some_and(|(second, ..)| 4 * second > 3 * best) {
            return Err(RosterError::WhichColumn);
        }
        let is_numbered =
            is_most(rows.iter().filter(|row| after_number(row.cell(column)).is_some()).count());
        Ok(Self { column, is_numbered, is_wide, ..Self::default() })
    }

    /// Itself, and each part of the list that stands beside it under the same heading. Only a count
    /// that goes on from one to the next tells those from the names of parents.
    pub fn side_by_side(&self, rows: &[Row]) -> Result<Vec<Self>, RosterError> {
        let ([.., heading], rows) = rows.split_at(self.first_row) else { return Ok(vec![*self]) };
        let shifted = |by: usize| Self {
            column: self.column + by,
            surname: self.surname.map(|it| it + by),
            social_name: self.social_name.map(|it| it + by),
            ..*self
        };
        let mut parts: Vec<_> = (0..heading.cells.len()).map(shifted).collect();
        parts.retain(|it| {
            heading.cell(it.column).eq_ignore_ascii_case(heading.cell(self.column))
                && rows.iter().any(|row| it.name_in(row).is_ok())
        });
        let numbers: Vec<_> = parts.iter().flat_map(|it| it.numbers(rows)).collect();
        let is_one_count = numbers.is_sorted_by(|a, b| a.is_some() && a < b);
        match parts.len() {
            0 => Ok(vec![*self]),
            2.. if !is_one_count => Err(RosterError::TwoColumns),
            _ => Ok(parts),
        }
    }

    /// Of each name, the number that is before it in its cell or in the one to its left.
    fn numbers(&self, rows: &[Row]) -> impl Iterator<Item = Option<u32>> {
        let leading = |text: &str| text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
        rows.iter().filter(|row| self.name_in(row).is_ok()).map(move |row| {
            leading(row.cell(self.column))
                .or_else(|| leading(row.cell(self.column.checked_sub(1)?)))
        })
    }

    /// A row's name, or else what stands in its place.
    pub fn name_in(&self, row: &Row) -> Result<String, String> {
        let (text, at) =
            (row.cell(self.column), |it: Option<usize>| it.map_or("", |it| row.cell(it)));
        let name = after_number(text).unwrap_or(text);
        let is_title = self.is_numbered && name == text || self.is_wide && row.width() == 1;
        if is_title || cell::is_class(text) || !cell::is_name(name) {
            Err(text.to_owned())
        } else if cell::is_plain_name(at(self.social_name)) {
            Ok(at(self.social_name).to_owned())
        } else {
            Ok(format!("{name} {}", at(self.surname)))
        }
    }
}
