//! The `tabuleiro` binary: parses the command line and dispatches to a command.

mod backup;
mod class;
mod cli;
mod database;
mod diagram;
mod engine;
mod error;
mod folders;
mod lines;
mod perft;
mod play;
mod records;
mod referee;
mod school;
mod serve;
mod signals;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use cli::{CliCommand, PuzzlesCommand, ServeOptions};
use error::CliError;
use serve::ServeCommand;
use tabuleiro_text::Lang;

fn main() -> ExitCode {
    let lang = cli::explicit_lang().unwrap_or_else(system_lang);
    run(lang).unwrap_or_else(|error| {
        let is_double_click = std::env::args_os().len() == 1;
        if let (true, CliError::Unusable(message)) = (is_double_click, &error) {
            serve::desktop::show_failure(message, lang);
        }
        let status = error.report(lang);
        if is_double_click {
            serve::desktop::keep_window_open(lang);
        }
        status
    })
}

fn run(lang: Lang) -> Result<ExitCode, CliError> {
    let cli = cli::parse(lang)?;
    let is_lang_explicit = cli.lang.is_some();
    let serve = |options, opens_browser| {
        ServeCommand { options, lang, is_lang_explicit, opens_browser }.run()
    };
    let done = match cli.command {
        None => serve(ServeOptions::default(), true),
        Some(CliCommand::Serve(options)) => serve(options, false),
        Some(CliCommand::Backup { file, database }) => backup::backup(&file, &database, lang),
        Some(CliCommand::Restore { file, database }) => backup::restore(&file, &database, lang),
        Some(CliCommand::Play(options)) => play::run(&options, lang),
        Some(CliCommand::Check(options)) => return records::check::run(&options, lang),
        Some(CliCommand::Convert(options)) => return records::convert::run(&options, lang),
        Some(CliCommand::Diagram(options)) => diagram::run(&options, lang),
        Some(CliCommand::Analyze(options)) => engine::analyze::run(&options, lang),
        Some(CliCommand::Review(options)) => return school::review::run(&options, lang),
        Some(CliCommand::Puzzles(PuzzlesCommand::Export { game })) => school::puzzles::export(game),
        Some(CliCommand::Puzzles(PuzzlesCommand::Import { file, database })) => {
            return school::puzzles::import(&file, &database, lang);
        }
        Some(CliCommand::Puzzles(PuzzlesCommand::Rate { file })) => {
            return school::puzzles::rate(&file, lang);
        }
        Some(CliCommand::Lessons { paths }) => return school::lessons::check(&paths, lang),
        Some(CliCommand::Roster { file, columns }) => class::roster::run(&file, &columns, lang),
        Some(CliCommand::Pair { file, allow }) => {
            return class::pair::run(&file, allow.unwrap_or_default(), lang);
        }
        Some(CliCommand::Teacher(options)) => class::teacher::run(&options, lang),
        Some(CliCommand::Uci) => engine::protocols::uci(),
        Some(CliCommand::Hub) => engine::protocols::hub(lang),
        Some(CliCommand::Bench) => engine::bench::run(lang),
        Some(CliCommand::Tables { rules }) => engine::tables::run(rules, lang),
        Some(CliCommand::Referee) => referee::run(lang),
        Some(CliCommand::Perft(options)) => perft::run(&options, lang),
        Some(CliCommand::Completions { shell }) => {
            // The generator panics if its writer fails, as a closed pipe does.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::command(lang), "tabuleiro", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn system_lang() -> Lang {
    sys_locale::get_locale().and_then(|locale| Lang::from_tag(&locale)).unwrap_or_default()
}
