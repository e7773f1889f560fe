//! Xadrez's implementation of the engine's traits.

mod lone_king;
mod params;
mod pawns;
mod policy_inputs;
mod see;
mod term_inputs;
mod terms;

use std::sync::LazyLock;

use tabuleiro_rules::{
    Color, Position as _, Refereed, Role, RuleSet, SquareSet,
    xadrez::{Action, Position, attacks},
};

use crate::{
    Analysis, Blend, Linear, Playable, Score, SearchParams, Skill, TermSink, Weights,
    engine::{CompiledSearch, SearchCall},
    net::{Net, Planes},
    policy::{ActionInputs, Policy},
};

const LAST_RANKS: SquareSet = SquareSet(0xFF00_0000_0000_00FF);

/// A piece's value in an exchange.
#[inline(always)]
fn piece_value(role: Role) -> Score {
    [100, 320, 320, 500, 950, 0, 0, 0][role as usize]
}

/// A side's pieces, with its king and without its pawns.
#[inline(always)]
fn non_pawns(position: &Position, color: Color) -> SquareSet {
    position.pieces(color) & !position.with_role(Role::Pawn)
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
    const HISTORY_INDICES: usize = 2 * 6 * 64;
    const PLANES: usize = 12;

    /// The board is also mirrored to put the side's king on the left, which halves what there is to learn.
    #[inline(always)]
    fn planes(&self, side: Color) -> Planes {
        let is_mirrored = self.king(side).file() >= 4;
        let mut sets = [self.pieces(side).0; 8];
        sets[1] = self.pieces(!side).0;
        for role in 0..6 {
            sets[2 + role] = self.with_role(Role::ALL[role]).0;
        }
        // Reversing the bits flips both files and ranks, and swapping the bytes flips the ranks.
        if is_mirrored {
            sets.iter_mut().for_each(|set| *set = set.reverse_bits());
        }
        if is_mirrored != (side == Color::Black) {
            sets.iter_mut().for_each(|set| *set = set.swap_bytes());
        }
        let mut planes = [0; 12];
        for plane in 0..12 {
            planes[plane] = sets[plane / 6] & sets[2 + plane % 6];
        }
        planes
    }

    #[inline(always)]
    fn code(action: Action) -> u16 {
        let promotion = action.promotion().map_or(0, |role| role as usize);
        (promotion << 12 | action.from().index() << 6 | action.to().index()) as u16
    }

    #[inline(always)]
    fn history_index(&self, action: Action) -> usize {
        (self.turn() as usize * 6 + action.role() as usize) * 64 + action.to().index()
    }

    #[inline(always)]
    fn is_forced(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// With only pawns left, zugzwang is common. Against a lone king, every useful move is quiet.
    #[inline(always)]
    fn allows_pruning(&self) -> bool {
        non_pawns(self, self.turn()).len() > 1 && lone_king::owner(self).is_none()
    }

    #[inline(always)]
    fn gain(&self, action: Action) -> Score {
        let taken =
            self.victim(action).and_then(|square| self.role_at(square)).map_or(0, piece_value);
        let queens = action.promotion() == Some(Role::Queen);
        taken + if queens { piece_value(Role::Queen) - piece_value(Role::Pawn) } else { 0 }
    }

    #[inline(always)]
    fn see_ge(&self, action: Action, threshold: Score) -> bool {
        see::see_ge(self, action, self.gain(action) - threshold)
    }

    #[inline(always)]
    fn check_detector(&self) -> impl Fn(Action) -> bool {
        let (enemy, occupied) = (!self.turn(), self.occupied());
        let king = self.king(enemy);
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let checking_squares = [
            attacks::pawn(enemy, king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            SquareSet::EMPTY,
            SquareSet::EMPTY,
            SquareSet::EMPTY,
        ];
        move |action| checking_squares[action.role() as usize].contains(action.to())
    }

    #[inline(always)]
    fn threats(&self) -> u64 {
        let (enemy, occupied) = (!self.turn(), self.occupied());
        let theirs = |role| self.pieces(enemy) & self.with_role(role);
        let mut attacked =
            pawns::attacks(theirs(Role::Pawn), enemy) | attacks::king(self.king(enemy));
        for from in theirs(Role::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in theirs(Role::Bishop) | theirs(Role::Queen) {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in theirs(Role::Rook) | theirs(Role::Queen) {
            attacked |= attacks::rook(from, occupied);
        }
        attacked.0
    }

    #[inline(always)]
    fn has_attacked_piece(&self, threats: u64) -> bool {
        !(non_pawns(self, self.turn()) & SquareSet(threats)).is_empty()
    }

    /// The pawn structure, and each side's other pieces.
    #[inline(always)]
    fn correction_keys(&self) -> [u64; 3] {
        let pawns = self.with_role(Role::Pawn);
        let fold = |squares: SquareSet| squares.0 ^ squares.0 >> 29;
        [
            fold(pawns) ^ (pawns & self.pieces(Color::White)).0.rotate_right(8),
            fold(non_pawns(self, Color::White)),
            fold(non_pawns(self, Color::Black)),
        ]
    }

    /// Out of check, it leaves out en passant and underpromotions.
    #[inline(always)]
    fn for_each_noisy(&self, mut visit: impl FnMut(Action)) {
        let (is_forced, enemy) = (self.is_forced(), self.pieces(!self.turn()));
        let seventh = SquareSet(self.turn().pick(0xFF << 48, 0xFF << 8));
        let may_promote =
            !(self.pieces(self.turn()) & self.with_role(Role::Pawn) & seventh).is_empty();
        let targets = match (is_forced, may_promote) {
            (true, _) => !SquareSet::EMPTY,
            (_, true) => enemy | LAST_RANKS,
            _ => enemy,
        };
        self.for_each_action_to(targets, |action| {
            if is_forced
                || action
                    .promotion()
                    .map_or(enemy.contains(action.to()), |role| role == Role::Queen)
            {
                visit(action);
            }
        });
    }

    #[inline(always)]
    fn loses_without_moves(&self) -> bool {
        self.is_forced()
    }

    #[inline(always)]
    fn reversible_plies(&self, _: Option<(&Self, u32)>) -> u32 {
        self.halfmove_clock()
    }

    #[inline(always)]
    fn is_drawn_by_rule(history: &[Self], reversible: u32) -> bool {
        let Some(now) = history.last() else { return false };
        // The side that stands worse will claim the draw where it may.
        let limit = if now.rule_set().has_fide_draws() { 100 } else { 150 };
        let may_be_drawn = now.with_role(Role::Pawn).is_empty() || lone_king::owner(now).is_some();
        (reversible >= limit || may_be_drawn && Self::declared_draw(history).is_some())
            && (!now.is_forced() || now.count_actions() > 0)
    }
}

impl Linear for Position {
    const TERMS: usize = terms::TERMS;
    const TERM_INPUTS: usize = term_inputs::TERMS;
    const POLICY_INPUTS: usize = policy_inputs::TERMS;
    const SPREAD: f32 = 160.0;

    #[inline(always)]
    fn terms(&self, terms: &mut impl TermSink) -> Blend {
        terms::list(self, terms)
    }

    #[inline(always)]
    fn policy_inputs(&self) -> (impl Iterator<Item = usize>, impl Fn(Action) -> ActionInputs) {
        policy_inputs::list(self)
    }

    #[inline(always)]
    fn known_win_score(&self) -> Option<Score> {
        lone_king::score(self)
    }

    /// Material alone.
    fn material_only() -> Weights {
        Weights::flat::<Self>(
            Role::ALL[..5]
                .iter()
                .map(|&role| (terms::PIECE + role as usize, piece_value(role) as i16)),
        )
    }

    /// The two rule sets differ too little to need weights of their own.
    fn fitted(_: impl Into<RuleSet>) -> Weights {
        static LOADED: LazyLock<Weights> = LazyLock::new(|| {
            let bytes = include_bytes!("../../../weights/xadrez.bin");
            Weights::from_bytes::<Position>(bytes).expect("the weights match the terms")
        });
        LOADED.clone()
    }

    fn net(_: RuleSet) -> Option<Net> {
        static LOADED: LazyLock<Net> = LazyLock::new(|| {
            Net::from_bytes::<Position>(include_bytes!("../../../weights/xadrez.net"))
                .expect("the net matches its inputs")
        });
        Some(LOADED.clone())
    }

    fn policy() -> Option<Policy> {
        static LOADED: LazyLock<Policy> = LazyLock::new(|| {
            Policy::from_bytes::<Position>(include_bytes!("../../../weights/xadrez.policy"))
                .expect("the policy matches its inputs")
        });
        Some(LOADED.clone())
    }
}
