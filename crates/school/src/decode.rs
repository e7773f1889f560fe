//! A user's file as text, however it was saved.

use std::io::Read;

use tabuleiro_records::{Decoder, FileError};

/// Reads on until the end, which it then tells of, or until it has more than `most` bytes.
pub fn text_of(input: impl Read, most: usize) -> Result<(String, bool), FileError> {
    let (mut decoder, mut text) = (Decoder::open(input)?, String::new());
    while decoder.read_into(&mut text)? {
        if text.len() > most {
            return Ok((text, false));
        }
    }
    Ok((text, true))
}
