//! The teacher's desk. These routes may change with the pages.

mod access;
mod account;
mod championship;
mod class;
mod coach;
mod data;
mod export;
mod fingerprint;
mod forms;
mod frame;
mod game_settings;
mod home;
mod host;
mod lesson;
mod material;
mod password;
mod pupil;
mod recovery;
mod report;
mod roster;
mod rules;
mod sample;
mod school;
mod session;
mod short_names;
mod shortcut;
mod simul;
mod tasks;
mod terms;
mod tournament;
mod wall;
mod warnings;
mod wood;

pub use account::link_path;
use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{any, get, post},
};

use crate::server::{Routes, not_found};

/// The types that the desk exchanges with its scripts.
#[cfg(test)]
pub type BrowserTypes = (
    lesson::ProjectorState,
    material::SaveRequest,
    material::SaveReply,
    session::LookRequest,
    session::LookReply,
);

pub fn routes() -> Routes {
    let with_lists = Router::new()
        .route("/desk/classes/{class}/roster", post(roster::preview))
        .route("/desk/classes/{class}/pupils", post(roster::add))
        .layer(DefaultBodyLimit::max(roster::MAX_UPLOAD_BYTES));
    let desk_pages = Router::new()
        .route("/desk", get(home::home).post(account::sign_in))
        .route("/desk/welcome", get(account::welcome).post(account::set_up))
        .route("/desk/sign-out", post(account::sign_out))
        .route("/desk/name", post(account::rename))
        .route("/desk/password", post(account::change_password))
        .route("/desk/recovery", post(recovery::print))
        .route("/desk/recover", post(recovery::redeem))
        .route("/desk/sample", post(sample::create))
        .route("/desk/invitation", post(account::invite))
        .route("/desk/network", post(host::switch_network))
        .route("/desk/address", post(host::pick_address))
        .route("/desk/shortcut", get(shortcut::file))
        .route("/desk/held-names", post(warnings::release_stale_claims))
        .route("/desk/quit", post(host::quit))
        .route("/desk/position/{game}", get(home::with_position))
        .route("/desk/rules", get(rules::show_for_teacher).post(rules::save_for_teacher))
        .route("/desk/classes", post(home::add_class))
        .route("/desk/classes/{class}", get(class::show).post(class::change))
        .merge(with_lists)
        .route(
            "/desk/classes/{class}/rules",
            get(rules::show_for_class).post(rules::save_for_class),
        )
        .route("/desk/classes/{class}/export", get(export::of_class))
        .route("/desk/classes/{class}/report", get(report::show))
        .route("/desk/classes/{class}/report.csv", get(report::file))
        .route("/desk/classes/{class}/pupils/{pupil}", get(pupil::show).post(pupil::change))
        .route("/desk/classes/{class}/pupils/{pupil}/export", get(export::of_pupil))
        .route("/desk/classes/{class}/wall", get(wall::show).post(wall::pairing::pair))
        .route(
            "/desk/classes/{class}/wall/{game}",
            get(wall::adjudication::show).post(wall::adjudication::decide),
        )
        .merge(tournament::routes())
        .merge(championship::routes())
        .merge(wood::routes())
        .merge(coach::routes())
        .merge(school::routes())
        .merge(terms::routes())
        .merge(data::routes())
        .merge(tasks::routes())
        .route("/desk/{*unknown}", any(not_found));
    Routes { desk_pages, ..Routes::default() }
        .merge(lesson::routes())
        .merge(material::routes())
        .merge(session::routes())
        .merge(simul::routes())
}
