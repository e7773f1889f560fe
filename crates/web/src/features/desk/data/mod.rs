//! The school's data as something to hold: saving a copy, opening one, and taking it on a pen drive.

mod open;
mod page;
mod pen_drive;
mod save;

use std::path::PathBuf;

use axum::{
    Form, Router,
    extract::{DefaultBodyLimit, FromRequestParts},
    http::request::Parts,
    response::Redirect,
    routing::{get, post},
};
use tabuleiro_store::{Contents, CopyError, OpenError};
use tabuleiro_text::{Lang, id, say};

use super::{access::Desk, password::ConfirmForm};
use crate::{
    server::{App, WebError},
    ui::dates::written_moment,
};

const PATH: &str = "/desk/data";

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/data/upload", post(open::upload))
        .layer(DefaultBodyLimit::max(open::MAX_COPY_BYTES))
        .route("/desk/data", get(page::show).post(unlock))
        .route("/desk/data/save", post(save::download))
        .route("/desk/data/preview", post(open::preview))
        .route("/desk/data/open", post(open::confirm))
        .route("/desk/data/pen-drive", post(pen_drive::write))
        .route("/desk/data/tables", post(page::build_tables))
}

/// A teacher at the server's own machine who has just given the password again. A copy holds every teacher's data.
pub struct Keeper {
    desk: Desk,
    database: PathBuf,
}

fn is_unlocked(desk: &Desk) -> bool {
    desk.visitor.session.as_ref().is_some_and(|session| desk.app.copies.is_unlocked(session))
}

impl FromRequestParts<App> for Keeper {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, WebError> {
        let desk = Desk::from_request_parts(parts, app).await?;
        desk.require_host()?;
        if !is_unlocked(&desk) {
            return Err(WebError::refused(say!(desk.lang, "data-title.locked")));
        }
        Ok(Self { database: app.settings.files.database.clone().ok_or(WebError::NotFound)?, desk })
    }
}

async fn unlock(desk: Desk, Form(form): Form<ConfirmForm>) -> Result<Redirect, WebError> {
    desk.require_host()?;
    form.check(&desk).await?;
    desk.visitor.session.iter().for_each(|session| desk.app.copies.unlock(session));
    Ok(Redirect::to(PATH))
}

fn counts(contents: &Contents, lang: Lang) -> String {
    say!(
        lang,
        "copy-contents",
        classes = contents.classes,
        pupils = contents.pupils,
        games = contents.games
    )
}

/// "8 turmas, 240 alunos, 1200 partidas, de 12/06/2026 10:30".
fn describe(contents: &Contents, lang: Lang) -> String {
    match contents.changed_at {
        Some(moment) => say!(
            lang,
            "copy-contents.dated",
            counts = counts(contents, lang),
            date = written_moment(moment, lang)
        ),
        None => counts(contents, lang),
    }
}

/// What replacing a database would lose.
fn describe_loss(loss: &Contents, lang: Lang) -> String {
    match *loss == Contents::default() {
        true => say!(lang, "copy-contents.changes"),
        false => say!(lang, "copy-contents.loss", counts = counts(loss, lang)),
    }
}

fn refusal(error: &CopyError, lang: Lang) -> WebError {
    let id = match error {
        CopyError::Source(OpenError::Damaged) => id!("copy-refusal.damaged"),
        CopyError::Source(OpenError::Foreign) => id!("copy-refusal.foreign"),
        CopyError::Source(OpenError::Newer) => id!("copy-refusal.newer"),
        CopyError::Source(OpenError::Missing | OpenError::Folder) => id!("copy-refusal.missing"),
        CopyError::Source(_) => id!("copy-refusal.unread"),
        CopyError::Target(OpenError::InUse) => id!("copy-refusal.in-use"),
        CopyError::Target(OpenError::ReadOnly) => id!("copy-refusal.read-only"),
        CopyError::Target(OpenError::Damaged | OpenError::Foreign | OpenError::Newer) => {
            id!("copy-refusal.occupied")
        }
        CopyError::Target(_) => id!("copy-refusal.unwritten"),
    };
    tracing::warn!("a copy failed, {error}");
    WebError::refused(say!(lang, id))
}
