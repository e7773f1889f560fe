//! A pupil's championships, for the pupil's page and export.

use maud::{Markup, html};
use serde_json::{Value, json};
use tabuleiro_classroom::GameTotals;
use tabuleiro_store::PupilEntry;
use tabuleiro_text::{Lang, say};

use crate::{shared::championship::category_label, ui::dates::local};

/// The category in which a pupil has played, with their place or their team's.
fn standing(entry: &PupilEntry, lang: Lang) -> Option<(String, Option<usize>)> {
    let state = &entry.championship.state;
    let (field, participant) = state.participant_of(entry.number)?;
    let category = state.fields[field].participants[participant].category;
    let line = state
        .standings()
        .swap_remove(category)
        .into_iter()
        .find(|line| (line.field, line.participant) == (field, participant));
    Some((
        category_label(state.plan.as_ref()?, category, &state.settings, lang),
        line.and_then(|line| line.place),
    ))
}

pub fn section(entries: &[PupilEntry], lang: Lang) -> Markup {
    let line = |entry: &PupilEntry| {
        let ((category, place), mut totals) = (standing(entry, lang)?, GameTotals::default());
        entry
            .championship
            .state
            .games_of(entry.number)
            .for_each(|(_, side, winner)| totals.add(side, winner));
        Some(html! {
            li {
                b { bdi { (entry.championship.name) } } " · " bdi { (category) }
                @if let Some(place) = place.filter(|_| entry.championship.state.is_over()) { " · " (say!(lang, "championship-record.place", place = place)) }
                " · " (say!(lang, "championship-record", won = totals.won, drawn = totals.drawn, lost = totals.lost))
            }
        })
    };
    let lines: Vec<_> = entries.iter().rev().filter_map(line).collect();
    html! {
        @if !lines.is_empty() {
            section #championships .stack { h2 { (say!(lang, "championships")) } ul.plain { @for line in lines { (line) } } }
        }
    }
}

pub fn export(entries: &[PupilEntry], lang: Lang) -> Value {
    let data = |entry: &PupilEntry| {
        let (person, (category, place)) =
            (entry.entrant.person.as_ref(), standing(entry, lang).unzip());
        let games = entry.championship.state.games_of(entry.number);
        let games: Value = games.map(|(moment, side, winner)| json!({ "on": local(moment).date(), "side": side, "winner": winner })).collect();
        json!({
            "name": entry.championship.name,
            "birth_year": person.and_then(|person| person.birth_year),
            "sex": person.and_then(|person| person.sex),
            "entry": entry.entrant.entry,
            "category": category,
            "place": place,
            "games": games,
        })
    };
    entries.iter().map(data).collect()
}
