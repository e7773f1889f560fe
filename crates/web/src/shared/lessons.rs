//! The lessons that a class gets, and links to them.

use tabuleiro_classroom::{Class, SchoolRules};
use tabuleiro_rules::{Clause, GameKind, RuleSet};
use tabuleiro_school::lessons::Lesson;

use crate::server::{App, Course, WebError};

/// A game's lessons under a school's rules.
pub async fn course(app: &App, game: GameKind, school: Option<&SchoolRules>) -> Course {
    course_under(app, game, school.map(|school| school.rules).unwrap_or_default()).await
}

/// A class's course of each game, in the order of `GameKind::ALL`.
pub async fn class_courses(app: &App, class: &Class) -> Result<[Course; 2], WebError> {
    let school = app.store.class_rules(&class.id).await?.in_force();
    let [dama, xadrez] = GameKind::ALL.map(|game| course(app, game, school.as_ref()));
    Ok([dama.await, xadrez.await])
}

/// Adapting the lessons solves their exercises again, so each rule set's course is made only once.
pub async fn course_under(app: &App, game: GameKind, rules: RuleSet) -> Course {
    let rules = rules.for_game(game);
    if let Some(course) = app.courses.lock().get(&(game, rules)) {
        return course.clone();
    }
    let shared = app.clone();
    let adapt = move || -> Course {
        shared
            .settings
            .lessons
            .all_of(game)
            .into_iter()
            .filter_map(|lesson| lesson.under(rules))
            .collect()
    };
    let course = app.blocking_pool.run(adapt).await;
    app.courses.lock().insert((game, rules), course.clone());
    course
}

/// The path of the lesson that teaches a clause, or else of the clause in the rulebook.
pub fn path_for_clause(course: &[Lesson], clause: Clause) -> String {
    match course.iter().find(|lesson| lesson.clauses.contains(&clause)) {
        Some(lesson) => exercise_path(lesson, 0),
        None => format!("/rules/{}#{clause}", clause.game()),
    }
}

/// The path of a lesson's exercise, by its index from 0.
pub fn exercise_path(lesson: &Lesson, index: usize) -> String {
    format!("/lessons/{}/{}?step={}", lesson.game, lesson.id, index + 1)
}
