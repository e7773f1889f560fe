//! Getting a device to the server, to a table, and into a seat.

mod code;
mod directions;
mod invitation;
mod seat;

pub use code::{code_form, join, take_over};
pub use directions::{Directions, connect};
pub use invitation::invitation;
pub use seat::{offer_of_seat, sit};
