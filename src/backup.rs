//! `tabuleiro backup` and `tabuleiro restore`.

use std::{
    io::{self, Write},
    path::Path,
};

use tabuleiro_store::{CopyError, Location};
use tabuleiro_text::{Lang, say};
use tokio::runtime::Runtime;

use crate::{cli::DatabaseOption, database, failure::Failure};

pub fn backup(file: &Path, option: &DatabaseOption, lang: Lang) -> Result<(), Failure> {
    let (source, target) = (database::locate(option, lang)?, Location::File(file.into()));
    let copied = Runtime::new()?.block_on(tabuleiro_store::backup(&source, file));
    let games = copied.map_err(|error| failure(&error, &source, &target, lang))?;
    Ok(writeln!(
        io::stdout(),
        "{}",
        say!(lang, "copy-done", games = games, path = target.to_string())
    )?)
}

pub fn restore(file: &Path, option: &DatabaseOption, lang: Lang) -> Result<(), Failure> {
    let (source, target) = (Location::File(file.into()), database::locate(option, lang)?);
    let copied = Runtime::new()?.block_on(tabuleiro_store::restore(file, &target));
    let restored = copied.map_err(|error| failure(&error, &source, &target, lang))?;
    let mut lines =
        vec![say!(lang, "copy-done", games = restored.games, path = target.to_string())];
    lines.extend(
        restored.replaced.map(|it| say!(lang, "copy-replaced", path = it.display().to_string())),
    );
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn failure(error: &CopyError, source: &Location, target: &Location, lang: Lang) -> Failure {
    match error {
        CopyError::Source(cause) => database::unusable(source, cause, lang),
        CopyError::Target(cause) => database::unusable(target, cause, lang),
    }
}
