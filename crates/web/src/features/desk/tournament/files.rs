//! A tournament's files: CSV, TRF, and its games.

use axum::{
    extract::{Path, Query},
    response::Response,
};
use tabuleiro_classroom::ClassTournament;
use tabuleiro_records::{GameResult, Record};
use tabuleiro_rules::Letters;
use tabuleiro_tournament::{
    Verdict,
    trf::{self, TrfDetails},
};

use super::page::RoundQuery;
use crate::{
    features::desk::access::{AtClass, AtTournament},
    server::WebError,
    shared::{
        records::{append_comment, record_with_tags},
        tournament::{sheets, words},
    },
    ui::{
        dates,
        download::{download, record_file_type},
    },
};

pub async fn save(
    AtTournament(at, saved): AtTournament,
    Path((_, _, kind)): Path<(String, String, String)>,
    Query(query): Query<RoundQuery>,
) -> Result<Response, WebError> {
    let (lang, title) = (at.lang, saved.settings.name.as_str());
    let stem = format!("{} {title}", saved.settings.game_settings.game.kind());
    Ok(match (kind.as_str(), query.index(&saved.tournament)) {
        ("pairings", Some(index)) => sheets::pairings(&saved, index, lang).csv(title, lang),
        ("standings", _) => {
            sheets::standings(&saved, &saved.tournament.standings(), lang).csv(title, lang)
        }
        ("cross-table", _) => sheets::cross_table(&saved, lang).csv(title, lang),
        ("trf", _) => {
            let day = dates::date_tag(saved.paired_at(Some(0))).replace('.', "/");
            let details = TrfDetails {
                title,
                date: &day,
                names: &words::names(&saved, lang),
                ..TrfDetails::default()
            };
            let text = trf::write(&saved.tournament, details);
            download(&stem, ("trf", "text/plain; charset=utf-8"), text)
        }
        ("games", _) => download(
            &stem,
            record_file_type(saved.settings.game_settings.game.kind()),
            games(&at, &saved).await?,
        ),
        _ => return Err(WebError::NotFound),
    })
}

async fn games(at: &AtClass, saved: &ClassTournament) -> Result<String, WebError> {
    let (format, names) = (&saved.tournament.format, words::names(saved, at.lang));
    let mut text = String::new();
    for (round, boards) in (1..).zip(saved.tournament.rounds.iter().map(|round| &round.boards)) {
        for (number, board) in (1..).zip(boards) {
            let event = [
                ("Event", saved.settings.name.as_str()),
                ("Site", at.class.name.as_str()),
                ("Round", &format!("{round}.{number}")),
            ];
            for id in saved.games_of(board) {
                let Some(game) = at.app.store.load(&id).await? else { continue };
                let mut record = record_with_tags(&game, &event, at.lang)?;
                if let Some(verdict) = saved.correction_at(board) {
                    let comment = words::correction(verdict, board, format, &names, at.lang);
                    append_comment(&mut record.tree, &comment);
                    // PGN readers refuse a result that contradicts the final position, and a
                    // match's result belongs to neither game.
                    if game.table.game().outcome().is_none() && !format.is_match {
                        adjudicate(&mut record, verdict);
                    }
                }
                text += &record.write(Letters::English);
            }
        }
    }
    Ok(text)
}

fn adjudicate(record: &mut Record, verdict: Verdict) {
    let others = record.tags.iter().filter(|&(name, _)| name != "Termination");
    record.tags = others.chain([("Termination", "adjudication")]).collect();
    record.result = match verdict {
        Verdict::Forfeit(None) => GameResult::Unknown,
        _ => verdict.winner(1).map_or(GameResult::Draw, GameResult::Win),
    };
}
