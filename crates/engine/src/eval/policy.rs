//! A policy net, which guesses the best quiet actions before the search has tried any.
//!
//! The position's inputs sum to one vector, which is clipped, and an action's inputs sum to another. The dot product
//! of the two is the action's logit: a softmax over the quiet actions gives each one's chance of being the best.

use std::sync::Arc;

use crate::{Linear, search::cpu::with_vectors};

/// The length of the vectors.
pub const WIDTH: usize = 32;
/// The integer that stands for 1 in a weight.
pub const ONE: i16 = 256;
/// What a logit of 1 is worth as a move score, beside the history.
pub const POINTS_PER_LOGIT: i32 = 2560;
/// The move score of an action whose logit is halfway between the mean and the best.
const MIDWAY_POINTS: i32 = 3000;

/// The inputs of one action.
pub type ActionInputs = [usize; 4];

/// One input's weights, aligned for vector instructions.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// A row of weights for each of a game's [policy inputs](Linear::policy_inputs). Clones share the rows.
#[derive(Clone, Debug)]
pub struct Policy(Arc<[Row]>);

impl Policy {
    /// Reads rows of little-endian 16-bit numbers. Returns `None` if their number is wrong for `P`.
    pub fn from_bytes<P: Linear>(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * WIDTH]| {
            Row(std::array::from_fn(|index| i16::from_le_bytes(bytes.as_chunks().0[index])))
        };
        (bytes.len() == 2 * WIDTH * P::POLICY_INPUTS)
            .then(|| Self(bytes.as_chunks().0.iter().map(row).collect()))
    }

    /// Sets the move score of each of the position's quiet actions.
    #[inline(always)]
    pub fn score<P: Linear>(&self, position: &P, quiets: &mut [(i32, P::Action)]) {
        with_vectors(
            #[inline(always)]
            || self.score_inlined(position, quiets),
        );
    }

    #[inline(always)]
    fn score_inlined<P: Linear>(&self, position: &P, quiets: &mut [(i32, P::Action)]) {
        let (position_inputs, inputs_of) = position.policy_inputs();
        let mut context = self.sum::<P>(position_inputs);
        for value in &mut context {
            *value = (*value).clamp(0, ONE);
        }
        let (mut total, mut best) = (0, i32::MIN);
        for (logit, action) in &mut *quiets {
            let (weights, mut product) = (self.sum::<P>(inputs_of(*action)), 0);
            for neuron in 0..WIDTH {
                product += i32::from(context[neuron]) * i32::from(weights[neuron]);
            }
            *logit = product >> ONE.ilog2();
            (total, best) = (total + *logit, best.max(*logit));
        }
        // Only the differences between logits have a meaning, and pruning and reductions read the move score itself.
        let midway = (total / quiets.len().max(1) as i32).midpoint(best);
        for (logit, _) in quiets {
            *logit = (*logit - midway) * (POINTS_PER_LOGIT / i32::from(ONE)) + MIDWAY_POINTS;
        }
    }

    #[inline(always)]
    fn sum<P: Linear>(&self, inputs: impl IntoIterator<Item = usize>) -> [i16; WIDTH] {
        let (rows, mut sums) = (&self.0[..P::POLICY_INPUTS], [0_i16; WIDTH]);
        for input in inputs {
            for (sum, weight) in sums.iter_mut().zip(&rows[input].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_pcg::Pcg64Mcg;
    use tabuleiro_rules::{
        Position as _, Refereed, Rules,
        xadrez::{Action, Position},
    };

    use super::*;
    use crate::Playable;

    fn quiets(position: &Position) -> Vec<(i32, Action)> {
        let actions = position.actions().into_iter();
        actions.filter(|&action| position.gain(action) == 0).map(|action| (0, action)).collect()
    }

    fn favourite(fen: &str) -> String {
        let position = Position::from_fen(fen, Rules::Oficial).unwrap();
        let mut quiets = quiets(&position);
        Position::policy().unwrap().score(&position, &mut quiets);
        position.write(quiets.iter().max_by_key(|quiet| quiet.0).unwrap().1)
    }

    #[test]
    fn the_policy_likes_a_fork_for_either_side_and_on_either_wing() {
        assert_eq!(favourite("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - -"), "d5c7");
        assert_eq!(favourite("6k1/pp3ppp/8/8/3n4/8/PP3PPP/R3K3 b - -"), "d4c2");
        assert_eq!(favourite("3k3r/ppp3pp/8/4N3/8/8/PPP3PP/1K6 w - -"), "e5f7");
    }

    #[test]
    fn the_scores_are_the_same_with_and_without_vector_instructions() {
        let (policy, mut random) = (Position::policy().unwrap(), Pcg64Mcg::seed_from_u64(1));
        let mut position = Position::start(Rules::Oficial);
        for _ in 0..1500 {
            let (mut portable, mut vectorized) = (quiets(&position), quiets(&position));
            policy.score_inlined(&position, &mut portable);
            policy.score(&position, &mut vectorized);
            assert_eq!(portable, vectorized);
            let next = position.actions().choose(&mut random).map(|&action| position.after(action));
            position = next.unwrap_or(Position::start(Rules::Oficial));
        }
    }
}
