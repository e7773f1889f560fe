//! Puzzles: picking one near a child's rating, showing it, and rating the child's attempt.

use axum::{
    Extension,
    extract::{Path, Query, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use tabuleiro_classroom::TaskItem;
use tabuleiro_rules::GameKind;
use tabuleiro_school::{album::Sticker, puzzles::Puzzle};
use tabuleiro_text::{id, say};

use super::{
    credit, evaluate,
    page::{ExercisePage, lessons_link},
    parse_game,
    view::SolveRequest,
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::{
        classwork::{note_opened, refuse_if_covered},
        exercises::find_puzzle,
        look::look,
        puzzle_query::{PuzzleQuery, other_rules_warning, rules_label},
        school_rules::school_rules,
    },
};

/// The random offset from a child's rating to the difficulty sought. It leans negative, so that
/// most puzzles get solved.
const RATING_OFFSETS: std::ops::Range<i32> = -200..100;
const MAX_IMPORTED_CANDIDATES: u32 = 40;

/// Redirects to the untried puzzle whose difficulty is nearest to the child's rating, with some
/// randomness. If the child has tried them all, it picks one at random.
pub async fn pick(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
    Query(filter): Query<PuzzleQuery>,
) -> Result<impl IntoResponse, WebError> {
    let (game, progress) = (parse_game(&game)?, app.store.progress(&visitor.learner).await?);
    let filter = filter.with_default_rules(school_rules(&app, &visitor).await?.as_ref());
    let target_rating =
        progress.rating(game).saturating_add_signed(rand::random_range(RATING_OFFSETS));
    let imported = app
        .store
        .puzzles_from(game, filter.theme(), target_rating, MAX_IMPORTED_CANDIDATES)
        .await?;
    let corrections = app.store.corrections(game).await?;
    let distance = |puzzle: &&Puzzle| match progress.has_tried(puzzle) {
        true => (true, rand::random()),
        false => (
            false,
            corrections.difficulty(puzzle).abs_diff(target_rating) + rand::random_range(0..50),
        ),
    };
    let no_puzzles = || WebError::refused(say!(visitor.lang, "puzzles-title.none"));
    let puzzle =
        imported.iter().chain(filter.shipped(game)).min_by_key(distance).ok_or_else(no_puzzles)?;
    Ok(Redirect::to(&format!("/puzzles/{game}/{}?{}", puzzle.id, filter.query_string())))
}

pub async fn show(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path((game, id)): Path<(String, String)>,
    RawQuery(query): RawQuery,
) -> Result<impl IntoResponse, WebError> {
    let (puzzle, lang) = (find_puzzle(&app, parse_game(&game)?, &id).await?, visitor.lang);
    let mut view = evaluate::puzzle(&puzzle, &SolveRequest::default(), lang)?.view;
    let game = puzzle.game;
    let progress = app.store.progress(&visitor.learner).await?;
    let points_message =
        if progress.has_tried(&puzzle) { id!("puzzle-points.tried") } else { id!("puzzle-points") };
    view.points = Some(say!(lang, points_message, rating = progress.rating(game)));
    let query = query.unwrap_or_else(|| format!("rules={}", puzzle.rules));
    let school = school_rules(&app, &visitor).await?;
    let warning = other_rules_warning(game, puzzle.rules, school.as_ref(), lang);
    let prompt = say!(lang, "puzzle-title.prompt", side = view.side.to_string());
    let page = ExercisePage {
        look: look(&app, &visitor).await?,
        demonstration: Vec::new(),
        list: lessons_link(game, lang),
        game,
        item: Some(TaskItem::Puzzle(game, puzzle.id.clone())),
        task: None,
        title: say!(lang, "puzzle-title"),
        subtitle: match puzzle.rules.preset() {
            Some(preset) => lang.game_by_rules(game, preset),
            None => rules_label(puzzle.rules, lang),
        },
        prompt: [prompt].into_iter().chain(warning).collect::<Vec<_>>().join(" "),
        solve_path: format!("/solve/puzzles/{game}/{}", puzzle.id),
        is_question: false,
        next: (format!("/puzzles/{game}?{query}"), say!(lang, "exercise-next")),
        steps: None,
        view,
    };
    note_opened(&app, &visitor, &format!("/puzzles/{game}/{}", puzzle.id), &page.title).await;
    Ok((visitor.remember_device(), page.render(&visitor)))
}

/// Evaluates the inputs so far. Only the first try changes the rating: a hint or a wrong move fails
/// the puzzle, and an illegal move does not.
pub async fn solve(
    State(app): State<App>,
    Extension(mut visitor): Extension<Visitor>,
    Path((game, id)): Path<(String, String)>,
    body: Body,
) -> Result<Response, WebError> {
    let (puzzle, lang) = (find_puzzle(&app, parse_game(&game)?, &id).await?, visitor.lang);
    let request = SolveRequest::read(&mut visitor, &body)?;
    refuse_if_covered(&app, &visitor).await?;
    let mut evaluation = evaluate::puzzle(&puzzle, &request, lang)?;
    let view = &mut evaluation.view;
    if view.is_solved || view.help > 0 {
        let is_first_try = !app.store.progress(&visitor.learner).await?.has_tried(&puzzle);
        let (rating, change) =
            app.store.note_puzzle(&visitor.learner, &puzzle, view.is_solved).await?;
        if view.is_solved {
            let theme = lang.theme(puzzle.game, puzzle.theme);
            view.remark =
                say!(lang, "puzzle-title.done", theme = theme, rating = rating, change = change);
        }
        view.points = is_first_try.then(|| match (view.is_solved, &view.miss) {
            (true, _) => String::new(),
            (_, Some(_)) => say!(lang, "puzzle-points.missed", rating = rating, change = change),
            (_, None) => say!(lang, "puzzle-points.hinted", rating = rating, change = change),
        });
    }
    if evaluation.view.is_solved {
        let progress = app.store.progress(&visitor.learner).await?;
        let solved = GameKind::ALL.iter().map(|&game| progress.puzzles(game).0).sum();
        evaluation.view.stickers =
            credit::stickers(&app, &visitor, Sticker::for_puzzles(solved)).await;
    }
    Ok(credit::reply(&app, &visitor, evaluation).await)
}
