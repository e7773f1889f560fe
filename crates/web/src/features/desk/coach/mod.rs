//! The coach's pages: a class's ratings and recurring mistakes, each player's file, and score sheets.

mod class;
mod file;
mod sheets;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
pub use file::export;

use crate::server::{App, body::MAX_RECORD_BYTES};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/sheets/new", post(sheets::ask_players))
        .route("/desk/sheets", post(sheets::attach))
        .layer(DefaultBodyLimit::max(MAX_RECORD_BYTES))
        .route("/desk/classes/{class}/coach", get(class::show).post(class::set_visibility))
        .route("/desk/classes/{class}/pupils/{pupil}/file", get(file::show).post(file::detach))
}
