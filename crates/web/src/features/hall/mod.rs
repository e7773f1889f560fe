//! A championship's two links: the page that parents read, and the one on which volunteers enter results. Each
//! shows short names, and allows nothing else.

use axum::{
    Extension, Router,
    extract::{Path, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use tabuleiro_championship::{Championship, ChampionshipError, Report};
use tabuleiro_classroom::LinkId;
use tabuleiro_store::{LinkKind, SavedChampionship, now};
use tabuleiro_text::{Lang, say};

use crate::{
    server::{App, Routes, Visitor, WebError},
    shared::{
        championship::{View, commit, games::ResultForm},
        tournament::words,
    },
    ui::{class_page::refreshing, layout::stylesheet},
};

/// A hall may have hundreds of parents' phones.
const FAMILY_REFRESH_SECONDS: u32 = 30;
const VOLUNTEER_REFRESH_SECONDS: u32 = 5;

pub fn routes() -> Routes {
    let pages = Router::new()
        .route("/hall/{link}", get(family))
        .route("/results/{link}", get(volunteer).post(report));
    Routes { pages, ..Routes::default() }
}

async fn open(
    app: &App,
    kind: LinkKind,
    link: &str,
) -> Result<Option<(LinkId, SavedChampionship)>, WebError> {
    let Some(link) = LinkId::read(link) else { return Ok(None) };
    let saved = app.store.championship_by_link(kind, &link).await?;
    Ok(saved.map(|saved| (link, saved)))
}

fn ended(lang: Lang) -> Response {
    let title = say!(lang, "hall-link.gone");
    let content = html! { h1 { (title) } p { (say!(lang, "hall-link.gone-why")) } };
    (StatusCode::NOT_FOUND, refreshing(0, lang, &title, content)).into_response()
}

fn page(view: &View, seconds: u32, content: Markup) -> Markup {
    let content = html! {
        (stylesheet("styles/championship"))
        header { h1 { bdi { (view.name) } } p #stage .aside { (View::stage(&view.state, view.lang)) } }
        (content)
    };
    refreshing(seconds, view.lang, view.name.as_str(), content)
}

async fn family(
    State(app): State<App>,
    Extension(Visitor { lang, .. }): Extension<Visitor>,
    Path(link): Path<String>,
) -> Result<Response, WebError> {
    let Some((_, saved)) = open(&app, LinkKind::Family, &link).await? else {
        return Ok(ended(lang));
    };
    let view = View::short(&saved, lang);
    let content = html! {
        @if let Some(index) = saved.state.rounds.len().checked_sub(1) {
            details #seating open[saved.state.is_round_open()] {
                summary { (say!(lang, "hall-find")) }
                (view.seating(index).part(say!(lang, "hall-find"), &[0, 2, 3]))
            }
            details #games {
                summary { (say!(lang, "hall-results", round = index + 1)) }
                div.stack { (view.games(index, None, false)) p.aside { (view.unpaired(index)) } }
            }
        }
        @for (index, (sheet, legend)) in view.all_standings().into_iter().enumerate() {
            details id={ "standings-" (index) } open[saved.state.is_over()] {
                summary { (say!(lang, "championship-tabs.standings")) ": " bdi { (sheet.title) } }
                (sheet) p.aside { (legend) }
            }
        }
    };
    Ok(page(&view, FAMILY_REFRESH_SECONDS, content).into_response())
}

async fn volunteer(
    State(app): State<App>,
    Extension(Visitor { lang, .. }): Extension<Visitor>,
    Path(link): Path<String>,
) -> Result<Response, WebError> {
    let Some((link, saved)) = open(&app, LinkKind::Volunteer, &link).await? else {
        return Ok(ended(lang));
    };
    let view = View::short(&saved, lang);
    let content = html! {
        p { (say!(lang, "volunteer")) }
        @if let Some(index) = saved.state.rounds.len().checked_sub(1) {
            section.stack { h2 { (say!(lang, "tournament-round", round = index + 1)) } (view.games(index, Some(&format!("/results/{link}")), false)) }
        }
    };
    Ok(page(&view, VOLUNTEER_REFRESH_SECONDS, content).into_response())
}

async fn report(
    State(app): State<App>,
    Extension(Visitor { lang, .. }): Extension<Visitor>,
    Path(link): Path<String>,
    Form(form): Form<ResultForm>,
) -> Result<Redirect, WebError> {
    let (link, saved) = open(&app, LinkKind::Volunteer, &link).await?.ok_or(WebError::NotFound)?;
    let change = move |championship: &mut Championship| {
        let [verdict, _] = form.verdicts(&championship.state)?;
        championship.state.report(form.key(), verdict.ok_or(ChampionshipError::STALE)?, now())
    };
    match commit(
        &app,
        saved.clone(),
        || app.store.championship_by_link(LinkKind::Volunteer, &link),
        change,
        lang,
    )
    .await?
    {
        Report::Recorded => Ok(Redirect::to(&format!("/results/{link}"))),
        Report::Disputed(earlier) => Err(dispute(&saved, earlier, lang)),
    }
}

fn dispute(
    championship: &Championship,
    earlier: tabuleiro_tournament::Verdict,
    lang: Lang,
) -> WebError {
    let result = words::verdict(earlier, &View::short(championship, lang).result_format(), lang);
    WebError::refused(say!(lang, "volunteer.dispute", result = result))
}
