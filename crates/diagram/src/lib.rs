//! Still pictures of a board: SVG inside a page, and SVG or PNG files.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod board;
mod file;
mod lettering;

pub use board::{Diagram, arrowheads, piece_art};
pub use file::Format;

/// The drawings of all the pieces, as symbols such as `white-king`.
pub const PIECES: &str = include_str!("../art/pieces.svg");
/// Where pages find [`PIECES`].
pub const PIECES_PATH: &str = "/assets/art/pieces.svg";
