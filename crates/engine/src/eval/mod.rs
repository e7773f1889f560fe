//! Static evaluation: the interface that the search calls, and its linear and neural implementations.

pub mod linear;
pub mod net;
pub mod policy;
mod term_inputs;
#[cfg(test)]
mod tests;

use tabuleiro_rules::{Position, RuleSet};
pub use term_inputs::TermInputs;

use crate::{Linear, Score, Weights, net::Net, policy::Policy, score::DECIDED};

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

    /// Sets the move scores of the quiet actions that remain to be tried. They start at 0, and the search then adds
    /// their history. It is not called in a forced position.
    #[inline(always)]
    fn score_quiets(&self, _position: &P, _quiets: &mut [(i32, P::Action)]) {}
}

/// The linear evaluation, perhaps with a net that corrects it and a policy net. The search is compiled once for all cases.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Evaluation {
    pub weights: Weights,
    pub net: Option<Net>,
    pub policy: Option<Policy>,
}

impl Evaluation {
    /// All that a game has for a rule set.
    pub fn best<P: Linear>(rules: RuleSet) -> Self {
        Self { weights: P::fitted(rules), net: P::net(rules), policy: P::policy() }
    }
}

impl From<Weights> for Evaluation {
    fn from(weights: Weights) -> Self {
        Self { weights, net: None, policy: None }
    }
}

impl<P: Linear> Evaluator<P> for Evaluation {
    fn reset(&mut self, _: &P) {
        self.net.iter_mut().for_each(Net::reset);
    }

    #[inline(always)]
    fn push(&mut self, _: &P, _: Option<P::Action>, _: &P) {
        self.net.iter_mut().for_each(Net::push);
    }

    #[inline(always)]
    fn pop(&mut self) {
        self.net.iter_mut().for_each(Net::pop);
    }

    #[inline(always)]
    fn evaluate(&mut self, position: &P) -> Score {
        let score = match (position.known_win_score(), &mut self.net) {
            (Some(known), _) => known,
            (None, Some(net)) => net.score(position, &self.weights),
            (None, None) => self.weights.score(position),
        };
        score.clamp(-DECIDED / 2, DECIDED / 2)
    }

    #[inline(always)]
    fn score_quiets(&self, position: &P, quiets: &mut [(i32, P::Action)]) {
        if P::POLICY_INPUTS > 0
            && let Some(policy) = &self.policy
        {
            policy.score(position, quiets);
        }
    }
}
