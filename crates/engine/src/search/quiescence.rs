//! Playing out captures, so that only quiet positions are evaluated.

use super::{
    ordering::is_losing,
    table::{Bound, Entry},
    worker::{MOST_PLIES, Worker},
};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
};

/// No capture is worth this much more than what it takes.
const DELTA: Score = 180;

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    pub fn quiescence(&mut self, mut alpha: Score, beta: Score) -> Score {
        let (ply, key, is_pressed) =
            (self.ply(), self.plies[self.at()].key, self.position().is_pressed());
        if ply >= MOST_PLIES {
            return self.evaluator.evaluate(self.position());
        }
        // Dama's captures are few and forced, and cheaper to replay than to look up.
        let entry = if P::MOVING_HELPS { self.table.probe(key, ply) } else { None };
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(beta)) {
            return entry.score;
        }

        let mut best = -INFINITE;
        if !is_pressed {
            if !P::MOVING_HELPS && self.position().count_actions() == 0 {
                return self.score_if_stuck();
            }
            best = self.evaluator.evaluate(self.position());
            if best >= beta || !P::MOVING_HELPS {
                return best;
            }
            alpha = alpha.max(best);
        }

        let (standing, mut code) = (best, 0);
        let mut picker = self.picker(true, entry.map_or(0, |entry| entry.code));
        while let Some((urgency, action)) = self.pick(&mut picker) {
            if P::MOVING_HELPS && best > -DECIDED {
                let gain = self.position().gain(action);
                if is_losing(urgency) || gain == 0 {
                    break;
                }
                if !is_pressed && standing + gain + DELTA <= alpha {
                    continue;
                }
            }
            let score = match self.enter(action) {
                _ if self.is_drawn() => 0,
                true => self.quiescence(alpha, beta),
                false => -self.quiescence(-beta, -alpha),
            };
            self.leave();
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
        if P::MOVING_HELPS && !self.has_stopped {
            let bound = if best >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.store(key, ply, Entry { code, score: best, depth: 0, bound });
        }
        best
    }

    /// The score of a position with no action.
    pub fn score_if_stuck(&self) -> Score {
        let win = WIN - self.ply() as Score;
        match self.position().loses_if_stuck() {
            true => -win,
            false if P::MOVING_HELPS => 0,
            false => win,
        }
    }
}
