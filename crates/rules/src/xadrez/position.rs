//! A xadrez position, and playing a move on it.

use super::{Action, attacks, castling::Castling, generate, zobrist};
use crate::{Color, Role, RuleSet, Square, SquareSet, hash::mix};

/// A xadrez position: the pieces, the side to move, castling and en passant rights, the move
/// counters, and the rule set.
///
/// ```
/// use tabuleiro_rules::{Color, Refereed, Rules, xadrez};
///
/// let position = xadrez::Position::from_fen("4k3/8/8/8/8/8/8/K3R3 b - - 0 1", Rules::Oficial)?;
/// assert_eq!(position.king(Color::Black).to_string(), "e8");
/// assert_eq!(position.checkers().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Position {
    by_color: [SquareSet; 2],
    by_role: [SquareSet; 6],
    /// The Zobrist hash of the pieces, updated incrementally.
    piece_key: u64,
    /// The rooks that may still castle.
    pub(super) castling_rooks: SquareSet,
    pub(super) checkers: SquareSet,
    /// The pieces of the side to move that shield their king from a slider.
    pub(super) pinned: SquareSet,
    pub(super) halfmove_clock: u32,
    pub(super) move_number: u32,
    /// The square that a pawn has just passed, whether or not it can be taken there.
    pub(crate) en_passant_target: Option<Square>,
    pub(super) turn: Color,
    pub(super) rules: RuleSet,
}

impl Position {
    pub(super) fn empty(turn: Color, rules: RuleSet) -> Self {
        Self {
            by_color: [SquareSet::EMPTY; 2],
            by_role: [SquareSet::EMPTY; 6],
            piece_key: 0,
            castling_rooks: SquareSet::EMPTY,
            checkers: SquareSet::EMPTY,
            pinned: SquareSet::EMPTY,
            halfmove_clock: 0,
            move_number: 1,
            en_passant_target: None,
            turn,
            rules,
        }
    }

    /// A side's pieces.
    #[inline(always)]
    pub fn pieces(&self, color: Color) -> SquareSet {
        self.by_color[color as usize]
    }

    /// The pieces of one kind, of both sides.
    #[inline(always)]
    pub fn with_role(&self, role: Role) -> SquareSet {
        self.by_role.get(role as usize).copied().unwrap_or_default()
    }

    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> SquareSet {
        self.checkers
    }

    /// The number of plies since the last capture or pawn move.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// Calls `visit` with every legal move that ends on one of `targets`.
    #[inline(always)]
    pub fn for_each_action_to(&self, targets: SquareSet, visit: impl FnMut(Action)) {
        generate::for_each(self, generate::ALL, targets, visit);
    }

    /// The pieces of both sides.
    #[inline(always)]
    pub fn occupied(&self) -> SquareSet {
        self.by_color[0] | self.by_color[1]
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index((self.pieces(color) & self.with_role(Role::King)).0.trailing_zeros())
    }

    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> SquareSet {
        self.with_role(Role::Bishop) | self.with_role(Role::Queen)
    }

    #[inline(always)]
    pub(super) fn orthogonal_sliders(&self) -> SquareSet {
        self.with_role(Role::Rook) | self.with_role(Role::Queen)
    }

    /// The type of the piece on a square, of either side.
    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        // Each bit of the role's index is looked up, because a loop over the roles is often mispredicted.
        let [_, knights, bishops, rooks, queens, kings] = self.by_role;
        let bit = |pieces: SquareSet| usize::from(pieces.contains(square));
        let index =
            bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2;
        self.occupied().contains(square).then_some(Role::ALL[index])
    }

    /// The opponent's pieces that attack `square`, given the occupancy `occupied`.
    #[inline(always)]
    pub(super) fn attackers(&self, square: Square, occupied: SquareSet) -> SquareSet {
        let attackers = attacks::pawn(self.turn, square) & self.with_role(Role::Pawn)
            | attacks::knight(square) & self.with_role(Role::Knight)
            | attacks::king(square) & self.with_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.orthogonal_sliders();
        attackers & self.pieces(!self.turn) & occupied
    }

    /// The square of the piece that a move takes, if it takes one.
    #[inline(always)]
    pub fn victim(&self, action: Action) -> Option<Square> {
        if self.pieces(!self.turn).contains(action.to) {
            Some(action.to)
        } else if action.role == Role::Pawn && Some(action.to) == self.en_passant_target {
            Some(Square::at(action.to.file(), action.from.rank()))
        } else {
            None
        }
    }

    /// The en passant square as FEN and repetition count it: only when the capture is legal.
    #[inline(always)]
    pub(super) fn en_passant(&self) -> Option<Square> {
        // The battle of pawns has no kings, and keeps only a square on which a pawn can capture.
        let is_legal = |&target: &Square| {
            self.with_role(Role::King).is_empty()
                || generate::en_passant_capturers(self, target).has_any()
        };
        self.en_passant_target.filter(is_legal)
    }

    /// Whether two positions are equal for the repetition rules, which ignore the move counters.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let state = |position: &Self| {
            let Self { piece_key, turn, castling_rooks, by_color, by_role, .. } = *position;
            (piece_key, turn, castling_rooks, by_color, by_role)
        };
        state(self) == state(other) && self.en_passant() == other.en_passant()
    }

    /// Puts a piece on its square, or takes it off.
    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.by_color[color as usize] ^= SquareSet::of(square);
        self.by_role[role as usize] ^= SquareSet::of(square);
        self.piece_key ^= zobrist::piece(color, role, square);
    }

    /// Plays a move. The caller must then recompute checks and pins.
    #[inline(always)]
    pub(crate) fn move_pieces(&mut self, action: Action) {
        let Action { from, to, role, lands_as } = action;
        let us = self.turn;
        let victim = self.victim(action);
        self.switch_turn();
        self.castling_rooks &= !(SquareSet::of(from) | SquareSet::of(to));

        if let Some(square) = victim
            && let Some(victim) = self.role_at(square)
        {
            self.toggle(!us, victim, square);
            self.halfmove_clock = 0;
        }
        self.toggle(us, role, from);
        self.toggle(us, lands_as, to);
        if role == Role::Pawn {
            self.halfmove_clock = 0;
            if from.index().abs_diff(to.index()) == 16 {
                self.en_passant_target = Some(from.offset(us.pick(8, -8)));
            }
        } else if role == Role::King {
            self.castling_rooks &= !SquareSet::rank(us.rank(0));
            if action.is_castling() {
                let castling = Castling::toward(us, from, to);
                self.toggle(us, Role::Rook, castling.rook_from);
                self.toggle(us, Role::Rook, castling.rook_to);
            }
        }
    }

    /// Passes the turn and advances the counters. The caller must then recompute checks and pins.
    #[inline(always)]
    pub(crate) fn switch_turn(&mut self) {
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(self.turn.pick(0, 1));
        (self.turn, self.en_passant_target) = (!self.turn, None);
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (king, enemy) = (self.king(self.turn), self.pieces(!self.turn));
        let leapers = attacks::pawn(self.turn, king) & self.with_role(Role::Pawn)
            | attacks::knight(king) & self.with_role(Role::Knight);
        let aligned_sliders = attacks::diagonals(king) & self.diagonal_sliders()
            | attacks::orthogonals(king) & self.orthogonal_sliders();
        self.checkers = leapers & enemy;
        self.pinned = SquareSet::EMPTY;
        for slider in aligned_sliders & enemy {
            let blockers = SquareSet::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                self.checkers |= SquareSet::of(slider);
            } else if !blockers.has_several() {
                self.pinned |= blockers & !enemy;
            }
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        let rest =
            |position: &Self| (position.halfmove_clock, position.move_number, position.rules);
        self.repeats(other) && rest(self) == rest(other)
    }
}

impl Eq for Position {}

impl crate::Position for Position {
    type Action = Action;

    #[inline(always)]
    fn turn(&self) -> Color {
        self.turn
    }

    #[inline(always)]
    fn for_each_action(&self, visit: impl FnMut(Action)) {
        generate::for_each(self, generate::ALL, generate::ALL, visit);
    }

    #[inline(always)]
    fn count_actions(&self) -> usize {
        generate::count(self)
    }

    #[inline(always)]
    fn after(&self, action: Action) -> Self {
        let mut next = *self;
        next.play(action);
        next
    }

    #[inline(always)]
    fn play(&mut self, action: Action) {
        self.move_pieces(action);
        self.find_checks_and_pins();
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let en_passant = self.en_passant().map_or(SquareSet::EMPTY, SquareSet::of);
        // These bits lie on the corners and the en passant ranks, so b1's bit is free for the turn.
        self.piece_key ^ mix((self.castling_rooks | en_passant).0 | self.turn.pick(0, 2))
    }
}
