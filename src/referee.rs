//! `tabuleiro referee`: a JSON request on each line, and a reply to each.

use std::io::{self, Write};

use tabuleiro_rules::Letters;
use tabuleiro_table::{MOST_ACTIONS, Rejection};
use tabuleiro_text::{Fault, Fields, Lang, Report, say};

use crate::{
    failure::Failure,
    lines::{LONGEST_LINE, Line, next_line},
};

pub fn run(lang: Lang) -> Result<(), Failure> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = next_line(&mut input)? {
        let report = judge(line, lang).unwrap_or_else(|fault| Report::default().with(fault));
        writeln!(output, "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?;
        output.flush()?;
    }
    Ok(())
}

/// Fails only where there is no position to report.
fn judge(line: Line, lang: Lang) -> Result<Report, Fault> {
    let Line::Read(bytes) = line else {
        return Err(Fault::bad_request(say!(lang, "request-too-large", most = LONGEST_LINE)));
    };
    let mut fields = Fields::read(&bytes, lang)?;
    let lang = fields.lang();
    let setup = fields.setup()?;
    let moves: Vec<String> = fields.optional("moves")?.unwrap_or_default();
    if moves.len() > MOST_ACTIONS {
        return Err(Fault::bad_request(lang.rejection(&Rejection::TooLong)));
    }

    let mut game = setup.start().map_err(|error| Fault::bad_position(&error, lang))?;
    let letters = Letters::used_in(moves.iter().map(String::as_str)).unwrap_or(lang.letters());
    for (index, text) in moves.iter().enumerate() {
        if let Err(refusal) = game.play(text, letters) {
            return Ok(Report::of_game(&game).with(Fault::refusal(&refusal, lang).at(index, text)));
        }
    }
    Ok(Report::of_game(&game))
}
