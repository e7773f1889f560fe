//! The model of a class, without a database or a clock.

mod course;
mod fixtures;
mod lab;
mod pairing;
mod pupils;
mod rating;
mod tournaments;
mod wall;
mod wood;
mod year;
