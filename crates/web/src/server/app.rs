//! The application state that every handler gets.

use std::{collections::HashMap, ops::Deref, sync::Arc};

use parking_lot::Mutex;
use tabuleiro_course::plan::Lesson;
use tabuleiro_rules::{GameKind, RuleSet};
use tabuleiro_store::{GameId, SavedGame, Store};
use tabuleiro_table::Millis;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    ClassActivity, Course, Settings, WebError,
    copies::Copies,
    lan::Lan,
    listener::Listener,
    pool::{WorkerPool, cores, spare_cores},
    quota::Quotas,
    ratings::RatingCache,
    tables::Tables,
};
use crate::live::{GameSnapshot, LiveGames, Room, classes::ClassChannels, scoreboard::Scoreboards};

type Pictures = Arc<[maud::Markup]>;
type PlanKey = (GameKind, &'static str, RuleSet);

/// A cheap handle to the [`AppState`].
#[derive(Clone)]
pub struct App(Arc<AppState>);

pub struct AppState {
    pub store: Store,
    pub games: Arc<LiveGames>,
    pub settings: Settings,
    pub listener: Listener,
    pub lan: Lan,
    pub activity: ClassActivity,
    pub quotas: Quotas,
    pub copies: Copies,
    pub tables: Tables,
    pub scoreboards: Scoreboards,
    pub rating_cache: RatingCache,
    pub classes: ClassChannels,
    /// The lessons of each game, as adapted to each rule set that has been asked for.
    pub courses: Mutex<HashMap<(GameKind, RuleSet), Course>>,
    /// The picture of each of those lessons.
    pub lesson_pictures: Mutex<HashMap<(GameKind, RuleSet), Pictures>>,
    /// Each lesson plan, by game and id, as staged under each rule set that has been asked for.
    pub plans: Mutex<HashMap<PlanKey, Arc<Lesson>>>,
    /// For parsing and rendering files, such as PGN and images.
    pub blocking_pool: WorkerPool,
    /// For the computer's low levels and for exercises, which must not wait behind a long search.
    pub quick_search_pool: WorkerPool,
    /// For high levels, hints and analysis. It leaves one core free.
    pub long_search_pool: WorkerPool,
    /// Cancelled when shutdown begins.
    pub stopping: CancellationToken,
    /// Background tasks and open sockets, which shutdown waits for.
    pub tasks: TaskTracker,
}

impl Deref for App {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        &self.0
    }
}

impl App {
    pub fn new(store: Store, settings: Settings) -> Self {
        Self(Arc::new(AppState {
            games: Arc::new(LiveGames::new(store.clone())),
            classes: ClassChannels::new(store.clone()),
            store,
            quotas: Quotas::new(&settings),
            scoreboards: Scoreboards::default(),
            rating_cache: RatingCache::default(),
            courses: Mutex::default(),
            lesson_pictures: Mutex::default(),
            plans: Mutex::default(),
            listener: Listener::new(settings.exposure.clone()),
            lan: Lan::default(),
            copies: Copies::default(),
            tables: Tables::default(),
            activity: ClassActivity::default(),
            settings,
            blocking_pool: WorkerPool::new(cores()),
            quick_search_pool: WorkerPool::new(cores()),
            long_search_pool: WorkerPool::new(spare_cores()),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }))
    }

    pub async fn room(&self, id: &str) -> Result<Arc<Room>, WebError> {
        let id = GameId::read(id).ok_or(WebError::NoSuchGame)?;
        self.games.room(&id).await?.ok_or(WebError::NoSuchGame)
    }

    /// The game with an id from a URL, as the database has it now.
    pub async fn game(&self, id: &str) -> Result<GameSnapshot, WebError> {
        Ok(self.games.latest(&*self.room(id).await?).await?)
    }

    /// See [`LiveGames::change`].
    pub async fn change<T>(
        &self,
        id: &str,
        change: impl Fn(&mut SavedGame, Millis) -> Result<T, WebError>,
    ) -> Result<(GameSnapshot, T), WebError> {
        self.games.change(&*self.room(id).await?, change).await
    }
}
