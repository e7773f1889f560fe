//! The server's part in copies of the database: the daily one, who may handle them, and the one being opened.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tabuleiro_store::{AuthToken, CopyFolder, CopyReason, IncomingCopy};
use tokio::time::sleep;

/// How long a password that was given again is good for.
const UNLOCK_LIFETIME: Duration = Duration::from_secs(10 * 60);
/// The first check waits too, so that it does not slow the start of a lesson.
const CHECK_PERIOD: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Copies {
    /// The session that last gave the password again, and when.
    unlocked: Mutex<Option<(AuthToken, Instant)>>,
    /// The copy whose preview is shown, with the token that the preview's form sends back.
    pub previewed: Mutex<Option<(AuthToken, IncomingCopy)>>,
    /// The copy to put in the database's place once the server has stopped.
    pub confirmed: Mutex<Option<IncomingCopy>>,
    /// Whether the last daily copy failed.
    pub has_daily_failed: AtomicBool,
}

impl Copies {
    pub fn unlock(&self, session: &AuthToken) {
        *self.unlocked.lock() = Some((session.clone(), Instant::now()));
    }

    pub fn is_unlocked(&self, session: &AuthToken) -> bool {
        self.unlocked
            .lock()
            .as_ref()
            .is_some_and(|(own, since)| own == session && since.elapsed() < UNLOCK_LIFETIME)
    }

    /// The background task.
    pub async fn make_daily(&self, database: Option<&Path>) {
        let Some(folder) = database.map(CopyFolder::of) else { return };
        loop {
            sleep(CHECK_PERIOD).await;
            if folder.is_daily_due() {
                let made = folder.make(CopyReason::Daily).await;
                let made =
                    made.inspect_err(|error| tracing::warn!("the daily copy failed, {error}"));
                self.has_daily_failed.store(made.is_err(), Relaxed);
            }
        }
    }
}
