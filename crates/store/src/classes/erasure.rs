//! Erasing pupils and classes. Each erasure ends with a purge, so that no file keeps the names.

use std::collections::{BTreeMap, HashSet};

use sqlx::AssertSqlSafe;
use tabuleiro_classroom::{
    AffectedSeat, Class, ClassId, Enrolment, ErasurePlan, GameId, PauseState, Pupil, PupilId,
    erased_with,
};
use tabuleiro_rules::Color;

use super::{course::write_day, tasks::write_task, tournaments::update_tournament, wall::activity};
use crate::{
    Learner, Store, StoreError,
    championships::{delete_championship, erase_entrants},
    columns::{now, to_json, variant},
    database::Row,
    secret::TEACHER_PREFIX,
    statement::{Statement, sql},
};

/// The holder of an erased pupil's seats. A seat with no holder could be taken by anybody.
pub(crate) const ERASED_HOLDER: &str = "erased";
/// The same for those who had a teammate, so that the game stays a team's and not the teammate's own.
const ERASED_TEAMMATES: &str = "erased-teammate";

/// Notes an erasure, under each id that an older copy may have for its subject.
pub(crate) fn note_erasure(kind: &str, id: &str) -> Statement {
    let insert = "INSERT INTO erasures (id, erased_at, kind)
        SELECT id, $2, $3 FROM (SELECT $1 AS id UNION SELECT merged_id FROM merges WHERE kept_id = $1) AS ids
        WHERE true ON CONFLICT DO NOTHING";
    sql!(insert, id, now(), kind)
}

/// The statements that delete a class's own rows. The games of its pupils who remain become their own.
fn delete_class(class: &ClassId) -> Vec<Statement> {
    let tables = [
        "tournaments",
        "tasks",
        "answers",
        "class_sessions",
        "class_days",
        "class_courses",
        "class_teachers",
        "assessments",
        "enrolments",
    ];
    let mut statements = vec![
        sql!(
            "UPDATE games SET revision = revision + 1, class_id = NULL, tournament_id = NULL, board = NULL, held = 0 WHERE class_id = $1",
            class
        ),
        super::pupils::sign_out_of(class, None),
        sql!(
            "DELETE FROM task_work WHERE task_id IN (SELECT id FROM tasks WHERE class_id = $1)",
            class
        ),
    ];
    statements.extend(tables.map(|table| {
        sql!(AssertSqlSafe(format!("DELETE FROM {table} WHERE class_id = $1")), class)
    }));
    statements.extend([
        sql!("DELETE FROM classes WHERE id = $1", class),
        note_erasure("class", class.as_str()),
    ]);
    statements
}

impl Store {
    /// Erases a pupil's name, progress, attendance and games, in every class. The games that [`ErasurePlan`]
    /// keeps, and results in tournaments and on wooden boards, stay without the name.
    pub async fn erase_pupil(&self, pupil: &Pupil) -> Result<(), StoreError> {
        self.erase_pupils(std::slice::from_ref(&pupil.id)).await
    }

    /// The same, for several pupils at once.
    pub async fn erase_pupils(&self, pupils: &[PupilId]) -> Result<(), StoreError> {
        loop {
            let (enrolments, revisions) = self.enrolments_to_change(pupils).await?;
            if enrolments.is_empty() {
                return Ok(());
            }
            if self
                .try_write_classes(&revisions, self.prepare_erasure(pupils, &enrolments).await?)
                .await?
            {
                self.purge().await;
                return Ok(());
            }
        }
    }

    /// Erases a class with its tournaments and days, and the pupils that [`erased_with`] names.
    pub async fn erase_class(&self, class: &Class) -> Result<(), StoreError> {
        loop {
            let revision = self.class_revision(class).await?;
            let members: Vec<_> =
                self.pupils_ever(&class.id).await?.into_iter().map(|pupil| pupil.id).collect();
            let (mut enrolments, revisions) = self.enrolments_to_change(&members).await?;
            let erased = erased_with(&class.id, &enrolments);
            enrolments.retain(|enrolment| erased.contains(&enrolment.pupil));
            let mut statements = self.prepare_erasure(&erased, &enrolments).await?;
            statements.extend(delete_class(&class.id));
            let is_written = match members.is_empty() {
                true => self.try_write_class(&class.id, revision, statements).await?,
                false => {
                    self.class_revision(class).await? == revision
                        && self.try_write_classes(&revisions, statements).await?
                }
            };
            if is_written {
                if !members.is_empty() {
                    self.purge().await;
                }
                return Ok(());
            }
        }
    }

    /// Makes here the erasures that `other` has noted and this database has not, and notes them.
    pub(crate) async fn repeat_erasures_of(&self, other: &Self) -> Result<(), StoreError> {
        let all = sql!("SELECT * FROM erasures");
        let entry = |row: &Row| Ok((row.get("id")?, row.get("erased_at")?, row.get("kind")?));
        let entries = |rows: Vec<Row>| {
            rows.iter().map(entry).collect::<Result<HashSet<(String, i64, String)>, StoreError>>()
        };
        let (own, theirs) =
            (entries(self.readers.rows(&all).await?)?, entries(other.readers.rows(&all).await?)?);
        let new: Vec<_> = theirs.difference(&own).cloned().collect();
        let ids = |wanted: &str| -> Vec<_> {
            new.iter().filter(|entry| entry.2 == wanted).map(|entry| entry.0.clone()).collect()
        };
        self.erase_pupils(&ids("pupil").into_iter().map(PupilId::from_stored).collect::<Vec<_>>())
            .await?;
        for id in ids("learner") {
            self.forget(&Learner { id, name: None }).await?;
        }
        for id in ids("class").into_iter().map(ClassId::from_stored) {
            let Some((class, _)) = self.class_with_version(&id).await? else { continue };
            let members: Vec<_> =
                self.pupils_ever(&id).await?.into_iter().map(|pupil| pupil.id).collect();
            // A class stays if a pupil who was not erased has no other here.
            if erased_with(&id, &self.enrolments(&members).await?).is_empty() {
                self.erase_class(&class).await?;
            }
        }
        let insert =
            "INSERT INTO erasures (id, erased_at, kind) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        let mut statements: Vec<_> =
            ids("entrant").iter().flat_map(|id| erase_entrants("id", id)).collect();
        statements.extend(ids("championship").iter().flat_map(|id| delete_championship(id)));
        statements.extend(new.into_iter().map(|(id, moment, kind)| sql!(insert, id, moment, kind)));
        self.write_all(statements).await?;
        self.purge().await;
        Ok(())
    }

    /// The statements that take `pupils` out of a class's tournaments, days, tasks and typed names.
    async fn erase_from_class(
        &self,
        class: &Class,
        pupils: &[PupilId],
    ) -> Result<Vec<Statement>, StoreError> {
        let mut statements =
            self.clear_typed_names(&self.pupils_ever(&class.id).await?, pupils).await?;
        // Every tournament is rewritten, since a result may be stored only in a deleted game.
        for mut saved in self.tournaments(class, u32::MAX).await? {
            pupils.iter().for_each(|id| saved.tournament.withdraw(id.as_str()));
            statements.push(update_tournament(&saved));
        }
        for mut day in self.class_days(class).await? {
            pupils.iter().for_each(|id| day.erase(id));
            statements.push(write_day(class, &day));
        }
        for mut task in self.tasks(&class.id, true).await? {
            task.pupils.iter_mut().for_each(|ids| ids.retain(|id| !pupils.contains(id)));
            statements.push(write_task(class, &task));
        }
        Ok(statements)
    }

    /// Awards the pupils' unfinished games to their opponents now, and returns the statements that
    /// erase the pupils. `enrolments` are all of theirs.
    async fn prepare_erasure(
        &self,
        pupils: &[PupilId],
        enrolments: &[Enrolment],
    ) -> Result<Vec<Statement>, StoreError> {
        let plan = ErasurePlan::new(&self.affected_seats(pupils).await?);
        for (game, winner) in &plan.awarded {
            self.award(game, *winner).await?;
        }
        let mut statements = self.rename_seats(pupils, None).await?;
        let classes: BTreeMap<_, _> =
            enrolments.iter().map(|enrolment| (&enrolment.class.id, &enrolment.class)).collect();
        for class in classes.into_values() {
            statements.extend(self.erase_from_class(class, pupils).await?);
        }
        statements.extend(self.delete_games(&plan.deleted));
        for id in pupils {
            statements.extend(erase_entrants("pupil_id", id.as_str()));
            statements.extend([
                // A teammate who remains takes the pupil's place in the game's row.
                sql!(
                    "UPDATE games SET revision = revision + 1, held = $2,
                        white_pupil = (SELECT min(pupils.id) FROM seats JOIN pupils ON pupils.id = token_hash
                            WHERE game_id = games.id AND side = 'white' AND pupils.id <> $1),
                        black_pupil = (SELECT min(pupils.id) FROM seats JOIN pupils ON pupils.id = token_hash
                            WHERE game_id = games.id AND side = 'black' AND pupils.id <> $1)
                    WHERE id IN (SELECT game_id FROM seats WHERE token_hash = $1)",
                    id,
                    PauseState::SUSPENDED.is_paused,
                ),
                sql!(
                    "INSERT INTO seats (game_id, side, token_hash) SELECT own.game_id, own.side, $2 FROM seats AS own
                        JOIN seats AS mate ON mate.game_id = own.game_id AND mate.side = own.side
                    WHERE own.token_hash = $1 AND mate.token_hash <> $1 ON CONFLICT DO NOTHING",
                    id,
                    ERASED_TEAMMATES,
                ),
                sql!(
                    "DELETE FROM seats WHERE token_hash = $1 AND EXISTS (SELECT 1 FROM seats AS mate
                        WHERE mate.game_id = seats.game_id AND mate.side = seats.side AND mate.token_hash NOT IN ($1, $2))",
                    id,
                    ERASED_TEAMMATES,
                ),
                sql!("UPDATE seats SET token_hash = $2 WHERE token_hash = $1", id, ERASED_HOLDER),
                sql!("DELETE FROM progress WHERE learner_id = $1", id),
                sql!("DELETE FROM answers WHERE pupil_id = $1", id),
                sql!("DELETE FROM score_sheets WHERE pupil_id = $1", id),
                sql!("DELETE FROM task_work WHERE pupil_id = $1", id),
                sql!("DELETE FROM assessments WHERE pupil_id = $1", id),
                sql!("DELETE FROM enrolments WHERE pupil_id = $1", id),
                sql!("DELETE FROM pupils WHERE id = $1", id),
                note_erasure("pupil", id.as_str()),
                sql!("DELETE FROM merges WHERE kept_id = $1", id),
            ]);
        }
        Ok(statements)
    }

    /// Every seat of the games of `pupils`.
    async fn affected_seats(&self, pupils: &[PupilId]) -> Result<Vec<AffectedSeat>, StoreError> {
        // A simul's game is not kept for the teacher alone, so the teacher's seat is left out.
        let find = format!(
            "SELECT other.game_id, other.side, other.token_hash, outcome, tournament_id, simul,
                (SELECT count(*) FROM events WHERE events.game_id = games.id) AS events
            FROM seats AS own JOIN seats AS other ON other.game_id = own.game_id JOIN games ON games.id = own.game_id
            WHERE own.token_hash {} AND other.token_hash NOT LIKE $2",
            self.in_json_array()
        );
        let erased: HashSet<_> =
            pupils.iter().map(PupilId::as_str).chain([ERASED_HOLDER, ERASED_TEAMMATES]).collect();
        let seat = |row: &Row| {
            let holder: &str = row.get("token_hash")?;
            Ok(AffectedSeat {
                game: GameId::from_stored(row.get("game_id")?),
                side: variant(row, "side")?,
                is_erased: erased.contains(holder),
                activity: activity(row)?,
                has_begun: row.get::<i64>("events")? > 0,
                is_over: row.get::<Option<&str>>("outcome")?.is_some(),
            })
        };
        self.readers
            .rows(&sql!(AssertSqlSafe(find), to_json(&pupils), format!("{TEACHER_PREFIX}%")))
            .await?
            .iter()
            .map(seat)
            .collect()
    }

    /// Adjudicates a game for `winner`, unless it has ended meanwhile.
    async fn award(&self, id: &GameId, winner: Color) -> Result<(), StoreError> {
        while let Some(mut game) = self.load(id).await?
            && game.table.decide(Some(winner)).is_ok()
        {
            match self.save(&mut game).await {
                Err(StoreError::Conflict) => {}
                result => return result,
            }
        }
        Ok(())
    }
}
