//! The pages.

mod game;
mod games;
mod home;
mod layout;
mod new_game;
mod rulebook;

pub use game::game;
pub use games::games;
pub use home::home;
pub use layout::problem;
pub use new_game::{new_game, start_game};
pub use rulebook::rulebook;
