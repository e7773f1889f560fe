//! Importing puzzles from a Lichess CSV file. Only the host may.

use axum::{
    Extension, Json,
    extract::{FromRequest, Request, State},
};
use maud::{Markup, html};
use serde::Serialize;
use tabuleiro_protocol::ErrorReport;
use tabuleiro_school::puzzles::{BadRow, DifficultySource, MAX_IMPORTED_ROWS, read_lichess};
use tabuleiro_text::say;

use crate::{
    server::{App, Body, Visitor, WebError},
    ui::{
        board_page,
        layout::{page, script},
    },
};

/// The page truncates a file to this size, which holds more rows than an import reads.
pub const MAX_UPLOAD_BYTES: usize = 24 << 20;
const MAX_BAD_ROWS_SHOWN: usize = 100;

/// The data that the page embeds for its script.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleImportPageData {
    /// The size to which the script truncates a file.
    max_bytes: usize,
}

/// The result of an upload.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleImportReply {
    /// A sentence with the number of puzzles added.
    summary: String,
    /// Why each of the first bad rows was skipped.
    rows: Vec<String>,
}

pub async fn show(Extension(visitor): Extension<Visitor>) -> Result<Markup, WebError> {
    let (lang, title) = (visitor.lang, say!(visitor.lang, "puzzle-import"));
    let content = html! {
        div.setup {
            h1 { (title) }
            p { (say!(lang, "puzzle-import.how", most = MAX_IMPORTED_ROWS)) }
            label.field { (say!(lang, "puzzle-import.file")) input #file type="file"; }
            p #outcome role="status" {}
            ul #rows {}
        }
        (board_page::data(PuzzleImportPageData { max_bytes: MAX_UPLOAD_BYTES }, lang))
        (script("features/learn/import-puzzles"))
    };
    visitor.is_host.then(|| page(lang, &title, content)).ok_or(WebError::NotHost)
}

pub async fn upload(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Json<PuzzleImportReply>, WebError> {
    visitor.is_host.then_some(()).ok_or(WebError::NotHost)?;
    let (body, lang) = (Body::from_request(request, &()).await?, visitor.lang);
    let import =
        app.blocking_pool.run(move || read_lichess(body.bytes(), DifficultySource::Listed)).await;
    let import = import.map_err(|error| {
        WebError::Unprocessable(ErrorReport::bad_request(lang.import_error(&error)))
    })?;
    let added = app.store.add_puzzles(&import.puzzles).await?;
    let describe =
        |row: &BadRow| say!(lang, "puzzle-import.line", line = row.line, why = lang.bad_row(row));
    let rows: Vec<_> = import.bad_rows.iter().take(MAX_BAD_ROWS_SHOWN).map(describe).collect();
    Ok(Json(PuzzleImportReply { summary: lang.imported(&import, added), rows }))
}
