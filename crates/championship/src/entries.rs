//! Entering pupils and guests, and erasing them.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::Rng;
use tabuleiro_classroom::{Class, EntrantId, Pupil, class_key};
use tabuleiro_roster::{Details, Roster, school_year_in};
use tabuleiro_table::Name;

use crate::{Championship, ChampionshipError, Entrant, Entry, Person};

/// The most entrants, with those who have been removed.
pub const MAX_ENTRANTS: usize = 3000;

impl Championship {
    fn add(
        &mut self,
        person: Person,
        entry: Entry,
        rng: &mut impl Rng,
    ) -> Result<usize, ChampionshipError> {
        let number = self.entrants.len();
        if number == MAX_ENTRANTS {
            return Err(ChampionshipError::TooManyEntrants);
        }
        self.entrants.push(Entrant {
            id: EntrantId::random(rng),
            person: Some(person),
            entry: Entry { order: number, ..entry },
        });
        Ok(number)
    }

    /// Enters those of a class's pupils who are not in yet.
    pub fn add_pupils(
        &mut self,
        class: &Class,
        pupils: &[Pupil],
        rng: &mut impl Rng,
    ) -> Result<(), ChampionshipError> {
        let entered: HashSet<_> = self
            .entrants
            .iter()
            .filter_map(|entrant| entrant.person.as_ref()?.pupil.clone())
            .collect();
        let (origin, school_year) = (Some(class.name.clone()), school_year_in(class.name.as_str()));
        let entry = Entry { is_pupil: true, origin, school_year, ..Entry::default() };
        for pupil in pupils.iter().filter(|pupil| !entered.contains(&pupil.id)) {
            let person = Person {
                name: pupil.name.clone(),
                pupil: Some(pupil.id.clone()),
                birth_year: None,
                sex: None,
            };
            self.add(person, entry.clone(), rng)?;
        }
        Ok(())
    }

    /// Reads a list in. A line that can only mean one entrant adds to what is known of them, and any other enters a guest.
    pub fn add_list(&mut self, list: &Roster, rng: &mut impl Rng) -> Result<(), ChampionshipError> {
        let mut unmatched = HashMap::<_, Vec<_>>::new();
        for (number, entrant) in self.entrants.iter().enumerate() {
            entrant
                .name()
                .into_iter()
                .for_each(|name| unmatched.entry(name.key()).or_default().push(number));
        }
        let own_school = self.own_school_in(list);
        for ((name, class), details) in list.names.iter().zip(&list.classes).zip(&list.details) {
            let namesakes = unmatched.entry(name.key()).or_default();
            let meant: Vec<_> = namesakes
                .iter()
                .copied()
                .filter(|&number| {
                    self.could_be(number, own_school.as_ref(), class.as_ref(), details)
                })
                .collect();
            let number = match meant[..] {
                [only] => only,
                _ => self.add(
                    Person { name: name.clone(), pupil: None, birth_year: None, sex: None },
                    Entry::default(),
                    rng,
                )?,
            };
            namesakes.retain(|&other| other != number);
            self.fill_in(number, class.as_ref(), details);
        }
        self.unify_spellings();
        self.drop_unasked_details();
        Ok(())
    }

    /// Gives each class or school the spelling that it was first entered with.
    fn unify_spellings(&mut self) {
        let mut spellings = HashMap::new();
        for origin in self.entrants.iter_mut().filter_map(|entrant| entrant.entry.origin.as_mut()) {
            *origin = spellings.entry(class_key(origin)).or_insert_with(|| origin.clone()).clone();
        }
    }

    /// The pupils' school: the one that the teacher has named, or else the list's school that has most of their
    /// names. One name, or a few among many, could be namesakes from another school.
    fn own_school_in(&self, list: &Roster) -> Option<Name> {
        let pupils = self.entrants.iter().filter(|entrant| entrant.entry.is_pupil);
        let names: HashSet<_> = pupils.filter_map(Entrant::name).map(Name::key).collect();
        let mut schools = BTreeMap::new();
        for (name, details) in list.names.iter().zip(&list.details) {
            let Some(school) = &details.school else { continue };
            let (_, lines, matches) = schools.entry(class_key(school)).or_insert((school, 0, 0));
            *lines += 1;
            *matches += usize::from(names.contains(&name.key()));
        }
        let likely =
            schools.into_values().filter(|&(_, lines, matches)| matches > 1 && 2 * matches > lines);
        let likeliest = likely.max_by_key(|&(.., matches)| matches).map(|(school, ..)| school);
        self.state.settings.own_school.as_ref().or(likeliest).cloned()
    }

    fn could_be(
        &self,
        number: usize,
        own_school: Option<&Name>,
        class: Option<&Name>,
        details: &Details,
    ) -> bool {
        let entry = &self.entrants[number].entry;
        let agrees = |listed: Option<&Name>, own: Option<&Name>| {
            listed.is_none_or(|listed| own.map(class_key) == Some(class_key(listed)))
        };
        match entry.is_pupil {
            true => {
                agrees(details.school.as_ref(), own_school) && agrees(class, entry.origin.as_ref())
            }
            false => {
                entry.origin.is_none()
                    || agrees(details.school.as_ref().or(class), entry.origin.as_ref())
            }
        }
    }

    fn fill_in(&mut self, number: usize, class: Option<&Name>, details: &Details) {
        let Entrant { person: Some(person), entry, .. } = &mut self.entrants[number] else {
            return;
        };
        (person.birth_year, person.sex) =
            (details.birth_year.or(person.birth_year), details.sex.or(person.sex));
        entry.school_year = details.school_year.or(entry.school_year);
        entry.team = details.team.clone().or(entry.team.take());
        entry.origin = entry.origin.take().or_else(|| details.school.as_ref().or(class).cloned());
    }

    /// Forgets every birth year and sex, unless the teacher has asked to keep them.
    pub fn drop_unasked_details(&mut self) {
        let keeps_details = self.state.settings.keeps_details;
        for person in self
            .entrants
            .iter_mut()
            .filter(|_| !keeps_details)
            .filter_map(|entrant| entrant.person.as_mut())
        {
            (person.birth_year, person.sex) = (None, None);
        }
    }

    /// Removes `double`, who is the same child as `kept`, and keeps what only `double` says of them.
    pub fn remove_double(&mut self, kept: usize, double: usize) -> Result<(), ChampionshipError> {
        let is_known = |number: usize| self.entrants.get(number).is_some_and(Entrant::is_active);
        if kept == double
            || !is_known(kept)
            || !is_known(double)
            || self.state.participant_of(double).is_some()
        {
            return Err(ChampionshipError::STALE);
        }
        let (other, entry) =
            (self.entrants[double].person.take(), self.entrants[double].entry.clone());
        let Entrant { person: Some(own), entry: own_entry, .. } = &mut self.entrants[kept] else {
            return Ok(());
        };
        if let Some(other) = other {
            (own.birth_year, own.sex) =
                (own.birth_year.or(other.birth_year), own.sex.or(other.sex));
            // A guest who turns out to be a pupil must be reached by that pupil's record and erasure.
            if own.pupil.is_none() && other.pupil.is_some() {
                (own.name, own.pupil) = (other.name, other.pupil);
                (own_entry.is_pupil, own_entry.origin) = (true, entry.origin);
            }
        }
        own_entry.school_year = own_entry.school_year.or(entry.school_year);
        own_entry.team = own_entry.team.take().or(entry.team);
        Ok(())
    }

    /// Erases every guest's name, birth year and sex. Their results stay, and still count for their schools.
    pub fn erase_guests(&mut self) {
        self.entrants
            .iter_mut()
            .filter(|entrant| entrant.is_guest())
            .for_each(|guest| guest.person = None);
    }

    /// The next stage of a circuit: the same settings, and the entrants who have not been erased.
    pub fn next_stage(
        &self,
        id: tabuleiro_classroom::ChampionshipId,
        name: Name,
        rng: &mut impl Rng,
    ) -> Self {
        let mut next = Self::new(id, name, self.state.settings.clone());
        if let Some(plan) = &self.state.plan {
            (next.state.settings.basis, next.state.settings.categories) =
                (Some(plan.basis), Some(plan.categories.clone()));
        }
        let copy = |entrant: &Entrant| Entrant {
            id: EntrantId::random(rng),
            person: entrant.person.clone(),
            entry: Entry { presence: Default::default(), board: None, ..entrant.entry.clone() },
        };
        next.entrants =
            self.entrants.iter().filter(|entrant| entrant.person.is_some()).map(copy).collect();
        next
    }
}
