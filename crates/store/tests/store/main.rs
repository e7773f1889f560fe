//! The store, on both databases.

mod backup;
mod championships;
mod classes;
mod clocks;
mod coach;
mod codes;
mod copies;
mod course;
mod database;
mod endings;
mod games;
mod lab;
mod learning;
mod opening;
mod peers;
mod school;
mod versions;
