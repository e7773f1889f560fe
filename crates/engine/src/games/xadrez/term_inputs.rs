//! The terms that only the net reads. The linear evaluation has no weights for them, so it never computes them.

use tabuleiro_rules::{Role, SquareSet, xadrez::attacks};

use super::{
    non_pawns, pawns,
    terms::{AttackMap, SHARED_INPUTS, SideTerms, has_opposite_bishops, ring},
};
use crate::{TermSink, eval::linear::layout};

/// The four central files, without the first and last ranks.
const CENTRE: SquareSet = SquareSet(0x003C_3C3C_3C3C_3C00);

// A group of two terms is indexed by turn, and a group of eight by rank.
layout! {
    /// The inputs that are terms of the linear evaluation too.
    _SHARED: SHARED_INPUTS,
    PIN: 2,
    DISCOVERED_CHECK: 2,
    /// Squares from which a piece could give check, whether or not they are safe.
    CHECK_SQUARES: 1,
    /// Attacked squares in and before the king ring, and squares beside the king that are attacked more often than defended.
    KING_ZONE_ATTACK: 1,
    OUTNUMBERED_AT_KING: 1,
    /// The squares that the enemy king sees along open lines, and those that it can step to.
    KING_LINES: 1,
    KING_FLIGHTS: 1,
    QUEEN_TO_KING_DISTANCE: 1,
    /// Squares that both sides attack, and that the enemy does not hold firmly.
    CONTESTED: 1,
    KING_THREAT: 2,
    OUTNUMBERED: 2,
    HANGING_PIECE: 2,
    /// Safe squares from which a lesser piece would attack the queen.
    QUEEN_THREAT: 2,
    /// By the number of enemy pieces that are about to be won, up to two, and by turn.
    THREATENED_PIECES: 3 * 2,
    SPACE: 1,
    MOBILE_PAWNS: 1,
    RAMMED_PAWNS: 1,
    UNDEFENDED_PAWNS: 1,
    OPPOSITE_BISHOPS: 1,
    /// A pawn with no pawn ahead on its file, that is not passed.
    CANDIDATE: 8,
    PASSED_STOP_DEFENDED: 8,
    ROOK_BEHIND_PASSED: 1,
}

#[inline(always)]
pub fn list<T: TermSink>(side: &mut SideTerms<T>, own: &AttackMap, enemy: &AttackMap) {
    king_attack(side, own, enemy);
    threats(side, own, enemy);
    pawn_play(side, own, enemy);
}

#[inline(always)]
fn king_attack<T: TermSink>(side: &mut SideTerms<T>, own: &AttackMap, enemy: &AttackMap) {
    let (position, color, turn) = (side.position, side.color, usize::from(side.is_to_move()));
    let (king, occupied) = (position.king(!color), position.occupied());
    let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let queens = side.own(Role::Queen);

    // The pieces that alone stand between the king and a slider.
    let mut blockers = SquareSet::EMPTY;
    for slider in attacks::bishop(king, occupied & !diagonal) & (side.own(Role::Bishop) | queens) {
        blockers |= diagonal & attacks::bishop(slider, occupied);
    }
    for slider in attacks::rook(king, occupied & !straight) & (side.own(Role::Rook) | queens) {
        blockers |= straight & attacks::rook(slider, occupied);
    }
    side.add_input(PIN + turn, (blockers & non_pawns(position, !color)).len());
    side.add_input(DISCOVERED_CHECK + turn, (blockers & non_pawns(position, color)).len());

    let [_, knight, bishop, rook, queen, _] = own.by_role;
    let checks =
        attacks::knight(king) & knight | diagonal & (bishop | queen) | straight & (rook | queen);
    side.add_input(CHECK_SQUARES, (checks & !position.pieces(color)).len());
    let zone = ring(king) | pawns::forward(ring(king), !color);
    side.add_input(KING_ZONE_ATTACK, ((zone | pawns::beside(zone)) & own.all).len());
    side.add_input(OUTNUMBERED_AT_KING, (attacks::king(king) & own.twice & !enemy.twice).len());
    side.add_input(KING_LINES, ((diagonal | straight) & !occupied).len());
    side.add_input(KING_FLIGHTS, (attacks::king(king) & !position.pieces(!color) & !own.all).len());
    for queen in queens {
        side.add_input(QUEEN_TO_KING_DISTANCE, pawns::distance(queen, king));
    }
}

#[inline(always)]
fn threats<T: TermSink>(side: &mut SideTerms<T>, own: &AttackMap, enemy: &AttackMap) {
    let (position, color, turn) = (side.position, side.color, usize::from(side.is_to_move()));
    let [pawn, knight, bishop, rook, _, king] = own.by_role;
    let held = enemy.by_role[Role::Pawn as usize] | enemy.twice & !own.twice;
    side.add_input(CONTESTED, (own.all & enemy.all & !held).len());
    let targets = position.pieces(!color) & !side.enemy(Role::King);
    side.add_input(KING_THREAT + turn, (targets & king & !enemy.all).len());
    side.add_input(OUTNUMBERED + turn, (targets & !held & own.twice & !enemy.twice).len());

    let (pieces, queens) = (targets & !position.with_role(Role::Pawn), side.enemy(Role::Queen));
    let hanging = pieces & own.all & !enemy.all;
    side.add_input(HANGING_PIECE + turn, hanging.len());
    let threatened = hanging
        | pieces & pawn
        | (queens | side.enemy(Role::Rook)) & (knight | bishop)
        | queens & rook;
    side.add_input(THREATENED_PIECES + 2 * threatened.len().min(2) + turn, 1);
    for queen in queens {
        let occupied = position.occupied();
        let by_sliders =
            attacks::bishop(queen, occupied) & bishop | attacks::rook(queen, occupied) & rook;
        let squares = attacks::knight(queen) & knight | by_sliders & own.twice;
        side.add_input(QUEEN_THREAT + turn, (squares & !position.pieces(color) & !held).len());
    }
}

#[inline(always)]
fn pawn_play<T: TermSink>(side: &mut SideTerms<T>, own: &AttackMap, enemy: &AttackMap) {
    let (position, color) = (side.position, side.color);
    let (own_pawns, enemy_pawns) = (side.own(Role::Pawn), side.enemy(Role::Pawn));
    let stops = pawns::forward(own_pawns, color);
    side.add_input(
        SPACE,
        (pawns::fill(own_pawns, !color) & CENTRE & !own_pawns & !enemy.all).len(),
    );
    side.add_input(MOBILE_PAWNS, (stops & !position.occupied() & (own.all | !enemy.all)).len());
    side.add_input(RAMMED_PAWNS, (stops & enemy_pawns).len());
    side.add_input(UNDEFENDED_PAWNS, (own_pawns & !own.all).len());
    side.add_input(OPPOSITE_BISHOPS, usize::from(has_opposite_bishops(position)));

    let unopposed = own_pawns & !pawns::behind(own_pawns | enemy_pawns, color);
    let passed = pawns::passed(own_pawns, enemy_pawns, color);
    // Only the most advanced pawn of each kind counts, which needs no loop. With none, the rank is 0.
    side.add_input(CANDIDATE + side.furthest_rank(unopposed & !passed), 1);
    side.add_input(
        PASSED_STOP_DEFENDED + side.furthest_rank(pawns::forward(passed, color) & own.all),
        1,
    );
    side.add_input(ROOK_BEHIND_PASSED, (pawns::behind(passed, color) & side.own(Role::Rook)).len());
}
