//! Xadrez's evaluation terms. The pawn terms are in `pawns.rs`, and those that only the net reads in `term_inputs.rs`.

use tabuleiro_rules::{
    Color, Position as _, Role, Square, SquareSet,
    xadrez::{Position, attacks},
};

use super::{pawns, term_inputs};
use crate::{Blend, TermSink, eval::linear::layout};

// A group that is indexed "by turn" has separate terms for the side to move.
layout! {
    TEMPO: 1,
    PIECE: 5,
    /// Piece-square tables, mirrored between the two wings.
    PIECE_SQUARE: 6 * 32,
    /// Mobility by role: a term for each safe square, and then one for each number of safe squares.
    MOBILITY: 4,
    MOBILITY_BY_COUNT: 4 * 16,
    BISHOP_PAIR: 1,
    PAWNS_ON_BISHOP_COLOUR: 1,
    OUTPOST: 2,
    BEHIND_PAWN: 1,
    /// A rook on a half-open file, and the extra for an open one.
    ROOK_FILE: 2,
    /// By role: each attacked square of the ring around the enemy king.
    RING_ATTACK: 4,
    /// By the number of pieces that attack the ring, without a queen and with one.
    RING_ATTACKERS: 2 * 5,
    /// By the number of attacked squares beside the king that only the king defends.
    WEAK_RING: 2 * 5,
    /// By role, and by turn.
    SAFE_CHECK: 4 * 2,
    /// By attacker (a pawn, a minor piece or a rook), by victim, and by turn.
    THREAT: 3 * 5 * 2,
    HANGING: 2,
    PUSH_THREAT: 1,
    PAWN_TERMS: pawns::TERMS,
}

/// The terms from this one on are inputs of the net too. It learns the earlier ones from its other inputs.
const FIRST_INPUT: usize = MOBILITY_BY_COUNT;
pub const SHARED_INPUTS: usize = TERMS - FIRST_INPUT;

/// The squares that a side attacks with each role.
#[derive(Default)]
pub struct AttackMap {
    pub by_role: [SquareSet; 6],
    pub all: SquareSet,
    pub twice: SquareSet,
    ring_attackers: usize,
}

impl AttackMap {
    #[inline(always)]
    fn add(&mut self, role: Role, squares: SquareSet) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }
}

/// One side of a position, whose terms count for or against White.
pub struct SideTerms<'a, T> {
    pub position: &'a Position,
    pub color: Color,
    terms: &'a mut T,
}

impl<T: TermSink> SideTerms<'_, T> {
    /// Adds a term for both the linear evaluation and the net.
    #[inline(always)]
    pub fn add(&mut self, term: usize, count: usize) {
        self.add_linear(term, count);
        self.add_input(term - FIRST_INPUT, count);
    }

    #[inline(always)]
    pub fn add_input(&mut self, input: usize, count: usize) {
        self.terms.add_input(self.color, input, count);
    }

    #[inline(always)]
    pub fn add_linear(&mut self, term: usize, count: usize) {
        self.terms.add(term, self.color.pick(1, -1) * count as i32);
    }

    #[inline(always)]
    pub fn is_to_move(&self) -> bool {
        self.color == self.position.turn()
    }

    #[inline(always)]
    pub fn own(&self, role: Role) -> SquareSet {
        self.position.pieces(self.color) & self.position.with_role(role)
    }

    #[inline(always)]
    pub fn enemy(&self, role: Role) -> SquareSet {
        self.position.pieces(!self.color) & self.position.with_role(role)
    }

    /// How many ranks a square is from this side's first.
    #[inline(always)]
    pub fn rank(&self, square: Square) -> usize {
        usize::from(square.rank() ^ self.color.pick(0, 7))
    }

    /// The [rank](Self::rank) of the most advanced of the squares, or 0 if there is none.
    #[inline(always)]
    pub fn furthest_rank(&self, squares: SquareSet) -> usize {
        (self.color.pick(squares.0, squares.0.swap_bytes()) | 1).ilog2() as usize / 8
    }

    #[inline(always)]
    pub fn add_piece_square(&mut self, role: Role, square: Square) {
        let file = usize::from(square.file().min(7 - square.file()));
        self.add_linear(PIECE_SQUARE + role as usize * 32 + self.rank(square) * 4 + file, 1);
    }

    #[inline(always)]
    fn pieces(&mut self) -> AttackMap {
        let (position, color) = (self.position, self.color);
        let (pawns, enemy_pawns, king) =
            (self.own(Role::Pawn), self.enemy(Role::Pawn), position.king(color));
        let mut attack_map = AttackMap::default();
        attack_map.add(Role::Pawn, pawns::attacks(pawns, color));
        attack_map.add(Role::King, attacks::king(king));
        self.add_piece_square(Role::King, king);

        let stuck_pawns = pawns & pawns::forward(position.occupied(), !color);
        let safe = !(pawns::attacks(enemy_pawns, !color) | stuck_pawns | SquareSet::of(king));
        // Each call is compiled for its own role, where a loop would choose the attacks at run time.
        self.pieces_of(Role::Knight, safe, &mut attack_map);
        self.pieces_of(Role::Bishop, safe, &mut attack_map);
        self.pieces_of(Role::Rook, safe, &mut attack_map);
        self.pieces_of(Role::Queen, safe, &mut attack_map);
        attack_map
    }

    /// Lists the terms of a role's pieces, and adds their attacks to the map. Only the `safe` squares
    /// count as mobility.
    #[inline(always)]
    fn pieces_of(&mut self, role: Role, safe: SquareSet, attack_map: &mut AttackMap) {
        let (occupied, ring) = (self.position.occupied(), ring(self.position.king(!self.color)));
        // X-rays: a slider sees through its own side's pieces that move along the same line.
        let past_queens = occupied ^ self.own(Role::Queen);
        let index = role as usize - 1;
        for square in self.own(role) {
            let attacked = match role {
                Role::Knight => attacks::knight(square),
                Role::Bishop => attacks::bishop(square, past_queens),
                Role::Rook => attacks::rook(square, past_queens ^ self.own(Role::Rook)),
                _ => attacks::bishop(square, occupied) | attacks::rook(square, occupied),
            };
            attack_map.add(role, attacked);
            attack_map.ring_attackers += usize::from(!(attacked & ring).is_empty());
            self.add_linear(PIECE + role as usize, 1);
            self.add_piece_square(role, square);
            let mobility = (attacked & safe).len();
            self.add_linear(MOBILITY + index, mobility);
            self.add(MOBILITY_BY_COUNT + index * 16 + mobility.min(15), 1);
            self.add(RING_ATTACK + index, (attacked & ring).len());
        }
    }

    #[inline(always)]
    fn placement(&mut self, attack_map: &AttackMap) {
        let (color, pawns, enemy_pawns) =
            (self.color, self.own(Role::Pawn), self.enemy(Role::Pawn));
        let (bishops, knights) = (self.own(Role::Bishop), self.own(Role::Knight));
        self.add(BISHOP_PAIR, usize::from(bishops.len() > 1));
        for shade in [SquareSet::DARK, !SquareSet::DARK] {
            self.add(PAWNS_ON_BISHOP_COLOUR, (bishops & shade).len() * (pawns & shade).len());
        }
        let ever_attacked = pawns::attacks(pawns::fill(enemy_pawns, !color), !color);
        let advanced = SquareSet(color.pick(0xFF_FFFF << 24, 0xFF_FFFF << 16));
        let outposts = attack_map.by_role[Role::Pawn as usize] & !ever_attacked & advanced;
        self.add(OUTPOST, (knights & outposts).len());
        self.add(OUTPOST + 1, (bishops & outposts).len());
        self.add(
            BEHIND_PAWN,
            (pawns::forward(knights | bishops, color) & (pawns | enemy_pawns)).len(),
        );
        let unobstructed = self.own(Role::Rook) & !pawns::files(pawns);
        self.add(ROOK_FILE, unobstructed.len());
        self.add(ROOK_FILE + 1, (unobstructed & !pawns::files(enemy_pawns)).len());
    }

    #[inline(always)]
    fn king_attack_and_threats(&mut self, own: &AttackMap, enemy: &AttackMap) {
        let (position, turn) = (self.position, usize::from(self.is_to_move()));
        let (king, occupied) = (position.king(!self.color), position.occupied());
        let has_queen = usize::from(!self.own(Role::Queen).is_empty());
        let weak = own.all & !enemy.twice & (!enemy.all | enemy.by_role[Role::King as usize]);
        self.add(RING_ATTACKERS + has_queen * 5 + own.ring_attackers.min(4), 1);
        self.add(WEAK_RING + has_queen * 5 + (weak & attacks::king(king)).len().min(4), 1);

        let safe = !position.pieces(self.color) & (!enemy.all | weak & own.twice);
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        for (index, checks) in
            [attacks::knight(king), diagonal, straight, diagonal | straight].into_iter().enumerate()
        {
            self.add(
                SAFE_CHECK + index * 2 + turn,
                (checks & own.by_role[index + 1] & safe).len().min(2),
            );
        }

        let [pawn, knight, bishop, rook, ..] = own.by_role;
        let targets = position.pieces(!self.color) & !position.with_role(Role::King);
        let exposed =
            targets & !(enemy.by_role[Role::Pawn as usize] & position.with_role(Role::Pawn));
        for (attacker, attacked) in [pawn, knight | bishop, rook].into_iter().enumerate() {
            for victim in (attacked & exposed).filter_map(|square| position.role_at(square)) {
                self.add(THREAT + (attacker * 5 + victim as usize) * 2 + turn, 1);
            }
        }
        self.add(HANGING + turn, (targets & own.all & !enemy.all).len());
        let pushed = pawns::forward(self.own(Role::Pawn), self.color)
            & !occupied
            & !enemy.by_role[0]
            & (own.all | !enemy.all);
        self.add(
            PUSH_THREAT,
            (pawns::attacks(pushed, self.color) & targets & !position.with_role(Role::Pawn)).len(),
        );
    }
}

/// A side's attacks alone: the compiler drops the work on the terms, which go nowhere.
#[inline(always)]
pub fn attack_map(position: &Position, color: Color) -> AttackMap {
    struct Nowhere;
    impl TermSink for Nowhere {
        fn add(&mut self, _: usize, _: i32) {}
        fn negate(&mut self) {}
    }
    SideTerms { position, color, terms: &mut Nowhere }.pieces()
}

/// The king ring: the squares around a king, shifted inwards if the king is on an edge.
#[inline(always)]
pub fn ring(king: Square) -> SquareSet {
    SquareSet(0x07_0707 << (8 * (pawns::inner(king.rank()) - 1) + pawns::inner(king.file()) - 1))
}

#[inline(always)]
pub fn list<T: TermSink>(position: &Position, terms: &mut T) -> Blend {
    let white = SideTerms { position, color: Color::White, terms }.pieces();
    let black = SideTerms { position, color: Color::Black, terms }.pieces();
    terms_from_attacks(&mut SideTerms { position, color: Color::White, terms }, &white, &black);
    terms_from_attacks(&mut SideTerms { position, color: Color::Black, terms }, &black, &white);
    if position.turn() == Color::Black {
        terms.negate();
    }
    terms.add(TEMPO, 1);

    let (turn, [own, enemy]) = (
        position.turn(),
        [phase_material(position, position.turn()), phase_material(position, !position.turn())],
    );
    let scales = [scale(position, turn, own, enemy), scale(position, !turn, enemy, own)];
    Blend { opening: (own + enemy).min(24), scales }
}

/// A minor piece counts 1, a rook 2 and a queen 4.
#[inline(always)]
fn phase_material(position: &Position, color: Color) -> i32 {
    let count = |role| (position.pieces(color) & position.with_role(role)).len() as i32;
    count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen)
}

#[inline(always)]
fn terms_from_attacks<T: TermSink>(side: &mut SideTerms<T>, own: &AttackMap, enemy: &AttackMap) {
    side.placement(own);
    side.king_attack_and_threats(own, enemy);
    pawns::list(side, enemy.all);
    term_inputs::list(side, own, enemy);
}

/// Whether each side has one bishop, and the two stand on different colours.
#[inline(always)]
pub fn has_opposite_bishops(position: &Position) -> bool {
    let bishops = position.with_role(Role::Bishop);
    let has_one = |squares: SquareSet| (bishops & squares).len() == 1;
    (bishops.len() == 2) & has_one(position.pieces(Color::White)) & has_one(SquareSet::DARK)
}

/// The endgame scale factor: how much of a side's advantage counts, in 16ths.
#[inline(always)]
fn scale(position: &Position, color: Color, own_material: i32, enemy_material: i32) -> i32 {
    let pawns = (position.pieces(color) & position.with_role(Role::Pawn)).len() as i32;
    let knights = position.with_role(Role::Knight);
    let has_two_knights = own_material == 2 && (position.pieces(color) & knights).len() == 2;
    match pawns {
        0 if own_material <= 1 || has_two_knights => 1,
        0 if own_material - enemy_material <= 1 => 4,
        _ if (own_material, enemy_material) == (1, 1) && has_opposite_bishops(position) => {
            (6 + pawns).min(16)
        }
        _ if own_material - enemy_material > 1 => 16,
        _ => (12 + pawns).min(16),
    }
}
