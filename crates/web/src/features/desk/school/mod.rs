//! What spans classes: pupils who move or are merged, shared classes, a list of the whole school, and the new year.

mod list;
mod merge;
pub mod moving;
pub mod sharing;
mod year;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
use maud::{Markup, html};
use tabuleiro_classroom::{Class, Enrolment, Pupil};
use tabuleiro_text::{Lang, say};

use super::{
    access::{AtClass, Desk, address_of},
    roster::MAX_UPLOAD_BYTES,
};
use crate::{
    server::{App, WebError},
    ui::{dates::local, layout::link},
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/list", get(list::show).post(list::preview))
        .route("/desk/list/apply", post(list::apply))
        .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
        .route("/desk/year", get(year::show).post(year::turn))
        .route("/desk/classes/{class}/sharing", post(sharing::change))
        .route("/desk/classes/{class}/pupils/{pupil}/classes", post(moving::change))
        .route("/desk/classes/{class}/pupils/{pupil}/merge", get(merge::show).post(merge::merge))
}

/// This year's real classes that the teacher owns.
async fn own_classes(desk: &Desk) -> Result<Vec<Class>, WebError> {
    let mut classes = desk.app.store.classes(&desk.teacher).await?;
    classes.retain(|class| class.owner == desk.teacher.id && !class.is_sample);
    Ok(classes)
}

/// Names a pupil in one of their classes, in a form that spans several.
fn place_key(pupil: &Pupil) -> String {
    format!("{}{}", pupil.class, pupil.id)
}

/// A class's name, with its year if it is archived.
pub fn class_label(class: &Class) -> String {
    match class.archived_at {
        Some(moment) => format!("{} ({})", class.name, local(moment).strftime("%m/%Y")),
        None => class.name.to_string(),
    }
}

/// The part of the desk's first page that leads here.
pub fn menu(archived: &[Class], lang: Lang) -> Markup {
    html! {
        details #school {
            summary { (say!(lang, "school-menu")) }
            p.actions {
                (link("/desk/list", "upload", &say!(lang, "school-list")))
                (link("/desk/year", "again", &say!(lang, "year-title")))
            }
        }
        @if !archived.is_empty() {
            details #archived {
                summary { (say!(lang, "school-menu.archived")) }
                p.actions { @for class in archived { a.button href=(address_of(class, "/report")) { bdi { (class_label(class)) } } } }
            }
        }
    }
}

/// Says on each of a class's pages that it is archived, or made up.
pub fn banner(at: &AtClass) -> Markup {
    html! {
        @if at.class.is_sample {
            form #sample .warning.spread method="post" action=(at.address("")) data-quiet {
                p { (say!(at.lang, "sample.banner")) }
                button.button name="deed" value="erase" { (say!(at.lang, "sample.remove")) }
            }
        } @else if at.class.archived_at.is_some() {
            p.warning { (say!(at.lang, "school-menu.banner")) }
        }
    }
}

pub fn former_pupils(at: &AtClass, former: &[Pupil]) -> Markup {
    html! {
        @if !former.is_empty() {
            details #former {
                summary { (say!(at.lang, "pupil-classes.former")) }
                p.actions { @for pupil in former { a.button href=(at.address(&format!("/pupils/{}", pupil.id))) { bdi { (pupil.name) } } } }
            }
        }
    }
}

/// Erasing or merging a pupil reaches all their classes, so the teacher must own this one and every one that
/// the pupil is in now.
pub async fn require_owner_of(at: &AtClass, pupil: &Pupil) -> Result<(), WebError> {
    at.require_owner()?;
    let enrolments = at.app.store.enrolments(std::slice::from_ref(&pupil.id)).await?;
    match enrolments
        .iter()
        .find(|enrolment| enrolment.is_current() && enrolment.class.owner != at.teacher.id)
    {
        Some(other) => Err(WebError::refused(say!(
            at.lang,
            "pupil-classes.elsewhere",
            class = other.class.name.as_str()
        ))),
        None => Ok(()),
    }
}

/// A pupil's enrolments that a teacher may see: all of them while the pupil is in one of the teacher's classes, and
/// otherwise only those in the teacher's classes.
pub async fn visible_enrolments(desk: &Desk, pupil: &Pupil) -> Result<Vec<Enrolment>, WebError> {
    let (store, ids) = (&desk.app.store, std::slice::from_ref(&pupil.id));
    let (mut enrolments, classes) =
        (store.enrolments(ids).await?, store.all_classes(&desk.teacher).await?);
    let is_own = |enrolment: &Enrolment| classes.iter().any(|class| class.id == enrolment.class.id);
    if !enrolments.iter().any(|enrolment| enrolment.is_current() && is_own(enrolment)) {
        enrolments.retain(is_own);
    }
    Ok(enrolments)
}
