//! The review page's requests: the review itself, and the evaluation of a retried move.

use axum::{
    Extension, Json,
    extract::State,
    response::{IntoResponse, Sse, sse::Event},
};
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;
use tabuleiro_records::{Record, with_tree};
use tabuleiro_school::review::try_again;
use tabuleiro_text::{Lang, say};
use tokio::sync::watch;

use super::{
    queue::{JobStatus, ReviewQueue},
    retry::RetryView,
    view::{ReviewView, ReviewedGame},
};
use crate::{
    server::{App, Body, Visitor, WebError},
    shared::records::read_for_review,
};

/// One server-sent event of a review. They come in this order.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ReviewEvent {
    /// The game, which the page can show at once.
    Opening(ReviewedGame),
    /// A sentence with the review's position in the queue.
    Waiting(String),
    /// The percentage of the search that is done.
    Done(u32),
    /// The finished review.
    Story(ReviewView),
}

/// Streams a game's review as server-sent [`ReviewEvent`]s.
pub async fn review(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Extension(reviews): Extension<ReviewQueue>,
    body: Body,
) -> Result<impl IntoResponse, WebError> {
    let lang = visitor.lang;
    let read = move || {
        let (record, cut) =
            read_for_review(&body.fields(lang)?.required::<String>("record")?, lang)?;
        Ok::<_, WebError>((ReviewEvent::Opening(ReviewedGame::of(&record, cut, lang)), record))
    };
    let (opening, record) = app.blocking_pool.run(read).await?;
    let status = reviews.watch(&record.tree)?;
    let events = stream::iter([opening])
        .chain(progress_events(status, record, lang))
        .take_until(app.stopping.clone().cancelled_owned())
        .map(|event| Event::default().json_data(event));
    // The header keeps a reverse proxy from buffering the events.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(Default::default())))
}

/// The events for each change of a job's status, until the job ends.
fn progress_events(
    mut status: watch::Receiver<JobStatus>,
    record: Record,
    lang: Lang,
) -> impl Stream<Item = ReviewEvent> {
    status.mark_changed();
    let statuses = stream::unfold(status, async |mut status| {
        status.changed().await.ok()?;
        let latest = status.borrow_and_update().clone();
        Some((latest, status))
    });
    statuses.flat_map(move |status| {
        stream::iter(match status {
            JobStatus::Waiting(position) => {
                vec![ReviewEvent::Waiting(say!(lang, "review-waiting", place = position))]
            }
            JobStatus::Running(percent) => vec![ReviewEvent::Done(percent)],
            JobStatus::Done(review) => {
                vec![
                    ReviewEvent::Done(100),
                    ReviewEvent::Story(ReviewView::of(&record, &review, lang)),
                ]
            }
        })
    })
}

/// Evaluates a move that the child tries instead of the game's action at `index`.
pub async fn retry(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<RetryView>, WebError> {
    let lang = visitor.lang;
    let evaluate = move |stop: &_| {
        let mut fields = body.fields(lang)?;
        let (record, _) = read_for_review(&fields.required::<String>("record")?, lang)?;
        let (index, text) = (fields.required("index")?, fields.required::<String>("move")?);
        let retry = try_again(&record.tree, index, &text, lang.letters(), stop);
        retry
            .and_then(
                |retry| with_tree!(&record.tree, tree => RetryView::of(tree, index, retry, lang)),
            )
            .ok_or(WebError::Malformed)
    };
    app.quick_search_pool.run_stoppable(evaluate).await.map(Json)
}
