//! A class as its pupils see it. These routes may change with the pages.

mod entering;
mod lobby;

use axum::{
    Router,
    routing::{get, post},
};
pub use entering::names;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/class", get(lobby::show).post(entering::enter))
        .route("/class/leave", post(entering::leave))
        .route("/class/board", get(lobby::board))
}
