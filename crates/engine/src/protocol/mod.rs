//! The engine as other programs drive it: UCI for xadrez, and Hub for dama.

pub mod hub;
pub mod hub_notation;
mod thinker;
pub mod uci;

/// Takes each line that the engine says, from any thread.
pub type Voice = std::sync::Arc<dyn Fn(&str) + Send + Sync>;
