//! "Virar o ano": each of a teacher's classes goes on under a new name, stays as it is, or ends.

use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Class, ClassId, Promotion, Pupil, leaves_school, next_year_name};
use tabuleiro_table::Name;
use tabuleiro_text::{id, say};

use super::{own_classes, place_key};
use crate::{
    features::desk::{access::Desk, fingerprint::Fingerprint, forms::parse_name},
    server::WebError,
    ui::forms::{check, hidden, option, select},
};

/// The lists have an entry for each class, in one order.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct YearForm {
    class: Vec<ClassId>,
    fate: Vec<Fate>,
    name: Vec<String>,
    /// Each is a [`place_key`].
    leaver: Vec<String>,
    /// Whether those who leave are erased, and not archived.
    erase: bool,
    /// Of the names that the teacher has agreed to erase.
    seen: Option<Fingerprint>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Fate {
    Promote,
    Keep,
    End,
}

async fn panel(desk: &Desk, class: &Class) -> Result<Markup, WebError> {
    let (next, lang) = (next_year_name(&class.name), desk.lang);
    let fates = [
        (Fate::Promote, id!("year-fate.promote")),
        (Fate::Keep, id!("year-fate.keep")),
        (Fate::End, id!("year-fate.end")),
    ];
    let fates = fates.map(|(fate, label)| (fate.to_string(), say!(lang, label)));
    let usual = if next.is_some() { Fate::Promote } else { Fate::End };
    Ok(html! {
        fieldset.panel {
            legend { b { bdi { (class.name) } } }
            (hidden("class", &class.id))
            (select("fate", &say!(lang, "year-fate"), fates, &usual.to_string()))
            label.field {
                (say!(lang, "year-fate.name"))
                input name="name" value=(next.as_ref().unwrap_or(&class.name)) maxlength=(Name::MAX_CHARS) required;
            }
            details {
                summary { (say!(lang, "year-fate.leavers")) }
                @for pupil in desk.app.store.pupils(class).await? { (check("leaver", place_key(&pupil), false, pupil.name.as_str())) }
            }
        }
    })
}

pub async fn show(desk: Desk) -> Result<Markup, WebError> {
    let (classes, lang, title) =
        (own_classes(&desk).await?, desk.lang, say!(desk.lang, "year-title"));
    let content = html! {
        form.stack method="post" action="/desk/year" data-quiet data-draft {
            p { (say!(lang, "year-title.how")) }
            div.panels { @for class in &classes { (panel(&desk, class).await?) } }
            fieldset.narrow {
                legend { (say!(lang, "year-leavers")) }
                div.options {
                    (option("erase", false, true, html! { (say!(lang, "year-leavers.archive")) }))
                    (option("erase", true, false, html! { (say!(lang, "year-leavers.erase")) }))
                }
            }
            p { button.button.primary disabled[classes.is_empty()] data-confirm=(say!(lang, "year-title.sure")) { (title) } }
        }
    };
    Ok(desk.framed_page(&title, content))
}

/// Names those who would be erased, and sends the form again.
fn erasure_page(desk: &Desk, form: &YearForm, erased: &[Pupil], seen: &Fingerprint) -> Markup {
    let lang = desk.lang;
    let content = html! {
        form #erased .stack method="post" action="/desk/year" data-quiet {
            p.warning { (say!(lang, "year-erased", count = erased.len())) }
            ul.chips { @for pupil in erased { li { bdi { (pupil.name) } } } }
            @for ((class, fate), name) in form.class.iter().zip(&form.fate).zip(&form.name) {
                (hidden("class", class)) (hidden("fate", fate)) (hidden("name", name))
            }
            @for leaver in &form.leaver { (hidden("leaver", leaver)) }
            (seen)
            p.actions {
                button.button.grave name="erase" value="true" { (say!(lang, "year-erased.erase")) }
                button.button name="erase" value="false" { (say!(lang, "year-erased.archive")) }
                a.button.quiet href="/desk/year" { (say!(lang, "confirm.no")) }
            }
        }
    };
    desk.framed_page(&say!(lang, "year-title"), content)
}

pub async fn turn(desk: Desk, Form(form): Form<YearForm>) -> Result<Response, WebError> {
    let (store, classes) = (&desk.app.store, own_classes(&desk).await?);
    if form.fate.len() != form.class.len() || form.name.len() != form.class.len() {
        return Err(WebError::Malformed);
    }
    let (mut promotions, mut leavers) = (Vec::new(), Vec::new());
    for ((id, &fate), name) in form
        .class
        .iter()
        .zip(&form.fate)
        .zip(&form.name)
        .filter(|((_, fate), _)| **fate != Fate::Keep)
    {
        // A form that is sent twice names classes that are archived by then.
        let class = classes.iter().find(|class| class.id == *id).ok_or(WebError::Outdated)?.clone();
        let next = (fate == Fate::Promote).then(|| parse_name(name, desk.lang)).transpose()?;
        let mut own = store.pupils(&class).await?;
        own.retain(|pupil| next.is_none() || form.leaver.contains(&place_key(pupil)));
        own.extend(store.former_pupils(&class.id).await?);
        promotions.push(Promotion {
            class,
            next,
            leavers: own.iter().map(|pupil| pupil.id.clone()).collect(),
        });
        leavers.extend(own.into_iter().filter(|_| form.erase));
    }
    if promotions.is_empty() {
        return Ok(Redirect::to("/desk").into_response());
    }
    leavers.sort_by_cached_key(|pupil| (pupil.name.key(), pupil.id.clone()));
    leavers.dedup_by(|one, other| one.id == other.id);
    let ids = |pupils: &[Pupil]| pupils.iter().map(|pupil| pupil.id.clone()).collect::<Vec<_>>();
    let enrolments = store.enrolments(&ids(&leavers)).await?;
    leavers.retain(|pupil| leaves_school(&pupil.id, &enrolments, &promotions));
    let current = Fingerprint::of(ids(&leavers));
    if !leavers.is_empty() && !form.seen.as_ref().is_some_and(|seen| seen.matches(&current)) {
        return Ok(erasure_page(&desk, &form, &leavers, &current).into_response());
    }
    if let Some(name) = store.turn_year(&desk.teacher, &promotions).await? {
        return Err(WebError::refused(say!(desk.lang, "year-title.taken", name = name.as_str())));
    }
    store.erase_pupils(&ids(&leavers)).await?;
    Ok(Redirect::to("/desk").into_response())
}
