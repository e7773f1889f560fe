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
    /// The same.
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

/// The rest of what is known of an entrant.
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
    /// It is random, so it also serves as the draw for start numbers.
    pub id: EntrantId,
    /// `None` once erased. The results stay.
    pub person: Option<Person>,
    /// The rest.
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

/// "Ana L.", "Ana Lima" and "Ana M. Lima": the forms of a name, the shortest first.
fn short_forms(name: &Name) -> [String; 3] {
    let initial = |word: &str| word.chars().take(1).chain(['.']).collect::<String>();
    match name.as_str().split(' ').collect::<Vec<_>>()[..] {
        [first, ref middle @ .., last] => {
            let initials: String = middle
                .iter()
                .filter(|word| word.chars().count() > 3)
                .map(|word| initial(word) + " ")
                .collect();
            [
                format!("{first} {}", initial(last)),
                format!("{first} {last}"),
                format!("{first} {initials}{last}"),
            ]
        }
        _ => [(); 3].map(|()| name.to_string()),
    }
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

    /// Each entrant's first name and initial, or a little more where two would be the same.
    pub fn short_names(&self) -> Vec<Option<String>> {
        let forms: Vec<_> =
            self.entrants.iter().map(|entrant| entrant.name().map(short_forms)).collect();
        let mut counts = HashMap::<_, usize>::new();
        forms
            .iter()
            .flatten()
            .flat_map(|own| own.iter().enumerate())
            .for_each(|form| *counts.entry(form).or_default() += 1);
        let shortest = |own: &[String; 3]| {
            own.iter()
                .enumerate()
                .find(|form| counts[form] == 1)
                .map_or(&own[2], |(_, form)| form)
                .clone()
        };
        forms.iter().map(|own| own.as_ref().map(shortest)).collect()
    }
}
