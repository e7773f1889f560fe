//! Copying every row from one kind of database to the other.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::AssertSqlSafe;

use crate::{
    CopyError, OpenError,
    database::{Pool, Row, Transaction},
    statement::{Statement, sql},
};

/// In foreign-key order: each table comes after those that it refers to.
const TABLES: [&str; 30] = [
    "games",
    "events",
    "seats",
    "codes",
    "learners",
    "progress",
    "puzzles",
    "teachers",
    "passes",
    "classes",
    "pupils",
    "tournaments",
    "settings",
    "material",
    "class_courses",
    "class_days",
    "class_sessions",
    "answers",
    "tasks",
    "task_work",
    "enrolments",
    "class_teachers",
    "terms",
    "assessments",
    "erasures",
    "merges",
    "championships",
    "entrants",
    "score_sheets",
    "puzzle_corrections",
];
const COPY_BATCH: usize = 100;

/// Copies a snapshot of `source` into an empty `target`, in one transaction. Returns the number of
/// games.
pub(crate) async fn copy(source: &Pool, target: &Pool) -> Result<u64, CopyError> {
    let mut reading = source.snapshot().await.map_err(CopyError::source)?;
    let mut writing = target.begin().await.map_err(CopyError::target)?;
    if has_anything(&mut writing).await.map_err(CopyError::target)? {
        return Err(CopyError::Target(OpenError::NotEmpty));
    }
    // A rematch may come before the game that it follows.
    let defer = if target.is_postgres() {
        "SET CONSTRAINTS ALL DEFERRED"
    } else {
        "PRAGMA defer_foreign_keys = 1"
    };
    writing.run(&sql!(defer)).await.map_err(CopyError::target)?;

    let mut counts = [0; TABLES.len()];
    for (table, count) in TABLES.into_iter().zip(&mut counts) {
        let all = sql!(AssertSqlSafe(format!("SELECT * FROM {table}")));
        let mut chunks = reading.rows(&all).chunks(COPY_BATCH);
        while let Some(chunk) = chunks.next().await {
            let rows = chunk.into_iter().collect::<sqlx::Result<Vec<_>>>();
            let insert_rows =
                rows.and_then(|rows| insert_rows(table, &rows)).map_err(CopyError::source)?;
            *count += writing.run(&insert_rows).await.map_err(CopyError::target)?;
        }
    }
    reading.end(Ok(())).await.map_err(CopyError::source)?;
    writing.end(Ok(counts[0])).await.map_err(CopyError::target)
}

async fn has_anything(transaction: &mut Transaction) -> sqlx::Result<bool> {
    let any = sql!(
        "SELECT id FROM games UNION ALL SELECT learner_id FROM progress UNION ALL SELECT id FROM learners
        UNION ALL SELECT id FROM puzzles UNION ALL SELECT id FROM teachers LIMIT 1"
    );
    Ok(!transaction.rows(&any).try_collect::<Vec<_>>().await?.is_empty())
}

fn insert_rows(table: &str, rows: &[Row]) -> sqlx::Result<Statement> {
    let (mut names, mut tuples, mut values) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows {
        let cells = row.cells()?;
        // The names come from a file, so they are quoted.
        names =
            cells.iter().map(|(name, _)| format!("\"{}\"", name.replace('"', "\"\""))).collect();
        let placeholders: Vec<_> =
            (1..=cells.len()).map(|at| format!("${}", values.len() + at)).collect();
        tuples.push(format!("({})", placeholders.join(", ")));
        values.extend(cells.into_iter().map(|(_, value)| value));
    }
    let text = format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));
    Ok(Statement::new(AssertSqlSafe(text), values))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::migrations;

    #[test]
    fn every_table_that_a_migration_creates_is_copied() {
        let migrator = migrations::postgres();
        let creations = migrator
            .iter()
            .flat_map(|migration| migration.sql.as_str().split("CREATE TABLE ").skip(1));
        let created: BTreeSet<_> = creations.filter_map(|rest| rest.split(' ').next()).collect();
        assert_eq!(created, BTreeSet::from(super::TABLES));
    }
}
