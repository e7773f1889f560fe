//! The review of a finished game: its key moments, and another try at each mistake.

mod background;
mod handlers;
mod low_priority;
mod page;
mod queue;
mod retry;
mod view;

use axum::{
    Extension, Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
pub use background::work_when_idle;

use crate::server::{Routes, body, pool::spare_cores};

/// The types that this feature sends to its scripts. `typescript.rs` generates their declarations.
#[cfg(test)]
pub type BrowserTypes = (page::ReviewPageData, handlers::ReviewEvent, retry::RetryView);

pub fn routes() -> Routes {
    let pages = Router::new()
        .route("/games/{id}/review", get(page::of_saved_game))
        .route("/study/review", get(page::of_record));
    let json = Router::new()
        .route("/review", post(handlers::review))
        .route("/review/retry", post(handlers::retry))
        .layer(DefaultBodyLimit::max(body::MAX_RECORD_BYTES))
        .layer(Extension(queue::ReviewQueue::new(spare_cores())));
    Routes { pages, json, ..Routes::default() }
}
