//! The wall's form for pairing the class by lot, and its handler.

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{
    Activity, COMPUTER_LEVEL, ClassRevision, PairingError, PairingRequest, PairingScope, Pupil,
    SchoolRules, SeatingMethod, Sharing, Wall, WallGame, WallUpdate, by_device,
};
use tabuleiro_store::now;
use tabuleiro_text::{id, say};

use crate::{
    features::desk::{access::AtClass, fingerprint::Fingerprint, game_settings::GameSettingsForm},
    server::WebError,
    ui::{forms::select, layout::icon},
};

#[derive(Deserialize)]
pub struct PairingForm {
    #[serde(rename = "whom")]
    scope: PairingScope,
    #[serde(default)]
    sharing: Sharing,
    #[serde(default)]
    seating: SeatingMethod,
    #[serde(default)]
    seen: Fingerprint,
    #[serde(flatten)]
    settings_form: GameSettingsForm,
}

/// The fingerprint of the wall's boards. A tournament's board is identified by the tournament, so
/// that the start of a match's second game changes nothing.
pub fn fingerprint(wall: &Wall) -> Fingerprint {
    let key = |game: &WallGame| match &game.activity {
        Activity::Round(tournament) => tournament.to_string(),
        Activity::Simul | Activity::Friendly => game.id.to_string(),
    };
    Fingerprint::of(wall.boards().map(key).collect::<Vec<_>>())
}

/// During a tournament the button is secondary, and says that its games are friendly.
pub fn form(
    at: &AtClass,
    settings_form: &GameSettingsForm,
    school: Option<&SchoolRules>,
    wall: &Wall,
    pupils: &[Pupil],
    is_in_tournament: bool,
) -> Markup {
    let (lang, is_playing) = (at.lang, wall.has_open_board());
    let free = wall.available(pupils, PairingScope::Free, now()).len();
    let question = is_playing.then(|| say!(lang, "wall-pair.sure"));
    let is_shared = by_device(pupils.iter().filter(|pupil| pupil.is_present(now())))
        .iter()
        .any(|group| group.len() > 1);
    let sharings =
        [("each-other", id!("wall-sharing.each-other")), ("teams", id!("wall-sharing.teams"))];
    let sharings = sharings.map(|(value, label)| (value.to_owned(), say!(lang, label)));
    let methods = [("lot", id!("wood-method.lot")), ("level", id!("wood-method.level"))];
    let methods = methods.map(|(value, label)| (value.to_owned(), say!(lang, label)));
    html! {
        form #pairs .actions method="post" action=(at.address("/wall")) data-quiet data-draft {
            (fingerprint(wall))
            (settings_form.game_field(true, lang))
            button.button.primary[!is_playing && !is_in_tournament] name="whom" value="all" data-confirm=[&question] {
                (icon("people")) (say!(lang, if is_in_tournament { id!("wall-pair.friendly") } else { id!("wall-pair") }))
            }
            button.button name="whom" value="free" hidden[!is_playing || free == 0] {
                (say!(lang, "wall-pair.free", count = free))
            }
            details.menu open[!settings_form.fen.is_empty()] {
                summary.button { (icon("menu")) (say!(lang, "wall-pair.options")) }
                div.panel {
                    (settings_form.other_fields(school, lang))
                    (select("seating", &say!(lang, "wood-method"), methods, ""))
                    div hidden[!is_shared] { (select("sharing", &say!(lang, "wall-sharing"), sharings, "")) }
                    (GameSettingsForm::editor_links(school, lang))
                    button.button name="whom" value="nobody" hidden[wall.games().is_empty()] data-confirm=[&question] {
                        (icon("erase")) (say!(lang, "wall-pair.clear"))
                    }
                }
            }
            small #terms data-own-position=(say!(lang, "terms-position.own")) {}
        }
    }
}

pub async fn pair(at: AtClass, Form(form): Form<PairingForm>) -> Result<Redirect, WebError> {
    let (store, lang) = (&at.app.store, at.lang);
    let mut request = PairingRequest {
        scope: form.scope,
        sharing: form.sharing,
        ratings: if form.seating == SeatingMethod::Level {
            Some(at.app.ratings().await?)
        } else {
            None
        },
        settings: form.settings_form.parse(at.rules().await?.as_ref(), lang)?,
        computer_name: lang.computer(COMPUTER_LEVEL),
    };
    let revision = store.class_revision(&at.class).await?;
    let (wall, pupils) = (store.wall(&at.class).await?, at.pupils().await?);
    form.seen.check(&fingerprint(&wall))?;
    if let Some(source) = wall.position_source(&request) {
        let running = at.app.game(source.id.as_str()).await?;
        request.settings.fen = request.settings.position_from(running.table.setup());
    }
    let update = wall.pair_by_lot(&pupils, &request, now(), &mut rand::rng());
    save(&at, revision, update).await.map(|()| at.back_to("/wall"))
}

/// Creates a pairing's games and tells the devices, or says why there is no pairing.
pub async fn save(
    at: &AtClass,
    revision: ClassRevision,
    update: Result<WallUpdate, PairingError>,
) -> Result<(), WebError> {
    let update = update.map_err(|error| match error {
        PairingError::NobodyAvailable => WebError::refused(say!(at.lang, "wall-pair.nobody")),
        PairingError::Position(error) => WebError::bad_position(&error, at.lang),
    })?;
    if !update.started.is_empty() {
        at.app.quotas.new_game(at.visitor.address)?;
    }
    at.app.store.update_wall(&at.class, revision, &update).await?;
    at.app.classes.notify(&at.class.id).await;
    Ok(())
}
