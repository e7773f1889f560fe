//! Parses record `001`: a player's start number, and a block of columns for each round.

use tabuleiro_rules::Color;

use super::{FIRST_ROUND, ROUND_WIDTH, TrfErrorKind};
use crate::{
    CardEntry, MAX_ROUNDS,
    card::{DRAW, WIN},
};

/// One round of a player's line, as written in the file.
#[derive(Clone, Copy, Default)]
pub struct RoundBlock {
    /// The opponent's start number, or 0 for none.
    pub opponent: u32,
    side: Option<Color>,
    /// The result code, or `None` if it is blank.
    pub result: Option<char>,
}

pub fn read(line: &str) -> Result<(u32, Vec<RoundBlock>), TrfErrorKind> {
    let characters: Vec<_> = line.trim_end().chars().collect();
    let number: String = characters.iter().skip(3).take(5).collect();
    let number =
        number.trim().parse().ok().filter(|&number| number > 0).ok_or(TrfErrorKind::Number)?;
    if characters.len() > FIRST_ROUND + ROUND_WIDTH * (MAX_ROUNDS + 1) {
        return Err(TrfErrorKind::TooLarge);
    }
    if line.contains('\t') {
        return Err(TrfErrorKind::Columns(1));
    }
    // Some programs pad names by bytes and others by characters, so accents may shift the columns.
    let accents = characters.iter().map(|character| character.len_utf8() - 1).sum::<usize>();
    let starts = (1..=accents.min(ROUND_WIDTH - 1))
        .rev()
        .flat_map(|shift| [FIRST_ROUND - shift, FIRST_ROUND + shift]);
    let from = |start| blocks(characters.get(start..).unwrap_or_default());
    let shifted = |kind| starts.map(from).find_map(Result::ok).ok_or(kind);
    Ok((number, from(FIRST_ROUND).or_else(shifted)?))
}

fn blocks(columns: &[char]) -> Result<Vec<RoundBlock>, TrfErrorKind> {
    let read = |(index, text)| RoundBlock::read(text).ok_or(TrfErrorKind::Columns(index + 1));
    columns.chunks(ROUND_WIDTH).enumerate().map(read).collect()
}

impl RoundBlock {
    fn read(text: &[char]) -> Option<Self> {
        let padded: [char; ROUND_WIDTH] =
            std::array::from_fn(|at| text.get(at).map_or(' ', char::to_ascii_uppercase));
        let [' ', ' ', number @ .., ' ', side, ' ', result] = padded else { return None };
        let number = String::from_iter(number);
        let opponent =
            if number.trim().is_empty() { 0 } else { number.trim_start().parse().ok()? };
        let side = match side {
            'W' => Some(Color::White),
            'B' => Some(Color::Black),
            '-' | ' ' => None,
            _ => return None,
        };
        let is_known = "10=WDL+-UFHZ ".contains(result);
        is_known.then_some(Self { opponent, side, result: (result != ' ').then_some(result) })
    }

    /// A requested bye: `F` (full point), `H` (half point) or `Z` (zero).
    pub fn absence(result: char) -> Self {
        Self { result: Some(result), ..Self::default() }
    }

    /// Whether the round has an opponent or the pairing-allocated bye.
    pub fn is_paired(&self) -> bool {
        self.opponent > 0 || self.result == Some('U')
    }

    /// Converts the block to a result, or `None` if it is incomplete. `opponent` is the opponent's
    /// index, and `bye` is the score of a pairing-allocated bye.
    pub fn entry(self, opponent: Option<usize>, bye: u32) -> Option<CardEntry> {
        let halves = match self.result {
            Some('1' | 'W' | '+' | 'F') => WIN,
            Some('=' | 'D' | 'H') => DRAW,
            _ => 0,
        };
        Some(match (opponent, self.result) {
            (None, Some('U')) => CardEntry::Bye { halves: bye },
            (None, _) => CardEntry::Absent { halves },
            (Some(opponent), Some('+' | '-')) => {
                CardEntry::Forfeit { opponent, side: self.side.unwrap_or(Color::White), halves }
            }
            (Some(_), None | Some('U' | 'F' | 'H' | 'Z')) => return None,
            (Some(opponent), _) => CardEntry::Played { opponent, side: self.side?, halves },
        })
    }
}
