//! The page of one game. It is the frame; `assets/scripts/table` fills it in and plays.

use axum::{
    Extension,
    extract::{Path, State},
};
use maud::{Markup, html};
use serde_json::json;
use tabuleiro_rules::{Claim, Color, GameKind};
use tabuleiro_store::SavedGame;
use tabuleiro_table::Setup;
use tabuleiro_text::{Lang, say};

use super::{
    board::{self, answer},
    layout::{document, game_name, icon, language_switch, link, stylesheet},
};
use crate::{app::App, problem::Problem, table::Screen, visitor::Visitor};

pub async fn game(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Result<Markup, Problem> {
    let (game, lang) = (app.game(&id).await?, visitor.lang);
    let setup = game.table.setup();
    let [white, black] = Color::ALL.map(|side| lang.player(&setup.names, side));
    let heading = match game_name(lang, setup.game) {
        name if setup.is_practice() => say!(lang, "practice.heading", game = name.to_lowercase()),
        name => name,
    };
    let body = html! {
        main.table {
            (board::bar(&heading, &say!(lang, &format!("rules-{}", setup.rules)), lang))
            @for side in [Color::Black, Color::White] { (player(setup, side, lang)) }
            (board::board(&say!(lang, "table-board.help"), lang))
            (board::notice(answers(&game, lang), lang))
            (board::history(html! { ol #moves data-empty=(say!(lang, "table-history.empty")) {} }, lang))
            (board::typing(&say!(lang, &format!("table-type.{}", setup.game)), lang))
            div.endings { (ending_buttons(lang)) }
        }
        (menu(&game, lang))
        (questions(setup, lang))
        (board::data(json!({ "id": id, "screen": Screen::new(&game, &visitor, None) }), lang))
    };
    let title = format!("{white} × {black} – {heading}");
    let head =
        html! { (board::head("table")) @if setup.computer.is_some() { (stylesheet("computer")) } };
    Ok(document(lang, &title, head, body))
}

fn player(setup: &Setup, side: Color, lang: Lang) -> Markup {
    let winnings = html! {
        @if setup.is_computer(side) { span.thinking aria-hidden="true" { i {} i {} i {} } }
        span.taken role="img" {}
        span.score title=(say!(lang, "table-score")) {
            span.unseen { (say!(lang, "table-score")) " " } b {}
        }
    };
    board::player(setup.game, side, &lang.player(&setup.names, side), winnings, lang)
}

fn answers(game: &SavedGame, lang: Lang) -> Markup {
    let setup = game.table.setup();
    let said = |id: &str| html! { (say!(lang, id)) };
    html! {
        (answer("accept-draw", true, said("table-accept")))
        (answer("decline-draw", false, said("table-decline")))
        @for claim in [Claim::Threefold, Claim::FiftyMoves] {
            (answer(&format!("claim-{claim}"), false, said(&format!("claim-{claim}"))))
        }
        (answer("present", true, said("table-present")))
        form #rematch method="post" action={ "/games/" (game.id) "/rematch" } hidden {
            button.button.primary.tool { (icon("again")) (say!(lang, "table-rematch")) }
        }
        @if setup.computer.is_some() { (board::tool("hint", "bulb", &say!(lang, "hint-ask"))) }
        @if setup.is_practice() { (board::tool("take-back", "undo", &say!(lang, "practice.take-back"))) }
    }
}

fn ending_buttons(lang: Lang) -> Markup {
    html! {
        button.button type="button" data-command="offer-draw" { (icon("draw")) (say!(lang, "table-offer-draw")) }
        button.button type="button" data-command="resign" { (icon("flag")) (say!(lang, "table-resign")) }
    }
}

fn menu(game: &SavedGame, lang: Lang) -> Markup {
    let (id, kind) = (&game.id, game.table.setup().game);
    let entries = html! {
        div.row { (ending_buttons(lang)) }
        div.links {
            (link(&format!("/rules/{kind}?game={id}"), "book", &say!(lang, &format!("rulebook-{kind}"))))
            (link(&format!("/games/{id}/study"), "search", &say!(lang, "study-this-game")))
            @for (letters, label) in board::downloads(kind, lang) {
                (link(&format!("/games/{id}/record?letters={}", letters.tag()), "download", &label))
            }
            (link(&format!("/games/{id}/sheet"), "print", &say!(lang, "sheet-print")))
            (link("/games", "clock", &say!(lang, "games-title")))
            (language_switch(lang))
        }
    };
    board::menu(entries, lang)
}

fn questions(setup: &Setup, lang: Lang) -> Markup {
    html! {
        (who_acts("who-offers", "table-offer-draw", setup, lang))
        (who_acts("who-resigns", "table-resign", setup, lang))
        @if setup.game == GameKind::Xadrez { (board::promotion(lang)) }
    }
}

/// A dialog whose answer is a side. With only one person at the table, it asks if they are sure.
fn who_acts(id: &str, deed: &str, setup: &Setup, lang: Lang) -> Markup {
    let answers = html! {
        div.row {
            @if let Some(computer) = setup.computer {
                button.button value="" { (say!(lang, "table-play-on")) }
                button.button.primary value=(!computer.side) { (say!(lang, deed)) }
            } @else {
                @for side in Color::ALL {
                    button.button.choice value=(side) {
                        (board::emblem(setup.game, side)) bdi { (lang.player(&setup.names, side)) }
                    }
                }
            }
        }
    };
    let question = if setup.computer.is_some() { "sure" } else { "who" };
    board::dialog(id, &say!(lang, &format!("{deed}.{question}")), answers, lang)
}
