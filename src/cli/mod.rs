//! The command-line syntax. Help text comes from the messages `command-NAME` and `option-ID`, not
//! from doc comments.

mod help;
mod usage_error;
mod values;

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use tabuleiro_engine::Level;
use tabuleiro_records::Options;
use tabuleiro_rules::{Color, GameKind, Letters, Rules, Variant};
use tabuleiro_table::{Setup, TableGame};
use tabuleiro_text::Lang;
use tabuleiro_tournament::swiss::Leniency;

use crate::error::CliError;

#[derive(Parser)]
#[command(name = "tabuleiro", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[arg(long, global = true, value_parser = values::lang(), ignore_case = true)]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    Serve(ServeOptions),
    Backup {
        #[arg(id = "backup_file", value_name = "FILE")]
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseOption,
    },
    Restore {
        #[arg(id = "restore_file", value_name = "FILE")]
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseOption,
    },
    Play(PlayOptions),
    Check(CheckOptions),
    Convert(ConvertOptions),
    Diagram(DiagramOptions),
    Analyze(AnalyzeOptions),
    Review(ReviewOptions),
    #[command(subcommand, subcommand_required = true, arg_required_else_help = false)]
    Puzzles(PuzzlesCommand),
    Lessons {
        #[arg(id = "lesson_files", value_name = "FILE")]
        paths: Vec<PathBuf>,
    },
    Roster {
        #[arg(id = "roster_file", value_name = "FILE")]
        file: PathBuf,
        #[arg(id = "column", long = "column", value_name = "COLUMN")]
        columns: Vec<String>,
    },
    Pair {
        #[arg(id = "trf_file", value_name = "FILE")]
        file: PathBuf,
        #[arg(long, value_name = "colours|repeats", value_parser = values::leniency(), ignore_case = true)]
        allow: Option<Leniency>,
    },
    #[command(subcommand_required = true, arg_required_else_help = false)]
    Teacher(TeacherOptions),
    Referee,
    Uci,
    Hub,
    Bench,
    Tables {
        #[arg(id = "table_rules", long = "rules", value_name = "RULES", value_parser = values::preset(), ignore_case = true)]
        rules: Option<Rules>,
    },
    Perft(PerftOptions),
    Completions {
        shell: Shell,
    },
}

#[derive(Subcommand)]
pub enum PuzzlesCommand {
    Export {
        #[arg(id = "full_game", value_name = "FULL_GAME", value_parser = values::game(), ignore_case = true)]
        game: GameKind,
    },
    Import {
        #[arg(id = "puzzle_file", value_name = "FILE")]
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseOption,
    },
    Rate {
        #[arg(id = "puzzle_file", value_name = "FILE")]
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct TeacherOptions {
    #[command(subcommand)]
    pub command: TeacherCommand,
    #[command(flatten)]
    pub database: DatabaseOption,
    #[arg(long, value_name = "URL", global = true)]
    pub url: Option<String>,
}

#[derive(Subcommand)]
pub enum TeacherCommand {
    List,
    Invite,
    Reset {
        #[arg(id = "teacher_name", value_name = "NAME")]
        name: Option<String>,
    },
}

#[derive(Args)]
pub struct ReviewOptions {
    pub file: PathBuf,
    #[command(flatten)]
    pub assumptions: Assumptions,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
pub struct ServeOptions {
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[arg(long)]
    pub lan: bool,
    #[command(flatten)]
    pub database: DatabaseOption,
    #[arg(long, value_name = "N")]
    pub rate_limit: Option<u32>,
    #[arg(long, value_name = "URL")]
    pub public_url: Option<String>,
    #[arg(long, value_name = "FOLDER")]
    pub lessons: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct DatabaseOption {
    #[arg(id = "database", long = "database", value_name = "FILE|URL", global = true)]
    pub location: Option<OsString>,
}

#[derive(Args)]
pub struct PlayOptions {
    #[command(flatten)]
    pub start: PositionOptions,
    #[arg(long, value_name = "NAME")]
    pub white: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub black: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::level())]
    pub level: Option<Level>,
    #[arg(long, requires = "level", value_parser = values::side(), ignore_case = true)]
    pub side: Option<Color>,
}

#[derive(Args)]
pub struct PerftOptions {
    #[command(flatten)]
    pub start: PositionOptions,
    #[arg(value_parser = value_parser!(u32).range(..=64))]
    pub depth: u32,
    #[arg(long)]
    pub divide: bool,
}

#[derive(Args)]
pub struct CheckOptions {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub assumptions: Assumptions,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ConvertOptions {
    pub file: PathBuf,
    #[arg(long, value_name = "en|pt", value_parser = values::letters(), ignore_case = true)]
    pub letters: Option<Letters>,
    #[command(flatten)]
    pub assumptions: Assumptions,
}

#[derive(Args)]
pub struct DiagramOptions {
    #[command(flatten)]
    pub start: PositionOptions,
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[arg(long)]
    pub flip: bool,
}

#[derive(Args)]
pub struct AnalyzeOptions {
    #[command(flatten)]
    pub start: PositionOptions,
    #[arg(long, value_name = "N")]
    pub millis: Option<u64>,
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::level())]
    pub level: Option<Level>,
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub seed: u64,
    #[arg(id = "json_line", long = "json")]
    pub json: bool,
}

/// What to assume of a game in a file that does not say.
#[derive(Args)]
pub struct Assumptions {
    #[arg(id = "file_rules", long = "rules", value_name = "RULES")]
    rules: Option<String>,
    #[arg(long, value_name = "en|pt", value_parser = values::letters(), ignore_case = true)]
    pub from_letters: Option<Letters>,
}

impl Assumptions {
    pub fn for_file(&self, path: &Path, lang: Lang) -> Result<Options, CliError> {
        let rules = self.rules.as_deref().map(|text| lang.read_rules(text, None));
        let rules = rules.transpose().map_err(CliError::Unusable)?;
        Ok(Options::for_file(&path.to_string_lossy()).assuming_with(rules, self.from_letters))
    }
}

#[derive(Args)]
pub struct PositionOptions {
    #[arg(value_parser = values::variant(), ignore_case = true)]
    game: Variant,
    // Parsed after the other arguments, since an error lists the switches of the game.
    #[arg(long)]
    rules: Option<String>,
    #[arg(long)]
    fen: Option<String>,
}

impl PositionOptions {
    pub fn setup(&self, lang: Lang) -> Result<Setup, CliError> {
        let rules =
            lang.read_rules_of(self.game, self.rules.as_deref()).map_err(CliError::Unusable)?;
        Ok(Setup { fen: self.fen.clone(), ..Setup::new(self.game, rules) })
    }

    pub fn game(&self, lang: Lang) -> Result<TableGame, CliError> {
        self.setup(lang)?.start().map_err(|error| CliError::Unusable(lang.bad_position(&error)))
    }
}

/// The language given by `--lang`. It is read before parsing, because help and errors need it.
pub fn explicit_lang() -> Option<Lang> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let words = arguments.iter().filter_map(|word| word.to_str());
    let mut rest = words.flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    rest.nth(1).and_then(Lang::from_tag)
}

/// The clap command, with localized help.
pub fn command(lang: Lang) -> clap::Command {
    help::translated(Cli::command(), lang)
}

/// Parses the arguments. If they ask for the help or the version, it prints that and exits.
pub fn parse(lang: Lang) -> Result<Cli, CliError> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // Clap's own `help` command would describe itself in English.
    if arguments.get(1).is_some_and(|word| word == "help" || word == "ajuda") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    let matches = command(lang).try_get_matches_from(arguments);
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(cli),
        Err(error) if error.use_stderr() => {
            Err(CliError::Unusable(usage_error::explain(&error, lang)))
        }
        Err(request) => request.exit(),
    }
}
