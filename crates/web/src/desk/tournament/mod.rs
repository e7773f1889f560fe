//! A class's tournaments, from the form of a new one to its certificates.

mod by_hand;
mod changes;
mod files;
mod new;
mod next_round;
mod page;
mod paper;
mod settings;
pub mod sheets;
mod words;

use axum::{
    Router,
    response::Redirect,
    routing::{get, post},
};
use tabuleiro_store::{SavedTournament, StoreError};
use tabuleiro_tournament::{Objection, Tournament};
pub use words::{halfway, names, stage};

use super::access::{AtClass, AtTournament};
use crate::{app::App, problem::Problem};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk/classes/{class}/tournaments", get(new::show).post(new::create))
        .route(
            "/desk/classes/{class}/tournaments/{tournament}",
            get(page::show).post(settings::change),
        )
        .route("/desk/classes/{class}/tournaments/{tournament}/rounds", post(next_round::pair))
        .route("/desk/classes/{class}/tournaments/{tournament}/results", post(changes::record))
        .route(
            "/desk/classes/{class}/tournaments/{tournament}/players",
            post(changes::enter_or_withdraw),
        )
        .route(
            "/desk/classes/{class}/tournaments/{tournament}/seating",
            get(by_hand::preview).post(by_hand::seat),
        )
        .route("/desk/classes/{class}/tournaments/{tournament}/paper/{kind}", get(paper::print))
        .route("/desk/classes/{class}/tournaments/{tournament}/files/{kind}", get(files::save))
}

fn address(at: &AtClass, saved: &SavedTournament, rest: &str) -> String {
    at.address(&format!("/tournaments/{}{rest}", saved.id))
}

impl AtTournament {
    /// Applies a change off the async threads, since a pairing takes a while, and commits it. If
    /// another has got there first, it is applied afresh to what that one left.
    async fn try_change(
        &self,
        change: impl Fn(&mut Tournament) -> Result<(), Objection> + Clone + Send + 'static,
    ) -> Result<Result<(), Objection>, Problem> {
        let (Self(at, first), store) = (self, &self.0.app.store);
        let mut saved = first.clone();
        loop {
            let change = change.clone();
            let changed = match at
                .app
                .chores
                .run(move || change(&mut saved.tournament).map(|()| saved))
                .await
            {
                Ok(changed) => changed,
                Err(objection) => return Ok(Err(objection)),
            };
            match store.save_tournament(changed).await {
                Err(StoreError::Conflict) => {
                    saved =
                        store.tournament(&at.class, &first.id).await?.ok_or(Problem::NotFound)?;
                }
                result => return Ok(Ok(result?)),
            }
        }
    }

    /// The same, and then back to the tournament's page, with `query`.
    async fn change(
        &self,
        query: &str,
        change: impl Fn(&mut Tournament) -> Result<(), Objection> + Clone + Send + 'static,
    ) -> Result<Redirect, Problem> {
        self.try_change(change).await?.map_err(|it| words::objection(it, self.0.lang))?;
        Ok(Redirect::to(&address(&self.0, &self.1, query)))
    }
}
