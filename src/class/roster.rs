//! `tabuleiro roster`: the names in a class list.

use std::{
    io::{self, Write},
    path::Path,
};

use serde_json::json;
use tabuleiro_roster::{LARGEST_FILE, Roster};
use tabuleiro_text::{Lang, printable, say};

use super::{start_of, unusable};
use crate::failure::Failure;

pub fn run(path: &Path, lang: Lang) -> Result<(), Failure> {
    let roster = Roster::read(&start_of(path, LARGEST_FILE, lang)?);
    let roster = roster.map_err(|error| unusable(path, &lang.roster_error(&error)))?;
    let skipped = roster.skipped.iter().map(|(line, text)| lang.skipped_line(*line, text));
    for remark in roster
        .sheet
        .map(|it| say!(lang, "roster-sheet", sheet = printable(&it)))
        .into_iter()
        .chain(skipped)
    {
        writeln!(io::stderr(), "{remark}")?;
    }
    for name in &roster.names {
        writeln!(io::stdout(), "{}", json!({ "name": name.as_str() }))?;
    }
    Ok(())
}
