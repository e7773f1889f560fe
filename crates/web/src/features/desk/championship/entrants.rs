//! The list of entrants: checking them in, and entering more from classes or from a list.

use std::collections::BTreeMap;

use axum::{
    extract::Multipart,
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Championship, MAX_ENTRANTS, Presence};
use tabuleiro_classroom::ClassId;
use tabuleiro_roster::{Details, Roster};
use tabuleiro_table::Name;
use tabuleiro_text::say;

use super::{
    AtChampionship,
    list::{classes_field, ticked_classes},
};
use crate::{
    features::desk::{forms::tick_buttons, roster},
    server::WebError,
    shared::championship::View,
    ui::{
        forms::{check, hidden},
        layout::{icon, link},
    },
};

const TAB: &str = "/entrants";
const LIST: &str = "/entrants/list";
const MAX_UNREAD_SHOWN: usize = 12;

fn line(at: &AtChampionship, view: &View, number: usize) -> Markup {
    let (entrant, lang) = (&view.entrants[number], at.lang);
    let category = view.category_of(&view.plan, number).map(|category| view.category(category));
    let label = html! {
        bdi { (view.names[number]) } " "
        @match category {
            _ if !entrant.is_active() => small.aside { (say!(lang, "entrant-presence.withdrawn")) },
            Some(category) => small.aside hidden[view.plan.categories.len() == 1] { (category) },
            None => small.lacking { (say!(lang, "entrants.no-category")) },
        }
    };
    html! {
        div.entrant {
            (check("present", number, entrant.is_present(), label))
            @if entrant.is_present() { (hidden("was", number)) }
            a.button.quiet.square href=(at.address(&format!("{TAB}/{number}")))
                aria-label=(say!(lang, "entrants.edit", name = &view.names[number])) { (icon("pencil")) }
        }
    }
}

fn check_in(at: &AtChampionship) -> Markup {
    let (view, lang, mut groups) = (at.view(), at.lang, BTreeMap::<_, Vec<_>>::new());
    for (number, entrant) in
        view.entrants.iter().enumerate().filter(|(_, entrant)| entrant.person.is_some())
    {
        groups.entry(entrant.entry.origin.as_ref().map(Name::key)).or_default().push(number);
    }
    groups.values_mut().for_each(|numbers| {
        numbers.sort_by_cached_key(|&number| view.entrants[number].name().map(Name::key));
    });
    let (all, present) = (
        groups.values().flatten().count(),
        view.entrants.iter().filter(|entrant| entrant.is_present()).count(),
    );
    html! {
        form #check-in .stack method="post" action=(at.address(TAB)) data-quiet hidden[all == 0] {
            h2 { (say!(lang, "entrants", all = all, present = present)) }
            p.aside { (say!(lang, "entrants.how")) }
            @for numbers in groups.values() {
                fieldset.roll.entrants {
                    legend { bdi { (view.entrants[numbers[0]].entry.origin.as_ref().map_or_else(|| say!(lang, "entrants.no-group"), Name::to_string)) } }
                    (tick_buttons(lang))
                    @for &number in numbers { (line(at, &view, number)) }
                }
            }
            p.actions.pinned {
                button.button.primary name="deed" value="check-in" { (say!(lang, "entrants.save")) }
                (link(&at.address("/files/entrants"), "download", "CSV"))
            }
        }
    }
}

pub async fn show(at: AtChampionship) -> Result<Markup, WebError> {
    let (classes, lang) = (at.app.store.classes(&at.teacher).await?, at.lang);
    let people = || at.saved.entrants.iter().filter_map(|entrant| entrant.person.as_ref());
    let lacks_details = at.saved.state.settings.keeps_details
        && people().all(|person| person.birth_year.is_none() && person.sex.is_none());
    let content = html! {
        section {
            details #add-list open[lacks_details || people().next().is_none()] {
                summary { (say!(lang, "entrants-list")) }
                div.stack { p { (say!(lang, "entrants-list.how")) } (list_form(&at)) }
            }
            details #add-classes hidden[classes.is_empty()] {
                summary { (say!(lang, "entrants.add-classes")) }
                form.stack method="post" action=(at.address(TAB)) data-quiet {
                    (classes_field(&classes, lang))
                    p { button.button name="deed" value="add-classes" { (say!(lang, "entrants.add")) } }
                }
            }
        }
        (check_in(&at))
    };
    Ok(at.page(TAB, content))
}

fn list_form(at: &AtChampionship) -> Markup {
    roster::form_with(
        &at.address(LIST),
        "",
        &say!(at.lang, "entrants-list.privacy"),
        &say!(at.lang, "entrants.add"),
        at.lang,
    )
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    CheckIn,
    AddClasses,
}

#[derive(Clone, Deserialize)]
pub struct EntrantsForm {
    deed: Action,
    #[serde(default)]
    class: Vec<ClassId>,
    #[serde(default)]
    present: Vec<usize>,
    /// Those who were present when the page was opened. Only a change is saved, so that two doors can check in at once.
    #[serde(default)]
    was: Vec<usize>,
}

pub async fn change(
    at: AtChampionship,
    Form(form): Form<EntrantsForm>,
) -> Result<Redirect, WebError> {
    let classes = ticked_classes(&at, &form.class).await?;
    let change = move |championship: &mut Championship| {
        if form.deed == Action::AddClasses {
            return classes.iter().try_for_each(|(class, pupils)| {
                championship.add_pupils(class, pupils, &mut rand::rng())
            });
        }
        for (number, entrant) in championship.entrants.iter_mut().enumerate() {
            match [&form.present, &form.was].map(|numbers| numbers.contains(&number)) {
                [true, false] => entrant.entry.presence = Presence::Present,
                [false, true] if entrant.is_present() => entrant.entry.presence = Presence::Absent,
                _ => {}
            }
        }
        Ok(())
    };
    at.change(TAB, change).await
}

/// What the teacher should know of how a list was read, beyond what any class list's reader says.
fn list_warnings(at: &AtChampionship, list: &Roster) -> Vec<String> {
    let (lang, keeps_details) = (at.lang, at.saved.state.settings.keeps_details);
    let has_details =
        list.details.iter().any(|details| details.birth_year.is_some() || details.sex.is_some());
    let has_only_names = list.details.iter().all(|details| *details == Details::default())
        && list.classes.iter().all(Option::is_none);
    let unread =
        list.details.iter().filter(|_| keeps_details).filter_map(|details| details.unread.as_ref());
    let warnings = [
        (has_details && !keeps_details).then(|| say!(lang, "entrants-list.dropped")),
        has_only_names.then(|| say!(lang, "entrants-list.only-names")),
    ];
    let unread = unread
        .take(MAX_UNREAD_SHOWN)
        .map(|(line, text)| say!(lang, "entrants-list.unread", line = *line, text = text));
    warnings.into_iter().flatten().chain(unread).collect()
}

pub async fn add_list(at: AtChampionship, parts: Multipart) -> Result<Response, WebError> {
    let list = match roster::read(&at, parts, MAX_ENTRANTS, &at.address(LIST)).await? {
        Ok(list) => list,
        Err(content) => {
            return Ok((StatusCode::UNPROCESSABLE_ENTITY, at.page(TAB, content)).into_response());
        }
    };
    let (warnings, doubts, count) =
        (list_warnings(&at, &list), roster::warnings(&list, at.lang), list.names.len());
    let onward = at
        .change("", move |championship: &mut Championship| {
            championship.add_list(&list, &mut rand::rng())
        })
        .await?;
    if warnings.is_empty() && doubts.0.is_empty() {
        return Ok(onward.into_response());
    }
    let content = html! {
        h2 { (say!(at.lang, "entrants-list.read", count = count)) }
        @for warning in warnings { p.warning { (warning) } }
        (doubts)
        p { a.button.primary href=(at.address(TAB)) { (say!(at.lang, "entrants-list.see")) } }
    };
    Ok(at.page(TAB, content).into_response())
}
