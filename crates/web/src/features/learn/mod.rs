//! Lessons, puzzles, drills, worksheets, training on one's own mistakes, and a child's progress.

mod album;
mod chapter;
mod choices;
mod credit;
mod drill;
mod evaluate;
mod import;
mod learners;
mod lesson;
mod overview;
mod own;
mod page;
mod path;
mod puzzle;
mod task;
mod training;
mod view;
mod worksheet;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
use tabuleiro_rules::GameKind;

use crate::server::{Routes, WebError};

/// The types that this feature sends to its scripts. `typescript.rs` generates their declarations.
#[cfg(test)]
pub type BrowserTypes =
    (page::ExercisePageData, import::PuzzleImportPageData, import::PuzzleImportReply);

pub fn routes() -> Routes {
    let pages = Router::new()
        .route("/learn/{game}", get(overview::show).post(learners::choose))
        .route("/lessons/{game}/{id}", get(lesson::show))
        .route("/puzzles/{game}", get(puzzle::pick))
        .route("/puzzles/{game}/{id}", get(puzzle::show))
        .route("/drills/{game}", get(drill::list))
        .route("/drills/{game}/{drill}", get(drill::show))
        .route("/training/{game}", get(training::next))
        .route("/training/{game}/{card}", get(training::show))
        .route("/worksheet/{game}", get(worksheet::show))
        .route("/tasks/{task}", get(task::next))
        .route("/tasks/{task}/{number}", get(task::show))
        .route("/chapters/{game}/{chapter}", get(chapter::next))
        .route("/chapters/{game}/{chapter}/question", get(chapter::show))
        .route("/chapters/{game}/{chapter}/diploma", get(chapter::diploma))
        .route("/album", get(album::show))
        .route("/me", get(choices::show).post(choices::choose))
        .route("/import", get(import::show));
    let json = Router::new()
        .route("/solve/lessons/{game}/{id}", post(lesson::solve))
        .route("/solve/puzzles/{game}/{id}", post(puzzle::solve))
        .route("/solve/drills/{game}/{drill}", post(drill::solve))
        .route("/solve/training/{game}/{card}", post(training::solve))
        .route("/solve/chapters/{game}/{chapter}/question", post(chapter::solve))
        .route("/solve/tasks/{task}/{number}", post(task::solve))
        .route(
            "/solve/import",
            post(import::upload).layer(DefaultBodyLimit::max(import::MAX_UPLOAD_BYTES)),
        );
    Routes { pages, json, ..Routes::default() }
}

fn parse_game(name: &str) -> Result<GameKind, WebError> {
    GameKind::from_name(name).ok_or(WebError::NotFound)
}
