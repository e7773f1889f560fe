//! Setting up a game at one screen. Every field has a default, so one tap starts it.

mod answers;
mod form;

use answers::Answers;
use axum::{
    Extension, Form,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::CookieJar;
use form::form;
use maud::Markup;
use tabuleiro_rules::GameKind;
use tabuleiro_store::Seating;
use tabuleiro_table::Setup;

use crate::{app::App, problem::Problem, visitor::Visitor};

pub async fn new_game(
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
    Query(answers): Query<Answers>,
    cookies: CookieJar,
) -> Result<Markup, Problem> {
    let game = GameKind::from_name(&game).ok_or(Problem::NotFound)?;
    let touch_move = Setup::new(game, answers.rules).touch_move;
    Ok(form(game, &Answers { touch_move, ..answers.or_remembered(&cookies) }, None, visitor.lang))
}

pub async fn start_game(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
    Form(answers): Form<Answers>,
) -> Result<Response, Problem> {
    let game = GameKind::from_name(&game).ok_or(Problem::NotFound)?;
    Ok(match answers.table(game, visitor.lang) {
        Ok(table) => {
            let id =
                app.store.create(&table, &Seating::SharedScreen(visitor.device.clone())).await?;
            (visitor.remember_device(), answers.remember(), Redirect::to(&format!("/games/{id}")))
                .into_response()
        }
        Err(error) => {
            let again = form(game, &answers, Some(&error), visitor.lang);
            (StatusCode::UNPROCESSABLE_ENTITY, again).into_response()
        }
    })
}
