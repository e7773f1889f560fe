//! Reads the names from the chosen columns.

use tabuleiro_table::Name;

use crate::{
    MAX_PUPILS, Roster, RosterError, cell,
    details::{DetailColumns, school_year_in},
    garbled::is_garbled,
    heading::{Heading, is_label},
    sheet::SheetRow,
};

/// The most skipped lines to report. A formula that was filled down leaves an error in every row.
const MAX_SKIPPED: usize = 1000;

/// Where the names are in a sheet's rows.
pub struct NameLayout {
    /// The index of the row after the header.
    pub first_row: usize,
    pub column: usize,
    /// The columns that are added to the name, such as the surname's.
    pub further_parts: Vec<usize>,
    pub social_name: Option<usize>,
    /// The column that says who is a pupil and who a teacher.
    pub role: Option<usize>,
    /// The columns of the school year and of the class.
    pub class_parts: [Option<usize>; 2],
    pub details: DetailColumns,
    /// Whether the names have numbers before them, so that a line without one is a title.
    pub is_numbered: bool,
    /// Whether the list is a table with no header, so that a line of one cell is a title.
    pub is_table: bool,
}

impl NameLayout {
    /// Adds the names to `roster`, and records the lines that are skipped.
    pub fn read_into(
        &self,
        roster: &mut Roster,
        rows: &[SheetRow],
        max_names: usize,
    ) -> Result<(), RosterError> {
        let (preamble, body) = rows.split_at(self.first_row);
        for row in preamble.iter().filter(|row| cell::plain_name(row.cell(self.column)).is_some()) {
            self.skip(row, roster);
        }
        let mut is_among_others = false;
        for row in body.iter().filter(|row| self.cells(row).any(|text| !text.is_empty())) {
            let name = self.name_in(row);
            // A heading such as "Professores" starts another list, and "Alunos" resumes this one.
            let text = row.cell(self.column);
            if name.is_none() && !roster.names.is_empty() && is_label(text) {
                match Heading::of(text) {
                    Some(Heading::OtherPerson) => is_among_others = true,
                    Some(heading) if heading.names_pupils() => is_among_others = false,
                    _ => {}
                }
            }
            match name.filter(|_| !is_among_others) {
                None => self.skip(row, roster),
                Some(name) if self.is_garbled(row, &name) => {
                    return Err(RosterError::Garbled(row.line));
                }
                Some(_) if roster.names.len() == max_names => return Err(RosterError::TooMany),
                Some(name) => {
                    let name = Name::read(&name).map_err(|bad| RosterError::Name(row.line, bad))?;
                    // A merged cell has its text only in its first row.
                    let class =
                        self.class_in(row).or_else(|| roster.classes.last().cloned().flatten());
                    let year = self.class_parts[0]
                        .map(|column| row.cell(column))
                        .filter(|year| school_year_in(year).is_some());
                    let details = self
                        .details
                        .read(row, year.or(class.as_ref().map(Name::as_str)).unwrap_or_default());
                    roster.details.extend(name.is_some().then_some(details));
                    roster.classes.extend(name.is_some().then_some(class));
                    roster.names.extend(name);
                }
            }
        }
        let is_full = |name: &Name| name.as_str().contains(' ');
        roster.is_first_doubtful = self.first_row == 0
            && !self.is_numbered
            && matches!(&roster.names[..], [first, rest @ ..] if !is_full(first) && rest.len() > 1 && rest.iter().all(is_full));
        Ok(())
    }

    /// Each name's list number, from the start of its cell or from the cell to its left.
    pub fn numbers(&self, rows: &[SheetRow]) -> impl Iterator<Item = Option<u32>> {
        let leading = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let named = rows[self.first_row..].iter().filter(|row| self.name_in(row).is_some());
        named.take(MAX_PUPILS).map(move |row| {
            leading(row.cell(self.column))
                .or_else(|| leading(row.cell(self.column.checked_sub(1)?)))
        })
    }

    /// The class "A" beside the year "5º" is "5º A".
    fn class_in(&self, row: &SheetRow) -> Option<Name> {
        let [year, class] =
            self.class_parts.map(|column| column.map_or("", |column| row.cell(column)));
        let lacks_year =
            !class.is_empty() && !class.contains(|letter: char| letter.is_ascii_digit());
        let text = format!("{} {class}", if lacks_year { year } else { "" });
        Name::read(&text).ok().flatten()
    }

    /// A row's cells that a name is taken from.
    fn cells<'a>(&self, row: &'a SheetRow) -> impl Iterator<Item = &'a str> {
        let columns =
            [&self.column].into_iter().chain(&self.further_parts).chain(&self.social_name);
        columns.map(|&column| row.cell(column))
    }

    fn name_in(&self, row: &SheetRow) -> Option<String> {
        let text = row.cell(self.column);
        let is_title = self.is_numbered && cell::after_number(&cell::normalize(text)).is_none()
            || self.is_table && !row.is_wide();
        let role = self.role.and_then(|column| Heading::of(row.cell(column)));
        if is_title || role == Some(Heading::OtherPerson) {
            return None;
        }
        if let Some(social_name) =
            self.social_name.and_then(|column| cell::plain_name(row.cell(column)))
        {
            return Some(social_name);
        }
        let mut name = cell::name(text)?;
        let parts = self.further_parts.iter().map(|&column| cell::normalize(row.cell(column)));
        // A column of whole names may have one of surnames beside it, to sort by.
        let whole = format!(" {} ", name.to_lowercase());
        let is_repeated = |part: &str| whole[1..].contains(&format!(" {} ", part.to_lowercase()));
        for part in parts.filter(|part| !cell::is_placeholder(part) && !is_repeated(part)) {
            name = format!("{name} {part}");
        }
        Some(name)
    }

    /// Whether a name is mojibake. Normalizing hides some of the signs, so the raw cells are
    /// checked too.
    fn is_garbled(&self, row: &SheetRow, name: &str) -> bool {
        let has_hidden_sign =
            |text: &&str| text.contains(['\u{A0}', '\u{AD}']) && !text.contains("://");
        is_garbled(name) || self.cells(row).filter(has_hidden_sign).any(is_garbled)
    }

    fn skip(&self, row: &SheetRow, roster: &mut Roster) {
        if roster.skipped.len() < MAX_SKIPPED {
            let text =
                self.cells(row).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ");
            roster.skipped.push((row.line, text.chars().take(Name::MAX_CHARS).collect()));
        }
    }
}
