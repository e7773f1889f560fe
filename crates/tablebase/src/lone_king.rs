//! Xadrez's endings against a lone king, for drills: how soon one or two pieces mate or promote, when
//! none of them may be lost.
//!
//! The solver works on all the lone king's squares at once, as a bitboard for each placement of the
//! stronger side's pieces. That takes a fraction of a second, so no table is stored.

use tabuleiro_rules::{
    Color, Position as _, Role, Square, SquareSet,
    xadrez::{Position, attacks},
};

const A_FILE: u64 = 0x0101_0101_0101_0101;
/// XOR with a square's index mirrors its file, or its rank.
const FILE_FLIP: usize = 7;
const RANK_FLIP: usize = 56;
const SAFE_PROMOTIONS: [Role; 2] = [Role::Queen, Role::Rook];

/// The stronger side's pieces, the king first, with the indices of their squares. Its pawns go up.
#[derive(Clone, Copy)]
struct Army {
    pieces: [(Role, usize); 3],
    count: usize,
}

fn square(index: usize) -> Square {
    SquareSet(1 << index).first().expect("an index is under 64")
}

/// The squares from which a king can step to one of `squares`.
fn neighbours(squares: u64) -> u64 {
    let beside = (squares & !A_FILE) >> 1 | (squares << 1) & !A_FILE;
    beside | (beside | squares) << 8 | (beside | squares) >> 8
}

fn flipped(squares: u64, flip: usize) -> u64 {
    let squares = if flip & FILE_FLIP == 0 { squares } else { squares.reverse_bits().swap_bytes() };
    if flip & RANK_FLIP == 0 { squares } else { squares.swap_bytes() }
}

fn attacks_of((role, at): (Role, usize), occupied: u64) -> u64 {
    let (from, occupied) = (square(at), SquareSet(occupied));
    let attacked = match role {
        Role::Pawn => attacks::pawn(Color::White, from),
        Role::Knight => attacks::knight(from),
        Role::Bishop => attacks::bishop(from, occupied),
        Role::Rook => attacks::rook(from, occupied),
        Role::Queen => attacks::bishop(from, occupied) | attacks::rook(from, occupied),
        _ => attacks::king(from),
    };
    attacked.0
}

impl Army {
    fn pieces(&self) -> &[(Role, usize)] {
        &self.pieces[..self.count]
    }

    fn with(mut self, index: usize, piece: (Role, usize)) -> Self {
        self.pieces[index] = piece;
        self
    }

    fn occupied(&self) -> u64 {
        self.pieces().iter().fold(0, |all, &(_, at)| all | 1 << at)
    }

    fn attacked(&self) -> u64 {
        self.pieces().iter().fold(0, |all, &piece| all | attacks_of(piece, self.occupied()))
    }

    fn has_pawn(&self) -> bool {
        self.pieces().iter().any(|&(role, _)| role == Role::Pawn)
    }

    fn is_possible(&self) -> bool {
        self.occupied().count_ones() as usize == self.count
            && self.pieces().iter().all(|&(role, at)| role != Role::Pawn || (8..56).contains(&at))
    }

    /// The index of the mirror image that has the king on the left, and with no pawn also in the lower
    /// half. Also returns the flip that gives that image.
    fn index(&self) -> (usize, usize) {
        let king = self.pieces[0].1;
        let flip = if king % 8 >= 4 { FILE_FLIP } else { 0 }
            | if king >= 32 && !self.has_pawn() { RANK_FLIP } else { 0 };
        let slot = (king ^ flip) / 8 * 4 + (king ^ flip) % 8;
        (self.pieces()[1..].iter().fold(slot, |index, &(_, at)| index * 64 + (at ^ flip)), flip)
    }

    /// The same pieces, on the squares of an [`index`](Self::index).
    fn at_index(mut self, mut index: usize) -> Self {
        for piece in self.pieces[1..self.count].iter_mut().rev() {
            (piece.1, index) = (index % 64, index / 64);
        }
        self.with(0, (Role::King, index / 4 * 8 + index % 4))
    }

    /// Where a lone king on move is not stalemated, and cannot step to one of `escapes`.
    fn traps(&self, escapes: u64) -> u64 {
        let attacked = self.attacked();
        let possible = !(self.occupied() | attacks_of(self.pieces[0], 0));
        possible & (attacked | neighbours(!attacked)) & !neighbours(escapes & !attacked)
    }

    /// The lone king's squares for which the army has a move to one that `lost` holds, or a safe promotion.
    fn wins(&self, lost: &[u64]) -> u64 {
        let (occupied, mut won) = (self.occupied(), 0);
        for (index, &(role, from)) in self.pieces().iter().enumerate() {
            let after = |to: usize| {
                let (index, flip) = self.with(index, (role, to)).index();
                flipped(lost[index], flip)
            };
            if role != Role::Pawn {
                // A lone king in a slider's way would be in check, which the last line rules out.
                let targets = SquareSet(attacks_of((role, from), occupied) & !occupied);
                won |= targets.fold(0, |won, to| won | after(to.index()));
            } else if from >= 48 {
                let promoted = SAFE_PROMOTIONS.map(|role| self.with(index, (role, from + 8)));
                let possible = promoted.iter().filter(|army| army.is_possible());
                won |= possible.fold(0, |won, army| won | army.traps(army.occupied()));
            } else if occupied >> (from + 8) & 1 == 0 {
                won |= after(from + 8)
                    | if from < 16 { after(from + 16) & !(1 << (from + 8)) } else { 0 };
            }
        }
        won & !(occupied | self.attacked())
    }
}

/// The solution of one ending.
pub struct LoneKingTable {
    army: Army,
    /// By the army's index and the square of the lone king, which is to move: one more than the moves that the
    /// army needs, or 0 if it cannot force its goal.
    moves: Vec<[u8; 64]>,
}

impl LoneKingTable {
    /// Solves the ending in which a king has `roles` beside it.
    ///
    /// # Panics
    /// If there are more than two.
    pub fn solve(roles: &[Role]) -> Self {
        let mut army = Army { pieces: [(Role::King, 0); 3], count: 1 + roles.len() };
        roles.iter().enumerate().for_each(|(index, &role)| army.pieces[1 + index].0 = role);
        let size = if army.has_pawn() { 32 } else { 16 } << (6 * roles.len());
        let (mut lost, mut moves) = (vec![0; size], vec![[0; 64]; size]);
        for count in 1.. {
            // The first pass finds only the mates.
            let won = |army: &Army| if count == 1 { 0 } else { army.wins(&lost) };
            let traps = |army: Army| if army.is_possible() { army.traps(!won(&army)) } else { 0 };
            let next: Vec<_> = (0..size).map(|index| traps(army.at_index(index))).collect();
            if count > 1 && next == lost {
                break;
            }
            for ((moves, after), before) in moves.iter_mut().zip(&next).zip(&lost) {
                SquareSet(after & !before).for_each(|square| moves[square.index()] = count);
            }
            lost = next;
        }
        Self { army, moves }
    }

    /// The plies in which `strong` mates, or promotes to a queen or a rook, and loses no piece. `None` if the
    /// lone king can prevent that. The position must come from this table's ending.
    pub fn plies(&self, position: &Position, strong: Color) -> Option<u32> {
        let pieces = position.pieces(strong);
        (pieces.len() == self.army.count).then_some(())?;
        let (seen, mut left) =
            (|square: Square| square.index() ^ strong.pick(0, RANK_FLIP), pieces);
        let mut army = self.army;
        for (role, at) in &mut army.pieces[..self.army.count] {
            let Some(found) = (left & position.with_role(*role)).first() else { continue };
            (*at, left) = (seen(found), left ^ SquareSet::of(found));
        }
        if !left.is_empty() {
            return Self::is_safely_promoted(position, strong).then_some(0);
        }
        if position.turn() == strong {
            let actions = position.actions().into_iter();
            return Some(
                1 + actions
                    .filter_map(|action| self.plies(&position.after(action), strong))
                    .min()?,
            );
        }
        let (index, flip) = army.index();
        Some(2 * u32::from(self.moves[index][seen(position.king(!strong)) ^ flip].checked_sub(1)?))
    }

    fn is_safely_promoted(position: &Position, strong: Color) -> bool {
        let (replies, is_heavy) = (position.actions(), |role| !position.with_role(role).is_empty());
        let is_safe = position.turn() == strong
            || replies.iter().all(|&reply| position.victim(reply).is_none());
        match replies.is_empty() {
            true => !position.checkers().is_empty(),
            false => is_safe && SAFE_PROMOTIONS.into_iter().any(is_heavy),
        }
    }
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Refereed, Rules};

    use super::*;

    #[test]
    fn the_longest_mates_are_the_published_ones() {
        use Role::{Bishop, Knight, Queen, Rook};
        for (roles, longest) in
            [(&[Queen][..], 10), (&[Rook], 16), (&[Bishop, Bishop], 19), (&[Bishop, Knight], 33)]
        {
            let table = LoneKingTable::solve(roles);
            assert_eq!(table.moves.as_flattened().iter().max(), Some(&(longest + 1)), "{roles:?}");
        }
    }

    #[test]
    fn a_pawn_wins_with_the_opposition_and_outside_the_square() {
        let table = LoneKingTable::solve(&[Role::Pawn]);
        for (fen, strong, wins) in [
            ("8/4k3/8/4K3/4P3/8/8/8 b - -", Color::White, true),
            ("8/4k3/8/4K3/4P3/8/8/8 w - -", Color::White, false),
            ("8/8/8/4p3/4k3/8/4K3/8 w - -", Color::Black, true),
            ("k7/8/1K6/P7/8/8/8/8 w - -", Color::White, false),
            // The double step counts.
            ("8/8/8/8/8/6k1/P7/K7 w - -", Color::White, true),
            ("8/8/8/8/8/6k1/P7/K7 b - -", Color::White, false),
            // A queen would stalemate.
            ("8/k1P5/2K5/8/8/8/8/8 w - -", Color::White, true),
        ] {
            let position = Position::from_fen(fen, Rules::Oficial).unwrap();
            assert_eq!(table.plies(&position, strong).is_some(), wins, "{fen}");
        }
    }
}
