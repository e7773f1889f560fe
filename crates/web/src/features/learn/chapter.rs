//! The end of a chapter: its test, which mixes its lessons and gives no hints, and the diploma.

use axum::{
    Extension,
    extract::{Path, Query, State},
    response::{IntoResponse, Redirect, Response},
};
use maud::html;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use tabuleiro_school::{
    album::{Sticker, testable, tested_lessons},
    lessons::{Chapter, Lesson},
};
use tabuleiro_text::{MessageId, id, say};

use super::{
    credit, evaluate,
    page::{ExercisePage, TaskOptions, lessons_link},
    parse_game,
    task::mistake,
    view::SolveRequest,
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::{
        classwork::{note_opened, refuse_if_covered},
        exercises::AnyExercise,
        lessons::course,
        look::look_and_progress,
        school_rules::school_rules,
    },
    ui::{
        art,
        layout::{game_name, link, stylesheet},
        paper::papers,
    },
};

pub fn title(chapter: Chapter) -> MessageId {
    match chapter {
        Chapter::Pieces => id!("chapter-pieces"),
        Chapter::Rules => id!("chapter-rules"),
        Chapter::House => id!("chapter-house"),
        Chapter::Official => id!("chapter-official"),
        Chapter::Technique => id!("chapter-technique"),
        Chapter::Opening => id!("chapter-opening"),
        Chapter::Class => id!("chapter-class"),
    }
}

/// The path of the test of a lesson's chapter.
pub fn test_path(lesson: &Lesson) -> String {
    format!("/chapters/{}/{}", lesson.game, lesson.chapter)
}

/// The lessons of the chapter in a URL, if it has a test.
async fn lessons(
    app: &App,
    visitor: &Visitor,
    (game, chapter): &(String, Chapter),
) -> Result<Vec<Lesson>, WebError> {
    let all = course(app, parse_game(game)?, school_rules(app, visitor).await?.as_ref()).await;
    let lessons: Vec<_> = all.iter().filter(|lesson| lesson.chapter == *chapter).cloned().collect();
    if tested_lessons(&lessons).is_empty() { Err(WebError::NotFound) } else { Ok(lessons) }
}

/// Leads to a question that is yet to be solved, or else to the diploma. A miss leaves its lesson for later,
/// with any of its exercises.
pub async fn next(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(path): Path<(String, Chapter)>,
) -> Result<Redirect, WebError> {
    let lessons = lessons(&app, &visitor, &path).await?;
    let left = app.store.progress(&visitor.learner).await?.untested(&lessons);
    let rng = &mut rand::rng();
    let question = left.choose(rng).and_then(|lesson| {
        Some(format!("question?lesson={}&step={}", lesson.id, testable(lesson).choose(rng)? + 1))
    });
    Ok(Redirect::to(&format!(
        "{}/{}",
        test_path(&lessons[0]),
        question.unwrap_or("diploma".to_owned())
    )))
}

#[derive(Deserialize)]
pub struct QuestionQuery {
    lesson: String,
    /// The exercise's number in its lesson, from 1.
    step: usize,
}

impl QuestionQuery {
    fn find<'a>(&self, lessons: &'a [Lesson]) -> Result<(&'a Lesson, usize), WebError> {
        let (lesson, index) =
            (lessons.iter().find(|lesson| lesson.id == self.lesson), self.step.wrapping_sub(1));
        Ok((
            lesson.filter(|lesson| testable(lesson).contains(&index)).ok_or(WebError::NotFound)?,
            index,
        ))
    }
}

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(path): Path<(String, Chapter)>,
    Query(query): Query<QuestionQuery>,
) -> Result<Response, WebError> {
    let (lessons, lang) = (lessons(&app, &visitor, &path).await?, visitor.lang);
    let (lesson, index) = query.find(&lessons)?;
    let (look, progress) = look_and_progress(&app, &visitor).await?;
    let all = tested_lessons(&lessons).len();
    let done = all - progress.untested(&lessons).len();
    let exercise = lesson.exercises[index].clone();
    let mut view = app
        .quick_search_pool
        .run(move || evaluate::exercise(&exercise, &SolveRequest::default(), lang).view)
        .await;
    view.make_test(false, lang);
    let address =
        format!("{}/question?lesson={}&step={}", test_path(lesson), lesson.id, query.step);
    let subtitle = say!(lang, "chapter-test.place", done = done, all = all);
    let page = ExercisePage {
        game: lesson.game,
        item: None,
        list: lessons_link(lesson.game, lang),
        task: Some(TaskOptions { is_test: true, marks: Vec::new() }),
        title: say!(lang, "chapter-test"),
        prompt: lang.words(&lesson.exercises[index].prompt).to_owned(),
        solve_path: format!("/solve{address}"),
        is_question: false,
        next: (test_path(lesson), say!(lang, "exercise-next")),
        steps: Some(
            html! { div.steps { progress value=(done) max=(all) aria-label=(subtitle) {} } },
        ),
        subtitle,
        view,
        demonstration: Vec::new(),
        look,
    };
    note_opened(&app, &visitor, &address, &page.title).await;
    Ok((visitor.remember_device(), page.render(&visitor)).into_response())
}

pub async fn solve(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path(path): Path<(String, Chapter)>,
    Query(query): Query<QuestionQuery>,
    body: Body,
) -> Result<Response, WebError> {
    let (lessons, lang) = (lessons(&app, &visitor, &path).await?, visitor.lang);
    let (lesson, index) = query.find(&lessons)?;
    let request = SolveRequest::read(&mut visitor, &body)?;
    refuse_if_covered(&app, &visitor).await?;
    let (exercise, inputs) = (lesson.exercises[index].clone(), request.inputs().to_vec());
    let mut evaluation =
        app.quick_search_pool.run(move || evaluate::exercise(&exercise, &request, lang)).await;
    let is_missed =
        mistake(&AnyExercise::Lesson(lesson.clone().into(), index), &inputs, &evaluation, lang)
            .is_some();
    let view = &mut evaluation.view;
    view.make_test(is_missed, lang);
    if view.is_solved && app.store.note_tested(&visitor.learner, lesson, &lessons).await? {
        view.status = say!(lang, "chapter-test.passed");
        view.stickers =
            credit::stickers(&app, &visitor, vec![Sticker::for_diploma(lesson.game)]).await;
    }
    // A test is one child's, so the turn does not pass.
    visitor.group.truncate(1);
    Ok(credit::reply(&app, &visitor, evaluation).await)
}

pub async fn diploma(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(path): Path<(String, Chapter)>,
) -> Result<Response, WebError> {
    let (lessons, lang) = (lessons(&app, &visitor, &path).await?, visitor.lang);
    let (look, progress) = look_and_progress(&app, &visitor).await?;
    if !progress.untested(&lessons).is_empty() {
        return Ok(Redirect::to(&test_path(&lessons[0])).into_response());
    }
    let game = lessons[0].game;
    let heading = say!(lang, "diploma.of", game = game_name(lang, game).to_lowercase());
    let sheet = html! {
        div.certificate {
            p.pictures { (art::sticker(Sticker::for_diploma(game))) (art::emblem(look.emblem, lang)) }
            h1 { (heading) }
            p.holder.is-blank[visitor.learner.name.is_none()] { bdi { (visitor.name()) } }
            p { (say!(lang, "diploma.passed")) }
            p.event { (say!(lang, title(lessons[0].chapter))) }
            p.signature { (say!(lang, "diploma.signature")) }
        }
    };
    let head = html! { (stylesheet("styles/certificate")) (stylesheet("features/learn/diploma")) };
    let back = link(&format!("/learn/{game}"), "back", &say!(lang, "exercise-next.list"));
    Ok(papers(&heading, head, back, vec![sheet], lang).into_response())
}
