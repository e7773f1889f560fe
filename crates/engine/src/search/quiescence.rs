//! Quiescence search: plays out captures, so that only quiet positions are evaluated.

use super::{
    ordering::is_losing_capture,
    stack::{Frame, MAX_PLY},
    transposition::{Bound, TtEntry},
    worker::Worker,
};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
};

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    #[inline(always)]
    pub fn quiescence(&mut self, alpha: Score, beta: Score) -> Score {
        self.cpu.run(
            #[inline(always)]
            move || self.quiescence_node(alpha, beta),
        )
    }

    #[inline(always)]
    fn quiescence_node(&mut self, mut alpha: Score, beta: Score) -> Score {
        let (Frame { distance, is_forced, .. }, address) =
            (*self.stack.top(), self.stack.address(0));
        let params = P::SEARCH.quiescence;
        let entry =
            if params.uses_transposition_table { self.probe_and_evaluate(address) } else { None };
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.decides(beta)) {
            return entry.score;
        }

        let mut best = -INFINITE;
        let is_too_deep = self.stack.ply() >= MAX_PLY;
        if !is_forced || is_too_deep {
            if params.detects_no_moves && self.position().has_no_moves() {
                return self.score_without_moves();
            }
            // Stand pat.
            best = self.evaluate();
            best = entry
                .filter(|entry| entry.score.abs() < DECIDED && entry.decides(best))
                .map_or(best, |entry| entry.score);
            if best >= beta || !params.has_optional_captures || is_too_deep {
                return best;
            }
            alpha = alpha.max(best);
        }

        let (stand_pat, mut code) = (best, 0);
        let mut picker = self.picker(true, entry.map_or(0, |entry| entry.code));
        while let Some((move_score, action)) = self.pick(&mut picker) {
            // SEE pruning and delta pruning.
            if let Some(margin) = params.delta_margin
                && best > -DECIDED
            {
                let gain = self.position().gain(action);
                if is_losing_capture(move_score) || gain == 0 {
                    break;
                }
                let (at_most, if_even) =
                    (stand_pat + gain + margin, stand_pat + params.even_capture_margin);
                if !is_forced && if_even <= alpha && !self.position().see_ge(action, 1) {
                    best = best.max(if_even);
                    continue;
                }
                if !is_forced && at_most <= alpha {
                    best = best.max(at_most);
                    continue;
                }
            }
            let keeps_turn = self.make_move(action);
            let score = match self.terminal_score(false) {
                Some(score) => score,
                None if keeps_turn => self.quiescence(alpha, beta),
                None => self.quiescence(-beta, -alpha),
            };
            let score = if keeps_turn { score } else { -score };
            self.unmake_move();
            best = best.max(score);
            if score > alpha {
                (alpha, code) = (score, P::code(action));
            }
            if score >= beta || self.has_stopped {
                break;
            }
        }
        self.actions.truncate(picker.first);
        if best == -INFINITE {
            return self.score_without_moves();
        }
        // A capture that loses the game proves no loss if the rules allow declining it.
        if best <= -DECIDED
            && let Some(cost) = self.position().declined_capture_cost()
        {
            return self.evaluate() - cost;
        }
        if params.uses_transposition_table && !self.has_stopped {
            let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
            self.table.store(address, distance, TtEntry { code, score: best, depth: 0, bound });
        }
        best
    }

    /// The score of a position with no action.
    pub fn score_without_moves(&self) -> Score {
        let win = WIN - self.stack.top().distance;
        match self.position().loses_without_moves() {
            true => -win,
            false if P::SEARCH.stalemate_is_draw => 0,
            // The side to move has just huffed the last enemy piece, which counts as a ply.
            false => win - 1,
        }
    }
}
