//! The hall's page: the projector and its countdown, the two links, and the printouts.

use std::ops::RangeInclusive;

use axum::response::Redirect;
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Championship, ChampionshipError, State};
use tabuleiro_classroom::LinkId;
use tabuleiro_store::{LinkKind, now};
use tabuleiro_text::{Lang, id, say};

use super::{AtChampionship, paper::ROUND_PAPERS};
use crate::{
    features::desk::{
        forms::{action_button, within},
        host::network_switch,
    },
    server::WebError,
    shared::directions::Directions,
    ui::{
        dates::local,
        forms::{hidden, number_field},
        layout::{icon, link},
    },
};

pub const SETS: RangeInclusive<usize> = 1..=1500;
const MINUTES: RangeInclusive<u32> = 1..=300;
const TAB: &str = "/hall";

pub fn sets_field(state: &State, lang: Lang) -> Markup {
    number_field(
        "sets",
        &say!(lang, "hall-sets"),
        state.settings.sets,
        SETS,
        &say!(lang, "hall-sets.enough"),
    )
}

/// Starts or stops the projector's countdown. `tab` is the page to return to.
pub fn countdown_form(at: &AtChampionship, tab: &str) -> Markup {
    let (state, lang) = (&at.saved.state, at.lang);
    html! {
        form #countdown .inline method="post" action=(at.address(TAB)) data-quiet {
            (hidden("to_rounds", tab.is_empty()))
            @if let Some(moment) = state.countdown_ends_at {
                (action_button("stop", &say!(lang, "hall-countdown.stop", time = local(moment).strftime("%H:%M").to_string())))
            } @else {
                (number_field("minutes", &say!(lang, "hall-countdown"), Some(state.settings.minutes), MINUTES, ""))
                button.button name="deed" value="start" { (icon("clock")) (say!(lang, "hall-countdown.start")) }
            }
        }
    }
}

fn link_panel(at: &AtChampionship, kind: LinkKind) -> Markup {
    let (directions, lang) = (Directions::new(&at.app, &at.visitor), at.lang);
    let (name, prefix, secret, [title, how]) = match kind {
        LinkKind::Family => (
            "family",
            "/hall",
            &at.saved.family_link,
            [id!("hall-link.family"), id!("hall-link.family-how")],
        ),
        LinkKind::Volunteer => (
            "volunteer",
            "/results",
            &at.saved.volunteer_link,
            [id!("hall-link.volunteer"), id!("hall-link.volunteer-how")],
        ),
    };
    html! {
        form.panel.hall-link id=(name) method="post" action=(at.address(TAB)) data-quiet {
            h2 { (say!(lang, title)) }
            p { (say!(lang, how)) }
            @if let Some(path) = secret.as_ref().map(|secret| format!("{prefix}/{secret}")) {
                (directions.qr_code(&path).unwrap_or_default())
                a.address href=(path) { (directions.origin()) (path) }
                (action_button(&format!("revoke-{name}"), &say!(lang, "hall-link.revoke")))
            } @else {
                (action_button(&format!("open-{name}"), &say!(lang, "hall-link.open")))
            }
        }
    }
}

pub async fn show(at: AtChampionship) -> Markup {
    let (state, lang) = (&at.saved.state, at.lang);
    let content = html! {
        div.panels {
            section.panel {
                h2 { (say!(lang, "hall-projector")) }
                p { (say!(lang, "hall-projector.how")) }
                form.inline method="post" action=(at.address(TAB)) data-quiet { (sets_field(state, lang)) (action_button("sets", &say!(lang, "desk-save"))) }
                @if state.is_round_open() { (countdown_form(&at, TAB)) }
                a.button.primary href=(at.address("/projector")) { (icon("projector")) (say!(lang, "hall-projector.open")) }
            }
            section #papers .panel.links {
                h2 { (say!(lang, "paper-print")) }
                @if state.has_begun() {
                    @for (kind, label) in ROUND_PAPERS { (link(&at.address(&format!("/paper/{kind}")), "print", &say!(lang, label))) }
                } @else { p { (say!(lang, "championship-paper.later")) } }
                @if at.saved.family_link.is_some() { (link(&at.address("/paper/poster"), "qr-code", &say!(lang, "championship-paper.poster"))) }
            }
        }
        @if state.allows_links(now()) {
            (network_switch(&at, &at.address(TAB)))
            div.panels { (link_panel(&at, LinkKind::Family)) (link_panel(&at, LinkKind::Volunteer)) }
            p.aside { (say!(lang, "hall-link")) }
        } @else { p { (say!(lang, "hall-link.ended")) } }
    };
    at.page(TAB, content)
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Sets,
    Start,
    Stop,
    OpenFamily,
    RevokeFamily,
    OpenVolunteer,
    RevokeVolunteer,
}

#[derive(Clone, Copy, Deserialize)]
pub struct HallForm {
    deed: Action,
    sets: Option<usize>,
    minutes: Option<u32>,
    /// Whether the form was on the page of the rounds.
    #[serde(default)]
    to_rounds: bool,
}

pub async fn change(at: AtChampionship, Form(form): Form<HallForm>) -> Result<Redirect, WebError> {
    let (sets, minutes) = (within(form.sets, SETS)?, within(form.minutes, MINUTES)?);
    let change =
        move |Championship { state, family_link, volunteer_link, .. }: &mut Championship| {
            let open = |link: &mut Option<LinkId>| {
                _ = link.get_or_insert_with(|| LinkId::random(&mut rand::rng()));
            };
            match form.deed {
                Action::Sets => state.set_sets(sets),
                Action::Start => {
                    state.settings.minutes = minutes.unwrap_or(state.settings.minutes);
                    state
                        .countdown_ends_at
                        .get_or_insert(now() + 60_000 * i64::from(state.settings.minutes));
                }
                Action::Stop => state.countdown_ends_at = None,
                Action::OpenFamily | Action::OpenVolunteer if !state.allows_links(now()) => {
                    return Err(ChampionshipError::STALE);
                }
                Action::OpenFamily => open(family_link),
                Action::OpenVolunteer => open(volunteer_link),
                Action::RevokeFamily => *family_link = None,
                Action::RevokeVolunteer => *volunteer_link = None,
            }
            Ok(())
        };
    at.change(if form.to_rounds { "" } else { TAB }, change).await
}
