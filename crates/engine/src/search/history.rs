//! History heuristics for move ordering.

use std::marker::PhantomData;

use crate::{Playable, Score};

/// The bound on the absolute value of a history score.
const MAX_HISTORY: i32 = 16_384;
const GAIN_BUCKETS: usize = 16;

/// What a quiet action's history depends on, besides the action.
#[derive(Clone, Copy)]
pub struct QuietContext {
    /// The history indices of the last two actions.
    pub earlier: [usize; 2],
    /// See [`Playable::threats`].
    pub threats: u64,
}

/// One thread's statistics. A table that the game does not use is empty.
pub struct History<P> {
    /// Butterfly history: quiet actions, by side, origin and target, and by which of those squares are attacked.
    butterfly: Box<[i16; 8 << 12]>,
    /// Continuation history: quiet actions, by the history indices of an earlier action and their
    /// own.
    continuation: Vec<i16>,
    /// Capture history, by history index and material gain.
    captures: Vec<i16>,
    game: PhantomData<P>,
}

impl<P: Playable> History<P> {
    pub fn new() -> Self {
        let table = |is_used, size| vec![0; if is_used { size } else { 0 }];
        Self {
            butterfly: Box::new([0; _]),
            continuation: table(
                P::SEARCH.continuation_history,
                P::HISTORY_INDICES * P::HISTORY_INDICES,
            ),
            captures: table(P::SEARCH.capture_history, P::HISTORY_INDICES * GAIN_BUCKETS),
            game: PhantomData,
        }
    }

    /// The history score of a quiet action.
    #[inline(always)]
    pub fn quiet_score(&self, position: &P, action: P::Action, context: QuietContext) -> i32 {
        let QuietContext { earlier, threats } = context;
        let index = position.history_index(action);
        let after = |earlier| i32::from(self.continuation[earlier * P::HISTORY_INDICES + index]);
        let continuation =
            if P::SEARCH.continuation_history { after(earlier[0]) + after(earlier[1]) } else { 0 };
        i32::from(self.butterfly[butterfly_index(position, action, threats)]) + continuation
    }

    #[inline(always)]
    pub fn capture_score(&self, history_index: usize, gain: Score) -> i32 {
        if P::SEARCH.capture_history {
            self.captures[capture_index(history_index, gain)].into()
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn reward(&mut self, position: &P, action: P::Action, context: QuietContext, bonus: i32) {
        let QuietContext { earlier, threats } = context;
        let (history_index, gain) = (position.history_index(action), position.gain(action));
        if gain == 0 {
            update(&mut self.butterfly[butterfly_index(position, action, threats)], bonus);
        }
        if P::SEARCH.continuation_history && gain == 0 {
            for earlier in earlier {
                update(&mut self.continuation[earlier * P::HISTORY_INDICES + history_index], bonus);
            }
        } else if P::SEARCH.capture_history && gain != 0 {
            update(&mut self.captures[capture_index(history_index, gain)], bonus);
        }
    }
}

/// The history gravity formula: the nearer a score is to its bound, the less it grows.
#[inline(always)]
pub fn update(score: &mut i16, bonus: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
}

#[inline(always)]
fn butterfly_index<P: Playable>(position: &P, action: P::Action, threats: u64) -> usize {
    let code = P::code(action);
    let attacked = 2 * (threats >> (code & 63) & 1) + (threats >> (code >> 6 & 63) & 1);
    ((position.turn() as usize) << 12 | usize::from(code) & 0xFFF) << 2 | attacked as usize
}

#[inline(always)]
fn capture_index(history_index: usize, gain: Score) -> usize {
    history_index * GAIN_BUCKETS + (gain as usize / 128).min(GAIN_BUCKETS - 1)
}
