//! A learner's drills, and the schedules of a pupil's own mistakes. They are kept as more rows of `progress`, so
//! exports and erasure reach them:
//!
//! | kind | item | amount |
//! |---|---|---|
//! | `drill` | `xadrez/rook` | the most stars |
//! | `training` | the game and a card's id | the card's step, with the last try in `earned_at` |

use std::collections::HashMap;

use sqlx::AssertSqlSafe;
use tabuleiro_classroom::PupilId;
use tabuleiro_rules::GameKind;
use tabuleiro_school::{
    album::MAX_STARS,
    drills::Drill,
    training::{Card, Cards, OwnGame, Schedule},
};

use crate::{
    Learner, Progress, Store, StoreError, columns::to_json, progress::keep_most, statement::sql,
};

fn drill_item(drill: &Drill) -> String {
    format!("{}/{}", drill.game, drill.id)
}

impl Progress {
    /// The most stars that a drill has won, or 0 if it is not done.
    pub fn drill_stars(&self, drill: &Drill) -> u8 {
        self.amount("drill", drill_item(drill))
            .map_or(0, |stars| stars.clamp(1, MAX_STARS.into()) as u8)
    }

    /// How many of a game's drills are done.
    pub fn drills_done(&self, game: GameKind) -> usize {
        Drill::of(game).filter(|drill| self.drill_stars(drill) > 0).count()
    }
}

impl Store {
    /// Records that a drill is done. It keeps its most stars.
    pub async fn note_drill(
        &self,
        learner: &Learner,
        drill: &Drill,
        stars: u8,
    ) -> Result<(), StoreError> {
        self.write(keep_most(learner, "drill", drill_item(drill), stars.into()), []).await.map(drop)
    }

    /// The cards from a pupil's [own games](Self::own_games), with their schedules.
    pub async fn cards(
        &self,
        pupil: &PupilId,
        game: GameKind,
        games: &[OwnGame],
    ) -> Result<Cards, StoreError> {
        let find = "SELECT item, amount, earned_at FROM progress WHERE learner_id = $1 AND kind = 'training'";
        let (prefix, mut schedules) = (format!("{game}/"), HashMap::new());
        for row in self.readers.rows(&sql!(find, pupil)).await? {
            let schedule = Schedule {
                step: row.get::<i64>("amount")? as usize,
                tried_at: row.get("earned_at")?,
            };
            schedules.extend(
                row.get::<&str>("item")?.strip_prefix(&prefix).map(|id| (id.to_owned(), schedule)),
            );
        }
        Ok(Cards::new(game, games, schedules))
    }

    /// Stores a card's schedule, unless the pupil has been erased meanwhile, and drops those of cards that are gone.
    pub async fn save_schedule(
        &self,
        pupil: &PupilId,
        cards: &Cards,
        card: &Card,
        schedule: Schedule,
    ) -> Result<(), StoreError> {
        let upsert = "INSERT INTO progress (learner_id, kind, item, amount, earned_at) SELECT id, 'training', $2, $3, $4 FROM pupils WHERE id = $1
            ON CONFLICT (learner_id, kind, item) DO UPDATE SET amount = $3, earned_at = $4";
        let item = |card: &Card| format!("{}/{}", card.game, card.id);
        let drop_others = format!(
            "DELETE FROM progress WHERE NOT (item {}) AND learner_id = $2 AND kind = 'training' AND item LIKE $3",
            self.in_json_array()
        );
        let items = to_json(&Vec::from_iter(cards.all.iter().map(item)));
        self.write_all(vec![
            sql!(upsert, pupil, item(card), schedule.step as i64, schedule.tried_at),
            sql!(AssertSqlSafe(drop_others), items, pupil, format!("{}/%", card.game)),
        ])
        .await
    }
}
