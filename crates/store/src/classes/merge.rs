//! Joining two pupils who are one child.

use std::collections::{BTreeMap, BTreeSet};

use tabuleiro_classroom::{ClassHistory, Pupil, PupilId, TwoChildren};

use super::{
    course::write_day, tasks::write_task, terms::write_assessment, tournaments::update_tournament,
};
use crate::{
    Store, StoreError,
    championships::reassign_entrants,
    columns::to_json,
    statement::{Statement, sql},
};

/// Why two pupils were not merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeError {
    /// See [`TwoChildren`].
    TwoChildren,
    /// A class of the merged pupil has a third with the kept name.
    Namesake,
}

/// Each takes the kept id and the merged one. Counts are added up, and stars and puzzles keep the best, and a
/// card keeps its later try. A rating and a choice stay the kept pupil's.
const REASSIGN: [&str; 16] = [
    "DELETE FROM seats WHERE token_hash = $2 AND EXISTS (SELECT 1 FROM seats AS own
        WHERE own.game_id = seats.game_id AND own.side = seats.side AND own.token_hash = $1)",
    "UPDATE seats SET token_hash = $1 WHERE token_hash = $2",
    "UPDATE games SET revision = revision + 1,
        white_pupil = CASE WHEN white_pupil = $2 THEN $1 ELSE white_pupil END,
        black_pupil = CASE WHEN black_pupil = $2 THEN $1 ELSE black_pupil END
    WHERE id IN (SELECT game_id FROM seats WHERE token_hash = $1)",
    "INSERT INTO progress (learner_id, kind, item, amount, earned_at)
        SELECT $1, kind, item, amount, earned_at FROM progress WHERE learner_id = $2
    ON CONFLICT (learner_id, kind, item) DO UPDATE SET
        earned_at = CASE WHEN (excluded.earned_at < progress.earned_at) <> (progress.kind = 'training') THEN excluded.earned_at
            ELSE progress.earned_at END,
        amount = CASE
            WHEN progress.kind = 'training' AND excluded.earned_at >= progress.earned_at THEN excluded.amount
            WHEN progress.kind IN ('fault', 'question') THEN progress.amount + excluded.amount
            WHEN progress.kind IN ('exercise', 'puzzle', 'drill') AND excluded.amount > progress.amount THEN excluded.amount
            ELSE progress.amount END",
    "INSERT INTO enrolments (class_id, pupil_id, locked, joined_at, returned_at, left_at)
        SELECT class_id, $1, locked, joined_at, returned_at, left_at FROM enrolments WHERE pupil_id = $2
    ON CONFLICT (class_id, pupil_id) DO UPDATE SET
        joined_at = CASE WHEN excluded.joined_at < enrolments.joined_at THEN excluded.joined_at ELSE enrolments.joined_at END,
        left_at = CASE WHEN excluded.left_at IS NOT NULL THEN enrolments.left_at END",
    "UPDATE score_sheets SET pupil_id = $1 WHERE pupil_id = $2 AND id NOT IN (SELECT id FROM score_sheets WHERE pupil_id = $1)",
    "DELETE FROM score_sheets WHERE pupil_id = $2 AND pupil_id <> $1",
    "UPDATE merges SET kept_id = $1 WHERE kept_id = $2",
    "INSERT INTO merges (kept_id, merged_id) VALUES ($1, $2) ON CONFLICT (merged_id) DO UPDATE SET kept_id = $1",
    "DELETE FROM task_work WHERE pupil_id IN ($1, $2)",
    "DELETE FROM assessments WHERE pupil_id IN ($1, $2)",
    "DELETE FROM progress WHERE learner_id = $2 AND learner_id <> $1",
    "DELETE FROM answers WHERE pupil_id = $2 AND pupil_id <> $1",
    "DELETE FROM enrolments WHERE pupil_id = $2 AND pupil_id <> $1",
    "UPDATE pupils SET doing = NULL WHERE id IN ($1, $2)",
    "DELETE FROM pupils WHERE id = $2 AND id <> $1",
];

/// Writes a class's documents, and one pupil's work on its tasks.
fn write_history(history: &ClassHistory, pupil: &PupilId) -> Vec<Statement> {
    let mut statements: Vec<_> = history.tournaments.iter().map(update_tournament).collect();
    statements.extend(history.days.iter().map(|day| write_day(&history.class, day)));
    for (task, work) in &history.tasks {
        statements.push(write_task(&history.class, task));
        let insert =
            "INSERT INTO task_work (task_id, pupil_id, item, work) VALUES ($1, $2, $3, $4)";
        let own = work.iter().filter(|((id, _), _)| id == pupil);
        statements.extend(
            own.map(|((_, item), work)| sql!(insert, &task.id, pupil, *item as i64, to_json(work))),
        );
    }
    statements
}

impl Store {
    /// Gives `kept` the classes and all the history of `merged`, who is then gone.
    pub async fn merge_pupils(
        &self,
        kept: &Pupil,
        merged: &Pupil,
    ) -> Result<Result<(), MergeError>, StoreError> {
        let ids = [kept.id.clone(), merged.id.clone()];
        loop {
            let (enrolments, revisions) = self.enrolments_to_change(&ids).await?;
            if kept.id == merged.id
                || ids.iter().any(|id| enrolments.iter().all(|enrolment| enrolment.pupil != *id))
            {
                return Err(StoreError::Conflict);
            }
            if self.have_met(&kept.id, &merged.id).await? || self.have_played_at_once(&ids).await? {
                return Ok(Err(MergeError::TwoChildren));
            }
            if self.has_namesake(&enrolments, &kept.name, &ids).await? {
                return Ok(Err(MergeError::Namesake));
            }
            let mut statements = self.rename_seats(&ids[1..], Some(&kept.name)).await?;
            statements.extend(reassign_entrants(&kept.id, &merged.id));
            statements.extend(REASSIGN.map(|text| sql!(text, &kept.id, &merged.id)));
            let classes: BTreeMap<_, _> = enrolments
                .iter()
                .map(|enrolment| (&enrolment.class.id, &enrolment.class))
                .collect();
            for class in classes.into_values() {
                let mut history = self.history(class).await?;
                if history.merge(&kept.id, &merged.id) == Err(TwoChildren) {
                    return Ok(Err(MergeError::TwoChildren));
                }
                statements.extend(write_history(&history, &kept.id));
            }
            let mut assessments = self.assessments_of(&kept.id).await?;
            for (key, other) in self.assessments_of(&merged.id).await? {
                let own = assessments.entry(key).or_default();
                *own = own.joined(&other);
            }
            statements.extend(
                assessments
                    .iter()
                    .map(|((term, class), own)| write_assessment(term, class, &kept.id, own)),
            );
            if self.try_write_classes(&revisions, statements).await? {
                self.purge().await;
                return Ok(Ok(()));
            }
        }
    }

    /// Whether two pupils have each played a game in one round of a championship.
    async fn have_played_at_once(&self, pupils: &[PupilId; 2]) -> Result<bool, StoreError> {
        let entries = self.championship_entries(pupils).await?;
        let [own, other] = pupils.each_ref().map(|pupil| {
            let rounds = entries.iter().filter(|entry| entry.pupil == *pupil).flat_map(|entry| {
                let games = entry.championship.state.games_of(entry.number);
                games.map(|(paired_at, ..)| (&entry.championship.id, paired_at))
            });
            rounds.collect::<BTreeSet<_>>()
        });
        Ok(!own.is_disjoint(&other))
    }

    /// Whether two pupils have played each other on screens. A pairing in which nobody moved shows nothing.
    async fn have_met(&self, one: &PupilId, other: &PupilId) -> Result<bool, StoreError> {
        let find = "SELECT own.game_id FROM seats AS own JOIN seats AS other ON other.game_id = own.game_id
            WHERE own.token_hash = $1 AND other.token_hash = $2 AND other.side <> own.side
                AND (SELECT count(DISTINCT side) FROM events WHERE game_id = own.game_id) = 2";
        Ok(!self.readers.rows(&sql!(find, one, other)).await?.is_empty())
    }
}
