//! A championship as words and tables, for the desk and for the hall's links, and the loop that commits a change.

pub mod games;
pub mod sheets;
mod view;

use tabuleiro_championship::{Championship, ChampionshipError, MAX_ENTRANTS};
use tabuleiro_store::{SavedChampionship, StoreError, now};
use tabuleiro_text::{Lang, id, say};
pub use view::{View, category_label};

use super::tournament::words;
use crate::server::{App, WebError};

/// A change to a championship. It is applied again after a conflict.
pub trait Change<T>:
    Fn(&mut Championship) -> Result<T, ChampionshipError> + Clone + Send + 'static
{
}

impl<T, F: Fn(&mut Championship) -> Result<T, ChampionshipError> + Clone + Send + 'static> Change<T>
    for F
{
}

/// Applies a change on the blocking pool, since pairing is slow, and commits it. After a conflict, it loads the
/// championship again with `reload`, which also checks again that the visitor may change it.
pub async fn commit<
    T: Send + 'static,
    F: Future<Output = Result<Option<SavedChampionship>, StoreError>>,
>(
    app: &App,
    mut saved: SavedChampionship,
    reload: impl Fn() -> F,
    change: impl Change<T>,
    lang: Lang,
) -> Result<T, WebError> {
    loop {
        saved.drop_ended_links(now());
        let change = change.clone();
        let applied =
            app.blocking_pool.run(move || change(&mut saved).map(|outcome| (outcome, saved))).await;
        let (outcome, changed) = applied.map_err(|error| web_error(error, lang))?;
        match app.store.save_championship(&changed).await {
            Err(StoreError::Conflict) => saved = reload().await?.ok_or(WebError::NotFound)?,
            result => return Ok(result.map(|()| outcome)?),
        }
    }
}

pub fn web_error(error: ChampionshipError, lang: Lang) -> WebError {
    let id = match error {
        ChampionshipError::Tournament(error) => return words::web_error(error, lang),
        ChampionshipError::Unsettled => id!("championship-refusal.unsettled"),
        ChampionshipError::TooManyEntrants => id!("championship-refusal.too-many"),
        ChampionshipError::Begun => id!("championship-refusal.begun"),
    };
    WebError::refused(say!(lang, id, most = MAX_ENTRANTS))
}
