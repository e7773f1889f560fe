//! Building dama's five-piece tablebases in the background, for the desk's button.

use std::{path::Path, sync::Arc, thread};

use parking_lot::Mutex;
use tabuleiro_engine::install_tablebase;
use tabuleiro_rules::Rules;
use tabuleiro_tablebase::{MAX_PIECES, TablebaseDir};
use thread_priority::{ThreadPriority, set_current_thread_priority};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum TablesState {
    #[default]
    Missing,
    /// With the share that is done, from 0 to 1.
    Building(f64),
    Built,
    Failed,
}

#[derive(Clone, Default)]
pub struct Tables(Arc<Mutex<TablesState>>);

fn dir(folder: &Path) -> TablebaseDir {
    TablebaseDir { folder: folder.to_owned(), pieces: MAX_PIECES }
}

impl Tables {
    pub fn state(&self, folder: &Path) -> TablesState {
        let is_built = Rules::ALL.into_iter().all(|rules| dir(folder).path(rules).exists());
        if is_built { TablesState::Built } else { self.0.lock().clone() }
    }

    /// Builds those that are missing, unless that has begun.
    pub fn build(&self, folder: &Path) {
        let mut current = self.0.lock();
        if matches!(*current, TablesState::Building(_)) {
            return;
        }
        *current = TablesState::Building(0.0);
        let (state, dir) = (self.0.clone(), dir(folder));
        thread::spawn(move || {
            let _ = set_current_thread_priority(ThreadPriority::Min);
            let missing: Vec<_> =
                Rules::ALL.into_iter().filter(|&rules| !dir.path(rules).exists()).collect();
            for (done, &rules) in missing.iter().enumerate() {
                let report = |share| {
                    *state.lock() =
                        TablesState::Building((done as f64 + share) / missing.len() as f64);
                };
                match dir.build(rules, report) {
                    Ok(tables) => install_tablebase(rules, tables),
                    Err(error) => {
                        tracing::warn!("the endgame tables were not written: {error}");
                        return *state.lock() = TablesState::Failed;
                    }
                }
            }
            *state.lock() = TablesState::Missing;
        });
    }
}
