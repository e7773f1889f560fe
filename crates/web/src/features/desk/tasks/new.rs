//! The form that sets a task.

use axum::{extract::Query, response::Redirect};
use axum_extra::extract::Form;
use maud::{Markup, html};
use rand::seq::SliceRandom;
use serde::Deserialize;
use tabuleiro_classroom::{Date, MaterialId, PupilId, Task, TaskFault, TaskId, TaskItem};
use tabuleiro_course::plan::TaskEntry;
use tabuleiro_rules::{Color, GameKind};
use tabuleiro_school::puzzles::{Grade, Puzzle, Worksheet};
use tabuleiro_store::now;
use tabuleiro_text::{id, ids, say};

use crate::{
    features::desk::{
        access::AtClass,
        forms::{name_with_presence, tick_buttons},
        lesson::{ClassCourse, today},
    },
    server::WebError,
    shared::{
        exercises::lesson_item,
        lessons::course,
        puzzle_query::{PuzzleQuery, other_rules_warning},
    },
    ui::{
        board_page::side_piece,
        forms::{check, hidden, select},
        layout::{game_name, icon, link},
    },
};

const MAX_PUZZLES: usize = 20;
const MAX_IMPORTED_CANDIDATES: u32 = 2000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewTaskQuery {
    /// `None` for the game of the class's course.
    game: Option<GameKind>,
    /// Whether to fill the form in with the task of today's lesson.
    lesson: bool,
}

pub async fn show(at: AtClass, Query(query): Query<NewTaskQuery>) -> Result<Markup, WebError> {
    let (current, school, lang) = (ClassCourse::of(&at).await?, at.rules().await?, at.lang);
    let game = query.game.filter(|_| !query.lesson).unwrap_or(current.plan().game);
    let (title, entry) = match query.lesson {
        true => (current.lesson.title.clone(), current.plan().task().clone()),
        false => (String::new(), TaskEntry::default()),
    };
    let (lessons, pupils) = (course(&at.app, game, school.as_ref()).await, at.pupils().await?);
    let mut own = at.app.store.material(&at.teacher).await?;
    own.retain(|saved| saved.item.exercise.is_some() && saved.item.demo.game.kind() == game);
    let filter = PuzzleQuery::of(entry.theme, school.as_ref());
    let counts = (0..=MAX_PUZZLES).map(|count| (count.to_string(), count.to_string()));
    let grades = Grade::ALL.map(|grade| (grade.to_string(), say!(lang, ids::puzzle_grade(grade))));
    let heading = say!(
        lang,
        if query.lesson { id!("tasks-title.of-lesson") } else { id!("tasks-title.new") }
    );
    let content = html! {
        div.spread {
            h2 { (heading) }
            nav.tabs aria-label=(say!(lang, "terms-game")) {
                @for other in GameKind::ALL.into_iter().filter(|_| !query.lesson) {
                    a.button.quiet href={ "?game=" (other) } aria-current=[(other == game).then_some("true")] { (side_piece(other, Color::White)) (game_name(lang, other)) }
                }
            }
        }
        form #new-task .stack method="post" data-quiet data-draft data-no-return {
            // The form names its task, so that sending it twice sets one.
            (hidden("task", TaskId::random(&mut rand::rng()))) (hidden("game", game))
            label.field.narrow {
                (say!(lang, "task-form")) input name="title" value=(title) maxlength=(Task::MAX_TITLE_CHARS) required autocomplete="off";
            }
            details #lessons open[!entry.lessons.is_empty()] {
                summary { (say!(lang, "task-form.lessons")) }
                fieldset.roll aria-label=(say!(lang, "task-form.lessons")) {
                    @for lesson in lessons.iter() {
                        @let is_by_own_rules = lesson.rules == current.rules.for_game(game);
                        @let other_rules = (!is_by_own_rules).then(|| format!(", {}", lang.rules_name(lesson.rules, None)));
                        @let label = html! { (lang.words(&lesson.title)) " " small.aside { "(" (lesson.exercises.len()) (other_rules.unwrap_or_default()) ")" } };
                        (check("lesson", &lesson.id, is_by_own_rules && entry.lessons.contains(&lesson.id), label))
                    }
                }
            }
            details #puzzles open[entry.puzzles > 0] {
                summary { (say!(lang, "report-column.puzzles")) }
                div.fields {
                    (select("puzzles", &say!(lang, "worksheet-title.count"), counts, &entry.puzzles.to_string()))
                    (filter.theme_field(game, lang))
                    (select("grade", &say!(lang, "puzzle-grade"), grades, ""))
                }
                @if let Some(warning) = other_rules_warning(game, filter.rules(), school.as_ref(), lang) { p.warning { (warning) } }
            }
            details #own {
                summary { (say!(lang, "task-form.own")) }
                fieldset.roll aria-label=(say!(lang, "task-form.own")) {
                    @for saved in &own { (check("own", &saved.id, false, html! { bdi { (saved.item.title) } })) }
                }
                (link("/desk/material", "star", &say!(lang, "lesson-own.make")))
            }
            details #whom {
                summary { (say!(lang, "task-form.whom")) }
                fieldset.roll aria-label=(say!(lang, "task-form.whom")) {
                    @for pupil in &pupils { (check("pupil", &pupil.id, true, name_with_presence(pupil, lang))) }
                    (tick_buttons(lang))
                }
            }
            details #when {
                summary { (say!(lang, "task-form.when")) }
                div.fields { label.field { (say!(lang, "task-form.due")) input type="date" name="due" min=(today()); } }
                p.aside { (say!(lang, "task-form.now")) }
            }
            (check("test", true, false, say!(lang, "task-form.test")))
            div.actions { button.button.primary { (icon("devices")) (say!(lang, "task-form.set")) } }
        }
    };
    Ok(at.lesson_page(&heading, content))
}

#[derive(Deserialize)]
pub struct NewTaskForm {
    task: TaskId,
    game: GameKind,
    title: String,
    #[serde(default)]
    lesson: Vec<String>,
    #[serde(default)]
    puzzles: usize,
    #[serde(default)]
    theme: String,
    grade: Option<Grade>,
    #[serde(default)]
    own: Vec<MaterialId>,
    #[serde(default)]
    pupil: Vec<PupilId>,
    due: Option<Date>,
    #[serde(default)]
    test: bool,
}

impl NewTaskForm {
    /// The lessons' exercises, then the puzzles, then the teacher's own exercises.
    async fn items(&self, at: &AtClass, earlier: &[Task]) -> Result<Vec<TaskItem>, WebError> {
        let lessons = course(&at.app, self.game, at.rules().await?.as_ref()).await;
        let chosen = lessons.iter().filter(|lesson| self.lesson.contains(&lesson.id));
        let mut items: Vec<_> = chosen
            .flat_map(|lesson| (0..lesson.exercises.len()).map(|index| lesson_item(lesson, index)))
            .collect();
        items.extend(
            self.puzzles(at, earlier)
                .await?
                .into_iter()
                .map(|puzzle| TaskItem::Puzzle(puzzle.game, puzzle.id)),
        );
        for id in self.own.iter().take(Task::MAX_ITEMS + 1) {
            let saved = at
                .app
                .store
                .item(&at.teacher, id)
                .await?
                .filter(|saved| saved.item.exercise.is_some());
            items.push(TaskItem::Own(saved.ok_or(WebError::Outdated)?.item.into()));
        }
        Ok(items)
    }

    /// Puzzles that the class has not been set yet come first, and of those the nearest to the grade.
    async fn puzzles(&self, at: &AtClass, earlier: &[Task]) -> Result<Vec<Puzzle>, WebError> {
        let (game, count, range) =
            (self.game, self.puzzles.min(MAX_PUZZLES), self.grade.unwrap_or(Grade::Easy).range());
        let filter = PuzzleQuery::of(self.theme.parse().ok(), at.rules().await?.as_ref());
        let mut all = at
            .app
            .store
            .puzzles_within(game, filter.theme(), range.clone(), MAX_IMPORTED_CANDIDATES)
            .await?;
        all.extend(filter.shipped(game).cloned());
        let corrections = at.app.store.corrections(game).await?;
        all.iter_mut().for_each(|puzzle| puzzle.difficulty = corrections.difficulty(puzzle));
        all.shuffle(&mut rand::rng());
        let is_used = |puzzle: &Puzzle| {
            earlier
                .iter()
                .flat_map(|task| &task.items)
                .any(|item| matches!(item, TaskItem::Puzzle(_, id) if *id == puzzle.id))
        };
        all.sort_by_cached_key(|puzzle| {
            (
                is_used(puzzle),
                puzzle.difficulty.abs_diff(puzzle.difficulty.clamp(range.start, range.end)),
            )
        });
        let puzzles = Worksheet::of(all, count).puzzles;
        match puzzles.len() {
            found if found < count => {
                Err(WebError::refused(say!(at.lang, "task-refused.few", count = found)))
            }
            _ => Ok(puzzles),
        }
    }
}

pub async fn create(at: AtClass, Form(form): Form<NewTaskForm>) -> Result<Redirect, WebError> {
    TaskId::read(form.task.as_str()).ok_or(WebError::Malformed)?;
    let (store, lang, page) =
        (&at.app.store, at.lang, at.back_to(&format!("/tasks/{}", form.task)));
    let revision = store.class_revision(&at.class).await?;
    let (earlier, pupils) = (store.tasks(&at.class.id, true).await?, at.pupils().await?);
    if earlier.iter().any(|task| task.id == form.task) {
        return Ok(page);
    }
    let (items, title) = (form.items(&at, &earlier).await?, form.title.trim());
    let given: Vec<_> =
        pupils.iter().map(|pupil| pupil.id.clone()).filter(|id| form.pupil.contains(id)).collect();
    let task = Task {
        id: form.task,
        title: title.to_owned(),
        items,
        rules: at.rules().await?.map(|school| school.rules).unwrap_or_default(),
        pupils: (given.len() < pupils.len()).then_some(given),
        due: form.due,
        is_test: form.test,
        is_closed: false,
        created_at: now(),
    };
    task.check(today()).map_err(|fault| {
        let message = match fault {
            TaskFault::BadTitle => id!("task-refused.title"),
            TaskFault::BadLength => id!("task-refused.items"),
            TaskFault::ForNobody => id!("task-refused.nobody"),
            TaskFault::DueInThePast => id!("task-refused.past"),
        };
        WebError::refused(say!(lang, message, count = task.items.len(), most = Task::MAX_ITEMS))
    })?;
    at.app.quotas.new_game(at.visitor.address)?;
    store.save_task(&at.class, revision, &task).await?;
    at.app.classes.notify(&at.class.id).await;
    Ok(page)
}
