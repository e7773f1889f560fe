//! Merging two pupils who are one child: picking the other, seeing both records, and confirming.

use axum::{Form, extract::Query, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Class, Period, Pupil};
use tabuleiro_store::{Learner, MergeError};
use tabuleiro_text::{id, say};

use super::{class_label, require_owner_of};
use crate::{
    features::desk::{
        access::{AtClass, AtPupil},
        frame::Tab,
        report,
    },
    server::WebError,
    shared::lessons::class_courses,
    ui::forms::{hidden, select},
};

#[derive(Deserialize)]
pub struct MergeForm {
    /// The other pupil's id.
    #[serde(default)]
    other: String,
}

/// The pupils of the teacher's own classes, each once, with their latest class.
async fn candidates(at: &AtClass, pupil: &Pupil) -> Result<Vec<(Class, Pupil)>, WebError> {
    let (mut classes, mut all) = (at.app.store.all_classes(&at.teacher).await?, Vec::new());
    classes.retain(|class| class.owner == at.teacher.id && class.is_sample == at.class.is_sample);
    classes.sort_by_key(|class| std::cmp::Reverse(class.archived_at.unwrap_or(i64::MAX)));
    let mut seen = std::collections::HashSet::from([pupil.id.clone()]);
    for class in classes {
        let pupils = at.app.store.pupils_ever(&class.id).await?;
        all.extend(
            pupils
                .into_iter()
                .filter(|other| seen.insert(other.id.clone()))
                .map(|other| (class.clone(), other)),
        );
    }
    // Likely twins come first.
    all.sort_by_cached_key(|(_, other)| {
        (
            !other.name.could_mean(&pupil.name) && !pupil.name.could_mean(&other.name),
            other.name.key(),
        )
    });
    Ok(all)
}

async fn record(at: &AtClass, class: &Class, pupil: &Pupil) -> Result<Markup, WebError> {
    let (store, lang) = (&at.app.store, at.lang);
    let lines = store.report(class, &Period::ALWAYS).await?;
    let record = lines
        .into_iter()
        .find(|line| line.pupil.id == pupil.id)
        .map(|line| line.record)
        .unwrap_or_default();
    let (games, progress) = (record.all_games(), store.progress(&Learner::of_pupil(pupil)).await?);
    let lessons: usize = class_courses(&at.app, &at.class)
        .await?
        .iter()
        .map(|course| report::lessons_done(course, &progress))
        .sum();
    let enrolments = store.enrolments(std::slice::from_ref(&pupil.id)).await?;
    Ok(html! {
        section.panel {
            h3 { bdi { (pupil.name) } }
            ul.chips { @for enrolment in &enrolments { li { bdi { (class_label(&enrolment.class)) } } } }
            p { (say!(lang, "roll-call.count", present = record.present, absent = record.absent)) }
            p { (say!(lang, "pupil-merge.record", games = games.count(), lessons = lessons, exercises = record.exercises_solved)) }
        }
    })
}

pub async fn show(
    AtPupil(at, pupil): AtPupil,
    Query(query): Query<MergeForm>,
) -> Result<Markup, WebError> {
    at.require_owner()?;
    let (all, lang, title) =
        (candidates(&at, &pupil).await?, at.lang, say!(at.lang, "pupil-merge"));
    let options = all.iter().map(|(class, other)| {
        (other.id.to_string(), format!("{} · {}", other.name, class_label(class)))
    });
    let content = html! {
        h2 { (title) }
        form.inline {
            (select("other", &say!(lang, "pupil-merge.which", name = pupil.name.as_str()), options, &query.other))
            button.button disabled[all.is_empty()] { (say!(lang, "pupil-merge.compare")) }
        }
        @if let Some((class, other)) = all.iter().find(|(_, other)| other.id.as_str() == query.other) {
            div.panels { (record(&at, &at.class, &pupil).await?) (record(&at, class, other).await?) }
            form.warning.stack method="post" action=(at.address(&format!("/pupils/{}/merge", pupil.id))) data-quiet {
                (hidden("other", &other.id))
                p { (say!(lang, "pupil-merge.sure", name = pupil.name.as_str())) }
                button.button.grave { (say!(lang, "pupil-merge.yes")) }
            }
        }
    };
    Ok(at.still_page(Tab::Pupils, &title, content))
}

pub async fn merge(
    AtPupil(at, pupil): AtPupil,
    Form(form): Form<MergeForm>,
) -> Result<Redirect, WebError> {
    require_owner_of(&at, &pupil).await?;
    let other = candidates(&at, &pupil)
        .await?
        .into_iter()
        .find(|(_, other)| other.id.as_str() == form.other);
    let (_, other) = other.ok_or(WebError::Outdated)?;
    require_owner_of(&at, &other).await?;
    let message = match at.app.store.merge_pupils(&pupil, &other).await? {
        Ok(()) => return Ok(at.back_to(&format!("/pupils/{}", pupil.id))),
        Err(MergeError::TwoChildren) => id!("pupil-merge.two-children"),
        Err(MergeError::Namesake) => id!("pupil-merge.namesake"),
    };
    Err(WebError::refused(say!(at.lang, message)))
}
