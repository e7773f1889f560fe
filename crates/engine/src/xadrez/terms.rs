//! What counts in a xadrez position. Pawns have a file of their own.

use tabuleiro_rules::{
    Color, Position as _, Role, Square, SquareSet,
    xadrez::{Position, attacks},
};

use super::pawns;
use crate::{Blend, Terms, linear::layout};

// A term "by turn" has a second run for the side to move.
layout! {
    TEMPO: 1,
    PIECE: 5,
    /// By role and square, the two wings alike.
    PIECE_ON: 6 * 32,
    /// By role, for each safe square; and again by their number, for what is not linear.
    MOBILITY: 4,
    MOBILITY_OF: 4 * 16,
    BISHOP_PAIR: 1,
    PAWNS_ON_BISHOP_COLOUR: 1,
    OUTPOST: 2,
    BEHIND_PAWN: 1,
    /// Half open, and open.
    ROOK_FILE: 2,
    /// By role, for each square attacked around the enemy king.
    RING_ATTACK: 4,
    /// By the number of pieces that attack there, without a queen and with one.
    RING_ATTACKERS: 2 * 5,
    /// By the number of squares there that are attacked and have only the king to guard them.
    WEAK_RING: 2 * 5,
    /// By role, and by turn.
    SAFE_CHECK: 4 * 2,
    /// By a pawn, a minor piece or a rook; by the victim; and by turn.
    THREAT: 3 * 5 * 2,
    HANGING: 2,
    PUSH_THREAT: 1,
    PAWN_TERMS: pawns::TERMS,
}

/// The squares that a side attacks with each role.
#[derive(Default)]
struct Reach {
    by_role: [SquareSet; 6],
    all: SquareSet,
    twice: SquareSet,
    ring_attackers: usize,
}

impl Reach {
    #[inline(always)]
    fn note(&mut self, role: Role, squares: SquareSet) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }
}

/// One side of a position, whose terms count for or against the side to move.
pub struct Side<'a, T> {
    pub position: &'a Position,
    pub color: Color,
    terms: &'a mut T,
}

impl<T: Terms> Side<'_, T> {
    #[inline(always)]
    pub fn add(&mut self, term: usize, count: usize) {
        let sign = if self.is_to_move() { 1 } else { -1 };
        self.terms.add(term, sign * count as i32);
    }

    #[inline(always)]
    fn is_to_move(&self) -> bool {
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

    #[inline(always)]
    pub fn place(&mut self, role: Role, square: Square) {
        let file = usize::from(square.file().min(7 - square.file()));
        self.add(PIECE_ON + role as usize * 32 + self.rank(square) * 4 + file, 1);
    }

    #[inline(always)]
    fn pieces(&mut self) -> Reach {
        let (position, color) = (self.position, self.color);
        let (pawns, enemy_pawns, king) =
            (self.own(Role::Pawn), self.enemy(Role::Pawn), position.king(color));
        let mut reach = Reach::default();
        reach.note(Role::Pawn, pawns::attacks(pawns, color));
        reach.note(Role::King, attacks::king(king));
        self.place(Role::King, king);

        let stuck_pawns = pawns & pawns::forward(position.occupied(), !color);
        let safe = !(pawns::attacks(enemy_pawns, !color) | stuck_pawns | SquareSet::of(king));
        let ring = ring(position.king(!color));
        // Sliders see through the pieces of their own that go the same way.
        let past_queens = position.occupied() ^ self.own(Role::Queen);
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let index = role as usize - 1;
            for square in self.own(role) {
                let attacked = match role {
                    Role::Knight => attacks::knight(square),
                    Role::Bishop => attacks::bishop(square, past_queens),
                    Role::Rook => attacks::rook(square, past_queens ^ self.own(Role::Rook)),
                    _ => {
                        attacks::bishop(square, position.occupied())
                            | attacks::rook(square, position.occupied())
                    }
                };
                reach.note(role, attacked);
                reach.ring_attackers += usize::from(!(attacked & ring).is_empty());
                self.add(PIECE + role as usize, 1);
                self.place(role, square);
                let mobility = (attacked & safe).len();
                self.add(MOBILITY + index, mobility);
                self.add(MOBILITY_OF + index * 16 + mobility.min(15), 1);
                self.add(RING_ATTACK + index, (attacked & ring).len());
            }
        }
        reach
    }

    #[inline(always)]
    fn posts(&mut self, reach: &Reach) {
        let (color, pawns, enemy_pawns) =
            (self.color, self.own(Role::Pawn), self.enemy(Role::Pawn));
        let (bishops, knights) = (self.own(Role::Bishop), self.own(Role::Knight));
        self.add(BISHOP_PAIR, usize::from(bishops.len() > 1));
        for shade in [SquareSet::DARK, !SquareSet::DARK] {
            self.add(PAWNS_ON_BISHOP_COLOUR, (bishops & shade).len() * (pawns & shade).len());
        }
        let ever_attacked = pawns::attacks(pawns::fill(enemy_pawns, !color), !color);
        let advanced = SquareSet(color.pick(0xFF_FFFF << 24, 0xFF_FFFF << 16));
        let outposts = reach.by_role[Role::Pawn as usize] & !ever_attacked & advanced;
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
    fn attack(&mut self, own: &Reach, enemy: &Reach) {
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

/// The squares around a king, and for one on an edge those that it would have a step further in.
#[inline(always)]
fn ring(king: Square) -> SquareSet {
    let inner = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6)).unwrap_or(king);
    attacks::king(inner) | SquareSet::of(inner)
}

#[inline(always)]
pub fn list<T: Terms>(position: &Position, terms: &mut T) -> Blend {
    terms.add(TEMPO, 1);
    let white = Side { position, color: Color::White, terms }.pieces();
    let black = Side { position, color: Color::Black, terms }.pieces();
    rest(&mut Side { position, color: Color::White, terms }, &white, &black);
    rest(&mut Side { position, color: Color::Black, terms }, &black, &white);

    // A minor piece counts 1, a rook 2 and a queen 4.
    let force = |color| {
        let count = |role| (position.pieces(color) & position.with_role(role)).len() as i32;
        count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen)
    };
    let (turn, [own, enemy]) = (position.turn(), [force(position.turn()), force(!position.turn())]);
    let scales = [scale(position, turn, own, enemy), scale(position, !turn, enemy, own)];
    Blend { opening: (own + enemy).min(24), scales }
}

#[inline(always)]
fn rest<T: Terms>(side: &mut Side<T>, own: &Reach, enemy: &Reach) {
    side.posts(own);
    side.attack(own, enemy);
    pawns::list(side, enemy.all);
}

/// How much of a side's advantage it can hope to turn into a win, in 16ths.
#[inline(always)]
fn scale(position: &Position, color: Color, own_force: i32, enemy_force: i32) -> i32 {
    let pawns = (position.pieces(color) & position.with_role(Role::Pawn)).len() as i32;
    let (bishops, knights) = (position.with_role(Role::Bishop), position.with_role(Role::Knight));
    let has_opposite_bishops = (own_force, enemy_force) == (1, 1)
        && bishops.len() == 2
        && (bishops & SquareSet::DARK).len() == 1;
    let has_two_knights = own_force == 2 && (position.pieces(color) & knights).len() == 2;
    match pawns {
        0 if own_force <= 1 || has_two_knights => 1,
        0 if own_force - enemy_force <= 1 => 4,
        _ if has_opposite_bishops => (6 + pawns).min(16),
        _ if own_force - enemy_force > 1 => 16,
        _ => (12 + pawns).min(16),
    }
}
