//! Letting flags fall, and keeping time in which nobody could play off the clocks.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::Duration,
};

use futures_util::future::join_all;
use tabuleiro_store::{GameId, Store, StoreError, now};
use tabuleiro_table::{MOST_LAG, Millis};
use tokio::{sync::Mutex, time::sleep};

use super::Games;

const TICK: Duration = Duration::from_millis(200);
/// A longer silence means that the machine slept, or that the database was down.
const LONGEST_SILENCE: Millis = 3000;

/// The last moment at which play was known to be possible. A process starts out without one.
#[derive(Default)]
pub struct Uptime {
    last_seen: AtomicI64,
    pausing: Mutex<()>,
}

fn is_recent(moment: Millis) -> bool {
    (now() - moment).abs() <= LONGEST_SILENCE
}

impl Uptime {
    pub fn note_outage(&self) {
        self.last_seen.store(0, Relaxed);
    }

    /// Says that there has been no outage.
    pub fn vouch(&self) {
        self.last_seen.store(now(), Relaxed);
    }

    fn extend(&self) {
        let _ = self.last_seen.fetch_update(Relaxed, Relaxed, |last| is_recent(last).then(now));
    }

    /// Pauses every clock if there has been an outage, before any is read.
    pub async fn make_up_for_outage(&self, store: &Store) -> Result<(), StoreError> {
        if !is_recent(self.last_seen.load(Relaxed)) {
            let _alone = self.pausing.lock().await;
            if !is_recent(self.last_seen.load(Relaxed)) {
                store.pause_clocks().await?;
                self.vouch();
            }
        }
        Ok(())
    }
}

/// Never ends. While the database is down it only waits: requests report that.
pub async fn keep_time(games: &Games) {
    loop {
        sleep(TICK).await;
        let _ = tick(games).await;
    }
}

async fn tick(games: &Games) -> Result<(), StoreError> {
    games.uptime.make_up_for_outage(&games.store).await?;
    let overdue = games.store.overdue(now() - MOST_LAG).await?;
    games.uptime.extend();
    join_all(overdue.iter().map(|id| call_flag(games, id))).await;
    Ok(())
}

async fn call_flag(games: &Games, id: &GameId) -> Result<(), StoreError> {
    let Some(room) = games.room(id).await? else { return Ok(()) };
    let call = games.change(&room, |game, now| {
        game.table.call_flag(now);
        Ok(())
    });
    call.await.map(drop)
}
