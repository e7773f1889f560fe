//! A player's file: one pupil's ratings, recurring mistakes, training and score sheets.

use std::cmp::Reverse;

use axum::{Form, response::Redirect};
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::{Value, json};
use tabuleiro_classroom::{Pupil, RatingPoint, ScoreSheetId};
use tabuleiro_records::{GameResult, with_tree};
use tabuleiro_rules::GameKind;
use tabuleiro_school::{
    drills::Drill,
    review::MistakeKind,
    training::{Habits, OwnGame, Schedule, TRAINED_GAMES},
};
use tabuleiro_store::{Learner, ScoreSheet};
use tabuleiro_text::{Lang, ids, say};
use url::form_urlencoded::byte_serialize;

use crate::{
    features::desk::{access::AtPupil, frame::Tab},
    server::{App, WebError},
    shared::records::read_first_record,
    ui::{
        coach::{Whose, habits, rating},
        dates::{local, written},
        layout::{game_name, icon, link, stylesheet},
    },
};

const MAX_LISTED_GAMES: usize = 10;

#[derive(Deserialize)]
pub struct DetachForm {
    sheet: String,
}

pub async fn show(AtPupil(at, pupil): AtPupil) -> Result<Markup, WebError> {
    let (store, lang, ratings) = (&at.app.store, at.lang, at.app.shown_ratings().await?);
    let (games, progress) = (
        store.games_of(&pupil.id, TRAINED_GAMES).await?,
        store.progress(&Learner::of_pupil(&pupil)).await?,
    );
    let mut panels = Vec::new();
    for game in GameKind::ALL {
        let cards = store.cards(&pupil.id, game, &games).await?;
        let (tried, solved) = cards.tried_and_solved();
        panels.push(html! {
            section.panel id=(game) {
                h3 { (game_name(lang, game)) }
                (rating(ratings.history(game, &pupil.id), lang))
                (habits(game, &Habits::of(game, [&games[..]]), Whose::Pupil, MistakeKind::ALL.len(), lang))
                p.aside {
                    @if !cards.all.is_empty() { (say!(lang, "player-file.training", tried = tried, solved = solved, all = cards.all.len())) " " }
                    (say!(lang, "player-file.drills", done = progress.drills_done(game), all = Drill::of(game).count()))
                }
            }
        });
    }
    let (title, sheets) = (say!(lang, "player-file"), store.score_sheets(&pupil.id).await?);
    let content = html! {
        (stylesheet("styles/coach"))
        div.spread {
            h2 { (title) ": " bdi { (pupil.name) } }
            (link(&at.address("/coach"), "chart", &say!(lang, "coach")))
        }
        div.panels { @for panel in panels { (panel) } }
        (games_with_mistakes(&games, &sheets, lang))
        section #sheets .stack {
            h3 { (say!(lang, "score-sheets")) }
            @if !sheets.is_empty() { ul.rows { @for (id, sheet) in &sheets { (sheet_row(id, sheet, lang)) } } }
            p.aside { (say!(lang, "score-sheets.how")) }
            p.actions {
                @for game in GameKind::ALL {
                    (link(&format!("/board/{game}"), "pencil", &say!(lang, "score-sheets.enter", game = game_name(lang, game).to_lowercase())))
                }
                (link("/study", "upload", &say!(lang, "score-sheets.open")))
            }
        }
    };
    Ok(at.still_page(Tab::Pupils, &title, content))
}

fn review_address(sheet: &ScoreSheet) -> String {
    format!("/study/review#record={}", byte_serialize(sheet.record.as_bytes()).collect::<String>())
}

/// The latest games that have mistakes. Each leads to its review.
fn games_with_mistakes(
    games: &[OwnGame],
    sheets: &[(ScoreSheetId, ScoreSheet)],
    lang: Lang,
) -> Markup {
    let mut games: Vec<_> =
        games.iter().filter_map(|own| Some((own, &own.digest.as_ref()?.kinds))).collect();
    games.retain(|(_, kinds)| !kinds.is_empty());
    games.sort_by_key(|(own, _)| Reverse(own.played_at));
    let row = |(own, kinds): &(&OwnGame, &Vec<MistakeKind>)| {
        let sheet = sheets.iter().find(|(id, _)| id.as_str() == own.id);
        let address =
            sheet.map_or(format!("/games/{}/review", own.id), |(_, sheet)| review_address(sheet));
        let mistakes: Vec<_> = kinds
            .iter()
            .map(|&kind| say!(lang, ids::mistake(kind), game = own.game.to_string()))
            .collect();
        html! {
            li { a href=(address) { (written(local(own.played_at).date(), lang)) " · " (game_name(lang, own.game)) } " " small { (mistakes.join(" · ")) } }
        }
    };
    html! {
        @if !games.is_empty() {
            section #mistaken-games .stack {
                h3 { (say!(lang, "player-file.games")) }
                ul.habits { @for game in games.iter().take(MAX_LISTED_GAMES) { (row(game)) } }
            }
        }
    }
}

fn sheet_row(id: &ScoreSheetId, sheet: &ScoreSheet, lang: Lang) -> Markup {
    let mut parts = vec![
        written(local(sheet.played_at).date(), lang),
        game_name(lang, sheet.game),
        say!(lang, ids::side(sheet.side)),
    ];
    if let Ok(record) = read_first_record(&sheet.record, Lang::En) {
        let moves = with_tree!(&record.tree, tree => tree.numbered_line().last().map_or(0, |(.., number)| number));
        parts.push(say!(lang, "score-sheets.length", moves = moves));
        parts.extend((record.result != GameResult::Unknown).then(|| record.result.to_string()));
    }
    let label = parts.join(" · ");
    let remove = say!(lang, "score-sheets.remove", sheet = label.as_str());
    html! {
        li {
            a href=(review_address(sheet)) { (label) }
            form method="post" data-quiet {
                button.button.square name="sheet" value=(id) aria-label=(remove) title=(remove) data-confirm={ (remove) "?" } { (icon("erase")) }
            }
        }
    }
}

pub async fn detach(
    AtPupil(at, pupil): AtPupil,
    Form(form): Form<DetachForm>,
) -> Result<Redirect, WebError> {
    let id = ScoreSheetId::read(&form.sheet).ok_or(WebError::Malformed)?;
    at.app.store.detach_sheet(&pupil.id, &id).await?;
    Ok(at.back_to(&format!("/pupils/{}/file", pupil.id)))
}

/// All of a pupil's file, for the export.
pub async fn export(app: &App, pupil: &Pupil) -> Result<Value, WebError> {
    let (ratings, games) = (app.ratings().await?, app.store.games_of(&pupil.id, u32::MAX).await?);
    let point = |game: GameKind, point: &RatingPoint| json!({ "game": game, "date": local(point.played_at).date(), "rating": point.rating, "deviation": point.deviation, "games": point.games });
    let ratings = GameKind::ALL.map(|game| {
        ratings.history(game, &pupil.id).iter().map(|own| point(game, own)).collect::<Vec<_>>()
    });
    let review = |own: &OwnGame| {
        Some(json!({ "game": own.game, "rules": own.rules, "mistakes": own.digest.as_ref()? }))
    };
    let sheets = app
        .store
        .score_sheets(&pupil.id)
        .await?
        .into_iter()
        .map(|(_, sheet)| json!({ "side": sheet.side, "record": sheet.record }));
    let mut tries = Vec::new();
    for game in GameKind::ALL {
        for (card, Schedule { step, tried_at }) in
            app.store.cards(&pupil.id, game, &[]).await?.schedules
        {
            tries.push(
                json!({ "game": game, "card": card, "step": step, "date": local(tried_at).date() }),
            );
        }
    }
    Ok(json!({
        "card_tries": tries,
        "ratings": ratings.concat(),
        "reviews": games.iter().filter_map(review).collect::<Value>(),
        "score_sheets": sheets.collect::<Value>(),
    }))
}
