//! A class's list of pupils, and what is done to the class as a whole.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_store::Pupil;
use tabuleiro_text::say;

use super::{
    access::AtClass,
    frame::{deed, grave, name_field, name_in},
    pupil, roster, wall,
};
use crate::{
    pages::layout::{icon, link},
    problem::Problem,
};

#[derive(Deserialize)]
#[serde(tag = "deed", rename_all = "kebab-case")]
pub enum Change {
    Rename { name: String },
    RenewCode,
    Release,
    Lock,
    Unlock,
    Erase,
}

pub async fn show(at: AtClass) -> Result<Markup, Problem> {
    let (pupils, lang, address) = (at.pupils().await?, at.lang, at.address(""));
    let content = html! {
        @if pupils.is_empty() {
            section.panel { h2 { (say!(lang, "roster-title")) } (roster::form(&at, "")) }
        } @else {
            (list(&at, &pupils))
            details #more-pupils { summary { (say!(lang, "roster-title.more")) } (roster::form(&at, "")) }
        }
        section #class-settings {
            details {
                summary { (say!(lang, "class-rename")) }
                form.inline method="post" action=(address) data-quiet {
                    (name_field(&say!(lang, "class-rename.name"), at.class.name.as_str()))
                    (deed("rename", &say!(lang, "desk-save")))
                }
            }
            (grave(&address, "renew-code", "class-renew-code", html! {}, lang))
            (grave(&address, "erase", "class-erase", html! {}, lang))
            (link(&at.address("/export"), "download", &say!(lang, "class-export")))
        }
    };
    Ok(at.page("pupils", content))
}

fn list(at: &AtClass, pupils: &[Pupil]) -> Markup {
    let (lang, present) = (at.lang, pupils.iter().filter(|it| it.is_present()).count());
    html! {
        section #pupils .stack {
            div.spread {
                p {
                    (say!(lang, "class-code")) " " b #code .code { (at.class.code) } " · "
                    (say!(lang, "class-count", present = present, all = pupils.len()))
                }
                a.button.primary href=(at.address(wall::WAY_IN)) { (icon("qr-code")) (say!(lang, "class-call")) }
            }
            ul.rows {
                @for pupil in pupils {
                    li {
                        a href=(at.address(&format!("/pupils/{}", pupil.id))) { bdi { (pupil.name) } }
                        (pupil::controls(at, pupil))
                    }
                }
            }
            p.aside { (say!(lang, "class-names")) }
            form.actions method="post" action=(at.address("")) data-quiet {
                (deed("release", &say!(lang, "class-names.release")))
                @if pupils.iter().all(|it| it.is_locked) { (deed("unlock", &say!(lang, "class-names.unlock"))) }
                @else { (deed("lock", &say!(lang, "class-names.lock"))) }
            }
        }
    }
}

pub async fn change(at: AtClass, Form(change): Form<Change>) -> Result<Redirect, Problem> {
    let (store, class) = (&at.app.store, &at.class);
    match change {
        Change::Rename { name } => store.rename_class(class, &name_in(&name, at.lang)?).await?,
        Change::RenewCode => drop(store.renew_code(class).await?),
        Change::Release => store.release(class, None).await?,
        Change::Lock => store.lock(class, None, true).await?,
        Change::Unlock => store.lock(class, None, false).await?,
        Change::Erase => {
            store.erase_class(class).await?;
            return Ok(Redirect::to("/desk"));
        }
    }
    Ok(at.back_to(""))
}
