//! Exporting everything that is stored about a pupil or a class, as JSON.

use std::collections::{HashMap, hash_map::Entry};

use axum::response::Response;
use serde_json::{Value, json};
use tabuleiro_classroom::{ClassHistory, ClassId, ClassTournament, Pupil};
use tabuleiro_rules::Letters;
use tabuleiro_store::{AuthToken, Learner, Listing};
use tabuleiro_table::FirstGame;

use super::{
    access::{AtClass, AtPupil},
    championship, coach, school, tasks, wood,
};
use crate::{
    server::WebError,
    shared::{
        records::{action_list, record_of},
        tournament::words::names,
    },
    ui::{dates::local, download::download},
};

/// The histories that have been loaded so far.
type Histories = HashMap<ClassId, ClassHistory>;

pub async fn of_pupil(AtPupil(at, pupil): AtPupil) -> Result<Response, WebError> {
    Ok(file(
        &format!("{} {}", at.class.name, pupil.name),
        &pupil_data(&at, &pupil, &mut Histories::new()).await?,
    ))
}

pub async fn of_class(at: AtClass) -> Result<Response, WebError> {
    let (mut histories, mut pupils) = (Histories::new(), Vec::new());
    for pupil in at.app.store.pupils_ever(&at.class.id).await? {
        pupils.push(pupil_data(&at, &pupil, &mut histories).await?);
    }
    let tournaments =
        at.app.store.tournaments(&at.class, u32::MAX).await?.into_iter().map(|saved| {
            json!({
                "name": saved.settings.name.as_str(),
                "terms": saved.settings.game_settings,
                "format": saved.tournament.format,
                "players": names(&saved, at.lang),
                "rounds": saved.tournament.rounds,
            })
        });
    let data = json!({ "name": at.class.name.as_str(), "pupils": pupils, "tournaments": tournaments.collect::<Value>() });
    Ok(file(at.class.name.as_str(), &data))
}

fn standing(saved: &ClassTournament, pupil: &Pupil) -> Option<Value> {
    let player = saved.player(&pupil.id)?;
    let line = saved.tournament.standings().into_iter().find(|line| line.player == player)?;
    let (place, points) = (
        (!line.is_annulled).then_some(line.place),
        saved.tournament.format.scoring.points(line.halves),
    );
    Some(json!({ "name": saved.settings.name.as_str(), "place": place, "points": points }))
}

/// What all of a pupil's classes keep about the pupil.
async fn class_data(
    at: &AtClass,
    pupil: &Pupil,
    histories: &mut Histories,
) -> Result<Value, WebError> {
    let store = &at.app.store;
    let (terms, assessments) = (store.terms().await?, store.assessments_of(&pupil.id).await?);
    let [mut classes, mut days, mut tournaments, mut tasks, mut marks] =
        [const { Vec::<Value>::new() }; 5];
    for enrolment in school::visible_enrolments(at, pupil).await? {
        let class = &enrolment.class;
        let history = match histories.entry(class.id.clone()) {
            Entry::Occupied(loaded) => loaded.into_mut(),
            Entry::Vacant(place) => place.insert(store.history(class).await?),
        };
        let [joined, left] = [Some(enrolment.joined_at), enrolment.left_at]
            .map(|moment| moment.filter(|&moment| moment > 0).map(|moment| local(moment).date()));
        classes.push(json!({ "name": class.name.as_str(), "joined_on": joined, "left_on": left }));
        days.extend(wood::record::export(&pupil.id, &history.days, &history.pupils));
        tournaments.extend(history.tournaments.iter().filter_map(|saved| standing(saved, pupil)));
        tasks.extend(tasks::export(pupil, &history.tasks));
        for term in &terms {
            let Some(own) = assessments.get(&(term.id.clone(), class.id.clone())) else { continue };
            marks.push(json!({ "term": term.name.as_str(), "class": class.name.as_str(), "mark": own.mark, "comment": own.comment }));
        }
    }
    Ok(
        json!({ "classes": classes, "days": days, "tournaments": tournaments, "tasks": tasks, "assessments": marks }),
    )
}

async fn pupil_data(
    at: &AtClass,
    pupil: &Pupil,
    histories: &mut Histories,
) -> Result<Value, WebError> {
    let (store, key) = (&at.app.store, AuthToken::of_pupil(pupil));
    let (mut games, mut first_games) = (Vec::new(), Vec::new());
    for finished in [true, false] {
        let listing = Listing { holder: Some(&key), finished, skip: 0, limit: u32::MAX };
        for summary in store.list(listing).await? {
            let Some(game) = store.load(&summary.id).await? else { continue };
            match FirstGame::of(game.table.setup()) {
                Some(_) => first_games.push(action_list(&game)),
                None => games.push(record_of(&game, at.lang)?.write(Letters::English)),
            }
        }
    }
    let progress = store.progress(&Learner::of_pupil(pupil)).await?;
    let entry = |(kind, item, amount)| json!({ "kind": kind, "item": item, "amount": amount });
    let progress: Value = progress.entries().into_iter().map(entry).collect();
    let answer = match at.session.stored_poll() {
        Some(poll) => store.answers(&at.class.id, poll).await?.remove(&pupil.id),
        None => None,
    };
    let mut data = class_data(at, pupil, histories).await?;
    data["name"] = pupil.name.as_str().into();
    data["progress"] = progress;
    data["games"] = games.into();
    data["first_games"] = json!(first_games);
    data["championships"] = championship::record::export(
        &store.championship_entries(std::slice::from_ref(&pupil.id)).await?,
        at.lang,
    );
    data["player_file"] = coach::export(&at.app, pupil).await?;
    data["open_exercise"] = json!(pupil.doing);
    data["answer_to_open_question"] = answer.into();
    Ok(data)
}

fn file(title: &str, data: &Value) -> Response {
    download(&format!("tabuleiro {title}"), ("json", "application/json"), format!("{data:#}\n"))
}
