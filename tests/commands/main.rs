//! The `tabuleiro` binary, run as users and scripts run it.

mod check;
mod convert;
mod diagram;
mod engine;
mod peers;
mod perft;
mod play;
mod referee;
mod run;
mod serve;
mod usage;
