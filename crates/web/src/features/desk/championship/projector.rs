//! The hall's projector. Its script shows one slide after another, and runs the countdown.

use maud::{Markup, html};
use tabuleiro_championship::Placing;
use tabuleiro_store::now;
use tabuleiro_text::say;

use super::AtChampionship;
use crate::{
    shared::championship::{View, games::Seat},
    ui::{
        board_page::side_piece,
        class_page::{complaint, head},
        layout::{document, icon, script, stylesheet},
    },
};

/// What fits at 32 px on a projector of 1024×768.
const ROWS: usize = 11;
const REFRESH_SECONDS: u32 = 4;

fn seat_columns(view: &View, seats: &[Seat], has_sittings: bool) -> Markup {
    let lang = view.lang;
    html! {
        @for column in seats.chunks(ROWS) {
            table {
                thead { tr {
                    th scope="col" { span.unseen { (say!(lang, "tournament-column.name")) } }
                    @if has_sittings { th scope="col" { (say!(lang, "championship-column.sitting")) } }
                    th scope="col" { (say!(lang, "tournament-column.board")) }
                } }
                tbody { @for seat in column { tr {
                    td { bdi { (view.names[seat.entrant]) } }
                    @if let Some((game, side)) = seat.game {
                        @if has_sittings { td { (game.sitting) } }
                        td { b { (game.table) } (side_piece(view.state.settings.game, side)) }
                    } @else {
                        td colspan=(1 + usize::from(has_sittings)) { (say!(lang, "hall-table.bye")) }
                    }
                } } }
            }
        }
    }
}

/// "Find your table", for those whose games have no result yet.
fn seating(view: &View, index: usize) -> Markup {
    let mut seats = view.seats(index);
    seats
        .retain(|seat| seat.game.is_none_or(|(game, _)| view.state.verdict(index, game).is_none()));
    let initial = |seat: &Seat| view.names[seat.entrant].chars().take(1).collect::<String>();
    html! {
        @for slide in seats.chunks(2 * ROWS) {
            section.slide {
                h2 { (say!(view.lang, "hall-find")) @if seats.len() > slide.len() { " · " (initial(&slide[0])) "–" (initial(&slide[slide.len() - 1])) } }
                div.seats { (seat_columns(view, slide, view.state.rounds[index].sittings() > 1)) }
            }
        }
    }
}

/// The top of some standings. Each line is a place, a name, a group and points.
fn ranking(
    title: &str,
    lines: impl Iterator<Item = (usize, String, String, f64)>,
    view: &View,
) -> Markup {
    html! {
        section.slide {
            h2 { bdi { (title) } }
            table.ranking { tbody { @for (place, name, group, points) in lines.take(ROWS + 1) { tr {
                th scope="row" { (place) }
                td { bdi { (name) } }
                td { bdi { (group) } }
                td { b { (view.lang.decimal(&points.to_string())) } }
            } } } }
        }
    }
}

fn standings(view: &View) -> Markup {
    let standings = view.state.standings();
    let line = |line: &Placing| {
        let group = if view.state.settings.teams.is_none() {
            view.group(view.state.entrant_at(line))
        } else {
            String::new()
        };
        Some((
            line.place?,
            view.participant(&view.state.fields[line.field], line.participant),
            group,
            line.figures[0],
        ))
    };
    let groups = view.group_standings(&standings);
    html! {
        @for (category, lines) in standings.iter().enumerate().filter(|(_, lines)| !lines.is_empty()) {
            (ranking(&format!("{} · {}", say!(view.lang, "championship-tabs.standings"), view.category(category)), lines.iter().filter_map(line), view))
        }
        @if groups.len() > 1 {
            (ranking(&say!(view.lang, "group-standings"), groups.iter().map(|line| (line.place, line.name.to_string(), String::new(), line.points)), view))
        }
    }
}

pub async fn show(at: AtChampionship) -> Markup {
    let (view, state, lang) = (View::short(&at.saved, at.lang), &at.saved.state, at.lang);
    let left = state.countdown_ends_at.map(|moment| (moment - now()).max(0));
    let open_round =
        state.rounds.len().checked_sub(1).filter(|_| state.is_round_open() && !state.is_closed);
    let sitting = open_round
        .map(|index| state.rounds[index].sittings())
        .filter(|&all| all > 1)
        .zip(state.current_sitting());
    let body = html! {
        main #view {
            div.hall data-refresh=(REFRESH_SECONDS) data-left=[left] {
                header {
                    a.button.quiet.square href=(at.address("")) aria-label=(say!(lang, "tournament-stuck.back")) { (icon("back")) }
                    h1 {
                        (View::stage(state, lang))
                        @if let Some((all, sitting)) = sitting { " · " (say!(lang, "hall-sitting", sitting = sitting, all = all)) }
                    }
                    @if left.is_some() { b.countdown role="timer" {} }
                }
                @if !state.has_begun() { section.slide.large { h2 { bdi { (view.name) } } } }
                @if let Some(index) = open_round { (seating(&view, index)) }
                @if left.is_some() { section.slide.large { b.countdown {} } }
                (standings(&view))
            }
            (complaint(lang))
        }
    };
    document(
        lang,
        view.name.as_str(),
        html! { (head()) (stylesheet("features/desk/hall")) (script("features/desk/hall")) },
        body,
    )
}
