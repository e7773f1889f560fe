//! Trying the likeliest actions first.

use super::worker::Worker;
use crate::{Evaluator, Playable};

/// Urgencies, from the highest. A quiet action's is its record, between the last two.
const REMEMBERED: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const LOSING_CAPTURE: i32 = -(1 << 24);

/// The actions of one position, which lie on the worker's stack from `first` on.
pub struct Picker {
    pub first: usize,
    pub next: usize,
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
        let (first, actions) = (self.actions.len(), &mut self.actions);
        let position = &self.positions[self.positions.len() - 1];
        if is_only_urgent {
            position.for_each_urgent(|action| actions.push((0, action)));
        } else {
            position.for_each_action(|action| actions.push((0, action)));
        }
        Picker { first, next: first, end: actions.len(), are_ranked: false, remembered }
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
            self.actions.swap(next, next + at);
            return Some((REMEMBERED, self.actions[next].1));
        }
        if !std::mem::replace(&mut picker.are_ranked, true) {
            for at in next..end {
                self.actions[at].0 = self.urgency(self.actions[at].1);
            }
        }
        loop {
            let rest = &mut self.actions[next..end];
            let rank =
                |(at, &(urgency, _)): (usize, &(i32, _))| i64::from(urgency) << 32 | at as i64;
            let best = rest.iter().enumerate().map(rank).max()? as u32 as usize;
            rest.swap(0, best);
            // An exchange is worked out only when its turn comes.
            let (urgency, action) = rest[0];
            if urgency < CAPTURE || self.position().holds(action, -50) {
                return Some((urgency, action));
            }
            self.actions[next].0 += LOSING_CAPTURE - CAPTURE;
        }
    }

    #[inline(always)]
    fn urgency(&self, action: P::Action) -> i32 {
        let position = self.position();
        match position.gain(action) {
            0 if P::code(action) == self.plies[self.at()].killer => KILLER,
            0 => self.history.of(self.place(action)),
            // Slots go up with the worth of the piece, and the least captures first.
            gain => CAPTURE + 1024 * gain - position.slot(action) as i32,
        }
    }

    /// Rewards the quiet action that refuted, and blames those that were tried before it.
    pub fn learn(&mut self, picker: &Picker, refutation: P::Action, depth: i32) {
        let (at, bonus) = (self.at(), (220 * depth - 120).min(1800));
        self.plies[at].killer = P::code(refutation);
        self.history.reward(self.place(refutation), bonus);
        for index in picker.first..picker.next - 1 {
            let (_, action) = self.actions[index];
            if self.position().gain(action) == 0 {
                self.history.reward(self.place(action), -bonus);
            }
        }
    }
}
