//! Lines of input, in bounded memory.

use std::io::{self, BufRead, Read};

/// The most bytes in a line. The longest possible game fits several times over.
pub const LONGEST_LINE: usize = 1 << 20;

/// A line, or the news that it was too long and has been skipped.
pub enum Line {
    /// Its bytes, with its line ending.
    Read(Vec<u8>),
    /// It has more than [`LONGEST_LINE`] bytes.
    TooLong,
}

/// The next line, unless the input has ended.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok((!bytes.is_empty()).then_some(Line::Read(bytes)))
}
