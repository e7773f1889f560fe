//! Converts an engine score to a win percentage.

use tabuleiro_engine::{Score, ScoreKind};
use tabuleiro_rules::{GameKind, Refereed};

/// A review's short searches see only part of what a positional mistake costs in xadrez. With a
/// curve this much steeper, they find nearly as many mistakes in a game as Stockfish does.
const STEEPNESS_IN_REVIEWS: f32 = 1.2;

/// The win percentage of the side to move, with a draw as half a win.
pub fn win_percent<P: Refereed>(position: &P, score: Score) -> f32 {
    on_curve(position, score, 1.0)
}

/// The win percentage for a score from a review's short search.
pub(crate) fn review_win_percent<P: Refereed>(position: &P, score: Score) -> f32 {
    on_curve(position, score, if P::GAME == GameKind::Xadrez { STEEPNESS_IN_REVIEWS } else { 1.0 })
}

fn on_curve<P: Refereed>(position: &P, score: Score, steepness: f32) -> f32 {
    let points = match score.into() {
        ScoreKind::Win(_) => return 100.0,
        ScoreKind::Loss(_) => return 0.0,
        ScoreKind::Estimate(points) => points as f32,
    };
    let rules = position.rule_set();
    let logit = match P::GAME {
        // Lichess's curve, fitted to human games. It expects Stockfish's scores, which are larger
        // than ours for a small advantage and smaller for a large one, so ours are rescaled first.
        GameKind::Xadrez => (600.0 * (points / 480.0).tanh() + 0.08 * points) / 271.6,
        // The `curve` example fits these divisors to self-play, one for each set of weights.
        GameKind::Dama if !rules.men_capture_backward() => points / 107.0,
        GameKind::Dama if rules.forces_capture() => points / 115.0,
        GameKind::Dama => points / 71.0,
    };
    100.0 / (1.0 + (-steepness * logit).exp())
}
