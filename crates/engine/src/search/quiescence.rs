//! Playing out captures, so that only quiet positions are evaluated.

use super::{
    ordering::is_losing,
    path::{MOST_PLIES, Ply},
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
};

/// No capture is worth this much more than what it takes.
const DELTA: Score = 180;

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    #[inline(always)]
    pub fn quiescence(&mut self, alpha: Score, beta: Score) -> Score {
        self.processor.run(
            #[inline(always)]
            move || self.play_out(alpha, beta),
        )
    }

    #[inline(always)]
    fn play_out(&mut self, mut alpha: Score, beta: Score) -> Score {
        let (Ply { distance, is_pressed, .. }, address) = (*self.path.here(), self.path.address(0));
        // Dama's captures are few and forced, and cheaper to replay than to look up.
        let entry = if P::IS_XADREZ { self.table.probe(address, distance) } else { None };
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(beta)) {
            return entry.score;
        }

        let mut best = -INFINITE;
        let is_too_deep = self.path.length() >= MOST_PLIES;
        if !is_pressed || is_too_deep {
            if !P::IS_XADREZ && self.position().is_stuck() {
                return self.score_if_stuck();
            }
            best = self.evaluate();
            best = entry
                .filter(|it| it.score.abs() < DECIDED && it.settles(best))
                .map_or(best, |it| it.score);
            if best >= beta || !P::IS_XADREZ || is_too_deep {
                return best;
            }
            alpha = alpha.max(best);
        }

        let (standing, mut code) = (best, 0);
        let mut picker = self.picker(true, entry.map_or(0, |entry| entry.code));
        while let Some((urgency, action)) = self.pick(&mut picker) {
            if P::IS_XADREZ && best > -DECIDED {
                let gain = self.position().gain(action);
                if is_losing(urgency) || gain == 0 {
                    break;
                }
                if !is_pressed && standing + gain + DELTA <= alpha {
                    continue;
                }
            }
            let keeps_turn = self.enter(action);
            let score = match self.foregone(false) {
                Some(score) => score,
                None if keeps_turn => self.quiescence(alpha, beta),
                None => self.quiescence(-beta, -alpha),
            };
            let score = if keeps_turn { score } else { -score };
            self.path.leave();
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
            return self.score_if_stuck();
        }
        // A capture that loses the game proves nothing, if it may be turned down.
        if best <= -DECIDED
            && let Some(forfeit) = self.position().forfeit()
        {
            return self.evaluate() - forfeit;
        }
        if P::IS_XADREZ && !self.has_stopped {
            let bound = if best >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.store(address, distance, Entry { code, score: best, depth: 0, bound });
        }
        best
    }

    /// The score of a position with no action.
    pub fn score_if_stuck(&self) -> Score {
        let win = WIN - self.path.here().distance;
        match self.position().loses_if_stuck() {
            true => -win,
            false if P::IS_XADREZ => 0,
            // The huff that took the last piece was a ply of its own.
            false => win - 1,
        }
    }
}
