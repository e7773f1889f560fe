//! The rows of a teacher's classes: pupils, lessons, walls and tournaments. The rules are in
//! `tabuleiro_classroom`.

mod course;
mod enrolments;
mod erasure;
mod merge;
mod names;
mod pupils;
mod report;
mod revision;
mod session;
mod sharing;
mod stale_claims;
mod tasks;
mod terms;
mod tournaments;
mod wall;
mod year;

pub(crate) use erasure::{ERASED_HOLDER, note_erasure};
pub use merge::MergeError;
pub use pupils::Claim;
pub use report::ReportLine;
pub use revision::StandingsVersion;
use tabuleiro_classroom::{Class, ClassId, CodeKind, JoinCode, TeacherId};
use tabuleiro_table::Name;

use crate::{
    Store, StoreError, Teacher,
    codes::MAX_CODE_ATTEMPTS,
    columns::{self, flag},
    database::Row,
    statement::{Statement, sql},
};

pub(crate) fn class(row: &Row) -> Result<Class, StoreError> {
    Ok(Class {
        id: ClassId::from_stored(row.get("id")?),
        name: columns::name(row)?,
        code: JoinCode::from_stored(row.get("code")?),
        owner: TeacherId::from_stored(row.get("teacher_id")?),
        archived_at: row.get("archived_at")?,
        is_sample: flag(row, "is_sample")?,
    })
}

/// A class that is not stored yet. Its code may be taken.
fn new_class(owner: &TeacherId, name: Name) -> Class {
    let rng = &mut rand::rng();
    let (id, code) = (ClassId::random(rng), JoinCode::random(CodeKind::Class, rng));
    Class { id, name, code, owner: owner.clone(), archived_at: None, is_sample: false }
}

impl Store {
    /// This year's classes that a teacher owns or shares, in alphabetical order.
    pub async fn classes(&self, teacher: &Teacher) -> Result<Vec<Class>, StoreError> {
        let mut classes = self.all_classes(teacher).await?;
        classes.retain(|class| class.archived_at.is_none());
        Ok(classes)
    }

    /// The same, with those of past years.
    pub async fn all_classes(&self, teacher: &Teacher) -> Result<Vec<Class>, StoreError> {
        let find = "SELECT * FROM classes
            WHERE teacher_id = $1 OR id IN (SELECT class_id FROM class_teachers WHERE teacher_id = $1)";
        let mut classes = self.find_classes(sql!(find, &teacher.id)).await?;
        classes.sort_by_cached_key(|class| (class.name.key(), class.archived_at, class.id.clone()));
        Ok(classes)
    }

    /// Loads a class, if `teacher` owns or shares it.
    pub async fn class(
        &self,
        teacher: &Teacher,
        id: &ClassId,
    ) -> Result<Option<Class>, StoreError> {
        let find = "SELECT * FROM classes WHERE id = $2
            AND (teacher_id = $1 OR id IN (SELECT class_id FROM class_teachers WHERE teacher_id = $1))";
        Ok(self.find_classes(sql!(find, &teacher.id, id)).await?.pop())
    }

    /// The class that has `code`.
    pub async fn class_with_code(&self, code: &JoinCode) -> Result<Option<Class>, StoreError> {
        Ok(self
            .find_classes(sql!(
                "SELECT * FROM classes WHERE code = $1 AND archived_at IS NULL",
                code.digits()
            ))
            .await?
            .pop())
    }

    async fn find_classes(&self, query: Statement) -> Result<Vec<Class>, StoreError> {
        self.readers.rows(&query).await?.iter().map(class).collect()
    }

    /// Creates an empty class. Returns `None` if the teacher already has one of that name.
    pub async fn add_class(
        &self,
        teacher: &Teacher,
        name: Name,
    ) -> Result<Option<Class>, StoreError> {
        let insert = "INSERT INTO classes (id, teacher_id, name, name_key, code)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        for _ in 0..MAX_CODE_ATTEMPTS {
            if self.classes(teacher).await?.iter().any(|class| class.name.key() == name.key()) {
                return Ok(None);
            }
            let class = new_class(&teacher.id, name.clone());
            let insert = sql!(
                insert,
                &class.id,
                &teacher.id,
                name.as_str(),
                name.key(),
                class.code.digits()
            );
            if self.write(insert, []).await? {
                return Ok(Some(class));
            }
        }
        Err(StoreError::Conflict)
    }

    /// Renames a class. Returns false if another of the teacher's classes has the name.
    pub async fn rename_class(
        &self,
        teacher: &Teacher,
        class: &Class,
        name: &Name,
    ) -> Result<bool, StoreError> {
        let is_namesake = |other: &Class| other.id != class.id && other.name.key() == name.key();
        if self.classes(teacher).await?.iter().any(is_namesake) {
            return Ok(false);
        }
        let update = "UPDATE classes SET name = $3, name_key = CASE WHEN archived_at IS NULL THEN $4 END WHERE id = $1 AND name = $2
            AND NOT EXISTS (SELECT 1 FROM classes WHERE teacher_id = $5 AND name_key = $4 AND id <> $1)";
        let update =
            sql!(update, &class.id, class.name.as_str(), name.as_str(), name.key(), &class.owner);
        self.write(update, []).await?.then_some(true).ok_or(StoreError::Conflict)
    }

    /// Replaces a class's code, or fails with a conflict if it has changed since `class` was
    /// loaded. Pupils stay signed in.
    pub async fn renew_code(&self, class: &Class) -> Result<JoinCode, StoreError> {
        let update = "UPDATE classes SET code = $3 WHERE id = $1 AND code = $2
            AND NOT EXISTS (SELECT 1 FROM classes WHERE code = $3)";
        for _ in 0..MAX_CODE_ATTEMPTS {
            let code = JoinCode::random(CodeKind::Class, &mut rand::rng());
            if self.write(sql!(update, &class.id, class.code.digits(), code.digits()), []).await? {
                return Ok(code);
            }
        }
        Err(StoreError::Conflict)
    }
}
