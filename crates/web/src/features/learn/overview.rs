//! The `/learn` page: a game's lessons and puzzles, with the child's progress.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Path, State},
    response::IntoResponse,
};
use maud::{Markup, html};
use tabuleiro_classroom::SchoolRules;
use tabuleiro_rules::{GameKind, RuleSet};
use tabuleiro_school::{
    album::{Animal, tested_lessons},
    lessons::Lesson,
};
use tabuleiro_store::Progress;
use tabuleiro_text::{Lang, id, ids, say};

use super::{chapter, drill, learners::picker, parse_game, path, training};
use crate::{
    server::{App, Course, Visitor, WebError},
    shared::puzzle_query::{PuzzleQuery, has_puzzles},
    shared::{
        lessons::{course, exercise_path, path_for_clause},
        look::look_and_progress,
        school_rules::school_rules,
    },
    ui::{
        art,
        layout::{game_name, icon, link, page_with, stylesheet},
        look::Look,
    },
};

const MAX_BROKEN_RULES_SHOWN: usize = 3;

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
) -> Result<impl IntoResponse, WebError> {
    let (game, lang, custom) = (parse_game(&game)?, visitor.lang, &app.settings.lessons);
    let learners = app.store.learners(&visitor.device).await?;
    let emblems = app.store.emblems(&learners).await?;
    let (look, progress) = look_and_progress(&app, &visitor).await?;
    let school = school_rules(&app, &visitor).await?;
    let (course, title) = (
        course(&app, game, school.as_ref()).await,
        say!(lang, "learn-title", game = game_name(lang, game).to_lowercase()),
    );
    let rules = school.as_ref().map(|school| school.rules.for_game(game)).unwrap_or_default();
    let pictures =
        if look.is_playful { pictures(&app, &course, (game, rules)).await } else { Arc::default() };
    let next = course
        .iter()
        .find(|lesson| progress.next_in(lesson).is_some())
        .map(|lesson| lesson.id.as_str());
    let own_games = match visitor.pupil() {
        Some(pupil) => training::own_games(&app, pupil, game, look, lang).await?,
        None => training::OwnGames::default(),
    };
    let panels = html! {
        div.panels {
            @if !look.is_playful || next.is_none() { (next_lesson_panel(game, &course, &progress, lang)) }
            (puzzles_panel(game, school.as_ref(), &progress, lang))
            (drill::panel(game, &progress, lang))
            (own_games.panels)
            (broken_rules_panel(game, &course, &progress, lang))
        }
    };
    let content = html! {
        header.learning {
            h1 { (title) }
            (look.guide(id!("voice-guide"), lang))
            (own_links(game, look, lang))
        }
        @if let Some(pupil) = visitor.pupil() { p.learners { (link("/class", "people", pupil.name.as_str())) } }
        @else { (picker(&learners, &emblems, &visitor.learner, !look.is_playful || !learners.is_empty(), lang)) }
        @if look.is_playful { (own_games.button) } @else { (panels) }
        @for lessons in course.chunk_by(|a, b| a.chapter == b.chapter) {
            @let first = course.iter().take_while(|lesson| lesson.id != lessons[0].id).count();
            h2 { (say!(lang, chapter::title(lessons[0].chapter))) }
            @if look.is_playful { (path::chapter(lessons, &pictures[first..], next, &progress, lang)) }
            @else { (lesson_list(lessons, &progress, lang)) }
        }
        @if look.is_playful { (panels) }
        h2 { (say!(lang, "learn-teacher")) }
        @if visitor.is_host && !custom.faults.is_empty() {
            div.error { (say!(lang, "learn-teacher.faults")) ul { @for error in &custom.faults { li { (error) } } } }
        }
        @if visitor.is_host { @for notice in custom.replacements(lang) { p.aside { (notice) } } }
        div.actions {
            (link(&format!("/worksheet/{game}"), "print", &say!(lang, "worksheet-title.link")))
            @if visitor.is_host && game == GameKind::Xadrez { (link("/import", "upload", &say!(lang, "puzzle-import"))) }
        }
    };
    Ok((
        visitor.remember_device(),
        page_with(
            html! { (stylesheet("styles/panels")) (stylesheet("styles/coach")) (stylesheet("features/learn/learn")) (look.head()) @if look.is_playful { (stylesheet("features/learn/path")) } },
            lang,
            &title,
            content,
        ),
    ))
}

/// The picture of each lesson of a course. They are drawn once for each course.
async fn pictures(app: &App, course: &Course, key: (GameKind, RuleSet)) -> Arc<[Markup]> {
    if let Some(pictures) = app.lesson_pictures.lock().get(&key) {
        return pictures.clone();
    }
    let lessons = course.clone();
    let pictures: Arc<[Markup]> =
        app.blocking_pool.run(move || lessons.iter().map(path::picture).collect()).await;
    app.lesson_pictures.lock().insert(key, pictures.clone());
    pictures
}

fn next_lesson_panel(game: GameKind, course: &[Lesson], progress: &Progress, lang: Lang) -> Markup {
    let mut unfinished =
        course.iter().filter_map(|lesson| Some((lesson, progress.next_in(lesson)?)));
    let (done, all) = (course.len() - unfinished.clone().count(), course.len());
    let count = say!(lang, "learn-lessons.count", done = done, all = all);
    html! {
        section.panel {
            h2 { (say!(lang, "learn-lessons")) }
            label { (count) progress value=(done) max=(all) {} }
            @if let Some((lesson, index)) = unfinished.next() {
                a #next-lesson .button.primary href=(exercise_path(lesson, index)) {
                    @if done + index == 0 { (say!(lang, "learn-start")) }
                    @else { (say!(lang, "learn-continue", title = lang.words(&lesson.title))) }
                }
            } @else {
                p { (say!(lang, "learn-all-done")) }
                a.button.primary href={ "/new/" (game) "?opponent=computer" } { (say!(lang, "learn-play")) }
            }
        }
    }
}

fn puzzles_panel(
    game: GameKind,
    school: Option<&SchoolRules>,
    progress: &Progress,
    lang: Lang,
) -> Markup {
    let (solved, tried) = progress.puzzles(game);
    html! {
        form.panel action={ "/puzzles/" (game) } {
            h2 { (say!(lang, "puzzles-title")) }
            p {
                (say!(lang, "puzzles-title.rating")) ": " b #rating { (progress.rating(game)) } ". "
                (say!(lang, "puzzles-title.tally", solved = solved, tried = tried))
            }
            div.pair { (PuzzleQuery::default().with_default_rules(school).fields(game, lang)) }
            @if !has_puzzles(game, school) { p.aside { (say!(lang, "puzzle-rules.none")) } }
            button.button.primary { (say!(lang, "puzzles-title.go")) }
        }
    }
}

/// The rules that the child breaks most often, each linked to the lesson that teaches it.
fn broken_rules_panel(
    game: GameKind,
    course: &[Lesson],
    progress: &Progress,
    lang: Lang,
) -> Markup {
    let broken_rules = progress.faults(game);
    html! {
        @if !broken_rules.is_empty() {
            section #faults .panel {
                h2 { (say!(lang, "learn-faults")) }
                @for (clause, count) in broken_rules.into_iter().take(MAX_BROKEN_RULES_SHOWN) {
                    a.lesson href=(path_for_clause(course, clause)) {
                        span { (say!(lang, ids::clause_title(clause))) }
                        small { (say!(lang, "learn-faults.times", count = count)) }
                    }
                }
            }
        }
    }
}

/// The links to the computer's animals, the album and the child's own choices.
fn own_links(game: GameKind, look: Look, lang: Lang) -> Markup {
    let own = if look.emblem.is_some() {
        art::emblem(look.emblem, lang)
    } else {
        art::face(Animal::Tamarin)
    };
    let links = [
        (
            format!("/new/{game}?opponent=computer"),
            art::face(Animal::Capybara),
            id!("new-opponent.its-side"),
        ),
        ("/album".to_owned(), art::picture("album"), id!("album-title")),
        (format!("/me?game={game}"), own, id!("look-title")),
    ];
    html! {
        nav.shortcuts aria-label=(say!(lang, "look-title")) {
            @for (url, picture, label) in links { a.button.quiet href=(url) { @if look.is_playful { (picture) } (say!(lang, label)) } }
        }
    }
}

fn lesson_list(lessons: &[Lesson], progress: &Progress, lang: Lang) -> Markup {
    let is_passed = progress.untested(lessons).is_empty();
    html! {
        ol.lessons {
            @for lesson in lessons { li { (lesson_link(lesson, progress, lang)) } }
            @if !tested_lessons(lessons).is_empty() {
                li { (link(&chapter::test_path(&lessons[0]), "trophy", &say!(lang, if is_passed { id!("diploma") } else { id!("chapter-test") }))) }
            }
        }
    }
}

fn lesson_link(lesson: &Lesson, progress: &Progress, lang: Lang) -> Markup {
    let (next, count) = (progress.next_in(lesson), lesson.exercises.len());
    let done = (0..count).filter(|&index| progress.has_done(lesson, index)).count();
    html! {
        a.lesson.is-done[next.is_none()] href=(exercise_path(lesson, next.unwrap_or(0))) {
            span { (lang.words(&lesson.title)) }
            @if next.is_none() { (icon("done")) span.unseen { (say!(lang, "learn-lessons.done")) } }
            @else if done > 0 { small { (done) "/" (count) } }
        }
    }
}
