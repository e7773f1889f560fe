//! Where the program keeps its files.

use std::path::PathBuf;

use directories::ProjectDirs;

/// Its folder among the user's data, if the system has such a place.
pub fn data() -> Option<PathBuf> {
    ProjectDirs::from("", "", "tabuleiro").map(|folders| folders.data_local_dir().to_owned())
}
