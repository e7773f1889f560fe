//! The review of a game. The server keeps nothing of it. These routes may change with the page.

mod page;
mod story;

use std::convert::Infallible;

use axum::{
    Extension, Json,
    extract::State,
    response::{IntoResponse, Sse, sse::Event},
};
use futures_util::stream;
pub use page::{of_record, of_saved_game};
use serde::Serialize;
use serde_json::json;
use story::{Opening, Story};
use tabuleiro_records::Record;
use tabuleiro_school::review::{Review, try_again};
use tabuleiro_text::{Fault, Lang, say};
use tokio::sync::mpsc;

use crate::{
    app::App,
    board::{Explanation, Frame},
    body::Body,
    problem::Problem,
    study::first_game,
    visitor::Visitor,
};

/// The page keeps a frame for each. No real game comes near.
const MOST_ACTIONS: usize = 2000;

fn record_in(text: &str, lang: Lang) -> Result<Record, Problem> {
    let record = first_game(text, lang)?;
    let length = tabuleiro_records::with_tree!(&record.tree, tree => tree.main_line().count());
    let message = || say!(lang, "study-too-large", most = MOST_ACTIONS);
    (length <= MOST_ACTIONS)
        .then_some(record)
        .ok_or_else(|| Problem::Unprocessable(Fault::new("too-large", message())))
}

/// A stream of events: the game, the part that is done as it grows, and then the review. Dropping
/// the request stops it.
pub async fn review(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<impl IntoResponse, Problem> {
    let (lang, place) = (visitor.lang, app.reviews.place()?);
    let read = move || {
        let record = record_in(&body.fields(lang)?.required::<String>("record")?, lang)?;
        Ok::<_, Problem>((json!({ "opening": Opening::of(&record, lang) }), record))
    };
    let ((opening, record), (events, mut heard)) =
        (app.chores.run(read).await?, mpsc::unbounded_channel());
    let _ = events.send(opening);
    let reporter = events.clone();
    let work = place.run(move |stop| {
        let mut told = 0;
        let report = &mut |part: f32| {
            let percent = (100.0 * part) as u32;
            if std::mem::replace(&mut told, percent) != percent {
                let _ = reporter.send(json!({ "done": percent }));
            }
        };
        Review::of(&record.tree, stop, report)
            .map(|it| json!({ "story": Story::of(&record, &it, lang) }))
    });
    tokio::spawn(async move {
        tokio::select! {
            Some(story) = work => drop(story.map(|story| events.send(story))),
            () = events.closed() => {}
        }
    });
    let event =
        |value: serde_json::Value| Ok::<_, Infallible>(Event::default().data(value.to_string()));
    let stream = stream::poll_fn(move |context| heard.poll_recv(context).map(|it| it.map(event)));
    // A proxy would hold the progress back.
    Ok(([("x-accel-buffering", "no")], Sse::new(stream).keep_alive(Default::default())))
}

/// Either the frame that a good move leads to, or why a move will not do.
#[derive(Serialize)]
pub struct Verdict {
    frames: Vec<Frame>,
    explanation: Explanation,
}

/// Judges another move in place of one of the game's.
pub async fn retry(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Verdict>, Problem> {
    let lang = visitor.lang;
    let judge = move |stop: &_| {
        let mut fields = body.fields(lang)?;
        let record = record_in(&fields.required::<String>("record")?, lang)?;
        let (index, text) = (fields.required("index")?, fields.required::<String>("move")?);
        let tried = try_again(&record.tree, index, &text, lang.letters(), stop);
        Ok(match tried.ok_or(Problem::Malformed)? {
            Ok(appraisal) => story::verdict(&record, index, &appraisal, lang),
            Err(refusal) => Verdict::against(Explanation::rejection(&refusal.into(), None, lang)),
        })
    };
    app.quick_searches.run_stoppable(judge).await.map(Json)
}

impl Verdict {
    fn against(explanation: Explanation) -> Self {
        Self { frames: Vec::new(), explanation }
    }
}
