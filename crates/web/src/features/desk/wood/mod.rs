//! The class on wooden boards: the roll call, the tables on the projector, and each pupil's results.

mod activities;
pub mod record;
mod roll_call;
mod tables;

use axum::{Router, response::Redirect, routing::get};
use tabuleiro_classroom::{
    ClassDay, SeatingOptions, Timer, WoodenActivity, WoodenRound, draw_tables,
};
use tabuleiro_course::plan::ActivityKind;
use tabuleiro_store::now;
use tabuleiro_text::say;

use super::{
    access::AtClass,
    lesson::{ClassCourse, today},
};
use crate::server::{App, WebError};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/classes/{class}/activity", get(open_activity))
        .route("/desk/classes/{class}/roll-call", get(roll_call::show).post(roll_call::save))
        .route("/desk/classes/{class}/tables", get(tables::show).post(tables::change))
}

/// Leads to the tables if they have been formed for today's lesson, and otherwise to the roll call. A
/// tournament has pages of its own.
async fn open_activity(at: AtClass) -> Result<Redirect, WebError> {
    let (course, day) =
        (ClassCourse::of(&at).await?, at.app.store.class_day(&at.class, today()).await?);
    if course.lesson.activity.kind == ActivityKind::Tournament {
        return Ok(at.back_to("/tournaments"));
    }
    let is_seated =
        day.rounds.last().is_some_and(|round| round.activity.title == course.lesson.activity.title);
    Ok(at.back_to(if is_seated { "/tables" } else { "/roll-call" }))
}

/// Seats those who are present on `day` for a new round.
async fn add_round(
    at: &AtClass,
    day: &mut ClassDay,
    options: SeatingOptions,
    (activity, timer): (WoodenActivity, Timer),
) -> Result<(), WebError> {
    if day.rounds.len() >= ClassDay::MAX_ROUNDS {
        return Err(WebError::refused(say!(
            at.lang,
            "wood-form.too-many",
            most = ClassDay::MAX_ROUNDS
        )));
    }
    let mut days = at.app.store.class_days(&at.class).await?;
    days.retain(|other| other.date < day.date);
    days.push(day.clone());
    let totals = at.app.store.game_totals(&at.class).await?;
    let (ratings, game) = (at.app.ratings().await?, activity.game.kind());
    let level = |pupil: &_| {
        (ratings.rating(game, pupil), totals.get(pupil).copied().unwrap_or_default().level())
    };
    let tables = draw_tables(&day.present, options, &days, level, &mut rand::rng());
    if tables.is_empty() {
        return Err(WebError::refused(say!(at.lang, "wood-form.too-few")));
    }
    day.rounds.push(WoodenRound { formed_at: now(), activity, tables, timer });
    Ok(())
}
