//! The handlers of a lesson's exercises: showing one, and recording the child's work on it.

use axum::{
    Extension,
    extract::{Path, Query, State},
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_school::{
    album::{Sticker, stars_after},
    lessons::{Exercise, Lesson, Task},
};
use tabuleiro_store::Progress;
use tabuleiro_text::{Lang, say};

use super::{
    credit,
    evaluate::{self, Evaluation},
    page::{ExercisePage, lessons_link},
    parse_game,
    task::mistake,
    view::SolveRequest,
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::{
        classwork::{note_opened, refuse_if_covered},
        exercises::{AnyExercise, lesson_item},
        lessons::{course, exercise_path},
        look::look_and_progress,
        school_rules::school_rules,
    },
    ui::layout::icon,
};

#[derive(Deserialize)]
pub struct StepQuery {
    /// The exercise's number in its lesson, from 1.
    step: Option<usize>,
}

/// The exercise that a URL names, and its position in the course.
struct CurrentExercise {
    lesson: Lesson,
    index: usize,
    /// The path of the next lesson.
    next_lesson: Option<String>,
    /// The name of the lesson's rules, unless they are those that the visitor plays by.
    other_rules: Option<String>,
}

impl CurrentExercise {
    /// A lesson that the visitor's course leaves out is still found, under its own rules.
    async fn find(
        app: &App,
        visitor: &Visitor,
        game: &str,
        id: &str,
        query: &StepQuery,
    ) -> Result<Self, WebError> {
        let (game, school) = (parse_game(game)?, school_rules(app, visitor).await?);
        let course = course(app, game, school.as_ref()).await;
        let mut rest = course.iter().skip_while(|lesson| lesson.id != id);
        let left_out =
            || app.settings.lessons.all_of(game).into_iter().find(|lesson| lesson.id == id);
        let lesson = rest.next().or_else(left_out).ok_or(WebError::NotFound)?.clone();
        let step = query.step.unwrap_or(1);
        if !(1..=lesson.exercises.len()).contains(&step) {
            return Err(WebError::NotFound);
        }
        let own_rules = school.map(|school| school.rules.for_game(game)).unwrap_or_default();
        Ok(Self {
            other_rules: (lesson.rules != own_rules)
                .then(|| visitor.lang.rules_name(lesson.rules, None)),
            lesson,
            index: step - 1,
            next_lesson: rest.next().map(|next| exercise_path(next, 0)),
        })
    }

    fn exercise(&self) -> &Exercise {
        &self.lesson.exercises[self.index]
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.exercises.len()
    }

    fn subtitle(&self, lang: Lang) -> String {
        let (number, count) = (self.index + 1, self.lesson.exercises.len());
        match &self.other_rules {
            None => say!(lang, "exercise-place", number = number, count = count),
            Some(rules) => {
                say!(lang, "exercise-place.rules", number = number, count = count, rules = rules)
            }
        }
    }

    /// The path and the label of the next exercise, the next lesson, or else the list of lessons. A young child
    /// goes back to the path after each lesson, to see its stars.
    fn next_link(&self, is_playful: bool, lang: Lang) -> (String, String) {
        if !self.is_last() {
            return (exercise_path(&self.lesson, self.index + 1), say!(lang, "exercise-next"));
        }
        match self.next_lesson.as_ref().filter(|_| !is_playful) {
            Some(next) => (next.clone(), say!(lang, "exercise-next.lesson")),
            None => (
                format!("/learn/{}#next-lesson", self.lesson.game),
                say!(lang, "exercise-next.list"),
            ),
        }
    }

    async fn evaluate(&self, app: &App, request: SolveRequest, lang: Lang) -> Evaluation {
        let exercise = self.exercise().clone();
        app.quick_search_pool.run(move || evaluate::exercise(&exercise, &request, lang)).await
    }
}

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path((game, id)): Path<(String, String)>,
    Query(query): Query<StepQuery>,
) -> Result<impl IntoResponse, WebError> {
    let current = CurrentExercise::find(&app, &visitor, &game, &id, &query).await?;
    let (lesson, index, lang) = (&current.lesson, current.index, visitor.lang);
    let (look, progress) = look_and_progress(&app, &visitor).await?;
    let shown = Some(current.exercise().clone()).filter(|exercise| {
        exercise.is_shown_first && look.is_playful && !progress.has_done(lesson, index)
    });
    let demonstration =
        move || shown.map(|exercise| evaluate::demonstration(&exercise, lang)).unwrap_or_default();
    let page = ExercisePage {
        look,
        demonstration: app.quick_search_pool.run(demonstration).await,
        list: lessons_link(lesson.game, lang),
        game: lesson.game,
        item: Some(lesson_item(lesson, index)),
        task: None,
        title: lang.words(&lesson.title).to_owned(),
        subtitle: current.subtitle(lang),
        prompt: lang.words(&current.exercise().prompt).to_owned(),
        solve_path: format!("/solve{}", exercise_path(lesson, index)),
        is_question: matches!(current.exercise().task, Task::Answer(_)),
        next: current.next_link(look.is_playful, lang),
        steps: Some(step_links(lesson, index, &progress, lang)),
        view: current.evaluate(&app, SolveRequest::default(), lang).await.view,
    };
    note_opened(
        &app,
        &visitor,
        &exercise_path(lesson, index),
        &format!("{}, {}", page.title, page.subtitle),
    )
    .await;
    Ok((visitor.remember_device(), page.render(&visitor)))
}

/// Evaluates the inputs so far, and records a broken rule or a solved exercise.
pub async fn solve(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path((game, id)): Path<(String, String)>,
    Query(query): Query<StepQuery>,
    body: Body,
) -> Result<Response, WebError> {
    let current = CurrentExercise::find(&app, &visitor, &game, &id, &query).await?;
    let (request, lesson, lang) =
        (SolveRequest::read(&mut visitor, &body)?, &current.lesson, visitor.lang);
    refuse_if_covered(&app, &visitor).await?;
    let (penalties, inputs) = (request.penalties, request.inputs().to_vec());
    let mut evaluation = current.evaluate(&app, request, lang).await;
    let exercise = AnyExercise::Lesson(lesson.clone().into(), current.index);
    let is_mistake = mistake(&exercise, &inputs, &evaluation, lang).is_some();
    let view = &mut evaluation.view;
    view.is_slip = view.miss.is_some() && !is_mistake;
    if view.is_solved {
        let before = app.store.progress(&visitor.learner).await?;
        // A child who has skipped ahead finishes the lesson at an earlier exercise.
        let has_come_back =
            before.next_in(lesson).is_some() && before.has_done(lesson, lesson.exercises.len() - 1);
        credit::exercise(&app, &visitor, lesson, current.index, stars_after(penalties)).await?;
        if current.is_last() || has_come_back {
            view.lesson_stars = Some(app.store.progress(&visitor.learner).await?.stars(lesson))
                .filter(|&stars| stars > 0);
        }
        if view.lesson_stars.is_some() {
            view.status = say!(lang, "exercise-status.finished");
        }
        let exercise = current.exercise().clone();
        let stickers = move || Sticker::for_exercise(&exercise, &inputs, penalties, lang.letters());
        view.stickers =
            credit::stickers(&app, &visitor, app.quick_search_pool.run(stickers).await).await;
    }
    Ok(credit::reply(&app, &visitor, evaluation).await)
}

/// A link to each of a lesson's exercises, marked if it is done.
fn step_links(lesson: &Lesson, current: usize, progress: &Progress, lang: Lang) -> Markup {
    html! {
        nav.steps aria-label=(say!(lang, "exercise-place.all")) {
            @for index in 0..lesson.exercises.len() {
                a.is-done[progress.has_done(lesson, index)] href=(exercise_path(lesson, index))
                    aria-current=[(index == current).then_some("step")]
                    aria-label=(say!(lang, "exercise-place.one", number = index + 1)) {
                    span { (index + 1) } (icon("done"))
                }
            }
        }
    }
}
