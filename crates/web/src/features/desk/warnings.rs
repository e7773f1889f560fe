//! The warnings at the top of the desk's pages: that nothing is being saved, or that the computer's
//! address has changed.

use std::sync::atomic::Ordering::Relaxed;

use std::ops::Range;

use axum::{
    http::{HeaderMap, Uri, header},
    response::Redirect,
};
use maud::{Markup, html};
use tabuleiro_classroom::NAME_CLAIM_TIMEOUT;
use tabuleiro_store::{DatabaseFileError, StoreError, Teacher, now};
use tabuleiro_table::Millis;
use tabuleiro_text::{Lang, id, say};

use super::{access::Desk, host::back_to};
use crate::server::{App, Exposure, WebError, lan::AddressChange};

/// How long a change of address is announced if no pupil needs to be signed out.
const CHANGE_NOTICE_DURATION: Millis = 2 * 60_000;

pub async fn warnings(app: &App, teacher: &Teacher, lang: Lang) -> Result<Markup, StoreError> {
    Ok(
        html! { (disk_warning(app, lang)) (copy_warning(app, lang)) (address_warning(app, teacher, lang).await?) },
    )
}

fn disk_warning(app: &App, lang: Lang) -> Markup {
    let Some(failure) = app.store.write_failure() else { return html! {} };
    let copy = app.store.rescued_copy().map(|path| path.display().to_string());
    let explanation = match failure {
        StoreError::File(fault) => {
            let id = match (fault, &copy) {
                (DatabaseFileError::Missing, Some(_)) => id!("disk-warning.missing"),
                (DatabaseFileError::Missing, None) => id!("disk-warning.missing-no-copy"),
                (DatabaseFileError::Replaced, Some(_)) => id!("disk-warning.replaced"),
                (DatabaseFileError::Replaced | DatabaseFileError::Overwritten, _) => {
                    id!("disk-warning.replaced-no-copy")
                }
                (DatabaseFileError::LogMissing, _) => id!("disk-warning.log-missing"),
            };
            say!(lang, id, copy = copy.unwrap_or_default())
        }
        other => say!(lang, "disk-warning.failing", cause = other.to_string()),
    };
    html! { p #disk-warning .error role="alert" { b { (say!(lang, "disk-warning")) } " " (explanation) } }
}

fn copy_warning(app: &App, lang: Lang) -> Markup {
    html! {
        @if app.copies.has_daily_failed.load(Relaxed) {
            p.warning { (say!(lang, "copies-kept.failed")) }
        }
    }
}

fn recent_change(app: &App) -> Option<AddressChange> {
    let is_recent = |change: &AddressChange| (0..NAME_CLAIM_TIMEOUT).contains(&(now() - change.at));
    let is_open = matches!(app.listener.exposure(), Exposure::Lan(_));
    app.lan.addresses().last_change.filter(|change| is_open && is_recent(change))
}

/// The range of `seen_at` of the devices that a change cut off. It excludes pupils who have come
/// back since.
fn last_seen(change: AddressChange) -> Range<Millis> {
    change.at - NAME_CLAIM_TIMEOUT..change.at
}

async fn address_warning(app: &App, teacher: &Teacher, lang: Lang) -> Result<Markup, StoreError> {
    let Some(change) = recent_change(app) else { return Ok(html! {}) };
    let Some(origin) = app.origins().into_iter().next() else { return Ok(html! {}) };
    let stale = app.store.count_stale_claims(teacher, last_seen(change)).await?;
    let address = origin.trim_start_matches("http://");
    Ok(html! {
        @if stale > 0 || now() - change.at < CHANGE_NOTICE_DURATION {
            form #address-warning .warning.actions method="post" action="/desk/held-names" data-quiet {
                p role="status" {
                    b { (say!(lang, "address-warning", address = address)) } " "
                    (say!(lang, "address-warning.held", count = stale))
                }
                @if stale > 0 { button.button.primary { (say!(lang, "address-warning.release", count = stale)) } }
            }
        }
    })
}

pub async fn release_stale_claims(desk: Desk, headers: HeaderMap) -> Result<Redirect, WebError> {
    if let Some(change) = recent_change(&desk.app) {
        desk.app.store.release_stale_claims(&desk.teacher, last_seen(change)).await?;
    }
    let page = headers.get(header::REFERER).and_then(|url| Uri::try_from(url.as_bytes()).ok());
    Ok(back_to(page.as_ref().and_then(Uri::path_and_query).map_or("", |path| path.as_str())))
}
