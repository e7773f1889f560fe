//! The circuit that a championship is a stage of, and its next stage.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Championship, Circuit, CircuitLine};
use tabuleiro_classroom::ChampionshipId;
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, say};

use super::{AtChampionship, list};
use crate::{
    features::desk::forms::{name_field, parse_name},
    server::WebError,
    shared::championship::{
        category_label,
        sheets::{NAME, PLACE, POINTS},
    },
    ui::{
        forms::hidden,
        sheet::{Cell, Sheet},
    },
};

/// The teacher's championships of the same circuit, the first first.
async fn stages(at: &AtChampionship, circuit: &Name) -> Result<Vec<Championship>, WebError> {
    let (store, mut stages) = (&at.app.store, Vec::new());
    for summary in store.championships(&at.teacher).await?.into_iter().rev() {
        if summary.state.settings.circuit.as_ref().is_some_and(|own| own.key() == circuit.key()) {
            stages.extend(store.championship(&at.teacher, &summary.id).await?.as_deref().cloned());
        }
    }
    Ok(stages)
}

fn table(title: String, lines: &[CircuitLine], stages: &[Championship], lang: Lang) -> Markup {
    let row = |line: &CircuitLine| {
        let name = [&line.name, &line.group]
            .into_iter()
            .flatten()
            .map(Name::as_str)
            .collect::<Vec<_>>()
            .join(" · ");
        let points = line.points.iter().map(|points| {
            points.map_or_else(|| Cell::Figure("–".into()), |points| Cell::number(points, lang))
        });
        [Cell::number(line.place, lang), Cell::Text(name), Cell::number(line.total(), lang)]
            .into_iter()
            .chain(points)
            .collect()
    };
    let headings = [PLACE, NAME, POINTS]
        .map(|heading| say!(lang, heading))
        .into_iter()
        .chain(stages.iter().map(|stage| stage.name.to_string()));
    let sheet = Sheet {
        title,
        headings: headings.collect(),
        rows: lines.iter().map(row).collect(),
        own: None,
    };
    html! { section.stack.standings hidden[lines.is_empty()] { h3 { bdi { (sheet.title) } } (sheet) } }
}

pub async fn show(at: AtChampionship) -> Result<Markup, WebError> {
    let (name, lang) = (at.saved.state.settings.circuit.as_ref(), at.lang);
    let stages = if let Some(name) = name { stages(&at, name).await? } else { Vec::new() };
    let circuit = Circuit::of(&stages);
    let content = html! {
        h2 { (say!(lang, "circuit")) @if let Some(name) = name { ": " bdi { (name) } } }
        p.aside { (say!(lang, "circuit.how")) }
        @for &([stage, category], ref lines) in &circuit.categories {
            (table(category_label(&stages[stage].plan(), category, &stages[stage].state.settings, lang), lines, &stages, lang))
        }
        (table(say!(lang, "group-standings"), &circuit.groups, &stages, lang))
        form #next-stage .inline.actions method="post" action=(at.address("/circuit")) data-quiet {
            (hidden("id", ChampionshipId::random(&mut rand::rng())))
            (name_field(&say!(lang, "circuit.stage"), ""))
            button.button { (say!(lang, "circuit.add")) }
        }
    };
    Ok(at.page("/standings", content))
}

#[derive(Deserialize)]
pub struct StageForm {
    /// The page makes it up, so that a form that is sent twice makes one stage.
    id: String,
    name: String,
}

/// A championship that is in no circuit yet starts one under its own name.
pub async fn add_stage(
    at: AtChampionship,
    Form(form): Form<StageForm>,
) -> Result<Redirect, WebError> {
    let (id, name) = (
        ChampionshipId::read(&form.id).ok_or(WebError::Malformed)?,
        parse_name(&form.name, at.lang)?,
    );
    let mut next = at.saved.next_stage(id, name, &mut rand::rng());
    let circuit = next.state.settings.circuit.get_or_insert_with(|| at.saved.name.clone()).clone();
    let join = move |championship: &mut Championship| {
        championship.state.settings.circuit = Some(circuit.clone());
        Ok(())
    };
    drop(at.change("", join).await?);
    list::add(&at, &next).await
}
