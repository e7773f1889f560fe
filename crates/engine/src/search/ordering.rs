//! Staged move ordering: the hash move, good captures, the killer, other quiet actions by policy and
//! history, and losing captures.

use std::{convert::identity, hint::select_unpredictable};

use super::worker::Worker;
use crate::{Evaluator, Playable};

/// Move scores, highest first. Those of the other quiet actions lie between the last two.
const HASH_MOVE: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const LOSING_CAPTURE: i32 = -(1 << 24);
/// The bonus for a quiet action that gives check.
const CHECK: i32 = 2000;

/// The actions of one node, as a range of the worker's action list. Those from `first` to `next`
/// have been picked, and those from `next` to `quiet` are captures not yet found to be losing.
pub struct MovePicker {
    pub first: usize,
    next: usize,
    quiet: usize,
    end: usize,
    are_quiets_scored: bool,
    /// The codes of the actions that are tried before any scoring, or 0 once they have been looked for.
    hash_move: u16,
    killer: u16,
}

impl MovePicker {
    pub fn count(&self) -> usize {
        self.end - self.first
    }
}

/// Whether a move score is that of a capture that loses material.
pub fn is_losing_capture(move_score: i32) -> bool {
    move_score < LOSING_CAPTURE / 2
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// Generates all actions, or only the noisy ones. `hash_move` is the code of the first to try.
    #[inline(always)]
    pub fn picker(&mut self, is_noisy_only: bool, hash_move: u16) -> MovePicker {
        let (first, actions, history) =
            (self.actions.len(), &mut self.actions, &self.thread.history);
        let (position, mut quiet) = (self.stack.position(), first);
        let visit = identity(
            #[inline(always)]
            |action| match position.gain(action) {
                0 => actions.push((0, action)),
                gain => {
                    let score = history.capture_score(position.history_index(action), gain);
                    // MVV-LVA: the index rises with the attacker's value, so the cheapest goes
                    // first.
                    actions.push((
                        CAPTURE + 64 * gain + score - position.history_index(action) as i32,
                        action,
                    ));
                    let last = actions.len() - 1;
                    swap(actions, quiet, last);
                    quiet += 1;
                }
            },
        );
        if is_noisy_only {
            position.for_each_noisy(visit);
        } else {
            position.for_each_action(visit);
        }
        let has_quiets = quiet < actions.len();
        MovePicker {
            first,
            next: first,
            quiet,
            end: actions.len(),
            are_quiets_scored: !has_quiets,
            hash_move,
            killer: if has_quiets { self.stack.top().killer } else { 0 },
        }
    }

    #[inline(always)]
    pub fn pick(&mut self, picker: &mut MovePicker) -> Option<(i32, P::Action)> {
        let (next, end) = (picker.next, picker.end);
        if next == end {
            return None;
        }
        picker.next += 1;
        // The hash move often causes a cutoff, and then the other actions need no scoring.
        let code = std::mem::take(&mut picker.hash_move);
        if code != 0
            && let Some(at) =
                self.actions[next..end].iter().position(|&(_, action)| P::code(action) == code)
        {
            if next + at >= picker.quiet {
                swap(&mut self.actions, next + at, picker.quiet);
                picker.quiet += 1;
            }
            swap(&mut self.actions, next, (next + at).min(picker.quiet - 1));
            return Some((HASH_MOVE, self.actions[next].1));
        }
        while next < picker.quiet {
            // The static exchange is evaluated only when the capture is picked.
            let (move_score, action) = select_best(&mut self.actions[next..picker.quiet]);
            if !P::SEARCH.static_exchange || self.position().see_ge(action, -20) {
                return Some((move_score, action));
            }
            picker.quiet -= 1;
            self.actions[next].0 += LOSING_CAPTURE - CAPTURE;
            swap(&mut self.actions, next, picker.quiet);
        }
        let code = std::mem::take(&mut picker.killer);
        let is_killer =
            |&(move_score, action): &(i32, _)| move_score == 0 && P::code(action) == code;
        if code != 0
            && let Some(at) = self.actions[next..end].iter().position(is_killer)
        {
            swap(&mut self.actions, next, next + at);
            return Some((KILLER, self.actions[next].1));
        }
        if !std::mem::replace(&mut picker.are_quiets_scored, true) {
            self.score_quiets(next, end);
        }
        Some(select_best(&mut self.actions[next..end]))
    }

    #[inline(always)]
    fn score_quiets(&mut self, next: usize, end: usize) {
        // The losing captures move out of the way, and keep their scores.
        let mut first = next;
        for at in next..end {
            if P::SEARCH.static_exchange && self.actions[at].0 != 0 {
                swap(&mut self.actions, first, at);
                first += 1;
            }
        }
        let context = self.stack.quiet_context();
        let (position, quiets) = (self.stack.position(), &mut self.actions[first..end]);
        if !self.stack.top().is_forced {
            self.evaluator.score_quiets(position, quiets);
        }
        let gives_check = position.check_detector();
        for (move_score, action) in quiets {
            *move_score += self.thread.history.quiet_score(position, *action, context)
                + CHECK * i32::from(gives_check(*action));
        }
    }

    /// Drops the remaining quiet actions, except those that give check.
    #[inline(always)]
    pub fn skip_quiets(&mut self, picker: &mut MovePicker) {
        let gives_check = self.stack.position().check_detector();
        let (from, end) = (picker.next.max(picker.quiet), picker.end);
        picker.end = from;
        for at in from..end {
            let (move_score, action) = self.actions[at];
            self.actions[picker.end] = (move_score, action);
            picker.end += usize::from(is_losing_capture(move_score) || gives_check(action));
        }
    }

    /// After a cutoff, rewards the last action picked and penalizes those before it, even if they were pruned or excluded.
    #[inline(always)]
    pub fn update_histories(&mut self, picker: &MovePicker, depth: i32) {
        let Some((&(_, refutation), failures)) =
            self.actions[picker.first..picker.next].split_last()
        else {
            return;
        };
        let (context, position) = (self.stack.quiet_context(), self.stack.position());
        let bonus = (340 * depth - 120).min(P::SEARCH.max_history_bonus);
        let is_quiet = position.gain(refutation) == 0;
        self.thread.history.reward(position, refutation, context, bonus);
        for &(_, action) in failures {
            if is_quiet || position.gain(action) > 0 {
                self.thread.history.reward(position, action, context, -bonus * 5 / 4);
            }
        }
        if is_quiet {
            self.stack.top_mut().killer = P::code(refutation);
        }
    }
}

/// One step of selection sort: moves the highest-scoring action to the front, and returns it.
#[inline(always)]
fn select_best<A: Copy>(actions: &mut [(i32, A)]) -> (i32, A) {
    let (mut best, mut best_score) = (0, i32::MIN);
    for (at, &(move_score, _)) in actions.iter().enumerate() {
        best = select_unpredictable(move_score >= best_score, at, best);
        best_score = best_score.max(move_score);
    }
    swap(actions, 0, best);
    actions[0]
}

/// `slice::swap` reads each pair as one word, which stalls store forwarding just after the pair's
/// halves were written separately.
#[inline(always)]
fn swap<A: Copy>(actions: &mut [(i32, A)], a: usize, b: usize) {
    (actions[a], actions[b]) = (actions[b], actions[a]);
}
