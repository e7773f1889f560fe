//! Seeded random games, checked against independent generators and against the explanations.

mod against_cozy_chess;
mod against_plain_dama;
mod every_pair;
mod plain_dama;
mod random;
mod text;
