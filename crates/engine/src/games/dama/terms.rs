//! Dama's evaluation terms. Most are overlapping 4×4 patterns of men.

use std::{array, convert::identity};

use tabuleiro_rules::{
    Color, Position as _, SquareSet,
    dama::{Position, slides},
};

use crate::{Blend, TermSink, eval::linear::layout};

/// 3^8: each of the eight dark squares of a 4×4 block is empty, or has a man of either side.
const PATTERNS: usize = 6561;
/// Three blocks across a side's first four ranks, and two across the middle four. Seen from both
/// sides, they cover all nine blocks.
const BLOCKS: usize = 5;
const LONG_DIAGONAL: u64 = 0x8040_2010_0804_0201;
const DARK: u64 = SquareSet::DARK.0;

layout! {
    MEN: 1,
    KINGS: 1,
    HAS_KING: 1,
    KING_ON_LONG_DIAGONAL: 1,
    /// The squares that kings can reach without being open to a man's jump.
    KING_MOBILITY: 1,
    /// Indexed by whether the side is to move, and by the number of steps that its men have.
    STEPS: 2 * 12,
    /// The sum of the ranks that men have gone up.
    ADVANCEMENT: 1,
    /// Indexed by band (see [`bands`]), and by the side's men in that band.
    BAND: 4 * 256,
    /// With few pieces: indexed by each side's numbers of men and kings, the mover's first.
    FEW_PIECES: 24 * 24,
    PATTERN: BLOCKS * PATTERNS,
}

/// Indexed by point of view and by a band's men: their base-3 digits for each of the three blocks
/// across the board, in 16 bits each.
static DIGITS: [[u64; 256]; 2] = {
    let (mut table, mut entry) = ([[0; 256]; 2], 0);
    while entry < 256 * 3 {
        let (men, block) = (entry % 256, entry / 256);
        let four = men as u64 >> (2 * block);
        let digits = (four & 1) + (four >> 1 & 1) * 3 + (four >> 2 & 1) * 9 + (four >> 3 & 1) * 27;
        table[0][men] |= digits << (16 * block);
        table[1][(men as u8).reverse_bits() as usize] |= digits << (16 * block);
        entry += 1;
    }
    table
};

/// A side's men as four bands of two ranks each. A band's eight dark squares fit in a byte.
#[inline(always)]
fn bands(men: u64) -> [usize; 4] {
    array::from_fn(|band| usize::from(((men | men >> 8) >> (16 * band)) as u8))
}

#[derive(Clone, Copy)]
struct SidePieces {
    color: Color,
    men: u64,
    kings: u64,
}

#[inline(always)]
pub fn list(position: &Position, terms: &mut impl TermSink) -> Blend {
    let pieces_of = |color| {
        let (pieces, kings) = (position.pieces(color).0, position.kings().0);
        SidePieces { color, men: pieces & !kings, kings: pieces & kings }
    };
    let (white, black) = (pieces_of(Color::White), pieces_of(Color::Black));
    let for_white = position.turn().pick(1, -1);
    side_terms(white, black, for_white, terms);
    side_terms(black, white, -for_white, terms);

    let pieces = (white.men | white.kings | black.men | black.kings).count_ones() as i32;
    if pieces <= 8 {
        let material_index = |pieces_of: SidePieces| {
            (pieces_of.men.count_ones().min(5) * 4 + pieces_of.kings.count_ones().min(3)) as usize
        };
        let (own, enemy) = position.turn().pick((white, black), (black, white));
        terms.add(FEW_PIECES + material_index(own) * 24 + material_index(enemy), 1);
    }
    Blend { opening: pieces.min(24), scales: [16; 2] }
}

#[inline(always)]
fn side_terms(own: SidePieces, enemy: SidePieces, sign: i32, terms: &mut impl TermSink) {
    let empty = DARK & !(own.men | own.kings | enemy.men | enemy.kings);
    let upward = own.color.pick(own.men, own.men.reverse_bits());
    let count = |squares: u64| squares.count_ones() as i32;
    terms.add(MEN, sign * count(upward));
    let ranks = count(upward & 0xFF00_FF00_FF00_FF00)
        + 2 * count(upward & 0xFFFF_0000_FFFF_0000)
        + 4 * count(upward >> 32);
    terms.add(ADVANCEMENT, sign * ranks);
    for (band, men) in bands(upward).into_iter().enumerate() {
        terms.add(BAND + 256 * band + men, sign);
    }
    let stepping = |step: u32| count(own.color.pick(own.men << step, own.men >> step) & empty);
    let steps = stepping(7) + stepping(9);
    terms.add(STEPS + usize::from(sign > 0) * 12 + steps.min(11) as usize, sign);
    patterns(own, enemy, sign, terms);
    if own.kings != 0 {
        terms.add(HAS_KING, sign);
        terms.add(KINGS, sign * count(own.kings));
        terms.add(KING_ON_LONG_DIAGONAL, sign * i32::from(own.kings & LONG_DIAGONAL != 0));
        terms.add(KING_MOBILITY, sign * count(safe_reach(own.kings, enemy.men, empty)));
    }
}

#[inline(always)]
fn patterns(own: SidePieces, enemy: SidePieces, sign: i32, terms: &mut impl TermSink) {
    let (digits, own_men, enemy_men) =
        (&DIGITS[own.color as usize], bands(own.men), bands(enemy.men));
    // A closure can have an attribute only as an argument.
    let band = identity(
        #[inline(always)]
        |from_home: usize| {
            let band = own.color.pick(from_home, 3 - from_home);
            digits[own_men[band]] + 2 * digits[enemy_men[band]]
        },
    );
    let (home, middle) = (band(0) + 81 * band(1), band(1) + 81 * band(2));
    for (block, pattern) in
        [home, home >> 16, home >> 32, middle, middle >> 16].into_iter().enumerate()
    {
        terms.add(PATTERN + block * PATTERNS + usize::from(pattern as u16), sign);
    }
}

#[inline(always)]
fn safe_reach(kings: u64, enemy_men: u64, empty: u64) -> u64 {
    let exposed = |step: u32| enemy_men << step & empty >> step | enemy_men >> step & empty << step;
    slides(SquareSet(kings), SquareSet(empty)).0 & !(exposed(7) | exposed(9))
}
