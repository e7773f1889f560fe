//! The end of the game so far, and then the line that is being searched.

use super::table::Address;
use crate::{Playable, Score};

pub const MOST_PLIES: usize = 128;
/// A power of two, so that an index needs a mask in place of a check.
const ROOM: usize = 512;
/// No rule looks further back.
const MOST_PAST: usize = ROOM - MOST_PLIES - 2;

/// One position of the line, as the search has found it.
#[derive(Clone, Copy, Default)]
pub struct Ply {
    pub key: u64,
    /// How many actions back a position could repeat.
    pub run: u32,
    /// The slot of the action that led here.
    pub slot: usize,
    /// How far it is from the root, with a huff and the move after it as one ply.
    pub distance: Score,
    pub is_pressed: bool,
    pub follows_pass: bool,
    /// There is none until it is asked for.
    pub evaluation: Option<Score>,
    /// Whether that comes from the endgame tables, which the draw counts keep from being certain.
    pub is_likely: bool,
    pub killer: u16,
}

pub struct Path<P> {
    positions: [P; ROOM],
    plies: [Ply; ROOM],
    root: usize,
    at: usize,
}

impl<P: Playable> Path<P> {
    /// A path whose root is the last position of a game.
    pub fn new(game: &[P]) -> Self {
        let past = &game[game.len().saturating_sub(MOST_PAST)..];
        let root = past.len() - 1;
        let mut path =
            Self { positions: [past[0]; ROOM], plies: [Ply::default(); ROOM], root, at: root };
        for (at, position) in past.iter().enumerate() {
            let before = at.checked_sub(1).map(|before| (&past[before], path.plies[before].run));
            let (key, run) = (position.key(), position.reversible_run(before));
            path.positions[at] = *position;
            path.plies[at] = Ply { key, run, is_pressed: position.is_pressed(), ..Ply::default() };
        }
        path
    }

    #[inline(always)]
    pub fn position(&self) -> &P {
        &self.positions[self.at % ROOM]
    }

    /// Every position up to the present one.
    #[inline(always)]
    pub fn positions(&self) -> &[P] {
        &self.positions[..=self.at % ROOM]
    }

    #[inline(always)]
    pub fn here(&self) -> &Ply {
        &self.plies[self.at % ROOM]
    }

    #[inline(always)]
    pub fn here_mut(&mut self) -> &mut Ply {
        &mut self.plies[self.at % ROOM]
    }

    /// Before the game's start, the plies are blank.
    #[inline(always)]
    pub fn earlier(&self, actions: usize) -> &Ply {
        &self.plies[self.at.wrapping_sub(actions) % ROOM]
    }

    /// The slots of the last two actions.
    #[inline(always)]
    pub fn earlier_slots(&self) -> [usize; 2] {
        [self.here().slot, self.earlier(1).slot]
    }

    #[inline(always)]
    pub fn next_mut(&mut self) -> &mut Ply {
        &mut self.plies[(self.at + 1) % ROOM]
    }

    /// The actions since the root.
    #[inline(always)]
    pub fn length(&self) -> usize {
        self.at - self.root
    }

    /// Plays an action, and tells whether the same side acts next.
    #[inline(always)]
    pub fn enter(&mut self, action: P::Action) -> bool {
        let (before, Ply { run, distance, .. }) = (*self.position(), *self.here());
        self.at += 1;
        let (now, ply) = (&mut self.positions[self.at % ROOM], &mut self.plies[self.at % ROOM]);
        *now = before;
        now.play(action);
        let keeps_turn = !P::IS_XADREZ && before.turn() == now.turn();
        *ply = Ply {
            key: now.key(),
            run: now.reversible_run(Some((&before, run))),
            slot: before.slot(action),
            distance: distance + Score::from(!keeps_turn),
            is_pressed: now.is_pressed(),
            killer: ply.killer,
            ..Ply::default()
        };
        keeps_turn
    }

    #[inline(always)]
    pub fn enter_pass(&mut self, passed: P) {
        let (key, distance) = (passed.key(), self.here().distance + 1);
        self.at += 1;
        self.positions[self.at % ROOM] = passed;
        let killer = self.here().killer;
        *self.here_mut() = Ply { key, distance, killer, follows_pass: true, ..Ply::default() };
    }

    #[inline(always)]
    pub fn leave(&mut self) {
        self.at -= 1;
    }

    /// A position that has come up since the root can be made to come up again, so it is a draw.
    /// One from the game itself is a draw only when the referee says so.
    #[inline(always)]
    pub fn is_drawn(&self) -> bool {
        let Ply { key, run, .. } = *self.here();
        let mut back = 4;
        while back <= self.at.min(run as usize) {
            if self.earlier(back).key == key && (back < self.length() || self.is_refereed_draw()) {
                return true;
            }
            back += 2;
        }
        P::is_counted_out(self.positions(), run)
    }

    #[cold]
    fn is_refereed_draw(&self) -> bool {
        P::outcome(self.positions())
            .map_or_else(|| !P::claims(self.positions()).is_empty(), |end| end.winner.is_none())
    }

    /// Where a search of some depth from here is remembered. Where the draw counts decide, each
    /// move number has an address of its own.
    #[inline(always)]
    pub fn address(&self, depth: i32) -> Address {
        let Ply { key, is_likely, .. } = *self.here();
        let key = if is_likely { key.wrapping_mul(2 * self.at as u64 + 3) } else { key };
        Address { key, is_near: !P::IS_XADREZ && depth <= 3 }
    }
}
