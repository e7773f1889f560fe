//! Categories, and the guide that proposes them from who has entered.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::Display;
use tabuleiro_table::Name;

use crate::{Championship, Entrant, Sex};

/// The guide joins a smaller field of players to its neighbour.
const MIN_PROPOSED_FIELD: usize = 4;
/// The guide's categories by age are "under 8", "under 10" and so on, up to this. Older entrants have one.
const OLDEST_AGE_LIMIT: i16 = 18;
const YOUNGEST_AGE_LIMIT: i16 = 8;
const EARLIEST_BIRTH_YEAR: i16 = 1900;

/// What categories go by.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Basis {
    AnyAge,
    BirthYear,
    SchoolYear,
}

/// How girls and boys play.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SexRule {
    /// In one category.
    Together,
    /// In one field, and two categories.
    RankedApart,
    /// In two fields.
    PairedApart,
}

/// Who belongs in a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CategoryKey {
    /// The first and the last birth year or school year. `None` takes any.
    pub years: Option<[i16; 2]>,
    /// `None` takes both.
    pub sex: Option<Sex>,
}

/// Those who are ranked together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    /// Who belongs in it.
    pub key: CategoryKey,
    /// The teacher's own name for it.
    pub name: Option<Name>,
    /// Categories with the same number are paired together.
    pub field: usize,
}

/// A championship's categories.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// What their years are.
    pub basis: Basis,
    /// An entrant belongs in the first that fits.
    pub categories: Vec<Category>,
}

impl Basis {
    /// An entrant's birth year or school year.
    pub fn year_of(self, entrant: &Entrant) -> Option<i16> {
        match self {
            Self::AnyAge => None,
            Self::BirthYear => entrant.person.as_ref()?.birth_year,
            Self::SchoolYear => entrant.entry.school_year,
        }
    }

    /// The years of the proposed category of somebody with `own`, in a championship of `year`.
    fn band(self, own: i16, year: i16) -> [i16; 2] {
        let limit = (year - own + 1).max(YOUNGEST_AGE_LIMIT) / 2 * 2;
        match self {
            Self::BirthYear if limit > OLDEST_AGE_LIMIT => {
                [EARLIEST_BIRTH_YEAR, year - OLDEST_AGE_LIMIT - 1]
            }
            Self::BirthYear if limit == YOUNGEST_AGE_LIMIT => [year - limit, year],
            Self::BirthYear => [year - limit, year - limit + 1],
            _ => [own; 2],
        }
    }
}

fn sex_of(entrant: &Entrant) -> Option<Sex> {
    entrant.person.as_ref()?.sex
}

impl Plan {
    /// The index of an entrant's category.
    pub fn category_of(&self, entrant: &Entrant) -> Option<usize> {
        let (year, sex) = (self.basis.year_of(entrant), sex_of(entrant));
        let fits = |key: CategoryKey| {
            key.years
                .is_none_or(|[first, last]| year.is_some_and(|year| (first..=last).contains(&year)))
                && key.sex.is_none_or(|wanted| sex == Some(wanted))
        };
        let keys = || self.categories.iter().map(|category| category.key);
        keys().position(|key| entrant.entry.category == Some(key)).or_else(|| keys().position(fits))
    }
}

impl Championship {
    /// The categories: those that were fixed by the first round, or else the teacher's, or else the guide's.
    pub fn plan(&self) -> Plan {
        let (settings, basis) = (&self.state.settings, self.basis());
        let categories =
            || settings.categories.clone().unwrap_or_else(|| self.proposed_categories(basis));
        self.state.plan.clone().unwrap_or_else(|| Plan { basis, categories: categories() })
    }

    /// An entrant's category: the one that they have played in, or else the one that `plan` gives them.
    pub fn category_of(&self, plan: &Plan, number: usize) -> Option<usize> {
        let played_in = self
            .state
            .participant_of(number)
            .map(|(field, index)| self.state.fields[field].participants[index].category);
        played_in.or_else(|| plan.category_of(&self.entrants[number]))
    }

    fn active(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.is_active())
    }

    /// Whether the guide would divide players by something: most entrants have it, and not all the same.
    fn divides<T: Ord>(&self, value: impl Fn(&Entrant) -> Option<T>) -> bool {
        let values: Vec<_> = self.active().filter_map(value).collect();
        let is_known = 2 * values.len() > self.active().count();
        self.state.settings.teams.is_none() && is_known && BTreeSet::from_iter(values).len() > 1
    }

    /// The teacher's basis, or the guide's.
    pub fn basis(&self) -> Basis {
        let year = self.state.settings.year;
        let divides =
            |basis: &Basis| self.divides(|entrant| Some(basis.band(basis.year_of(entrant)?, year)));
        let proposed = || {
            [Basis::BirthYear, Basis::SchoolYear].into_iter().find(divides).unwrap_or(Basis::AnyAge)
        };
        self.state.settings.basis.unwrap_or_else(proposed)
    }

    /// The teacher's rule for girls and boys, or the guide's.
    pub fn sex_rule(&self) -> SexRule {
        self.state.settings.sex_rule.unwrap_or_else(|| {
            if self.divides(sex_of) { SexRule::PairedApart } else { SexRule::Together }
        })
    }

    /// A category for each band and sex that somebody has, the youngest first.
    fn proposed_categories(&self, basis: Basis) -> Vec<Category> {
        let (settings, rule) = (&self.state.settings, self.sex_rule());
        let key = |entrant: &Entrant| {
            let years = if basis == Basis::AnyAge {
                None
            } else {
                // A year in the future is a slip of the hand.
                let own = basis.year_of(entrant).filter(|&own| own <= settings.year)?;
                Some(basis.band(own, settings.year))
            };
            Some(CategoryKey {
                years,
                sex: if rule == SexRule::Together { None } else { Some(sex_of(entrant)?) },
            })
        };
        let mut counts = BTreeMap::<_, usize>::new();
        self.active().filter_map(key).for_each(|key| *counts.entry(key).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        if basis == Basis::BirthYear {
            counts.sort_by_key(|(key, _)| std::cmp::Reverse(key.years));
        }
        let min_size = settings.teams.map_or(MIN_PROPOSED_FIELD, |teams| 2 * teams.boards);
        let fields = fields_of(&counts, rule, min_size);
        counts
            .into_iter()
            .zip(fields)
            .map(|((key, _), field)| Category { key, name: None, field })
            .collect()
    }
}

/// Each category's field. A small band joins the next older one, and a small oldest band joins the one before it.
/// Girls and boys of the bands so joined are paired apart only if there are enough of each.
fn fields_of(counts: &[(CategoryKey, usize)], rule: SexRule, min_size: usize) -> Vec<usize> {
    let size = |part: &[(CategoryKey, usize)], sex: Option<Sex>| -> usize {
        part.iter().filter(|(key, _)| sex.is_none() || key.sex == sex).map(|(_, count)| count).sum()
    };
    let (mut fields, mut start, mut end) = (Vec::<usize>::new(), 0, 0);
    for band in counts.chunk_by(|one, other| one.0.years == other.0.years) {
        end += band.len();
        let (joined, older) = (&counts[start..end], &counts[end..]);
        if !older.is_empty() && size(joined, None).min(size(older, None)) < min_size {
            continue;
        }
        let is_split = rule == SexRule::PairedApart
            && [Sex::Female, Sex::Male].into_iter().all(|sex| size(joined, Some(sex)) >= min_size);
        let first = fields.iter().max().map_or(0, |last| last + 1);
        fields.extend(
            joined
                .iter()
                .map(|(key, _)| first + usize::from(is_split && key.sex == Some(Sex::Male))),
        );
        start = end;
    }
    fields
}
