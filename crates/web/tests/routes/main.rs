//! Tests of the routes. They call the router directly, with no socket, so that a request can claim
//! any client address.

mod album;
mod analysis;
mod api;
mod championships;
mod class;
mod client;
mod clocks;
mod coach;
mod computer;
mod copies;
mod course;
mod desk;
mod first_games;
mod game_page;
mod guards;
mod house_rules;
mod joining;
mod lab;
mod layers;
mod learning;
mod material;
mod pages;
mod questions;
mod review;
mod roles;
mod roster;
mod school;
mod school_year;
mod stale_forms;
mod study;
mod tasks;
mod terms;
mod tournaments;
mod wood;
