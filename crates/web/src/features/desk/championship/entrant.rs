//! One entrant's page.

use std::ops::RangeInclusive;

use axum::{extract::Path, response::Redirect};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Championship, ChampionshipError, Entrant, Presence, Sex};
use tabuleiro_text::{Lang, id, say};

use super::AtChampionship;
use crate::{
    features::desk::{
        fingerprint::Fingerprint,
        forms::{
            Confirmation, confirmation_form, name_field, optional_name_field, parse_name,
            parse_optional_name, within,
        },
    },
    server::WebError,
    ui::forms::{number_field, select},
};

pub const BIRTH_YEARS: RangeInclusive<i16> = 1900..=2200;
pub const SCHOOL_YEARS: RangeInclusive<i16> = 1..=12;

const REMOVE: Confirmation = Confirmation {
    label: id!("entrant-remove"),
    question: id!("entrant-remove.sure"),
    yes: id!("entrant-remove.yes"),
};

type EntrantPath = Path<(String, usize)>;

pub fn sex_options(none: String, lang: Lang) -> [(String, String); 3] {
    [
        (String::new(), none),
        (Sex::Female.to_string(), say!(lang, "entrant-sex.female")),
        (Sex::Male.to_string(), say!(lang, "entrant-sex.male")),
    ]
}

fn fingerprint(Entrant { person, entry, .. }: &Entrant) -> Fingerprint {
    Fingerprint::of((
        person.as_ref().map(|person| (&person.name, person.birth_year, person.sex)),
        entry,
    ))
}

pub async fn show(at: AtChampionship, Path((_, number)): EntrantPath) -> Result<Markup, WebError> {
    let entrant = at.saved.entrants.get(number).ok_or(WebError::NotFound)?;
    let (person, entry) = (entrant.person.as_ref().ok_or(WebError::NotFound)?, &entrant.entry);
    let (view, settings, lang) = (at.view(), &at.saved.state.settings, at.lang);
    let (action, has_played) = (
        at.address(&format!("/entrants/{number}")),
        at.saved.state.participant_of(number).is_some(),
    );
    let categories =
        (0..view.plan.categories.len()).map(|index| (index.to_string(), view.category(index)));
    let chosen =
        view.plan.categories.iter().position(|category| Some(category.key) == entry.category);
    let presences = [
        (Presence::Present, id!("entrant-presence.present")),
        (Presence::Absent, id!("entrant-presence.absent")),
        (Presence::Withdrawn, id!("entrant-presence.withdrawn")),
    ];
    let content = html! {
        h2 { bdi { (person.name) } }
        form.stack.narrow method="post" action=(action) data-quiet data-no-return {
            (fingerprint(entrant))
            @if entrant.is_guest() { (name_field(&say!(lang, "tournament-column.name"), person.name.as_str())) }
            (optional_name_field("origin", &say!(lang, "championship-column.group"), entry.origin.as_ref()))
            (number_field("school_year", &say!(lang, "entrant.school-year"), entry.school_year, SCHOOL_YEARS, ""))
            @if settings.keeps_details {
                (number_field("birth_year", &say!(lang, "entrant.birth-year"), person.birth_year, BIRTH_YEARS, ""))
                (select("sex", &say!(lang, "entrant-sex"), sex_options("–".into(), lang), &person.sex.map(|sex| sex.to_string()).unwrap_or_default()))
            }
            @if has_played { p.aside { (say!(lang, "entrant.fixed")) } } @else {
                (select("category", &say!(lang, "championship-column.category"), [(String::new(), say!(lang, "entrant.own-category"))].into_iter().chain(categories),
                    &chosen.map(|index| index.to_string()).unwrap_or_default()))
                @if settings.teams.is_some() { (optional_name_field("team", &say!(lang, "entrant.team"), entry.team.as_ref())) }
            }
            (select("presence", &say!(lang, "entrant-presence"), presences.map(|(presence, label)| (presence.to_string(), say!(lang, label))), &entry.presence.to_string()))
            p { button.button.primary { (say!(lang, "desk-save")) } }
        }
        (confirmation_form(&action, "remove", REMOVE, html! {}, lang))
    };
    Ok(at.page("/entrants", content))
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct EntrantForm {
    /// `remove`, or empty to save.
    deed: String,
    seen: Fingerprint,
    /// Only a guest's can be changed here.
    name: String,
    origin: String,
    school_year: Option<i16>,
    birth_year: Option<i16>,
    sex: Option<Sex>,
    /// An index.
    category: Option<usize>,
    team: String,
    presence: Presence,
}

pub async fn change(
    at: AtChampionship,
    Path((_, number)): EntrantPath,
    Form(form): Form<EntrantForm>,
) -> Result<Redirect, WebError> {
    let is_guest = at.saved.entrants.get(number).ok_or(WebError::NotFound)?.is_guest();
    if form.deed == "remove" {
        let remove = move |championship: &mut Championship| {
            championship.entrants[number].person = None;
            Ok(())
        };
        return at.change("/entrants", remove).await;
    }
    let name = is_guest.then(|| parse_name(&form.name, at.lang)).transpose()?;
    let (origin, team) =
        (parse_optional_name(&form.origin, at.lang)?, parse_optional_name(&form.team, at.lang)?);
    let (school_year, birth_year) =
        (within(form.school_year, SCHOOL_YEARS)?, within(form.birth_year, BIRTH_YEARS)?);
    let save = move |championship: &mut Championship| {
        let category =
            form.category.and_then(|index| Some(championship.plan().categories.get(index)?.key));
        let has_played = championship.state.participant_of(number).is_some();
        let entrant = &mut championship.entrants[number];
        let is_seen = form.seen.matches(&fingerprint(entrant));
        let (person, entry) = (
            entrant.person.as_mut().filter(|_| is_seen).ok_or(ChampionshipError::STALE)?,
            &mut entrant.entry,
        );
        name.iter().for_each(|name| person.name = name.clone());
        (person.birth_year, person.sex) = (birth_year, form.sex);
        (entry.origin, entry.school_year, entry.presence) =
            (origin.clone(), school_year, form.presence);
        if !has_played {
            (entry.category, entry.team) = (category, team.clone());
        }
        championship.drop_unasked_details();
        Ok(())
    };
    at.change("/entrants", save).await
}
