//! A teacher's championships, and the form that starts one.

use axum::response::Redirect;
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{Championship, Settings, TeamSettings};
use tabuleiro_classroom::{ChampionshipId, Class, ClassId, Pupil};
use tabuleiro_rules::GameKind;
use tabuleiro_text::{Lang, say};
use tabuleiro_tournament::team::{BOARDS, TeamScore};

use super::PATH;
use crate::{
    features::desk::{
        access::Desk,
        forms::{name_field, parse_name, tick_buttons, within},
        lesson::today,
    },
    server::WebError,
    shared::championship::{View, web_error},
    ui::{
        forms::{check, hidden, option, select},
        layout::game_name,
    },
};

const MAX_CHAMPIONSHIPS: usize = 300;

/// The choice between players and teams. Its value is the boards of a match, or empty.
pub fn boards_field(teams: Option<TeamSettings>, lang: Lang) -> Markup {
    let sizes = BOARDS.map(|boards| {
        (boards.to_string(), say!(lang, "championship-format.teams", boards = boards))
    });
    let options =
        [(String::new(), say!(lang, "championship-format.players"))].into_iter().chain(sizes);
    select(
        "boards",
        &say!(lang, "championship-format"),
        options,
        &teams.map(|teams| teams.boards.to_string()).unwrap_or_default(),
    )
}

pub fn classes_field(classes: &[Class], lang: Lang) -> Markup {
    html! {
        fieldset.roll hidden[classes.is_empty()] {
            legend { (say!(lang, "championship-new.classes")) }
            (tick_buttons(lang))
            @for class in classes { (check("class", &class.id, false, class.name.as_str())) }
        }
    }
}

/// Those of the teacher's classes that a form has ticked, with their pupils.
pub async fn ticked_classes(
    desk: &Desk,
    ids: &[ClassId],
) -> Result<Vec<(Class, Vec<Pupil>)>, WebError> {
    let mut ticked = Vec::new();
    for class in desk.app.store.classes(&desk.teacher).await? {
        if ids.contains(&class.id) {
            let pupils = desk.app.store.pupils(&class).await?;
            ticked.push((class, pupils));
        }
    }
    Ok(ticked)
}

pub async fn show(desk: Desk) -> Result<Markup, WebError> {
    let (store, lang) = (&desk.app.store, desk.lang);
    let (all, classes) =
        (store.championships(&desk.teacher).await?, store.classes(&desk.teacher).await?);
    let content = html! {
        ul.tiles {
            @for summary in &all {
                li {
                    a.tile href={ (PATH) "/" (summary.id) } {
                        strong { bdi { (summary.name) } }
                        small { (game_name(lang, summary.state.settings.game)) " · " (View::stage(&summary.state, lang)) }
                    }
                }
            }
        }
        form #new .stack.narrow method="post" action=(PATH) data-quiet {
            h2 { (say!(lang, "championship-new")) }
            p.aside { (say!(lang, "championship-new.how")) }
            (hidden("id", ChampionshipId::random(&mut rand::rng())))
            (name_field(&say!(lang, "championship-new.name"), ""))
            fieldset {
                legend { (say!(lang, "championship-new.game")) }
                div.options { @for game in GameKind::ALL { (option("game", game, game == GameKind::Dama, html! { (game_name(lang, game)) })) } }
            }
            (boards_field(None, lang))
            (classes_field(&classes, lang))
            (check("details", true, false, say!(lang, "championship-details")))
            p { button.button.primary { (say!(lang, "championship-new.go")) } }
        }
    };
    Ok(desk.framed_page(&say!(lang, "championships"), content))
}

#[derive(Deserialize)]
pub struct NewForm {
    /// The page makes it up, so that a form that is sent twice makes one championship.
    id: String,
    name: String,
    game: GameKind,
    boards: Option<usize>,
    #[serde(default)]
    class: Vec<ClassId>,
    #[serde(default)]
    details: bool,
}

pub async fn create(desk: Desk, Form(form): Form<NewForm>) -> Result<Redirect, WebError> {
    let teams = within(form.boards, BOARDS)?
        .map(|boards| TeamSettings { boards, primary: TeamScore::default() });
    let settings =
        Settings { keeps_details: form.details, teams, ..Settings::new(form.game, today().year()) };
    let id = ChampionshipId::read(&form.id).ok_or(WebError::Malformed)?;
    let mut new = Championship::new(id, parse_name(&form.name, desk.lang)?, settings);
    for (class, pupils) in ticked_classes(&desk, &form.class).await? {
        new.add_pupils(&class, &pupils, &mut rand::rng())
            .map_err(|error| web_error(error, desk.lang))?;
    }
    add(&desk, &new).await
}

/// Saves a new championship, and goes to its entrants if it lacks any or their details, or else to its guide.
pub async fn add(desk: &Desk, new: &Championship) -> Result<Redirect, WebError> {
    if desk.app.store.championships(&desk.teacher).await?.len() >= MAX_CHAMPIONSHIPS {
        return Err(WebError::refused(say!(
            desk.lang,
            "championship-refusal.full",
            most = MAX_CHAMPIONSHIPS
        )));
    }
    desk.app.store.add_championship(&desk.teacher, new).await?;
    let rest =
        if new.entrants.is_empty() || new.state.settings.keeps_details { "/entrants" } else { "" };
    Ok(Redirect::to(&format!("{PATH}/{}{rest}", new.id)))
}
