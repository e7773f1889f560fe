//! One entrant, and the short names by which a hall knows them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use strum::Display;
use tabuleiro_classroom::{EntrantId, PupilId};
use tabuleiro_table::Name;

use crate::{CategoryKey, Championship, Sex};

/// What an erasure takes away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// A pupil's is the one that the school has now.
    pub name: Name,
    /// `None` for a guest.
    pub pupil: Option<PupilId>,
    /// Kept only if [`Settings::keeps_details`](crate::Settings::keeps_details).
    pub birth_year: Option<i16>,
    /// Kept only if the birth year may be.
    pub sex: Option<Sex>,
}

/// Whether an entrant plays the next round.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Presence {
    /// Yes.
    #[default]
    Present,
    /// Not until they are checked in.
    Absent,
    /// No, and no later round.
    Withdrawn,
}

/// An entrant's place in the championship. It names nobody, so it stays after an erasure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// Whether the entrant came from one of the teacher's classes.
    pub is_pupil: bool,
    /// A pupil's class, or a guest's school.
    pub origin: Option<Name>,
    /// From 1.
    pub school_year: Option<i16>,
    /// A category that the teacher has chosen, whatever the entrant's year and sex.
    pub category: Option<CategoryKey>,
    /// Whether the entrant plays the next round.
    pub presence: Presence,
    /// Whether the teacher has said that this is not the other entrant of the same name.
    pub is_namesake: bool,
    /// Tells apart the teams of one group.
    pub team: Option<Name>,
    /// A team's order is by this, the lowest first.
    pub order: usize,
    /// The board, counted from 0, that the entrant was given for the next round.
    pub board: Option<usize>,
}

/// A pupil or a guest in a championship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// It is random, so it also serves as the draw for start numbers, between equal ratings.
    pub id: EntrantId,
    /// `None` once erased. The results stay.
    pub person: Option<Person>,
    /// What an erasure leaves.
    pub entry: Entry,
}

impl Entrant {
    /// The name, unless it has been erased.
    pub fn name(&self) -> Option<&Name> {
        self.person.as_ref().map(|person| &person.name)
    }

    /// Whether the entrant may still play.
    pub fn is_active(&self) -> bool {
        self.person.is_some() && self.entry.presence != Presence::Withdrawn
    }

    /// Whether the entrant plays the next round.
    pub fn is_present(&self) -> bool {
        self.person.is_some() && self.entry.presence == Presence::Present
    }

    /// Whether this is a guest who has not been erased.
    pub fn is_guest(&self) -> bool {
        self.person.is_some() && !self.entry.is_pupil
    }
}

/// The forms of a name, the shortest first: "Ana L.", "Ana Li.", "Ana Lim.", "Ana Lima", "Ana M. Lima" and
/// "Ana L. (5º A)".
fn short_forms(name: &Name, group: Option<&Name>) -> [String; 6] {
    let cut = |word: &str, letters: usize| match word.char_indices().nth(letters) {
        Some((end, _)) => format!("{}.", &word[..end]),
        None => word.to_owned(),
    };
    let [one, two, three, whole, with_middle] = match name.as_str().split(' ').collect::<Vec<_>>()[..]
    {
        [first, ref middle @ .., last] => {
            let initials: String = middle
                .iter()
                .filter(|word| word.chars().count() > 3)
                .map(|word| cut(word, 1) + " ")
                .collect();
            [cut(last, 1), cut(last, 2), cut(last, 3), last.to_owned(), initials + last]
                .map(|rest| format!("{first} {rest}"))
        }
        _ => [(); 5].map(|()| name.to_string()),
    };
    let with_group = group.map_or_else(|| one.clone(), |group| format!("{one} ({group})"));
    [one, two, three, whole, with_middle, with_group]
}

impl Championship {
    /// The class or the school that an entrant plays for.
    pub fn group_of(&self, number: usize) -> Option<&Name> {
        let entry = &self.entrants[number].entry;
        self.state.settings.own_school.as_ref().filter(|_| entry.is_pupil).or(entry.origin.as_ref())
    }

    /// Equal for two entrants of one group, however its name is spelt.
    pub(crate) fn group_key(&self, number: usize) -> Option<String> {
        self.group_of(number).map(tabuleiro_classroom::class_key)
    }

    /// Each entrant's name, with the class or the school where two have the same.
    pub fn full_names(&self) -> Vec<Option<String>> {
        let mut counts = HashMap::<_, usize>::new();
        self.entrants
            .iter()
            .filter_map(Entrant::name)
            .for_each(|name| *counts.entry(name.as_str()).or_default() += 1);
        let full = |entrant: &Entrant| match (entrant.name()?, &entrant.entry.origin) {
            (name, Some(origin)) if counts[name.as_str()] > 1 => Some(format!("{name} ({origin})")),
            (name, _) => Some(name.to_string()),
        };
        self.entrants.iter().map(full).collect()
    }

    /// Each entrant's first name and initial, or a little more where two would be the same.
    pub fn short_names(&self) -> Vec<Option<String>> {
        let forms: Vec<_> = self
            .entrants
            .iter()
            .map(|entrant| Some(short_forms(entrant.name()?, entrant.entry.origin.as_ref())))
            .collect();
        let mut counts = HashMap::<_, usize>::new();
        forms
            .iter()
            .flatten()
            .flat_map(|own| own.iter().enumerate())
            .for_each(|form| *counts.entry(form).or_default() += 1);
        let shortest = |own: &[String; 6]| {
            own.iter()
                .enumerate()
                .find(|form| counts[form] == 1)
                .map_or(&own[0], |(_, form)| form)
                .clone()
        };
        forms.iter().map(|own| own.as_ref().map(shortest)).collect()
    }
}
