//! Judging an exercise by trying every line: a move is right if the goal is still sure after it.

use std::cell::Cell;

use tabuleiro_rules::{Move, MoveKind, Refereed, Square};

use super::{Flaw, Goal, Play};
use crate::{
    attempt::{Judge, Trial},
    tactics::{best_capture, yield_of},
};

/// An exercise is refused if looking at each first move takes more positions than this.
const MOST_POSITIONS: u64 = 400_000;
/// Room for all the moves of one attempt at an exercise that was not refused.
const PATIENCE: u64 = 20 * MOST_POSITIONS;

pub(super) struct Solver<'a> {
    play: &'a Play,
    /// The positions that it may still look at.
    budget: Cell<u64>,
}

impl<'a> Solver<'a> {
    pub fn new(play: &'a Play) -> Self {
        Self { play, budget: Cell::new(PATIENCE) }
    }

    pub fn verify<P: Refereed>(&self, history: &[P]) -> Result<(), Flaw> {
        self.budget.set(MOST_POSITIONS);
        let trial = &mut Trial::new(history);
        let actions =
            if trial.outcome().is_none() { trial.position().actions() } else { Vec::new() };
        let right = actions.into_iter().filter(|&it| trial.after(Some(it), |it| self.is_right(it)));
        match (right.count(), self.budget.get()) {
            (_, 0) => Err(Flaw::TooDeep),
            (0, _) => Err(Flaw::NoAnswer),
            _ => Ok(()),
        }
    }

    /// Whether the goal is sure, with no more than `most` moves in all.
    fn is_sure<P: Refereed>(&self, trial: &mut Trial<P>, most: usize) -> bool {
        let Some(budget) = self.budget.get().checked_sub(1) else { return false };
        self.budget.set(budget);
        let (position, moves) = (trial.position(), own_moves(trial));
        let is_own_turn = position.turn() == trial.solver;
        if !is_own_turn && !position.offenders().is_empty() {
            return false;
        }
        if !is_own_turn && self.play.goal.is_met(trial, &moves) {
            return true;
        }
        if moves.len() + self.play.goal.squares_left(moves.iter()).len().max(1) > most
            && !is_own_turn
        {
            return false;
        }
        if let Some(outcome) = trial.outcome() {
            // A huff can win, and the opponent's move can draw.
            return match self.play.goal {
                Goal::Win | Goal::Gain(_) => trial.is_won(),
                _ => self.play.goal == Goal::Draw && outcome.winner.is_none(),
            };
        }
        let is_sure_after = |step| trial.after(step, |trial| self.is_sure(trial, most));
        if is_own_turn {
            position.actions().into_iter().map(Some).any(is_sure_after)
        } else {
            self.replies(&position).into_iter().all(is_sure_after)
        }
    }

    /// An opponent who stands still must yet get out of check.
    fn replies<P: Refereed>(&self, position: &P) -> Vec<Option<P::Action>> {
        let actions = position.actions().into_iter().map(Some);
        match (self.play.is_opponent_still, position.pass()) {
            (true, Some(_)) => vec![None],
            (true, None) => actions.take(1).collect(),
            (false, _) => actions.collect(),
        }
    }

    /// The fewest moves in all with which the goal is sure.
    fn distance<P: Refereed>(&self, trial: &mut Trial<P>) -> Option<usize> {
        (1..=self.play.moves).find(|&most| self.is_sure(trial, most))
    }
}

fn own_moves<P: Refereed>(trial: &Trial<P>) -> Vec<Move> {
    let own = trial.steps().filter(|(position, _)| position.turn() == trial.solver);
    let described = own.filter_map(|(position, action)| Some(position.describe(action?)));
    described.filter(|action| action.kind != MoveKind::Huff).collect()
}

impl<P: Refereed> Judge<P> for Solver<'_> {
    fn is_right(&self, trial: &mut Trial<P>) -> bool {
        let first = own_moves(trial).first().map(Move::from);
        self.play.touched.is_none_or(|at| first == Some(at)) && self.is_sure(trial, self.play.moves)
    }

    fn is_solved(&self, trial: &Trial<P>) -> bool {
        trial.position().turn() != trial.solver && self.play.goal.is_met(trial, &own_moves(trial))
    }

    /// The one that holds out longest. Of those, one that is not huffed, and then the greediest.
    fn reply(&self, trial: &mut Trial<P>) -> Option<P::Action> {
        let position = trial.position();
        let merit = |&step: &Option<P::Action>| {
            let taken = step.map(|action| yield_of(&position.describe(action)));
            trial.after(step, |it| (it.position().offenders().is_empty(), self.distance(it), taken))
        };
        self.replies(&position).into_iter().max_by_key(merit).flatten()
    }

    fn refutation(&self, trial: &mut Trial<P>) -> Option<P::Action> {
        let position = trial.position();
        let takes = |action: &P::Action| !position.describe(*action).taken.is_empty();
        match self.play.goal {
            _ if self.play.is_opponent_still => None,
            Goal::Safe => position.actions().into_iter().find(takes),
            // How the king gets out of a check that is no mate.
            Goal::Win
                if self.play.moves == own_moves(trial).len() && !position.checks().is_empty() =>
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

    /// One of the quickest.
    fn hint(&self, trial: &mut Trial<P>) -> Option<P::Action> {
        let actions = trial.position().actions();
        let mut tries =
            (1..=self.play.moves).flat_map(|most| actions.iter().map(move |&it| (most, it)));
        let is_quick = |&(most, action): &_| {
            trial.after(Some(action), |trial| self.is_sure(trial, most) && self.is_right(trial))
        };
        tries.find(is_quick).map(|(_, action)| action)
    }
}
