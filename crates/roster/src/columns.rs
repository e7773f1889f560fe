//! Chooses the columns that hold the pupils' names, or fails if the choice would be a guess.

use std::collections::HashSet;

use crate::{
    RosterError, cell,
    details::DetailColumns,
    header::{Header, MAX_PREAMBLE_ROWS, SAMPLE_ROWS, is_table},
    heading::{Heading, NamePart},
    layout::NameLayout,
    sheet::SheetRow,
};

/// How many rows a teacher is shown, to choose a column by.
const PREVIEW_ROWS: usize = 5;

/// A preview of a column, shown to a teacher who must choose one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The column's number, counted from 1.
    pub number: usize,
    /// The column's heading, or an empty string.
    pub heading: String,
    /// The first few cells. Every column of a preview has the same number.
    pub cells: Vec<String>,
}

/// Finds the name columns in a sheet's rows, using the header row if there is one.
pub struct ColumnFinder<'a> {
    rows: &'a [SheetRow],
    header: Option<Header>,
}

impl<'a> ColumnFinder<'a> {
    pub fn new(rows: &'a [SheetRow]) -> Self {
        Self { rows, header: Header::find(rows) }
    }

    /// Detects where the names are. There are several layouts if one list is set in side-by-side
    /// columns.
    pub fn detect(&self) -> Result<Vec<NameLayout>, RosterError> {
        if !(0..self.width()).any(|column| self.has(column, cell::name)) {
            return Err(RosterError::NoNames);
        }
        let layouts = match &self.header {
            Some(header) => self.by_headings(header),
            None => self.by_contents().map(|column| vec![self.layout(column)]),
        };
        layouts.ok_or_else(|| RosterError::WhichColumn(self.previews()))
    }

    /// The layout with the columns that a user has named.
    pub fn select(rows: &'a [SheetRow], wanted: &[String]) -> Result<NameLayout, RosterError> {
        let mut finder = Self::new(rows);
        // If a row has a requested heading, that row is the header.
        let has_wanted = |row: &SheetRow| {
            wanted.iter().any(|name| columns_with_heading(row, name).next().is_some())
        };
        if !finder.header_row().is_some_and(has_wanted)
            && let Some(index) = rows.iter().take(MAX_PREAMBLE_ROWS).position(has_wanted)
        {
            finder.header = Some(Header::at(rows, index));
        }
        let columns = wanted.iter().map(|name| finder.column_named(name));
        let columns: Vec<_> = columns.collect::<Result<_, _>>()?;
        let layout = finder.layout(columns[0]);
        Ok(if columns.len() > 1 {
            NameLayout { further_parts: columns[1..].into(), ..layout }
        } else {
            layout
        })
    }

    fn column_named(&self, name: &str) -> Result<usize, RosterError> {
        let columns_with_heading: Vec<_> =
            self.header_row().into_iter().flat_map(|row| columns_with_heading(row, name)).collect();
        let column = match columns_with_heading[..] {
            [column] => Some(column),
            [] => column_index(name.trim()),
            _ => return Err(RosterError::WhichColumn(self.previews())),
        };
        let missing = || RosterError::NoSuchColumn(cell::trim_and_truncate(name), self.previews());
        column.filter(|&column| column < self.width()).ok_or_else(missing)
    }

    fn header_row(&self) -> Option<&'a SheetRow> {
        self.header.as_ref().map(|header| &self.rows[header.index])
    }

    fn heading(&self, column: usize) -> Option<Heading> {
        self.header.as_ref()?.heading(column)
    }

    fn first_row(&self) -> usize {
        self.header.as_ref().map_or(0, |header| header.index + 1)
    }

    /// The first rows below the header.
    fn sample(&self) -> &'a [SheetRow] {
        let below = &self.rows[self.first_row()..];
        &below[..below.len().min(SAMPLE_ROWS)]
    }

    fn width(&self) -> usize {
        self.sample().iter().chain(self.header_row()).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Whether `read` finds a name in a column.
    fn has(&self, column: usize, read: fn(&str) -> Option<String>) -> bool {
        self.sample()
            .iter()
            .any(|row| !row.cell(column).is_empty() && read(row.cell(column)).is_some())
    }

    fn by_headings(&self, header: &Header) -> Option<Vec<NameLayout>> {
        let columns = self.candidates();
        let &first = columns.first()?;
        let is_doubtful = |&column: &usize| {
            header.is_under_other_person(self.rows, column)
                || self.has_rival(column)
                || self.may_lack_surnames(column)
        };
        if columns.iter().any(is_doubtful) {
            return None;
        }
        let layouts: Vec<_> = columns.iter().map(|&column| self.layout(column)).collect();
        // Several name columns are one list only if their numbering continues from one to the next.
        // Otherwise the second could be the parents' names.
        let is_one_list = || {
            let numbers: Vec<_> =
                layouts.iter().flat_map(|layout| layout.numbers(self.rows)).collect();
            columns.iter().all(|&column| self.heading(column) == self.heading(first))
                && numbers.is_sorted_by(|earlier, later| earlier.is_some() && earlier < later)
        };
        (layouts.len() == 1 || is_one_list()).then_some(layouts)
    }

    /// The columns most likely to hold the pupils' names.
    fn candidates(&self) -> Vec<usize> {
        let is_candidate = |&column: &usize| {
            self.heading(column).is_some_and(Heading::names_pupils) && self.has(column, cell::name)
        };
        let mut columns: Vec<_> = (0..self.width()).filter(is_candidate).collect();
        let part = |column| match self.heading(column) {
            Some(Heading::Name { part, .. }) => Some(part),
            _ => None,
        };
        prefer(&mut columns, |column| self.has(column, cell::plain_name));
        prefer(&mut columns, |column| part(column) != Some(NamePart::Social));
        prefer(&mut columns, |column| {
            matches!(self.heading(column), Some(Heading::Name { says_pupil: true, .. }))
        });
        if columns.iter().any(|&column| part(column) == Some(NamePart::Whole)) {
            columns.retain(|&column| part(column) != Some(NamePart::Given));
        }
        columns
    }

    /// Whether a column is headed just "Nome" and another column could also hold the pupils' names.
    fn has_rival(&self, column: usize) -> bool {
        let is_rival = |other: usize| match self.heading(other) {
            Some(Heading::UnclearName) => self.has(other, cell::plain_name),
            None => self.has_heading(other) && self.has_full_names(other),
            _ => false,
        };
        self.is_generic_name_heading(column) && (0..self.width()).any(is_rival)
    }

    /// Whether a column has first names only, and the next one could have their surnames.
    fn may_lack_surnames(&self, column: usize) -> bool {
        let is_given =
            matches!(self.heading(column), Some(Heading::Name { part: NamePart::Given, .. }));
        let next = column + 1;
        (is_given || !self.has(column, full_name))
            && self.part(column, NamePart::Surname).is_none()
            && self.has_heading(next)
            && matches!(self.heading(next), None | Some(Heading::UnclearName))
            && self.has(next, cell::plain_name)
    }

    fn has_heading(&self, column: usize) -> bool {
        self.header_row().is_some_and(|row| !row.cell(column).is_empty())
    }

    /// Whether a column's heading says "name" without saying whose.
    fn is_generic_name_heading(&self, column: usize) -> bool {
        matches!(self.heading(column), Some(Heading::Name { says_pupil: false, .. }))
    }

    /// Whether most rows have a different full name in a column, and not a sentence.
    fn has_full_names(&self, column: usize) -> bool {
        let is_capitalized = |name: &String| {
            name.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_uppercase))
        };
        let names = self.sample().iter().filter_map(|row| full_name(row.cell(column)));
        2 * names.filter(is_capitalized).collect::<HashSet<_>>().len() > self.sample().len()
    }

    /// For a sheet with no header: the column with at least twice as many distinct names as any
    /// other.
    fn by_contents(&self) -> Option<usize> {
        let is_table = is_table(self.sample());
        let rows: Vec<_> = self.sample().iter().filter(|row| !is_table || row.is_wide()).collect();
        let count = |column, read: fn(&str) -> Option<String>| {
            let texts = rows.iter().map(|row| row.cell(column)).filter(|text| !text.is_empty());
            texts.filter_map(read).collect::<HashSet<_>>().len()
        };
        let counts = |read| {
            (0..self.width()).map(|column| (count(column, read), column)).collect::<Vec<_>>()
        };
        let mut ranked = counts(cell::plain_name);
        if ranked.iter().all(|&(count, _)| count == 0) {
            ranked = counts(cell::name);
        }
        ranked.sort_unstable();
        let (best, column) = ranked.pop()?;
        ranked.pop().is_none_or(|(second, _)| 2 * second <= best).then_some(column)
    }

    /// The column that holds the `wanted` part of the name in `column`. It is the nearest one,
    /// looking right first. One beyond another person's column counts only if it is clearly the
    /// pupil's.
    fn part(&self, column: usize, wanted: NamePart) -> Option<usize> {
        let Some(Heading::Name { part: NamePart::Whole | NamePart::Given, .. } | Heading::Pupil) =
            self.heading(column)
        else {
            return None;
        };
        let find = |others: &mut dyn Iterator<Item = usize>| {
            let mut is_past_other_person = false;
            for other in others {
                match self.heading(other) {
                    Some(Heading::Name { part, says_pupil }) if part == wanted => {
                        let is_pupils =
                            says_pupil || wanted == NamePart::Social || !is_past_other_person;
                        return is_pupils.then_some(other);
                    }
                    heading if heading == self.heading(column) => return None,
                    Some(Heading::OtherPerson) => is_past_other_person = true,
                    _ => {}
                }
            }
            None
        };
        find(&mut (column + 1..self.width())).or_else(|| find(&mut (0..column).rev()))
    }

    fn layout(&self, column: usize) -> NameLayout {
        let sample = self.sample();
        let is_numbered =
            |row: &&SheetRow| cell::after_number(&cell::normalize(row.cell(column))).is_some();
        // A course's list of users has a column that marks each one as a pupil or a teacher.
        let has_roles = |&other: &usize| {
            let is_role = |row: &SheetRow| Heading::of(row.cell(other)) == Some(Heading::Pupil);
            sample.iter().any(|row| is_role(row) && cell::name(row.cell(column)).is_some())
        };
        let has_header = self.header.is_some();
        NameLayout {
            first_row: self.first_row(),
            column,
            further_parts: [NamePart::Middle, NamePart::Surname]
                .into_iter()
                .filter_map(|part| self.part(column, part))
                .collect(),
            social_name: self.part(column, NamePart::Social),
            role: (0..self.width())
                .filter(|_| self.is_generic_name_heading(column))
                .find(has_roles),
            class_parts: [
                ["serie", "ano", "grade", "year"],
                ["turma", "classe", "class", "classroom"],
            ]
            .map(|words| self.column_headed(&words)),
            details: DetailColumns::find(self.header_row(), self.rows),
            is_numbered: !has_header
                && 2 * sample.iter().filter(is_numbered).count() > sample.len(),
            is_table: !has_header && is_table(sample),
        }
    }

    /// The one column whose heading is made of `words`, as "Turma", "Nome da turma" and "Ano/Série" are.
    fn column_headed(&self, words: &[&str]) -> Option<usize> {
        let is_match = |text: &str| {
            let mut heading = cell::words(text);
            heading.retain(|word| !["nome", "da", "escolar", "name"].contains(&word.as_str()));
            !heading.is_empty() && heading.iter().all(|word| words.contains(&word.as_str()))
        };
        let columns: Vec<_> =
            self.header_row()?.filled().filter(|(_, text)| is_match(text)).collect();
        if let [(column, _)] = columns[..] { Some(column) } else { None }
    }

    /// A preview of each column that is not empty.
    fn previews(&self) -> Vec<Column> {
        let is_table = is_table(self.sample());
        let rows = self.sample().iter().filter(|row| !is_table || row.is_wide()).take(PREVIEW_ROWS);
        let is_used =
            |&column: &usize| self.sample().iter().any(|row| !row.cell(column).is_empty());
        let preview_of = |column| Column {
            number: column + 1,
            heading: self.header_row().map_or("", |row| row.cell(column)).to_owned(),
            cells: rows.clone().map(|row| row.cell(column).to_owned()).collect(),
        };
        (0..self.width()).filter(is_used).map(preview_of).collect()
    }
}

fn full_name(text: &str) -> Option<String> {
    cell::plain_name(text).filter(|name| name.contains(' '))
}

/// Keeps only the columns that pass a test, if any does.
fn prefer(columns: &mut Vec<usize>, is_better: impl Fn(usize) -> bool) {
    if columns.iter().any(|&column| is_better(column)) {
        columns.retain(|&column| is_better(column));
    }
}

/// The columns whose heading has the words of `name`. A number or a single letter never matches.
fn columns_with_heading<'a>(
    row: &'a SheetRow,
    name: &str,
) -> impl Iterator<Item = usize> + use<'a> {
    let is_heading = name.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let words = cell::words(name);
    row.filled()
        .filter(move |(_, text)| is_heading && cell::words(text) == words)
        .map(|(column, _)| column)
}

/// The index of the column `3` or `C`.
fn column_index(name: &str) -> Option<usize> {
    name.parse::<usize>()
        .map_or_else(|_| crate::formats::column_of_letters(name), |number| number.checked_sub(1))
}
