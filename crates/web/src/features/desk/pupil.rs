//! One pupil's page, and the teacher's actions on that pupil.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Pupil, PupilPresence};
use tabuleiro_store::{AuthToken, Learner, Listing, now};
use tabuleiro_text::{id, say};

use super::{
    access::{AtClass, AtPupil},
    championship,
    fingerprint::Fingerprint,
    forms::{Confirmation, confirmation_form, parse_name, rename_form},
    frame::Tab,
    report, school, wood,
};
use crate::{
    server::WebError,
    shared::lessons::class_courses,
    ui::{
        game_cards::cards,
        layout::{icon, link},
    },
};

const ERASE: Confirmation = Confirmation {
    label: id!("pupil-erase"),
    question: id!("pupil-erase.sure"),
    yes: id!("pupil-erase.yes"),
};

const MAX_GAMES_SHOWN: u32 = 30;

#[derive(Deserialize)]
#[serde(tag = "deed", rename_all = "kebab-case")]
pub enum PupilActionForm {
    Rename {
        name: String,
        #[serde(default)]
        seen: Fingerprint,
    },
    Release,
    Lock,
    Unlock,
    Erase,
}

pub async fn show(AtPupil(at, pupil): AtPupil) -> Result<Markup, WebError> {
    let (store, key, lang) = (&at.app.store, AuthToken::of_pupil(&pupil), at.lang);
    let list = |finished| {
        store.list(Listing { holder: Some(&key), finished, skip: 0, limit: MAX_GAMES_SHOWN })
    };
    let lists =
        [(id!("games-unfinished"), list(false).await?), (id!("games-finished"), list(true).await?)];
    let (progress, address) = (
        store.progress(&Learner::of_pupil(&pupil)).await?,
        at.address(&format!("/pupils/{}", pupil.id)),
    );
    let courses = class_courses(&at.app, &at.class).await?;
    let (days, class) =
        wood::record::load(store, &school::visible_enrolments(&at, &pupil).await?).await?;
    let content = html! {
        div.spread { h2 { bdi { (pupil.name) } } (link(&format!("{address}/file"), "chart", &say!(lang, "player-file"))) }
        (school::moving::section(&at, &pupil).await?)
        (report::by_game(&courses, &[progress], lang))
        (wood::record::section(&pupil.id, &days, &class, lang))
        (championship::record::section(&store.championship_entries(std::slice::from_ref(&pupil.id)).await?, lang))
        @for (title, games) in lists.iter().filter(|(_, games)| !games.is_empty()) {
            section.stack { h2 { (say!(lang, *title)) } (cards(games, lang)) }
        }
        section #pupil-settings {
            (rename_form(&address, &say!(lang, "pupil-name"), &pupil.name, lang))
            @if at.is_owner() {
                (link(&format!("{address}/merge"), "people", &say!(lang, "pupil-merge")))
                (confirmation_form(&address, "erase", ERASE, html! {}, lang))
            }
            (link(&format!("{address}/export"), "download", &say!(lang, "pupil-export")))
        }
    };
    Ok(at.page(Tab::Pupils, content))
}

/// A pupil's presence, with the buttons that sign the pupil out and lock the name.
pub fn controls(at: &AtClass, pupil: &Pupil) -> Markup {
    let lang = at.lang;
    let presence = pupil.presence(now());
    let (state, label) = match presence {
        PupilPresence::Present => ("present", id!("pupil-state.present")),
        PupilPresence::Away => ("away", id!("pupil-state.away")),
        PupilPresence::SignedOut => ("out", id!("pupil-state.out")),
    };
    let release = say!(lang, "pupil-name.release", name = pupil.name.as_str());
    let lock = say!(lang, "pupil-name.lock", name = pupil.name.as_str());
    html! {
        small class=(state) { (say!(lang, label)) }
        form method="post" action=(at.address(&format!("/pupils/{}", pupil.id))) data-quiet {
            button.button.quiet name="deed" value="release"
                disabled[presence == PupilPresence::SignedOut && !pupil.is_locked] aria-label=(release) {
                (say!(lang, "pupil-release"))
            }
            button.button.square.primary[pupil.is_locked] name="deed"
            value=(if pupil.is_locked { "unlock" } else { "lock" })
                aria-pressed=(pupil.is_locked) aria-label=(lock) title=(lock) {
                (icon(if pupil.is_locked { "lock" } else { "unlock" }))
            }
        }
    }
}

pub async fn change(
    AtPupil(at, pupil): AtPupil,
    Form(change): Form<PupilActionForm>,
) -> Result<Redirect, WebError> {
    let (store, class) = (&at.app.store, &at.class);
    match change {
        PupilActionForm::Rename { name, seen } => {
            seen.check(&Fingerprint::of(pupil.name.as_str()))?;
            if !store.rename_pupil(&pupil, &parse_name(&name, at.lang)?).await? {
                return Err(WebError::refused(say!(at.lang, "pupil-name.taken")));
            }
        }
        PupilActionForm::Release => store.release(class, Some(&pupil)).await?,
        PupilActionForm::Lock => store.lock(class, Some(&pupil), true).await?,
        PupilActionForm::Unlock => store.lock(class, Some(&pupil), false).await?,
        PupilActionForm::Erase => {
            school::require_owner_of(&at, &pupil).await?;
            store.erase_pupil(&pupil).await?;
        }
    }
    Ok(at.back_to(""))
}
