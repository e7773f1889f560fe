//! Static evaluation: the interface that the search calls, and its linear and neural implementations.

pub mod linear;
pub mod net;
#[cfg(test)]
mod tests;

use tabuleiro_rules::Position;

use crate::{Linear, Score, Weights, net::Net};

/// Scores positions for the search, which reports every move that it makes and unmakes.
///
/// An incrementally updated evaluator, such as an NNUE, keeps a stack of accumulators in step with
/// those calls. Each search thread works on its own clone, and begins with [`reset`](Self::reset).
pub trait Evaluator<P: Position>: Clone + Send + Sync {
    /// Discards any earlier state, and makes `root` the current position.
    fn reset(&mut self, root: &P);

    /// The search has gone from `before` to `after` by `action`, or by a null move if that is
    /// `None`. Many positions are never evaluated, so an expensive update is best done lazily.
    fn push(&mut self, before: &P, action: Option<P::Action>, after: &P);

    /// The search has undone the latest [`push`](Self::push).
    fn pop(&mut self);

    /// The score of `position`, which is always the current position, for the side to move.
    fn evaluate(&mut self, position: &P) -> Score;
}

/// Either kind of evaluator, so that a game's search is compiled once for both.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Evaluation {
    Linear(Weights),
    Net(Net),
}

impl From<Weights> for Evaluation {
    fn from(weights: Weights) -> Self {
        Self::Linear(weights)
    }
}

impl<P: Linear> Evaluator<P> for Evaluation {
    fn reset(&mut self, root: &P) {
        if let Self::Net(net) = self {
            net.reset(root);
        }
    }

    #[inline(always)]
    fn push(&mut self, before: &P, action: Option<P::Action>, after: &P) {
        if let Self::Net(net) = self {
            net.push(before, action, after);
        }
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Self::Net(net) = self {
            Evaluator::<P>::pop(net);
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, position: &P) -> Score {
        match self {
            Self::Linear(weights) => weights.evaluate(position),
            Self::Net(net) => net.evaluate(position),
        }
    }
}
