//! An efficiently updatable neural network (NNUE): (inputs → 128) × 2 → 1, in 16-bit integers. It learns only
//! the linear evaluation's error, which takes far fewer games than learning everything.
//!
//! Each side has its own view of the board, and both views share one hidden layer. The layer's sums
//! are kept for every ply, and a position adds and subtracts only the pieces in which it differs
//! from the nearest position before it that was evaluated.

use std::sync::Arc;

use tabuleiro_rules::{Color, SquareSet};

use crate::{Linear, Score, search::cpu::with_vectors};

/// The size of the hidden layer, for each view.
pub const HIDDEN: usize = 128;
/// The number of output layers. The number of pieces chooses one.
pub const BUCKETS: usize = 4;
/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// The integer that stands for 1 in the output weights.
pub const OUTPUT_ONE: i16 = 64;
/// The greatest output weight whose product with an activation fits 16 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 127;

/// The board as one side sees it: the squares of each kind of piece. An input is one square of one
/// plane.
pub type Planes = [u64; 12];

/// One number for each hidden neuron, aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// Where each part of a net lies among its rows of [`HIDDEN`] numbers. The inputs' weights follow.
pub mod layout {
    /// The hidden layer's biases.
    pub const BIASES: usize = 0;
    /// For each bucket, the weights of the mover's view and of the opponent's.
    pub const OUTPUTS: usize = 1;
    /// One row, which starts with each bucket's bias.
    pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * super::BUCKETS;
    /// The first input's row.
    pub const INPUTS: usize = OUTPUT_BIASES + 1;

    /// The number of rows of a net with so many planes.
    pub const fn rows(planes: usize) -> usize {
        INPUTS + 64 * planes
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
        (bytes.len() == 2 * HIDDEN * layout::rows(P::PLANES)).then_some(())?;
        let rows: Arc<[Row]> = bytes.as_chunks().0.iter().map(row).collect();
        let mut outputs = rows[layout::OUTPUTS..layout::OUTPUT_BIASES].iter().flat_map(|row| row.0);
        outputs
            .all(|weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(&weight))
            .then_some(())?;
        let empty = Accumulator { planes: [0; 12], sums: rows[layout::BIASES] };
        Some(Self { rows, accumulators: vec![[empty; 2]], counts: vec![1] })
    }

    /// The weights, in the rows of [`layout`].
    pub fn rows(&self) -> impl Iterator<Item = &[i16; HIDDEN]> {
        self.rows.iter().map(|row| &row.0)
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

    /// What to add to the linear score of the line's last position.
    #[inline(always)]
    pub(super) fn score<P: Linear>(&mut self, position: &P) -> Score {
        let output = with_vectors(
            #[inline(always)]
            || {
                self.output(
                    &[position.planes(Color::White), position.planes(Color::Black)],
                    position.turn(),
                )
            },
        );
        (i64::from(output) * P::SPREAD as i64 / (i64::from(HIDDEN_ONE) * i64::from(OUTPUT_ONE)))
            as Score
    }

    /// The output for the side to move, in units of 1 / (`HIDDEN_ONE` × `OUTPUT_ONE`).
    #[inline(always)]
    fn output(&mut self, views: &[Planes; 2], turn: Color) -> i32 {
        let ply = self.counts.len() - 1;
        let own = ply.checked_sub(1).map_or(1, |before| self.counts[before]);
        if own == self.accumulators.len() {
            self.accumulators.push(self.accumulators[0]);
        }
        self.counts[ply] = own + 1;
        let (earlier, later) = self.accumulators.split_at_mut(own);
        for (side, planes) in views.iter().enumerate() {
            update(&self.rows, &earlier[own - 1][side], planes, &mut later[0][side]);
        }
        let bucket = bucket(&views[0]);
        let weights = &self.rows[layout::OUTPUTS + 2 * bucket..][..2];
        let sum = activate(&later[0][turn as usize].sums, &weights[0])
            + activate(&later[0][!turn as usize].sums, &weights[1]);
        sum / i32::from(HIDDEN_ONE)
            + i32::from(HIDDEN_ONE) * i32::from(self.rows[layout::OUTPUT_BIASES].0[bucket])
    }
}

/// Makes `next` the accumulator of `planes`, from that of any other position.
#[inline(always)]
fn update(rows: &[Row], known: &Accumulator, planes: &Planes, next: &mut Accumulator) {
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
    *next = Accumulator { planes: *planes, sums: Row(sums) };
}

/// The weighted sum of the squared, clipped activations.
#[inline(always)]
fn activate(sums: &Row, weights: &Row) -> i32 {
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

    /// The output by its definition, in wide integers and from scratch.
    fn plain_output(net: &Net, views: [Planes; 2]) -> i32 {
        let (bucket, mut total) = (bucket(&views[0]), 0);
        for (view, planes) in views.iter().enumerate() {
            for neuron in 0..HIDDEN {
                let mut sum = i64::from(net.rows[layout::BIASES].0[neuron]);
                for_each_input(planes, |row| sum += i64::from(net.rows[row].0[neuron]));
                let weight = net.rows[layout::OUTPUTS + 2 * bucket + view].0[neuron];
                total += sum.clamp(0, 255).pow(2) * i64::from(weight);
            }
        }
        (total / 255) as i32 + 255 * i32::from(net.rows[layout::OUTPUT_BIASES].0[bucket])
    }

    fn walk<P: Linear>() {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        let numbers =
            (0..HIDDEN * layout::rows(P::PLANES)).map(|_| random.random_range(-127..=127));
        let mut net =
            Net::from_bytes::<P>(&Vec::from_iter(numbers.flat_map(i16::to_le_bytes))).unwrap();
        let mut line = vec![P::start_with(Rules::Escolar.into())];
        for _ in 0..1500 {
            let position = line[line.len() - 1];
            if random.random() {
                let (turn, views) = (position.turn(), Color::ALL.map(|side| position.planes(side)));
                let expected = plain_output(&net, [turn, !turn].map(|side| views[side as usize]));
                assert_eq!(net.clone().output(&views, turn), expected);
                let vectorized = with_vectors(
                    #[inline(always)]
                    || net.output(&views, turn),
                );
                assert_eq!(vectorized, expected);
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
    fn updates_give_the_output_by_definition_with_and_without_vector_instructions() {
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
        let bytes = |byte| vec![byte; 2 * HIDDEN * layout::rows(12)];
        assert!(Net::from_bytes::<xadrez::Position>(&bytes(0)).is_some());
        assert!(Net::from_bytes::<dama::Position>(&bytes(0)).is_none());
        assert!(Net::from_bytes::<xadrez::Position>(&bytes(1)).is_none());
    }
}
