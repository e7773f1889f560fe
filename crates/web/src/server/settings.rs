//! A server's configuration.

use std::{num::NonZeroU32, path::PathBuf};

use tabuleiro_text::Lang;

use super::{CustomLessons, Exposure};

/// The options that a server starts with.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The language for visitors who ask for no supported one.
    pub lang: Lang,
    /// Whether `lang` also overrides the browser's language. The pages' switch still works.
    pub insist_on_lang: bool,
    /// How many requests one address may make in a minute. The other quotas are derived from it,
    /// and `None` turns them all off.
    pub rate_limit: Option<NonZeroU32>,
    /// How many WebSockets may be open in total.
    pub max_sockets: usize,
    /// From where the server can be reached when it starts.
    pub exposure: Exposure,
    /// A teacher's custom lessons.
    pub lessons: CustomLessons,
    /// Where the server's own files are.
    pub files: Files,
}

/// The files that the desk copies or builds. What is `None` is not offered.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// The SQLite database.
    pub database: Option<PathBuf>,
    /// The running program.
    pub program: Option<PathBuf>,
    /// The folder of the endgame tables.
    pub tables: Option<PathBuf>,
    /// Whether a copy has taken the database's place, if trying that is why the server has started again.
    pub has_opened_copy: Option<bool>,
}

/// A folder of this name beside the program is its data folder.
pub const PORTABLE_FOLDER: &str = "tabuleiro-dados";
/// The database's name in the data folder.
pub const DATABASE_FILE: &str = "tabuleiro.db";
