//! The server: the HTTP API, the pages, and the browser modules that they embed.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod api;
mod app;
mod assets;
mod board;
mod body;
mod figures;
mod guard;
mod pages;
mod problem;
mod quota;
mod study;
mod table;
mod visitor;
mod workers;

use std::{io, net::SocketAddr};

pub use app::Settings;
use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware::from_fn_with_state,
    routing::{get, post},
    serve::ListenerExt,
};
use tabuleiro_store::Store;
use tokio::net::TcpListener;
use tower_http::{compression::CompressionLayer, csrf::CsrfLayer};

use crate::{app::App, problem::Problem};

/// Serves until the future is dropped.
pub async fn serve(listener: TcpListener, store: Store, settings: Settings) -> io::Result<()> {
    // Replies are small, and must not wait for more bytes to fill a packet.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let service = router(store, settings).into_make_service_with_connect_info::<SocketAddr>();
    axum::serve(listener, service).await
}

/// Every route. A request must carry its peer's address as `ConnectInfo`.
pub fn router(store: Store, settings: Settings) -> Router {
    let app = App::new(store, settings);
    let with_records = Router::new()
        .route("/study/games", post(study::import::games))
        .route("/study/tree", post(study::tree))
        .route("/study/analysis", post(study::analysis::analysis))
        .route("/study/record", post(study::export::studied_record))
        .route("/study/sheet", post(pages::studied_sheet))
        .layer(DefaultBodyLimit::max(body::LARGEST_RECORD));
    Router::new()
        // Offered to programs, and so kept from release to release.
        .route("/healthz", get(api::health))
        .route("/api/games", post(api::create))
        .route("/api/games/{id}", get(api::show))
        .route("/api/games/{id}/moves", post(api::play))
        // Pages, and what only they call.
        .route("/", get(pages::home))
        .route("/new/{game}", get(pages::new_game).post(pages::start_game))
        .route("/games", get(pages::games))
        .route("/games/{id}", get(pages::game))
        .route("/games/{id}/rematch", post(table::rematch))
        .route("/rules/{game}", get(pages::rulebook))
        .route("/table/{id}", get(table::look).post(table::act))
        .route("/table/{id}/reply", post(table::computer::reply))
        .route("/table/{id}/hint", post(table::computer::hint))
        .route("/games/{id}/study", get(pages::study_game))
        .route("/games/{id}/sheet", get(pages::saved_sheet))
        .route("/games/{id}/record", get(study::export::saved_record))
        .route("/study", get(pages::import))
        .route("/study/board", get(pages::study_record))
        .route("/study/choices", post(study::position_choices))
        .route("/study/position", post(study::editor::position))
        .merge(with_records)
        .route("/board/{game}", get(pages::study_position))
        .route("/editor/{game}", get(pages::editor))
        .route("/sheet/{game}", get(pages::blank_sheet))
        .route("/diagram/{game}", get(pages::diagram))
        .route("/diagram/{game}/{format}", get(study::export::diagram))
        .route(tabuleiro_diagram::PIECES_PATH, get(assets::pieces))
        .route("/assets/{*path}", get(assets::serve))
        .fallback(async || Problem::NotFound)
        .method_not_allowed_fallback(async || Problem::WrongMethod)
        .layer(DefaultBodyLimit::max(body::LARGEST))
        .layer(CsrfLayer::new())
        .layer(from_fn_with_state(app.clone(), guard::guard))
        .layer(CompressionLayer::new())
        .with_state(app)
}
