//! The JSON that the page of an exercise or a puzzle sends and receives.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{
    AnyGame, Color, Move, Position, Refereed, RuleSet, Square, Variant, with_game,
};
use tabuleiro_school::{Attempt, Miss, replay};
use tabuleiro_text::{Lang, id, say};

use crate::{
    server::{Body, Visitor, WebError},
    shared::stickers::NewSticker,
    ui::board::{Choice, Explanation, Frame, RulesOf, choices},
};

/// More than any exercise or puzzle needs. Later inputs are ignored.
const MAX_INPUTS: usize = 70;
const MAX_HELP_LEVEL: u8 = 2;

/// The hint for each help level from 1: a nudge, and then the answer.
pub type Hints = [ExerciseHint; MAX_HELP_LEVEL as usize];

/// Everything that the solver has done so far. The server keeps no state between requests.
#[derive(Default, Deserialize)]
pub struct SolveRequest {
    /// Moves, squares, or `yes` or `no`. All but the last were accepted.
    inputs: Vec<String>,
    /// The help level reached for the current move, from 0 for no hint.
    help: u8,
    /// The misses and hints before this request. They decide the stars.
    #[serde(default)]
    pub penalties: u32,
    /// The learner's name when the page was opened.
    learner: Option<String>,
}

impl SolveRequest {
    /// Parses a request, and gives the turn to the pupil for whom the page was opened. It is refused if another
    /// tab has since switched the device to another child, for whom the work would count.
    pub fn read(visitor: &mut Visitor, body: &Body) -> Result<Self, WebError> {
        let request: Self = body.json()?;
        let Some(name) = &request.learner else { return Ok(request) };
        visitor.give_turn(
            visitor.group.iter().position(|pupil| pupil.name.as_str() == name).unwrap_or(0),
        );
        (*name == visitor.name())
            .then_some(request)
            .ok_or_else(|| WebError::refused(say!(visitor.lang, "learner-who.changed")))
    }

    /// A request for the full hint after `inputs`.
    pub fn for_answer(inputs: Vec<String>) -> Self {
        Self { inputs, help: MAX_HELP_LEVEL, ..Self::default() }
    }

    pub fn inputs(&self) -> &[String] {
        &self.inputs[..self.inputs.len().min(MAX_INPUTS)]
    }

    /// The help level of the reply, which is one higher after a miss.
    pub fn help_level(&self, has_missed: bool) -> u8 {
        self.help.saturating_add(has_missed.into()).min(MAX_HELP_LEVEL)
    }
}

/// The state of an exercise or a puzzle, with its text already translated.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    /// The first position, and the position after each accepted move and each reply.
    pub frames: Vec<Frame>,
    /// The solver's side.
    pub side: Color,
    /// The legal actions. `None` once solved, and in an exercise that is not solved by moving.
    pub choices: Option<Vec<Choice>>,
    /// The square of a piece that must move, under the touch-move rule.
    pub touched: Option<Square>,
    /// The squares that are still to be reached.
    pub stars: Vec<Square>,
    /// The squares that were tapped correctly.
    pub found: Vec<Square>,
    /// The status line.
    pub status: String,
    /// A comment on the solution. It is empty until the exercise is solved.
    pub remark: String,
    /// The sentence about a puzzle's rating points. `None` leaves the page's sentence unchanged.
    pub points: Option<String>,
    pub is_solved: bool,
    /// Whether a test's one try has been used.
    pub is_closed: bool,
    /// The position in which the next input is made.
    #[serde(skip)]
    pub fen: String,
    /// Why the last input was wrong.
    pub miss: Option<Explanation>,
    /// Whether that input was only a slip, such as a typo, which costs no star.
    pub is_slip: bool,
    /// The help level, which the page sends back with its next request.
    pub help: u8,
    /// The hint for that level.
    pub hint: Option<ExerciseHint>,
    /// The lesson's stars, if this input has finished it.
    pub lesson_stars: Option<u8>,
    /// What this input has won.
    pub stickers: Vec<NewSticker>,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseHint {
    pub message: String,
    /// What the voice says instead, if the message is not a fixed sentence.
    pub speech: Option<String>,
    /// The right input, if the hint gives it away.
    pub answer: Option<String>,
    /// A square to look at, or a move's route.
    pub squares: Vec<Square>,
}

impl ExerciseView {
    /// The view of a game's last position, with nothing to play.
    pub fn of_position(game: &AnyGame, lang: Lang) -> Self {
        let frame = with_game!(game, game => match (game.positions(), game.actions()) {
            // The move that sets the exercise up is number 0, so that the solver's count from 1.
            ([.., before, _], [.., last]) => Frame::after(before, *last, 0, lang),
            _ => Frame::of(game.position()),
        });
        Self::of_frame(frame, game.turn(), game.fen(), lang)
    }

    /// The same, for a position that need not be a possible one.
    pub fn of_frame(frame: Frame, side: Color, fen: String, lang: Lang) -> Self {
        Self {
            frames: vec![frame],
            side,
            fen,
            is_closed: false,
            choices: None,
            touched: None,
            stars: Vec::new(),
            found: Vec::new(),
            status: say!(lang, "exercise-status"),
            remark: String::new(),
            points: None,
            is_solved: false,
            miss: None,
            is_slip: false,
            help: 0,
            hint: None,
            lesson_stars: None,
            stickers: Vec::new(),
        }
    }

    /// The view after an attempt's moves. `missed_goal` is the message for a legal move that does
    /// not do what the exercise asks.
    pub fn of_attempt(start: &AnyGame, attempt: &Attempt, missed_goal: String, lang: Lang) -> Self {
        let mut view = Self { is_solved: attempt.is_solved, ..Self::of_position(start, lang) };
        with_game!(start, game => {
            let (played, end) = replay(*game.position(), &attempt.steps);
            for (before, action, number) in played {
                view.frames.push(Frame::after(&before, action, number, lang));
            }
            view.fen = end.to_string();
            view.choices = (!view.is_solved).then(|| choices(&end, true));
        });
        view.miss = attempt.miss.as_ref().map(|miss| {
            explain_miss(miss, (start.kind().into(), start.rule_set()), missed_goal, lang)
        });
        view
    }

    pub fn set_hint(&mut self, help_level: u8, hints: Option<Hints>) {
        self.help = help_level;
        self.hint = hints.into_iter().flatten().take(help_level.into()).last();
    }

    /// Makes the view a test's: it has no hint, and a miss ends it without saying what was better.
    pub fn make_test(&mut self, is_missed: bool, lang: Lang) {
        (self.help, self.hint, self.is_closed) = (0, None, is_missed);
        self.choices.iter_mut().flatten().for_each(Choice::hide);
        if is_missed {
            (self.miss, self.choices, self.status) = (None, None, say!(lang, "task-test.missed"));
        }
    }

    /// Sets the status line from `is_solved` and `miss`.
    pub fn set_status(&mut self, request: &SolveRequest, lang: Lang) {
        let id = match () {
            () if self.is_solved => id!("exercise-status.solved"),
            () if self.miss.is_some() => id!("exercise-status.missed"),
            () if !request.inputs.is_empty() => id!("exercise-status.going"),
            () => id!("exercise-status"),
        };
        self.status = say!(lang, id);
    }
}

/// An attempt's accepted moves, without the opponent's replies.
pub fn solver_moves(start: &AnyGame, attempt: &Attempt) -> Vec<Move> {
    with_game!(start, game => {
        let (played, _) = replay(*game.position(), &attempt.steps);
        let by_solver = played.into_iter().filter(|(before, ..)| before.turn() == start.turn());
        by_solver.map(|(before, action, _)| before.describe(action)).collect()
    })
}

pub fn explain_miss(
    miss: &Miss,
    (game, rules): (Variant, RuleSet),
    missed_goal: String,
    lang: Lang,
) -> Explanation {
    match miss {
        Miss::Refused(refusal) => {
            Explanation::of_error(&refusal.clone().into(), RulesOf::Position(rules), lang)
        }
        Miss::Huffed(routes) => {
            let lines = routes.iter().map(|route| route.squares.clone()).collect();
            Explanation::plain(say!(lang, "miss-huffed")).with_lines(lines)
        }
        Miss::Ends(outcome) if outcome.winner.is_none() => {
            let ending = lang.ending(game, *outcome);
            let speech = format!("{} {ending}", say!(lang, "result-draw"));
            Explanation::plain(say!(lang, "reason-draws", ending = ending)).spoken_as(Some(speech))
        }
        Miss::Answered(action) | Miss::Loses(action, _) => {
            let route = action.routes[0].clone();
            let message = match miss {
                Miss::Loses(_, moves) => lang.allows_win(game.kind(), *moves),
                _ => lang.retort(action),
            };
            let explanation =
                Explanation::plain(message).spoken_as(lang.spoken_form(id!("miss-answered")));
            explanation.with_lines(vec![route.squares]).with_rings(route.captured)
        }
        Miss::Ends(_) | Miss::GoalNotReached => Explanation::plain(missed_goal),
    }
}
