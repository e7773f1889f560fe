//! Judges a solver's moves in an exercise or a puzzle, and plays the opponent's replies. It is
//! stateless: the same moves always get the same replies.

use tabuleiro_rules::{Color, Letters, Move, Outcome, Position, Refereed, Refusal, Route, Square};

use crate::tactics::{material_gain, wins_at_once};

/// The result of replaying a solver's moves.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What both sides have played, without any wrong move.
    pub steps: Vec<AttemptStep>,
    /// Whether the task is complete.
    pub is_solved: bool,
    /// Why the last move was rejected, if it was.
    pub miss: Option<Miss>,
    /// A correct action in the current position.
    pub hint: Option<Move>,
}

/// One step of an attempt, by either side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptStep {
    /// An action, in machine notation.
    Action(String),
    /// The opponent passed, as it does in an exercise with `still`.
    Pass,
}

/// Why a solver's move is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The move is illegal.
    Refused(Refusal),
    /// The move misses these captures, and would be huffed.
    Huffed(Vec<Route>),
    /// The move ends the game with the wrong result.
    Ends(Outcome),
    /// The opponent wins the game in so many moves, starting with this reply.
    Loses(Move, usize),
    /// The opponent refutes the move with this reply.
    Answered(Move),
    /// The move does not reach the goal, for no reason that can be shown.
    GoalNotReached,
}

/// A line of play that can be extended and taken back, in which the opponent may pass.
#[derive(Clone)]
pub(crate) struct Playout<P: Refereed> {
    pub solver: Color,
    /// The positions before the start, the start, and the position after each step.
    pub history: Vec<P>,
    pub actions: Vec<Option<P::Action>>,
}

impl<P: Refereed> Playout<P> {
    pub fn new(history: &[P]) -> Self {
        let solver = history[history.len() - 1].turn();
        Self { solver, history: history.to_vec(), actions: Vec::new() }
    }

    pub fn position(&self) -> P {
        self.history[self.history.len() - 1]
    }

    pub fn start(&self) -> P {
        self.history[self.history.len() - 1 - self.actions.len()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        P::outcome(&self.history)
    }

    pub fn is_won(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.winner == Some(self.solver))
    }

    /// Each action or pass, with the position before it.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (&P, Option<P::Action>)> {
        let first = self.history.len() - 1 - self.actions.len();
        self.history[first..].iter().zip(self.actions.iter().copied())
    }

    /// Plays an action, or passes if `action` is `None`.
    pub fn push(&mut self, action: Option<P::Action>) {
        let position = self.position();
        let next = action.map_or_else(|| position.pass(), |action| Some(position.after(action)));
        self.history.push(next.expect("a pass is pushed only where it is legal"));
        self.actions.push(action);
    }

    pub fn pop(&mut self) {
        self.history.pop();
        self.actions.pop();
    }

    /// Calls `inspect` with one more step played, and then takes the step back.
    pub fn after<T>(
        &mut self,
        action: Option<P::Action>,
        inspect: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.push(action);
        let result = inspect(self);
        self.pop();
        result
    }
}

/// Decides whether a solver's moves are correct. Its methods may try steps, and must take them
/// back.
pub(crate) trait Judge<P: Refereed> {
    /// Whether the solver's last action keeps the task within reach.
    fn is_right(&self, playout: &mut Playout<P>) -> bool;

    /// Whether the solver's last action has completed the task.
    fn is_solved(&self, playout: &Playout<P>) -> bool;

    /// The opponent's next step, after a right action.
    fn reply(&self, playout: &mut Playout<P>) -> Option<P::Action>;

    /// The opponent's action that shows the solver's last one to be wrong, if one plainly does.
    fn refutation(&self, playout: &mut Playout<P>) -> Option<P::Action>;

    /// The piece that must make the first move.
    fn touched(&self) -> Option<Square> {
        None
    }

    fn hint(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let mut actions = playout.position().actions().into_iter();
        actions.find(|&action| playout.after(Some(action), |playout| self.is_right(playout)))
    }

    /// Plays the solver's moves from the last position of `history`.
    fn attempt(&self, history: &[P], moves: &[String], letters: Letters) -> Attempt {
        let (mut playout, mut is_solved, mut miss) = (Playout::new(history), false, None);
        for text in moves {
            miss = self.play(&mut playout, text, letters).err();
            is_solved = miss.is_none() && self.is_solved(&playout);
            if is_solved || miss.is_some() {
                break;
            }
            while playout.position().turn() != playout.solver && playout.outcome().is_none() {
                let reply = self.reply(&mut playout);
                playout.push(reply);
            }
            if playout.outcome().is_some() {
                is_solved = true;
                break;
            }
        }
        let hint = if is_solved { None } else { self.hint(&mut playout) };
        let written = |(position, action): (&P, Option<_>)| {
            action.map_or(AttemptStep::Pass, |action| AttemptStep::Action(position.write(action)))
        };
        let hint = hint.map(|action| playout.position().describe(action));
        Attempt { steps: playout.steps().map(written).collect(), is_solved, miss, hint }
    }

    /// Plays a move if it is correct, and otherwise says why it is not.
    fn play(&self, playout: &mut Playout<P>, text: &str, letters: Letters) -> Result<(), Miss> {
        let position = playout.position();
        let read = position.read(text, letters);
        if let Some(touched) = self.touched().filter(|_| playout.actions.is_empty()) {
            let named = text.get(..2).and_then(|name| name.parse().ok());
            let from =
                read.as_ref().map_or(named, |&action| Some(position.describe(action).from()));
            let own = |at| position.piece_at(at).filter(|piece| piece.color == playout.solver);
            if let (Some(piece), Some(_)) =
                (own(touched), from.filter(|&at| at != touched).and_then(own))
            {
                return Err(Miss::Refused(Refusal::touched_piece(piece.role, touched)));
            }
        }
        let action = read.map_err(Miss::Refused)?;
        playout.push(Some(action));
        if self.is_right(playout) {
            return Ok(());
        }
        let (missed, after, outcome) =
            (position.missed_by(action), playout.position(), playout.outcome());
        let is_answered = outcome.is_none() && missed.is_empty() && after.turn() != playout.solver;
        let refutation = is_answered.then(|| self.refutation(playout)).flatten();
        playout.pop();
        // A criticism that also applies to the right answer would steer the solver away from it.
        Err(match (outcome, refutation) {
            (Some(outcome), _) => Miss::Ends(outcome),
            _ if !missed.is_empty() => match self.hint(playout) {
                Some(answer) if !position.missed_by(answer).is_empty() => Miss::GoalNotReached,
                _ => Miss::Huffed(missed),
            },
            (_, Some(reply)) if wins_at_once(&after, reply) => {
                Miss::Loses(after.describe(reply), 1)
            }
            (_, Some(reply)) => {
                let loss = material_gain(&after.describe(reply))
                    - material_gain(&position.describe(action));
                let is_like_answer = loss > 0 && loss <= self.sacrifice(playout);
                if is_like_answer {
                    Miss::GoalNotReached
                } else {
                    Miss::Answered(after.describe(reply))
                }
            }
            _ => Miss::GoalNotReached,
        })
    }

    /// The material that the right answer gives to the opponent's reply, beyond what it takes.
    fn sacrifice(&self, playout: &mut Playout<P>) -> i32 {
        let Some(answer) = self.hint(playout) else { return 0 };
        let taken = material_gain(&playout.position().describe(answer));
        playout.after(Some(answer), |playout| {
            let position = playout.position();
            let is_over = self.is_solved(playout) || playout.outcome().is_some();
            let reply =
                (!is_over && position.turn() != playout.solver).then(|| self.reply(playout));
            reply.flatten().map_or(0, |reply| material_gain(&position.describe(reply)) - taken)
        })
    }
}

/// An action with the position before it and its move number.
pub type NumberedAction<P> = (P, <P as Position>::Action, u32);

/// Plays an attempt's steps. Returns the actions, without any passes, and the final position.
pub fn replay<P: Refereed>(mut position: P, steps: &[AttemptStep]) -> (Vec<NumberedAction<P>>, P) {
    let (mut played, mut number) = (Vec::new(), 1);
    for step in steps {
        let before = position;
        if let AttemptStep::Action(text) = step
            && let Ok(action) = position.read(text, Letters::English)
        {
            played.push((before, action, number));
            position.play(action);
        } else {
            position = position.pass().unwrap_or(position);
        }
        number += u32::from(before.turn() == Color::Black && position.turn() == Color::White);
    }
    (played, position)
}
