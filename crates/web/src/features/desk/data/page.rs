//! The page of the school's data, and its button for the endgame tables.

use std::path::Path;

use axum::response::Redirect;
use maud::{Markup, html};
use tabuleiro_store::{CopyFolder, CopyReason};
use tabuleiro_text::{Lang, id, say};

use super::{PATH, describe, is_unlocked, pen_drive};
use crate::{
    features::desk::{access::Desk, password},
    server::{WebError, tables::TablesState},
    ui::{class_page::refreshing, dates::written_moment, layout::icon},
};

/// A page with the outcome of a step.
pub fn step(desk: &Desk, content: Markup) -> Markup {
    desk.framed_page(&say!(desk.lang, "data-title"), content)
}

fn password_form(lang: Lang) -> Markup {
    html! {
        form.stack.narrow method="post" action=(PATH) data-quiet {
            (password::field("confirm", &say!(lang, "password-again"), false))
            button.button.primary { (say!(lang, "data-title.unlock")) }
        }
    }
}

fn kept_copies(database: &Path, lang: Lang) -> Markup {
    let (folder, label) = (CopyFolder::of(database), |reason| match reason {
        CopyReason::Daily => id!("copies-kept.daily"),
        CopyReason::Migration => id!("copies-kept.migration"),
        CopyReason::Undo => id!("copies-kept.undo"),
    });
    html! {
        h2 { (say!(lang, "copies-kept")) }
        p.aside { (say!(lang, "copies-kept.how", folder = folder.path().display().to_string())) }
        form #kept .actions method="post" action="/desk/data/preview" {
            @for copy in folder.list() {
                button.button name="kept" value=(copy.made_at) {
                    (icon(if copy.reason == CopyReason::Undo { "undo" } else { "clock" }))
                    (say!(lang, label(copy.reason), date = written_moment(copy.made_at, lang)))
                }
            }
        }
    }
}

async fn copies(desk: &Desk, database: &Path) -> Result<Markup, WebError> {
    let (lang, drives) = (desk.lang, desk.app.blocking_pool.run(pen_drive::mounted).await);
    Ok(html! {
        p #contents { b { (describe(&desk.app.store.contents().await?, lang)) } }
        div.panels {
            form.panel method="post" action="/desk/data/save" data-download {
                h2 { (say!(lang, "copy-save")) }
                p { (say!(lang, "copy-save.how")) }
                button.button.primary { (icon("download")) (say!(lang, "copy-save")) }
            }
            form.panel method="post" action="/desk/data/upload" enctype="multipart/form-data" {
                h2 { (say!(lang, "copy-open")) }
                label.field { (say!(lang, "copy-open.how")) input type="file" name="file" required; }
                button.button { (icon("search")) (say!(lang, "copy-open.preview")) }
            }
            (pen_drive::form(&drives, lang))
        }
        (kept_copies(database, lang))
    })
}

fn tables(state: &TablesState, lang: Lang) -> Markup {
    html! {
        form #tables .stack method="post" action="/desk/data/tables" {
            h2 { (say!(lang, "endgames")) }
            @match state {
                TablesState::Built => p { (say!(lang, "endgames.built")) },
                TablesState::Building(share) => label.field.narrow { (say!(lang, "endgames.building")) progress value=(format!("{share:.3}")) {} },
                TablesState::Missing | TablesState::Failed => {
                    @if *state == TablesState::Failed { p.error { (say!(lang, "endgames.failed")) } }
                    p.aside { (say!(lang, "endgames.how")) }
                    p { button.button { (icon("robot")) (say!(lang, "endgames.build")) } }
                },
            }
        }
    }
}

pub async fn show(desk: Desk) -> Result<Markup, WebError> {
    desk.require_host()?;
    let (files, lang) = (&desk.app.settings.files, desk.lang);
    let state = files.tables.as_ref().map(|folder| desk.app.tables.state(folder));
    let content = html! {
        @match files.has_opened_copy {
            Some(true) => p #opened role="status" { b { (say!(lang, "copy-open.done")) } },
            Some(false) => p.error role="alert" { (say!(lang, "copy-open.failed")) },
            None => {},
        }
        @if let Some(database) = &files.database {
            p.warning { (say!(lang, "data-title.names")) }
            @if is_unlocked(&desk) { (copies(&desk, database).await?) } @else { (password_form(lang)) }
        } @else {
            p { (say!(lang, "data-title.postgres")) }
        }
        @if let Some(state) = &state { (tables(state, lang)) }
    };
    let seconds = if matches!(state, Some(TablesState::Building(_))) { 3 } else { 0 };
    let title = say!(lang, "data-title");
    Ok(refreshing(seconds, lang, &title, desk.frame(&title, content)))
}

pub async fn build_tables(desk: Desk) -> Result<Redirect, WebError> {
    desk.require_host()?;
    desk.app.tables.build(desk.app.settings.files.tables.as_ref().ok_or(WebError::NotFound)?);
    Ok(Redirect::to("/desk/data#tables"))
}
