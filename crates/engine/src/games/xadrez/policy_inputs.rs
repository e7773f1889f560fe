//! What the policy net reads of a position and of its quiet moves.

use std::convert::identity;

use tabuleiro_rules::{
    Position as _, Role, Square, SquareSet,
    xadrez::{Action, Position, attacks},
};

use super::{
    non_pawns, pawns,
    terms::{AttackMap, attack_map},
};
use crate::{eval::linear::layout, policy::ActionInputs};

// Squares are seen as in the net's planes: the mover plays upward, with its king on the left.
layout! {
    /// By whether the piece is attacked, by side, by role and by square.
    PIECE: 2 * 2 * 6 * 64,
    /// By role, by whether the square suits the role (see `posts`), and by square.
    ORIGIN: 6 * 2 * 64,
    TARGET: 6 * 2 * 64,
    /// By role, and by the ranks and the files from the target to the enemy king.
    TARGET_TO_KING: 6 * 16 * 8,
    /// By role, by the danger on the origin and on the target, and by the move's aims.
    TACTICS: 6 * 4 * 4 * 16,
}

/// The squares that matter to the moves of one role.
#[derive(Clone, Copy, Default)]
struct RoleSquares {
    /// The two bits of a square's danger: 0 if it is not attacked, 1 if it is attacked and defended, 2 if it is
    /// attacked and not defended, and 3 if a pawn or a lesser piece attacks it.
    origin_danger: [SquareSet; 2],
    target_danger: [SquareSet; 2],
    /// From where a piece would attack the king, a greater piece, or an undefended one; or defend a hanging one.
    aims: [SquareSet; 4],
    /// Where the role usually stands well.
    posts: SquareSet,
}

/// The position's inputs, and the function that gives a move's.
#[inline(always)]
pub fn list(position: &Position) -> (impl Iterator<Item = usize>, impl Fn(Action) -> ActionInputs) {
    let turn = position.turn();
    let flip = turn.pick(0, 56) | if position.king(turn).file() >= 4 { 7 } else { 0 };
    let (own, enemy) = (attack_map(position, turn), attack_map(position, !turn));
    let attacked = position.pieces(turn) & enemy.all | position.pieces(!turn) & own.all;
    let of_piece = identity(
        #[inline(always)]
        move |square| {
            let kind = bits(&[attacked, position.pieces(!turn)], square);
            let role = position.role_at(square).unwrap_or(Role::King);
            PIECE + (kind * 6 + role as usize) * 64 + (square.index() ^ flip)
        },
    );
    let by_role = role_squares(position, &own, &enemy);
    let king = position.king(!turn).index() ^ flip;
    let of_move = identity(
        #[inline(always)]
        move |action: Action| {
            let (role, from, to) = (action.role() as usize, action.from(), action.to());
            let RoleSquares { origin_danger, target_danger, aims, posts } = &by_role[role];
            let (origin, target) = (from.index() ^ flip, to.index() ^ flip);
            let to_king = (8 + king / 8 - target / 8) * 8 + (king % 8).abs_diff(target % 8);
            let danger = bits(origin_danger, from) * 4 + bits(target_danger, to);
            [
                ORIGIN + (role * 2 + bits(&[*posts], from)) * 64 + origin,
                TARGET + (role * 2 + bits(&[*posts], to)) * 64 + target,
                TARGET_TO_KING + role * 128 + to_king,
                TACTICS + (role * 16 + danger) * 16 + bits(aims, to),
            ]
        },
    );
    (position.occupied().map(of_piece), of_move)
}

/// One bit for each set, the first one highest: whether the set contains the square.
#[inline(always)]
fn bits<const N: usize>(sets: &[SquareSet; N], square: Square) -> usize {
    let mut bits = 0;
    for set in sets {
        bits = 2 * bits + usize::from(set.contains(square));
    }
    bits
}

/// Two more than the roles, so that a role's index needs no check.
#[inline(always)]
fn role_squares(position: &Position, own: &AttackMap, enemy: &AttackMap) -> [RoleSquares; 8] {
    let (turn, kings) = (position.turn(), position.with_role(Role::King));
    let checks = attacking_squares(position, position.pieces(!turn) & kings);
    let at_greater = attacks_on_greater(position, own, enemy);
    let at_undefended = attacking_squares(position, position.pieces(!turn) & !kings & !enemy.all);
    let at_hanging =
        attacking_squares(position, position.pieces(turn) & !kings & enemy.all & !own.all);
    let posts = posts(position, own, enemy);

    let [pawn, knight, bishop, rook, ..] = enemy.by_role;
    let by_minor = pawn | knight | bishop;
    let by_lesser = [pawn, pawn, pawn, by_minor, by_minor | rook, SquareSet::EMPTY];
    let mut by_role = [RoleSquares::default(); 8];
    for role in 0..6 {
        let danger = |defended: SquareSet| {
            [by_lesser[role] | enemy.all & !defended, by_lesser[role] | enemy.all & defended]
        };
        by_role[role] = RoleSquares {
            origin_danger: danger(own.all),
            // A piece attacks its own target, and a pawn does not.
            target_danger: danger(if role == Role::Pawn as usize { own.all } else { own.twice }),
            aims: [checks[role], at_greater[role], at_undefended[role], at_hanging[role]],
            posts: posts[role],
        };
    }
    by_role
}

/// By role, the squares from which a piece would attack a greater one. The queen's targets are the squares beside the
/// enemy king that only the king defends, and that another piece attacks.
#[inline(always)]
fn attacks_on_greater(position: &Position, own: &AttackMap, enemy: &AttackMap) -> [SquareSet; 6] {
    let opponent = !position.turn();
    let theirs = |role| position.pieces(opponent) & position.with_role(role);
    let [_, knight, bishop, ..] =
        attacking_squares(position, theirs(Role::Rook) | theirs(Role::Queen));
    let rook = attacking_squares(position, theirs(Role::Queen))[Role::Rook as usize];
    let supported = own.twice | own.all & !own.by_role[Role::Queen as usize];
    let weak_by_king = enemy.by_role[Role::King as usize] & supported & !enemy.twice;
    let queen = attacking_squares(position, weak_by_king)[Role::Queen as usize];
    let pawn = pawns::attacks(non_pawns(position, opponent) & !theirs(Role::King), opponent);
    [pawn, knight, bishop, rook, queen, SquareSet::EMPTY]
}

/// The squares that suit each role. Pawn: where it would be passed. Knight and bishop: outposts. Rook: no own pawn ahead.
/// Queen: attacked twice by its side. King: just behind an own pawn.
#[inline(always)]
fn posts(position: &Position, own: &AttackMap, enemy: &AttackMap) -> [SquareSet; 6] {
    let (turn, all_pawns) = (position.turn(), position.with_role(Role::Pawn));
    let own_pawns = all_pawns & position.pieces(turn);
    let never_attacked = !pawns::fill(enemy.by_role[Role::Pawn as usize], !turn);
    let passed = never_attacked & !pawns::fill(all_pawns & !own_pawns, !turn);
    let outposts = never_attacked & own.by_role[Role::Pawn as usize];
    let half_open = !pawns::fill(own_pawns, !turn);
    [passed, outposts, outposts, half_open, own.twice, pawns::forward(own_pawns, !turn)]
}

/// By role, the squares from which a piece of the side to move would attack one of the targets.
#[inline(always)]
fn attacking_squares(position: &Position, targets: SquareSet) -> [SquareSet; 6] {
    let [mut knight, mut diagonal, mut straight, mut king] = [SquareSet::EMPTY; 4];
    for target in targets {
        knight |= attacks::knight(target);
        diagonal |= attacks::bishop(target, position.occupied());
        straight |= attacks::rook(target, position.occupied());
        king |= attacks::king(target);
    }
    let pawn = pawns::attacks(targets, !position.turn());
    [pawn, knight, diagonal, straight, diagonal | straight, king]
}
