//! Request logic that two or more features need. Unlike `ui`, it may use the visitor, the shared
//! state and `WebError`.

pub mod broken_rules;
pub mod championship;
pub mod classwork;
pub mod clock_view;
pub mod computer;
pub mod directions;
pub mod exercises;
pub mod game_view;
pub mod lessons;
pub mod look;
pub mod plans;
pub mod position_query;
pub mod puzzle_query;
pub mod records;
pub mod remembered_classes;
pub mod school_rules;
pub mod stickers;
pub mod tournament;
