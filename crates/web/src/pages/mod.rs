//! The pages.

pub mod board;
mod editor;
mod game;
mod games;
mod home;
mod import;
pub mod layout;
mod new_game;
pub mod paper;
mod rulebook;
mod study;

pub use editor::editor;
pub use game::game;
pub use games::{cards, games};
pub use home::home;
pub use import::import;
pub use layout::problem;
pub use new_game::{ClockWish, new_game, start_game};
pub use paper::{blank_sheet, diagram, saved_sheet, studied_sheet};
pub use rulebook::rulebook;
pub use study::{study_game, study_position, study_record};
