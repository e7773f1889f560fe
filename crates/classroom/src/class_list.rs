//! What a list of the whole school would change in a teacher's classes.

use std::collections::{BTreeMap, HashSet};

use tabuleiro_table::Name;

use crate::{Class, Pupil, number_duplicate_names};

/// A name that the list has in a class, and the class has not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The class, which may not exist yet.
    pub class: Name,
    /// The pupil.
    pub name: Name,
    /// The one pupil of that name who is missing from another class, and has probably moved.
    pub moved: Option<Pupil>,
}

/// The difference between a list and the classes that it names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListChanges {
    /// The classes to create.
    pub new_classes: Vec<Name>,
    /// New pupils, and those who have moved.
    pub arrivals: Vec<Arrival>,
    /// The pupils whom the list no longer has.
    pub missing: Vec<Pupil>,
    /// How many pupils are where the list has them.
    pub unchanged: usize,
}

/// Offices write one class as "3º A", "3°A" and "3-A".
pub fn class_key(name: &Name) -> String {
    let plain = Name::read(&name.as_str().replace(['º', 'ª'], "")).ok().flatten();
    plain.as_ref().unwrap_or(name).key().replace(|letter: char| !letter.is_alphanumeric(), "")
}

impl ListChanges {
    /// Compares lines of a class and a pupil with the classes. A class that the list does not name is left alone.
    pub fn new(list: &[(Name, Name)], classes: &[(Class, Vec<Pupil>)]) -> Self {
        let mut by_class = BTreeMap::<String, (Name, Vec<Name>)>::new();
        for (class, pupil) in list {
            by_class
                .entry(class_key(class))
                .or_insert_with(|| (class.clone(), Vec::new()))
                .1
                .push(pupil.clone());
        }
        let mut changes = Self::default();
        for (key, (class, names)) in by_class {
            let existing = classes.iter().find(|(other, _)| class_key(&other.name) == key);
            changes.new_classes.extend(existing.is_none().then(|| class.clone()));
            let pupils = existing.map_or(&[][..], |(_, pupils)| pupils);
            changes.compare(&class, &number_duplicate_names(&names), pupils);
        }
        changes.find_moves();
        changes
    }

    fn compare(&mut self, class: &Name, names: &[Name], pupils: &[Pupil]) {
        let listed: HashSet<_> = names.iter().map(Name::key).collect();
        let present: HashSet<_> = pupils.iter().map(|pupil| pupil.name.key()).collect();
        self.unchanged += listed.intersection(&present).count();
        self.missing
            .extend(pupils.iter().filter(|pupil| !listed.contains(&pupil.name.key())).cloned());
        for name in names.iter().filter(|name| !present.contains(&name.key())) {
            self.arrivals.push(Arrival { class: class.clone(), name: name.clone(), moved: None });
        }
    }

    /// With namesakes on either side it is not known who went where, so nobody is moved.
    fn find_moves(&mut self) {
        let arrived: Vec<_> = self.arrivals.iter().map(|arrival| arrival.name.key()).collect();
        let missing: Vec<_> = self.missing.iter().map(|pupil| pupil.name.key()).collect();
        let only = |keys: &[String], key: &String| {
            let index = keys.iter().position(|other| other == key)?;
            (!keys[index + 1..].contains(key)).then_some(index)
        };
        for (pupil, key) in std::mem::take(&mut self.missing).into_iter().zip(&missing) {
            match only(&missing, key).and(only(&arrived, key)) {
                Some(index) => self.arrivals[index].moved = Some(pupil),
                None => self.missing.push(pupil),
            }
        }
    }
}
