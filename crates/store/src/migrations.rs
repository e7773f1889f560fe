//! The schema migrations. Never edit a released one: sqlx compares checksums.

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

pub(crate) const LATEST: i64 = 13;

pub(crate) fn sqlite() -> Migrator {
    migrator(&[
        (1, "games", include_str!("../migrations/sqlite/1-games.sql")),
        (2, "computer", include_str!("../migrations/sqlite/2-computer.sql")),
        (3, "network", include_str!("../migrations/sqlite/3-network.sql")),
        (4, "learning", include_str!("../migrations/sqlite/4-learning.sql")),
        (5, "classes", include_str!("../migrations/sqlite/5-classes.sql")),
        (6, "walls", include_str!("../migrations/sqlite/6-walls.sql")),
        (7, "house rules", include_str!("../migrations/sqlite/7-house-rules.sql")),
        (8, "course", include_str!("../migrations/sqlite/8-course.sql")),
        (9, "lab", include_str!("../migrations/sqlite/9-lab.sql")),
        (10, "school", include_str!("../migrations/sqlite/10-school.sql")),
        (11, "returns", include_str!("../migrations/sqlite/11-returns.sql")),
        (12, "championships", include_str!("../migrations/sqlite/12-championships.sql")),
        (13, "coach", include_str!("../migrations/sqlite/13-coach.sql")),
    ])
}

pub(crate) fn postgres() -> Migrator {
    migrator(&[
        (3, "network", include_str!("../migrations/postgres/3-network.sql")),
        (4, "learning", include_str!("../migrations/postgres/4-learning.sql")),
        (5, "classes", include_str!("../migrations/postgres/5-classes.sql")),
        (6, "walls", include_str!("../migrations/postgres/6-walls.sql")),
        (7, "house rules", include_str!("../migrations/postgres/7-house-rules.sql")),
        (8, "course", include_str!("../migrations/postgres/8-course.sql")),
        (9, "lab", include_str!("../migrations/postgres/9-lab.sql")),
        (10, "school", include_str!("../migrations/postgres/10-school.sql")),
        (11, "returns", include_str!("../migrations/postgres/11-returns.sql")),
        (12, "championships", include_str!("../migrations/postgres/12-championships.sql")),
        (13, "coach", include_str!("../migrations/postgres/13-coach.sql")),
    ])
}

fn migrator(versions: &[(i64, &'static str, &'static str)]) -> Migrator {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(versions.iter().map(migration).collect())
}
