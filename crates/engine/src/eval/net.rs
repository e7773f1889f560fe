//! An efficiently updatable neural network (NNUE): (inputs → hidden) × 2 → 1, in 16-bit integers. It learns only
//! the linear evaluation's error, which takes far fewer games than learning everything.
//!
//! Each side has its own view of the board, and both views share one hidden layer. The layer's sums
//! are kept for every ply, and a position adds and subtracts only the pieces in which it differs
//! from the nearest position before it that was evaluated.
//!
//! The hidden layer is made of tiles, each small enough for the processor's registers. A tile has its own
//! rows of weights, and the output is the sum of the tiles' outputs.

use std::sync::Arc;

use tabuleiro_rules::{Color, SquareSet};

use crate::{Linear, Score, search::cpu::with_vectors};

/// The number of hidden neurons in a tile.
pub const TILE: usize = 128;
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

/// One number for each neuron of a tile, aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Row([i16; TILE]);

/// Where each part of a tile lies among its rows of [`TILE`] numbers. The inputs' weights follow.
pub mod layout {
    /// The hidden layer's biases.
    pub const BIASES: usize = 0;
    /// For each bucket, the weights of the mover's view and of the opponent's.
    pub const OUTPUTS: usize = 1;
    /// One row, which starts with each bucket's bias.
    pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * super::BUCKETS;
    /// The first input's row.
    pub const INPUTS: usize = OUTPUT_BIASES + 1;

    /// The number of rows of a tile, in a game with so many planes.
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

/// A net, with the accumulators of the line being searched. Clones share the weights.
#[derive(Clone, Debug)]
pub struct Net {
    /// One tile's rows after another's.
    rows: Arc<[Row]>,
    tiles: usize,
    /// White's and Black's views: of the empty board first, and then of the evaluated positions of the line.
    views: Vec<[Planes; 2]>,
    /// The hidden layer's sums for each of `views`: a row for each tile.
    accumulators: Vec<Row>,
    /// For each ply of the line, how many of `views` belong to it or to earlier plies.
    counts: Vec<usize>,
}

impl Net {
    /// Reads rows of little-endian 16-bit numbers. Returns `None` if they make no whole number of tiles for `P`,
    /// or an output weight is too large.
    pub fn from_bytes<P: Linear>(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8; 2 * TILE]| {
            Row(std::array::from_fn(|index| {
                i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]])
            }))
        };
        let tile_rows = layout::rows(P::PLANES);
        (!bytes.is_empty() && bytes.len().is_multiple_of(2 * TILE * tile_rows)).then_some(())?;
        let rows: Arc<[Row]> = bytes.as_chunks().0.iter().map(row).collect();
        let outputs =
            rows.chunks(tile_rows).flat_map(|tile| &tile[layout::OUTPUTS..layout::OUTPUT_BIASES]);
        outputs
            .flat_map(|row| row.0)
            .all(|weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(&weight))
            .then_some(())?;
        let biases: Vec<_> = rows.chunks(tile_rows).map(|tile| tile[layout::BIASES]).collect();
        Some(Self {
            rows,
            tiles: biases.len(),
            views: vec![[Planes::default(); 2]],
            accumulators: biases.repeat(2),
            counts: vec![1],
        })
    }

    /// The weights: each tile's, in the rows of [`layout`].
    pub fn rows(&self) -> impl Iterator<Item = &[i16; TILE]> {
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
                self.output::<P>(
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
    fn output<P: Linear>(&mut self, views: &[Planes; 2], turn: Color) -> i32 {
        let (ply, tiles, tile_rows) = (self.counts.len() - 1, self.tiles, layout::rows(P::PLANES));
        let own = ply.checked_sub(1).map_or(1, |before| self.counts[before]);
        if own == self.views.len() {
            self.views.push(*views);
            self.accumulators.extend_from_within(..2 * tiles);
        }
        (self.counts[ply], self.views[own]) = (own + 1, *views);
        let (earlier, later) = self.accumulators[2 * tiles * (own - 1)..].split_at_mut(2 * tiles);
        let (bucket, mut sum, mut bias) = (bucket(&views[0]), 0, 0);
        for (side, planes) in views.iter().enumerate() {
            let before = &self.views[own - 1][side];
            let differs = |plane: usize| u64::from(planes[plane] != before[plane]) << plane;
            let changed = SquareSet((0..P::PLANES).map(differs).sum());
            let outputs = layout::OUTPUTS + 2 * bucket + usize::from(side != turn as usize);
            for index in 0..tiles {
                let tile = &self.rows[index * tile_rows..][..tile_rows];
                let at = side * tiles + index;
                later[at] = update(tile, &earlier[at], before, planes, changed);
                sum += i64::from(activate(&later[at], &tile[outputs]));
                bias += i32::from(side == 0) * i32::from(tile[layout::OUTPUT_BIASES].0[bucket]);
            }
        }
        (sum / i64::from(HIDDEN_ONE)) as i32 + i32::from(HIDDEN_ONE) * bias
    }
}

/// A tile's sums for the planes `after`, from those `known` for any planes `before`. `changed` has a bit for each
/// plane that differs.
#[inline(always)]
fn update(tile: &[Row], known: &Row, before: &Planes, after: &Planes, changed: SquareSet) -> Row {
    let mut sums = known.0;
    for plane in changed.map(|bit| bit.index()) {
        let (before, after, inputs) =
            (before[plane], after[plane], &tile[layout::INPUTS + 64 * plane..][..64]);
        for square in SquareSet(before & !after) {
            let weights = &inputs[square.index()].0;
            (0..TILE).for_each(|neuron| sums[neuron] = sums[neuron].wrapping_sub(weights[neuron]));
        }
        for square in SquareSet(after & !before) {
            let weights = &inputs[square.index()].0;
            (0..TILE).for_each(|neuron| sums[neuron] = sums[neuron].wrapping_add(weights[neuron]));
        }
    }
    Row(sums)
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
    fn plain_output<P: Linear>(net: &Net, views: [Planes; 2]) -> i32 {
        let (bucket, mut total, mut bias) = (bucket(&views[0]), 0, 0);
        for tile in net.rows.chunks(layout::rows(P::PLANES)) {
            bias += i32::from(tile[layout::OUTPUT_BIASES].0[bucket]);
            for (view, planes) in views.iter().enumerate() {
                for neuron in 0..TILE {
                    let mut sum = i64::from(tile[layout::BIASES].0[neuron]);
                    for_each_input(planes, |row| sum += i64::from(tile[row].0[neuron]));
                    let weight = tile[layout::OUTPUTS + 2 * bucket + view].0[neuron];
                    total += sum.clamp(0, 255).pow(2) * i64::from(weight);
                }
            }
        }
        (total / 255) as i32 + 255 * bias
    }

    fn walk<P: Linear>() {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        let numbers =
            (0..2 * TILE * layout::rows(P::PLANES)).map(|_| random.random_range(-127..=127));
        let mut net =
            Net::from_bytes::<P>(&Vec::from_iter(numbers.flat_map(i16::to_le_bytes))).unwrap();
        let mut line = vec![P::start_with(Rules::Escolar.into())];
        for _ in 0..1500 {
            let position = line[line.len() - 1];
            if random.random() {
                let (turn, views) = (position.turn(), Color::ALL.map(|side| position.planes(side)));
                let expected =
                    plain_output::<P>(&net, [turn, !turn].map(|side| views[side as usize]));
                assert_eq!(net.clone().output::<P>(&views, turn), expected);
                let vectorized = with_vectors(
                    #[inline(always)]
                    || net.output::<P>(&views, turn),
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
        let bytes = |byte| vec![byte; 2 * TILE * layout::rows(12)];
        assert!(Net::from_bytes::<xadrez::Position>(&bytes(0)).is_some());
        assert!(Net::from_bytes::<dama::Position>(&bytes(0)).is_none());
        assert!(Net::from_bytes::<xadrez::Position>(&bytes(1)).is_none());
    }
}
