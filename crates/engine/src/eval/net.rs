//! An efficiently updatable neural network (NNUE): (inputs → 128) × 2 → 1, in 16-bit integers. It learns only
//! the linear evaluation's error, which takes far fewer games than learning everything.
//!
//! Each side has its own view of the board, and both views share one hidden layer. The layer's sums
//! are kept for every ply, and a position adds and subtracts only the pieces in which it differs
//! from the nearest position before it that was evaluated.
//!
//! A game may also give the net terms, such as mobility and threats, which it could hardly learn from the
//! pieces alone. Many terms change with each move, so they are summed afresh, and reach only a few neurons.

use std::sync::Arc;

use tabuleiro_rules::{Color, SquareSet};

use crate::{Linear, Score, TermInputs, Weights, search::cpu::with_vectors};

/// The size of the hidden layer, for each view.
pub const HIDDEN: usize = 128;
/// How many of the hidden neurons, from the first, the term inputs reach.
pub const TERM_NEURONS: usize = 32;
/// The number of output layers. The number of pieces chooses one.
pub const BUCKETS: usize = 4;
/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// The weights of the term inputs have this many more bits, because counts multiply their rounding errors.
pub const TERM_EXTRA_BITS: u32 = 3;
/// The integer that stands for 1 in the output weights.
pub const OUTPUT_ONE: i16 = 64;
/// The greatest output weight whose product with an activation fits 16 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 127;

/// The board as one side sees it: the squares of each kind of piece. An input is one square of one
/// plane.
pub type Planes = [u64; 12];

/// One number for each neuron that a side's terms reach: in that side's view, and then in the opponent's.
pub type TermRow<T> = [T; 2 * TERM_NEURONS];

/// One number for each hidden neuron, aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// Where each part of a net lies among its rows of [`HIDDEN`] numbers.
pub mod layout {
    use super::{HIDDEN, Linear, TERM_NEURONS};

    /// The hidden layer's biases.
    pub const BIASES: usize = 0;
    /// For each bucket, the weights of the mover's view and of the opponent's.
    pub const OUTPUTS: usize = 1;
    /// One row, which starts with each bucket's bias.
    pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * super::BUCKETS;
    /// The first of the planes' inputs, which have a row each.
    pub const INPUTS: usize = OUTPUT_BIASES + 1;

    /// The output weights of the mover's view, or of the opponent's.
    #[inline(always)]
    pub const fn outputs(bucket: usize, is_mover: bool) -> usize {
        OUTPUTS + 2 * bucket + !is_mover as usize
    }

    /// Where the [`TermRow`](super::TermRow)s start.
    pub const fn terms<P: Linear>() -> usize {
        INPUTS + 64 * P::PLANES
    }

    /// The number of rows of a game's net.
    pub const fn rows<P: Linear>() -> usize {
        terms::<P>() + (P::TERM_INPUTS * 2 * TERM_NEURONS).div_ceil(HIDDEN)
    }
}

/// The output layer of a position.
#[inline(always)]
pub fn bucket(planes: &Planes) -> usize {
    let pieces = planes.iter().fold(0, |all, plane| all | plane).count_ones() as usize;
    (pieces.saturating_sub(1) / 8).min(BUCKETS - 1)
}

/// Visits the row of each input that is set in `planes`.
#[inline(always)]
pub fn for_each_input(planes: &Planes, mut visit: impl FnMut(usize)) {
    for (plane, &squares) in planes.iter().enumerate() {
        for square in SquareSet(squares) {
            visit(layout::INPUTS + 64 * plane + square.index());
        }
    }
}

/// The hidden layer's sums for one view.
#[derive(Clone, Copy, Debug)]
struct Accumulator {
    planes: Planes,
    sums: Row,
}

/// A net, with the accumulators of the line being searched. Clones share the weights.
#[derive(Clone, Debug)]
pub struct Net {
    rows: Arc<[Row]>,
    /// White's and Black's: the empty board's first, and then those of the evaluated positions of
    /// the line.
    accumulators: Vec<[Accumulator; 2]>,
    /// For each ply of the line, how many of `accumulators` belong to it or to earlier plies.
    counts: Vec<usize>,
    /// The term inputs of the position last scored. Reusing the buffer saves zeroing a new one.
    term_inputs: Box<TermInputs>,
}

impl Net {
    /// Reads rows of little-endian 16-bit numbers. Returns `None` if their number is wrong for `P`,
    /// or an output weight is too large.
    pub fn from_bytes<P: Linear>(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * HIDDEN]| {
            Row(std::array::from_fn(|index| {
                i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]])
            }))
        };
        (bytes.len() == 2 * HIDDEN * layout::rows::<P>()).then_some(())?;
        let rows: Arc<[Row]> = bytes.as_chunks().0.iter().map(row).collect();
        let mut outputs = rows[layout::OUTPUTS..layout::OUTPUT_BIASES].iter().flat_map(|row| row.0);
        outputs
            .all(|weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(&weight))
            .then_some(())?;
        let empty = Accumulator { planes: [0; 12], sums: rows[layout::BIASES] };
        Some(Self {
            rows,
            accumulators: vec![[empty; 2]],
            counts: vec![1],
            term_inputs: Box::default(),
        })
    }

    /// Starts a new line.
    pub(super) fn reset(&mut self) {
        self.counts = vec![1];
    }

    /// Goes one ply down the line.
    #[inline(always)]
    pub(super) fn push(&mut self) {
        self.counts.push(self.counts[self.counts.len() - 1]);
    }

    /// Goes one ply back.
    #[inline(always)]
    pub(super) fn pop(&mut self) {
        self.counts.pop();
    }

    /// The score of the line's last position: that of `weights`, and the net's correction.
    #[inline(always)]
    pub(super) fn score<P: Linear>(&mut self, position: &P, weights: &Weights) -> Score {
        with_vectors(
            #[inline(always)]
            || self.score_inlined(position, weights),
        )
    }

    #[inline(always)]
    fn score_inlined<P: Linear>(&mut self, position: &P, weights: &Weights) -> Score {
        let linear = weights.score_with_inputs(position, &mut self.term_inputs);
        let terms = [self.sum_terms::<P>(Color::White), self.sum_terms::<P>(Color::Black)];
        let views = [position.planes(Color::White), position.planes(Color::Black)];
        let output = i64::from(self.output(&views, &terms, position.turn()));
        linear
            + (output * P::SPREAD as i64 / (i64::from(HIDDEN_ONE) * i64::from(OUTPUT_ONE))) as Score
    }

    #[inline(always)]
    fn sum_terms<P: Linear>(&self, side: Color) -> TermRow<i16> {
        let (rows, mut sums) = (&self.rows[layout::terms::<P>()..layout::rows::<P>()], [0_i16; _]);
        let per_row = HIDDEN / sums.len();
        for (input, count) in self.term_inputs.of(side) {
            let weights: &TermRow<i16> = &rows[input / per_row].0.as_chunks().0[input % per_row];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(weight.wrapping_mul(count as i16));
            }
        }
        sums
    }

    /// The output for the side to move, in units of 1 / (`HIDDEN_ONE` × `OUTPUT_ONE`). `views` and the sums of
    /// the `terms` are White's and Black's.
    #[inline(always)]
    fn output(&mut self, views: &[Planes; 2], terms: &[TermRow<i16>; 2], turn: Color) -> i32 {
        let ply = self.counts.len() - 1;
        let own = ply.checked_sub(1).map_or(1, |before| self.counts[before]);
        if own == self.accumulators.len() {
            self.accumulators.push(self.accumulators[0]);
        }
        self.counts[ply] = own + 1;
        let (earlier, later) = self.accumulators.split_at_mut(own);
        let (bucket, mut sum) = (bucket(&views[0]), 0);
        for (side, planes) in views.iter().enumerate() {
            let mut sums = update(&self.rows, &earlier[own - 1][side], planes);
            later[0][side] = Accumulator { planes: *planes, sums };
            for neuron in 0..TERM_NEURONS {
                let of_terms =
                    terms[side][neuron].wrapping_add(terms[1 - side][TERM_NEURONS + neuron]);
                sums.0[neuron] = sums.0[neuron].wrapping_add(of_terms >> TERM_EXTRA_BITS);
            }
            let weights = &self.rows[layout::outputs(bucket, side == turn as usize)];
            sum += screlu_dot(&sums, weights);
        }
        sum / i32::from(HIDDEN_ONE)
            + i32::from(HIDDEN_ONE) * i32::from(self.rows[layout::OUTPUT_BIASES].0[bucket])
    }
}

/// The sums of `planes`, from the accumulator of any other position.
#[inline(always)]
fn update(rows: &[Row], known: &Accumulator, planes: &Planes) -> Row {
    let mut sums = known.sums.0;
    let differs = |plane: usize| u64::from(planes[plane] != known.planes[plane]) << plane;
    for plane in SquareSet((0..planes.len()).map(differs).sum()).map(|bit| bit.index()) {
        let (before, after, inputs) =
            (known.planes[plane], planes[plane], &rows[layout::INPUTS + 64 * plane..][..64]);
        for square in SquareSet(before & !after) {
            let weights = &inputs[square.index()].0;
            (0..HIDDEN)
                .for_each(|neuron| sums[neuron] = sums[neuron].wrapping_sub(weights[neuron]));
        }
        for square in SquareSet(after & !before) {
            let weights = &inputs[square.index()].0;
            (0..HIDDEN)
                .for_each(|neuron| sums[neuron] = sums[neuron].wrapping_add(weights[neuron]));
        }
    }
    Row(sums)
}

/// The weighted sum of the squared, clipped activations.
#[inline(always)]
fn screlu_dot(sums: &Row, weights: &Row) -> i32 {
    // Multiplying in 16 bits first lets the compiler use the multiply-and-add instruction.
    let term = |(&sum, &weight): (&i16, &i16)| {
        let clipped = sum.clamp(0, HIDDEN_ONE);
        i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped)
    };
    sums.0.iter().zip(&weights.0).map(term).fold(0, i32::wrapping_add)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    use rand_pcg::Pcg64Mcg;
    use tabuleiro_rules::{Rules, dama, xadrez};

    use super::*;

    /// The score by its definition, in wide integers and from scratch.
    fn plain_score<P: Linear>(net: &Net, position: &P, weights: &Weights) -> Score {
        let mut inputs = TermInputs::default();
        let linear = weights.score_with_inputs(position, &mut inputs);
        assert_eq!(linear, weights.score(position));
        let of_side = |side| inputs.of(side).map(move |(input, count)| (side, input, count));
        let terms: Vec<_> = Color::ALL.into_iter().flat_map(of_side).collect();
        let numbers: Vec<_> = net.rows.iter().flat_map(|row| row.0).map(i64::from).collect();
        let (turn, mut total) = (position.turn(), 0);
        let bucket = bucket(&position.planes(turn));
        for (view, viewer) in [turn, !turn].into_iter().enumerate() {
            for neuron in 0..HIDDEN {
                let weight = |row: usize| numbers[row * HIDDEN + neuron];
                let mut sum = weight(layout::BIASES);
                for_each_input(&position.planes(viewer), |row| sum += weight(row));
                let term = |&(side, input, count): &(Color, usize, u16)| {
                    let offset = (2 * input + usize::from(side != viewer)) * TERM_NEURONS;
                    numbers[layout::terms::<P>() * HIDDEN + offset + neuron] * i64::from(count)
                };
                if neuron < TERM_NEURONS {
                    sum += terms.iter().map(term).sum::<i64>().div_euclid(8);
                }
                total += sum.clamp(0, 255).pow(2) * weight(layout::OUTPUTS + 2 * bucket + view);
            }
        }
        let output = total / 255 + 255 * numbers[layout::OUTPUT_BIASES * HIDDEN + bucket];
        linear + (output * P::SPREAD as i64 / (255 * 64)) as Score
    }

    fn walk<P: Linear>() {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        let numbers = (0..HIDDEN * layout::rows::<P>()).map(|_| random.random_range(-127..=127));
        let mut net =
            Net::from_bytes::<P>(&Vec::from_iter(numbers.flat_map(i16::to_le_bytes))).unwrap();
        let mut line = vec![P::start_with(Rules::Escolar.into())];
        let weights = P::fitted(Rules::Escolar);
        for _ in 0..1500 {
            let position = line[line.len() - 1];
            if random.random() {
                let expected = plain_score(&net, &position, &weights);
                assert_eq!(net.clone().score_inlined(&position, &weights), expected);
                assert_eq!(net.score(&position, &weights), expected);
            }
            match position.actions().choose(&mut random) {
                Some(&action) if line.len() == 1 || random.random_ratio(3, 5) => {
                    line.push(position.after(action));
                    net.push();
                }
                _ => {
                    line.pop();
                    net.pop();
                }
            }
        }
    }

    #[test]
    fn updates_give_the_score_by_definition_with_and_without_vector_instructions() {
        walk::<xadrez::Position>();
        walk::<dama::Position>();
    }

    #[test]
    fn both_sides_see_the_start_alike() {
        fn check<P: Linear>(pieces: u32) {
            let [white, black] =
                Color::ALL.map(|side| P::start_with(Rules::Oficial.into()).planes(side));
            assert_eq!((white, white.map(u64::count_ones).iter().sum()), (black, pieces));
        }
        check::<xadrez::Position>(32);
        check::<dama::Position>(24);
    }

    #[test]
    fn a_file_of_another_game_or_with_too_large_a_weight_is_refused() {
        let bytes = |byte| vec![byte; 2 * HIDDEN * layout::rows::<xadrez::Position>()];
        assert!(Net::from_bytes::<xadrez::Position>(&bytes(0)).is_some());
        assert!(Net::from_bytes::<dama::Position>(&bytes(0)).is_none());
        assert!(Net::from_bytes::<xadrez::Position>(&bytes(1)).is_none());
    }
}
