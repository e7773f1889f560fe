//! What the server processes on one PostgreSQL database tell each other.

use sqlx::postgres::PgListener;
use tabuleiro_rules::Color;

use crate::{
    GameId, Store, StoreError,
    columns::{from_json, to_json},
    database::{Pool, patiently},
    statement::{Statement, sql},
};

const CHANNEL: &str = "tabuleiro";

/// The seats whose players are connected to a process.
pub type Attendance = Vec<(GameId, Color)>;

/// A connection on which the other processes are heard. After an error, another is needed.
#[derive(Debug)]
pub struct Peers {
    listener: PgListener,
    own_mark: i64,
}

pub(crate) fn notification(mark: i64, revisions: &[&(GameId, i64)]) -> Statement {
    sql!("SELECT pg_notify($1, $2)", CHANNEL, to_json(&(mark, revisions)))
}

impl Store {
    /// Starts listening. A SQLite database has no other processes.
    pub async fn peers(&self) -> Result<Option<Peers>, StoreError> {
        let Pool::Postgres(pool) = &self.readers else { return Ok(None) };
        let mut listener = PgListener::connect_with(pool).await?;
        patiently(listener.listen(CHANNEL)).await?;
        Ok(Some(Peers { listener, own_mark: self.writer.mark }))
    }

    /// Whether another process that is alive has called the roll in the last two seconds.
    pub async fn has_live_peer(&self) -> Result<bool, StoreError> {
        let others = sql!(
            "SELECT pid FROM servers JOIN pg_stat_activity USING (pid)
            WHERE seen_at > now() - interval '2 seconds' AND mark <> $1",
            self.writer.mark,
        );
        Ok(self.readers.is_postgres() && !self.readers.rows(&others).await?.is_empty())
    }
}

impl Peers {
    /// Waits for revisions that others have made. Those of a time without a connection are lost.
    pub async fn revisions(&mut self) -> Result<Vec<(GameId, i64)>, StoreError> {
        loop {
            let (mark, revisions): (i64, _) = from_json(self.listener.recv().await?.payload())?;
            if mark != self.own_mark {
                return Ok(revisions);
            }
        }
    }

    /// Says who is connected here, and gives the same of each other process that is alive. One
    /// that has not called for five seconds is not.
    pub async fn roll_call(&mut self, own: &Attendance) -> Result<Vec<Attendance>, StoreError> {
        let exchange = sqlx::query_scalar(
            "WITH own AS (
                INSERT INTO servers VALUES (pg_backend_pid(), $2, now(), $1)
                ON CONFLICT (pid) DO UPDATE SET mark = $2, seen_at = now(), attendance = $1
            ), gone AS (
                DELETE FROM servers WHERE seen_at < now() - interval '1 hour' AND pid <> pg_backend_pid()
            )
            SELECT attendance FROM servers JOIN pg_stat_activity USING (pid)
            WHERE seen_at > now() - interval '5 seconds' AND pid <> pg_backend_pid()",
        );
        let exchange = exchange.bind(to_json(own)).bind(self.own_mark);
        let others: Vec<String> = patiently(exchange.fetch_all(&mut self.listener)).await?;
        others.iter().map(|attendance| from_json(attendance)).collect()
    }
}
