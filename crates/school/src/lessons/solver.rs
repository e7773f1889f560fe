//! Judges an exercise by exhaustive search: a move is right if the goal can still be forced after
//! it.

use std::cell::Cell;

use tabuleiro_rules::{Move, MoveKind, Refereed, Square};

use super::{Goal, LessonErrorKind, Play};
use crate::{
    attempt::{Judge, Playout},
    tactics::{best_capture, material_gain, wins_at_once},
};

/// An exercise is rejected if checking every first move takes more nodes than this.
const MAX_VERIFY_NODES: u64 = 400_000;
/// The node budget of one attempt, which is ample for an exercise that passed verification.
const MAX_ATTEMPT_NODES: u64 = 20 * MAX_VERIFY_NODES;

pub(super) struct GoalSearch<'a> {
    play: &'a Play,
    /// The nodes that may still be searched.
    budget: Cell<u64>,
}

impl<'a> GoalSearch<'a> {
    pub fn new(play: &'a Play) -> Self {
        Self { play, budget: Cell::new(MAX_ATTEMPT_NODES) }
    }

    /// The right first actions, in machine notation. It is an error if there is none.
    pub fn right_actions<P: Refereed>(
        &self,
        history: &[P],
    ) -> Result<Vec<String>, LessonErrorKind> {
        self.budget.set(MAX_VERIFY_NODES);
        let playout = &mut Playout::new(history);
        let actions =
            if playout.outcome().is_none() { playout.position().actions() } else { Vec::new() };
        let start = playout.position();
        let right: Vec<_> = actions
            .into_iter()
            .filter(|&action| playout.after(Some(action), |next| self.is_right(next)))
            .map(|action| start.write(action))
            .collect();
        match (right.len(), self.budget.get()) {
            (_, 0) => Err(LessonErrorKind::TooDeep),
            (0, _) => Err(LessonErrorKind::NoAnswer),
            _ => Ok(right),
        }
    }

    /// Whether the solver can force the goal with at most `max_moves` moves in all.
    fn is_goal_forced<P: Refereed>(&self, playout: &mut Playout<P>, max_moves: usize) -> bool {
        let Some(budget) = self.budget.get().checked_sub(1) else { return false };
        self.budget.set(budget);
        let (position, moves) = (playout.position(), own_moves(playout));
        let is_own_turn = position.turn() == playout.solver;
        if !is_own_turn && !position.offenders().is_empty() {
            return false;
        }
        if !is_own_turn && self.play.goal.is_met(playout, &moves) {
            return true;
        }
        if moves.len() + self.play.goal.squares_left(moves.iter()).len().max(1) > max_moves
            && !is_own_turn
        {
            return false;
        }
        if let Some(outcome) = playout.outcome() {
            // A huff can win, and the opponent's move can draw.
            return match self.play.goal {
                Goal::Win | Goal::Gain(_) => playout.is_won(),
                _ => self.play.goal == Goal::Draw && outcome.winner.is_none(),
            };
        }
        let is_forced_after =
            |step| playout.after(step, |playout| self.is_goal_forced(playout, max_moves));
        if is_own_turn {
            position.actions().into_iter().map(Some).any(is_forced_after)
        } else {
            self.replies(&position).into_iter().all(is_forced_after)
        }
    }

    /// The opponent's possible steps. An opponent that passes must still get out of check.
    fn replies<P: Refereed>(&self, position: &P) -> Vec<Option<P::Action>> {
        let actions = position.actions().into_iter().map(Some);
        match (self.play.is_opponent_still, position.pass()) {
            (true, Some(_)) => vec![None],
            (true, None) => actions.take(1).collect(),
            (false, _) => actions.collect(),
        }
    }

    /// The fewest moves in all with which the solver can force the goal.
    fn distance<P: Refereed>(&self, playout: &mut Playout<P>) -> Option<usize> {
        (1..=self.play.moves).find(|&max_moves| self.is_goal_forced(playout, max_moves))
    }
}

fn own_moves<P: Refereed>(playout: &Playout<P>) -> Vec<Move> {
    let own = playout.steps().filter(|(position, _)| position.turn() == playout.solver);
    let described = own.filter_map(|(position, action)| Some(position.describe(action?)));
    described.filter(|action| action.kind != MoveKind::Huff).collect()
}

impl<P: Refereed> Judge<P> for GoalSearch<'_> {
    fn is_right(&self, playout: &mut Playout<P>) -> bool {
        let first = own_moves(playout).first().map(Move::from);
        self.play.touched.is_none_or(|at| first == Some(at))
            && self.is_goal_forced(playout, self.play.moves)
    }

    fn is_solved(&self, playout: &Playout<P>) -> bool {
        playout.position().turn() != playout.solver
            && self.play.goal.is_met(playout, &own_moves(playout))
    }

    /// The reply that resists longest, among those that are not huffed if there are any. Ties go to
    /// the one that captures most.
    fn reply(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let position = playout.position();
        let priority = |&step: &Option<P::Action>| {
            let taken = step.map(|action| material_gain(&position.describe(action)));
            playout.after(step, |next| {
                (next.position().offenders().is_empty(), self.distance(next), taken)
            })
        };
        self.replies(&position).into_iter().max_by_key(priority).flatten()
    }

    fn refutation(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let position = playout.position();
        let takes = |action: &P::Action| !position.describe(*action).taken.is_empty();
        let win = position.actions().into_iter().find(|&action| wins_at_once(&position, action));
        match self.play.goal {
            _ if self.play.is_opponent_still => None,
            _ if win.is_some() => win,
            Goal::Safe => position.actions().into_iter().find(takes),
            // How the king gets out of a check that is no mate.
            Goal::Win
                if self.play.moves == own_moves(playout).len() && !position.checks().is_empty() =>
            {
                position.actions().into_iter().max_by_key(takes)
            }
            Goal::Win | Goal::Gain(_) => best_capture(&position).map(|(action, _)| action),
            _ => None,
        }
    }

    fn touched(&self) -> Option<Square> {
        self.play.touched
    }

    /// An action that reaches the goal in the fewest moves.
    fn hint(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let actions = playout.position().actions();
        let mut tries = (1..=self.play.moves)
            .flat_map(|max_moves| actions.iter().map(move |&action| (max_moves, action)));
        let is_quick = |&(max_moves, action): &_| {
            playout.after(Some(action), |playout| {
                self.is_goal_forced(playout, max_moves) && self.is_right(playout)
            })
        };
        tries.find(is_quick).map(|(_, action)| action)
    }
}
