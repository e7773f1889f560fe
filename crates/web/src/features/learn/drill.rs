//! Endgame drills: their list, a fresh position of one, and the child's moves in it.

use axum::{
    Extension,
    extract::{Path, Query, State},
    response::{IntoResponse, Redirect, Response},
};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_rules::{GameKind, Rules};
use tabuleiro_school::{
    Miss,
    album::stars_after,
    drills::{Drill, DrillAttempt, DrillGoal},
};
use tabuleiro_store::Progress;
use tabuleiro_text::{Lang, id, ids, say};

use super::{
    credit,
    evaluate::{self, Evaluation},
    page::ExercisePage,
    parse_game,
    view::SolveRequest,
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::{
        classwork::{note_opened, refuse_if_covered},
        look::look,
        puzzle_query::other_rules_warning,
        school_rules::school_rules,
    },
    ui::{
        art,
        layout::{game_name, link, page_with, piece, stylesheet},
    },
};

/// Names one position of a drill, so that a reload keeps it.
#[derive(Clone, Copy, Deserialize)]
pub struct PositionQuery {
    seed: Option<u32>,
    #[serde(default)]
    rules: Rules,
}

fn find((game, id): &(String, String)) -> Result<&'static Drill, WebError> {
    Drill::of(parse_game(game)?).find(|drill| drill.id == id).ok_or(WebError::NotFound)
}

fn path(drill: &Drill) -> String {
    format!("/drills/{}/{}", drill.game, drill.id)
}

/// The panel of a game's page that leads to the list.
pub fn panel(game: GameKind, progress: &Progress, lang: Lang) -> Markup {
    let (done, all) = (progress.drills_done(game), Drill::of(game).count());
    html! {
        section.panel {
            h2 { (say!(lang, "drills")) }
            label { (say!(lang, "drills.count", done = done, all = all)) progress value=(done) max=(all) {} }
            a #drills .button href={ "/drills/" (game) } { (say!(lang, "drills.go")) }
        }
    }
}

pub async fn list(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
) -> Result<impl IntoResponse, WebError> {
    let (game, lang, progress) =
        (parse_game(&game)?, visitor.lang, app.store.progress(&visitor.learner).await?);
    let (drills, title) = (
        Drill::of(game).collect::<Vec<_>>(),
        say!(lang, "drills.title", game = game_name(lang, game).to_lowercase()),
    );
    let content = html! {
        h1 { (title) }
        p { (say!(lang, "drills.how")) }
        @for drills in drills.chunk_by(|one, other| one.goal == other.goal) {
            h2 { (say!(lang, ids::drill_heading(drills[0].goal))) }
            ul.lessons.drills {
                @for drill in drills {
                    li { a.lesson.is-done[progress.drill_stars(drill) > 0] href=(path(drill)) {
                        span.army aria-hidden="true" { @for own in drill.pieces() { (piece(game.into(), own)) } }
                        span.name { (say!(lang, ids::drill(drill))) }
                        (art::stars(progress.drill_stars(drill), lang))
                    } }
                }
            }
        }
        p.actions { (link(&format!("/learn/{game}"), "back", &say!(lang, "exercise-next.list"))) }
    };
    let head = html! { (stylesheet("styles/playful")) (stylesheet("features/learn/learn")) };
    Ok((visitor.remember_device(), page_with(head, lang, &title, content)))
}

async fn evaluate(
    app: &App,
    drill: &'static Drill,
    query: PositionQuery,
    request: SolveRequest,
    lang: Lang,
) -> Result<Evaluation, WebError> {
    let evaluate = move || {
        let start = drill.start(query.rules, query.seed?.into())?;
        let DrillAttempt { attempt, outcome, moves, shortest } =
            drill.attempt(&start, request.inputs(), lang.letters());
        let missed_goal = match drill.goal {
            DrillGoal::Hold => id!("miss-drill.hold"),
            _ if drill.has_spare_pawn() => id!("miss-short"),
            _ => id!("miss-drill"),
        };
        let tip = say!(lang, ids::drill_tip(drill));
        let mut evaluation = evaluate::of_attempt(
            &start,
            &attempt,
            (say!(lang, missed_goal), Some(&tip)),
            &request,
            lang,
        );
        let view = &mut evaluation.view;
        view.is_slip = matches!(attempt.miss, Some(Miss::Refused(_)));
        if attempt.is_solved {
            view.lesson_stars = Some(stars_after(request.penalties));
            view.points = Some(match shortest {
                Some(shortest) => say!(lang, "drills.length", moves = moves, shortest = shortest),
                None => say!(lang, "drills.moves", moves = moves),
            });
        } else if attempt.hint.is_none() {
            (view.is_closed, view.choices, view.status) =
                (true, None, say!(lang, "miss-drill.over"));
            view.points = Some(match outcome {
                Some(outcome) => lang.ending(drill.game, outcome),
                None => say!(lang, "drills.too-long", moves = moves),
            });
        } else {
            view.points = Some(say!(lang, "drills.moves", moves = moves));
        }
        Some(evaluation)
    };
    let pool = if drill.needs_solving() { &app.long_search_pool } else { &app.quick_search_pool };
    pool.run(evaluate).await.ok_or(WebError::NotFound)
}

/// With no seed, it redirects to a new position, under the preset that the school's rules start from.
pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(names): Path<(String, String)>,
    Query(query): Query<PositionQuery>,
) -> Result<Response, WebError> {
    let (drill, lang, school) = (find(&names)?, visitor.lang, school_rules(&app, &visitor).await?);
    let address = |seed: u32, rules| format!("{}?seed={seed}&rules={rules}", path(drill));
    let Some(seed) = query.seed else {
        let rules = school.map(|school| school.rules.base()).unwrap_or_default();
        return Ok(Redirect::to(&address(rand::random(), rules)).into_response());
    };
    let (mut view, name) = (
        evaluate(&app, drill, query, SolveRequest::default(), lang).await?.view,
        say!(lang, ids::drill(drill)),
    );
    view.points = Some(name.clone());
    let task = [
        say!(lang, "drill-side", side = view.side.to_string()),
        say!(lang, ids::drill_goal(drill.goal)),
    ];
    let warning = other_rules_warning(drill.game, query.rules.into(), school.as_ref(), lang);
    let page = ExercisePage {
        game: drill.game,
        item: None,
        list: (format!("/drills/{}", drill.game), say!(lang, "drills.all")),
        task: None,
        title: say!(lang, "drills"),
        subtitle: lang.rules_name(drill.rules(query.rules).into(), None),
        prompt: task.into_iter().chain(warning).collect::<Vec<_>>().join(" "),
        solve_path: format!("/solve{}", address(seed, query.rules)),
        is_question: false,
        next: (path(drill), say!(lang, "drills.again")),
        steps: None,
        view,
        demonstration: Vec::new(),
        look: look(&app, &visitor).await?,
    };
    note_opened(&app, &visitor, &address(seed, query.rules), &name).await;
    Ok((visitor.remember_device(), page.render(&visitor)).into_response())
}

pub async fn solve(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path(names): Path<(String, String)>,
    Query(query): Query<PositionQuery>,
    body: Body,
) -> Result<Response, WebError> {
    let (drill, request) = (find(&names)?, SolveRequest::read(&mut visitor, &body)?);
    refuse_if_covered(&app, &visitor).await?;
    let evaluation = evaluate(&app, drill, query, request, visitor.lang).await?;
    if let Some(stars) = evaluation.view.lesson_stars {
        app.store.note_drill(&visitor.learner, drill, stars).await?;
    }
    Ok(credit::reply(&app, &visitor, evaluation).await)
}
