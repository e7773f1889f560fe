//! The roll call before a round, the round's pairing, and the teacher's options when no pairing
//! exists.

use std::collections::HashSet;

use axum::{
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{ClassTournament, DeviceRollCall, Pupil, PupilId, Wall};
use tabuleiro_store::now;
use tabuleiro_text::{id, say};
use tabuleiro_tournament::{RollCall, System, Tournament, TournamentError, swiss::Leniency};

use super::address;
use crate::{
    features::desk::{
        access::{AtClass, AtTournament},
        fingerprint::Fingerprint,
        forms::{name_with_presence, tick_buttons},
        short_names::ShortNames,
    },
    server::WebError,
    shared::tournament::words,
    ui::{
        class_page::page,
        forms::{check, hidden},
        layout::icon,
    },
};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct RollCallForm {
    /// The index of the round to pair, so that a double click pairs only one round.
    round: usize,
    /// The pupils who are ticked.
    present: Vec<PupilId>,
    excused: bool,
    leniency: Leniency,
    seen: Fingerprint,
    /// Whether the form was sent from the wall, and so redirects back there.
    wall: bool,
}

/// How many absent pupils the confirmation names.
const MAX_NAMES_LISTED: usize = 10;

/// The fingerprint of a roll call: the players, and the number of rounds.
pub fn fingerprint(tournament: &Tournament) -> Fingerprint {
    Fingerprint::of((&tournament.players, tournament.rounds.len()))
}

/// The wall's main button between rounds. It starts the round if the devices can take the roll
/// call, and otherwise links to the full form.
pub fn button(at: &AtClass, saved: &ClassTournament, pupils: &[Pupil], wall: &Wall) -> Markup {
    let (tournament, lang) = (&saved.tournament, at.lang);
    if !saved.is_round_due() {
        return html! {};
    }
    let label = html! { (icon("play")) (say!(lang, "tournament-call.go", round = tournament.rounds.len() + 1)) };
    let Some(DeviceRollCall { present, absent }) = saved.device_roll_call(pupils, wall, now())
    else {
        return html! { a.button.primary href=(address(at, saved, "")) { (label) } };
    };
    let short_names = ShortNames::among(pupils);
    let mut names: Vec<_> =
        absent.iter().take(MAX_NAMES_LISTED).map(|pupil| short_names.of(&pupil.name)).collect();
    names.extend((absent.len() > MAX_NAMES_LISTED).then(|| "…".to_owned()));
    let system = tournament.format.system.to_string();
    let question = say!(
        lang,
        "tournament-call.without",
        count = absent.len(),
        names = names.join(", "),
        system = system
    );
    html! {
        form method="post" action=(address(at, saved, "/rounds")) data-quiet {
            (hidden("round", tournament.rounds.len())) (fingerprint(tournament)) (hidden("wall", true))
            button.button.primary data-confirm=[(!absent.is_empty()).then_some(question)] { (label) }
            @for pupil in present { (hidden("present", &pupil.id)) }
        }
    }
}

pub fn form(at: &AtClass, saved: &ClassTournament, wall: &Wall) -> Markup {
    let (tournament, lang) = (&saved.tournament, at.lang);
    let next = tournament.rounds.len();
    if !saved.is_round_due() {
        return html! {};
    }
    let (players, short_names) =
        (saved.suggested_roll_call(now()), ShortNames::among(&saved.pupils));
    let busy = players.iter().map(|&(pupil, _)| pupil).filter(|pupil| wall.is_committed(pupil));
    let busy: Vec<_> = busy.map(|pupil| short_names.of(&pupil.name)).collect();
    html! {
        form.panel id={ "call-" (next) } method="post" action=(address(at, saved, "/rounds")) data-quiet {
            (hidden("round", next)) (fingerprint(tournament))
            div.spread {
                p { (say!(lang, "tournament-call", system = tournament.format.system.to_string())) }
                button #pair .button.primary { (say!(lang, "tournament-call.go", round = next + 1)) }
            }
            p.warning hidden[busy.is_empty()] { (say!(lang, "tournament-call.busy", names = busy.join(", "))) }
            fieldset.roll {
                legend.unseen { (say!(lang, "tournament-call.present")) }
                (tick_buttons(lang))
                @for (pupil, is_ticked) in players {
                    (check("present", &pupil.id, is_ticked, name_with_presence(pupil, lang)))
                }
            }
            @if tournament.format.system == System::Swiss {
                (check("excused", true, false, say!(lang, "tournament-call.excuse")))
            }
        }
    }
}

impl RollCallForm {
    fn pair(&self, tournament: &mut Tournament) -> Result<(), TournamentError> {
        if !self.seen.matches(&fingerprint(tournament)) || tournament.rounds.len() < self.round {
            return Err(TournamentError::Stale);
        }
        if tournament.rounds.len() > self.round {
            return Ok(());
        }
        let present: HashSet<_> = self.present.iter().map(PupilId::as_str).collect();
        let players = tournament.players.iter().enumerate();
        let absent = players
            .filter(|(_, player)| !present.contains(player.id.as_str()))
            .map(|(index, _)| index)
            .collect();
        tournament
            .pair(&RollCall { absent, is_excused: self.excused, apart: Vec::new() }, self.leniency)
    }
}

pub async fn pair(
    target: AtTournament,
    Form(call): Form<RollCallForm>,
) -> Result<Response, WebError> {
    let (AtTournament(at, saved), submitted) = (&target, call.clone());
    match target
        .try_change(move |saved: &mut ClassTournament| submitted.pair(&mut saved.tournament))
        .await?
    {
        Ok(()) if call.wall => Ok(at.back_to("/wall").into_response()),
        Ok(()) => Ok(Redirect::to(&address(at, saved, "")).into_response()),
        Err(TournamentError::NoPairing(leniency)) => {
            Ok((StatusCode::CONFLICT, no_pairing_page(at, saved, &call, leniency)).into_response())
        }
        Err(error) => Err(words::web_error(error, at.lang)),
    }
}

fn no_pairing_page(
    at: &AtClass,
    saved: &ClassTournament,
    call: &RollCallForm,
    leniency: Leniency,
) -> Markup {
    let (lang, title) =
        (at.lang, say!(at.lang, "tournament-stuck", round = saved.tournament.rounds.len() + 1));
    let allow = match leniency {
        Leniency::None | Leniency::Colours => id!("tournament-stuck.allow-colours"),
        Leniency::Repeats => id!("tournament-stuck.allow-repeats"),
    };
    let content = html! {
        div.setup {
            h1 { (title) }
            p { (lang.no_pairing(leniency)) }
            form.stack method="post" action=(address(at, saved, "/rounds")) {
                (hidden("round", call.round)) (hidden("excused", call.excused)) (call.seen) (hidden("wall", call.wall))
                @for id in &call.present { (hidden("present", id)) }
                button.button.primary name="leniency" value=(leniency) {
                    (say!(lang, allow))
                }
            }
            form.stack method="post" action=(address(at, saved, "")) {
                (call.seen)
                button.button name="deed" value="finish" data-confirm=(say!(lang, "tournament-stuck.finish-sure")) { (say!(lang, "tournament-stuck.finish")) }
            }
            a.button.quiet href=(address(at, saved, "")) { (say!(lang, "tournament-stuck.back")) }
        }
    };
    page(lang, &title, content)
}
