//! What counts in a dama position: above all, overlapping patterns of men.

use tabuleiro_rules::{Color, Position as _, SquareSet, dama::Position};

use crate::{Blend, Terms, linear::layout};

/// Three ways for each of the eight dark squares of a 4×4 block.
const PATTERNS: usize = 6561;
/// The lower left corners of blocks, as pairs of ranks and pairs of files. Seen from both sides,
/// these five make all nine.
const BLOCKS: [(u32, u32); 5] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)];
const LONG_DIAGONAL: u64 = 0x8040_2010_0804_0201;
const DARK: u64 = SquareSet::DARK.0;

layout! {
    MEN: 1,
    KINGS: 1,
    HAS_KING: 1,
    KING_ON_LONG_DIAGONAL: 1,
    /// Squares that kings reach and no enemy man could jump them on.
    KING_MOBILITY: 1,
    /// By the steps that men have, and by whether it is their side's turn.
    STEPS: 2 * 12,
    MAN_ON: 32,
    /// By each side's men and kings, the mover's first, when they are few.
    FEW_PIECES: 24 * 24,
    PATTERN: BLOCKS.len() * PATTERNS,
}

/// Each set of eight bits, read in base three.
static TERNARY: [u16; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = 3 * table[bits / 2] + (bits % 2) as u16;
        bits += 1;
    }
    table
};

/// A side's pieces, turned so that its men go up the board.
#[derive(Clone, Copy)]
struct Army {
    men: u64,
    kings: u64,
}

impl Army {
    #[inline(always)]
    fn turned(self) -> Self {
        Self { men: self.men.reverse_bits(), kings: self.kings.reverse_bits() }
    }
}

#[inline(always)]
pub fn list(position: &Position, terms: &mut impl Terms) -> Blend {
    let army = |color| {
        let (pieces, kings) = (position.pieces(color).0, position.kings().0);
        Army { men: pieces & !kings, kings: pieces & kings }
    };
    let (white, black) = (army(Color::White), army(Color::Black));
    let for_white = position.turn().pick(1, -1);
    side(white, black, for_white, terms);
    side(black.turned(), white.turned(), -for_white, terms);

    let pieces = (white.men | white.kings | black.men | black.kings).count_ones() as i32;
    if pieces <= 8 {
        let force = |army: Army| {
            (army.men.count_ones().min(5) * 4 + army.kings.count_ones().min(3)) as usize
        };
        let (own, enemy) = position.turn().pick((white, black), (black, white));
        terms.add(FEW_PIECES + force(own) * 24 + force(enemy), 1);
    }
    Blend { opening: pieces.min(24), scales: [16; 2] }
}

#[inline(always)]
fn side(own: Army, enemy: Army, sign: i32, terms: &mut impl Terms) {
    let empty = DARK & !(own.men | own.kings | enemy.men | enemy.kings);
    terms.add(MEN, sign * own.men.count_ones() as i32);
    for square in SquareSet(own.men) {
        terms.add(MAN_ON + square.index() / 2, sign);
    }
    let steps = (own.men << 7 & empty).count_ones() + (own.men << 9 & empty).count_ones();
    terms.add(STEPS + usize::from(sign > 0) * 12 + steps.min(11) as usize, sign);
    if own.kings != 0 {
        terms.add(HAS_KING, sign);
        terms.add(KINGS, sign * own.kings.count_ones() as i32);
        terms.add(KING_ON_LONG_DIAGONAL, sign * i32::from(own.kings & LONG_DIAGONAL != 0));
        terms
            .add(KING_MOBILITY, sign * safe_reach(own.kings, enemy.men, empty).count_ones() as i32);
    }

    // The dark squares of two ranks fit in one, so a block is two nibbles.
    let [own, enemy] = [own.men, enemy.men].map(|men| men | men >> 8);
    for (block, (ranks, files)) in BLOCKS.into_iter().enumerate() {
        let digits = |men: u64| {
            let corner = men >> (16 * ranks + 2 * files);
            usize::from(TERNARY[(corner & 0xF | corner >> 12 & 0xF0) as usize])
        };
        terms.add(PATTERN + block * PATTERNS + digits(own) + 2 * digits(enemy), sign);
    }
}

#[inline(always)]
fn safe_reach(kings: u64, enemy_men: u64, empty: u64) -> u64 {
    let (mut reach, mut exposed) = (0, 0);
    for step in [7, 9] {
        let (mut up, mut down) = (kings, kings);
        while up | down != 0 {
            (up, down) = (up << step & empty, down >> step & empty);
            reach |= up | down;
        }
        exposed |= enemy_men << step & empty >> step | enemy_men >> step & empty << step;
    }
    reach & !exposed
}
