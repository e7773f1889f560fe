//! A class's list of tournaments, and the form of a new one.

use std::cmp::Reverse;

use axum::response::Redirect;
use axum_extra::extract::Form;
use maud::{Markup, html};
use rand::seq::SliceRandom;
use serde::Deserialize;
use tabuleiro_classroom::{
    ClassTournament, Pupil, PupilId, SchoolRules, TournamentSettings, default_swiss_rounds,
};
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, MessageId, id, say};
use tabuleiro_tournament::{MAX_ROUNDS, Scoring, System, Tournament, TournamentFormat};

use super::{address, settings};
use crate::{
    features::desk::{
        access::AtClass,
        fingerprint::Fingerprint,
        forms::{name_with_presence, parse_name, tick_buttons},
        frame::Tab,
        game_settings::GameSettingsForm,
    },
    server::WebError,
    shared::tournament::words,
    ui::{
        class_page::page,
        forms::{check, option},
        layout::game_name,
    },
};

const MAX_LISTED: u32 = 100;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewTournamentForm {
    name: String,
    system: System,
    rounds: Option<usize>,
    wooden: bool,
    two_games: bool,
    scoring: Scoring,
    tie_break: Vec<String>,
    pupil: Vec<PupilId>,
    lot: bool,
    seeded: bool,
    seen: Fingerprint,
    #[serde(flatten)]
    settings_form: GameSettingsForm,
}

pub async fn show(at: AtClass) -> Result<Markup, WebError> {
    let school = at.rules().await?;
    let (all, lang) = (at.app.store.tournaments(&at.class, MAX_LISTED).await?, at.lang);
    let content = html! {
        div.stack {
            (at.tabs(Tab::Tournaments))
            ul.tiles {
                @for saved in &all {
                    li { a.tile href=(address(&at, saved, "")) {
                        strong { bdi { (saved.settings.name) } }
                        small { (words::summary(saved, lang)) " · " (words::day(saved, saved.tournament.rounds.len(), lang)) }
                        span { (words::stage(&saved.tournament, lang)) }
                    } }
                }
            }
            details open[all.iter().all(|saved| saved.tournament.is_over())] {
                summary { (say!(lang, "tournament-new")) }
                (form(&at, school.as_ref(), &at.pupils().await?, &all))
            }
        }
    };
    Ok(page(
        lang,
        &format!("{} – {}", at.class.name, say!(lang, "class-tabs.tournaments")),
        content,
    ))
}

/// The fingerprint of the class's tournaments. It stops a form that is sent twice from creating
/// two.
fn fingerprint(tournaments: &[ClassTournament]) -> Fingerprint {
    Fingerprint::of(tournaments.iter().map(|saved| &saved.id).collect::<Vec<_>>())
}

/// A field with two radio buttons, of which the first is checked.
struct RadioPair {
    name: &'static str,
    legend: MessageId,
    /// Each button's value, label and explanation.
    options: [(&'static str, MessageId, MessageId); 2],
}

const PLACE: RadioPair = RadioPair {
    name: "wooden",
    legend: id!("tournament-place"),
    options: [
        ("false", id!("tournament-place.false"), id!("tournament-place.false-how")),
        ("true", id!("tournament-place.true"), id!("tournament-place.true-how")),
    ],
};
const SYSTEM: RadioPair = RadioPair {
    name: "system",
    legend: id!("tournament-system"),
    options: [
        ("swiss", id!("tournament-system.swiss"), id!("tournament-system.swiss-how")),
        (
            "round-robin",
            id!("tournament-system.round-robin"),
            id!("tournament-system.round-robin-how"),
        ),
    ],
};
const SCORING: RadioPair = RadioPair {
    name: "scoring",
    legend: id!("tournament-scoring"),
    options: [
        ("halves", id!("tournament-scoring.halves"), id!("tournament-scoring.halves-how")),
        ("whole", id!("tournament-scoring.whole"), id!("tournament-scoring.whole-how")),
    ],
};

impl RadioPair {
    fn render(&self, lang: Lang) -> Markup {
        html! {
            fieldset {
                legend { (say!(lang, self.legend)) }
                div.options {
                    @for (value, label, explanation) in self.options {
                        (option(self.name, value, value == self.options[0].0, html! {
                            strong { (say!(lang, label)) }
                            small { (say!(lang, explanation)) }
                        }))
                    }
                }
            }
        }
    }
}

fn form(
    at: &AtClass,
    school: Option<&SchoolRules>,
    pupils: &[Pupil],
    tournaments: &[ClassTournament],
) -> Markup {
    let (lang, settings_form) = (at.lang, GameSettingsForm::default());
    html! {
        form #new-tournament .halves method="post" data-quiet data-draft {
            (fingerprint(tournaments))
            div.stack {
                label.field {
                    (say!(lang, "tournament-new.name")) input name="name" maxlength=(Name::MAX_CHARS)
                        autocomplete="off";
                }
                (settings_form.game_field(false, lang))
                (PLACE.render(lang))
                (SYSTEM.render(lang))
                label.field.with-swiss {
                    (say!(lang, "tournament-length"))
                    input type="number" name="rounds" min="1" max=(MAX_ROUNDS)
                        placeholder=(say!(lang, "tournament-length.usual"));
                }
                (check("two_games", true, false, say!(lang, "tournament-match")))
                details {
                    summary { (say!(lang, "tournament-new.more")) }
                    div.stack {
                        (settings_form.other_fields(school, lang))
                        (SCORING.render(lang))
                        (settings::tie_break_fields(&[], lang))
                        (check("seeded", true, true, say!(lang, "tournament-new.seeded")))
                        (check("lot", true, true, say!(lang, "tournament-new.lot")))
                    }
                }
            }
            div.stack {
                fieldset.roll {
                    legend { (say!(lang, "tournament-new.players")) }
                    (tick_buttons(lang))
                    @for pupil in pupils { (check("pupil", &pupil.id, true, name_with_presence(pupil, lang))) }
                }
                button.button.primary.start { (say!(lang, "tournament-new.go")) }
            }
        }
    }
}

pub async fn create(
    at: AtClass,
    Form(form): Form<NewTournamentForm>,
) -> Result<Redirect, WebError> {
    let (lang, game_settings) =
        (at.lang, form.settings_form.parse(at.rules().await?.as_ref(), at.lang)?);
    let (store, class) = (&at.app.store, &at.class);
    let revision = store.class_revision(class).await?;
    form.seen.check(&fingerprint(&store.tournaments(class, MAX_LISTED).await?))?;
    let default_name = || {
        say!(
            lang,
            "tournament-new.usual",
            game = game_name(lang, game_settings.game.kind()).to_lowercase()
        )
    };
    let name =
        parse_name(&if form.name.trim().is_empty() { default_name() } else { form.name }, lang)?;
    let mut ids: Vec<_> = at
        .pupils()
        .await?
        .into_iter()
        .map(|pupil| pupil.id)
        .filter(|id| form.pupil.contains(id))
        .collect();
    if form.lot {
        ids.shuffle(&mut rand::rng());
    }
    if form.seeded {
        let ratings = at.app.ratings().await?;
        ids.sort_by_key(|id| Reverse(ratings.rating(game_settings.game.kind(), id)));
    }
    let rounds = match form.system {
        System::Swiss => {
            form.rounds.unwrap_or_else(|| default_swiss_rounds(ids.len())).clamp(1, MAX_ROUNDS)
        }
        System::RoundRobin => MAX_ROUNDS,
    };
    let tie_breaks = settings::parse_tie_breaks(&form.tie_break, form.system);
    let format = TournamentFormat {
        system: form.system,
        rounds,
        is_match: form.two_games,
        scoring: form.scoring,
        tie_breaks,
    };
    let tournament = Tournament::new(format, ids.iter().map(PupilId::to_string))
        .map_err(|error| words::web_error(error, lang))?;
    at.app.quotas.new_game(at.visitor.address)?;
    let settings = TournamentSettings { name, game_settings, is_on_screens: !form.wooden };
    let id = store.add_tournament(class, revision, &settings, &tournament).await?;
    Ok(at.back_to(&format!("/tournaments/{id}")))
}
