//! What every handler shares.

use std::{num::NonZeroU32, sync::Arc, thread::available_parallelism};

use tabuleiro_store::{GameId, SavedGame, Store, StoreError};
use tabuleiro_text::Lang;

use crate::{problem::Problem, quota::Quota, workers::Workers};

/// How a server behaves.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The language for visitors who ask for none that we speak.
    pub lang: Lang,
    /// Whether `lang` also overrules a browser's own language. The pages' switch still works.
    pub insist_on_lang: bool,
    /// How many requests one address may make in a minute, if there is a limit.
    pub rate_limit: Option<NonZeroU32>,
}

#[derive(Clone)]
pub struct App {
    pub store: Store,
    pub settings: Settings,
    pub quota: Option<Arc<Quota>>,
    /// For reading and writing files of games.
    pub chores: Workers,
    /// For the replies of low levels, which must not wait for a long search.
    pub quick_searches: Workers,
    /// For high levels, hints and analysis. They leave a core to everything else.
    pub long_searches: Workers,
}

impl App {
    pub fn new(store: Store, settings: Settings) -> Self {
        let quota = settings.rate_limit.map(Quota::per_minute).map(Arc::new);
        let cores = available_parallelism().map_or(1, usize::from);
        Self {
            store,
            settings,
            quota,
            chores: Workers::new(cores),
            quick_searches: Workers::new(cores),
            long_searches: Workers::new(cores - 1),
        }
    }

    pub async fn game(&self, id: &str) -> Result<SavedGame, Problem> {
        let id = GameId::read(id).ok_or(Problem::NoSuchGame)?;
        self.store.load(&id).await?.ok_or(Problem::NoSuchGame)
    }

    /// Applies `change` to a game and commits it. If another request gets there first, `change`
    /// is applied afresh to the game as that one left it.
    pub async fn change<T>(
        &self,
        id: &str,
        change: impl Fn(&mut SavedGame) -> Result<T, Problem>,
    ) -> Result<(SavedGame, T), Problem> {
        loop {
            let mut game = self.game(id).await?;
            let result = change(&mut game)?;
            match self.store.save(&mut game).await {
                Ok(()) => return Ok((game, result)),
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
}
