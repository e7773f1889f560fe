//! The page from which a championship is run: the next round, the results, and the end.

use axum::{extract::Query, response::Redirect};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{
    Championship, ChampionshipError, Concession, Dispute, Entrant, State,
};
use tabuleiro_store::now;
use tabuleiro_text::{id, say};

use super::{AtChampionship, guide, hall, problems, teams};
use crate::{
    features::desk::forms::{Confirmation, confirmation_form, within},
    server::WebError,
    shared::{
        championship::{View, games::ResultForm},
        tournament::words,
    },
    ui::{
        forms::hidden,
        layout::{icon, link},
    },
};

/// While a round is open, volunteers' results come in.
const REFRESH_SECONDS: u32 = 4;

const UNPAIR: Confirmation = Confirmation {
    label: id!("tournament-unpair"),
    question: id!("championship-unpair"),
    yes: id!("tournament-unpair.yes"),
};
const CLOSE: Confirmation = Confirmation {
    label: id!("championship-close"),
    question: id!("championship-close.sure"),
    yes: id!("championship-close.yes"),
};
const ERASE_GUESTS: Confirmation = Confirmation {
    label: id!("erase-guests"),
    question: id!("erase-guests.sure"),
    yes: id!("erase-guests.yes"),
};

#[derive(Deserialize)]
pub struct RoundQuery {
    /// The round's number, from 1.
    round: Option<usize>,
}

impl RoundQuery {
    /// The index of the requested round, or else of the last one.
    pub fn index(&self, state: &State) -> Option<usize> {
        self.round.unwrap_or(usize::MAX).min(state.rounds.len()).checked_sub(1)
    }
}

/// The query of the page that shows the round at `index`.
fn query_of(index: usize, state: &State) -> String {
    if index.saturating_add(1) < state.rounds.len() {
        format!("?round={}", index + 1)
    } else {
        String::new()
    }
}

fn next_round(at: &AtChampionship, view: &View) -> Markup {
    let ((fields, problems), state, lang) = (view.check(), &view.state, at.lang);
    let is_blocked = fields.is_empty()
        || !state.disputes.is_empty()
        || problems.iter().any(|problem| problem.is_blocking());
    let absent =
        view.entrants.iter().filter(|entrant| entrant.is_active() && !entrant.is_present()).count();
    html! {
        @if !state.has_begun() { (guide::section(at, view, &fields)) }
        (problems::section(at, view, &fields, &problems))
        form #next .inline method="post" action=(at.address("")) data-quiet {
            (hidden("paired", state.rounds.len()))
            (hall::sets_field(state, lang))
            button.button.primary name="deed" value="pair" disabled[is_blocked] { (icon("play")) (say!(lang, "tournament-call.go", round = state.rounds.len() + 1)) }
        }
        p.aside { (say!(lang, "championship-guide.absent", count = absent)) " " a href=(at.address("/entrants")) { (say!(lang, "championship-guide.check-in")) } }
        (teams::section(at, view, &fields))
    }
}

fn dispute(at: &AtChampionship, view: &View, dispute: &Dispute) -> Option<Markup> {
    let (round, game) = (dispute.game.round, view.state.game(dispute.game)?);
    let [white, black] = game.entrants.map(|entrant| &view.names[entrant]);
    Some(html! {
        form.warning.spread.dispute method="post" action=(at.address("/results")) data-quiet {
            p { (say!(at.lang, "championship-dispute", place = view.place(round, game), white = white, black = black)) }
            (view.game_fields(round, game))
            div.actions {
                @for verdict in view.state.verdict(round, game).into_iter().chain([dispute.verdict]) {
                    button.button name="verdict" value=[view.choice_of(verdict)] { (words::verdict(verdict, &view.result_format(), at.lang)) }
                }
            }
        }
    })
}

fn concession(view: &View, concession: Concession) -> String {
    let (Concession::Together(field, _)
    | Concession::Pairing(field, _)
    | Concession::Postponed(field)) = concession;
    let field = &view.state.fields[field];
    let names: Vec<_> =
        (0..field.participants.len()).map(|index| view.participant(field, index)).collect();
    match concession {
        Concession::Pairing(_, warning) => words::warning(warning, &names, view.lang),
        Concession::Postponed(_) => {
            say!(view.lang, "championship-postponed", field = view.field(field))
        }
        Concession::Together(_, [one, other]) => {
            let group = view.group(field.participants[one].entrant);
            say!(
                view.lang,
                "championship-together",
                one = &names[one],
                other = &names[other],
                group = group
            )
        }
    }
}

fn round(at: &AtChampionship, view: &View, index: usize) -> Markup {
    let (state, lang, concessions) = (&view.state, at.lang, view.concessions(index));
    let is_last = index + 1 == state.rounds.len();
    html! {
        section #round .stack {
            div.spread {
                h2 { (say!(lang, "tournament-round", round = index + 1)) }
                nav.tabs aria-label=(say!(lang, "tournament-length")) {
                    @for other in 0..state.rounds.len() {
                        a.button.quiet href=(at.address(&query_of(other, state))) aria-current=[(other == index).then_some("true")] { (other + 1) }
                    }
                }
            }
            p.warning hidden[is_last] { (say!(lang, "tournament-round.past")) }
            ul #concessions .warning.plain hidden[concessions.is_empty()] { @for &each in &concessions { li { (concession(view, each)) } } }
            @if is_last && state.is_round_open() && !state.is_closed {
                div.actions {
                    (hall::countdown_form(at, ""))
                    (link(&at.address("/projector"), "projector", &say!(lang, "hall-projector")))
                    (link(&at.address("/hall#papers"), "print", &say!(lang, "paper-print")))
                }
            }
            (view.games(index, Some(&at.address("/results")), is_last))
            p.aside { (view.unpaired(index)) }
            (view.unseated_games(index, &at.address("/results")))
        }
    }
}

fn ending(at: &AtChampionship) -> Markup {
    let (lang, guests) =
        (at.lang, at.saved.entrants.iter().filter(|entrant| entrant.is_guest()).count());
    html! {
        section #ending .panel {
            h2 { (say!(lang, "championship-over")) }
            p.actions {
                a.button.primary href=(at.address("/paper/prizes")) { (icon("trophy")) (say!(lang, "championship-paper.prizes")) }
                a.button href=(at.address("/paper/certificates")) { (icon("print")) (say!(lang, "tournament-paper.certificates")) }
            }
            @if at.saved.entrants.iter().any(Entrant::is_guest) {
                p { (say!(lang, "erase-guests.offer", count = guests)) }
                (confirmation_form(&at.address(""), "erase-guests", ERASE_GUESTS, html! {}, lang))
            }
        }
    }
}

pub async fn show(at: AtChampionship, Query(query): Query<RoundQuery>) -> Markup {
    let (view, state, lang) = (at.view(), &at.saved.state, at.lang);
    let paired = hidden("paired", state.rounds.len());
    let content = html! {
        div #disputes .stack { @for form in state.disputes.iter().filter_map(|each| dispute(&at, &view, each)) { (form) } }
        div #ahead .stack {
            @if state.is_over() { (ending(&at)) } @else if !state.is_round_open() { (next_round(&at, &view)) }
        }
        @if let Some(index) = query.index(state) {
            (round(&at, &view, index))
            section #championship-end {
                @if state.is_closed {
                    form method="post" action=(at.address("")) data-quiet { button.button name="deed" value="reopen" { (say!(lang, "championship-close.reopen")) } }
                } @else {
                    (confirmation_form(&at.address(""), "unpair", UNPAIR, paired, lang))
                    (confirmation_form(&at.address(""), "close", CLOSE, html! {}, lang))
                }
            }
        }
    };
    // A volunteer may still dispute the last result.
    let takes_reports = at.saved.volunteer_link.is_some() && state.allows_links(now());
    let may_change = state.has_begun() && (!state.is_over() || takes_reports);
    at.refreshing_page(if may_change { REFRESH_SECONDS } else { 0 }, "", content)
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Pair,
    Unpair,
    Close,
    Reopen,
    EraseGuests,
}

#[derive(Clone, Copy, Deserialize)]
pub struct RoundForm {
    deed: Action,
    /// How many rounds the page showed.
    #[serde(default)]
    paired: usize,
    sets: Option<usize>,
}

pub async fn change(at: AtChampionship, Form(form): Form<RoundForm>) -> Result<Redirect, WebError> {
    let (sets, ratings) = (within(form.sets, hall::SETS)?, at.app.ratings().await?);
    let change = move |championship: &mut Championship| {
        match form.deed {
            Action::Pair => {
                (championship.state.settings.sets, championship.ratings) =
                    (sets, Some(ratings.clone()));
                championship.pair(form.paired, now())?;
            }
            Action::Unpair => championship.unpair(form.paired)?,
            Action::Close => championship.close(),
            Action::Reopen => championship.state.is_closed = false,
            Action::EraseGuests => championship.erase_guests(),
        }
        Ok(())
    };
    at.change("", change).await
}

pub async fn record(
    at: AtChampionship,
    Form(form): Form<ResultForm>,
) -> Result<Redirect, WebError> {
    let change = move |championship: &mut Championship| {
        let (state, key) = (&mut championship.state, form.key());
        let ([verdict, shown], game) =
            (form.verdicts(state)?, state.game(key).ok_or(ChampionshipError::STALE)?);
        // Another window, or a volunteer, may have given a result that this page has not shown yet.
        if ![verdict, shown].contains(&state.verdict(key.round, game)) {
            return Err(ChampionshipError::STALE);
        }
        state.record(key, verdict, now())
    };
    at.change(&query_of(form.round, &at.saved.state), change).await
}
