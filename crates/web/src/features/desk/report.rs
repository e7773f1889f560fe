//! The class's report: each pupil's games, lessons and most often broken rules, and the totals.

use std::cmp::Reverse;

use axum::response::Response;
use maud::{Markup, html};
use tabuleiro_rules::{Clause, GameKind};
use tabuleiro_store::{Learner, Progress, ReportLine};
use tabuleiro_text::{Lang, id, ids, say};

use super::{access::AtClass, frame::Tab, terms};
use crate::{
    server::{Course, WebError},
    shared::lessons::{class_courses, path_for_clause},
    ui::{
        class_page::page,
        layout::{game_name, icon, link, script},
        sheet::{Cell, Sheet},
    },
};

const MAX_FAULTS_IN_PANEL: usize = 5;
const MAX_FAULTS_IN_ROW: usize = 2;
/// The page shows the sheet as two tables. The file has it whole.
const PLAYING_COLUMNS: [usize; 8] = [0, 1, 2, 3, 4, 9, 10, 11];
const LEARNING_COLUMNS: [usize; 9] = [0, 5, 6, 7, 12, 13, 14, 15, 8];

struct ClassReport {
    sheet: Sheet,
    courses: [Course; 2],
    progress: Vec<Progress>,
    games: usize,
    /// The sum of the pupils' first games, in which a game between two pupils counts twice.
    first_games: u32,
}

pub async fn show(at: AtClass) -> Result<Markup, WebError> {
    let (report, lang) = (ClassReport::of(&at).await?, at.lang);
    let content = html! {
        div.stack {
            (at.tabs(Tab::Report))
            (terms::links(&at, terms::ReportPage::AllTime).await?)
            div.spread {
                p { (say!(lang, "report-summary", pupils = report.progress.len(), games = report.games, first = report.first_games)) }
                div.actions {
                    button #print .button.quiet { (icon("print")) (say!(lang, "paper-print")) }
                    (link(&at.address("/report.csv"), "download", "CSV"))
                }
            }
            (by_game(&report.courses, &report.progress, lang))
            (report.sheet.part(say!(lang, "report-column.games"), &PLAYING_COLUMNS))
            (report.sheet.part(say!(lang, "learn-link"), &LEARNING_COLUMNS))
        }
        (script("lib/print"))
    };
    Ok(page(lang, &format!("{} – {}", at.class.name, report.sheet.title), content))
}

pub async fn file(at: AtClass) -> Result<Response, WebError> {
    Ok(ClassReport::of(&at).await?.sheet.csv(at.class.name.as_str(), at.lang))
}

impl ClassReport {
    async fn of(at: &AtClass) -> Result<Self, WebError> {
        let (store, lang, courses) =
            (&at.app.store, at.lang, class_courses(&at.app, &at.class).await?);
        let ((lines, games), mut rows, mut all) =
            (store.lifetime_report(&at.class).await?, Vec::new(), Vec::new());
        let mut first_games = 0;
        for ReportLine { pupil, record, .. } in
            lines.into_iter().filter(|line| line.left_at.is_none())
        {
            let (progress, totals) =
                (store.progress(&Learner::of_pupil(&pupil)).await?, record.all_games());
            first_games += totals.first_games;
            let mut row = vec![Cell::Link(
                pupil.name.to_string(),
                at.address(&format!("/pupils/{}", pupil.id)),
            )];
            row.extend(
                [totals.played, totals.won, totals.drawn, totals.lost]
                    .map(|count| Cell::number(count, lang)),
            );
            row.extend(
                courses.iter().map(|course| Cell::number(lessons_done(course, &progress), lang)),
            );
            row.push(Cell::number(
                GameKind::ALL.iter().map(|&game| progress.puzzles(game).0).sum::<u32>(),
                lang,
            ));
            let mut faults: Vec<_> =
                GameKind::ALL.iter().flat_map(|&game| progress.faults(game)).collect();
            faults.sort_by_key(|&(_, count)| Reverse(count));
            let describe = |&(clause, count): &(Clause, i64)| {
                format!(
                    "{}: {} ({count})",
                    game_name(lang, clause.game()),
                    say!(lang, ids::clause_title(clause))
                )
            };
            row.push(Cell::Text(
                faults.iter().take(MAX_FAULTS_IN_ROW).map(describe).collect::<Vec<_>>().join(" · "),
            ));
            row.push(Cell::number(totals.first_games, lang));
            let counts =
                [record.present, record.absent, record.exercises_set, record.exercises_solved];
            row.extend(counts.map(|count| Cell::number(count, lang)));
            row.extend(progress.questions().map(|count| Cell::number(count, lang)));
            rows.push(row);
            all.push(progress);
        }
        let headings = [
            id!("report-column.name"),
            id!("report-column.games"),
            id!("report-column.won"),
            id!("report-column.drawn"),
            id!("report-column.lost"),
            id!("report-column.dama"),
            id!("report-column.xadrez"),
            id!("report-column.puzzles"),
            id!("report-column.faults"),
            id!("report-column.first-games"),
            id!("report-column.present"),
            id!("report-column.absent"),
            id!("report-column.set"),
            id!("report-column.solved"),
            id!("report-column.questions"),
            id!("report-column.right"),
        ];
        let headings = headings.map(|id| say!(lang, id)).into();
        Ok(Self {
            sheet: Sheet { title: say!(lang, "class-tabs.report"), headings, rows, own: None },
            courses,
            progress: all,
            games,
            first_games,
        })
    }
}

pub fn lessons_done(course: &Course, progress: &Progress) -> usize {
    course.iter().filter(|lesson| progress.next_in(lesson).is_none()).count()
}

/// A panel for each game, with the lessons and puzzles done and the rules to revise, for one pupil
/// or a class.
pub fn by_game(courses: &[Course; 2], progress: &[Progress], lang: Lang) -> Markup {
    let panel = |game, course: &Course| {
        let done: usize = progress.iter().map(|pupil| lessons_done(course, pupil)).sum();
        let solved: u32 = progress.iter().map(|pupil| pupil.puzzles(game).0).sum();
        let faults: Vec<_> = progress.iter().flat_map(|pupil| pupil.faults(game)).collect();
        let total = |clause| {
            (
                faults.iter().filter(|fault| fault.0 == clause).map(|fault| fault.1).sum::<i64>(),
                clause,
            )
        };
        let mut totals: Vec<_> =
            Clause::all(game).map(total).filter(|&(count, _)| count > 0).collect();
        totals.sort_by_key(|&(count, _)| Reverse(count));
        html! {
            section.panel {
                h2 { (game_name(lang, game)) }
                p {
                    (say!(lang, "report-done", pupils = progress.len(), lessons = done, all = course.len(), puzzles = solved))
                    @if let [own] = progress {
                        " " (say!(lang, "report-done.rating", rating = own.rating(game)))
                    }
                }
                @if totals.is_empty() { p.aside { (say!(lang, "report-no-faults")) } } @else {
                    h3 { (say!(lang, "report-column.faults")) }
                    ol.faults {
                        @for &(count, clause) in totals.iter().take(MAX_FAULTS_IN_PANEL) {
                            li {
                                a href=(path_for_clause(course, clause)) {
                                    (say!(lang, ids::clause_title(clause)))
                                }
                                " " small { (say!(lang, "learn-faults.times", count = count)) }
                            }
                        }
                    }
                }
            }
        }
    };
    html! { div.panels { @for (game, course) in GameKind::ALL.into_iter().zip(courses) { (panel(game, course)) } } }
}
