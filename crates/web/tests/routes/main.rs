//! The routes, called with no socket, so that a request can come from any address.

mod analysis;
mod api;
mod computer;
mod guards;
mod pages;
mod site;
mod study;
mod table;
