//! The page of one game on the wall, where the teacher can adjudicate it.

use axum::{Form, extract::Path, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_course::{Board, SharedBoard};
use tabuleiro_rules::Color;
use tabuleiro_store::AuthToken;
use tabuleiro_text::say;

use super::tile;
use crate::{
    features::desk::{access::AtClass, frame::Tab, short_names::ShortNames},
    live::GameSnapshot,
    server::WebError,
    ui::{
        forms::hidden,
        layout::{link, stylesheet},
        question::{AskFields, ask_form, json_field},
    },
};

#[derive(Deserialize)]
pub struct AdjudicationForm {
    /// `None` for a draw.
    winner: Option<Color>,
}

/// A game that one of the class's pupils plays.
pub async fn own_game(at: &AtClass, id: &str) -> Result<GameSnapshot, WebError> {
    let (game, pupils) = (at.app.game(id).await?, at.pupils().await?);
    pupils
        .iter()
        .any(|pupil| game.sides_of(&AuthToken::of_pupil(pupil)).any())
        .then_some(game)
        .ok_or(WebError::NoSuchGame)
}

pub async fn show(at: AtClass, Path((_, id)): Path<(String, String)>) -> Result<Markup, WebError> {
    let (game, pupils, lang) = (own_game(&at, &id).await?, at.pupils().await?, at.lang);
    let (table, setup) = (&game.table, game.table.setup());
    let question = say!(lang, "ruling-title.sure");
    let content = html! {
        (stylesheet("features/desk/wall"))
        div.ruling {
            div.match { (tile::contents(&game, &ShortNames::among(&pupils), lang)) }
            section.stack {
                @if let Some(outcome) = table.outcome() {
                    h2 { (lang.result(setup, outcome)) }
                    p { (lang.ending(setup.game, outcome)) }
                } @else {
                    h2 { (say!(lang, "ruling-title")) }
                    p { (say!(lang, "ruling-title.how")) }
                    form.stack method="post" data-quiet {
                        @for side in Color::ALL {
                            button.button name="winner" value=(side) data-confirm=(question) {
                                (say!(lang, "ruling-title.win", name = lang.player(&setup.names, side)))
                            }
                        }
                        button #draw .button data-confirm=(question) { (say!(lang, "ruling-title.draw")) }
                    }
                }
                @if let (None, Ok(board)) = (table.outcome(), Board::new(setup.game, setup.rules, &table.game().fen())) {
                    @let fields = html! { (json_field("board", &SharedBoard::of(&board))) (hidden("class", &at.class.id)) };
                    (ask_form(AskFields::Filled(fields), false, lang))
                }
                (link(&format!("/games/{id}?watch"), "search", &say!(lang, "ruling-title.watch")))
            }
        }
    };
    Ok(at.page(Tab::Wall, content))
}

pub async fn decide(
    at: AtClass,
    Path((_, id)): Path<(String, String)>,
    Form(form): Form<AdjudicationForm>,
) -> Result<Redirect, WebError> {
    own_game(&at, &id).await?;
    let refused = |error| WebError::refused(at.lang.command_error(&error));
    at.app.change(&id, |game, _| game.table.decide(form.winner).map_err(refused)).await?;
    Ok(at.back_to("/wall"))
}
