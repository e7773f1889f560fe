//! The routes that programs use.

use axum::{
    Extension, Json,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use serde::{Serialize, de::IgnoredAny};
use serde_json::json;
use tabuleiro_rules::{GameKind, Rules};
use tabuleiro_store::{Seating, Token};
use tabuleiro_table::{Deed, Rejection, Sides, Table};
use tabuleiro_text::{Fault, Lang, Report, say};

use crate::{app::App, body::Body, problem::Problem, visitor::Visitor};

/// The referee's reply, with the moves that led to it.
#[derive(Serialize)]
pub struct GameState {
    game: GameKind,
    rules: Rules,
    moves: Vec<String>,
    #[serde(flatten)]
    report: Report,
}

impl GameState {
    fn new(table: &Table, fault: Option<Fault>) -> Json<Self> {
        Json(Self {
            game: table.setup().game,
            rules: table.setup().rules,
            moves: table.moves().map(|(_, text)| text.to_owned()).collect(),
            report: fault.into_iter().fold(Report::of_table(table), Report::with),
        })
    }
}

pub async fn health(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.ping().await?;
    Ok("ok\n")
}

pub async fn create(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<impl IntoResponse, Problem> {
    let mut fields = body.fields(visitor.lang)?;
    let setup = fields.setup()?;
    if fields.optional::<IgnoredAny>("clock")?.is_some() {
        return Err(fields.fault("clock").into());
    }
    let impossible = |error| Problem::bad_position(&error, fields.lang());
    let table = Table::new(setup).map_err(impossible)?;

    let tokens = Sides::from_fn(|_| Token::random());
    let id = app.store.create(&table, &Seating::Apart(tokens.clone())).await?;
    let reply =
        json!({ "id": id.to_string(), "seats": Sides::from_fn(|side| tokens[side].reveal()) });
    Ok((StatusCode::CREATED, [(header::LOCATION, format!("/api/games/{id}"))], Json(reply)))
}

pub async fn show(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<GameState>, Problem> {
    Ok(GameState::new(&app.game(&id).await?.table, None))
}

pub async fn play(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<GameState>), Problem> {
    let (game, (status, fault)) = app
        .change(&id, |game| {
            let seats = game.sides_of(&bearer(&headers).ok_or(Problem::NoToken)?);
            if seats == Sides::default() {
                return Err(Problem::NotYourSeat);
            }
            let mut fields = body.fields(visitor.lang)?;
            let (index, text) = (fields.required("index")?, fields.required::<String>("move")?);
            attempt(&mut game.table, seats, index, &text, fields.lang())
        })
        .await?;
    Ok((status, GameState::new(&game.table, fault)))
}

/// Plays `text` as the action at `index`, for whoever holds `seats`.
fn attempt(
    table: &mut Table,
    seats: Sides<bool>,
    index: usize,
    text: &str,
    lang: Lang,
) -> Result<(StatusCode, Option<Fault>), Problem> {
    let game = table.game();
    let was_theirs = table.moves().nth(index).is_some_and(|(side, _)| seats[side]);
    if was_theirs && game.was_played(index, text, lang.letters()) {
        return Ok((StatusCode::OK, None));
    }
    if index != game.played() {
        let fault = Fault::new("stale-index", say!(lang, "stale-index", played = game.played()));
        return Ok((StatusCode::CONFLICT, Some(fault.at(index, text))));
    }
    let side = if seats[game.turn()] { game.turn() } else { !game.turn() };
    match table.act(side, Deed::Move(text.to_owned()), lang.letters()) {
        Ok(()) => Ok((StatusCode::OK, None)),
        Err(Rejection::NotYourTurn) => Err(Problem::NotYourTurn),
        Err(rejection) => {
            let fault = Fault::rejection(&rejection, lang).at(index, text);
            Ok((StatusCode::UNPROCESSABLE_ENTITY, Some(fault)))
        }
    }
}

fn bearer(headers: &HeaderMap) -> Option<Token> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Token::read(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}
