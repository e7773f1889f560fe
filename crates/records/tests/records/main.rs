//! Reading and writing, through the library's interface.

mod faults;
mod files;
mod forms;
mod letters;
mod properties;
mod reading;
mod writing;
