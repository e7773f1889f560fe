//! The printed page that each child takes home.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{PlayKind, PupilId, PupilRecord, Term};
use tabuleiro_rules::{Color, GameKind};
use tabuleiro_text::{Lang, ids, say};

use super::{
    dates, find,
    grid::kind_label,
    report::{PupilReport, describe, load},
};
use crate::{
    features::desk::access::AtClass,
    server::WebError,
    ui::{
        board_page::side_piece,
        layout::{game_name, icon, link, stylesheet},
        paper::papers,
    },
};

/// A large number over its label.
pub fn figure(value: String, label: String) -> Markup {
    html! { li { b { (value) } span { (label) } } }
}

/// Attendance, games and tasks. What did not happen in the class is left out, so that no zero reads as a grade.
pub fn figures(record: &PupilRecord, lang: Lang) -> Markup {
    let share = |part: usize, all: usize| say!(lang, "family-title.share", part = part, all = all);
    html! {
        ul.key-figures {
            @if record.present + record.absent > 0 { (figure(share(record.present, record.present + record.absent), say!(lang, "family-title.attended"))) }
            @for (kind, totals) in PlayKind::ALL.into_iter().zip(record.games) {
                @let count = totals.count();
                @if count > 0 { (figure(count.to_string(), say!(lang, kind_label(kind)))) }
            }
            @if record.exercises_set > 0 { (figure(share(record.exercises_solved, record.exercises_set), say!(lang, "family-title.exercises"))) }
        }
    }
}

fn skills(report: &PupilReport, game: GameKind, lang: Lang) -> Markup {
    let own: Vec<_> = report.skills.iter().filter(|(skill, _)| skill.game == game).collect();
    html! {
        @if !own.is_empty() {
            section.skills {
                h2 { (side_piece(game, Color::White)) (game_name(lang, game)) }
                ul {
                    @for &(skill, evidence) in own {
                        li.is-shown[evidence.is_shown()].is-begun[evidence.is_begun()] {
                            i { @if evidence.is_shown() { (icon("done")) } }
                            span { (say!(lang, ids::skill(skill))) small { (describe(evidence, lang)) } }
                            small.codes { (skill.codes) }
                        }
                    }
                }
            }
        }
    }
}

fn sheet(at: &AtClass, term: &Term, report: &PupilReport) -> Markup {
    let (lang, assessment) = (at.lang, &report.assessment);
    html! {
        div.term-report {
            header {
                img src="/assets/art/logo.svg" alt="" width="48" height="48";
                div {
                    h1 { bdi { (report.pupil.name) } }
                    p { bdi { (at.class.name) } " · " bdi { (term.name) } " · " (dates(term, lang)) }
                }
                @if !assessment.mark.is_empty() { p.mark { small { (say!(lang, "assessment.mark")) } b { bdi { (assessment.mark) } } } }
            }
            (figures(&report.record, lang))
            @for game in GameKind::ALL { (skills(report, game, lang)) }
            @if !report.skills.is_empty() { p.legend { (say!(lang, "family-title.legend")) } }
            @if !assessment.comment.is_empty() {
                section.comment { h2 { (say!(lang, "assessment.comment")) } p { (assessment.comment) } }
            }
            div.signatures { p { (say!(lang, "family-title.teacher")) } p { (say!(lang, "family-title.guardian")) } }
        }
    }
}

#[derive(Deserialize)]
pub struct PrintQuery {
    /// `None` for all who are still in the class.
    pupil: Option<PupilId>,
}

pub async fn print(
    at: AtClass,
    Path((_, term)): Path<(String, String)>,
    Query(query): Query<PrintQuery>,
) -> Result<Markup, WebError> {
    let (term, lang) = (find(&at, &term).await?, at.lang);
    let mut reports = load(&at.app, &at.class, &term).await?;
    reports.retain(|report| {
        query.pupil.as_ref().map_or(report.left_at.is_none(), |id| *id == report.pupil.id)
    });
    let sheets = reports.iter().map(|report| sheet(&at, &term, report)).collect();
    let back =
        link(&at.address(&format!("/terms/{}", term.id)), "back", &say!(lang, "assessment.back"));
    Ok(papers(
        &format!("{} – {}", at.class.name, term.name),
        stylesheet("features/desk/terms"),
        back,
        sheets,
        lang,
    ))
}
