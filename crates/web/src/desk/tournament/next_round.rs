//! The roll call before a round, its pairing, and the ways out when there is none.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_store::{Placement, Pupil, SavedTournament};
use tabuleiro_text::say;
use tabuleiro_tournament::{Objection, RollCall, System, Tournament, swiss::Leniency};

use super::{address, words};
use crate::{
    desk::{
        access::{AtClass, AtTournament},
        frame::{attendee, check, hidden, page, short_name},
    },
    problem::Problem,
};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Call {
    /// The index of the round that is meant, so that a second click pairs no second one.
    round: usize,
    /// Ids.
    present: Vec<String>,
    excused: bool,
    leniency: Leniency,
}

pub fn form(at: &AtClass, saved: &SavedTournament, wall: &[Placement]) -> Markup {
    let (tournament, lang) = (&saved.tournament, at.lang);
    let next = tournament.rounds.len();
    if tournament.rounds_played() < next || tournament.is_over() {
        return html! {};
    }
    let is_playing =
        |id: &str| tournament.find(id).is_some_and(|it| !tournament.players[it].has_withdrawn);
    // Before the class has come in, the devices tell nothing.
    let goes_by_devices =
        saved.plan.is_on_screens && saved.pupils.iter().filter(|it| it.is_present()).count() >= 2;
    let is_busy =
        |pupil: &&Pupil| wall.iter().any(|it| it.tournament.is_some() && it.occupies(pupil));
    let players = saved.pupils.iter().filter(|it| is_playing(&it.id));
    let busy: Vec<_> =
        players.clone().filter(is_busy).map(|it| short_name(&it.name, &saved.pupils)).collect();
    html! {
        form.panel id={ "call-" (next) } method="post" action=(address(at, saved, "/rounds")) data-quiet {
            (hidden("round", next))
            div.spread {
                p { (say!(lang, "tournament-call", system = tournament.format.system.to_string())) }
                button #pair .button.primary { (say!(lang, "tournament-call.go", round = next + 1)) }
            }
            p.warning hidden[busy.is_empty()] { (say!(lang, "tournament-call.busy", names = busy.join(", "))) }
            fieldset.roll {
                legend.unseen { (say!(lang, "tournament-call.present")) }
                @for pupil in players {
                    (check("present", &pupil.id, !goes_by_devices || pupil.is_present(), attendee(pupil, lang)))
                }
            }
            @if tournament.format.system == System::Swiss {
                (check("excused", true, false, say!(lang, "tournament-call.excuse")))
            }
        }
    }
}

impl Call {
    fn pair(&self, tournament: &mut Tournament) -> Result<(), Objection> {
        if tournament.rounds.len() > self.round {
            return Ok(());
        }
        let players = tournament.players.iter().enumerate();
        let absent = players
            .filter(|(_, it)| !self.present.contains(&it.id))
            .map(|(index, _)| index)
            .collect();
        tournament.pair(&RollCall { absent, is_excused: self.excused }, self.leniency)
    }
}

pub async fn pair(here: AtTournament, Form(call): Form<Call>) -> Result<Response, Problem> {
    let (AtTournament(at, saved), asked) = (&here, call.clone());
    match here.try_change(move |tournament| asked.pair(tournament)).await? {
        Ok(()) => Ok(Redirect::to(&address(at, saved, "")).into_response()),
        Err(Objection::NoPairing(leniency)) => {
            Ok((StatusCode::CONFLICT, ways_out(at, saved, &call, leniency)).into_response())
        }
        Err(objection) => Err(words::objection(objection, at.lang)),
    }
}

fn ways_out(at: &AtClass, saved: &SavedTournament, call: &Call, leniency: Leniency) -> Markup {
    let (lang, title) =
        (at.lang, say!(at.lang, "tournament-stuck", round = saved.tournament.rounds.len() + 1));
    let content = html! {
        div.setup {
            h1 { (title) }
            p { (say!(lang, &format!("tournament-stuck.{leniency}"))) }
            form.stack method="post" action=(address(at, saved, "/rounds")) {
                (hidden("round", call.round)) (hidden("excused", call.excused))
                @for id in &call.present { (hidden("present", id)) }
                button.button.primary name="leniency" value=(leniency) {
                    (say!(lang, &format!("tournament-stuck.allow-{leniency}")))
                }
            }
            form.stack method="post" action=(address(at, saved, "")) {
                button.button name="deed" value="finish" { (say!(lang, "tournament-stuck.finish")) }
            }
            a.button.quiet href=(address(at, saved, "")) { (say!(lang, "tournament-stuck.back")) }
        }
    };
    page(lang, &title, content)
}
