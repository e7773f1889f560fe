//! Xadrez, as the search sees it.

mod exchange;
mod lone_king;
mod pawns;
mod terms;

use std::sync::LazyLock;

use tabuleiro_rules::{
    Color, Position as _, Refereed, Role, Rules, SquareSet,
    xadrez::{Action, Position, attacks},
};

use crate::{Blend, Linear, Playable, Score, Terms, Weights};

const LAST_RANKS: SquareSet = SquareSet(0xFF00_0000_0000_00FF);

/// A piece's worth in an exchange.
#[inline(always)]
fn worth(role: Role) -> Score {
    [100, 320, 320, 500, 950, 0, 0, 0][role as usize]
}

impl Playable for Position {
    const SLOTS: usize = 2 * 6 * 64;
    const FADING: i32 = 200;

    #[inline(always)]
    fn code(action: Action) -> u16 {
        let promotion = action.promotion().map_or(0, |role| role as usize);
        (promotion << 12 | action.from().index() << 6 | action.to().index()) as u16
    }

    #[inline(always)]
    fn slot(&self, action: Action) -> usize {
        (self.turn() as usize * 6 + action.role() as usize) * 64 + action.to().index()
    }

    #[inline(always)]
    fn is_pressed(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// With only pawns, having to move is often a burden.
    #[inline(always)]
    fn may_pass(&self) -> bool {
        !(self.pieces(self.turn()) & !self.with_role(Role::Pawn) & !self.with_role(Role::King))
            .is_empty()
    }

    #[inline(always)]
    fn gain(&self, action: Action) -> Score {
        let taken = self.victim(action).and_then(|square| self.role_at(square)).map_or(0, worth);
        let queens = action.promotion() == Some(Role::Queen);
        taken + if queens { worth(Role::Queen) - worth(Role::Pawn) } else { 0 }
    }

    #[inline(always)]
    fn holds(&self, action: Action, threshold: Score) -> bool {
        exchange::holds(self, action, self.gain(action) - threshold)
    }

    #[inline(always)]
    fn checks_by(&self) -> impl Fn(Action) -> bool {
        let (enemy, occupied) = (!self.turn(), self.occupied());
        let king = self.king(enemy);
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let posts = [
            attacks::pawn(enemy, king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            SquareSet::EMPTY,
            SquareSet::EMPTY,
            SquareSet::EMPTY,
        ];
        move |action| posts[action.role() as usize].contains(action.to())
    }

    /// The pawns, and each side's other pieces.
    #[inline(always)]
    fn skeletons(&self) -> Option<[u64; 3]> {
        let pawns = self.with_role(Role::Pawn);
        let [white, black] = [Color::White, Color::Black].map(|color| self.pieces(color));
        let fold = |squares: SquareSet| squares.0 ^ squares.0 >> 29;
        Some([
            fold(pawns) ^ (pawns & white).0.rotate_right(8),
            fold(white & !pawns),
            fold(black & !pawns),
        ])
    }

    #[inline(always)]
    fn for_each_urgent(&self, mut visit: impl FnMut(Action)) {
        let (is_pressed, enemy) = (self.is_pressed(), self.pieces(!self.turn()));
        let seventh = SquareSet(self.turn().pick(0xFF << 48, 0xFF << 8));
        let may_promote =
            !(self.pieces(self.turn()) & self.with_role(Role::Pawn) & seventh).is_empty();
        let targets = match (is_pressed, may_promote) {
            (true, _) => !SquareSet::EMPTY,
            (_, true) => enemy | LAST_RANKS,
            _ => enemy,
        };
        self.for_each_action_to(targets, |action| {
            if is_pressed
                || action
                    .promotion()
                    .map_or(enemy.contains(action.to()), |role| role == Role::Queen)
            {
                visit(action);
            }
        });
    }

    #[inline(always)]
    fn loses_if_stuck(&self) -> bool {
        self.is_pressed()
    }

    #[inline(always)]
    fn reversible_run(&self, _: Option<(&Self, u32)>) -> u32 {
        self.halfmove_clock()
    }

    #[inline(always)]
    fn is_counted_out(history: &[Self], run: u32) -> bool {
        let Some(now) = history.last() else { return false };
        // The side that stands worse will claim the draw where it may.
        let limit = if now.rules() == Rules::Oficial { 100 } else { 150 };
        let may_be_drawn = now.with_role(Role::Pawn).is_empty() || lone_king::owner(now).is_some();
        (run >= limit || may_be_drawn && Self::declared_draw(history).is_some())
            && (!now.is_pressed() || now.count_actions() > 0)
    }
}

impl Linear for Position {
    const TERMS: usize = terms::TERMS;
    const SPREAD: f32 = 160.0;

    #[inline(always)]
    fn terms(&self, terms: &mut impl Terms) -> Blend {
        terms::list(self, terms)
    }

    #[inline(always)]
    fn by_technique(&self) -> Option<Score> {
        lone_king::score(self)
    }

    /// Material alone.
    fn plain() -> Weights {
        Weights::flat::<Self>(
            Role::ALL[..5].iter().map(|&role| (terms::PIECE + role as usize, worth(role) as i16)),
        )
    }

    /// The two rule sets differ too little to need weights of their own.
    fn fitted(_: Rules) -> Weights {
        static LOADED: LazyLock<Weights> = LazyLock::new(|| {
            let bytes = include_bytes!("../../weights/xadrez.bin");
            Weights::from_bytes::<Position>(bytes).expect("the weights match the terms")
        });
        LOADED.clone()
    }
}
