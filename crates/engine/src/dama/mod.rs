//! Dama, as the search sees it.

mod endgames;
mod terms;

use std::sync::OnceLock;

pub use endgames::adopt_tables;
use tabuleiro_rules::{
    Color, Position as _, Refereed, Rules, SquareSet,
    dama::{Action, KING_MOVES_LIMIT, Position},
};

use crate::{Blend, Knowledge, Linear, Playable, Score, Terms, Weights};

const MAN: Score = 100;
const KING: Score = 300;
const SHORT_ENDING_PIECES: usize = 4;

#[inline(always)]
fn occupied(position: &Position) -> SquareSet {
    position.pieces(Color::White) | position.pieces(Color::Black)
}

/// Whether a piece of the side to move can step forward.
#[inline(always)]
fn has_step(position: &Position) -> bool {
    let own = position.pieces(position.turn()).0;
    let ahead = position.turn().pick(own << 7 | own << 9, own >> 7 | own >> 9);
    ahead & (SquareSet::DARK ^ occupied(position)).0 != 0
}

impl Playable for Position {
    const SLOTS: usize = 32 * 32;
    const FADING: i32 = 2 * KING_MOVES_LIMIT as i32;

    #[inline(always)]
    fn code(action: Action) -> u16 {
        let captured = action.captured().0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 59;
        (1 << 15 | captured << 10) as u16 | squares(action) as u16
    }

    #[inline(always)]
    fn slot(&self, action: Action) -> usize {
        squares(action)
    }

    #[inline(always)]
    fn is_pressed(&self) -> bool {
        !(self.offenders() | self.capturers()).is_empty()
    }

    /// Here it means that the opponent has no capture waiting.
    #[inline(always)]
    fn may_pass(&self) -> bool {
        self.pass().is_some_and(|passed| passed.capturers().is_empty())
    }

    #[inline(always)]
    fn gain(&self, action: Action) -> Score {
        let taken = if action.is_huff() { SquareSet::of(action.from()) } else { action.captured() };
        if taken.is_empty() {
            return 0;
        }
        MAN * taken.len() as Score + (KING - MAN) * (taken & self.kings()).len() as Score
    }

    #[inline(always)]
    fn holds(&self, _: Action, _: Score) -> bool {
        true
    }

    #[inline(always)]
    fn for_each_urgent(&self, visit: impl FnMut(Action)) {
        self.for_each_taking(visit);
    }

    #[inline(always)]
    fn forfeit(&self) -> Option<Score> {
        let may_decline = self.rules() == Rules::Escolar
            && self.offenders().is_empty()
            && self.pieces(self.turn()).len() > 1
            && has_step(self);
        let has_king = !(self.capturers() & self.kings()).is_empty();
        may_decline.then_some(if has_king { KING } else { MAN })
    }

    #[inline(always)]
    fn is_stuck(&self) -> bool {
        !(has_step(self) && self.loses_if_stuck()) && self.count_actions() == 0
    }

    #[inline(always)]
    fn loses_if_stuck(&self) -> bool {
        // After a huff that takes the last piece, it is the winner who has no action.
        !self.pieces(!self.turn()).is_empty()
    }

    #[inline(always)]
    fn reversible_run(&self, before: Option<(&Self, u32)>) -> u32 {
        let men = |position: &Self| occupied(position) ^ position.kings();
        let is_reversible =
            |past: &Self| men(past) == men(self) && past.kings().len() == self.kings().len();
        before.filter(|(past, _)| is_reversible(past)).map_or(0, |(_, run)| run + 1)
    }

    #[inline(always)]
    fn is_counted_out(history: &[Self], run: u32) -> bool {
        let may_be = |now: &Self| {
            run as usize >= KING_MOVES_LIMIT
                || occupied(now).len() <= SHORT_ENDING_PIECES && now.is_short_ending()
        };
        // A side that is blocked by the last move of a count has lost.
        history.last().is_some_and(|now| {
            may_be(now) && Self::declared_draw(history).is_some() && !now.is_stuck()
        })
    }

    #[inline(always)]
    fn look_up(history: &[Self], run: u32) -> Option<Knowledge> {
        endgames::look_up(history, run)
    }
}

#[inline(always)]
fn squares(action: Action) -> usize {
    action.from().index() / 2 * 32 + action.to().index() / 2
}

impl Linear for Position {
    const TERMS: usize = terms::TERMS;
    const SPREAD: f32 = 60.0;

    #[inline(always)]
    fn terms(&self, terms: &mut impl Terms) -> Blend {
        terms::list(self, terms)
    }

    /// Material, and a little for each rank that a man has advanced.
    fn plain() -> Weights {
        Weights::flat::<Self>([
            (terms::MEN, MAN as i16),
            (terms::KINGS, KING as i16),
            (terms::ADVANCEMENT, 2),
        ])
    }

    fn fitted(rules: Rules) -> Weights {
        static LOADED: [OnceLock<Weights>; 2] = [const { OnceLock::new() }; 2];
        let bytes: &[u8] = match rules {
            Rules::Escolar => include_bytes!("../../weights/dama-escolar.bin"),
            Rules::Oficial => include_bytes!("../../weights/dama-oficial.bin"),
        };
        let load = || Weights::from_bytes::<Self>(bytes).expect("the weights match the terms");
        LOADED[rules as usize].get_or_init(load).clone()
    }
}
