//! A championship's files: its entrants and standings as CSV, and each field as TRF.

use axum::{
    extract::{Path, Query},
    response::Response,
};
use serde::Deserialize;
use tabuleiro_championship::{Entrant, Field, Placing, Play, Sex};
use tabuleiro_text::{id, say};
use tabuleiro_tournament::{
    System,
    trf::{self, TrfDetails},
};

use super::AtChampionship;
use crate::{
    server::WebError,
    shared::championship::{
        View,
        sheets::{CATEGORY, GROUP, NAME, PLACE, POINTS},
    },
    ui::{
        dates,
        download::download,
        sheet::{Cell, Sheet},
    },
};

#[derive(Deserialize)]
pub struct FieldQuery {
    /// An index.
    #[serde(default)]
    field: usize,
}

/// All that is kept about each entrant.
fn entrants(view: &View) -> Sheet {
    let lang = view.lang;
    let row = |(number, Entrant { person, entry, .. }): (usize, &Entrant)| {
        let person = person.as_ref()?;
        let [origin, team] =
            [&entry.origin, &entry.team].map(|name| name.as_ref().map(ToString::to_string));
        let [school_year, birth_year] =
            [entry.school_year, person.birth_year].map(|year| year.map(|year| year.to_string()));
        let sex = person.sex.map(|sex| {
            say!(
                lang,
                if sex == Sex::Female {
                    id!("entrant-sex.female")
                } else {
                    id!("entrant-sex.male")
                }
            )
        });
        let category = view.category_of(&view.plan, number).map(|category| view.category(category));
        let cells =
            [Some(person.name.to_string()), origin, school_year, birth_year, sex, team, category];
        Some(cells.map(|text| Cell::typed(&text.unwrap_or_default())).into())
    };
    let headings = [
        NAME,
        GROUP,
        id!("entrant.school-year"),
        id!("entrant.birth-year"),
        id!("entrant-sex"),
        id!("championship-column.team"),
        CATEGORY,
    ];
    view.sheet(
        say!(lang, "championship-tabs.entrants"),
        &headings,
        view.entrants.iter().enumerate().filter_map(row),
    )
}

fn standings(view: &View) -> Sheet {
    let row = |category: usize, line: &Placing| {
        vec![
            Cell::Text(view.category(category)),
            view.place_cell(line.place),
            Cell::Text(view.participant(&view.state.fields[line.field], line.participant)),
            Cell::Text(view.group(view.state.entrant_at(line))),
            Cell::number(line.figures[0], view.lang),
        ]
    };
    let standings = view.state.standings();
    let rows = standings
        .iter()
        .enumerate()
        .flat_map(|(category, lines)| lines.iter().map(move |line| row(category, line)));
    view.sheet(
        say!(view.lang, "championship-tabs.standings"),
        &[CATEGORY, PLACE, NAME, GROUP, POINTS],
        rows,
    )
}

fn report(view: &View, field: &Field) -> Response {
    let (title, date) = (
        format!("{} {}", view.name, view.field(field)),
        dates::date_tag(view.state.rounds[0].paired_at).replace('.', "/"),
    );
    let names: Vec<_> =
        (0..field.participants.len()).map(|index| view.participant(field, index)).collect();
    let apart_until =
        if field.system() == System::Swiss { view.state.settings.apart_until } else { 0 };
    let details = TrfDetails {
        title: &title,
        date: &date,
        names: &names,
        apart: &view.groups_in(field),
        apart_until,
    };
    let text = match &field.play {
        Play::Players(players) => trf::write(players, details),
        Play::Teams(teams) => {
            trf::write_teams(teams, &names, TrfDetails { names: &view.names, ..details })
        }
    };
    download(&title, ("trf", "text/plain; charset=utf-8"), text)
}

pub async fn save(
    at: AtChampionship,
    Path((_, kind)): Path<(String, String)>,
    Query(query): Query<FieldQuery>,
) -> Result<Response, WebError> {
    let view = at.view();
    match kind.as_str() {
        "entrants" => Ok(entrants(&view).csv(view.name.as_str(), at.lang)),
        "standings" => Ok(standings(&view).csv(view.name.as_str(), at.lang)),
        "trf" => Ok(report(&view, view.state.fields.get(query.field).ok_or(WebError::NotFound)?)),
        _ => Err(WebError::NotFound),
    }
}
