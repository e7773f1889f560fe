//! Loading every game between two pupils, for the ratings. Only the sources that have changed are loaded again.

use std::{collections::BTreeMap, sync::Arc};

use tabuleiro_classroom::{Class, ClassDay, ClassTournament, MIN_RATED_EVENTS, PupilId, RatedGame};
use tabuleiro_rules::{GameKind, Outcome};
use tabuleiro_table::Sides;

use crate::{
    Store, StoreError,
    classes::{ERASED_HOLDER, class},
    columns::from_json,
    statement::sql,
};

/// Where results are kept.
enum Source {
    /// Its days on wooden boards, and its tournaments.
    Class(Class),
    Championship(String),
    /// The games on screens, outside tournaments.
    Screens,
}

/// What changes whenever a source's results do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Version {
    /// A tournament game's end is no write to its class.
    Class {
        revision: i64,
        open_boards: i64,
    },
    Championship {
        revision: i64,
    },
    /// `rewrites` counts erasures and merges.
    Screens {
        games: i64,
        latest: i64,
        rewrites: i64,
    },
}

/// The rated games of the whole school. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct SchoolResults {
    /// By the source's id.
    sources: BTreeMap<String, (Version, Arc<[RatedGame]>)>,
}

impl SchoolResults {
    /// In no order.
    pub fn games(&self) -> impl Iterator<Item = &RatedGame> {
        self.sources.values().flat_map(|(_, games)| games.iter())
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        self.sources.values().map(|(_, games)| games.len()).sum()
    }
}

/// Reads a line of [`Store::screen_results`]' text.
fn screen_game(line: &str) -> Option<RatedGame> {
    let [game, played_at, white, black, outcome] = line.splitn(5, ' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some(RatedGame {
        game: GameKind::from_name(game)?,
        played_at: played_at.parse().ok()?,
        players: Sides { white, black }.map(PupilId::read),
        winner: from_json::<Outcome>(outcome).ok()?.winner,
    })
}

impl Store {
    /// The results as they are now, or `None` if `known` has the same.
    pub async fn results_since(
        &self,
        known: &SchoolResults,
    ) -> Result<Option<SchoolResults>, StoreError> {
        // Versions are read first, so a change during the load is seen the next time.
        let sources = self.result_sources().await?;
        let (mut results, mut has_changed) =
            (SchoolResults::default(), sources.len() != known.sources.len());
        for (id, version, source) in sources {
            let games = match known.sources.get(&id).filter(|(known, _)| *known == version) {
                Some((_, games)) => games.clone(),
                None => {
                    has_changed = true;
                    match self.results_of(&source).await {
                        // One damaged class must not keep the others from pairing.
                        Err(StoreError::Damaged(_)) => Arc::default(),
                        games => games?.into(),
                    }
                }
            };
            results.sources.insert(id, (version, games));
        }
        Ok(has_changed.then_some(results))
    }

    async fn result_sources(&self) -> Result<Vec<(String, Version, Source)>, StoreError> {
        let classes = "SELECT classes.*, (SELECT count(*) FROM games
            WHERE class_id = classes.id AND board IS NOT NULL AND outcome IS NULL) AS open_boards FROM classes";
        let screens = "SELECT count(*) AS games, coalesce(max(updated_at), 0) AS latest,
                (SELECT count(*) FROM erasures) + (SELECT count(*) FROM merges) AS rewrites
            FROM games WHERE outcome IS NOT NULL AND white_pupil IS NOT NULL";
        let mut sources = Vec::new();
        for row in self.readers.rows(&sql!(classes)).await? {
            sources.push((
                row.get("id")?,
                Version::Class {
                    revision: row.get("revision")?,
                    open_boards: row.get("open_boards")?,
                },
                Source::Class(class(&row)?),
            ));
        }
        for row in self.readers.rows(&sql!("SELECT id, revision FROM championships")).await? {
            sources.push((
                row.get("id")?,
                Version::Championship { revision: row.get("revision")? },
                Source::Championship(row.get("id")?),
            ));
        }
        for row in self.readers.rows(&sql!(screens)).await? {
            sources.push((
                "screens".to_owned(),
                Version::Screens {
                    games: row.get("games")?,
                    latest: row.get("latest")?,
                    rewrites: row.get("rewrites")?,
                },
                Source::Screens,
            ));
        }
        Ok(sources)
    }

    async fn results_of(&self, source: &Source) -> Result<Vec<RatedGame>, StoreError> {
        Ok(match source {
            Source::Class(class) => {
                let (days, tournaments) =
                    (self.class_days(class).await?, self.tournaments(class, u32::MAX).await?);
                days.iter()
                    .flat_map(ClassDay::rated_games)
                    .chain(tournaments.iter().flat_map(ClassTournament::rated_games))
                    .collect()
            }
            Source::Championship(id) => {
                let saved = self
                    .load_championship(sql!(
                        "SELECT * FROM championships WHERE id = $1",
                        id.as_str()
                    ))
                    .await?;
                saved.map(|saved| saved.rated_games()).unwrap_or_default()
            }
            Source::Screens => self.screen_results().await?,
        })
    }

    /// The games from the usual start, between two single pupils, that have enough events.
    async fn screen_results(&self) -> Result<Vec<RatedGame>, StoreError> {
        // One text, because decoding thousands of rows would delay concurrent moves.
        let find = "SELECT coalesce(string_agg(game || ' ' || updated_at || ' ' || coalesce(white_pupil, '') || ' '
                || coalesce(black_pupil, '') || ' ' || outcome, ';'), '') AS games FROM games
            WHERE outcome IS NOT NULL AND tournament_id IS NULL AND first_game = 0 AND fen IS NULL
                AND coalesce(white_pupil, '') <> coalesce(black_pupil, '')
                AND (SELECT count(*) FROM seats WHERE game_id = games.id) = 2
                AND (white_pupil <> black_pupil OR EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND token_hash = $1))
                AND EXISTS (SELECT 1 FROM events WHERE game_id = games.id AND number = $2)";
        let text: String = self
            .readers
            .rows(&sql!(find, ERASED_HOLDER, MIN_RATED_EVENTS - 1))
            .await?
            .first()
            .ok_or(StoreError::Gone)?
            .get("games")?;
        let read = move || text.split(';').filter_map(screen_game).collect();
        tokio::task::spawn_blocking(read).await.map_err(StoreError::damaged)
    }
}
