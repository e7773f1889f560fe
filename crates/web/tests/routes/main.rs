//! The routes, called with no socket, so that a request can come from any address.

mod analysis;
mod api;
mod clocks;
mod computer;
mod guards;
mod joining;
mod learning;
mod pages;
mod review;
mod site;
mod study;
mod table;
