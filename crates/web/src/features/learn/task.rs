//! A task's exercises, as its pupils do them.

use axum::{
    Extension,
    extract::{Path, State},
    response::{IntoResponse, Redirect, Response},
};
use maud::html;
use tabuleiro_classroom::{Mistake, Step, Task, TaskId, TaskWork, Work};
use tabuleiro_course::Board;
use tabuleiro_rules::{RuleSet, Square, Variant};
use tabuleiro_school::{album::stars_after, lessons};
use tabuleiro_text::{Lang, say};

use super::{
    credit,
    evaluate::{self, Evaluation},
    own,
    page::{ExercisePage, TaskOptions},
    view::SolveRequest,
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::{
        broken_rules::is_slip,
        classwork::{note_opened, refuse_if_covered},
        exercises::AnyExercise,
        look::look,
    },
};

/// A task that is open to one of the device's pupils, with their work on it.
async fn load(app: &App, visitor: &Visitor, id: &str) -> Result<(Task, TaskWork), WebError> {
    let class = &visitor.pupil().ok_or(WebError::NotPupil)?.class;
    let task = app.store.task(class, &TaskId::read(id).ok_or(WebError::NotFound)?).await?;
    let task = task
        .filter(|task| visitor.group.iter().any(|pupil| task.is_for(&pupil.id)))
        .ok_or(WebError::NotFound)?;
    let ids: Vec<_> = visitor.group.iter().map(|pupil| &pupil.id).collect();
    let work = app.store.task_work(&task, Some(&ids)).await?;
    Ok((task, work))
}

/// Like [`load`], but an exercise that is no longer installed looks done, so that it blocks nobody.
async fn load_to_go_on(
    app: &App,
    visitor: &Visitor,
    id: &str,
) -> Result<(Task, TaskWork), WebError> {
    let (task, mut work) = load(app, visitor, id).await?;
    while let Some((pupil, index)) = task.next_for(&visitor.group, &work)
        && matches!(
            AnyExercise::find(app, &task.items[index], task.rules).await,
            Err(WebError::NotFound)
        )
    {
        work.insert((pupil.id.clone(), index), Work { is_solved: true, ..Work::default() });
    }
    Ok((task, work))
}

/// Leads to the next exercise, or to the pupils' page once there is none.
pub async fn next(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Result<Redirect, WebError> {
    let (task, work) = load_to_go_on(&app, &visitor, &id).await?;
    let next = task.next_for(&visitor.group, &work).filter(|_| !task.is_closed);
    Ok(Redirect::to(
        &next.map_or("/class".to_owned(), |(_, index)| format!("/tasks/{id}/{}", index + 1)),
    ))
}

fn variant_and_rules(exercise: &AnyExercise) -> (Variant, RuleSet) {
    match exercise {
        AnyExercise::Lesson(lesson, index) => {
            (lesson.game.into(), lesson.exercises[*index].start.rule_set())
        }
        AnyExercise::Puzzle(puzzle) => (puzzle.game.into(), puzzle.rules),
        AnyExercise::Own(item) => (item.demo.game, item.demo.rules),
    }
}

async fn evaluate(
    app: &App,
    exercise: &AnyExercise,
    request: SolveRequest,
    lang: Lang,
) -> Result<Evaluation, WebError> {
    let exercise = exercise.clone();
    let work = move || match &exercise {
        AnyExercise::Lesson(lesson, index) => {
            Ok(evaluate::exercise(&lesson.exercises[*index], &request, lang))
        }
        AnyExercise::Puzzle(puzzle) => evaluate::puzzle(puzzle, &request, lang),
        AnyExercise::Own(item) => {
            own::evaluate(item, &request, lang).map_err(|error| WebError::bad_demo(&error, lang))
        }
    };
    app.quick_search_pool.run(work).await
}

pub async fn show(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path((id, number)): Path<(String, usize)>,
) -> Result<Response, WebError> {
    let ((task, work), lang) = (load_to_go_on(&app, &visitor, &id).await?, visitor.lang);
    let next = task
        .next_for(&visitor.group, &work)
        .filter(|&(_, index)| index + 1 == number && !task.is_closed);
    let Some((solver, index)) = next else {
        return Ok(Redirect::to(&format!("/tasks/{id}")).into_response());
    };
    visitor.give_turn(visitor.group.iter().position(|pupil| pupil.id == solver.id).unwrap_or(0));
    let exercise = AnyExercise::find(&app, &task.items[index], task.rules).await?;
    let marks = if let AnyExercise::Own(item) = &exercise { own::marks(item) } else { Vec::new() };
    let mut view = evaluate(&app, &exercise, SolveRequest::default(), lang).await?.view;
    if task.is_test {
        view.make_test(false, lang);
    }
    let page = ExercisePage {
        look: look(&app, &visitor).await?,
        demonstration: Vec::new(),
        list: ("/class".to_owned(), say!(lang, "lobby-link")),
        game: variant_and_rules(&exercise).0.kind(),
        item: None,
        task: Some(TaskOptions { is_test: task.is_test, marks }),
        title: task.title.clone(),
        subtitle: say!(lang, "exercise-place", number = number, count = task.items.len()),
        prompt: exercise.prompt(lang),
        solve_path: format!("/solve/tasks/{id}/{number}"),
        is_question: matches!(&exercise, AnyExercise::Lesson(lesson, index) if matches!(lesson.exercises[*index].task, lessons::Task::Answer(_))),
        next: (format!("/tasks/{id}"), say!(lang, "exercise-next")),
        steps: Some(
            html! { div.steps { progress value=(index) max=(task.items.len()) aria-label=(say!(lang, "task-progress", done = index, all = task.items.len())) {} } },
        ),
        view,
    };
    note_opened(
        &app,
        &visitor,
        &format!("/tasks/{id}/{number}"),
        &format!("{}, {}", page.title, page.subtitle),
    )
    .await;
    Ok(page.render(&visitor).into_response())
}

/// The last input as a mistake, unless it was right or only a slip, such as a typo or a square given twice.
pub fn mistake(
    exercise: &AnyExercise,
    inputs: &[String],
    evaluation: &Evaluation,
    lang: Lang,
) -> Option<Mistake> {
    let (last, earlier) = inputs.split_last().filter(|_| evaluation.view.miss.is_some())?;
    let (game, rules) = variant_and_rules(exercise);
    let board = Board::new(game, rules, &evaluation.view.fen).ok()?;
    let kind = if let AnyExercise::Lesson(lesson, index) = exercise {
        Some(&lesson.exercises[*index].task)
    } else {
        None
    };
    match kind {
        Some(lessons::Task::Answer(_)) => Some(Mistake::at(
            &board,
            if evaluate::parse_yes_or_no(last)? { "yes" } else { "no" }.into(),
        )),
        Some(lessons::Task::Tap(_)) => {
            let square: Square = last.to_lowercase().parse().ok()?;
            (!earlier.iter().any(|input| input.eq_ignore_ascii_case(last)))
                .then(|| Mistake::at(&board, square.to_string()))
        }
        _ if evaluation.broken_clause.is_some_and(is_slip) => None,
        _ => Some(Mistake::of_move(&board, last, lang.letters()))
            .filter(|mistake| !mistake.is_slip()),
    }
}

/// Records a step for each pupil whom it counts for, in the task and in their own progress.
async fn record(
    app: &App,
    visitor: &Visitor,
    (task, work): (&Task, &TaskWork),
    index: usize,
    exercise: &AnyExercise,
    step: &Step,
) -> Result<(), WebError> {
    for pupil in task.credited(&visitor.group, step) {
        let before = work.get(&(pupil.id.clone(), index)).cloned().unwrap_or_default();
        let Some(after) = task.after(&before, step) else { continue };
        // Another window has answered meanwhile, so this answer gets no verdict.
        app.store
            .save_work(task, (&pupil.id, index), &before, &after)
            .await?
            .then_some(())
            .ok_or(WebError::Outdated)?;
    }
    let own = work.get(&(visitor.group[0].id.clone(), index)).cloned().unwrap_or_default();
    match (exercise, step) {
        (_, Step::Hint) if task.is_test => {}
        (AnyExercise::Lesson(lesson, index), Step::Solution) if !task.is_test => {
            credit::exercise(
                app,
                visitor,
                lesson,
                *index,
                stars_after(own.misses + u32::from(own.is_helped)),
            )
            .await?;
        }
        (AnyExercise::Puzzle(puzzle), _) => {
            app.store.note_puzzle(&visitor.learner, puzzle, matches!(step, Step::Solution)).await?;
        }
        _ => {}
    }
    Ok(())
}

/// Evaluates the inputs so far, and records a hint, a miss or the solution.
pub async fn solve(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path((id, number)): Path<(String, usize)>,
    body: Body,
) -> Result<Response, WebError> {
    let (task, work) = load(&app, &visitor, &id).await?;
    let mut request = SolveRequest::read(&mut visitor, &body)?;
    let (solver, index, lang) = (&visitor.group[0].id, number.wrapping_sub(1), visitor.lang);
    refuse_if_covered(&app, &visitor).await?;
    if task.is_closed || !task.is_for(solver) {
        return Err(WebError::refused(say!(lang, "task-closed")));
    }
    let exercise =
        AnyExercise::find(&app, task.items.get(index).ok_or(WebError::NotFound)?, task.rules)
            .await?;
    // Once a test's try is used, the reply must not say whether another answer is right.
    let is_spent = work
        .get(&(solver.clone(), index))
        .is_some_and(|own| task.is_done_with(own) && !own.is_solved);
    if is_spent {
        request = SolveRequest::default();
    }
    let inputs = request.inputs().to_vec();
    let mut evaluation = evaluate(&app, &exercise, request, lang).await?;
    let step = match mistake(&exercise, &inputs, &evaluation, lang) {
        Some(mistake) => Some(Step::Miss(mistake)),
        None if evaluation.view.is_solved => Some(Step::Solution),
        None => {
            (evaluation.view.hint.is_some() && evaluation.view.miss.is_none()).then_some(Step::Hint)
        }
    };
    if let Some(step) = &step {
        record(&app, &visitor, (&task, &work), index, &exercise, step).await?;
    }
    if task.is_test {
        evaluation.view.make_test(is_spent || matches!(step, Some(Step::Miss(_))), lang);
    }
    Ok(credit::reply(&app, &visitor, evaluation).await)
}
