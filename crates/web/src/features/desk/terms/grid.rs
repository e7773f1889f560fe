//! A class's term as a grid: on the desk, and as a file for the class diary.

use axum::{extract::Path, response::Response};
use maud::{Markup, html};
use tabuleiro_classroom::{PlayKind, Term};
use tabuleiro_text::{Lang, MessageId, id, ids, say};

use super::{
    assess, dates, find, links,
    report::{PupilReport, describe, load},
};
use crate::{
    features::desk::{access::AtClass, frame::Tab},
    server::WebError,
    ui::{
        layout::{game_name, icon, link, stylesheet},
        sheet::{Cell, Sheet},
    },
};

/// The columns that fit on a screen. The file has all.
const SCREEN_COLUMNS: [usize; 11] = [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11];

pub fn kind_label(kind: PlayKind) -> MessageId {
    match kind {
        PlayKind::Wood => id!("play-kind.wood"),
        PlayKind::Screen => id!("play-kind.screen"),
        PlayKind::Computer => id!("play-kind.computer"),
        PlayKind::Tournament => id!("play-kind.tournament"),
    }
}

fn row(at: &AtClass, term: &Term, report: &PupilReport) -> Vec<Cell> {
    let (PupilReport { pupil, record, assessment, .. }, lang) = (report, at.lang);
    let name = if report.left_at.is_some() {
        say!(lang, "term-column.left", name = pupil.name.as_str())
    } else {
        pupil.name.to_string()
    };
    let mut row = vec![Cell::Link(name, assess::path(at, term, pupil))];
    row.extend([record.present, record.absent].map(|count| Cell::number(count, lang)));
    row.extend(record.games.map(|totals| Cell::number(totals.count(), lang)));
    row.push(Cell::number(record.all_games().won, lang));
    row.extend(
        [record.exercises_set, record.exercises_solved, report.skills_shown()]
            .map(|count| Cell::number(count, lang)),
    );
    row.extend([Cell::typed(&assessment.mark), Cell::Text(assessment.comment.clone())]);
    row.extend(report.skills.iter().map(|&(_, evidence)| Cell::Text(describe(evidence, lang))));
    row
}

fn headings(first: Option<&PupilReport>, lang: Lang) -> Vec<String> {
    let start =
        [id!("report-column.name"), id!("report-column.present"), id!("report-column.absent")];
    let end = [
        id!("report-column.won"),
        id!("report-column.set"),
        id!("report-column.solved"),
        id!("term-column.skills"),
        id!("assessment.mark"),
        id!("assessment.comment"),
    ];
    let fixed =
        start.into_iter().chain(PlayKind::ALL.map(kind_label)).chain(end).map(|id| say!(lang, id));
    let skills = first.into_iter().flat_map(|report| &report.skills);
    fixed
        .chain(skills.map(|&(skill, _)| {
            format!(
                "{}: {} ({})",
                game_name(lang, skill.game),
                say!(lang, ids::skill(skill)),
                skill.codes
            )
        }))
        .collect()
}

fn sheet(at: &AtClass, term: &Term, reports: &[PupilReport]) -> Sheet {
    let rows = reports.iter().map(|report| row(at, term, report)).collect();
    Sheet {
        title: term.name.to_string(),
        headings: headings(reports.first(), at.lang),
        rows,
        own: None,
    }
}

pub async fn show(
    at: AtClass,
    Path((_, term)): Path<(String, String)>,
) -> Result<Markup, WebError> {
    let term = find(&at, &term).await?;
    let (reports, lang) = (load(&at.app, &at.class, &term).await?, at.lang);
    let address = |rest| at.address(&format!("/terms/{}{rest}", term.id));
    let content = html! {
        (stylesheet("features/desk/terms"))
        (links(&at, super::ReportPage::Term(&term)).await?)
        div.spread {
            p { bdi { (term.name) } " · " (dates(&term, lang)) " · " (say!(lang, "term-column.how")) }
            div.actions {
                a.button.primary href=(address("/print")) { (icon("print")) (say!(lang, "family-title.print")) }
                (link(&address("/diary/xlsx"), "download", "Excel"))
                (link(&address("/diary/csv"), "download", "CSV"))
            }
        }
        div.term-grid { (sheet(&at, &term, &reports).part(term.name.to_string(), &SCREEN_COLUMNS)) }
        (assess::class_form(&address(""), &reports, lang))
    };
    Ok(at.still_page(Tab::Report, term.name.as_str(), content))
}

pub async fn file(
    at: AtClass,
    Path((_, term, format)): Path<(String, String, String)>,
) -> Result<Response, WebError> {
    let term = find(&at, &term).await?;
    let (sheet, class) =
        (sheet(&at, &term, &load(&at.app, &at.class, &term).await?), at.class.name.to_string());
    match format.as_str() {
        "csv" => Ok(sheet.csv(&class, at.lang)),
        "xlsx" => Ok(at.app.blocking_pool.run(move || sheet.xlsx(&class)).await),
        _ => Err(WebError::NotFound),
    }
}
