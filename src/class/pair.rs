//! `tabuleiro pair`: the next Swiss round of a TRF file (FIDE's Tournament Report File).
//!
//! It prints the number of boards, and then each board as two start numbers, White's first. A bye is
//! a board against 0. In a file of teams, each board is a match between two teams.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use tabuleiro_records::Decoder;
use tabuleiro_text::{Lang, say};
use tabuleiro_tournament::{
    swiss::Leniency,
    trf::{TrfErrorKind, TrfFile},
};

use super::{file_error, read_bounded};
use crate::error::CliError;

/// Twice the size of a UTF-16 file with the maximum numbers of players and rounds.
const MAX_TRF_BYTES: usize = 2 << 20;

pub fn run(path: &Path, leniency: Leniency, lang: Lang) -> Result<ExitCode, CliError> {
    // This reads one byte past the limit, so that a larger file can be told from a full one.
    let bytes = read_bounded(path, MAX_TRF_BYTES, lang)?;
    if bytes.len() > MAX_TRF_BYTES {
        return Err(file_error(path, &lang.trf_error(TrfErrorKind::TooLarge)));
    }
    let decoder =
        Decoder::open(&bytes[..]).map_err(|error| file_error(path, &lang.not_text(&error)))?;
    let text = decoder.read_up_to(usize::MAX)?;
    let file = TrfFile::read(&text).map_err(|error| {
        CliError::Unusable(format!(
            "{}:{}: {}",
            path.display(),
            error.line,
            lang.trf_error(error.kind)
        ))
    })?;
    if file.is_over {
        writeln!(io::stderr(), "{}: {}", path.display(), say!(lang, "pair-finished"))?;
        return Ok(ExitCode::FAILURE);
    }
    match file.pair(leniency) {
        Ok(pairing) => {
            let boards =
                pairing.boards.iter().map(|board| board.map(|player| file.numbers[player]));
            let boards: Vec<_> =
                boards.chain(pairing.bye.map(|player| [file.numbers[player], 0])).collect();
            let lines: String =
                boards.iter().map(|[white, black]| format!("{white} {black}\n")).collect();
            write!(io::stdout(), "{}\n{lines}", boards.len())?;
            Ok(ExitCode::SUCCESS)
        }
        Err(needed_leniency) => {
            let reason = lang.no_pairing(needed_leniency);
            writeln!(
                io::stderr(),
                "{reason} {}",
                say!(lang, "pair-way-out", allow = needed_leniency.to_string())
            )?;
            Ok(ExitCode::FAILURE)
        }
    }
}
