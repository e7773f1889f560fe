//! `tabuleiro puzzles`: exports the built-in puzzles, and imports or rates Lichess's.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::Path,
    process::ExitCode,
};

use serde_json::json;
use tabuleiro_rules::GameKind;
use tabuleiro_school::puzzles::{
    DifficultySource, Import, ImportError, MAX_IMPORTED_ROWS, Puzzle, read_lichess,
};
use tabuleiro_store::{OpenError, Store};
use tabuleiro_text::{Lang, printable, say};
use tokio::runtime::Runtime;

use crate::{cli::DatabaseOption, database, error::CliError};

pub fn export(game: GameKind) -> Result<(), CliError> {
    let mut output = BufWriter::new(io::stdout());
    for puzzle in Puzzle::shipped(game) {
        writeln!(output, "{}", serde_json::to_string(puzzle).map_err(io::Error::from)?)?;
    }
    Ok(output.flush()?)
}

/// Reads a Lichess file, and reports its bad rows.
fn read(path: &Path, source: DifficultySource, lang: Lang) -> Result<Import, CliError> {
    let name = printable(&path.display().to_string());
    let input: io::Result<Box<dyn Read>> = if name == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let import = input
        .map_err(|error| ImportError::File(error.into()))
        .and_then(|input| read_lichess(input, source));
    let import = import
        .map_err(|error| CliError::Unusable(format!("{name}: {}", lang.import_error(&error))))?;
    for row in &import.bad_rows {
        writeln!(io::stderr(), "{name}:{}: {}", row.line, lang.bad_row(row))?;
    }
    Ok(import)
}

pub fn rate(path: &Path, lang: Lang) -> Result<ExitCode, CliError> {
    let (import, mut output) =
        (read(path, DifficultySource::Estimated, lang)?, BufWriter::new(io::stdout()));
    for puzzle in &import.puzzles {
        writeln!(output, "{}", json!({"id": puzzle.id, "difficulty": puzzle.difficulty}))?;
    }
    output.flush()?;
    if import.is_cut {
        writeln!(io::stderr(), "{}", say!(lang, "import-summary.cut", most = MAX_IMPORTED_ROWS))?;
    }
    Ok(ExitCode::from(u8::from(import.is_cut || !import.bad_rows.is_empty())))
}

pub fn import(path: &Path, option: &DatabaseOption, lang: Lang) -> Result<ExitCode, CliError> {
    let (location, import) =
        (database::locate(option, lang)?, read(path, DifficultySource::Listed, lang)?);
    let added = Runtime::new()?.block_on(async {
        let store = Store::open(&location).await?;
        let added = store.add_puzzles(&import.puzzles).await;
        store.close().await;
        added.map_err(|error| OpenError::Other(error.to_string()))
    });
    let added = added.map_err(|error| database::unusable(&location, &error, lang))?;
    writeln!(io::stdout(), "{}", lang.imported(&import, added))?;
    Ok(ExitCode::from(u8::from(!import.bad_rows.is_empty())))
}
