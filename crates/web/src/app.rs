//! What every handler shares.

use std::{num::NonZeroU32, sync::Arc};

use tabuleiro_store::{GameId, SavedGame, Store, StoreError};
use tabuleiro_text::Lang;

use crate::{problem::Problem, quota::Quota};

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
}

impl App {
    pub fn new(store: Store, settings: Settings) -> Self {
        Self { store, settings, quota: settings.rate_limit.map(Quota::per_minute).map(Arc::new) }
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
