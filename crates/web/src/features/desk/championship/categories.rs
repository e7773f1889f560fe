//! The form in which a teacher changes the guide's categories.

use axum::response::Redirect;
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Basis, Category, CategoryKey, Championship, ChampionshipError};
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, say};

use super::{
    AtChampionship,
    entrant::{BIRTH_YEARS, SCHOOL_YEARS, sex_options},
};
use crate::{
    features::desk::{
        fingerprint::Fingerprint,
        forms::{action_button, parse_optional_name, within},
    },
    server::WebError,
    shared::championship::View,
    ui::forms::{hidden, number_field, select},
};

const MAX_CATEGORIES: usize = 60;

/// One category's fields, or with `None` those of a new one.
fn row(view: &View, index: Option<usize>, fields: usize) -> Markup {
    let (category, lang) = (index.map(|index| &view.plan.categories[index]), view.lang);
    let label = index.map_or_else(|| say!(lang, "categories.new"), |index| view.category(index));
    let count = view
        .entrants
        .iter()
        .filter(|entrant| entrant.is_active() && view.plan.category_of(entrant) == index)
        .count();
    let years = category.and_then(|category| category.key.years);
    let range = if view.plan.basis == Basis::BirthYear { BIRTH_YEARS } else { SCHOOL_YEARS };
    let field_options = (0..fields).map(|field| {
        (field.to_string(), say!(lang, "categories.field-number", number = field + 1))
    });
    html! {
        fieldset.category {
            legend { bdi { (label) } @if index.is_some() { " (" (count) ")" } }
            @for (name, label, year) in [("first", say!(lang, "categories.first"), years.map(|years| years[0])), ("last", say!(lang, "categories.last"), years.map(|years| years[1]))] {
                @if view.plan.basis == Basis::AnyAge { (hidden(name, "")) } @else { (number_field(name, &label, year, range.clone(), "")) }
            }
            (select("sex", &say!(lang, "entrant-sex"), sex_options(say!(lang, "categories.both"), lang),
                &category.and_then(|category| category.key.sex).map(|sex| sex.to_string()).unwrap_or_default()))
            (select("field", &say!(lang, "categories.field"), field_options.chain([(String::new(), say!(lang, "categories.none"))]),
                &category.map(|category| category.field.to_string()).unwrap_or_default()))
            label.field { (say!(lang, "categories.name")) input name="name" value=[category.and_then(|category| category.name.as_ref())] maxlength=(Name::MAX_CHARS) autocomplete="off"; }
        }
    }
}

pub fn form(at: &AtChampionship) -> Markup {
    let (view, lang) = (at.view(), at.lang);
    let categories = &view.plan.categories;
    let fields = categories
        .iter()
        .map(|category| category.field + 1)
        .max()
        .unwrap_or(0)
        .max(categories.len() + 1);
    html! {
        form #categories .stack method="post" action=(at.address("/categories")) data-quiet {
            h2 { (say!(lang, "categories")) }
            p.aside { (say!(lang, "categories.how", basis = view.plan.basis.to_string())) }
            (Fingerprint::of(&view.plan))
            @for index in (0..categories.len()).map(Some).chain([None]) { (row(&view, index, fields)) }
            p.actions {
                button.button.primary { (say!(lang, "categories.save")) }
                @if view.state.settings.categories.is_some() { (action_button("propose", &say!(lang, "categories.propose"))) }
            }
        }
    }
}

/// The lists have an entry for each row, in one order. A row with no field is left out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CategoriesForm {
    /// `propose` goes back to the guide's categories.
    deed: String,
    seen: Fingerprint,
    first: Vec<String>,
    last: Vec<String>,
    sex: Vec<String>,
    field: Vec<String>,
    name: Vec<String>,
}

impl CategoriesForm {
    fn category(&self, row: usize, lang: Lang) -> Result<Option<Category>, WebError> {
        let cell = |cells: &[String]| cells.get(row).cloned().ok_or(WebError::Malformed);
        let Some(field) = within(cell(&self.field)?.parse().ok(), 0..=MAX_CATEGORIES)? else {
            return Ok(None);
        };
        let year = |cells| {
            within(cell(cells)?.parse::<i16>().ok(), *SCHOOL_YEARS.start()..=*BIRTH_YEARS.end())
        };
        let years = match (year(&self.first)?, year(&self.last)?) {
            (Some(one), Some(other)) => Some([one.min(other), one.max(other)]),
            (one, other) => one.or(other).map(|only| [only; 2]),
        };
        let key = CategoryKey { years, sex: cell(&self.sex)?.parse().ok() };
        Ok(Some(Category { key, name: parse_optional_name(&cell(&self.name)?, lang)?, field }))
    }
}

pub async fn change(
    at: AtChampionship,
    Form(form): Form<CategoriesForm>,
) -> Result<Redirect, WebError> {
    let plan = at.saved.plan();
    form.seen.check(&Fingerprint::of(&plan))?;
    let rows = (0..form.field.len()).filter_map(|row| form.category(row, at.lang).transpose());
    let categories = rows.collect::<Result<Vec<_>, _>>()?;
    let has_twins = (1..categories.len())
        .any(|row| categories[..row].iter().any(|other| other.key == categories[row].key));
    let own = (form.deed != "propose").then_some(categories);
    if own.as_ref().is_some_and(|own| has_twins || !(1..=MAX_CATEGORIES).contains(&own.len())) {
        return Err(WebError::refused(say!(at.lang, "categories.bad", most = MAX_CATEGORIES)));
    }
    let change = move |championship: &mut Championship| {
        if championship.state.has_begun() {
            return Err(ChampionshipError::Begun);
        }
        (championship.state.settings.basis, championship.state.settings.categories) =
            (Some(plan.basis), own.clone());
        Ok(())
    };
    at.change("/settings", change).await
}
