//! Term reports: the calendar, a class's grid, each child's assessment and page, and the coordinator's page.

mod assess;
mod calendar;
mod family;
mod grid;
mod overview;
mod report;

use axum::{Router, routing::get};
use maud::{Markup, html};
use tabuleiro_classroom::{Period, Term};
use tabuleiro_text::{Lang, say};

use super::access::{AtClass, Desk};
use crate::{
    server::{App, WebError},
    ui::{
        dates::{start_of, written},
        layout::link,
    },
};
use tabuleiro_store::now;

/// A class's page links no more terms than this.
const MAX_LINKS: usize = 8;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/terms", get(calendar::show).post(calendar::change))
        .route("/desk/terms/{term}", get(overview::show))
        .route("/desk/classes/{class}/terms/{term}", get(grid::show).post(assess::tick_for_class))
        .route("/desk/classes/{class}/terms/{term}/diary/{file}", get(grid::file))
        .route("/desk/classes/{class}/terms/{term}/print", get(family::print))
        .route(
            "/desk/classes/{class}/terms/{term}/pupils/{pupil}",
            get(assess::show).post(assess::save),
        )
}

async fn find(desk: &Desk, id: &str) -> Result<Term, WebError> {
    desk.app
        .store
        .terms()
        .await?
        .into_iter()
        .find(|term| term.id.as_str() == id)
        .ok_or(WebError::NotFound)
}

fn period(term: &Term) -> Period {
    let end = term.days.end().tomorrow().map_or(i64::MAX, start_of);
    Period { days: term.days.clone(), moments: start_of(*term.days.start())..end }
}

fn dates(term: &Term, lang: Lang) -> String {
    format!("{} – {}", written(*term.days.start(), lang), written(*term.days.end(), lang))
}

/// One of a class's reports.
#[derive(PartialEq)]
pub enum ReportPage<'a> {
    AllTime,
    Term(&'a Term),
    Coach,
}

/// The links between a class's report of all time, those of its latest terms that have begun, and the coach's.
pub async fn links(at: &AtClass, current: ReportPage<'_>) -> Result<Markup, WebError> {
    let mut terms = at.app.store.terms().await?;
    terms.retain(|term| period(term).moments.start <= at.class.archived_at.unwrap_or_else(now));
    let shown = &terms[terms.len().saturating_sub(MAX_LINKS)..];
    Ok(html! {
        nav #terms .tabs.actions aria-label=(say!(at.lang, "terms-title")) {
            a.button.quiet href=(at.address("/report")) aria-current=[(current == ReportPage::AllTime).then_some("true")] { (say!(at.lang, "terms-title.always")) }
            @for term in shown {
                a.button.quiet href=(at.address(&format!("/terms/{}", term.id))) aria-current=[(current == ReportPage::Term(term)).then_some("true")] { bdi { (term.name) } }
            }
            a.button.quiet href=(at.address("/coach")) aria-current=[(current == ReportPage::Coach).then_some("true")] { (say!(at.lang, "coach")) }
            (link("/desk/terms", "pencil", &say!(at.lang, "terms-title")))
        }
    })
}
