//! Tasks: setting one, following it in a grid, and printing it.

mod grid;
mod new;

use axum::{Router, routing::get};
use maud::{Markup, html};
use serde_json::{Value, json};
use tabuleiro_classroom::{Pupil, Task, TaskWork};
use tabuleiro_text::{Lang, say};

use super::access::AtClass;
use crate::{
    server::{App, WebError},
    ui::{
        dates::{local, written},
        layout::{icon, link},
    },
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/classes/{class}/tasks", get(list))
        .route("/desk/classes/{class}/tasks/new", get(new::show).post(new::create))
        .route("/desk/classes/{class}/tasks/{task}", get(grid::show).post(grid::change))
        .route("/desk/classes/{class}/tasks/{task}/worksheet", get(grid::print))
}

/// A pupil's work, for an export.
pub fn export(pupil: &Pupil, tasks: &[(Task, TaskWork)]) -> Vec<Value> {
    let entry = |(task, work): &(Task, TaskWork)| {
        let exercises: Vec<_> =
            (0..task.items.len()).map(|index| work.get(&(pupil.id.clone(), index))).collect();
        json!({ "title": task.title, "set_on": local(task.created_at).date(), "is_test": task.is_test, "exercises": exercises })
    };
    tasks.iter().filter(|(task, _)| task.is_for(&pupil.id)).map(entry).collect()
}

/// When a task was set and is due, and how many have finished it.
fn summary(task: &Task, work: &TaskWork, pupils: &[Pupil], lang: Lang) -> String {
    let given: Vec<_> = pupils.iter().filter(|pupil| task.is_for(&pupil.id)).collect();
    let finished =
        given.iter().filter(|pupil| task.left_for(&pupil.id, work).next().is_none()).count();
    let parts = [
        Some(written(local(task.created_at).date(), lang)),
        task.due.map(|due| say!(lang, "task-progress.due", date = written(due, lang))),
        task.is_test.then(|| say!(lang, "task-progress.test")),
        task.is_closed.then(|| say!(lang, "task-state.closed")),
        Some(say!(lang, "task-state.finished", count = finished, all = given.len())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

async fn list(at: AtClass) -> Result<Markup, WebError> {
    let (tasks, pupils, lang) =
        (at.app.store.tasks_with_work(&at.class.id).await?, at.pupils().await?, at.lang);
    let title = say!(lang, "tasks-title");
    let content = html! {
        div.spread {
            h2 { (title) }
            div.actions {
                a.button.primary href=(at.address("/tasks/new?lesson=true")) { (icon("star")) (say!(lang, "tasks-title.of-lesson")) }
                (link(&at.address("/tasks/new"), "pencil", &say!(lang, "tasks-title.new")))
            }
        }
        @if tasks.is_empty() { p { (say!(lang, "tasks-title.empty")) } }
        ul.tiles {
            @for (task, work) in &tasks {
                li {
                    a.tile href=(at.address(&format!("/tasks/{}", task.id))) {
                        strong { bdi { (task.title) } } small { (summary(task, work, &pupils, lang)) }
                    }
                }
            }
        }
    };
    Ok(at.lesson_page(&title, content))
}
