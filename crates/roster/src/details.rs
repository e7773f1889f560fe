//! What a list of a championship's entrants says beside each name.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use tabuleiro_table::Name;

use crate::{cell, sheet::SheetRow};

const YEARS: std::ops::RangeInclusive<i32> = 1920..=2099;
/// A spreadsheet stores a date as the days since the end of 1899. This is the first of January 1901.
const SERIAL_OF_1901: i32 = 367;
const DAYS_IN_FOUR_YEARS: i32 = 1461;

/// The sex by which a category is chosen.
#[derive(
    Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Sex {
    Female,
    Male,
}

/// One name's further cells. Each is `None` if the list lacks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Details {
    pub school: Option<Name>,
    pub team: Option<Name>,
    pub school_year: Option<i16>,
    pub birth_year: Option<i16>,
    pub sex: Option<Sex>,
    /// The line and the text of a birth date or a sex that could not be read.
    pub unread: Option<(usize, String)>,
}

/// The columns of the details.
pub struct DetailColumns {
    school: Option<usize>,
    team: Option<usize>,
    birth: Option<usize>,
    sex: Option<usize>,
    /// In a column that has "H" for *homem*, "M" is *mulher*. In any other it is *masculino*.
    has_homem: bool,
}

impl DetailColumns {
    pub fn find(header: Option<&SheetRow>, rows: &[SheetRow]) -> Self {
        let column = |words: &str, others: &str| {
            let is_match = |text: &str| {
                let heading = cell::words(text);
                let is_known = |word: &String| {
                    [words, others, "nome name da de do of a o qual sua seu"]
                        .iter()
                        .any(|list| cell::is_in_list(list, word))
                };
                heading.iter().any(|word| cell::is_in_list(words, word))
                    && heading.iter().all(is_known)
            };
            header?.filled().find(|(_, text)| is_match(text)).map(|(column, _)| column)
        };
        let sex = column("sexo genero naipe sex gender", "m f h");
        Self {
            school: column(
                "escola colegio instituicao unidade clube school club",
                "ensino escolar origem",
            ),
            team: column("equipe time team", ""),
            birth: column(
                "nascimento nasc birth birthday birthdate dob born",
                "ano data dt year date dd mm aaaa",
            ),
            has_homem: sex
                .is_some_and(|sex| rows.iter().any(|row| row.cell(sex).eq_ignore_ascii_case("h"))),
            sex,
        }
    }

    /// `school_year` is the text that may start with the school year, such as "5º B".
    pub fn read(&self, row: &SheetRow, school_year: &str) -> Details {
        let [school, team, birth, sex] = [self.school, self.team, self.birth, self.sex]
            .map(|column| column.map_or("", |column| row.cell(column)));
        let (birth_year, read_sex) = (birth_year(birth), self.sex(sex));
        let unread = [(birth, birth_year.is_none()), (sex, read_sex.is_none())];
        let unread = unread
            .into_iter()
            .find(|&(text, is_unread)| is_unread && text.contains(char::is_alphanumeric));
        Details {
            school: Name::read(school).ok().flatten(),
            team: Name::read(team).ok().flatten(),
            school_year: school_year_in(school_year),
            birth_year,
            sex: read_sex,
            unread: unread
                .map(|(text, _)| (row.line, text.chars().take(Name::MAX_CHARS).collect())),
        }
    }

    fn sex(&self, text: &str) -> Option<Sex> {
        match cell::words(text).first()?.as_str() {
            "m" if self.has_homem => Some(Sex::Female),
            word if cell::is_in_list("f fem feminino feminina menina mulher female girl", word) => {
                Some(Sex::Female)
            }
            word if cell::is_in_list("m h mas masc masculino menino homem male boy", word) => {
                Some(Sex::Male)
            }
            _ => None,
        }
    }
}

/// The school year in a class's name: 5 in "5º B" and in "Turma 501".
pub fn school_year_in(text: &str) -> Option<i16> {
    let digits =
        text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    let year = match digits.len() {
        1 | 3 => &digits[..1],
        2 => digits.trim_start_matches('0'),
        _ => return None,
    };
    year.parse().ok().filter(|year| (1..=12).contains(year))
}

/// Reads "2015", "12/03/2015", "2015-03-12", "12/03/15", or a spreadsheet's number for a date.
fn birth_year(text: &str) -> Option<i16> {
    let parts: Vec<_> = text
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|part| !part.is_empty())
        .collect();
    let year = match parts[..] {
        [serial, ..] if serial.len() == 5 => {
            1901 + (4 * (serial.parse::<i32>().ok()? - SERIAL_OF_1901) + 3) / DAYS_IN_FOUR_YEARS
        }
        [_, _, short] if parts.iter().all(|part| part.len() <= 2) => {
            short.parse().ok().map(|short: i32| short + if short < 50 { 2000 } else { 1900 })?
        }
        _ => parts.iter().find(|part| part.len() == 4)?.parse().ok()?,
    };
    YEARS.contains(&year).then_some(year as i16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_birth_year_is_read_from_each_way_of_writing_a_date() {
        for text in [
            "2015",
            "12/03/2015",
            "2015-03-12",
            "12.3.15",
            "12 de março de 2015",
            "42005",
            "42369",
            "42075.5",
            "2015.0",
        ] {
            assert_eq!(birth_year(text), Some(2015), "{text}");
        }
        assert_eq!(
            ["42004", "42370", "42735", "42736"].map(birth_year),
            [2014, 2016, 2016, 2017].map(Some)
        );
        assert_eq!(["", "11", "11 anos", "0215", "123456"].map(birth_year), [None; 5]);
    }

    #[test]
    fn a_school_year_is_a_class_s_first_number() {
        let years = ["5º B", "Turma 301", "06A", "Clube 2026", "Clube"].map(school_year_in);
        assert_eq!(years, [Some(5), Some(3), Some(6), None, None]);
    }
}
