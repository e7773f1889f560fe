//! "Treinar meus erros": a pupil's own rating and recurring mistakes, and the clear ones as puzzles.

use axum::{
    Extension,
    extract::{Path, State},
    response::{IntoResponse, Redirect, Response},
};
use maud::{Markup, html};
use tabuleiro_classroom::Pupil;
use tabuleiro_diagram::{Mark, MarkKind};
use tabuleiro_rules::{GameKind, Letters};
use tabuleiro_school::training::{Card, Cards, Habits, Schedule, TRAINED_GAMES};
use tabuleiro_store::now;
use tabuleiro_text::{Lang, id, ids, say};

use super::{
    credit,
    evaluate::{self, Evaluation},
    page::{ExercisePage, TaskOptions},
    parse_game,
    view::SolveRequest,
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::{
        classwork::{note_opened, refuse_if_covered},
        look::look,
    },
    ui::{
        coach::{Whose, habits, rating},
        layout::icon,
        look::Look,
    },
};

const MAX_HABITS: usize = 3;

/// The parts of a game's page that are about the pupil's own games.
#[derive(Default)]
pub struct OwnGames {
    /// Leads to the cards that are due, if there are any. The playful look has it above its long path of lessons.
    pub button: Markup,
    pub panels: Markup,
}

pub async fn own_games(
    app: &App,
    pupil: &Pupil,
    game: GameKind,
    look: Look,
    lang: Lang,
) -> Result<OwnGames, WebError> {
    let games = app.store.games_of(&pupil.id, TRAINED_GAMES).await?;
    let (own, cards) =
        (Habits::of(game, [&games[..]]), app.store.cards(&pupil.id, game, &games).await?);
    let is_shown = app.classes.latest(&pupil.class).await?.session.shows_ratings;
    let ratings = if is_shown { app.shown_ratings().await? } else { Default::default() };
    let (history, due) = (ratings.history(game, &pupil.id), cards.due(now()).len());
    let button = html! { @if due > 0 { a.button.primary href={ "/training/" (game) } { (icon("bulb")) (say!(lang, "training")) } } };
    let panels = html! {
        @if own.reviewed + own.waiting > 0 {
            section #training .panel {
                h2 { (say!(lang, "training.panel")) }
                (habits(game, &own, Whose::Pupil, MAX_HABITS, lang))
                @if !cards.all.is_empty() { p { (say!(lang, "training.due", count = due)) } }
                @if !look.is_playful { (button) }
            }
        }
        @if !history.is_empty() { section #own-rating .panel { h2 { (say!(lang, "rating.own")) } (rating(history, lang)) } }
    };
    Ok(OwnGames { button, panels })
}

async fn cards(app: &App, visitor: &Visitor, game: &str) -> Result<Cards, WebError> {
    let (pupil, game) = (visitor.pupil().ok_or(WebError::NotPupil)?, parse_game(game)?);
    Ok(app
        .store
        .cards(&pupil.id, game, &app.store.games_of(&pupil.id, TRAINED_GAMES).await?)
        .await?)
}

fn find(cards: &Cards, id: &str) -> Result<Card, WebError> {
    cards.all.iter().find(|card| card.id == id).cloned().ok_or(WebError::NotFound)
}

/// Leads to the next card that is due, or else back to the game's page.
pub async fn next(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
) -> Result<Redirect, WebError> {
    Ok(Redirect::to(&match cards(&app, &visitor, &game).await?.due(now()).first() {
        Some(card) => format!("/training/{game}/{}", card.id),
        None => format!("/learn/{game}#training"),
    }))
}

async fn evaluate(
    app: &App,
    card: Card,
    request: SolveRequest,
    lang: Lang,
) -> Result<Evaluation, WebError> {
    let evaluate = move |stop: &_| {
        let (start, text) = (card.start()?, request.inputs().last().map(String::as_str));
        let attempt = card.attempt(text, lang.letters(), stop)?;
        let is_same = text
            .and_then(|text| start.read(text, lang.letters()).ok())
            .is_some_and(|tried| tried.text == card.position.played);
        let missed_goal =
            say!(lang, if is_same { id!("miss-training") } else { id!("miss-short") });
        let mut evaluation =
            evaluate::of_attempt(&start, &attempt, (missed_goal, None), &request, lang);
        if attempt.is_solved {
            let mistake =
                say!(lang, ids::mistake(card.position.kind), game = card.game.to_string());
            evaluation.view.remark = say!(lang, "training.why", mistake = mistake.to_lowercase());
        }
        Some(evaluation)
    };
    app.quick_search_pool.run_stoppable(evaluate).await.ok_or(WebError::DamagedGame)
}

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path((game, id)): Path<(String, String)>,
) -> Result<Response, WebError> {
    let (cards, lang) = (cards(&app, &visitor, &game).await?, visitor.lang);
    // At a shared device, the turn may have passed to a pupil whose card this is not.
    let Ok(card) = find(&cards, &id) else {
        return Ok(Redirect::to(&format!("/training/{game}")).into_response());
    };
    let mistake = card.position.game(card.game, card.rules).ok_or(WebError::DamagedGame)?;
    let route = card
        .start()
        .and_then(|start| start.read(&card.position.played, Letters::English).ok())
        .map(|mut played| played.routes.swap_remove(0).squares);
    let marks = match route.as_deref().unwrap_or_default() {
        &[huffed] => vec![Mark::on(MarkKind::Red, huffed)],
        route => Mark::along(MarkKind::Red, route).collect(),
    };
    let mut view = evaluate(&app, card.clone(), SolveRequest::default(), lang).await?.view;
    view.points = mistake
        .notation_at(0, lang.letters())
        .map(|played| say!(lang, "training.played", played = played));
    let path = format!("/training/{game}/{id}");
    let page = ExercisePage {
        game: card.game,
        item: None,
        list: (format!("/learn/{game}#training"), say!(lang, "exercise-next.list")),
        task: Some(TaskOptions { is_test: false, marks }),
        title: say!(lang, "training.title"),
        subtitle: lang.rules_name(card.rules, None),
        prompt: say!(lang, "training-task"),
        solve_path: format!("/solve{path}"),
        is_question: false,
        next: (format!("/training/{game}"), say!(lang, "exercise-next")),
        steps: None,
        view,
        demonstration: Vec::new(),
        look: look(&app, &visitor).await?,
    };
    note_opened(&app, &visitor, &path, &page.title).await;
    Ok(page.render(&visitor).into_response())
}

/// As in a puzzle, only the first try counts, and a hint fails it.
pub async fn solve(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path((game, id)): Path<(String, String)>,
    body: Body,
) -> Result<Response, WebError> {
    let (request, lang) = (SolveRequest::read(&mut visitor, &body)?, visitor.lang);
    refuse_if_covered(&app, &visitor).await?;
    let cards = cards(&app, &visitor, &game).await?;
    let card = find(&cards, &id)?;
    let mut evaluation = evaluate(&app, card.clone(), request, lang).await?;
    let (view, before) = (&mut evaluation.view, cards.schedules.get(&id).copied());
    if (view.is_solved || view.help > 0)
        && let Some((pupil, schedule)) =
            visitor.pupil().zip(Schedule::after_try(before, view.is_solved, now()))
    {
        app.store.save_schedule(&pupil.id, &cards, &card, schedule).await?;
        view.points = Some(say!(lang, "training.returns", days = schedule.interval().unwrap_or(0)));
    }
    Ok(credit::reply(&app, &visitor, evaluation).await)
}
