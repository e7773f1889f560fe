//! Pupils' Glicko-2 ratings. They are computed from all the results each time, so a correction, a merge or an
//! erasure needs no undoing.

use std::collections::HashMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};
use tabuleiro_rules::{Color, GameKind};
use tabuleiro_table::{Millis, Sides};

use crate::{ClassDay, ClassTournament, PupilId, time::MINUTE};

/// Well below the usual 1,500, so that nobody takes a school's rating for a federation's.
pub const INITIAL_RATING: u32 = 1000;
/// A game on screens with fewer events was not played: it was resigned or awarded at once.
pub const MIN_RATED_EVENTS: u32 = 3;
const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: INITIAL_RATING as f64, deviation: 350.0, volatility: 0.06 };
const MIN_RATING: f64 = 100.0;
/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: u32 = 150;
const DAY: Millis = 24 * 60 * MINUTE;

/// A full game between two pupils.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct RatedGame {
    pub game: GameKind,
    pub played_at: Millis,
    /// `None` is a pupil who has been erased, and counts as a newcomer.
    pub players: Sides<Option<PupilId>>,
    pub winner: Option<Color>,
}

impl RatedGame {
    /// The rating period: a week from Monday. 1970 began on a Thursday.
    fn week(&self) -> i64 {
        (self.played_at + 3 * DAY).div_euclid(7 * DAY)
    }
}

/// A pupil's rating after one week's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingPoint {
    /// When the week's last game was played.
    pub played_at: Millis,
    /// The rating.
    pub rating: u32,
    /// Its standard deviation.
    pub deviation: u32,
    /// The games so far.
    pub games: u32,
}

impl RatingPoint {
    /// Whether the games are too few to trust it.
    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }
}

/// Every pupil's ratings, week by week.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ratings {
    /// In the order of `GameKind::ALL`.
    histories: [HashMap<PupilId, Vec<RatingPoint>>; 2],
}

#[derive(Clone)]
struct Player {
    rating: Glicko2Rating,
    /// `rating` is as of the start of this week.
    week: i64,
    history: Vec<RatingPoint>,
}

impl Player {
    /// Makes the rating less sure for each week without a game.
    fn advance_to(&mut self, week: i64) -> Glicko2Rating {
        (self.week..week).for_each(|_| self.rating = decay_deviation(&self.rating));
        self.week = week;
        self.rating
    }

    fn play_week(&mut self, results: &[(Glicko2Rating, Outcomes)], played_at: Millis) {
        self.rating = glicko2_rating_period(&self.rating, results, &Glicko2Config::new());
        self.rating.rating = self.rating.rating.max(MIN_RATING);
        self.week += 1;
        self.history.push(RatingPoint {
            played_at,
            rating: self.rating.rating.round() as u32,
            deviation: self.rating.deviation.round() as u32,
            games: self.history.last().map_or(0, |point| point.games) + results.len() as u32,
        });
    }
}

/// Rates games of one kind, which must be in order.
fn rate(games: &[&RatedGame]) -> HashMap<PupilId, Vec<RatingPoint>> {
    let mut players = HashMap::<&PupilId, Player>::new();
    for games in games.chunk_by(|one, other| one.week() == other.week()) {
        let (week, mut results) = (games[0].week(), HashMap::<_, (Vec<_>, _)>::new());
        for game in games {
            let ratings = Sides::from_fn(|side| match &game.players[side] {
                Some(id) => players
                    .entry(id)
                    .or_insert(Player { rating: NEWCOMER, week, history: Vec::new() })
                    .advance_to(week),
                None => NEWCOMER,
            });
            for side in Color::ALL {
                let Some(id) = &game.players[side] else { continue };
                let outcome = game.winner.map_or(Outcomes::DRAW, |winner| {
                    if winner == side { Outcomes::WIN } else { Outcomes::LOSS }
                });
                let (own, played_at) = results.entry(id).or_default();
                own.push((ratings[!side], outcome));
                *played_at = game.played_at;
            }
        }
        for (id, (own, played_at)) in results {
            players.entry(id).and_modify(|player| player.play_week(&own, played_at));
        }
    }
    players.into_iter().map(|(id, player)| (id.clone(), player.history)).collect()
}

impl Ratings {
    /// Rates games, which may be in any order.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a RatedGame>) -> Self {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by_key(|game| game.played_at);
        let of_kind = |kind| {
            rate(&games.iter().copied().filter(|game| game.game == kind).collect::<Vec<_>>())
        };
        Self { histories: GameKind::ALL.map(of_kind) }
    }

    /// The weeks in which a pupil has played, in order.
    pub fn history(&self, game: GameKind, pupil: &PupilId) -> &[RatingPoint] {
        self.histories[game as usize].get(pupil).map_or(&[], Vec::as_slice)
    }

    /// A pupil's rating now. One who has not played has the initial rating.
    pub fn rating(&self, game: GameKind, pupil: &PupilId) -> u32 {
        self.history(game, pupil).last().map_or(INITIAL_RATING, |point| point.rating)
    }
}

impl ClassDay {
    /// The day's full games that have a result.
    pub fn rated_games(&self) -> Vec<RatedGame> {
        let mut games = Vec::new();
        for round in self.rounds.iter().filter(|round| round.activity.is_full_game) {
            games.extend(round.tables.iter().filter_map(|table| {
                Some(RatedGame {
                    game: round.activity.game.full_game()?,
                    played_at: round.formed_at,
                    players: table.players.clone(),
                    winner: table.result?.winner(),
                })
            }));
        }
        games
    }
}

impl ClassTournament {
    /// The games that were played, unless they started from a position of the teacher's.
    pub fn rated_games(&self) -> Vec<RatedGame> {
        let (settings, mut games) = (&self.settings.game_settings, Vec::new());
        for (index, round) in
            self.tournament.rounds.iter().enumerate().filter(|_| settings.fen.is_none())
        {
            for board in &round.boards {
                games.extend(self.results_from(board, MIN_RATED_EVENTS).into_iter().map(
                    |winner| RatedGame {
                        game: settings.game.kind(),
                        played_at: self.paired_at(Some(index)),
                        players: Sides::from_fn(|side| {
                            self.pupil(board.player(side)).map(|pupil| pupil.id.clone())
                        }),
                        winner,
                    },
                ));
            }
        }
        games
    }
}
