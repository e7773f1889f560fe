//! The markup shared by the pages with an interactive board. `assets/board/page` drives it.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use serde::Serialize;
use serde_json::json;
use tabuleiro_diagram::{Diagram, piece_id};
use tabuleiro_rules::{Color, GameKind, Piece, Role, Variant};
use tabuleiro_table::{TableGame, with_variant};
use tabuleiro_text::{Lang, MessageId, id, ids, say};

use super::layout::{dialog, icon, piece, script, stylesheet};

/// The styles and scripts of a page whose entry point is `main.js` in `folder`.
pub fn head(folder: &str) -> Markup {
    html! {
        @for sheet in ["board/board", "board/page/page"] { (stylesheet(sheet)) }
        (script(&format!("{folder}/main")))
    }
}

/// The scripts' words by key: each `script-…` message, and each piece's name.
pub fn words(lang: Lang) -> BTreeMap<String, String> {
    let phrases = MessageId::all()
        .filter_map(|id| Some((id.as_str().strip_prefix("script-")?.to_owned(), say!(lang, id))));
    let pieces =
        Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece { color, role }));
    let names = pieces
        .flat_map(|piece| Variant::ALL.iter().map(move |&variant| (variant, piece)))
        .map(|(variant, piece)| (piece_id(Some(variant), piece), lang.piece(variant, piece)));
    phrases.chain(names).collect()
}

/// The JSON that `lib/page-data.js` reads: the scripts' words, and the page's own data.
pub fn data(page: impl Serialize, lang: Lang) -> Markup {
    // Escaping `<` keeps a player's name from closing the script element.
    let text = json!({ "words": words(lang), "page": page }).to_string().replace('<', "\\u003c");
    html! { script #data type="application/json" { (PreEscaped(text)) } }
}

/// The element that `createBoard` fills, its help text, and the live region for screen readers.
pub fn board(help: &str, lang: Lang) -> Markup {
    html! {
        div #board .board {
            div #squares role="grid" aria-label=(say!(lang, "table-board")) aria-describedby="board-help" {}
        }
        p #board-help hidden { (help) " " (say!(lang, "script-read-keys")) }
        div #announcer .unseen role="log" {}
    }
}

pub fn icon_button(command: &str, icon_name: &str, label: &str) -> Markup {
    let is_repeatable = ["back", "next"].contains(&command);
    html! {
        button.button.quiet.square type="button" data-command=(command) data-repeatable[is_repeatable]
            aria-label=(label) title=(label) {
            (icon(icon_name))
        }
    }
}

/// The page's top bar: a link that leaves the page, the title, `more`, and the board's buttons.
pub fn bar(
    (url, label): (&str, &str),
    title: &str,
    subtitle: &str,
    more: Markup,
    lang: Lang,
) -> Markup {
    html! {
        header.bar {
            a.button.quiet.square href=(url) aria-label=(label) title=(label) {
                (icon(if url == "/" { "home" } else { "close" }))
            }
            h1 { bdi #title { (title) } " " small #subtitle { (subtitle) } }
            (more)
            (icon_button("type", "keyboard", &say!(lang, "table-type")))
            (icon_button("flip", "flip", &say!(lang, "table-flip")))
            (icon_button("menu", "menu", &say!(lang, "table-menu")))
        }
    }
}

/// The piece that stands for a side.
pub fn side_piece(game: impl Into<Variant>, color: Color) -> Markup {
    let game = game.into();
    let role = match game {
        Variant::Xadrez => Role::King,
        Variant::Pawns => Role::Pawn,
        _ => Role::Man,
    };
    piece(game, Piece { color, role })
}

/// A table's position, with no marks.
pub fn diagram_of(game: &TableGame) -> Diagram {
    with_variant!(game, game => Diagram::plain(game.position()))
}

/// A player's bar, with `extra` after the name.
pub fn player(
    game: impl Into<Variant>,
    side: Color,
    name: &str,
    extra: Markup,
    lang: Lang,
) -> Markup {
    html! {
        section.player data-side=(side) aria-label=(say!(lang, ids::side(side))) {
            (side_piece(game, side)) bdi.name { (name) } (extra)
        }
    }
}

/// A button of the notice, hidden until the script offers its command.
pub fn answer(command: &str, is_primary: bool, label: Markup) -> Markup {
    html! { button.button.primary[is_primary] type="button" data-command=(command) hidden { (label) } }
}

/// A compact button of the notice, which keeps its place even while it is disabled.
pub fn tool(command: &str, icon_name: &str, label: &str) -> Markup {
    html! { button.button.tool type="button" data-command=(command) { (icon(icon_name)) (label) } }
}

/// The notice beside the board: a status, an explanation, and the page's own `buttons`.
pub fn notice(buttons: Markup, lang: Lang) -> Markup {
    html! {
        section #notice .notice {
            div.words {
                p #status {}
                p { span #reason {} " " a #clause href="/" hidden {} }
                noscript { (say!(lang, "table-needs-script")) }
            }
            div.answers {
                (answer("finish", true, html! { (icon("done")) (say!(lang, "table-finish")) }))
                (answer("undo-hops", false, html! { (say!(lang, "table-undo-hops")) }))
                (buttons)
            }
        }
    }
}

/// The list of moves, between the buttons that step through it.
pub fn history(moves: Markup, lang: Lang) -> Markup {
    let step = |name, label| icon_button(name, name, &say!(lang, label));
    html! {
        nav.history aria-label=(say!(lang, "table-history")) {
            (step("first", id!("table-history.first")))
            (step("back", id!("table-history.back")))
            (moves)
            (step("next", id!("table-history.next")))
            (step("last", id!("table-history.last")))
        }
    }
}

/// The form for typing a move. The script enables it: sent any earlier, the form would reload the page.
pub fn typing(example: &str, lang: Lang) -> Markup {
    html! {
        form #typing .typing {
            input #typed aria-label=(say!(lang, "table-type")) maxlength="100" autocomplete="off"
                autocapitalize="off" spellcheck="false" enterkeyhint="send" placeholder=(example) disabled;
            button.button disabled { (say!(lang, "table-type.send")) }
        }
    }
}

/// The board's settings, and then the page's own entries.
pub fn menu(entries: Markup, lang: Lang) -> Markup {
    let settings = [
        ("hints", id!("table-menu.hints")),
        ("coordinates", id!("table-menu.coordinates")),
        ("sounds", id!("table-menu.sounds")),
        ("voice", id!("table-voice")),
    ];
    let content = html! {
        div {
            @for (setting, label) in settings {
                label.check {
                    input type="checkbox" data-setting=(setting);
                    (say!(lang, label))
                }
            }
        }
        (entries)
        a.button.quiet href="/help" { (icon("help")) (say!(lang, "help-link")) }
    };
    dialog("menu", &say!(lang, "table-menu"), content, lang)
}

pub fn promotion(lang: Lang) -> Markup {
    let pieces = html! {
        div.row {
            @for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight] {
                button.button.choice value=(role) {
                    @for color in Color::ALL { span class=(color) { (piece(Variant::Xadrez, Piece { color, role })) } }
                    (say!(lang, ids::role(role)))
                }
            }
        }
    };
    dialog("promotion", &say!(lang, "table-promotion"), pieces, lang)
}

/// The download formats of a game: the language of the piece letters, and a label. Other programs read
/// only English letters, so those come first in any language.
pub fn downloads(game: GameKind, lang: Lang) -> Vec<(Lang, String)> {
    let mut formats = vec![(Lang::En, say!(lang, ids::download(game)))];
    if game == GameKind::Xadrez && lang == Lang::PtBr {
        formats.push((lang, say!(lang, "download.portuguese")));
    }
    formats
}
