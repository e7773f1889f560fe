//! A class's ratings and recurring mistakes, and whether pupils see their ratings.

use std::{cmp::Reverse, collections::HashMap};

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Pupil, PupilId, Ratings, Session};
use tabuleiro_rules::GameKind;
use tabuleiro_school::training::{COUNTED_GAMES, Habits, OwnGame};
use tabuleiro_text::{id, ids, say};

use crate::{
    features::desk::{access::AtClass, frame::Tab, session::change_session, terms},
    server::WebError,
    ui::{
        coach::{Whose, habits},
        layout::{game_name, stylesheet},
        sheet::{Cell, Sheet},
    },
};

const MAX_HABITS: usize = 6;

#[derive(Deserialize)]
pub struct VisibilityForm {
    shown: bool,
}

pub async fn show(at: AtClass) -> Result<Markup, WebError> {
    let (pupils, ratings, lang) = (at.pupils().await?, at.app.shown_ratings().await?, at.lang);
    let ids: Vec<_> = pupils.iter().map(|pupil| pupil.id.clone()).collect();
    let (games, is_shown) =
        (at.app.store.own_games(&ids, COUNTED_GAMES).await?, at.session.shows_ratings);
    let sections: Vec<_> = GameKind::ALL
        .into_iter()
        .filter_map(|game| section(&at, game, &pupils, &ratings, &games))
        .collect();
    let content = html! {
        (stylesheet("styles/coach"))
        (terms::links(&at, terms::ReportPage::Coach).await?)
        form #visibility method="post" action=(at.address("/coach")) data-quiet {
            button.switch role="switch" aria-checked=(is_shown) name="shown" value=(!is_shown) { i {} (say!(lang, "coach.visible")) }
        }
        @if sections.is_empty() { p { (say!(lang, "coach.empty")) } }
        @for section in sections { (section) }
        p.aside { (say!(lang, "coach.how", games = COUNTED_GAMES)) }
    };
    Ok(at.still_page(Tab::Report, &say!(lang, "coach"), content))
}

/// `None` if nobody in the class has played the game.
fn section(
    at: &AtClass,
    game: GameKind,
    pupils: &[Pupil],
    ratings: &Ratings,
    games: &HashMap<PupilId, Vec<OwnGame>>,
) -> Option<Markup> {
    let (lang, mut pupils) = (at.lang, pupils.iter().collect::<Vec<_>>());
    let latest = |pupil: &Pupil| ratings.history(game, &pupil.id).last();
    let of_class = Habits::of(game, games.values().map(Vec::as_slice));
    (of_class.reviewed + of_class.waiting > 0
        || pupils.iter().any(|pupil| latest(pupil).is_some()))
    .then_some(())?;
    pupils.sort_by_key(|pupil| Reverse(latest(pupil).map(|point| point.rating)));
    let row = |pupil: &Pupil| {
        let own = Habits::of(game, games.get(&pupil.id).map(Vec::as_slice));
        let rating = latest(pupil).map(|point| {
            format!("{}{}", point.rating, if point.is_provisional() { "?" } else { "" })
        });
        vec![
            Cell::Link(pupil.name.to_string(), at.address(&format!("/pupils/{}/file", pupil.id))),
            Cell::Figure(rating.unwrap_or("–".into())),
            Cell::number(latest(pupil).map_or(0, |point| point.games), lang),
            Cell::Text(
                own.habits
                    .first()
                    .map(|habit| say!(lang, ids::mistake(habit.kind), game = game.to_string()))
                    .unwrap_or_default(),
            ),
        ]
    };
    let headings = [
        id!("report-column.name"),
        id!("rating"),
        id!("rating.games-column"),
        id!("habits.commonest"),
    ];
    let sheet = Sheet {
        title: game_name(lang, game),
        headings: headings.map(|id| say!(lang, id)).into(),
        rows: pupils.into_iter().map(row).collect(),
        own: None,
    };
    Some(html! {
        section.stack.ratings id=(game) {
            h2 { (sheet.title) }
            div.panel { h3 { (say!(lang, "habits.of-class")) } (habits(game, &of_class, Whose::Class, MAX_HABITS, lang)) }
            (sheet)
        }
    })
}

pub async fn set_visibility(
    at: AtClass,
    Form(form): Form<VisibilityForm>,
) -> Result<Redirect, WebError> {
    let change = |session: &mut Session| {
        session.shows_ratings = form.shown;
        Ok(())
    };
    change_session(&at, change).await.map(|()| at.back_to("/coach"))
}
