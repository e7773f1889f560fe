//! Judges a solver's moves in a drill, and plays the opponent's best replies.

use std::cmp::Reverse;

use tabuleiro_rules::{Letters, MoveKind, Refereed};

use super::{DrillAttempt, oracle::Oracle};
use crate::{
    attempt::{Judge, Playout},
    replay,
    tactics::best_capture,
};

/// A win must come within this many moves, as under the fifty-move rule.
const MAX_MOVES: usize = 50;
/// A draw counts as held after this many moves.
const MOVES_TO_HOLD: usize = 12;

pub(super) struct DrillJudge<'a, O> {
    pub oracle: &'a O,
    /// Whether the solver defends, and the opponent tries to win.
    pub is_holding: bool,
}

/// The solver's moves so far. A huff and the move after it are one move, and so is a huff that ends the game.
fn solver_moves<P: Refereed>(playout: &Playout<P>) -> usize {
    let is_own = |position: &P| position.turn() == playout.solver;
    let moves = playout
        .steps()
        .filter(|(position, _)| is_own(position) && position.offenders().is_empty())
        .count();
    let ends_with_huff = playout
        .steps()
        .next_back()
        .is_some_and(|(position, _)| is_own(position) && !position.offenders().is_empty());
    moves + usize::from(ends_with_huff && playout.outcome().is_some())
}

impl<O> DrillJudge<'_, O> {
    pub fn play_out<P: Refereed>(
        &self,
        start: &P,
        moves: &[String],
        letters: Letters,
    ) -> DrillAttempt
    where
        O: Oracle<P>,
    {
        let mut attempt = self.attempt(&[*start], moves, letters);
        let mut playout = Playout::new(&[*start]);
        replay(*start, &attempt.steps)
            .0
            .into_iter()
            .for_each(|(_, action, _)| playout.push(Some(action)));
        // The opponent's reply may have ended the game, with either result.
        attempt.is_solved &= self.is_solved(&playout);
        let moves = solver_moves(&playout);
        attempt.hint.take_if(|_| moves >= MAX_MOVES);
        let shortest = self.oracle.plies(start, start.turn()).map(|plies| plies.div_ceil(2));
        DrillAttempt { attempt, outcome: playout.outcome(), moves, shortest }
    }

    pub fn right_actions<P: Refereed>(&self, playout: &mut Playout<P>) -> Vec<P::Action>
    where
        O: Oracle<P>,
    {
        let mut actions = playout.position().actions();
        actions.retain(|&action| playout.after(Some(action), |playout| self.is_right(playout)));
        actions
    }

    /// The thousandths of the solver's actions that are wrong.
    fn danger<P: Refereed>(&self, playout: &mut Playout<P>) -> usize
    where
        O: Oracle<P>,
    {
        let all = playout.position().count_actions();
        (1000 * (all - self.right_actions(playout).len())).checked_div(all).unwrap_or(0)
    }
}

/// The action after which `rank` is highest.
fn best_by<P: Refereed, K: Ord>(
    playout: &mut Playout<P>,
    actions: Vec<P::Action>,
    mut rank: impl FnMut(&mut Playout<P>) -> K,
) -> Option<P::Action> {
    actions.into_iter().max_by_key(|&action| playout.after(Some(action), &mut rank))
}

impl<P: Refereed, O: Oracle<P>> Judge<P> for DrillJudge<'_, O> {
    fn is_right(&self, playout: &mut Playout<P>) -> bool {
        let (position, solver) = (playout.position(), playout.solver);
        match playout.outcome() {
            Some(outcome) => outcome.winner.map_or(self.is_holding, |winner| winner == solver),
            None if self.is_holding => {
                self.oracle.plies(&position, !solver).is_none()
                    || !self.oracle.is_certain(&playout.history)
            }
            None => self.oracle.plies(&position, solver).is_some(),
        }
    }

    fn is_solved(&self, playout: &Playout<P>) -> bool {
        let (position, solver) = (playout.position(), playout.solver);
        match playout.outcome() {
            Some(outcome) => outcome.winner.map_or(self.is_holding, |winner| winner == solver),
            None if self.is_holding => {
                solver_moves(playout) >= MOVES_TO_HOLD
                    && self.oracle.plies(&position, !solver).is_none()
            }
            None => self.oracle.plies(&position, solver) == Some(0),
        }
    }

    /// A defender draws if it can, and otherwise resists longest. An attacker that cannot win keeps the game
    /// going, and leaves the solver the most ways to go wrong.
    fn reply(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let (actions, solver) = (playout.position().actions(), playout.solver);
        if !self.is_holding {
            return best_by(playout, actions, |playout| {
                (!self.is_right(playout), self.oracle.plies(&playout.position(), solver))
            });
        }
        best_by(playout, actions, |playout| {
            let position = playout.position();
            let is_new =
                playout.history.iter().filter(|past| past.key() == position.key()).count() == 1;
            (
                self.oracle.plies(&position, !solver).map(Reverse),
                self.oracle.plies(&position, solver).is_none(),
                playout.outcome().is_none() && best_capture(&position).is_none(),
                is_new,
                self.danger(playout),
            )
        })
    }

    /// A capture that alone puts the goal out of reach.
    fn refutation(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let position = playout.position();
        let (capture, _) = best_capture(&position)
            .filter(|&(action, _)| position.describe(action).kind != MoveKind::Huff)?;
        playout.after(Some(capture), |playout| !self.is_right(playout)).then_some(capture)
    }

    fn hint(&self, playout: &mut Playout<P>) -> Option<P::Action> {
        let (actions, solver) = (self.right_actions(playout), playout.solver);
        best_by(playout, actions, |playout| {
            let plies = |side| self.oracle.plies(&playout.position(), side);
            (
                plies(solver).map(Reverse),
                plies(!solver).unwrap_or(u32::MAX),
                self.is_solved(playout),
            )
        })
    }
}
