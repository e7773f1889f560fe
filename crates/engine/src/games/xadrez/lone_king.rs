//! The mop-up evaluation, for mating a lone king. Game results show only that such an ending is
//! won, so fitted weights would not show how to make progress.

use tabuleiro_rules::{
    Color, Position as _, Role, SquareSet,
    xadrez::{Position, attacks},
};

use super::{pawns, piece_value};
use crate::{Playable, Score};

/// A bonus, so that taking the last enemy piece raises the score.
const WON: Score = 2000;

/// The side whose king is alone.
#[inline(always)]
pub fn owner(position: &Position) -> Option<Color> {
    let is_alone = |&color: &Color| position.pieces(color) == SquareSet::of(position.king(color));
    Color::ALL.into_iter().find(is_alone)
}

/// The score for the side to move, if one king is alone and the other side can force mate.
#[inline(always)]
pub fn score(position: &Position) -> Option<Score> {
    let weak = owner(position)?;
    let score = strong_side_score(position, weak)?;
    Some(if position.turn() == weak { -score } else { score })
}

/// The weights are large, so that progress outweighs the score noise of the middle levels.
fn strong_side_score(position: &Position, weak: Color) -> Option<Score> {
    let has = |squares: SquareSet| !squares.is_empty();
    let (bishops, knights) = (position.with_role(Role::Bishop), position.with_role(Role::Knight));
    let mates_anywhere = has(position.with_role(Role::Queen) | position.with_role(Role::Rook))
        || has(bishops & SquareSet::DARK) && has(bishops & !SquareSet::DARK)
        || knights.len() >= 3;
    let cornering_bishop = bishops.first().filter(|_| !mates_anywhere && has(knights));
    if !mates_anywhere && cornering_bishop.is_none() {
        return None;
    }
    if position.turn() == weak && position.has_no_moves() && !position.is_forced() {
        return Some(0);
    }

    let lone = position.king(weak);
    let from_centre = |line: u8| Score::from(line.max(7 - line) - 4);
    let cornering =
        cornering_bishop.map_or(from_centre(lone.file()) + from_centre(lone.rank()), |bishop| {
            let file = if bishop.is_dark() { lone.file() } else { 7 - lone.file() };
            2 * Score::from((file + lone.rank()).abs_diff(7))
        });
    let own = position.king(!weak);
    let king_distance = own.file().abs_diff(lone.file()) + own.rank().abs_diff(lone.rank());
    let material: Score = Role::ALL[..5]
        .iter()
        .map(|&role| piece_value(role) * position.with_role(role).len() as Score)
        .sum();
    let freedom = king_area(position, weak) as Score;
    Some(
        WON + 2 * material
            + 60 * cornering
            + 50 * (14 - Score::from(king_distance))
            + 15 * (64 - freedom),
    )
}

/// How many squares the lone king could walk to, if nothing else moved.
fn king_area(position: &Position, weak: Color) -> usize {
    let (king, strong) = (SquareSet::of(position.king(weak)), position.pieces(!weak));
    let guarded_from = |square| match position.role_at(square) {
        Some(Role::Pawn) => attacks::pawn(!weak, square),
        Some(Role::Knight) => attacks::knight(square),
        Some(Role::Bishop) => attacks::bishop(square, strong),
        Some(Role::Rook) => attacks::rook(square, strong),
        Some(Role::Queen) => attacks::bishop(square, strong) | attacks::rook(square, strong),
        _ => attacks::king(square),
    };
    let blocked = strong.fold(strong, |blocked, square| blocked | guarded_from(square));
    let mut king_area = king;
    loop {
        let wider = king_area | pawns::beside(king_area);
        let grown = king_area | (wider | SquareSet(wider.0 << 8 | wider.0 >> 8)) & !blocked;
        if grown == king_area {
            return king_area.len();
        }
        king_area = grown;
    }
}
