//! One page about all of a teacher's classes in a term, for the coordinator. It names no child.

use std::{collections::HashSet, ops::Range};

use axum::extract::Path;
use futures_util::future::try_join_all;
use maud::{Markup, html};
use tabuleiro_classroom::Class;
use tabuleiro_school::skills::{SKILLS, Skill};
use tabuleiro_text::{Lang, id, ids, say};

use super::{
    dates,
    family::figure,
    find, period,
    report::{PupilReport, load},
};
use crate::{
    features::desk::access::Desk,
    server::WebError,
    ui::{
        layout::{game_name, link, stylesheet},
        paper::papers,
    },
};

/// Fewer than the database's readers, so that a move always finds one.
const CLASSES_AT_ONCE: usize = 2;

/// A part of a whole, as a bar with its percentage.
fn bar(part: usize, all: usize) -> Markup {
    html! {
        @if let Some(percent) = (100 * part + all / 2).checked_div(all) {
            svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true" {
                rect.whole width="100" height="10" {} rect width=(percent) height="10" {}
            }
            span { (percent) "%" }
        } @else { span { "–" } }
    }
}

fn sum<'a>(
    reports: impl IntoIterator<Item = &'a PupilReport>,
    count: impl Fn(&PupilReport) -> usize,
) -> usize {
    reports.into_iter().map(count).sum()
}

fn games(report: &PupilReport) -> usize {
    report.record.all_games().count() as usize
}

fn class_row(class: &Class, reports: &[PupilReport]) -> Markup {
    let present = sum(reports, |report| report.record.present);
    html! {
        tr {
            th scope="row" { bdi { (class.name) } }
            td { (reports.len()) }
            td { ((sum(reports, games) + reports.len() / 2) / reports.len()) }
            td.bar { (bar(present, present + sum(reports, |report| report.record.absent))) }
            td.bar { (bar(sum(reports, |report| report.record.exercises_solved), sum(reports, |report| report.record.exercises_set))) }
            td.bar { (bar(sum(reports, PupilReport::skills_shown), sum(reports, |report| report.skills.len()))) }
        }
    }
}

/// Counts only the pupils whose classes have worked on the skill's game.
fn skill_row(skill: Skill, reports: &[&PupilReport], lang: Lang) -> Markup {
    let all: Vec<_> =
        reports.iter().flat_map(|report| &report.skills).filter(|(own, _)| *own == skill).collect();
    html! {
        @if !all.is_empty() {
            tr {
                th scope="row" { (game_name(lang, skill.game)) ": " (say!(lang, ids::skill(skill))) }
                td.codes { (skill.codes) }
                td.bar { (bar(all.iter().filter(|(_, evidence)| evidence.is_shown()).count(), all.len())) }
            }
        }
    }
}

pub async fn show(desk: Desk, Path(term): Path<String>) -> Result<Markup, WebError> {
    let (term, lang) = (find(&desk, &term).await?, desk.lang);
    let Range { start, end } = period(&term).moments;
    let mut listed = desk.app.store.all_classes(&desk.teacher).await?;
    listed
        .retain(|class| !class.is_sample && class.archived_at.is_none_or(|moment| moment >= start));
    let mut classes = Vec::new();
    for batch in listed.chunks(CLASSES_AT_ONCE) {
        let loaded = try_join_all(batch.iter().map(|class| load(&desk.app, class, &term))).await?;
        for (class, mut reports) in batch.iter().zip(loaded) {
            // One who has moved is counted in the new class.
            reports.retain(|report| report.left_at.is_none_or(|moment| moment >= end));
            classes.extend((!reports.is_empty()).then_some((class, reports)));
        }
    }
    // If the year was turned within the term, its pupils are counted in the classes in which they spent it.
    let archived = classes.iter().filter(|(class, _)| class.archived_at.is_some());
    let promoted: HashSet<_> =
        archived.flat_map(|(_, reports)| reports).map(|report| report.pupil.id.clone()).collect();
    classes.retain(|(class, reports)| {
        class.archived_at.is_some()
            || !reports.iter().all(|report| promoted.contains(&report.pupil.id))
    });
    // One who is in a club as well is counted once.
    let mut children: Vec<_> = classes.iter().flat_map(|(_, reports)| reports).collect();
    children.sort_by_key(|report| (&report.pupil.id, std::cmp::Reverse(report.skills.len())));
    children.dedup_by_key(|report| report.pupil.id.clone());
    let title = say!(lang, "overview-title");
    let headings = [
        id!("overview-column"),
        id!("overview-column.pupils"),
        id!("overview-column.games"),
        id!("overview-column.attendance"),
        id!("overview-column.tasks"),
        id!("term-column.skills"),
    ];
    let sheet = html! {
        div.term-report {
            header {
                img src="/assets/art/logo.svg" alt="" width="48" height="48";
                div { h1 { bdi { (term.name) } } p { (dates(&term, lang)) " · " bdi { (desk.teacher.name) } } }
            }
            ul.key-figures {
                (figure(classes.len().to_string(), say!(lang, "overview-column.classes")))
                (figure(children.len().to_string(), say!(lang, "overview-column.pupils")))
            }
            div.chart role="region" tabindex="0" aria-label=(say!(lang, "overview-column.classes")) {
                table {
                    thead { tr { @for heading in headings { th scope="col" { (say!(lang, heading)) } } } }
                    tbody { @for (class, reports) in &classes { (class_row(class, reports)) } }
                }
            }
            h2 { (say!(lang, "overview-title.skills")) }
            div.chart { table { tbody { @for skill in SKILLS { (skill_row(skill, &children, lang)) } } } }
            p.legend { (say!(lang, "overview-title.legend")) }
        }
    };
    Ok(papers(
        &title,
        stylesheet("features/desk/terms"),
        link("/desk/terms", "back", &say!(lang, "terms-title")),
        vec![sheet],
        lang,
    ))
}
