//! The school's ratings, kept in memory until a result changes.

use std::sync::Arc;

use parking_lot::Mutex;
use tabuleiro_classroom::Ratings;
use tabuleiro_store::{SchoolResults, StoreError};

use super::App;

/// Up to this many games, a page waits for the ratings to be computed again.
const MAX_AWAITED_GAMES: usize = 10_000;

#[derive(Default)]
pub struct RatingCache {
    /// Held while the ratings are brought up to date.
    updating: tokio::sync::Mutex<()>,
    latest: Mutex<(SchoolResults, Arc<Ratings>)>,
}

impl App {
    /// The ratings after every result so far.
    pub async fn ratings(&self) -> Result<Arc<Ratings>, StoreError> {
        let _updating = self.rating_cache.updating.lock().await;
        let (known, ratings) = self.rating_cache.latest.lock().clone();
        let Some(results) = self.store.results_since(&known).await? else { return Ok(ratings) };
        let rate = move || {
            // Most writes to a class change no result.
            let is_same = results.games().eq(known.games());
            (
                results.clone(),
                if is_same { ratings } else { Arc::new(Ratings::of(results.games())) },
            )
        };
        let latest = self.blocking_pool.run(rate).await;
        self.rating_cache.latest.lock().clone_from(&latest);
        Ok(latest.1)
    }

    /// The ratings for a page. A large school's are those from when the server was last idle, or last paired by them.
    pub async fn shown_ratings(&self) -> Result<Arc<Ratings>, StoreError> {
        let (known, ratings) = self.rating_cache.latest.lock().clone();
        if known.count() > MAX_AWAITED_GAMES { Ok(ratings) } else { self.ratings().await }
    }
}
