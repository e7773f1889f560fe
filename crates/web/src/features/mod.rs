//! The features. Each has a `routes()` function, and none imports another: code that two of them
//! need goes to `shared`, `server` or `ui`.
//!
//! The URLs of pages and the routes of `api` stay compatible between releases. A route that only a
//! page's own script calls may change with that page.

pub mod api;
pub mod course;
pub mod demo;
pub mod desk;
pub mod hall;
pub mod home;
pub mod join;
pub mod learn;
pub mod manual;
pub mod play;
pub mod pupil;
pub mod review;
pub mod rulebook;
pub mod study;

use crate::server::Routes;

/// The routes of every feature.
pub fn routes() -> Routes {
    let features = [
        api::routes(),
        course::routes(),
        demo::routes(),
        desk::routes(),
        hall::routes(),
        home::routes(),
        join::routes(),
        learn::routes(),
        manual::routes(),
        play::routes(),
        pupil::routes(),
        review::routes(),
        rulebook::routes(),
        study::routes(),
    ];
    features.into_iter().fold(Routes::default(), Routes::merge)
}
