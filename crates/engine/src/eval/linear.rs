//! Tapered linear evaluation: a sum of terms, each with an opening weight and an endgame weight.
//!
//! A game lists its terms once, and both the search and the trainer read that list.

use std::sync::Arc;

use tabuleiro_rules::{Color, RuleSet};

use crate::{
    Score, TermInputs,
    engine::CompiledSearch,
    net::Net,
    policy::{ActionInputs, Policy},
};

/// Receives the terms of a position.
pub trait TermSink {
    /// Adds a term that occurs `count` more times for the side to move than for the opponent.
    fn add(&mut self, term: usize, count: i32);

    /// Swaps the sides of every term added so far. It lets a game add terms as White sees them.
    fn negate(&mut self);

    /// Adds one of the net's [term inputs](Linear::TERM_INPUTS), which occurs `count` times for `side`.
    #[inline(always)]
    fn add_input(&mut self, _side: Color, _input: usize, _count: usize) {}
}

/// How a position's opening sum and endgame sum are combined into its score.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    /// The game phase: the opening sum's share, in 24ths.
    pub opening: i32,
    /// Scale factors in 16ths: for an advantage of the side to move, and for one of the opponent.
    pub scales: [i32; 2],
}

/// A game with a linear evaluation and a compiled search.
pub trait Linear: CompiledSearch {
    /// How many terms there are.
    const TERMS: usize;
    /// How many inputs the net gets from [`terms`](Self::terms), besides those of its planes.
    const TERM_INPUTS: usize = 0;
    /// How many inputs the policy net has, for positions and for actions together.
    const POLICY_INPUTS: usize = 0;
    /// The scale of the logistic curve: the score at which a side expects 73% of the points.
    const SPREAD: f32;

    /// Lists a position's terms.
    fn terms(&self, terms: &mut impl TermSink) -> Blend;

    /// The policy net's inputs for the position, and the function that gives those of a quiet action.
    #[inline(always)]
    fn policy_inputs(
        &self,
    ) -> (impl Iterator<Item = usize>, impl Fn(Self::Action) -> ActionInputs) {
        (std::iter::empty(), |_| [0; _])
    }

    /// A fixed formula's score for a known won ending, such as mating a lone king. It replaces the
    /// terms.
    #[inline(always)]
    fn known_win_score(&self) -> Option<Score> {
        None
    }

    /// The weights that fitting starts from: little more than material.
    fn material_only() -> Weights;

    /// The weights that were fitted for a rule set, or for the one most like it.
    fn fitted(rules: impl Into<RuleSet>) -> Weights;

    /// The net that was trained to correct those weights under a rule set, if there is one.
    fn net(_rules: RuleSet) -> Option<Net> {
        None
    }

    /// The game's policy net, if there is one.
    fn policy() -> Option<Policy> {
        None
    }
}

/// An opening and an endgame weight for each term. Clones share them.
#[derive(Clone, Debug)]
pub struct Weights {
    /// Both weights in one number, the endgame's in the high half, so that one addition sums both.
    packed: Arc<[i32]>,
}

impl Weights {
    /// Each term's two weights.
    pub fn pairs(&self) -> impl Iterator<Item = [i16; 2]> {
        self.packed.iter().map(|&packed| unpack(packed))
    }

    /// Reads a weights file of little-endian 16-bit numbers. Returns `None` if its size is wrong
    /// for `P`.
    pub fn from_bytes<P: Linear>(bytes: &[u8]) -> Option<Self> {
        let pair =
            |&[a, b, c, d]: &[u8; 4]| [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])];
        (bytes.len() == 4 * P::TERMS).then(|| bytes.as_chunks().0.iter().map(pair).collect())
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.pairs().flatten().flat_map(i16::to_le_bytes).collect()
    }

    /// The weighted sum of a position's terms, for the side to move.
    #[inline(always)]
    pub fn score<P: Linear>(&self, position: &P) -> Score {
        let mut sum = self.empty_sum::<P>();
        let blend = position.terms(&mut sum);
        sum.score(blend)
    }

    /// The [score](Self::score). The position's term inputs are left in `inputs`.
    #[inline(always)]
    pub fn score_with_inputs<P: Linear>(&self, position: &P, inputs: &mut TermInputs) -> Score {
        let (sum, blend) = inputs.read(position, self.empty_sum::<P>());
        sum.score(blend)
    }

    #[inline(always)]
    fn empty_sum<P: Linear>(&self) -> Sum<'_> {
        Sum { weights: &self.packed[..P::TERMS], packed: 0 }
    }

    /// Weights that are equal in both phases, and 0 for the terms not given.
    pub(crate) fn flat<P: Linear>(given: impl IntoIterator<Item = (usize, i16)>) -> Self {
        let mut pairs = vec![[0; 2]; P::TERMS];
        given.into_iter().for_each(|(term, weight)| pairs[term] = [weight; 2]);
        pairs.into_iter().collect()
    }
}

impl FromIterator<[i16; 2]> for Weights {
    fn from_iter<I: IntoIterator<Item = [i16; 2]>>(pairs: I) -> Self {
        let pack = |[opening, endgame]: [i16; 2]| (i32::from(endgame) << 16) + i32::from(opening);
        Self { packed: pairs.into_iter().map(pack).collect() }
    }
}

fn unpack(packed: i32) -> [i16; 2] {
    [packed as i16, (packed.wrapping_add(0x8000) >> 16) as i16]
}

struct Sum<'a> {
    weights: &'a [i32],
    packed: i32,
}

impl Sum<'_> {
    #[inline(always)]
    fn score(&self, blend: Blend) -> Score {
        let [opening, endgame] = unpack(self.packed).map(i32::from);
        let whole = opening * blend.opening + endgame * (24 - blend.opening);
        whole * blend.scales[usize::from(whole < 0)] / (24 * 16)
    }
}

impl TermSink for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.packed = self.packed.wrapping_add(self.weights[term].wrapping_mul(count));
    }

    #[inline(always)]
    fn negate(&mut self) {
        self.packed = self.packed.wrapping_neg();
    }
}

/// Lays out groups of terms consecutively. Each name becomes the index of its group's first term,
/// and `TERMS` the total.
macro_rules! layout {
    (@ $next:expr;) => { pub const TERMS: usize = $next; };
    (@ $next:expr; $(#[$doc:meta])* $name:ident: $count:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: usize = $next;
        $crate::eval::linear::layout!(@ $name + $count; $($rest)*);
    };
    ($($all:tt)*) => { $crate::eval::linear::layout!(@ 0; $($all)*); };
}
pub(crate) use layout;
