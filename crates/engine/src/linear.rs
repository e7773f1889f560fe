//! Evaluations that are a sum of terms, each with a weight for the opening and one for the ending.
//!
//! A game lists its terms once, and both the search and the tuner read that list.

use std::sync::Arc;

use tabuleiro_rules::Rules;

use crate::{Evaluator, Playable, Score, score::DECIDED};

/// Takes the terms of a position.
pub trait Terms {
    /// A term that holds `count` times more for the side to move than for the other.
    fn add(&mut self, term: usize, count: i32);
}

/// How the two sums of a position make its score.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    /// The opening's share, in 24ths.
    pub opening: i32,
    /// How much of an advantage counts, in 16ths: for the side to move, and for the other.
    pub scales: [i32; 2],
}

/// A game with such an evaluation.
pub trait Linear: Playable {
    /// How many terms there are.
    const TERMS: usize;
    /// The score at which a side expects 73% of the points: the unit of the logistic curve.
    const SPREAD: f32;

    /// Lists a position's terms.
    fn terms(&self, terms: &mut impl Terms) -> Blend;

    /// The score of a position that is known to be won, and only needs winning. It has no terms.
    #[inline(always)]
    fn by_technique(&self) -> Option<Score> {
        None
    }

    /// The plain weights that fitting starts from.
    fn plain() -> Weights;

    /// The weights that were fitted for a rule set.
    fn fitted(rules: Rules) -> Weights;
}

/// An opening and an ending weight for each term. Clones share them.
#[derive(Clone, Debug)]
pub struct Weights {
    /// Both in one number, the ending's on top, so that one addition sums both.
    packed: Arc<[i32]>,
}

impl Weights {
    /// Each term's two weights.
    pub fn pairs(&self) -> impl Iterator<Item = [i16; 2]> {
        self.packed.iter().map(|&packed| unpack(packed))
    }

    /// Reads a file of little-endian 16-bit numbers, unless it is not one for this game.
    pub fn from_bytes<P: Linear>(bytes: &[u8]) -> Option<Self> {
        let pair =
            |&[a, b, c, d]: &[u8; 4]| [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])];
        (bytes.len() == 4 * P::TERMS).then(|| bytes.as_chunks().0.iter().map(pair).collect())
    }

    /// Writes such a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.pairs().flatten().flat_map(i16::to_le_bytes).collect()
    }

    /// Weights that are the same all through the game, and 0 for the terms not given.
    pub(crate) fn flat<P: Linear>(given: impl IntoIterator<Item = (usize, i16)>) -> Self {
        let mut pairs = vec![[0; 2]; P::TERMS];
        given.into_iter().for_each(|(term, weight)| pairs[term] = [weight; 2]);
        pairs.into_iter().collect()
    }
}

impl FromIterator<[i16; 2]> for Weights {
    fn from_iter<I: IntoIterator<Item = [i16; 2]>>(pairs: I) -> Self {
        let pack = |[opening, ending]: [i16; 2]| (i32::from(ending) << 16) + i32::from(opening);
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

impl Terms for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.packed = self.packed.wrapping_add(self.weights[term].wrapping_mul(count));
    }
}

impl<P: Linear> Evaluator<P> for Weights {
    #[inline(always)]
    fn evaluate(&self, position: &P) -> Score {
        if let Some(score) = position.by_technique() {
            return score.clamp(-DECIDED / 2, DECIDED / 2);
        }
        let mut sum = Sum { weights: &self.packed[..P::TERMS], packed: 0 };
        let blend = position.terms(&mut sum);
        let [opening, ending] = unpack(sum.packed).map(i32::from);
        let whole = opening * blend.opening + ending * (24 - blend.opening);
        (whole * blend.scales[usize::from(whole < 0)] / (24 * 16)).clamp(-DECIDED / 2, DECIDED / 2)
    }
}

/// Gives each name the first of its terms, one run after another, and `TERMS` their number.
macro_rules! layout {
    (@ $next:expr;) => { pub const TERMS: usize = $next; };
    (@ $next:expr; $(#[$doc:meta])* $name:ident: $count:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: usize = $next;
        $crate::linear::layout!(@ $name + $count; $($rest)*);
    };
    ($($all:tt)*) => { $crate::linear::layout!(@ 0; $($all)*); };
}
pub(crate) use layout;
