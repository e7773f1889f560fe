//! Actions allowed only at the server's own machine: opening it to the network, picking its
//! address, and stopping it.

use std::net::Ipv4Addr;

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_text::{id, say};

use super::{
    access::Desk,
    forms::{Confirmation, confirmation_form},
};
use crate::{
    server::{Exposure, WebError},
    ui::{forms::hidden, layout::page},
};

const QUIT: Confirmation = Confirmation {
    label: id!("desk-quit"),
    question: id!("desk-quit.sure"),
    yes: id!("desk-quit.yes"),
};

#[derive(Deserialize)]
pub struct NetworkForm {
    open: bool,
    back: String,
}

/// The switch that opens the server to the local network. `back` is the page to return to.
pub fn network_switch(desk: &Desk, back: &str) -> Markup {
    let (is_open, lang) = (matches!(desk.app.listener.exposure(), Exposure::Lan(_)), desk.lang);
    html! {
        @if desk.visitor.is_host {
            form.network method="post" action="/desk/network" data-quiet {
                (hidden("back", back))
                button #network .switch role="switch" aria-checked=(is_open) name="open" value=(!is_open) {
                    i {} (say!(lang, "desk-network"))
                }
                small { (say!(lang, if is_open { id!("desk-network.open") } else { id!("desk-network.shut") })) }
            }
            @if is_open { (address_picker(desk, back)) }
        }
    }
}

/// Shown only if the machine has another address to pick.
fn address_picker(desk: &Desk, back: &str) -> Markup {
    let addresses = desk.app.lan.addresses();
    let shown = addresses.shown();
    html! {
        @if addresses.available.iter().any(|address| Some(address.ip) != shown) {
            details #addresses {
                summary { (say!(desk.lang, "address-picker")) }
                form.actions method="post" action="/desk/address" data-quiet {
                    (hidden("back", back))
                    p { (say!(desk.lang, "address-picker.how")) }
                    @for address in &addresses.available {
                        @let is_shown = Some(address.ip) == shown;
                        button.button.primary[is_shown] name="address" value=(address.ip) aria-pressed=(is_shown) {
                            (address.ip) " (" (address.interface) ")"
                        }
                    }
                }
            }
        }
    }
}

#[derive(Deserialize)]
pub struct AddressForm {
    address: Ipv4Addr,
    back: String,
}

pub async fn pick_address(desk: Desk, Form(form): Form<AddressForm>) -> Result<Redirect, WebError> {
    desk.require_host()?;
    if !desk.app.lan.addresses().has(form.address) {
        return Err(WebError::refused(say!(desk.lang, "address-picker.gone")));
    }
    desk.app.lan.choose(form.address, &desk.app.store).await?;
    Ok(back_to(&form.back))
}

pub async fn switch_network(
    desk: Desk,
    Form(switch): Form<NetworkForm>,
) -> Result<Redirect, WebError> {
    desk.require_host()?;
    let failed = |error: std::io::Error| {
        WebError::refused(say!(desk.lang, "desk-network.failed", cause = error.to_string()))
    };
    desk.app.listener.set_open(switch.open).map_err(failed)?;
    desk.app.refresh_addresses().await;
    desk.app.store.set_open_to_network(switch.open).await?;
    Ok(back_to(&switch.back))
}

/// Redirects to `path` if it is a desk page, and otherwise to `/desk`. This prevents an open
/// redirect.
pub fn back_to(path: &str) -> Redirect {
    let is_ours = path.starts_with("/desk") && path.bytes().all(|byte| byte.is_ascii_graphic());
    Redirect::to(if is_ours { path } else { "/desk" })
}

/// The form that stops the server, which may have been started by a double click and have no
/// window.
pub fn quit_form(desk: &Desk) -> Markup {
    html! { @if desk.visitor.is_host { (confirmation_form("/desk/quit", "quit", QUIT, html! {}, desk.lang)) } }
}

pub async fn quit(desk: Desk) -> Result<Markup, WebError> {
    desk.require_host()?;
    desk.app.stopping.cancel();
    let title = say!(desk.lang, "desk-quit.done");
    Ok(page(desk.lang, &title, html! { section #view .empty { h1 { (title) } } }))
}
