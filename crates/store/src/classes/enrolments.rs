//! The classes that each pupil is in, or has been in.

use sqlx::AssertSqlSafe;
use tabuleiro_classroom::{Class, ClassId, Enrolment, Pupil, PupilId};
use tabuleiro_table::{Millis, Name};

use super::{class, pupils::sign_out_of, revision::Revisions};
use crate::{
    Store, StoreError,
    columns::{now, to_json},
    database::Row,
    statement::{Statement, sql},
};

/// Puts a pupil on a class's list. One who comes back keeps the first date.
pub(super) fn join(class: &ClassId, pupil: &PupilId, moment: Millis) -> Statement {
    let upsert = "INSERT INTO enrolments (class_id, pupil_id, joined_at) VALUES ($1, $2, $3)
        ON CONFLICT (class_id, pupil_id) DO UPDATE SET left_at = NULL, returned_at = $3 WHERE enrolments.left_at IS NOT NULL";
    sql!(upsert, class, pupil, moment)
}

/// Takes a pupil off a class's list, and their games off its wall.
fn leave(pupil: &Pupil, moment: Millis) -> [Statement; 3] {
    let update = "UPDATE enrolments SET left_at = $3, locked = 0 WHERE class_id = $1 AND pupil_id = $2 AND left_at IS NULL";
    let clear_wall = "UPDATE games SET board = NULL WHERE class_id = $1 AND board IS NOT NULL AND tournament_id IS NULL
        AND id IN (SELECT game_id FROM seats WHERE token_hash = $2)";
    [
        sql!(update, &pupil.class, &pupil.id, moment),
        sign_out_of(&pupil.class, Some(&pupil.id)),
        sql!(clear_wall, &pupil.class, &pupil.id),
    ]
}

impl Store {
    /// Every enrolment of some pupils, the oldest first.
    pub async fn enrolments(&self, pupils: &[PupilId]) -> Result<Vec<Enrolment>, StoreError> {
        let find = format!(
            "SELECT classes.*, pupil_id, joined_at, returned_at, left_at FROM enrolments JOIN classes ON id = class_id
            WHERE pupil_id {} ORDER BY joined_at, id",
            self.in_json_array()
        );
        let enrolment = |row: &Row| {
            Ok(Enrolment {
                pupil: PupilId::from_stored(row.get("pupil_id")?),
                class: class(row)?,
                joined_at: row.get("joined_at")?,
                returned_at: row.get("returned_at")?,
                left_at: row.get("left_at")?,
            })
        };
        self.readers
            .rows(&sql!(AssertSqlSafe(find), to_json(&pupils)))
            .await?
            .iter()
            .map(enrolment)
            .collect()
    }

    /// The same, with the revisions of their classes as they were before the enrolments were read.
    pub(super) async fn enrolments_to_change(
        &self,
        pupils: &[PupilId],
    ) -> Result<(Vec<Enrolment>, Revisions), StoreError> {
        loop {
            let before = self.enrolments(pupils).await?;
            let revisions = self
                .class_revisions(
                    before.iter().map(|enrolment| &enrolment.class.id).collect::<Vec<_>>(),
                )
                .await?;
            if self.enrolments(pupils).await? == before {
                return Ok((before, revisions));
            }
        }
    }

    /// Whether one of the lists that `enrolments` are on has `name`, other than for one of `except`.
    pub(super) async fn has_namesake(
        &self,
        enrolments: &[Enrolment],
        name: &Name,
        except: &[PupilId],
    ) -> Result<bool, StoreError> {
        for enrolment in enrolments {
            let classmates = if enrolment.is_current() {
                self.pupils(&enrolment.class).await?
            } else {
                Vec::new()
            };
            if classmates.iter().any(|other| other.is_named(name) && !except.contains(&other.id)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Puts a pupil in another class: as well as `pupil.class` if `stays`, and otherwise instead. Returns false
    /// if somebody else there has the name.
    pub async fn enrol_in(
        &self,
        pupil: &Pupil,
        target: &Class,
        stays: bool,
    ) -> Result<bool, StoreError> {
        loop {
            let revisions = self.class_revisions([&pupil.class, &target.id]).await?;
            let is_namesake = |other: &Pupil| other.id != pupil.id && other.is_named(&pupil.name);
            if self.pupils(target).await?.iter().any(is_namesake) {
                return Ok(false);
            }
            let moment = now();
            let mut statements = if stays { Vec::new() } else { leave(pupil, moment).into() };
            statements.push(join(&target.id, &pupil.id, moment));
            if self.try_write_classes(&revisions, statements).await? {
                return Ok(true);
            }
        }
    }

    /// Takes a pupil off the list of `pupil.class`, and keeps their history.
    pub async fn remove_pupil(&self, pupil: &Pupil) -> Result<(), StoreError> {
        while !self
            .try_write_class(
                &pupil.class,
                self.revision_of(&pupil.class).await?,
                leave(pupil, now()).into(),
            )
            .await?
        {}
        Ok(())
    }
}
