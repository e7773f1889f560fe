//! The names of a championship's entrants, teams, categories and stages.

use std::ops::Deref;

use tabuleiro_championship::{Basis, Championship, Field, Plan, Settings, Sex, State};
use tabuleiro_text::{Lang, id, say};
use tabuleiro_tournament::{Scoring, System, TournamentFormat};

use crate::ui::dates;

/// No category of those born earlier has an age limit.
const MAX_AGE_LIMIT: i16 = 99;

/// A championship with what it takes to name things in it.
pub struct View<'a> {
    championship: &'a Championship,
    pub plan: Plan,
    /// By the entrants' numbers.
    pub names: Vec<String>,
    pub lang: Lang,
}

impl Deref for View<'_> {
    type Target = Championship;

    fn deref(&self) -> &Championship {
        self.championship
    }
}

/// "Sub-10 feminino", or the teacher's own name for the category.
pub fn category_label(plan: &Plan, index: usize, settings: &Settings, lang: Lang) -> String {
    let category = &plan.categories[index];
    let band = match (plan.basis, category.key.years) {
        (_, None) | (Basis::AnyAge, _) => say!(lang, "category"),
        (Basis::SchoolYear, Some([first, last])) if first == last => {
            say!(lang, "category.school-year", year = first)
        }
        (Basis::SchoolYear, Some([first, last])) => {
            say!(lang, "category.school-years", first = first, last = last)
        }
        (_, Some([first, last])) if settings.year - first > MAX_AGE_LIMIT => {
            say!(lang, "category.older", age = settings.year - last)
        }
        (_, Some([first, _])) => say!(lang, "category.under", age = settings.year - first),
    };
    let of_sex =
        |sex| if sex == Sex::Female { id!("category.female") } else { id!("category.male") };
    let usual = || {
        category.key.sex.map_or_else(|| band.clone(), |sex| say!(lang, of_sex(sex), band = &band))
    };
    category.name.as_ref().map_or_else(usual, ToString::to_string)
}

impl<'a> View<'a> {
    /// With whole names, for the desk and for paper.
    pub fn full(championship: &'a Championship, lang: Lang) -> Self {
        Self::new(championship, championship.full_names().into_iter(), lang)
    }

    /// With short names, for the projector and the links.
    pub fn short(championship: &'a Championship, lang: Lang) -> Self {
        Self::new(championship, championship.short_names().into_iter(), lang)
    }

    fn new(
        championship: &'a Championship,
        names: impl Iterator<Item = Option<String>>,
        lang: Lang,
    ) -> Self {
        let names =
            names.map(|name| name.unwrap_or_else(|| say!(lang, "tournament-erased"))).collect();
        Self { championship, plan: championship.plan(), names, lang }
    }

    pub fn category(&self, index: usize) -> String {
        category_label(&self.plan, index, &self.state.settings, self.lang)
    }

    /// The categories that are paired in a field.
    pub fn field(&self, field: &Field) -> String {
        let own = (0..self.plan.categories.len())
            .filter(|&index| self.plan.categories[index].field == field.number);
        own.map(|index| self.category(index)).collect::<Vec<_>>().join(" + ")
    }

    /// An entrant's class or school, if any.
    pub fn group(&self, entrant: usize) -> String {
        self.group_of(entrant).map(ToString::to_string).unwrap_or_default()
    }

    /// A player's name, or a team's.
    pub fn participant(&self, field: &Field, index: usize) -> String {
        let participant = &field.participants[index];
        if self.state.settings.teams.is_none() {
            return self.names[participant.entrant].clone();
        }
        let parts: Vec<_> = self
            .group_of(participant.entrant)
            .into_iter()
            .chain(&participant.label)
            .map(|name| name.as_str())
            .collect();
        if parts.is_empty() {
            say!(self.lang, "championship-team.unnamed", number = index + 1)
        } else {
            parts.join(" ")
        }
    }

    /// "Suíço, 5 rodadas".
    pub fn schedule(&self, field: &Field) -> String {
        let system = if field.system() == System::Swiss {
            id!("tournament-system.swiss")
        } else {
            id!("tournament-system.round-robin")
        };
        say!(
            self.lang,
            "championship-schedule",
            system = say!(self.lang, system),
            rounds = field.length()
        )
    }

    /// What the wording of a game's result depends on.
    pub fn result_format(&self) -> TournamentFormat {
        let settings = &self.state.settings;
        let scoring = if settings.teams.is_some() { Scoring::Halves } else { settings.scoring };
        TournamentFormat {
            system: System::Swiss,
            rounds: 0,
            is_match: settings.games() > 1,
            scoring,
            tie_breaks: Vec::new(),
        }
    }

    /// The day of the round at `index`.
    pub fn day(&self, index: usize) -> String {
        dates::written(dates::local(self.state.rounds[index].paired_at).date(), self.lang)
    }

    /// "Rodada 2 de 5".
    pub fn stage(state: &State, lang: Lang) -> String {
        match state.rounds.len() {
            _ if state.is_over() => say!(lang, "tournament-stage.over"),
            0 => say!(lang, "tournament-stage.before"),
            round => say!(lang, "tournament-stage", round = round, all = state.length()),
        }
    }
}
