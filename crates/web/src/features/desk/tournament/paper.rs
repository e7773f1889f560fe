//! A tournament's printouts.

use axum::extract::{Path, Query};
use maud::{Markup, Render, html};
use serde::Deserialize;
use tabuleiro_classroom::ClassTournament;
use tabuleiro_text::{id, say};
use tabuleiro_tournament::{Standing, System};

use super::{address, page::RoundQuery};
use crate::{
    features::desk::access::{AtClass, AtTournament},
    server::WebError,
    shared::tournament::{sheets, words},
    ui::{
        certificate::Certificate,
        layout::{link, stylesheet},
        paper::papers,
        sheet::Sheet,
    },
};

/// Certificates name a place up to this one. The other players get a certificate of participation.
const PODIUM: usize = 3;
/// A table with more columns is printed in landscape.
const MAX_PORTRAIT_COLUMNS: usize = 16;

#[derive(Deserialize)]
pub struct PodiumQuery {
    podium: Option<String>,
}

pub async fn print(
    AtTournament(at, saved): AtTournament,
    Path((_, _, kind)): Path<(String, String, String)>,
    Query(query): Query<RoundQuery>,
    Query(filter): Query<PodiumQuery>,
) -> Result<Markup, WebError> {
    let (lang, tournament) = (at.lang, &saved.tournament);
    let played = tournament.rounds_played();
    let table = |sheet: Sheet, round, key| {
        (
            vec![table(&at, &saved, &kind, &sheet, round, key)],
            sheet.headings.len() > MAX_PORTRAIT_COLUMNS,
        )
    };
    let (name, (pages, is_landscape)) = match (kind.as_str(), query.index(tournament)) {
        ("pairings", Some(index)) => {
            let (sheet, key) =
                (sheets::pairings(&saved, index, lang), sheets::unpaired(&saved, index, lang));
            (id!("tournament-paper.pairings"), table(sheet, index + 1, key))
        }
        ("standings", _) => {
            let sheet = sheets::standings(&saved, &tournament.standings(), lang);
            let key = sheets::key_to_standings(&saved, lang);
            (id!("tournament-paper.standings"), table(sheet, played, key))
        }
        ("cross-table", _) => {
            let key = match tournament.format.system {
                System::Swiss => say!(lang, "tournament-cross.swiss"),
                System::RoundRobin => say!(lang, "tournament-cross.round-robin"),
            };
            let key = [key].into_iter().chain(sheets::annulment(&saved, lang)).collect::<Vec<_>>();
            let sheet = sheets::cross_table(&saved, lang);
            (id!("tournament-paper.cross-table"), table(sheet, played, key.join(" ")))
        }
        ("certificates", _) => {
            let pages = certificates(&at, &saved, filter.podium.is_some());
            (id!("tournament-paper.certificates"), (pages, true))
        }
        _ => return Err(WebError::NotFound),
    };
    let actions = html! {
        (link(&address(&at, &saved, ""), "back", &say!(lang, "tournament-stuck.back")))
        @if kind == "certificates" {
            @if filter.podium.is_some() { (link("?", "people", &say!(lang, "certificate.all"))) } @else {
                (link("?podium", "trophy", &say!(lang, "certificate.podium")))
            }
            @if !tournament.is_over() { p.warning { (say!(lang, "certificate.early")) } }
        }
    };
    let title = format!("{} – {}", saved.settings.name, say!(lang, name));
    Ok(papers(
        &title,
        html! { (stylesheet("styles/sheet")) (stylesheet("styles/certificate")) @if is_landscape { (stylesheet("styles/landscape")) } },
        actions,
        pages,
        lang,
    ))
}

/// A printed table, dated with the day of `round`, which is counted from 1.
fn table(
    at: &AtClass,
    saved: &ClassTournament,
    kind: &str,
    sheet: &Sheet,
    round: usize,
    key: String,
) -> Markup {
    html! {
        div.printout.(kind) {
            header {
                h1 { bdi { (saved.settings.name) } }
                p { bdi { (at.class.name) } " · " (words::summary(saved, at.lang)) " · " (words::day(saved, round, at.lang)) }
                h2 { (sheet.title) }
            }
            (sheet)
            footer { (key) }
        }
    }
}

/// A certificate for each player who attended a round and has not been erased.
fn certificates(at: &AtClass, saved: &ClassTournament, is_for_podium: bool) -> Vec<Markup> {
    let (tournament, lang) = (&saved.tournament, at.lang);
    let cards = tournament.cards(tournament.rounds_played());
    let mut lines = tournament.standings();
    let is_placed = |line: &Standing| line.place <= PODIUM && !line.is_annulled;
    lines.retain(|line| cards[line.player].has_attended() && (!is_for_podium || is_placed(line)));
    let certificate = |line: &Standing| {
        let name = &saved.pupil(line.player)?.name;
        let certificate = Certificate {
            game: saved.settings.game_settings.game,
            holder: name.as_str(),
            place: is_placed(line).then_some(line.place),
            event: saved.settings.name.as_str(),
            details: vec![
                at.class.name.to_string(),
                words::day(saved, tournament.rounds_played(), lang),
            ],
            teacher: at.teacher.name.as_str(),
            lang,
        };
        Some(certificate.render())
    };
    lines.iter().filter_map(certificate).collect()
}
