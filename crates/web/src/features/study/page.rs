//! The HTML skeleton of the study board. `assets/features/study/board` fills it in.

use axum::{
    Extension,
    extract::{Path, Query, State},
};
use maud::{Markup, html};
use serde::Serialize;
use tabuleiro_records::{GameResult, Record, Tags};
use tabuleiro_rules::{Color, GameKind, Letters};
use tabuleiro_text::{Lang, say};

use crate::{
    server::{App, Visitor, WebError},
    shared::{position_query::PositionQuery, records::record_of},
    ui::{
        board_page,
        forms::hidden,
        layout::{document, icon, link, stylesheet},
        question::{AskFields, ask_form},
    },
};

/// The data that the page embeds for its script.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyPageData {
    /// The game as PGN or PDN. It is empty if the script is to read the game from the page's URL.
    record: String,
}

/// The page for a game that is not stored: the script reads it from the URL.
pub async fn of_record(Extension(visitor): Extension<Visitor>) -> Markup {
    page("", &visitor)
}

pub async fn of_saved_game(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Result<Markup, WebError> {
    let game = app.game(&id).await?;
    if game.is_contested() {
        return Err(WebError::InProgress);
    }
    let record = record_of(&game, visitor.lang)?;
    Ok(page(&record.write(Letters::English), &visitor))
}

pub async fn of_position(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
    Query(position): Query<PositionQuery>,
) -> Result<Markup, WebError> {
    let game = position.game(&game, &app, &visitor).await?;
    let record = Record::new(Tags::default(), &game, GameResult::Unknown);
    Ok(page(&record.write(Letters::English), &visitor))
}

fn page(record: &str, visitor: &Visitor) -> Markup {
    let lang = visitor.lang;
    let ask = html! { @if visitor.teacher.is_some() { (ask_form(AskFields::Blank(hidden("board", "")), true, lang)) } };
    let title = say!(lang, "study-board");
    let others = html! { div #others hidden { small { (say!(lang, "study-others")) } div {} } };
    let body = html! {
        main.table.study {
            (board_page::bar(("/", &say!(lang, "go-home")), &title, "", ask, lang))
            @for side in [Color::Black, Color::White] {
                (board_page::player(GameKind::Xadrez, side, "", html! { span.clock {} }, lang))
            }
            (board_page::board(&say!(lang, "study-board.help"), lang))
            (board_page::notice(others, lang))
            (analysis(lang))
            (board_page::history(html! { div #moves data-empty=(say!(lang, "study-board.empty")) {} }, lang))
            (board_page::typing(&say!(lang, "table-type"), lang))
            div.endings { (shortcuts(lang)) }
        }
        (menu(visitor.teacher.is_some(), lang))
        (board_page::promotion(lang))
        form #export method="post" action="/study/record" data-download { input type="hidden" name="record"; }
        (board_page::data(StudyPageData { record: record.to_owned() }, lang))
    };
    document(
        lang,
        &title,
        html! { (board_page::head("features/study/board")) (stylesheet("features/study/study")) (stylesheet("features/study/analysis")) },
        body,
    )
}

fn analysis(lang: Lang) -> Markup {
    html! {
        (board_page::tool("analyse", "robot", &say!(lang, "study-analyse")))
        div #balance role="img" hidden { div {} }
        div #lines role="group" aria-label=(say!(lang, "study-analyse.lines")) hidden {}
    }
}

fn shortcuts(lang: Lang) -> Markup {
    html! {
        button.button type="button" data-command="undo" { (icon("undo")) (say!(lang, "study-undo")) }
        a.button href="/" data-leads-to="new" { (icon("play")) (say!(lang, "editor-play")) }
    }
}

fn menu(is_teacher: bool, lang: Lang) -> Markup {
    let entries = html! {
        div.row { (shortcuts(lang)) }
        div.links {
            button.button.quiet type="button" data-command="replace" data-confirm=(say!(lang, "study-replace.sure")) hidden {
                (icon("pencil")) (say!(lang, "study-replace"))
            }
            a #demo .button.quiet href="/study" { (icon("projector")) (say!(lang, "demo-title.open")) }
            a #review .button.quiet href="/study" { (icon("chart")) (say!(lang, "review-title.link")) }
            @if is_teacher {
                button #attach .button.quiet form="export" formaction="/desk/sheets/new" { (icon("people")) (say!(lang, "score-sheets.attach")) }
            }
            @for game in GameKind::ALL {
                @for (letters, label) in board_page::downloads(game, lang) {
                    button.button.quiet form="export" name="letters" value=(letters.tag()) data-only=(game) {
                        (icon("download")) (label)
                    }
                }
            }
            button.button.quiet form="export" formaction="/study/sheet" { (icon("print")) (say!(lang, "sheet-print")) }
            a.button.quiet href="/" data-leads-to="diagram" { (icon("picture")) (say!(lang, "diagram-of-position")) }
            a.button.quiet href="/" data-leads-to="editor" { (icon("pencil")) (say!(lang, "editor-change")) }
            (link("/study", "upload", &say!(lang, "import-another")))
        }
    };
    board_page::menu(entries, lang)
}
