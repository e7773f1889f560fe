//! HTML components, and the types in which a board is sent to the browser. Nothing here reads a
//! request or the database.

pub mod art;
pub mod assets;
pub mod board;
pub mod board_page;
pub mod certificate;
pub mod class_page;
pub mod clock_form;
pub mod coach;
pub mod dates;
pub mod deck;
pub mod download;
pub mod forms;
pub mod game_cards;
pub mod layout;
pub mod look;
pub mod paper;
pub mod question;
pub mod rules_form;
pub mod sheet;
pub mod worksheet;
