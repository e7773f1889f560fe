//! Adding pupils from a pasted list or a file, after a preview that the teacher can correct.

use axum::{
    Form,
    extract::Multipart,
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::number_duplicate_names;
use tabuleiro_roster::{Column, MAX_FILE_BYTES, MAX_PUPILS, Roster, RosterError};
use tabuleiro_text::{Lang, say};

use super::{
    access::{AtClass, Desk},
    forms::parse_name,
    frame::Tab,
};
use crate::{
    server::{WebError, body},
    ui::{
        class_page::page,
        forms::{check, hidden},
        layout::icon,
    },
};

/// The form that picks a column sends the whole list again, in Base64.
pub const MAX_UPLOAD_BYTES: usize = MAX_FILE_BYTES / 3 * 4 + body::MAX_BYTES;
const MAX_SKIPPED_SHOWN: usize = 12;
/// The column picker shows no more columns than this.
const MAX_JOINED_COLUMNS: usize = 100;

pub fn form(action: &str, pasted: &str, lang: Lang) -> Markup {
    form_with(
        action,
        pasted,
        &say!(lang, "roster-paste.privacy"),
        &say!(lang, "roster-paste.go"),
        lang,
    )
}

/// Like [`form`], with its own words for what is kept of the list, and for the button.
pub fn form_with(action: &str, pasted: &str, privacy: &str, button: &str, lang: Lang) -> Markup {
    html! {
        form.stack method="post" action=(action) enctype="multipart/form-data" data-draft=(action) {
            label.field { (say!(lang, "roster-paste")) textarea name="text" rows="6" { (pasted) } }
            label.field {
                (say!(lang, "roster-paste.file")) input type="file" name="file"
                    accept=".csv,.txt,.tsv,.xlsx,.xlsm,.xls,.ods";
            }
            p.aside { (privacy) }
            button.button.primary { (icon("search")) (button) }
        }
    }
}

#[derive(Default)]
struct ListForm {
    pasted: String,
    file: Vec<u8>,
    columns: Vec<String>,
}

impl ListForm {
    async fn read(mut parts: Multipart) -> Result<Self, StatusCode> {
        let mut list = Self::default();
        while let Some(part) = parts.next_field().await.map_err(|error| error.status())? {
            let name = part.name().unwrap_or_default().to_owned();
            let bytes = part.bytes().await.map_err(|error| error.status())?;
            let text = || String::from_utf8_lossy(&bytes).into_owned();
            match name.as_str() {
                "file" => list.file = bytes.into(),
                "list" => {
                    list.file = BASE64_STANDARD.decode(&bytes).or(Err(StatusCode::BAD_REQUEST))?;
                }
                "column" if list.columns.len() < MAX_JOINED_COLUMNS => list.columns.push(text()),
                "column" => return Err(StatusCode::BAD_REQUEST),
                _ => list.pasted = text(),
            }
        }
        Ok(list)
    }

    fn bytes(&self) -> &[u8] {
        if self.file.is_empty() { self.pasted.as_bytes() } else { &self.file }
    }
}

/// Reads an uploaded list. If no names come of it, the error is what to show: the cause, or the column picker.
/// Their forms go to `action`.
pub async fn read(
    desk: &Desk,
    parts: Multipart,
    max_names: usize,
    action: &str,
) -> Result<Result<Roster, Markup>, WebError> {
    let (roster, list) = match ListForm::read(parts).await {
        Ok(list) => {
            desk.app
                .blocking_pool
                .run(move || (Roster::read_up_to(max_names, list.bytes(), &list.columns), list))
                .await
        }
        Err(StatusCode::PAYLOAD_TOO_LARGE) => (Err(RosterError::TooLarge), ListForm::default()),
        Err(_) => return Err(WebError::Malformed),
    };
    let lang = desk.lang;
    let complain =
        |message| html! { p.error role="alert" { (message) } (form(action, &list.pasted, lang)) };
    Ok(roster.map_err(|error| match error {
        RosterError::TooMany => complain(say!(lang, "roster-error.too-many", most = max_names)),
        _ if error.columns().is_empty() => complain(lang.roster_error(&error)),
        _ => column_choice(action, &list, error.columns(), lang),
    }))
}

pub async fn preview(at: AtClass, parts: Multipart) -> Result<Response, WebError> {
    let (status, content) = match read(&at, parts, MAX_PUPILS, &at.address("/roster")).await? {
        Ok(roster) => (StatusCode::OK, names_preview(&at, &roster).await?),
        Err(content) => (StatusCode::UNPROCESSABLE_ENTITY, content),
    };
    let content = html! { div.stack { (at.tabs(Tab::Pupils)) (content) } };
    Ok((status, page(at.lang, &say!(at.lang, "roster-title"), content)).into_response())
}

/// What the reader of a list was unsure of, and the lines that it skipped.
pub fn warnings(roster: &Roster, lang: Lang) -> Markup {
    html! {
        @for warning in lang.roster_warnings(roster) { p.warning { (warning) } }
        @if !roster.skipped.is_empty() {
            ul.warning.plain {
                @for (line, text) in roster.skipped.iter().take(MAX_SKIPPED_SHOWN) {
                    li { (lang.skipped_line(*line, text)) }
                }
                @if roster.skipped.len() > MAX_SKIPPED_SHOWN { li { "…" } }
            }
        }
    }
}

/// The column picker: the first rows of the table, with a checkbox over each column. The form
/// carries the list, so the server keeps no state.
fn column_choice(action: &str, list: &ListForm, columns: &[Column], lang: Lang) -> Markup {
    let question = say!(lang, "roster-columns");
    let label = |column: &Column| match column.heading.as_str() {
        "" => say!(lang, "roster-columns.column", number = column.number),
        heading => heading.to_owned(),
    };
    html! {
        form.stack method="post" action=(action) enctype="multipart/form-data" {
            h2 { (question) }
            p { (say!(lang, "roster-columns.how")) }
            div.sheet role="region" tabindex="0" aria-label=(question) {
                table {
                    thead {
                        tr {
                            @for column in columns {
                                th.text scope="col" { (check("column", column.number, false, label(column))) }
                            }
                        }
                    }
                    tbody {
                        @for row in 0..columns[0].cells.len() {
                            tr { @for column in columns { td.text { bdi { (column.cells[row]) } } } }
                        }
                    }
                }
            }
            (hidden("list", BASE64_STANDARD.encode(list.bytes())))
            p { button.button.primary { (icon("search")) (say!(lang, "roster-paste.go")) } }
        }
        details { summary { (say!(lang, "roster-columns.other")) } (form(action, &list.pasted, lang)) }
    }
}

async fn names_preview(at: &AtClass, roster: &Roster) -> Result<Markup, WebError> {
    let (lang, pupils, names) =
        (at.lang, at.pupils().await?, number_duplicate_names(&roster.names));
    let has_namesakes = names != roster.names;
    let (known, new): (Vec<_>, Vec<_>) =
        names.iter().partition(|&name| pupils.iter().any(|pupil| pupil.is_named(name)));
    Ok(html! {
        form.stack.narrow method="post" action=(at.address("/pupils")) data-quiet data-no-return
            data-draft=(at.address("/roster")) {
            h2 { (say!(lang, "roster-found", count = new.len())) }
            @if !known.is_empty() { p { (say!(lang, "roster-found.known", count = known.len())) } }
            @if has_namesakes { p.warning { (say!(lang, "roster-found.namesakes")) } }
            (warnings(roster, lang))
            label.field {
                (say!(lang, "roster-found.check"))
                textarea name="names" rows=(new.len().clamp(3, 14) + 1) { @for name in &new { (name) "\n" } }
            }
            button.button.primary { (say!(lang, "roster-found.add")) }
        }
    })
}

#[derive(Deserialize)]
pub struct NamesForm {
    names: String,
}

/// Adds the previewed names: each line is one name, with no further parsing.
pub async fn add(at: AtClass, Form(list): Form<NamesForm>) -> Result<Redirect, WebError> {
    if at.class.is_sample || at.class.archived_at.is_some() {
        return Err(WebError::refused(say!(at.lang, "school-menu.closed")));
    }
    let lines = list.names.lines().filter(|line| !line.trim().is_empty()).take(MAX_PUPILS + 1);
    let names = lines.map(|line| parse_name(line, at.lang)).collect::<Result<Vec<_>, _>>()?;
    let (names, pupils) = (number_duplicate_names(&names), at.pupils().await?);
    if let Some(name) = names.iter().find(|name| pupils.iter().any(|pupil| pupil.is_named(name))) {
        return Err(WebError::refused(say!(at.lang, "roster-found.taken", name = name.as_str())));
    }
    if pupils.len() + names.len() > MAX_PUPILS {
        return Err(WebError::refused(at.lang.roster_error(&RosterError::TooMany)));
    }
    at.app.store.add_pupils(&at.class, &names).await?;
    Ok(at.back_to(""))
}
