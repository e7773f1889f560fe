//! The turn of the school year.

use std::collections::HashSet;

use tabuleiro_table::Name;

use crate::{Class, Enrolment, PupilId};

/// The last year of Brazil's basic school.
const LAST_YEAR: u32 = 9;

/// What becomes of one class. The class itself is archived, with all its history.
#[derive(Clone, Debug)]
pub struct Promotion {
    /// The class of the year that ends.
    pub class: Class,
    /// The name of the new class to which its pupils go, unless they all leave. Classes with the same one
    /// are joined.
    pub next: Option<Name>,
    /// The pupils who do not go.
    pub leavers: HashSet<PupilId>,
}

/// The likely name of a class next year: "5º B" gives "6º B", and "Turma 301" gives "Turma 401". A name with no
/// school year, such as a club's, stays. `None` after the last year.
pub fn next_year_name(name: &Name) -> Option<Name> {
    let text = name.as_str();
    let start = text.find(|letter: char| letter.is_ascii_digit()).unwrap_or(text.len());
    let (before, rest) = text.split_at(start);
    let digits = rest.chars().take_while(char::is_ascii_digit).count();
    match rest
        .chars()
        .next()
        .and_then(|first| first.to_digit(10))
        .filter(|_| matches!(digits, 1 | 3))
    {
        None | Some(0) => Some(name.clone()),
        Some(LAST_YEAR) => None,
        Some(year) => Name::read(&format!("{before}{}{}", year + 1, &rest[1..])).ok().flatten(),
    }
}

/// Whether the new year leaves a pupil in no class. One who goes on in a club, or in a colleague's class, has not left.
pub fn leaves_school(pupil: &PupilId, enrolments: &[Enrolment], promotions: &[Promotion]) -> bool {
    let is_left = |class: &Class| {
        promotions
            .iter()
            .any(|promotion| promotion.class.id == class.id && promotion.leavers.contains(pupil))
    };
    let mut own = enrolments.iter().filter(|enrolment| enrolment.pupil == *pupil);
    own.all(|enrolment| !enrolment.is_current() || is_left(&enrolment.class))
}
