//! A summary of what a database holds, for a teacher who is about to replace one with another.

use std::collections::HashSet;

use sqlx::AssertSqlSafe;
use tabuleiro_table::Millis;

use crate::{Store, StoreError, now, secret::hash, statement::sql};

/// The columns that date a teacher's or a child's work.
const DATED: [(&str, &str); 9] = [
    ("score_sheets", "created_at"),
    ("games", "updated_at"),
    ("progress", "earned_at"),
    ("enrolments", "joined_at"),
    ("assessments", "updated_at"),
    ("material", "updated_at"),
    ("championships", "created_at"),
    ("tasks", "created_at"),
    ("tournaments", "created_at"),
];

/// Each gives the ids of what is counted.
const COUNTED: [&str; 3] = [
    "SELECT id FROM classes WHERE archived_at IS NULL",
    "SELECT id FROM pupils",
    "SELECT id FROM games",
];

/// All that is somebody's work, and nothing that a server writes by itself.
const WORK: [&str; 16] = [
    "SELECT id, name, teacher_id, rules, archived_at FROM classes",
    "SELECT id, name FROM pupils",
    "SELECT id, updated_at FROM games",
    "SELECT class_id, pupil_id, left_at FROM enrolments",
    "SELECT class_id, progress FROM class_courses",
    "SELECT id, name, state FROM tournaments",
    "SELECT state FROM tasks",
    "SELECT id, item FROM material",
    "SELECT * FROM assessments",
    "SELECT * FROM class_days",
    "SELECT * FROM progress",
    "SELECT * FROM task_work",
    "SELECT * FROM terms",
    "SELECT id, name, state FROM championships",
    "SELECT * FROM entrants",
    "SELECT pupil_id, id FROM score_sheets",
];

/// What a database holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// This year's classes.
    pub classes: usize,
    /// The pupils, with those of past years.
    pub pupils: usize,
    /// The games on screens.
    pub games: usize,
    /// When the last dated work was done, if any was.
    pub changed_at: Option<Millis>,
}

/// A hash of all the work in a database. A database remembers those of the copies that it has come from or was
/// carried to, and so knows whether a pen drive has anything new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkHash(u64);

impl WorkHash {
    fn setting(self) -> String {
        format!("ancestor {:x}", self.0)
    }
}

impl Store {
    /// Reads the summary.
    pub async fn contents(&self) -> Result<Contents, StoreError> {
        let latest = DATED
            .map(|(table, column)| format!("SELECT max({column}) AS moment FROM {table}"))
            .join(" UNION ALL ");
        let moment = self
            .number(format!("SELECT coalesce(max(moment), 0) AS number FROM ({latest}) AS moments"))
            .await?;
        let mut counts = [0; COUNTED.len()];
        for (find, count) in COUNTED.iter().zip(&mut counts) {
            *count = self.number(format!("SELECT count(*) AS number FROM ({find}) AS ids")).await?
                as usize;
        }
        let [classes, pupils, games] = counts;
        Ok(Contents { classes, pupils, games, changed_at: (moment > 0).then_some(moment) })
    }

    /// `None` if `other` has all this database's work. Otherwise it counts what `other` lacks altogether, which
    /// leaves out changes such as a mark.
    pub(crate) async fn work_beyond(&self, other: &Self) -> Result<Option<Contents>, StoreError> {
        let hash = self.work_hash().await?;
        let is_ancestor = !other
            .readers
            .rows(&sql!("SELECT name FROM settings WHERE name = $1", hash.setting()))
            .await?
            .is_empty();
        if is_ancestor || hash == WorkHash(0) || hash == other.work_hash().await? {
            return Ok(None);
        }
        let mut counts = [0; COUNTED.len()];
        // A class that `other` has archived is not lost.
        for (find, count) in
            ["SELECT id FROM classes", COUNTED[1], COUNTED[2]].into_iter().zip(&mut counts)
        {
            *count = self.ids(find).await?.difference(&other.ids(find).await?).count();
        }
        let [classes, pupils, games] = counts;
        Ok(Some(Contents { classes, pupils, games, changed_at: None }))
    }

    /// Remembers that this database has all the work of one with that hash.
    pub async fn note_ancestor(&self, hash: WorkHash) -> Result<(), StoreError> {
        self.write(
            sql!(
                "INSERT INTO settings VALUES ($1, $2) ON CONFLICT DO NOTHING",
                hash.setting(),
                now()
            ),
            [],
        )
        .await
        .map(drop)
    }

    pub(crate) async fn work_hash(&self) -> Result<WorkHash, StoreError> {
        let mut sum = 0_u64;
        for find in WORK {
            for row in self.readers.rows(&sql!(find)).await? {
                let digest = hash(&format!("{:?}", row.cells()?));
                sum = sum.wrapping_add(
                    u64::from_str_radix(&digest[..16], 16).map_err(StoreError::damaged)?,
                );
            }
        }
        Ok(WorkHash(sum))
    }

    async fn number(&self, find: String) -> Result<i64, StoreError> {
        Ok(self
            .readers
            .rows(&sql!(AssertSqlSafe(find)))
            .await?
            .first()
            .ok_or(StoreError::Gone)?
            .get("number")?)
    }

    async fn ids(&self, find: &'static str) -> Result<HashSet<String>, StoreError> {
        self.readers.rows(&sql!(find)).await?.iter().map(|row| Ok(row.get("id")?)).collect()
    }
}
