//! Mating a lone king. Games say only that it is won, so no fitted weight would tell how.

use tabuleiro_rules::{
    Color, Position as _, Role, SquareSet,
    xadrez::{Position, attacks},
};

use super::{pawns, worth};
use crate::{Playable, Score};

/// More than any position is worth in which the king still has company.
const WON: Score = 2000;

/// The side whose king is alone.
#[inline(always)]
pub fn owner(position: &Position) -> Option<Color> {
    let is_alone = |&color: &Color| position.pieces(color) == SquareSet::of(position.king(color));
    Color::ALL.into_iter().find(is_alone)
}

/// For the side to move, where one king is alone and the other side can force mate.
#[inline(always)]
pub fn score(position: &Position) -> Option<Score> {
    let weak = owner(position)?;
    let score = for_the_strong(position, weak)?;
    Some(if position.turn() == weak { -score } else { score })
}

/// The steps are steep, so that they show through the misjudgements of the middle levels.
fn for_the_strong(position: &Position, weak: Color) -> Option<Score> {
    let has = |squares: SquareSet| !squares.is_empty();
    let (bishops, knights) = (position.with_role(Role::Bishop), position.with_role(Role::Knight));
    let mates_anywhere = has(position.with_role(Role::Queen) | position.with_role(Role::Rook))
        || has(bishops & SquareSet::DARK) && has(bishops & !SquareSet::DARK)
        || knights.len() >= 3;
    let cornering_bishop = bishops.first().filter(|_| !mates_anywhere && has(knights));
    if !mates_anywhere && cornering_bishop.is_none() {
        return None;
    }
    if position.turn() == weak && position.is_stuck() && !position.is_pressed() {
        return Some(0);
    }

    let lone = position.king(weak);
    let from_centre = |line: u8| Score::from(line.max(7 - line) - 4);
    let driven =
        cornering_bishop.map_or(from_centre(lone.file()) + from_centre(lone.rank()), |it| {
            let file = if it.is_dark() { lone.file() } else { 7 - lone.file() };
            2 * Score::from((file + lone.rank()).abs_diff(7))
        });
    let own = position.king(!weak);
    let apart = own.file().abs_diff(lone.file()) + own.rank().abs_diff(lone.rank());
    let material: Score = Role::ALL[..5]
        .iter()
        .map(|&role| worth(role) * position.with_role(role).len() as Score)
        .sum();
    let freedom = room(position, weak) as Score;
    Some(WON + 2 * material + 60 * driven + 50 * (14 - Score::from(apart)) + 15 * (64 - freedom))
}

/// How many squares the lone king could walk to, if nothing else moved.
fn room(position: &Position, weak: Color) -> usize {
    let (king, strong) = (SquareSet::of(position.king(weak)), position.pieces(!weak));
    let guarded_from = |square| match position.role_at(square) {
        Some(Role::Pawn) => attacks::pawn(!weak, square),
        Some(Role::Knight) => attacks::knight(square),
        Some(Role::Bishop) => attacks::bishop(square, strong),
        Some(Role::Rook) => attacks::rook(square, strong),
        Some(Role::Queen) => attacks::bishop(square, strong) | attacks::rook(square, strong),
        _ => attacks::king(square),
    };
    let barred = strong.fold(strong, |barred, square| barred | guarded_from(square));
    let mut room = king;
    loop {
        let wider = room | pawns::beside(room);
        let grown = room | (wider | SquareSet(wider.0 << 8 | wider.0 >> 8)) & !barred;
        if grown == room {
            return room.len();
        }
        room = grown;
    }
}
