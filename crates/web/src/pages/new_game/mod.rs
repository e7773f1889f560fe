//! Setting up a game for two at one screen. Every field has a default, so one tap starts it.

use axum::{
    Extension, Form,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_rules::{Color, GameKind, Rules};
use tabuleiro_store::Seating;
use tabuleiro_table::{Name, Setup, Sides, Table};
use tabuleiro_text::{Lang, say};

use super::{
    board::emblem,
    layout::{game_name, option, page},
};
use crate::{app::App, problem::Problem, visitor::Visitor};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Answers {
    first: String,
    second: String,
    white: WhoIsWhite,
    rules: Rules,
    touch_move: bool,
    fen: String,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum WhoIsWhite {
    #[default]
    First,
    Second,
    Lot,
}

pub async fn new_game(
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
    Query(answers): Query<Answers>,
) -> Result<Markup, Problem> {
    let game = GameKind::from_name(&game).ok_or(Problem::NotFound)?;
    let touch_move = Setup::new(game, answers.rules).touch_move;
    Ok(form(game, &Answers { touch_move, ..answers }, None, visitor.lang))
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
            (visitor.remember_device(), Redirect::to(&format!("/games/{id}"))).into_response()
        }
        Err(error) => {
            let again = form(game, &answers, Some(&error), visitor.lang);
            (StatusCode::UNPROCESSABLE_ENTITY, again).into_response()
        }
    })
}

impl Answers {
    fn table(&self, game: GameKind, lang: Lang) -> Result<Table, String> {
        // Even unnamed players need a name, to follow their score from one colour to the other.
        let name = |text: &str, number: u8| match Name::read(text) {
            Ok(None) => Name::read(&say!(lang, "player-number", number = number)),
            other => other,
        };
        let named = |text, number| name(text, number).map_err(|error| lang.bad_name(error));
        let names = Sides { white: named(&self.first, 1)?, black: named(&self.second, 2)? };
        let first_is_white = match self.white {
            WhoIsWhite::Lot => rand::random(),
            choice => choice == WhoIsWhite::First,
        };
        let setup = Setup {
            names: if first_is_white { names } else { names.swapped() },
            touch_move: self.touch_move,
            fen: Some(self.fen.trim().to_owned()).filter(|fen| !fen.is_empty()),
            ..Setup::new(game, self.rules)
        };
        Table::new(setup).map_err(|error| lang.bad_position(&error))
    }
}

fn form(game: GameKind, answers: &Answers, error: Option<&str>, lang: Lang) -> Markup {
    let title = say!(lang, "new-title", game = game_name(lang, game).to_lowercase());
    let content = html! {
        form.setup method="post" action={ "/new/" (game) } {
            h1 { (title) }
            @if let Some(error) = error { p.error role="alert" { (error) } }
            (players(game, answers, lang))
            (rule_sets(game, answers, lang))
            details open[!answers.fen.is_empty()] {
                summary { (say!(lang, "new-position")) }
                label.field {
                    (say!(lang, "new-position.label"))
                    input name="fen" value=(answers.fen) autocomplete="off" autocapitalize="off" spellcheck="false"
                        placeholder=(say!(lang, &format!("new-position.{game}")));
                }
            }
            button.button.primary.start { (say!(lang, "new-start")) }
        }
        script type="module" src="/assets/scripts/new-game.js" {}
    };
    page(lang, &title, content)
}

fn players(game: GameKind, answers: &Answers, lang: Lang) -> Markup {
    let player = |number: u8| say!(lang, "player-number", number = number);
    let choices = [
        (WhoIsWhite::First, "first", player(1)),
        (WhoIsWhite::Second, "second", player(2)),
        (WhoIsWhite::Lot, "lot", say!(lang, "new-lot")),
    ];
    html! {
        div.pair {
            @for (number, name, value) in [(1, "first", &answers.first), (2, "second", &answers.second)] {
                label.field {
                    (player(number))
                    input name=(name) value=(value) maxlength=(Name::LONGEST) autocomplete="off"
                        placeholder=(say!(lang, "new-name"));
                }
            }
        }
        fieldset {
            legend { (emblem(game, Color::White)) (say!(lang, "new-who-is-white")) }
            div.options {
                @for (choice, value, label) in choices {
                    (option("white", value, answers.white == choice, html! { strong data-names=(value) { (label) } }))
                }
            }
        }
    }
}

fn rule_sets(game: GameKind, answers: &Answers, lang: Lang) -> Markup {
    html! {
        fieldset {
            legend { (say!(lang, "new-rules")) }
            div.options {
                @for rules in Rules::ALL {
                    label.option {
                        input type="radio" name="rules" value=(rules) checked[answers.rules == rules]
                            data-touch-move[Setup::new(game, rules).touch_move];
                        span {
                            strong { (say!(lang, &format!("rules-{rules}"))) }
                            small { (say!(lang, &format!("new-rules.{game}-{rules}"))) }
                        }
                    }
                }
            }
        }
        @if game == GameKind::Xadrez {
            label.check {
                input type="checkbox" name="touch_move" value="true" checked[answers.touch_move];
                (say!(lang, "new-touch-move"))
            }
        }
    }
}
