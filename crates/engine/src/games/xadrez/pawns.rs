//! Xadrez's pawn terms: pawn structure, passed pawns, and the king's shelter.

use tabuleiro_rules::{Color, Position as _, Role, Square, SquareSet};

use super::terms::{PAWN_TERMS, PIECE, SideTerms};
use crate::{TermSink, eval::linear::layout};

const A_FILE: u64 = 0x0101_0101_0101_0101;

// A group of eight terms is indexed by rank, counted from the pawn's own side.
layout! {
    ISOLATED: 1,
    DOUBLED: 1,
    BACKWARD: 1,
    SUPPORTED: 8,
    PHALANX: 8,
    PASSED: 8,
    /// A passed pawn whose stop square is occupied, or is attacked; or whose whole path is safe.
    PASSED_BLOCKED: 8,
    PASSED_STOP_ATTACKED: 8,
    PASSED_FREE: 8,
    /// The distance from a passed pawn's stop square to its own king, and to the enemy king.
    PASSED_OWN_KING: 8,
    PASSED_ENEMY_KING: 8,
    UNSTOPPABLE: 1,
    /// Indexed by whether the file is the king's or beside it, and by the rank of the nearest pawn
    /// on it, or 0 for none.
    SHELTER: 2 * 8,
    STORM: 2 * 8,
}

#[inline(always)]
pub fn forward(squares: SquareSet, color: Color) -> SquareSet {
    SquareSet(color.pick(squares.0 << 8, squares.0 >> 8))
}

#[inline(always)]
pub fn beside(squares: SquareSet) -> SquareSet {
    SquareSet((squares.0 & !A_FILE) >> 1 | squares.0 << 1 & !A_FILE)
}

#[inline(always)]
pub fn attacks(pawns: SquareSet, color: Color) -> SquareSet {
    forward(beside(pawns), color)
}

/// The squares, and all those in front of them.
#[inline(always)]
pub fn fill(squares: SquareSet, color: Color) -> SquareSet {
    let mut filled = squares.0;
    for by in [8, 16, 32] {
        filled |= color.pick(filled << by, filled >> by);
    }
    SquareSet(filled)
}

/// The squares behind any of these, as `color` moves.
#[inline(always)]
pub fn behind(squares: SquareSet, color: Color) -> SquareSet {
    fill(forward(squares, !color), !color)
}

/// The passed pawns among `own`. Of two on a file, only the first counts.
#[inline(always)]
pub fn passed(own: SquareSet, enemy: SquareSet, color: Color) -> SquareSet {
    own & !behind(own | enemy | beside(enemy), color)
}

#[inline(always)]
pub fn files(squares: SquareSet) -> SquareSet {
    SquareSet((fill(squares, Color::Black).0 & 0xFF) * A_FILE)
}

/// The nearest file or rank that is not an edge. `clamp` would compile to branches.
#[inline(always)]
pub fn inner(line: u8) -> u8 {
    [1, 1, 2, 3, 4, 5, 6, 6][usize::from(line)]
}

/// The Chebyshev distance: the number of king moves.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> usize {
    usize::from(a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())))
}

#[inline(always)]
pub fn list<T: TermSink>(side: &mut SideTerms<T>, enemy_attacks: SquareSet) {
    let (color, own, enemy) = (side.color, side.own(Role::Pawn), side.enemy(Role::Pawn));
    side.add_linear(PIECE, own.len());
    for square in own {
        side.add_piece_square(Role::Pawn, square);
    }
    let isolated = own & !beside(files(own));
    let backward =
        own & !isolated & !fill(beside(own), color) & forward(attacks(enemy, !color), !color);
    for (term, pawns) in
        [(ISOLATED, isolated), (DOUBLED, own & behind(own, color)), (BACKWARD, backward)]
    {
        side.add(PAWN_TERMS + term, pawns.len());
    }
    for (term, pawns) in [(SUPPORTED, own & attacks(own, color)), (PHALANX, own & beside(own))] {
        for square in pawns {
            side.add(PAWN_TERMS + term + side.rank(square), 1);
        }
    }
    for square in passed(own, enemy, color) {
        passed_pawn(side, square, enemy_attacks);
    }
    king_shelter(side, own, enemy);
}

#[inline(always)]
fn passed_pawn<T: TermSink>(side: &mut SideTerms<T>, square: Square, enemy_attacks: SquareSet) {
    let (position, color, rank) = (side.position, side.color, side.rank(square));
    let step = forward(SquareSet::of(square), color);
    let (path, next) = (fill(step, color), step.first().unwrap_or(square));
    let meets = |squares: SquareSet, others| usize::from(!(squares & others).is_empty());
    let counts = [
        (PASSED, 1),
        (PASSED_BLOCKED, meets(step, position.occupied())),
        (PASSED_STOP_ATTACKED, meets(step, enemy_attacks)),
        (PASSED_FREE, 1 - meets(path, enemy_attacks | position.pieces(!color))),
        (PASSED_OWN_KING, distance(next, position.king(color))),
        (PASSED_ENEMY_KING, distance(next, position.king(!color))),
    ];
    for (term, count) in counts {
        side.add(PAWN_TERMS + term + rank, count);
    }
    if position.pieces(!color) == side.enemy(Role::Pawn) | side.enemy(Role::King) {
        let goal = Square::new(square.file(), color.pick(7, 0)).unwrap_or(square);
        let head_start = usize::from(position.turn() != color);
        let is_out_of_reach =
            (7 - rank).min(5) + head_start < distance(goal, position.king(!color));
        side.add(PAWN_TERMS + UNSTOPPABLE, usize::from(is_out_of_reach));
    }
}

#[inline(always)]
fn king_shelter<T: TermSink>(side: &mut SideTerms<T>, own: SquareSet, enemy: SquareSet) {
    let (color, king) = (side.color, side.position.king(side.color));
    let ahead = fill(SquareSet(0xFF << (8 * king.rank())), color);
    let middle = inner(king.file());
    for file in [middle - 1, middle, middle + 1] {
        let nearest = |pawns: SquareSet| {
            let on_file = (pawns & ahead).0 & A_FILE << file;
            color.pick(on_file.trailing_zeros(), on_file.leading_zeros()) as usize / 8 % 8
        };
        let offset = usize::from(file == king.file()) * 8;
        side.add(PAWN_TERMS + SHELTER + offset + nearest(own), 1);
        side.add(PAWN_TERMS + STORM + offset + nearest(enemy), 1);
    }
}
