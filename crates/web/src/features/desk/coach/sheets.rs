//! Attaching a game from the study board to the pupils who played it.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Class, Date, Pupil};
use tabuleiro_records::{Element, GameResult, Record, Tags, with_tree};
use tabuleiro_rules::{Color, Letters, Refereed};
use tabuleiro_store::ScoreSheet;
use tabuleiro_table::{Name, Sides};
use tabuleiro_text::{ids, say};

use crate::{
    features::desk::{
        access::{Desk, address_of},
        lesson::today,
    },
    server::WebError,
    shared::records::read_for_review,
    ui::{
        dates::{DATE_TAG_FORMAT, start_of},
        forms::hidden,
    },
};

#[derive(Deserialize)]
pub struct RecordForm {
    record: String,
}

#[derive(Deserialize)]
pub struct SheetForm {
    record: String,
    date: Date,
    /// A pupil's id, or nothing.
    white: String,
    black: String,
}

/// The teacher's classes of this year, each with its pupils.
async fn class_lists(desk: &Desk) -> Result<Vec<(Class, Vec<Pupil>)>, WebError> {
    let mut lists = Vec::new();
    for class in desk.app.store.classes(&desk.teacher).await? {
        let pupils = desk.app.store.pupils(&class).await?;
        lists.push((class, pupils));
    }
    Ok(lists)
}

/// Reads a game, and drops its comments and variations, which may name children. Also says if it is cut short.
async fn read_moves(desk: &Desk, text: String) -> Result<(Record, Option<String>), WebError> {
    let lang = desk.lang;
    let (mut record, cut) =
        desk.app.blocking_pool.run(move || read_for_review(&text, lang)).await?;
    with_tree!(&mut record.tree, tree => {
        let moves: Vec<_> = tree.main_line().map(|(_, action)| Element::Action(action)).collect();
        let bare = tree.with_line(moves).filter(|bare| !bare.line().is_empty());
        *tree = bare.ok_or_else(|| WebError::refused(say!(lang, "score-sheets.no-moves")))?;
        if record.result == GameResult::Unknown {
            record.result = Refereed::outcome(&[tree.end()]).into();
        }
    });
    Ok((record, cut))
}

/// The pupil whom a record's tag names, if it can only be one.
fn named<'a>(lists: &'a [(Class, Vec<Pupil>)], tag: Option<&str>) -> Option<&'a Pupil> {
    let name = Name::read(tag?).ok()??;
    let mut meant =
        lists.iter().flat_map(|(_, pupils)| pupils).filter(|pupil| name.could_mean(&pupil.name));
    meant.next().filter(|first| meant.all(|other| other.id == first.id))
}

pub async fn ask_players(desk: Desk, Form(form): Form<RecordForm>) -> Result<Markup, WebError> {
    let ((record, cut), lists, lang) =
        (read_moves(&desk, form.record).await?, class_lists(&desk).await?, desk.lang);
    let date = record.tags.known("Date").and_then(|tag| Date::strptime(DATE_TAG_FORMAT, tag).ok());
    let moves = Record::new(Tags::default(), record.tree.clone(), record.result);
    let content = html! {
        form #attach .stack.narrow method="post" action="/desk/sheets" data-quiet data-no-return {
            @if let Some(cut) = cut { p.warning { (cut) } }
            (hidden("record", moves.write(Letters::English)))
            @for side in Color::ALL {
                @let chosen = named(&lists, record.tags.known(side.pick("White", "Black")));
                label.field {
                    (say!(lang, ids::side(side)))
                    select name=(side) {
                        option value="" { (say!(lang, "score-sheets.nobody")) }
                        @for (class, pupils) in &lists {
                            optgroup label=(class.name) {
                                @for pupil in pupils { option value=(pupil.id) selected[chosen == Some(pupil)] { (pupil.name) } }
                            }
                        }
                    }
                }
            }
            label.field { (say!(lang, "sheet-field.date")) input type="date" name="date" value=(date.unwrap_or(today()).min(today())) max=(today()) required; }
            p.aside { (say!(lang, "score-sheets.kept")) }
            button.button.primary { (say!(lang, "desk-save")) }
        }
    };
    Ok(desk.framed_page(&say!(lang, "score-sheets.attach"), content))
}

pub async fn attach(desk: Desk, Form(form): Form<SheetForm>) -> Result<Redirect, WebError> {
    let refuse = |message| Err(WebError::refused(message));
    if form.white == form.black {
        return refuse(say!(desk.lang, "score-sheets.choose"));
    } else if form.date > today() {
        return refuse(say!(desk.lang, "score-sheets.future"));
    }
    let ((record, _), lists) = (read_moves(&desk, form.record).await?, class_lists(&desk).await?);
    let (game, rules) = (record.tree.kind(), record.tree.rule_set());
    let tags = Tags::from_iter([("Date", form.date.strftime(DATE_TAG_FORMAT).to_string())]);
    let record = Record::new(tags, record.tree, record.result).write(Letters::English);
    let (chosen, mut sheets, mut file) =
        (Sides { white: form.white, black: form.black }, Vec::new(), None);
    for side in Color::ALL.into_iter().filter(|&side| !chosen[side].is_empty()) {
        let found = lists.iter().find_map(|(class, pupils)| {
            Some((class, pupils.iter().find(|pupil| pupil.id.as_str() == chosen[side])?))
        });
        let (class, pupil) = found.ok_or(WebError::NotFound)?;
        sheets.push((
            pupil.id.clone(),
            ScoreSheet {
                game,
                rules,
                side,
                record: record.clone(),
                played_at: start_of(form.date),
            },
        ));
        file.get_or_insert_with(|| address_of(class, &format!("/pupils/{}/file", pupil.id)));
    }
    desk.app.store.attach_sheets(&sheets).await?;
    Ok(Redirect::to(&file.ok_or(WebError::Malformed)?))
}
