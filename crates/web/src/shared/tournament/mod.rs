//! A tournament as sentences and tables, for the desk and for its pupils.

pub mod result_buttons;
pub mod sheets;
pub mod words;
