//! One game between two people: moves, touches, offers, claims and resignation. No I/O.
//!
//! A game is its [`Setup`] and its log of [`Event`]s, and a [`Table`] derives the rest. The
//! terminal and the server drive the same table.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod event;
mod name;
mod setup;
mod sides;
mod table;

pub use event::{Deed, Event};
pub use name::{BadName, Name, is_control};
pub use setup::{Score, Setup};
pub use sides::Sides;
pub use table::{MOST_ACTIONS, Rejection, ReplayError, Table};
