//! A teacher's championships: their routes, their extractor, and the frame of their pages.

mod categories;
mod circuit;
mod entrant;
mod entrants;
mod files;
mod guide;
mod hall;
mod list;
mod paper;
mod problems;
mod projector;
pub mod record;
mod rounds;
mod settings;
mod standings;
mod teams;

use std::ops::Deref;

use axum::{
    Router,
    extract::{DefaultBodyLimit, FromRequestParts},
    http::request::Parts,
    response::Redirect,
    routing::{get, post},
};
use maud::{Markup, html};
use tabuleiro_classroom::ChampionshipId;
use tabuleiro_store::SavedChampionship;
use tabuleiro_text::{MessageId, id, say};

use super::{
    access::{Desk, parameter},
    roster::MAX_UPLOAD_BYTES,
};
use crate::{
    server::{App, WebError},
    shared::championship::{Change, View, commit},
    ui::{
        class_page::refreshing,
        layout::{game_name, icon, stylesheet},
    },
};

const PATH: &str = "/desk/championships";

/// Each page's path, label and icon.
const TABS: [(&str, MessageId, &str); 5] = [
    ("", id!("championship-tabs.rounds"), "play"),
    ("/entrants", id!("championship-tabs.entrants"), "people"),
    ("/settings", id!("championship-tabs.settings"), "pencil"),
    ("/standings", id!("championship-tabs.standings"), "trophy"),
    ("/hall", id!("championship-tabs.hall"), "projector"),
];

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/desk/championships/{championship}/entrants",
            get(entrants::show).post(entrants::change),
        )
        .route("/desk/championships/{championship}/entrants/list", post(entrants::add_list))
        .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
        .route("/desk/championships", get(list::show).post(list::create))
        .route("/desk/championships/{championship}", get(rounds::show).post(rounds::change))
        .route("/desk/championships/{championship}/results", post(rounds::record))
        .route("/desk/championships/{championship}/problems", post(problems::mend))
        .route("/desk/championships/{championship}/teams", post(teams::change))
        .route(
            "/desk/championships/{championship}/entrants/{number}",
            get(entrant::show).post(entrant::change),
        )
        .route(
            "/desk/championships/{championship}/settings",
            get(settings::show).post(settings::change),
        )
        .route("/desk/championships/{championship}/categories", post(categories::change))
        .route("/desk/championships/{championship}/standings", get(standings::show))
        .route(
            "/desk/championships/{championship}/circuit",
            get(circuit::show).post(circuit::add_stage),
        )
        .route("/desk/championships/{championship}/hall", get(hall::show).post(hall::change))
        .route("/desk/championships/{championship}/projector", get(projector::show))
        .route("/desk/championships/{championship}/paper/{kind}", get(paper::print))
        .route("/desk/championships/{championship}/files/{kind}", get(files::save))
}

/// A signed-in teacher, and the teacher's own championship in the URL.
pub struct AtChampionship {
    desk: Desk,
    saved: SavedChampionship,
}

impl Deref for AtChampionship {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl FromRequestParts<App> for AtChampionship {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, WebError> {
        let desk = Desk::from_request_parts(parts, app).await?;
        let id = ChampionshipId::read(&parameter(parts, "championship").await?)
            .ok_or(WebError::NotFound)?;
        let saved = app.store.championship(&desk.teacher, &id).await?.ok_or(WebError::NotFound)?;
        Ok(Self { desk, saved })
    }
}

impl AtChampionship {
    /// The path of one of the championship's pages, such as `/hall`.
    fn address(&self, rest: &str) -> String {
        format!("{PATH}/{}{rest}", self.saved.id)
    }

    fn view(&self) -> View<'_> {
        View::full(&self.saved, self.lang)
    }

    /// Commits a change, and then redirects to one of the championship's pages.
    async fn change(&self, rest: &str, change: impl Change<()>) -> Result<Redirect, WebError> {
        let reload = || self.app.store.championship(&self.teacher, &self.saved.id);
        commit(&self.app, self.saved.clone(), reload, change, self.lang).await?;
        Ok(Redirect::to(&self.address(rest)))
    }

    /// A page under the tab whose path is `tab`.
    fn page(&self, tab: &str, content: Markup) -> Markup {
        self.refreshing_page(0, tab, content)
    }

    fn refreshing_page(&self, seconds: u32, tab: &str, content: Markup) -> Markup {
        let (saved, lang) = (&self.saved, self.lang);
        let content = html! {
            (stylesheet("styles/championship"))
            (self.warnings)
            header.class {
                a.button.quiet.square href=(PATH) aria-label=(say!(lang, "championships")) { (icon("back")) }
                h1 { bdi { (saved.name) } }
                nav.tabs aria-label=(say!(lang, "championship-tabs")) {
                    @for (path, label, picture) in TABS {
                        a.button.quiet href=(self.address(path)) aria-current=[(path == tab).then_some("page")] { (icon(picture)) (say!(lang, label)) }
                    }
                }
            }
            p.aside { (game_name(lang, saved.state.settings.game)) " · " b #stage { (View::stage(&saved.state, lang)) } }
            (content)
        };
        refreshing(seconds, lang, saved.name.as_str(), content)
    }
}
