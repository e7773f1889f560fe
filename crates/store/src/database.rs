//! Connections, transactions and rows of either database.

use std::{io, time::Duration};

use futures_util::{Stream, StreamExt, TryStreamExt};
use sqlx::{
    Column, Decode, PgPool, Postgres, Row as _, Sqlite, SqlitePool, Type, TypeInfo,
    pool::PoolConnection, postgres::PgRow, sqlite::SqliteRow,
};

use crate::{
    StoreError,
    statement::{Statement, Value, sql},
};

/// A database that takes longer is as good as down.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub(crate) enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

pub(crate) type Pool = Either<SqlitePool, PgPool>;
pub(crate) type Row = Either<SqliteRow, PgRow>;

/// Evaluates an expression for whichever database it is. `wrap` makes an [`Either`] of that one.
macro_rules! either {
    ($value:expr, $it:ident $(, $wrap:ident)? => $body:expr) => {
        match $value {
            Either::Sqlite($it) => {
                $(let $wrap = Either::Sqlite;)?
                $body
            }
            Either::Postgres($it) => {
                $(let $wrap = Either::Postgres;)?
                $body
            }
        }
    };
}

/// Gives up on a database that has gone silent.
pub(crate) async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(io::Error::from)?
}

impl Pool {
    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub async fn rows(&self, statement: &Statement) -> Result<Vec<Row>, StoreError> {
        Ok(either!(self, pool, wrap => {
            patiently(statement.query().fetch_all(pool)).await?.into_iter().map(wrap).collect()
        }))
    }

    /// A transaction that will write.
    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        self.begin_with(if self.is_postgres() { "BEGIN" } else { "BEGIN IMMEDIATE" }).await
    }

    /// A transaction that reads the database as it is at one moment.
    pub async fn snapshot(&self) -> sqlx::Result<Transaction> {
        let repeatable = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        self.begin_with(if self.is_postgres() { repeatable } else { "BEGIN" }).await
    }

    async fn begin_with(&self, opening: &'static str) -> sqlx::Result<Transaction> {
        let connection = either!(self, pool, wrap => wrap(pool.acquire().await?));
        let mut transaction = Transaction { connection, is_open: true };
        transaction.run(&sql!(opening)).await?;
        Ok(transaction)
    }

    pub async fn close(&self) {
        either!(self, pool => pool.close().await);
    }
}

/// sqlx's own loses count of its depth where SQLite rolls back by itself, as it does on a full
/// disk, and its connection is then of no more use.
pub(crate) struct Transaction {
    connection: Either<PoolConnection<Sqlite>, PoolConnection<Postgres>>,
    is_open: bool,
}

impl Transaction {
    /// Gives the number of rows that it has changed.
    pub async fn run(&mut self, statement: &Statement) -> sqlx::Result<u64> {
        Ok(either!(&mut self.connection, it => {
            statement.query().execute(&mut **it).await?.rows_affected()
        }))
    }

    pub fn rows<'a>(
        &'a mut self,
        statement: &'a Statement,
    ) -> impl Stream<Item = sqlx::Result<Row>> + Unpin {
        either!(&mut self.connection, it, wrap => {
            statement.query().fetch(&mut **it).map_ok(wrap).boxed()
        })
    }

    /// Commits if the work went well, and else rolls back.
    pub async fn end<T>(mut self, mut work: sqlx::Result<T>) -> sqlx::Result<T> {
        if work.is_ok() {
            work = self.run(&sql!("COMMIT")).await.and(work);
        }
        if work.is_err() {
            // It fails where the database has already rolled back, or has gone.
            let _ = self.run(&sql!("ROLLBACK")).await;
        }
        self.is_open = false;
        work
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if self.is_open {
            either!(&mut self.connection, it => it.close_on_drop());
        }
    }
}

impl Row {
    pub fn get<'a, T>(&'a self, column: &str) -> sqlx::Result<T>
    where
        T: Decode<'a, Sqlite> + Type<Sqlite> + Decode<'a, Postgres> + Type<Postgres>,
    {
        either!(self, row => row.try_get(column))
    }

    /// Each column's name and value.
    pub fn cells(&self) -> sqlx::Result<Vec<(&str, Value)>> {
        let cell = |(name, kind)| match kind {
            "TEXT" => Ok((name, Value::Text(self.get(name)?))),
            _ => Ok((name, Value::Number(self.get(name)?))),
        };
        either!(self, row => {
            row.columns().iter().map(|it| (it.name(), it.type_info().name())).map(cell).collect()
        })
    }
}
