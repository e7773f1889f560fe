//! The search stack: the last positions of the game, followed by the line being searched.

use super::{history::QuietContext, transposition::TtAddress};
use crate::{Playable, Score};

pub const MAX_PLY: usize = 128;
/// A power of two, so that an index needs a mask in place of a check.
const CAPACITY: usize = 512;
/// The most positions kept from before the root. No draw rule looks further back.
const MAX_GAME_HISTORY: usize = CAPACITY - MAX_PLY - 2;

/// The search's data about one position of the stack.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub key: u64,
    /// How many actions back this position could have occurred.
    pub reversible_plies: u32,
    /// The history index of the action that led here.
    pub history_index: usize,
    /// The distance from the root, in which a huff and the move after it count as one ply.
    pub distance: Score,
    pub is_forced: bool,
    pub follows_null_move: bool,
    /// The static evaluation, once it has been computed.
    pub evaluation: Option<Score>,
    /// The part of `evaluation` that comes from correction history.
    pub correction: Score,
    /// Whether `evaluation` is a tablebase score that a running draw counter makes uncertain.
    pub is_likely: bool,
    pub killer: u16,
    /// The beta cutoffs at this ply since the parent was entered: how many of the parent's actions have been refuted.
    pub cutoffs: u8,
    /// The position's [threats](Playable::threats), once they have been computed.
    pub threats: Option<u64>,
    /// The plies by which this position's search has been reduced, as that of a late action.
    pub reduction: i32,
}

pub struct SearchStack<P> {
    positions: [P; CAPACITY],
    frames: [Frame; CAPACITY],
    root: usize,
    at: usize,
}

impl<P: Playable> SearchStack<P> {
    /// A stack whose root is the last position of `game`.
    pub fn new(game: &[P]) -> Self {
        let past = &game[game.len().saturating_sub(MAX_GAME_HISTORY)..];
        let root = past.len() - 1;
        let mut stack = Self {
            positions: [past[0]; CAPACITY],
            frames: [Frame::default(); CAPACITY],
            root,
            at: root,
        };
        for (at, position) in past.iter().enumerate() {
            let before = at
                .checked_sub(1)
                .map(|before| (&past[before], stack.frames[before].reversible_plies));
            let (key, reversible_plies) = (position.key(), position.reversible_plies(before));
            stack.positions[at] = *position;
            stack.frames[at] = Frame {
                key,
                reversible_plies,
                is_forced: position.is_forced(),
                ..Frame::default()
            };
        }
        stack
    }

    #[inline(always)]
    pub fn position(&self) -> &P {
        &self.positions[self.at % CAPACITY]
    }

    /// The position before the latest action.
    #[inline(always)]
    pub fn parent(&self) -> &P {
        &self.positions[self.at.wrapping_sub(1) % CAPACITY]
    }

    /// Every position up to the current one.
    #[inline(always)]
    pub fn positions(&self) -> &[P] {
        &self.positions[..=self.at % CAPACITY]
    }

    #[inline(always)]
    pub fn top(&self) -> &Frame {
        &self.frames[self.at % CAPACITY]
    }

    #[inline(always)]
    pub fn top_mut(&mut self) -> &mut Frame {
        &mut self.frames[self.at % CAPACITY]
    }

    /// The frame so many actions ago. Frames before the start of the game are blank.
    #[inline(always)]
    pub fn earlier(&self, actions: usize) -> &Frame {
        &self.frames[self.at.wrapping_sub(actions) % CAPACITY]
    }

    #[inline(always)]
    pub fn quiet_context(&mut self) -> QuietContext {
        let threats = match self.top().threats {
            Some(known) => known,
            None => self.position().threats(),
        };
        self.top_mut().threats = Some(threats);
        QuietContext { earlier: [self.top().history_index, self.earlier(1).history_index], threats }
    }

    #[inline(always)]
    pub fn next_mut(&mut self) -> &mut Frame {
        &mut self.frames[(self.at + 1) % CAPACITY]
    }

    /// The number of actions since the root.
    #[inline(always)]
    pub fn ply(&self) -> usize {
        self.at - self.root
    }

    /// Plays an action, and returns whether the same side acts next.
    #[inline(always)]
    pub fn push(&mut self, action: P::Action) -> bool {
        let (before, Frame { reversible_plies, distance, .. }) = (*self.position(), *self.top());
        self.at += 1;
        let (now, frame) =
            (&mut self.positions[self.at % CAPACITY], &mut self.frames[self.at % CAPACITY]);
        *now = before;
        now.play(action);
        let keeps_turn = P::SEARCH.actions_may_keep_turn && before.turn() == now.turn();
        *frame = Frame {
            key: now.key(),
            reversible_plies: now.reversible_plies(Some((&before, reversible_plies))),
            history_index: before.history_index(action),
            distance: distance + Score::from(!keeps_turn),
            is_forced: now.is_forced(),
            killer: frame.killer,
            cutoffs: frame.cutoffs,
            ..Frame::default()
        };
        keeps_turn
    }

    #[inline(always)]
    pub fn push_null_move(&mut self, passed: P) {
        let (key, distance) = (passed.key(), self.top().distance + 1);
        self.at += 1;
        self.positions[self.at % CAPACITY] = passed;
        let killer = self.top().killer;
        *self.top_mut() =
            Frame { key, distance, killer, follows_null_move: true, ..Frame::default() };
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.at -= 1;
    }

    /// Whether the current position counts as a draw. One repetition since the root is enough,
    /// because it can be forced again. A position from the game itself must be a draw by the rules.
    #[inline(always)]
    pub fn is_drawn(&self) -> bool {
        let Frame { key, reversible_plies, .. } = *self.top();
        let mut back = 4;
        while back <= self.at.min(reversible_plies as usize) {
            if self.earlier(back).key == key && (back < self.ply() || self.is_refereed_draw()) {
                return true;
            }
            back += 2;
        }
        P::is_drawn_by_rule(self.positions(), reversible_plies)
    }

    #[cold]
    fn is_refereed_draw(&self) -> bool {
        P::outcome(self.positions())
            .map_or_else(|| !P::claims(self.positions()).is_empty(), |end| end.winner.is_none())
    }

    /// The transposition table address for a search of `depth` from here. Where a draw counter
    /// decides the score, each move number gets its own address.
    #[inline(always)]
    pub fn address(&self, depth: i32) -> TtAddress {
        let Frame { key, is_likely, .. } = *self.top();
        let key = if is_likely { key.wrapping_mul(2 * self.at as u64 + 3) } else { key };
        let is_cache_resident = P::SEARCH.cache_resident_depth.is_some_and(|max| depth <= max);
        TtAddress { key, is_cache_resident }
    }
}
