//! The school's terms, which all its teachers share.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Date, Term, TermError, TermId};
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, say};

use super::dates;
use crate::{
    features::desk::{
        access::Desk,
        forms::{action_button, name_field, parse_name},
        lesson::today,
    },
    server::WebError,
    ui::{forms::hidden, layout::link},
};

const PATH: &str = "/desk/terms";
const MAX_TERMS: usize = 200;

#[derive(Deserialize)]
#[serde(tag = "deed", rename_all = "kebab-case")]
pub enum CalendarForm {
    Save {
        term: String,
        name: String,
        first: Date,
        last: Date,
    },
    Delete {
        term: TermId,
    },
    /// Adds the four usual terms of the next year that has none.
    Usual,
}

/// This year, or the next if this one has terms.
fn open_year(terms: &[Term]) -> Option<i16> {
    let year = today().year();
    [year, year + 1]
        .into_iter()
        .find(|&year| terms.iter().all(|term| term.days.start().year() != year))
}

fn form(id: &TermId, term: Option<&Term>, lang: Lang) -> Markup {
    let day = |name, label: String, date: Option<&Date>| html! { label.field { (label) input type="date" name=(name) value=[date] required; } };
    html! {
        form.inline method="post" action=(PATH) data-quiet {
            (hidden("term", id))
            (name_field(&say!(lang, "terms-form"), term.map_or("", |term| term.name.as_str())))
            (day("first", say!(lang, "terms-form.first"), term.map(|term| term.days.start())))
            (day("last", say!(lang, "terms-form.last"), term.map(|term| term.days.end())))
            (action_button("save", &say!(lang, "desk-save")))
            @if term.is_some() { (action_button("delete", &say!(lang, "terms-form.delete"))) }
        }
    }
}

pub async fn show(desk: Desk) -> Result<Markup, WebError> {
    let (terms, lang, title) =
        (desk.app.store.terms().await?, desk.lang, say!(desk.lang, "terms-title"));
    let content = html! {
        p { (say!(lang, "terms-title.how")) }
        @if let Some(year) = open_year(&terms) {
            form method="post" action=(PATH) data-quiet {
                button.button.primary[terms.is_empty()] name="deed" value="usual" { (say!(lang, "terms-title.usual", year = year.to_string())) }
            }
        }
        div.panels {
            @for term in terms.iter().rev() {
                section.panel id={ "term-" (term.id) } {
                    h2 { bdi { (term.name) } }
                    p { (dates(term, lang)) }
                    (link(&format!("{PATH}/{}", term.id), "chart", &say!(lang, "overview-title")))
                    details { summary { (say!(lang, "terms-form.change")) } (form(&term.id, Some(term), lang)) }
                }
            }
        }
        details #new-term { summary { (say!(lang, "terms-form.add")) } (form(&TermId::random(&mut rand::rng()), None, lang)) }
    };
    Ok(desk.framed_page(&title, content))
}

fn usual_terms(year: i16, lang: Lang) -> Vec<Term> {
    let term = |(number, days): (usize, _)| {
        let name =
            Name::read(&say!(lang, "terms-title.name", number = number, year = year.to_string()))
                .ok()??;
        Some(Term { id: TermId::random(&mut rand::rng()), name, days })
    };
    (1..).zip(Term::usual_days(year)).filter_map(term).collect()
}

pub async fn change(desk: Desk, Form(form): Form<CalendarForm>) -> Result<Redirect, WebError> {
    let (store, lang) = (&desk.app.store, desk.lang);
    let calendar = store.terms().await?;
    let changed = match form {
        CalendarForm::Save { term, name, first, last } => {
            vec![Term {
                id: TermId::read(&term).ok_or(WebError::Malformed)?,
                name: parse_name(&name, lang)?,
                days: first..=last,
            }]
        }
        CalendarForm::Usual => usual_terms(open_year(&calendar).ok_or(WebError::Outdated)?, lang),
        CalendarForm::Delete { term } => {
            let term = calendar.iter().find(|other| other.id == term).ok_or(WebError::Outdated)?;
            let in_use = WebError::refused(say!(lang, "terms-error.in-use"));
            return store.delete_term(term).await?.then_some(Redirect::to(PATH)).ok_or(in_use);
        }
    };
    if calendar.len() >= MAX_TERMS
        && changed.iter().any(|term| calendar.iter().all(|other| other.id != term.id))
    {
        return Err(WebError::refused(say!(lang, "terms-error.too-many", most = MAX_TERMS)));
    }
    changed.iter().try_for_each(|term| term.check(&calendar)).map_err(|error| {
        WebError::refused(match error {
            TermError::BadLength => say!(lang, "terms-error"),
            TermError::Overlaps(name) => say!(lang, "terms-error.overlaps", name = name.as_str()),
        })
    })?;
    store.save_terms(&changed).await?;
    Ok(Redirect::to(PATH))
}
