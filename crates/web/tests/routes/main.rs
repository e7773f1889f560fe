//! The routes, called with no socket, so that a request can come from any address.

mod analysis;
mod api;
mod clocks;
mod computer;
mod guards;
mod joining;
mod pages;
mod site;
mod study;
mod table;
