//! Each team's order, and its line-up for the next round.

use axum::response::Redirect;
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Championship, ChampionshipError, Field};
use tabuleiro_text::say;

use super::AtChampionship;
use crate::{
    server::WebError,
    shared::championship::View,
    ui::forms::{hidden, select},
};

/// The field and the index of the team that has an entrant.
pub fn team_with(fields: &[Field], member: usize) -> Option<(&Field, usize)> {
    fields.iter().find_map(|field| Some((field, field.participant_with(member)?)))
}

/// The next round's team that has an entrant.
pub fn members_with(
    championship: &Championship,
    member: usize,
) -> Result<Vec<usize>, ChampionshipError> {
    let (fields, _) = championship.next_fields();
    team_with(&fields, member)
        .map(|(field, team)| field.members(team).to_vec())
        .ok_or(ChampionshipError::STALE)
}

fn panel(at: &AtChampionship, view: &View, field: &Field, team: usize, boards: usize) -> Markup {
    let (members, lang) = (field.members(team), at.lang);
    let (line_up, action) = (view.line_up(members), at.address("/teams"));
    let options = || {
        let present = (1..).zip(members).filter(|(_, member)| view.entrants[**member].is_present());
        present
            .map(|(rank, member)| (member.to_string(), format!("{rank}. {}", view.names[*member])))
            .chain([(String::new(), "–".into())])
    };
    html! {
        div.panel.team id={ "team-" (members[0]) } {
            h3 { bdi { (view.participant(field, team)) } @if view.plan.categories.len() > 1 { " · " (view.category(field.participants[team].category)) } }
            form method="post" action=(action) data-quiet {
                ol {
                    @for (rank, &member) in members.iter().enumerate() {
                        li {
                            div.spread {
                                bdi { (view.names[member]) }
                                small.aside {
                                    @match line_up.iter().position(|&player| player == member) {
                                        Some(board) => (say!(lang, "championship-team.board", board = board + 1)),
                                        None if view.entrants[member].is_present() => (say!(lang, "championship-team.reserve")),
                                        None => (say!(lang, "entrant-presence.absent")),
                                    }
                                }
                                @if !view.state.has_begun() {
                                    button.button.quiet.square name="up" value=(member) disabled[rank == 0]
                                        aria-label=(say!(lang, "championship-team.up", name = &view.names[member])) { "↑" }
                                }
                            }
                        }
                    }
                }
            }
            @if line_up.len() < boards { p.warning { (say!(lang, "championship-team.short")) } }
            details {
                summary { (say!(lang, "championship-team.line-up")) }
                form.stack method="post" action=(action) data-quiet {
                    (hidden("team", members[0]))
                    @for board in 0..boards {
                        (select("player", &say!(lang, "championship-team.board", board = board + 1), options(), &line_up.get(board).map(usize::to_string).unwrap_or_default()))
                    }
                    button.button { (say!(lang, "desk-save")) }
                }
            }
        }
    }
}

pub fn section(at: &AtChampionship, view: &View, fields: &[Field]) -> Markup {
    html! {
        @if let Some(teams) = view.state.settings.teams.filter(|_| !fields.is_empty()) {
            details #teams open[!view.state.has_begun()] {
                summary { (say!(at.lang, "championship-team")) }
                div.stack {
                    p.aside { (say!(at.lang, "championship-team.how")) }
                    div.panels { @for field in fields { @for team in 0..field.participants.len() { (panel(at, view, field, team, teams.boards)) } } }
                }
            }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TeamForm {
    /// The entrant to move up the order. Without one, the form is a line-up.
    up: Option<usize>,
    /// One of the team's entrants.
    team: usize,
    /// Each board's entrant, or empty.
    player: Vec<String>,
}

pub async fn change(at: AtChampionship, Form(form): Form<TeamForm>) -> Result<Redirect, WebError> {
    let line_up: Vec<usize> = form.player.iter().filter_map(|player| player.parse().ok()).collect();
    if (1..line_up.len()).any(|board| line_up[..board].contains(&line_up[board])) {
        return Err(WebError::refused(say!(at.lang, "championship-team.twice")));
    }
    let (up, team) = (form.up, form.team);
    let change = move |championship: &mut Championship| match up {
        Some(entrant) => championship.move_up(entrant),
        None => championship
            .set_line_up(&members_with(championship, team)?, &line_up)
            .ok_or(ChampionshipError::STALE),
    };
    at.change("", change).await
}
