//! The infrastructure of every feature: the shared state, the middleware, the errors and the
//! listener.

pub mod activity;
mod app;
mod assets;
pub mod body;
pub mod copies;
mod error;
mod exposure;
pub mod lan;
mod lessons;
pub mod listener;
mod middleware;
pub mod pool;
mod quota;
mod ratings;
mod routes;
mod settings;
pub mod socket;
pub mod tables;
mod visitor;

pub use activity::ClassActivity;
pub use app::App;
pub use body::Body;
pub use error::WebError;
pub use exposure::{Exposure, PublicUrl, is_own_machine};
pub use lessons::{Course, CustomLessons};
pub use listener::listen;
pub use middleware::log::REQUEST_LOG;
pub use routes::{Routes, not_found};
pub use settings::{DATABASE_FILE, Files, PORTABLE_FOLDER, Settings};
pub use visitor::Visitor;
