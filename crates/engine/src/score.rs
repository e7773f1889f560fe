//! What a position is worth to the side to move.

/// Hundredths of a pawn or of a man, or else a win or a loss at a known distance.
pub type Score = i32;

pub(crate) const INFINITE: Score = 32_000;
/// A game that is won at the root. One that is won later is worth a point less for each ply.
pub(crate) const WIN: Score = 31_000;
/// No evaluation reaches it, and every win does.
pub(crate) const DECIDED: Score = 30_000;

/// A score as it stands so many plies later, when a win or a loss is that much nearer.
#[inline(always)]
pub(crate) fn shifted(score: Score, plies: Score) -> Score {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

/// A [`Score`] as it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In hundredths of a pawn or of a man.
    Estimate(i32),
    /// The side to move wins with this move of its own, counting from 1.
    Win(u32),
    /// It loses after so many moves of the opponent's.
    Loss(u32),
}

impl From<Score> for Verdict {
    fn from(score: Score) -> Self {
        let moves = (WIN - score.abs()).unsigned_abs().div_ceil(2);
        match score {
            DECIDED.. => Self::Win(moves),
            _ if score <= -DECIDED => Self::Loss(moves),
            _ => Self::Estimate(score),
        }
    }
}
