//! What an idle server does: it reviews pupils' games one by one, and brings the ratings up to date.

use std::{
    sync::atomic::Ordering::Relaxed,
    thread,
    time::{Duration, Instant},
};

use tabuleiro_records::AnyTree;
use tabuleiro_school::review::ReviewDigest;
use tabuleiro_store::{StoreError, Unreviewed};
use tabuleiro_text::Lang;
use tokio::time::sleep;

use super::low_priority::LowPriorityPool;
use crate::{server::App, shared::records::read_first_record};

const POLL_PERIOD: Duration = Duration::from_secs(2);
/// Only a large school's pages depend on this refresh, which is costly there.
const RATING_PERIOD: Duration = Duration::from_secs(60);
const PAUSE_PERIOD: Duration = Duration::from_millis(200);

/// Never returns. After an error it just waits, since the desk already warns of a failing database.
pub async fn work_when_idle(app: App) {
    let (pool, mut rated_at) = (LowPriorityPool::new(1), None::<Instant>);
    loop {
        sleep(POLL_PERIOD).await;
        while app.activity.is_idle() && app.store.write_failure().is_none() {
            let is_stale = rated_at.is_none_or(|moment| {
                moment.elapsed() >= RATING_PERIOD && app.activity.last_action() > Some(moment)
            });
            if is_stale {
                rated_at = Some(Instant::now());
                let _ = app.ratings().await;
            }
            if !review_next(&app, &pool).await.unwrap_or(false) {
                break;
            }
        }
    }
}

/// `None` if the game is gone or cannot be read.
async fn moves_of(app: &App, game: &Unreviewed) -> Result<Option<AnyTree>, StoreError> {
    Ok(match game {
        Unreviewed::ScoreSheet(record) => {
            read_first_record(record, Lang::En).ok().map(|record| record.tree)
        }
        Unreviewed::Game(id, _) => match app.store.load(id).await {
            Err(StoreError::Damaged(_)) => None,
            loaded => loaded?.and_then(|saved| saved.table.game().full().map(AnyTree::from)),
        },
    })
}

/// Returns whether there was a game to review. The review waits between searches while anybody uses the server.
async fn review_next(app: &App, pool: &LowPriorityPool) -> Result<bool, StoreError> {
    let Some(game) = app.store.next_unreviewed().await? else { return Ok(false) };
    let (tree, activity) = (moves_of(app, &game).await?, app.activity.clone());
    let Ok(slot) = pool.reserve() else { return Ok(false) };
    let review = slot.run(move |stop| {
        let pause = || {
            while !activity.is_idle() && !stop.load(Relaxed) {
                thread::sleep(PAUSE_PERIOD);
            }
        };
        ReviewDigest::of(&tree?, stop, &pause)
    });
    app.store.save_review(&game, review.await.flatten().as_ref()).await.map(|()| true)
}
