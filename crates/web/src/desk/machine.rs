//! What a teacher can do only at the server's own machine: open it to the network, and stop it.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_text::say;

use super::{
    access::Desk,
    frame::{grave, hidden},
};
use crate::{Reach, pages::layout::page, problem::Problem};

#[derive(Deserialize)]
pub struct Switch {
    open: bool,
    back: String,
}

/// `back` is the page that it is on.
pub fn network_switch(desk: &Desk, back: &str) -> Markup {
    let (is_open, lang) = (matches!(desk.app.door.reach(), Reach::Lan(_)), desk.lang);
    html! {
        @if desk.visitor.is_host {
            form.network method="post" action="/desk/network" data-quiet {
                (hidden("back", back))
                button #network .switch role="switch" aria-checked=(is_open) name="open" value=(!is_open) {
                    i {} (say!(lang, "desk-network"))
                }
                small { (say!(lang, if is_open { "desk-network.open" } else { "desk-network.shut" })) }
            }
        }
    }
}

pub async fn switch_network(desk: Desk, Form(switch): Form<Switch>) -> Result<Redirect, Problem> {
    desk.visitor.is_host.then_some(()).ok_or(Problem::NotHost)?;
    let failed = |error: std::io::Error| {
        Problem::refused(say!(desk.lang, "desk-network.failed", cause = error.to_string()))
    };
    desk.app.door.set_open(switch.open).map_err(failed)?;
    desk.app.store.note_network(switch.open).await?;
    let is_ours =
        switch.back.starts_with("/desk") && switch.back.bytes().all(|it| it.is_ascii_graphic());
    Ok(Redirect::to(if is_ours { &switch.back } else { "/desk" }))
}

/// A program that was started by a double click may have no window to close.
pub fn way_to_quit(desk: &Desk) -> Markup {
    html! { @if desk.visitor.is_host { (grave("/desk/quit", "quit", "desk-quit", html! {}, desk.lang)) } }
}

pub async fn quit(desk: Desk) -> Result<Markup, Problem> {
    desk.visitor.is_host.then_some(()).ok_or(Problem::NotHost)?;
    desk.app.stopping.cancel();
    let title = say!(desk.lang, "desk-quit.done");
    Ok(page(desk.lang, &title, html! { section #view .empty { h1 { (title) } } }))
}
