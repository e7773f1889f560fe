//! The `tabuleiro` binary, run as users and scripts run it.

mod perft;
mod play;
mod referee;
mod run;
mod serve;
mod usage;
