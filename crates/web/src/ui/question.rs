//! The words of a question to the class, and the button that asks one.

use maud::{Markup, html};
use serde::Serialize;
use tabuleiro_course::{AnswerKind, Board, Question};
use tabuleiro_rules::Letters;
use tabuleiro_text::{Lang, id, say};

use super::{
    forms::hidden,
    layout::{icon, script},
};

/// A question's own title, or else one that says only what kind of answer is wanted.
pub fn title(question: &Question, lang: Lang) -> String {
    match (question.board.position(), question.kind) {
        _ if !question.board.title.is_empty() => question.board.title.clone(),
        (Ok(board), AnswerKind::Move) => {
            say!(lang, "question-open", side = board.sketch.turn.to_string())
        }
        _ => say!(lang, "question-open.square"),
    }
}

/// An answer, as people write it.
pub fn answer_label(question: &Question, answer: &str, lang: Lang) -> String {
    let id = match (question.kind, answer) {
        (AnswerKind::YesNo, "true") => id!("slide-answer.yes"),
        (AnswerKind::YesNo, _) => id!("slide-answer.no"),
        (AnswerKind::Color, "blue") => id!("slide-option.blue"),
        (AnswerKind::Color, _) => id!("slide-option.yellow"),
        (AnswerKind::Move, _) if answer.starts_with('^') => {
            return say!(lang, "question-huff", square = &answer[1..]);
        }
        (AnswerKind::Move, _) => {
            let notated = |board: Board| {
                Ok(board.notate(&board.play(answer, Letters::English, false)?.0, lang.letters()).0)
            };
            return question
                .board
                .position()
                .and_then(notated)
                .unwrap_or_else(|_| answer.to_owned());
        }
        _ => return answer.to_owned(),
    };
    say!(lang, id)
}

/// A hidden field whose value is JSON.
pub fn json_field(name: &str, value: &impl Serialize) -> Markup {
    hidden(name, serde_json::to_string(value).unwrap_or_default())
}

/// The hidden fields that say what to ask.
pub enum AskFields {
    Filled(Markup),
    /// The page's script fills them in, so the button is disabled until that script has loaded.
    Blank(Markup),
}

/// The form that puts a position to the class. `lib/ask.js` adds the page to come back to.
pub fn ask_form(fields: AskFields, is_compact: bool, lang: Lang) -> Markup {
    let (label, is_blank) = (say!(lang, "question-ask"), matches!(fields, AskFields::Blank(_)));
    let (AskFields::Filled(fields) | AskFields::Blank(fields)) = fields;
    html! {
        form #ask method="post" action="/desk/ask" {
            (fields) (hidden("back", ""))
            @if is_compact { button.button.quiet.square disabled[is_blank] aria-label=(label) title=(label) { (icon("hand")) } }
            @else { button.button disabled[is_blank] { (icon("hand")) (label) } }
        }
        (script("lib/ask"))
    }
}
