//! What any page with a live board is told. `assets/scripts/board/types.js` describes it.

mod choice;
mod explanation;
mod frame;

pub use choice::{Choice, choices};
pub use explanation::Explanation;
pub use frame::{Frame, letter, letters_on};
