//! A tournament's files: CSV, TRF, and its games.

use axum::{
    extract::{Path, Query},
    response::Response,
};
use tabuleiro_rules::Letters;
use tabuleiro_store::SavedTournament;
use tabuleiro_tournament::trf;

use super::{page::Shown, sheets, words};
use crate::{
    dates,
    desk::access::{AtClass, AtTournament},
    download::{download, record_type},
    problem::Problem,
    study::export::record_in_event,
};

pub async fn save(
    AtTournament(at, saved): AtTournament,
    Path((_, _, kind)): Path<(String, String, String)>,
    Query(shown): Query<Shown>,
) -> Result<Response, Problem> {
    let (lang, title) = (at.lang, saved.plan.name.as_str());
    let stem = format!("{} {title}", saved.plan.terms.game);
    Ok(match (kind.as_str(), shown.index(&saved.tournament)) {
        ("pairings", Some(index)) => sheets::pairings(&saved, index, lang).csv(title, lang),
        ("standings", _) => sheets::standings(&saved, lang).csv(title, lang),
        ("cross-table", _) => sheets::cross_table(&saved, lang).csv(title, lang),
        ("trf", _) => {
            let day = dates::tag_of_day(saved.created_at).replace('.', "/");
            let text = trf::write(&saved.tournament, title, &day, &words::names(&saved, lang));
            download(&stem, ("trf", "text/plain; charset=utf-8"), text)
        }
        ("games", _) => {
            download(&stem, record_type(saved.plan.terms.game), games(&at, &saved).await?)
        }
        _ => return Err(Problem::NotFound),
    })
}

async fn games(at: &AtClass, saved: &SavedTournament) -> Result<String, Problem> {
    let mut text = String::new();
    for (round, boards) in (1..).zip(saved.tournament.rounds.iter().map(|it| &it.boards)) {
        for (number, id) in (1..)
            .zip(boards)
            .flat_map(|(number, it)| saved.games_of(it).map(move |id| (number, id)))
        {
            let event = [
                ("Event", saved.plan.name.as_str()),
                ("Site", at.class.name.as_str()),
                ("Round", &format!("{round}.{number}")),
            ];
            let game = at.app.store.load(&id).await?;
            text.extend(
                game.map(|it| record_in_event(&it, &event, at.lang).write(Letters::English)),
            );
        }
    }
    Ok(text)
}
