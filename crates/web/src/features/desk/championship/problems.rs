//! What must be mended before a round, each with its way to mend it.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{
    Basis, Championship, ChampionshipError, Entrant, Field, Plan, Presence, Problem,
};
use tabuleiro_text::{MessageId, id, say};

use super::{AtChampionship, teams};
use crate::{
    server::WebError,
    shared::championship::View,
    ui::{forms::hidden, layout::link},
};

const MAX_SHOWN: usize = 12;

#[derive(Clone, Copy, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
enum Remedy {
    /// Removes `entrant`, who is `other`.
    RemoveDouble,
    /// Says that `entrant` is not their namesake.
    KeepBoth,
    /// Sorts the line-up of the team that has `entrant`.
    Sort,
    /// Leaves `entrant` out of the next round.
    LeaveOut,
}

#[derive(Clone, Copy, Deserialize)]
pub struct RemedyForm {
    deed: Remedy,
    entrant: usize,
    #[serde(default)]
    other: usize,
}

/// Says what an entrant lacks for a category.
fn no_category(plan: &Plan, entrant: &Entrant) -> MessageId {
    let lacks_sex = entrant.person.as_ref().is_some_and(|person| person.sex.is_none());
    match (plan.basis, plan.basis.year_of(entrant)) {
        (Basis::BirthYear, None) => id!("championship-problem.no-birth-year"),
        (Basis::SchoolYear, None) => id!("championship-problem.no-school-year"),
        _ if lacks_sex && plan.categories.iter().all(|category| category.key.sex.is_some()) => {
            id!("championship-problem.no-sex")
        }
        _ => id!("championship-problem.no-category"),
    }
}

fn item(at: &AtChampionship, view: &View, fields: &[Field], problem: Problem) -> Markup {
    let lang = at.lang;
    let who =
        |number: usize| match (view.entrants[number].name(), &view.entrants[number].entry.origin) {
            (Some(name), Some(origin)) => format!("{name} ({origin})"),
            _ => view.names[number].clone(),
        };
    let buttons = |[entrant, other]: [usize; 2], remedies: &[(Remedy, MessageId)]| {
        html! {
            form.actions method="post" action=(at.address("/problems")) data-quiet {
                (hidden("entrant", entrant)) (hidden("other", other))
                @for (remedy, label) in remedies { button.button name="deed" value=(remedy) { (say!(lang, *label)) } }
            }
        }
    };
    let edit = |number: usize| {
        html! {
            (link(&at.address(&format!("/entrants/{number}")), "pencil", &say!(lang, "championship-problem.edit")))
            (buttons([number; 2], &[(Remedy::LeaveOut, id!("championship-problem.leave-out"))]))
        }
    };
    let settings = link(
        &at.address("/settings#categories"),
        "pencil",
        &say!(lang, "championship-problem.categories"),
    );
    let (message, remedy) = match problem {
        Problem::NoCategory(number) => {
            let message = no_category(&view.plan, &view.entrants[number]);
            (say!(lang, message, name = who(number)), edit(number))
        }
        Problem::NoPlace(number) => {
            (say!(lang, "championship-problem.no-place", name = who(number)), edit(number))
        }
        Problem::Duplicate([kept, double]) => (
            say!(lang, "championship-problem.duplicate", one = who(kept), other = who(double)),
            buttons(
                [double, kept],
                &[
                    (Remedy::RemoveDouble, id!("championship-problem.same")),
                    (Remedy::KeepBoth, id!("championship-problem.both")),
                ],
            ),
        ),
        Problem::OutOfOrder(member) => {
            let team = teams::team_with(fields, member)
                .map(|(field, team)| view.participant(field, team))
                .unwrap_or_default();
            (
                say!(lang, "championship-problem.out-of-order", team = team),
                buttons([member; 2], &[(Remedy::Sort, id!("championship-problem.sort"))]),
            )
        }
        Problem::Alone(category) => {
            (say!(lang, "championship-problem.alone", category = view.category(category)), settings)
        }
        Problem::TooLarge(category) => (
            say!(lang, "championship-problem.too-large", category = view.category(category)),
            settings,
        ),
    };
    html! { li.spread { p { (message) } div.actions { (remedy) } } }
}

pub fn section(at: &AtChampionship, view: &View, fields: &[Field], problems: &[Problem]) -> Markup {
    html! {
        section #problems .warning.stack hidden[problems.is_empty()] {
            h2 { (say!(at.lang, "championship-problem")) }
            @if problems.iter().filter(|problem| matches!(problem, Problem::NoCategory(_))).count() > 2 { p { (say!(at.lang, "championship-problem.by-list")) } }
            ul.plain { @for &problem in problems.iter().take(MAX_SHOWN) { (item(at, view, fields, problem)) } }
            @if problems.len() > MAX_SHOWN { p { (say!(at.lang, "championship-problem.more", count = problems.len() - MAX_SHOWN)) } }
        }
    }
}

pub async fn mend(at: AtChampionship, Form(form): Form<RemedyForm>) -> Result<Redirect, WebError> {
    let change = move |championship: &mut Championship| {
        let entry =
            &mut championship.entrants.get_mut(form.entrant).ok_or(ChampionshipError::STALE)?.entry;
        match form.deed {
            Remedy::KeepBoth => entry.is_namesake = true,
            Remedy::LeaveOut => entry.presence = Presence::Absent,
            Remedy::RemoveDouble => return championship.remove_double(form.other, form.entrant),
            Remedy::Sort => {
                let team = teams::members_with(championship, form.entrant)?;
                let line_up = championship.line_up(&team);
                let sorted: Vec<_> =
                    team.iter().copied().filter(|member| line_up.contains(member)).collect();
                championship.set_line_up(&team, &sorted);
            }
        }
        Ok(())
    };
    at.change("", change).await
}
