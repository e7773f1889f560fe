//! Trying the likeliest actions first: the remembered one, captures, quiet ones, losing captures.

use std::{convert::identity, hint::select_unpredictable};

use super::worker::Worker;
use crate::{Evaluator, Playable};

/// Urgencies, from the highest. A quiet action's is its record, between the last two.
const REMEMBERED: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const LOSING_CAPTURE: i32 = -(1 << 24);
/// What a check adds to a quiet action's record.
const CHECK: i32 = 8000;

/// The actions of one position, which lie on the worker's stack. Those from `first` to `next` have
/// been picked, and those from there to `quiet` are captures that may be good.
pub struct Picker {
    pub first: usize,
    next: usize,
    quiet: usize,
    end: usize,
    are_ranked: bool,
    remembered: u16,
}

impl Picker {
    pub fn count(&self) -> usize {
        self.end - self.first
    }
}

/// Whether an urgency is that of a capture that loses its exchange.
pub fn is_losing(urgency: i32) -> bool {
    urgency < LOSING_CAPTURE / 2
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// Lists the actions, or only the urgent ones. `remembered` is the code of the one to try first.
    #[inline(always)]
    pub fn picker(&mut self, is_only_urgent: bool, remembered: u16) -> Picker {
        let (first, actions, history) = (self.actions.len(), &mut self.actions, &*self.history);
        let (position, mut quiet) = (self.path.position(), first);
        let visit = identity(
            #[inline(always)]
            |action| match position.gain(action) {
                0 => actions.push((0, action)),
                gain => {
                    let record = history.of_capture(position.slot(action), gain);
                    // Slots go up with the worth of the piece, and the least captures first.
                    actions.push((
                        CAPTURE + 64 * gain + record - position.slot(action) as i32,
                        action,
                    ));
                    let last = actions.len() - 1;
                    swap(actions, quiet, last);
                    quiet += 1;
                }
            },
        );
        if is_only_urgent {
            position.for_each_urgent(visit);
        } else {
            position.for_each_action(visit);
        }
        Picker { first, next: first, quiet, end: actions.len(), are_ranked: false, remembered }
    }

    #[inline(always)]
    pub fn pick(&mut self, picker: &mut Picker) -> Option<(i32, P::Action)> {
        let (next, end) = (picker.next, picker.end);
        if next == end {
            return None;
        }
        picker.next += 1;
        // The remembered action often refutes, and then the others need no ranking.
        let code = std::mem::take(&mut picker.remembered);
        if code != 0
            && let Some(at) = self.actions[next..end].iter().position(|it| P::code(it.1) == code)
        {
            if next + at >= picker.quiet {
                swap(&mut self.actions, next + at, picker.quiet);
                picker.quiet += 1;
            }
            swap(&mut self.actions, next, (next + at).min(picker.quiet - 1));
            return Some((REMEMBERED, self.actions[next].1));
        }
        while next < picker.quiet {
            // An exchange is worked out only when its turn comes.
            let (urgency, action) = most_urgent(&mut self.actions[next..picker.quiet]);
            if self.position().holds(action, -50) {
                return Some((urgency, action));
            }
            picker.quiet -= 1;
            self.actions[next].0 += LOSING_CAPTURE - CAPTURE;
            swap(&mut self.actions, next, picker.quiet);
        }
        if !std::mem::replace(&mut picker.are_ranked, true) {
            self.rank_quiet(next, end);
        }
        Some(most_urgent(&mut self.actions[next..end]))
    }

    #[inline(always)]
    fn rank_quiet(&mut self, next: usize, end: usize) {
        let (position, killer) = (self.path.position(), self.path.here().killer);
        let (checks, earlier) = (position.checks_by(), self.path.earlier_slots());
        for (urgency, action) in &mut self.actions[next..end] {
            if !P::IS_XADREZ || *urgency == 0 {
                *urgency = self.history.of(position, *action, earlier)
                    + CHECK * i32::from(checks(*action))
                    + KILLER * i32::from(P::code(*action) == killer);
            }
        }
    }

    /// Leaves only captures and checks to be picked.
    #[inline(always)]
    pub fn drop_quiet(&mut self, picker: &mut Picker) {
        let checks = self.path.position().checks_by();
        let (from, end) = (picker.next.max(picker.quiet), picker.end);
        picker.end = from;
        for at in from..end {
            let (urgency, action) = self.actions[at];
            self.actions[picker.end] = (urgency, action);
            picker.end += usize::from(is_losing(urgency) || checks(action));
        }
    }

    /// Rewards the action that refuted, which was the last picked, and blames those before it.
    #[inline(always)]
    pub fn learn(&mut self, picker: &Picker, depth: i32) {
        let Some((&(_, refutation), failures)) =
            self.actions[picker.first..picker.next].split_last()
        else {
            return;
        };
        let (position, earlier) = (self.path.position(), self.path.earlier_slots());
        let (bonus, is_quiet) = ((220 * depth - 120).min(1800), position.gain(refutation) == 0);
        self.history.reward(position, refutation, earlier, bonus);
        for &(_, action) in failures {
            if is_quiet || position.gain(action) > 0 {
                self.history.reward(position, action, earlier, -bonus);
            }
        }
        if is_quiet {
            self.path.here_mut().killer = P::code(refutation);
        }
    }
}

/// Brings the most urgent of some actions to their front.
#[inline(always)]
fn most_urgent<A: Copy>(actions: &mut [(i32, A)]) -> (i32, A) {
    let (mut best, mut most) = (0, i32::MIN);
    for (at, &(urgency, _)) in actions.iter().enumerate() {
        best = select_unpredictable(urgency >= most, at, best);
        most = most.max(urgency);
    }
    swap(actions, 0, best);
    actions[0]
}

/// A slice's own swap reads each pair as one word, which stalls just after its halves are written.
#[inline(always)]
fn swap<A: Copy>(actions: &mut [(i32, A)], a: usize, b: usize) {
    (actions[a], actions[b]) = (actions[b], actions[a]);
}
