//! The page of one game. It is the frame; `assets/scripts/table` fills it in and plays.

use std::collections::BTreeMap;

use axum::{
    Extension,
    extract::{Path, State},
};
use maud::{Markup, PreEscaped, html};
use serde_json::json;
use tabuleiro_rules::{Claim, Color, GameKind, Piece, Role};
use tabuleiro_store::SavedGame;
use tabuleiro_table::Setup;
use tabuleiro_text::{Lang, say};

use super::layout::{document, game_name, icon, language_switch, piece, stylesheet};
use crate::{app::App, assets, problem::Problem, table::Screen, visitor::Visitor};

pub async fn game(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Result<Markup, Problem> {
    let (game, lang) = (app.game(&id).await?, visitor.lang);
    let setup = game.table.setup();
    let [white, black] = Color::ALL.map(|side| lang.player(&setup.names, side));
    let head = html! {
        @for sheet in ["board", "table"] { (stylesheet(sheet)) }
        @for script in assets::scripts("table") { link rel="modulepreload" href=(script); }
        script type="module" src="/assets/scripts/table/main.js" {}
    };
    let body = html! {
        main.table {
            (header(setup, lang))
            @for side in [Color::Black, Color::White] { (player(setup, side, lang)) }
            div #board .board {
                div #squares role="grid" aria-label=(say!(lang, "table-board")) aria-describedby="board-help" {}
            }
            (notice(&game, lang))
            (history(lang))
            (typing(setup.game, lang))
            div.endings { (ending_buttons(lang)) }
            p #board-help hidden { (say!(lang, "table-board.help")) }
            div #announcer .unseen role="log" {}
        }
        (menu(&game, lang))
        (questions(setup, lang))
        script #data type="application/json" { (data(&game, &visitor)) }
    };
    let title = format!("{white} × {black} – {}", game_name(lang, setup.game));
    Ok(document(lang, &title, head, body))
}

/// What the scripts start from.
fn data(game: &SavedGame, visitor: &Visitor) -> Markup {
    let lang = visitor.lang;
    let phrases =
        lang.ids().filter_map(|id| Some((id.strip_prefix("script-")?.to_owned(), say!(lang, id))));
    let pieces =
        Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece { color, role }));
    let names = pieces.map(|piece| (format!("{}-{}", piece.color, piece.role), lang.piece(piece)));
    let words: BTreeMap<_, _> = phrases.chain(names).collect();
    let data = json!({ "id": game.id.to_string(), "words": words, "screen": Screen::new(game, visitor, 0) });
    // A name must not be able to close the element.
    PreEscaped(data.to_string().replace('<', "\\u003c"))
}

fn icon_button(command: &str, picture: &str, label: &str) -> Markup {
    html! {
        button.button.quiet.square type="button" data-command=(command) aria-label=(label) title=(label) {
            (icon(picture))
        }
    }
}

fn header(setup: &Setup, lang: Lang) -> Markup {
    html! {
        header.bar {
            a.button.quiet.square href="/" aria-label=(say!(lang, "go-home")) title=(say!(lang, "go-home")) {
                (icon("home"))
            }
            h1 { (game_name(lang, setup.game)) " " small { (say!(lang, &format!("rules-{}", setup.rules))) } }
            (icon_button("type", "keyboard", &say!(lang, "table-type")))
            (icon_button("flip", "flip", &say!(lang, "table-flip")))
            (icon_button("menu", "menu", &say!(lang, "table-menu")))
        }
    }
}

fn emblem(setup: &Setup, color: Color) -> Markup {
    piece(Piece { color, role: if setup.game == GameKind::Dama { Role::Man } else { Role::King } })
}

fn player(setup: &Setup, side: Color, lang: Lang) -> Markup {
    html! {
        section.player data-side=(side) aria-label=(say!(lang, &format!("side-{side}"))) {
            (emblem(setup, side))
            bdi.name { (lang.player(&setup.names, side)) }
            span.taken role="img" {}
            span.score title=(say!(lang, "table-score")) {
                span.unseen { (say!(lang, "table-score")) " " } b {}
            }
        }
    }
}

/// The status, the referee's sentence, and whichever answers the moment calls for.
fn notice(game: &SavedGame, lang: Lang) -> Markup {
    let answer = |command: &str, is_primary: bool, label: Markup| {
        html! { button.button.primary[is_primary] type="button" data-command=(command) hidden { (label) } }
    };
    let said = |id: &str| html! { (say!(lang, id)) };
    html! {
        section #notice .notice {
            div.words {
                p #status {}
                p { span #reason {} " " a #clause href="/" hidden {} }
                noscript { (say!(lang, "table-needs-script")) }
            }
            div.answers {
                (answer("finish", true, html! { (icon("done")) (say!(lang, "table-finish")) }))
                (answer("undo-hops", false, said("table-undo-hops")))
                (answer("accept-draw", true, said("table-accept")))
                (answer("decline-draw", false, said("table-decline")))
                @for claim in [Claim::Threefold, Claim::FiftyMoves] {
                    (answer(&format!("claim-{claim}"), false, said(&format!("claim-{claim}"))))
                }
                (answer("present", true, said("table-present")))
                form #rematch method="post" action={ "/games/" (game.id) "/rematch" } hidden {
                    button.button.primary { (icon("again")) (say!(lang, "table-rematch")) }
                }
            }
        }
    }
}

fn history(lang: Lang) -> Markup {
    let step = |name: &str| icon_button(name, name, &say!(lang, &format!("table-history.{name}")));
    html! {
        nav.history aria-label=(say!(lang, "table-history")) {
            (step("first")) (step("back"))
            ol #moves data-empty=(say!(lang, "table-history.empty")) {}
            (step("next")) (step("last"))
        }
    }
}

fn typing(game: GameKind, lang: Lang) -> Markup {
    html! {
        form #typing .typing {
            input #typed aria-label=(say!(lang, "table-type")) maxlength="100" autocomplete="off"
                autocapitalize="off" spellcheck="false" enterkeyhint="send"
                placeholder=(say!(lang, &format!("table-type.{game}")));
            button.button { (say!(lang, "table-type.send")) }
        }
    }
}

fn ending_buttons(lang: Lang) -> Markup {
    html! {
        button.button type="button" data-command="offer-draw" { (icon("draw")) (say!(lang, "table-offer-draw")) }
        button.button type="button" data-command="resign" { (icon("flag")) (say!(lang, "table-resign")) }
    }
}

fn dialog(id: &str, title: &str, content: Markup, lang: Lang) -> Markup {
    html! {
        dialog id=(id) aria-labelledby={ (id) "-title" } {
            form method="dialog" {
                h2 id={ (id) "-title" } { (title) }
                (content)
                button.button.quiet.square.close value="" aria-label=(say!(lang, "table-close")) { (icon("close")) }
            }
        }
    }
}

fn menu(game: &SavedGame, lang: Lang) -> Markup {
    let kind = game.table.setup().game;
    let content = html! {
        div {
            @for setting in ["hints", "coordinates", "sounds"] {
                label.check {
                    input type="checkbox" data-setting=(setting);
                    (say!(lang, &format!("table-menu.{setting}")))
                }
            }
        }
        div.row { (ending_buttons(lang)) }
        div.links {
            a.button.quiet href={ "/rules/" (kind) "?game=" (game.id) } {
                (icon("book")) (say!(lang, &format!("rulebook-{kind}")))
            }
            a.button.quiet href="/games" { (icon("clock")) (say!(lang, "games-title")) }
            (language_switch(lang))
        }
    };
    dialog("menu", &say!(lang, "table-menu"), content, lang)
}

/// Dialogs whose answer is the value of the button that closes them.
fn questions(setup: &Setup, lang: Lang) -> Markup {
    let players = html! {
        div.row {
            @for side in Color::ALL {
                button.button.choice value=(side) { (emblem(setup, side)) bdi { (lang.player(&setup.names, side)) } }
            }
        }
    };
    let pieces = html! {
        div.row {
            @for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight] {
                button.button.choice value=(role) {
                    @for color in Color::ALL { span class=(color) { (piece(Piece { color, role })) } }
                    (say!(lang, &format!("role-{role}")))
                }
            }
        }
    };
    html! {
        (dialog("who-offers", &say!(lang, "table-offer-draw.who"), players.clone(), lang))
        (dialog("who-resigns", &say!(lang, "table-resign.who"), players, lang))
        @if setup.game == GameKind::Xadrez {
            (dialog("promotion", &say!(lang, "table-promotion"), pieces, lang))
        }
    }
}
