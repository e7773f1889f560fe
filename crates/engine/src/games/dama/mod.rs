//! Dama's implementation of the engine's traits.

mod params;
mod tablebase;
mod terms;

use std::sync::OnceLock;

pub use tablebase::install_tablebase;
use tabuleiro_rules::{
    Color, Position as _, Refereed, RuleSet, Rules, SquareSet,
    dama::{Action, KING_MOVES_LIMIT, Position},
};

use crate::{
    Analysis, Blend, Linear, Playable, ProbeResult, Score, SearchParams, Skill, TermSink, Weights,
    engine::{CompiledSearch, SearchCall},
    net::{Net, Planes},
};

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

impl CompiledSearch for Position {
    #[inline(never)]
    fn run_search(call: SearchCall<Self>) -> Option<Analysis<Action>> {
        call.run()
    }
}

impl Playable for Position {
    const SEARCH: SearchParams = params::SEARCH;
    const SKILLS: [Skill; 9] = params::SKILLS;
    const HISTORY_INDICES: usize = 32 * 32;
    const PLANES: usize = 4;

    #[inline(always)]
    fn planes(&self, side: Color) -> Planes {
        let seen = |squares: SquareSet| side.pick(squares.0, squares.0.reverse_bits());
        let (own, enemy, kings) =
            (seen(self.pieces(side)), seen(self.pieces(!side)), seen(self.kings()));
        let mut planes = [0; 12];
        planes[..4].copy_from_slice(&[own & !kings, own & kings, enemy & !kings, enemy & kings]);
        planes
    }

    #[inline(always)]
    fn code(action: Action) -> u16 {
        let captured = action.captured().0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 59;
        (1 << 15 | captured << 10) as u16 | squares(action) as u16
    }

    #[inline(always)]
    fn history_index(&self, action: Action) -> usize {
        squares(action)
    }

    #[inline(always)]
    fn is_forced(&self) -> bool {
        !(self.offenders() | self.capturers()).is_empty()
    }

    /// Pruning is safe unless the opponent threatens a capture.
    #[inline(always)]
    fn allows_pruning(&self) -> bool {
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
    fn see_ge(&self, _: Action, _: Score) -> bool {
        true
    }

    #[inline(always)]
    fn for_each_noisy(&self, visit: impl FnMut(Action)) {
        self.for_each_taking(visit);
    }

    #[inline(always)]
    fn declined_capture_cost(&self) -> Option<Score> {
        if !(self.may_miss_captures() && self.offenders().is_empty() && has_step(self)) {
            return None;
        }
        if !self.rule_set().has_huff() {
            return Some(0);
        }
        let has_king = !(self.capturers() & self.kings()).is_empty();
        (self.pieces(self.turn()).len() > 1).then_some(if has_king { KING } else { MAN })
    }

    fn may_miss_captures(&self) -> bool {
        !self.rule_set().forces_capture()
    }

    #[inline(always)]
    fn has_no_moves(&self) -> bool {
        self.is_won_by_first_king()
            || !(has_step(self) && self.loses_without_moves()) && self.count_actions() == 0
    }

    #[inline(always)]
    fn loses_without_moves(&self) -> bool {
        // After a huff that takes the last piece, it is the winner who has no action.
        !self.pieces(!self.turn()).is_empty()
    }

    #[inline(always)]
    fn reversible_plies(&self, before: Option<(&Self, u32)>) -> u32 {
        let men = |position: &Self| occupied(position) ^ position.kings();
        let is_reversible =
            |past: &Self| men(past) == men(self) && past.kings().len() == self.kings().len();
        before.filter(|(past, _)| is_reversible(past)).map_or(0, |(_, reversible)| reversible + 1)
    }

    #[inline(always)]
    fn is_drawn_by_rule(history: &[Self], reversible: u32) -> bool {
        let may_be_drawn = |now: &Self| {
            reversible as usize >= KING_MOVES_LIMIT
                || occupied(now).len() <= SHORT_ENDING_PIECES && now.is_short_ending()
        };
        // A side that is blocked by the last move before the counter expires has lost.
        history.last().is_some_and(|now| {
            may_be_drawn(now) && Self::declared_draw(history).is_some() && !now.has_no_moves()
        })
    }

    #[inline(always)]
    fn probe(history: &[Self], reversible: u32) -> Option<ProbeResult> {
        tablebase::probe(history, reversible)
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
    fn terms(&self, terms: &mut impl TermSink) -> Blend {
        terms::list(self, terms)
    }

    /// Material, and a little for each rank that a man has advanced.
    fn material_only() -> Weights {
        Weights::flat::<Self>([
            (terms::MEN, MAN as i16),
            (terms::KINGS, KING as i16),
            (terms::ADVANCEMENT, 2),
        ])
    }

    fn fitted(rules: impl Into<RuleSet>) -> Weights {
        static LOADED: [OnceLock<Weights>; 3] = [const { OnceLock::new() }; 3];
        let rules = rules.into();
        let (index, bytes): (_, &[u8]) = if !rules.men_capture_backward() {
            (0, include_bytes!("../../../weights/dama-escolar.bin"))
        } else if rules.forces_capture() {
            (1, include_bytes!("../../../weights/dama-oficial.bin"))
        } else {
            (2, include_bytes!("../../../weights/dama-escolar-backward.bin"))
        };
        let load = || Weights::from_bytes::<Self>(bytes).expect("the weights match the terms");
        LOADED[index].get_or_init(load).clone()
    }

    fn net(rules: RuleSet) -> Option<Net> {
        static LOADED: [OnceLock<Net>; 2] = [const { OnceLock::new() }; 2];
        let preset = rules.preset()?;
        let bytes: &[u8] = match preset {
            Rules::Escolar => include_bytes!("../../../weights/dama-escolar.net"),
            Rules::Oficial => include_bytes!("../../../weights/dama-oficial.net"),
        };
        let load = || Net::from_bytes::<Self>(bytes).expect("the net matches its inputs");
        Some(LOADED[preset as usize].get_or_init(load).clone())
    }
}
