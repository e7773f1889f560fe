//! Tells near twins: two puzzles that a solver would take for one.

use tabuleiro_rules::{Color, GameKind, Role, Square};

use super::Puzzle;

/// Positions that differ on no more squares are about two moves apart.
const MAX_DIFFERENT_SQUARES: u32 = 4;

/// A puzzle as its solver sees it, whatever their colour.
#[derive(Clone, Debug)]
pub struct Likeness {
    /// The squares of each kind of piece, the solver's and the opponent's.
    pieces: [[u64; Role::ALL.len()]; 2],
    /// Each action's piece, origin and target.
    solution: Vec<(Role, usize, usize)>,
}

impl Likeness {
    /// `None` if the puzzle is invalid.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let solution = puzzle.solution()?;
        let start = tabuleiro_rules::Sketch::from_fen(puzzle.game, &puzzle.fen).ok()?;
        // Dama's board is turned round, to keep its dark squares, and xadrez's is mirrored, to keep its wings.
        let flip = if start.turn == Color::White {
            0
        } else if puzzle.game == GameKind::Dama {
            63
        } else {
            56
        };
        let (seen, mut pieces) = (|square: Square| square.index() ^ flip, [[0; _]; 2]);
        for (square, piece) in start.pieces() {
            pieces[usize::from(piece.color != start.turn)][piece.role as usize] |=
                1 << seen(square);
        }
        let actions = (0..solution.played()).filter_map(|index| solution.move_at(index));
        Some(Self {
            pieces,
            solution: actions
                .map(|action| (action.piece.role, seen(action.from()), seen(action.to())))
                .collect(),
        })
    }

    /// Whether two puzzles are near twins: their positions are mostly the same, and either only a few squares differ or
    /// the solutions are the same too.
    pub fn is_near(&self, other: &Self) -> bool {
        let pairs = self.pieces.as_flattened().iter().zip(other.pieces.as_flattened());
        let (different, common) = pairs.fold((0, 0), |(different, common), (own, theirs)| {
            (different | own ^ theirs, common | own & theirs)
        });
        let [different, common] = [different, common].map(u64::count_ones);
        common >= different
            && (different <= MAX_DIFFERENT_SQUARES || self.solution == other.solution)
    }
}
