//! The page from which a tournament is run.

use axum::extract::Query;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{ClassTournament, Wall};
use tabuleiro_rules::Color;
use tabuleiro_text::say;
use tabuleiro_tournament::{Board, Tournament};

use super::{address, changes, manual_pairing, next_round, settings};
use crate::{
    features::desk::{
        access::{AtClass, AtTournament},
        fingerprint::Fingerprint,
        frame::Tab,
        wall,
    },
    server::WebError,
    shared::tournament::{result_buttons::result_buttons, sheets, words},
    ui::{board_page::side_piece, download::record_file_type, forms::hidden, layout::link},
};

#[derive(Deserialize)]
pub struct RoundQuery {
    /// The round's number, from 1.
    round: Option<usize>,
}

impl RoundQuery {
    /// The index of the requested round, or else of the last one.
    pub fn index(&self, tournament: &Tournament) -> Option<usize> {
        self.round.unwrap_or(usize::MAX).min(tournament.rounds.len()).checked_sub(1)
    }
}

pub async fn show(
    AtTournament(at, saved): AtTournament,
    Query(query): Query<RoundQuery>,
) -> Result<Markup, WebError> {
    let (tournament, lang) = (&saved.tournament, at.lang);
    // A tournament on wooden boards has no games on the wall, so the wall is not loaded.
    let wall = if saved.settings.is_on_screens {
        at.app.store.wall(&at.class).await?
    } else {
        Wall::default()
    };
    let (index, standings) =
        (query.index(tournament), sheets::standings(&saved, &tournament.standings(), lang));
    let is_paused = saved.games_on(&wall).any(|game| game.is_paused);
    let content = html! {
        header {
            h2 { bdi { (saved.settings.name) } }
            p.aside { (words::summary(&saved, lang)) " · " b #stage { (words::stage(tournament, lang)) } }
        }
        p.warning hidden[!is_paused] {
            a href=(at.address(wall::BOARDS)) { (say!(lang, "tournament-round.held")) }
        }
        div #next { (next_round::form(&at, &saved, &wall)) }
        div #round { @if let Some(index) = index { (round(&at, &saved, index)) } }
        section #standings .stack hidden[tournament.rounds_played() == 0] {
            h2 { (standings.title) }
            (standings)
            p.aside { (sheets::key_to_standings(&saved, lang)) }
        }
        (papers(&at, &saved, index))
        section #tournament-settings {
            (changes::players_forms(&at, &saved))
            (manual_pairing::form(&at, &saved))
            (settings::forms(&at, &saved))
        }
    };
    Ok(at.page(Tab::Tournaments, content))
}

fn round(at: &AtClass, saved: &ClassTournament, index: usize) -> Markup {
    let (tournament, lang, names) = (&saved.tournament, at.lang, words::names(saved, at.lang));
    html! {
        section.stack {
            div.spread {
                h2 { (say!(lang, "tournament-round", round = index + 1)) }
                nav.tabs aria-label=(say!(lang, "tournament-length")) {
                    @for number in 1..=tournament.rounds.len() {
                        @let query = if number == tournament.rounds.len() { String::new() } else { format!("?round={number}") };
                        a.button.quiet href=(address(at, saved, &query))
                            aria-current=[(number == index + 1).then_some("true")] {
                            (number)
                        }
                    }
                }
            }
            p.warning hidden[index + 1 == tournament.rounds.len()] { (say!(lang, "tournament-round.past")) }
            @let warnings = tournament.warnings(index);
            ul.warning.plain hidden[warnings.is_empty()] {
                @for &warning in &warnings { li { (words::warning(warning, &names, lang)) } }
            }
            ol.round {
                @for (number, board) in (1..).zip(&tournament.rounds[index].boards) {
                    li.is-open[board.verdict.is_none()] {
                        b.number { (number) }
                        @for side in Color::ALL {
                            span class=(side) {
                                (side_piece(saved.settings.game_settings.game, side)) bdi { (names[board.player(side)]) }
                            }
                        }
                        (results(at, saved, index, board, &names))
                        @if let Some(first) = words::halfway(saved, board, lang) { small { (first) } }
                    }
                }
            }
            p.aside { (sheets::unpaired(saved, index, lang)) }
        }
    }
}

/// A board's result form.
fn results(
    at: &AtClass,
    saved: &ClassTournament,
    index: usize,
    board: &Board,
    names: &[String],
) -> Markup {
    let (format, lang) = (&saved.tournament.format, at.lang);
    let more = html! {
        @if board.verdict.is_some() && saved.winners_at(board).is_none() && index + 1 == saved.tournament.rounds.len() {
            button.button.quiet { (say!(lang, "tournament-forfeit.clear")) }
        }
        @for game in saved.games_of(board) {
            (link(&at.address(&format!("/wall/{game}")), "search", &say!(lang, "tournament-forfeit.game")))
        }
    };
    let players = board.players.map(|player| names[player].as_str());
    html! {
        form method="post" action=(address(at, saved, "/results")) data-quiet data-label=(players.join(" × ")) {
            (hidden("round", index)) (hidden("white", board.players[0])) (hidden("black", board.players[1]))
            (Fingerprint::of(board.verdict))
            (result_buttons(board.verdict, format, players, more, lang))
        }
    }
}

fn papers(at: &AtClass, saved: &ClassTournament, index: Option<usize>) -> Markup {
    let (lang, played) = (at.lang, saved.tournament.rounds_played());
    let pairings = ("pairings", say!(lang, "tournament-paper.pairings"));
    let standings = ("standings", say!(lang, "tournament-paper.standings"));
    let cross_table = ("cross-table", say!(lang, "tournament-paper.cross-table"));
    let certificates = ("certificates", say!(lang, "tournament-paper.certificates"));
    let to = |path: &str| address(at, saved, path);
    html! {
        section #papers .panels hidden[index.is_none()] {
            div.panel.links {
                h2 { (say!(lang, "paper-print")) }
                (link(&to(&format!("/paper/pairings?round={}", index.unwrap_or(0) + 1)), "print", &pairings.1))
                @for (kind, label) in [&standings, &cross_table, &certificates].into_iter().filter(|_| played > 0) {
                    (link(&to(&format!("/paper/{kind}")), "print", label))
                }
            }
            div.panel.links {
                h2 { (say!(lang, "tournament-paper.files")) }
                @for (kind, label) in [&pairings, &standings, &cross_table] {
                    (link(&to(&format!("/files/{kind}?round={}", index.unwrap_or(0) + 1)), "download", &format!("{label} (CSV)")))
                }
                (link(&to("/files/trf"), "download", &say!(lang, "tournament-paper.trf")))
                @if saved.settings.is_on_screens {
                    (link(&to("/files/games"), "download", &format!("{} ({})", say!(lang, "tournament-paper.games"), record_file_type(saved.settings.game_settings.game.kind()).0.to_uppercase())))
                }
            }
        }
    }
}
