//! The markup that the slides and the editor share.

use maud::{Markup, html};
use tabuleiro_classroom::ClassId;
use tabuleiro_diagram::MarkKind;
use tabuleiro_text::{Lang, id, say};

use crate::ui::{
    board_page::{self, icon_button},
    forms::hidden,
    layout::{dialog, document, icon, script, stylesheet},
    question::{AskFields, ask_form},
};

/// A page with a board, and a panel beside it.
pub struct DeckPage<'a> {
    pub title: &'a str,
    /// The name of the entry point in `assets/board/deck`.
    pub script: &'a str,
    pub is_projecting: bool,
    /// The panel, which holds [`screen`], [`tools`] and [`controls`].
    pub panel: Markup,
    /// The page's own dialogs and data.
    pub extras: Markup,
}

impl DeckPage<'_> {
    pub fn render(self, lang: Lang) -> Markup {
        let head = html! {
            @for sheet in ["styles/forms", "board/board", "board/deck/deck"] { (stylesheet(sheet)) }
            @if self.script == "editor" { (stylesheet("board/deck/editor")) }
            (script(&format!("board/deck/{}", self.script)))
        };
        let body = html! {
            main.deck.is-projecting[self.is_projecting] {
                (board_page::board(&say!(lang, "demo-help.keys"), lang))
                div.panel { (self.panel) noscript { (say!(lang, "table-needs-script")) } }
            }
            div #blackout hidden {}
            (menu(lang)) (board_page::promotion(lang)) (self.extras)
        };
        document(lang, self.title, head, body)
    }
}

/// What the class reads: a title, a caption, and then `rest`.
pub fn screen(rest: Markup) -> Markup {
    html! { section #screen { h1 #title {} p #caption {} (rest) } }
}

/// Why a move was refused, or how to finish a capture.
pub fn notice(lang: Lang) -> Markup {
    html! {
        div #notice hidden {
            p #reason {}
            button.button.primary type="button" data-command="finish" { (say!(lang, "table-finish")) }
        }
    }
}

/// One of the radio buttons that choose what a tap on the board does.
pub fn tool(value: &str, label: &str, picture: Markup) -> Markup {
    html! {
        label.option.tool title=(label) {
            input type="radio" name="tool" value=(value) checked[value == "move"] aria-label=(label);
            span { (picture) }
        }
    }
}

/// The switch between legal and free moves, the pens, and then `more`.
pub fn tools(more: Markup, lang: Lang) -> Markup {
    let pens =
        [id!("demo-pen.green"), id!("demo-pen.red"), id!("demo-pen.yellow"), id!("demo-pen.blue")];
    html! {
        form #tools autocomplete="off" {
            label.check { input #by-rules type="checkbox" role="switch" checked; (say!(lang, "demo-by-rules")) }
            div.row role="radiogroup" aria-label=(say!(lang, "demo-tools")) {
                div.row {
                    (tool("move", &say!(lang, "editor-tools.move"), icon("move")))
                    @for (color, label) in MarkKind::COLORS.into_iter().zip(pens) {
                        (tool(&color.to_string(), &say!(lang, label), html! { i.pen.(color) { (icon("arrow")) } }))
                    }
                    (icon_button("clear-marks", "close", &say!(lang, "demo-pen.clear")))
                }
                (more)
            }
        }
    }
}

/// The buttons with which a teacher sends the board to a class's devices. With no `class`, it is the one
/// whose pupils are present.
pub fn class_buttons(class: Option<&ClassId>, lang: Lang) -> Markup {
    let fields = html! { (hidden("question", "")) (hidden("board", "")) @if let Some(class) = class { (hidden("class", class)) } };
    html! {
        div #to-class {
            button.button type="button" data-command="look" aria-pressed="false" { (icon("devices")) (say!(lang, "look-here")) }
            (ask_form(AskFields::Blank(fields), false, lang))
        }
    }
}

/// The buttons that step through the board, between `exit` and `more`.
pub fn controls(exit: Markup, more: Markup, lang: Lang) -> Markup {
    html! {
        nav.controls aria-label=(say!(lang, "table-history")) {
            (exit)
            (icon_button("back", "back", &say!(lang, "demo-step.back")))
            span #counter {}
            (icon_button("next", "next", &say!(lang, "demo-step.next")))
            (more)
            (icon_button("tools", "pencil", &say!(lang, "demo-tools")))
            (icon_button("menu", "menu", &say!(lang, "table-menu")))
        }
    }
}

fn menu(lang: Lang) -> Markup {
    let command = |name, picture, label| html! { button.button.quiet value=(name) { (icon(picture)) (say!(lang, label)) } };
    let content = html! {
        div.links {
            (command("fullscreen", "projector", id!("demo-menu.fullscreen")))
            (command("flip", "flip", id!("table-flip")))
            a.button.quiet href="/" data-leads-to="print" target="_blank" { (icon("print")) (say!(lang, "demo-menu.print")) }
            a.button.quiet href="/" data-leads-to="png" download { (icon("picture")) (say!(lang, "demo-menu.picture")) }
            (command("record", "download", id!("demo-menu.record")))
        }
        p.help { (say!(lang, "demo-help")) }
        p.help { (say!(lang, "demo-help.remote")) }
    };
    html! {
        (dialog("menu", &say!(lang, "table-menu"), content, lang))
    }
}
