//! Evaluates a solver's inputs to an exercise or a puzzle, and builds the view of the result.

use std::collections::HashSet;

use tabuleiro_rules::{AnyGame, Clause, GameKind, Move, Square, Topic, Variant};
use tabuleiro_school::{
    Attempt, Miss,
    lessons::{Exercise, Goal, Play, Tap, Task},
    puzzles::Puzzle,
};
use tabuleiro_text::{Lang, MessageId, id, say};

use super::view::{ExerciseHint, ExerciseView, Hints, SolveRequest, solver_moves};
use crate::{server::WebError, ui::board::Explanation};

/// A child does not sit through a longer demonstration.
const MAX_SHOWN_INPUTS: usize = 4;

pub struct Evaluation {
    pub view: ExerciseView,
    /// The rule that the last move broke, for the child's progress page.
    pub broken_clause: Option<Clause>,
}

pub fn puzzle(puzzle: &Puzzle, request: &SolveRequest, lang: Lang) -> Result<Evaluation, WebError> {
    let start = AnyGame::from_fen_with(puzzle.game, puzzle.rules, &puzzle.fen).ok();
    let (start, attempt) =
        start.zip(puzzle.attempt(request.inputs(), lang.letters())).ok_or(WebError::DamagedGame)?;
    Ok(of_attempt(&start, &attempt, (say!(lang, "miss-short"), None), request, lang))
}

/// The evaluation of an attempt at a puzzle, a drill or one's own mistake. Its texts are the message for a wrong move
/// that shows no other fault, and any first hint.
pub fn of_attempt(
    start: &AnyGame,
    attempt: &Attempt,
    (missed_goal, tip): (String, Option<&str>),
    request: &SolveRequest,
    lang: Lang,
) -> Evaluation {
    let mut view = ExerciseView::of_attempt(start, attempt, missed_goal, lang);
    // A hint fails a puzzle, so an illegal move does not trigger one.
    let is_wrong_move = !matches!(attempt.miss, None | Some(Miss::Refused(_)));
    let hints = attempt.hint.as_ref().map(|action| move_hints(start.kind(), action, tip, lang));
    view.set_hint(request.help_level(is_wrong_move), hints);
    view.set_status(request, lang);
    Evaluation { view, broken_clause: broken_clause(start.kind(), attempt) }
}

/// Evaluates an exercise of a lesson. This may run a short search.
pub fn exercise(exercise: &Exercise, request: &SolveRequest, lang: Lang) -> Evaluation {
    let attempt = exercise.attempt(request.inputs(), lang.letters());
    let (mut view, broken_clause) = match (&exercise.task, attempt) {
        (Task::Play(play), Some(attempt)) => (
            play_view(exercise, play, &attempt, request, lang),
            broken_clause(exercise.start.kind(), &attempt),
        ),
        (Task::Tap(tap), _) => (tap_view(exercise, tap, request, lang), None),
        _ => (question_view(exercise, request, lang), None),
    };
    if let Some(done) = exercise.done.as_ref().filter(|_| view.is_solved) {
        view.remark = lang.words(done).to_owned();
    }
    Evaluation { view, broken_clause }
}

/// What a hand shows of an exercise before a child is asked: the view before each input, whose hint is that
/// input, and then the view after the last.
pub fn demonstration(shown: &Exercise, lang: Lang) -> Vec<ExerciseView> {
    let (mut inputs, mut views) = (Vec::new(), Vec::new());
    loop {
        let view = exercise(shown, &SolveRequest::for_answer(inputs.clone()), lang).view;
        let next = view.hint.as_ref().and_then(|hint| hint.answer.clone());
        views.push(view);
        match next.filter(|_| inputs.len() < MAX_SHOWN_INPUTS) {
            Some(input) => inputs.push(input),
            None => return views,
        }
    }
}

/// An exercise that is solved by playing moves.
fn play_view(
    exercise: &Exercise,
    play: &Play,
    attempt: &Attempt,
    request: &SolveRequest,
    lang: Lang,
) -> ExerciseView {
    let start = &exercise.start;
    let moves_left = (play.moves + 1).saturating_sub(request.inputs().len()).max(1);
    let missed_goal =
        say!(lang, missed_goal_id(play), game = start.kind().to_string(), left = moves_left);
    let mut view = ExerciseView::of_attempt(start, attempt, missed_goal, lang);
    view.stars = play.goal.squares_left(solver_moves(start, attempt).iter());
    view.touched = play.touched.filter(|_| attempt.steps.is_empty());

    let hint_text = hint_text(exercise, lang).filter(|text| match &attempt.miss {
        Some(Miss::Refused(refusal)) => !repeats(text, &lang.refusal(refusal)),
        _ => true,
    });
    let hints =
        attempt.hint.as_ref().map(|action| move_hints(start.kind(), action, hint_text, lang));
    view.set_hint(request.help_level(view.miss.is_some()), hints);
    view.set_status(request, lang);
    view
}

/// An exercise that is solved by tapping squares.
fn tap_view(exercise: &Exercise, tap: &Tap, request: &SolveRequest, lang: Lang) -> ExerciseView {
    let (found, miss) = check_taps(tap, request.inputs(), lang);
    let unfound: Vec<_> =
        tap.squares.iter().copied().filter(|square| !found.contains(square)).collect();
    let taps_left = tap.count.saturating_sub(found.len());
    let start = ExerciseView::of_position(&exercise.start, lang);
    let mut view = ExerciseView { is_solved: taps_left == 0, miss, ..start };
    view.frames[0].hide(&tap.hidden);
    if tap.places_pieces {
        view.frames[0].hide(&unfound);
    } else {
        view.found = found;
    }

    let next = unfound.first().filter(|_| taps_left > 0);
    let hints = next.map(|&square| tap_hints(square, hint_text(exercise, lang), lang));
    view.set_hint(request.help_level(view.miss.is_some()), hints);
    if view.miss.is_none() && (1..tap.count).contains(&taps_left) {
        view.status = say!(lang, "exercise-status.left", count = taps_left);
    } else {
        view.set_status(request, lang);
    }
    view
}

/// The right squares among the inputs, and the explanation of the last wrong input.
fn check_taps(tap: &Tap, inputs: &[String], lang: Lang) -> (Vec<Square>, Option<Explanation>) {
    let (mut found, mut miss) = (Vec::new(), None);
    for text in inputs {
        let Ok(square) = text.to_lowercase().parse::<Square>() else {
            return (found, Some(Explanation::plain(say!(lang, "miss-tap.unreadable"))));
        };
        if found.contains(&square) {
            miss = Some(Explanation::plain(say!(lang, "miss-tap.again")));
        } else if tap.squares.contains(&square) {
            found.push(square);
        } else {
            let message = say!(lang, "miss-tap", square = square.to_string());
            miss = Some(
                Explanation::plain(message)
                    .spoken_as(lang.spoken_form(id!("miss-tap")))
                    .with_rings(vec![square]),
            );
        }
    }
    (found, miss)
}

/// An exercise that is a yes-or-no question.
fn question_view(exercise: &Exercise, request: &SolveRequest, lang: Lang) -> ExerciseView {
    let mut view = ExerciseView::of_position(&exercise.start, lang);
    if let Some(input) = request.inputs().last() {
        let answer = parse_yes_or_no(input);
        view.is_solved = matches!(exercise.task, Task::Answer(right) if answer == Some(right));
        let id = if answer.is_some() { id!("miss-answer") } else { id!("miss-answer.unreadable") };
        view.miss = (!view.is_solved).then(|| Explanation::plain(say!(lang, id)));
    }
    let nudge =
        hint_text(exercise, lang).map_or_else(|| say!(lang, "exercise-hint.answer"), Into::into);
    let (answer, message) = match exercise.task {
        Task::Answer(true) => ("yes", say!(lang, "exercise-answer")),
        _ => ("no", say!(lang, "exercise-answer.no")),
    };
    let reveal = ExerciseHint { message, answer: Some(answer.into()), ..ExerciseHint::default() };
    let hints = (!view.is_solved).then(|| [authored(&nudge, Vec::new()), reveal]);
    view.set_hint(request.help_level(view.miss.is_some()), hints);
    view.set_status(request, lang);
    view
}

pub fn parse_yes_or_no(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "sim" | "s" => Some(true),
        "no" | "n" | "não" | "nao" => Some(false),
        _ => None,
    }
}

pub fn broken_clause(game: GameKind, attempt: &Attempt) -> Option<Clause> {
    match attempt.miss.as_ref()? {
        Miss::Refused(refusal) => Some(refusal.clause()),
        Miss::Huffed(_) => Clause::new(game, Topic::MustCapture),
        _ => None,
    }
}

/// The hint that the lesson's author wrote, if there is one.
fn hint_text(exercise: &Exercise, lang: Lang) -> Option<&str> {
    exercise.hint.as_ref().map(|hint| lang.words(hint))
}

/// A hint in the words of the lesson's author.
fn authored(text: &str, squares: Vec<Square>) -> ExerciseHint {
    ExerciseHint { message: text.into(), squares, ..ExerciseHint::default() }
}

/// First the piece to move, with the author's `text` if there is one, and then the whole move.
pub fn move_hints(
    game: impl Into<Variant>,
    action: &Move,
    text: Option<&str>,
    lang: Lang,
) -> Hints {
    let piece = || ExerciseHint {
        message: say!(lang, "exercise-hint", square = action.from().to_string()),
        speech: lang.spoken_form(id!("exercise-hint")),
        answer: None,
        squares: vec![action.from()],
    };
    let whole = ExerciseHint {
        message: lang.hint(game.into(), action),
        speech: Some(lang.spoken_hint(action)),
        answer: Some(action.text.clone()),
        squares: action.routes[0].squares.clone(),
    };
    [text.map_or_else(piece, |text| authored(text, vec![action.from()])), whole]
}

/// First the author's `text` if there is one, and then the square to tap.
fn tap_hints(square: Square, text: Option<&str>, lang: Lang) -> Hints {
    let reveal = ExerciseHint {
        message: say!(lang, "exercise-hint.tap", square = square.to_string()),
        speech: lang.spoken_form(id!("exercise-hint.tap")),
        answer: Some(square.to_string()),
        squares: vec![square],
    };
    [text.map_or_else(|| reveal.clone(), |text| authored(text, Vec::new())), reveal]
}

/// Whether a hint would only repeat a refusal: at least 60% of its words are in the refusal.
fn repeats(hint: &str, refusal: &str) -> bool {
    let words = |text: &str| -> HashSet<String> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let hint = words(hint);
    5 * hint.intersection(&words(refusal)).count() >= 3 * hint.len()
}

/// The message for moves that are legal, but do not reach the goal.
fn missed_goal_id(play: &Play) -> MessageId {
    match play.goal {
        Goal::Reach(_) if play.moves == 1 => id!("miss-short.reach-now"),
        Goal::Move => id!("miss-short.move"),
        Goal::MoveWith(_) => id!("miss-short.move-with"),
        Goal::Reach(_) => id!("miss-short.reach"),
        Goal::Take(_) => id!("miss-short.take"),
        Goal::Gain(_) => id!("miss-short.gain"),
        Goal::Safe => id!("miss-short.safe"),
        Goal::Promote(_) => id!("miss-short.promote"),
        Goal::Castle => id!("miss-short.castle"),
        Goal::EnPassant => id!("miss-short.en-passant"),
        Goal::Check => id!("miss-short.check"),
        Goal::Block => id!("miss-short.block"),
        Goal::Win => id!("miss-short.win"),
        Goal::Draw => id!("miss-short.draw"),
    }
}
