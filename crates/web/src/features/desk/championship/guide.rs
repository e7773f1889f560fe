//! What the championship would be if it began now: its categories, systems and rounds.

use maud::{Markup, html};
use tabuleiro_championship::Field;
use tabuleiro_text::{id, say};

use super::AtChampionship;
use crate::{
    shared::championship::{View, sheets::CATEGORY},
    ui::{layout::link, sheet::Cell},
};

pub fn section(at: &AtChampionship, view: &View, fields: &[Field]) -> Markup {
    let (lang, boards) = (at.lang, view.state.settings.teams.map(|teams| teams.boards));
    let row = |(index, field): (usize, &Field)| {
        let count =
            field.participants.iter().filter(|participant| participant.category == index).count();
        let others = (0..view.plan.categories.len())
            .filter(|&other| other != index && view.plan.categories[other].field == field.number);
        let others: Vec<_> = others.map(|other| view.category(other)).collect();
        let company = if others.is_empty() {
            String::new()
        } else {
            say!(lang, "championship-guide.with", others = others.join(", "))
        };
        vec![
            Cell::Text(view.category(index)),
            Cell::number(count, lang),
            Cell::Text(format!("{}. {company}", view.schedule(field))),
        ]
    };
    let field_of = |index: usize| {
        Some((
            index,
            fields.iter().find(|field| field.number == view.plan.categories[index].field)?,
        ))
    };
    let count = if boards.is_some() {
        id!("championship-column.teams")
    } else {
        id!("championship-column.players")
    };
    let rows = (0..view.plan.categories.len()).filter_map(field_of).map(row);
    let sheet = view.sheet(
        say!(lang, "championship-guide"),
        &[CATEGORY, count, id!("championship-column.schedule")],
        rows,
    );
    let games = fields.iter().map(|field| field.participants.len() / 2).sum::<usize>()
        * boards.unwrap_or(1);
    html! {
        section #guide-plan .stack {
            div.spread { h2 { (sheet.title) } (link(&at.address("/settings"), "pencil", &say!(lang, "championship-guide.change"))) }
            @if fields.is_empty() {
                p { (say!(lang, "championship-guide.empty")) " " a href=(at.address("/entrants")) { (say!(lang, "championship-tabs.entrants")) } }
            } @else {
                (sheet) p { (say!(lang, "championship-guide.games", games = games)) }
            }
        }
    }
}
