//! The printed code with which a teacher resets a forgotten password.

use axum::{Extension, Form, extract::State, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_text::{Lang, say};

use super::{access::Desk, account::link_path, fingerprint::Fingerprint, password};
use crate::{
    server::{App, Visitor, WebError},
    ui::{layout::link, paper::papers},
};

const GROUP_DIGITS: usize = 4;

/// The desk's offer of a code, which is highlighted until the teacher has one.
pub fn offer(desk: &Desk) -> Markup {
    let (lang, has_code) = (desk.lang, desk.teacher.recovery_hash.is_some());
    html! {
        details #recovery {
            summary { (say!(lang, "recovery")) @if !has_code { " " mark { (say!(lang, "recovery.missing")) } } }
            form.stack.narrow method="post" action="/desk/recovery" {
                p { (say!(lang, "recovery.why")) @if has_code { " " (say!(lang, "recovery.replaces")) } }
                (Fingerprint::of(&desk.teacher.recovery_hash))
                (password::field("confirm", &say!(lang, "password-again"), false))
                button.button { (say!(lang, "recovery.make")) }
            }
        }
    }
}

pub async fn print(
    desk: Desk,
    Form(form): Form<password::ConfirmForm>,
) -> Result<Markup, WebError> {
    // A reload must not replace the code that has just been printed.
    form.seen.check(&Fingerprint::of(&desk.teacher.recovery_hash))?;
    form.check(&desk).await?;
    let (digits, lang) = (desk.app.store.make_recovery_code(&desk.teacher).await?, desk.lang);
    let groups: Vec<_> =
        digits.as_bytes().chunks(GROUP_DIGITS).map(String::from_utf8_lossy).collect();
    let title = say!(lang, "recovery");
    let sheet = html! {
        h1.centred { (title) }
        p { "Tabuleiro · " bdi { (desk.teacher.name) } }
        h2 #recovery-code { (groups.join(" ")) }
        p { (say!(lang, "recovery.keep")) }
    };
    Ok(papers(
        &title,
        html! {},
        link("/desk", "back", &say!(lang, "desk-title")),
        vec![sheet],
        lang,
    ))
}

pub fn forgot_form(lang: Lang) -> Markup {
    html! {
        details.setup {
            summary { (say!(lang, "account-forgot")) }
            form.stack method="post" action="/desk/recover" data-quiet {
                label.field { (say!(lang, "recovery")) input name="code" inputmode="numeric" autocomplete="off" maxlength="60" required; }
                button.button { (say!(lang, "recovery.use")) }
                p.aside { (say!(lang, "account-forgot.how")) }
            }
        }
    }
}

#[derive(Deserialize)]
pub struct CodeForm {
    code: String,
}

pub async fn redeem(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<CodeForm>,
) -> Result<Redirect, WebError> {
    let link = app
        .quotas
        .limit_attempt(&visitor, async { Ok(app.store.recover(&form.code).await?) })
        .await?;
    Ok(Redirect::to(&link_path(
        &link.ok_or_else(|| WebError::refused(say!(visitor.lang, "recovery.wrong")))?,
    )))
}
