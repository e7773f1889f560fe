//! The list of drills, and the ideas that their positions must show.

use std::ops::RangeInclusive;

use tabuleiro_rules::{
    GameKind,
    Role::{self, Bishop, Crowned, King, Knight, Man, Pawn, Queen, Rook},
    Square,
};

use super::{
    Candidate, Drill,
    DrillGoal::{self, Hold, Mate, Promote, Win},
};

type Idea = fn(&Candidate) -> bool;

/// Every drill, in each game's order.
#[rustfmt::skip]
pub const DRILLS: [Drill; 39] = [
    dama("opposition", Win, [&[Man], &[Man]], 3..=6, takes_file),
    dama("king-man", Win, [&[Crowned], &[Man]], 3..=6, has_trap),
    dama("two-men-man", Win, [&[Man, Man], &[Man]], 4..=7, has_trap),
    dama("three-men-man", Win, [&[Man, Man, Man], &[Man]], 4..=7, has_trap),
    dama("king-and-man-man", Win, [&[Crowned, Man], &[Man]], 3..=6, has_trap),
    dama("two-men-two-men", Win, [&[Man, Man], &[Man, Man]], 5..=9, has_trap),
    dama("king-two-men", Win, [&[Crowned], &[Man, Man]], 4..=8, has_trap),
    dama("king-three-men", Win, [&[Crowned], &[Man, Man, Man]], 5..=10, has_trap),
    dama("king-and-man-two-men", Win, [&[Crowned, Man], &[Man, Man]], 4..=8, has_trap),
    dama("two-kings-two-men", Win, [&[Crowned, Crowned], &[Man, Man]], 4..=7, has_trap),
    dama("two-kings-king", Win, [&[Crowned, Crowned], &[Crowned]], 2..=4, has_trap),
    dama("king-and-man-king", Win, [&[Crowned, Man], &[Crowned]], 2..=4, has_trap),
    dama("three-kings-finish", Win, [&[Crowned, Crowned, Crowned], &[Crowned]], 3..=5, any),
    dama("three-kings", Win, [&[Crowned, Crowned, Crowned], &[Crowned]], 8..=14, any),
    dama("two-kings-and-man-king", Win, [&[Crowned, Crowned, Man], &[Crowned]], 7..=14, has_trap),
    dama("hold-man", Hold, [&[Man], &[Man]], 0..=0, is_narrow),
    dama("hold-two-men", Hold, [&[Man], &[Man, Man]], 0..=0, is_narrow),
    dama("hold-two-kings", Hold, [&[Crowned], &[Crowned, Crowned]], 0..=0, is_narrow),
    dama("hold-three-kings", Hold, [&[Crowned], &[Crowned, Crowned, Crowned]], 0..=0, holds_long_diagonal),
    against_king("queen-and-rook", Mate, &[King, Queen, Rook], 4..=6, any),
    against_king("two-rooks", Mate, &[King, Rook, Rook], 5..=7, any),
    against_king("queen-finish", Mate, &[King, Queen], 2..=3, any),
    against_king("queen", Mate, &[King, Queen], 7..=10, any),
    against_king("rook-finish", Mate, &[King, Rook], 2..=4, any),
    against_king("rook", Mate, &[King, Rook], 11..=16, any),
    against_king("bishops-finish", Mate, &[King, Bishop, Bishop], 3..=5, any),
    against_king("bishops", Mate, &[King, Bishop, Bishop], 13..=19, any),
    against_king("bishop-knight-finish", Mate, &[King, Bishop, Knight], 3..=6, any),
    against_king("bishop-knight", Mate, &[King, Bishop, Knight], 22..=28, any),
    against_king("pawn-race", Promote, &[King, Pawn], 3..=5, only_pawn_runs),
    against_king("pawn-escort", Promote, &[King, Pawn], 8..=13, has_trap),
    against_king("king-opposition", Promote, &[King, Pawn], 6..=14, takes_opposition),
    against_king("rook-pawn", Promote, &[King, Pawn], 6..=10, has_rook_pawn),
    against_king("two-pawns", Promote, &[King, Pawn, Pawn], 7..=12, has_trap),
    against_king("knight-pawn", Promote, &[King, Knight, Pawn], 7..=12, has_trap),
    against_king("bishop-pawn", Promote, &[King, Bishop, Pawn], 7..=12, has_trap),
    against_pawn("hold-square", chases_pawn),
    against_pawn("hold-opposition", takes_opposition),
    against_pawn("hold-rook-pawn", has_rook_pawn),
];

const fn dama(
    id: &'static str,
    goal: DrillGoal,
    pieces: [&'static [Role]; 2],
    moves: RangeInclusive<u32>,
    shows_idea: Idea,
) -> Drill {
    Drill { game: GameKind::Dama, id, goal, pieces, moves, shows_idea }
}

const fn against_king(
    id: &'static str,
    goal: DrillGoal,
    own: &'static [Role],
    moves: RangeInclusive<u32>,
    shows_idea: Idea,
) -> Drill {
    Drill { game: GameKind::Xadrez, id, goal, pieces: [own, &[King]], moves, shows_idea }
}

const fn against_pawn(id: &'static str, shows_idea: Idea) -> Drill {
    Drill {
        game: GameKind::Xadrez,
        id,
        goal: Hold,
        pieces: [&[King], &[King, Pawn]],
        moves: 0..=0,
        shows_idea,
    }
}

impl Candidate {
    fn squares_of(&self, role: Role) -> impl Iterator<Item = Square> {
        self.sketch.pieces().filter(move |(_, piece)| piece.role == role).map(|(square, _)| square)
    }

    /// Whether there is one right move, and its piece then stands on the file of the opponent's `role`, so many
    /// ranks away.
    fn only_move_faces(&self, role: Role, ranks: RangeInclusive<u8>) -> bool {
        let [only] = &self.right[..] else { return false };
        let mut others = self.squares_of(role).filter(|&square| square != only.from());
        let faces = |other: Square| {
            other.file() == only.to().file()
                && ranks.contains(&other.rank().abs_diff(only.to().rank()))
        };
        self.wrong > 0 && only.piece.role == role && others.any(faces)
    }
}

fn any(_: &Candidate) -> bool {
    true
}

/// At least a third of the first moves are wrong.
fn has_trap(candidate: &Candidate) -> bool {
    2 * candidate.wrong >= candidate.right.len()
}

/// At least half of the first moves are wrong.
fn is_narrow(candidate: &Candidate) -> bool {
    candidate.wrong >= candidate.right.len()
}

fn takes_file(candidate: &Candidate) -> bool {
    candidate.only_move_faces(Man, 2..=6)
}

fn takes_opposition(candidate: &Candidate) -> bool {
    candidate.only_move_faces(King, 2..=2)
}

fn only_pawn_runs(candidate: &Candidate) -> bool {
    candidate.right.iter().all(|right| right.piece.role == Pawn)
}

fn has_rook_pawn(candidate: &Candidate) -> bool {
    is_narrow(candidate) && candidate.squares_of(Pawn).all(|pawn| [0, 7].contains(&pawn.file()))
}

/// Both kings are far from the pawn.
fn chases_pawn(candidate: &Candidate) -> bool {
    let is_far = |pawn: Square| {
        candidate.squares_of(King).all(|king| king.file().abs_diff(pawn.file()) >= 3)
    };
    is_narrow(candidate) && candidate.squares_of(Pawn).all(is_far)
}

fn holds_long_diagonal(candidate: &Candidate) -> bool {
    is_narrow(candidate)
        && candidate.right.iter().all(|right| right.to().file() == right.to().rank())
}
