//! Group commit: the writes that arrive while the disk is busy share its next flush.

use std::{slice, sync::Arc};

use sqlx::error::ErrorKind;
use tokio::sync::{Mutex, mpsc, oneshot, watch};

use crate::{
    GameId, StoreError,
    database::{Pool, Transaction, with_timeout},
    file_watch::FileWatch,
    peers,
    statement::{Statement, sql},
};

/// Small enough that a batch's revisions fit in one PostgreSQL notification.
const MAX_BATCH: usize = 128;
const MAX_QUEUE_LENGTH: usize = 4096;
/// The key of the PostgreSQL advisory lock that exclusive writes hold.
const EXCLUSIVE_LOCK: i64 = 1;

/// Statements that all take effect, or none.
#[derive(Debug)]
pub(crate) struct Write {
    /// If this statement changes no row, `rest` is skipped.
    pub guard: Statement,
    pub rest: Vec<Statement>,
    /// Whether the write waits until no other exclusive write is in progress. SQLite has one writer anyway.
    pub is_exclusive: bool,
    /// The revision that the write gives a game, to announce to other processes.
    pub new_revision: Option<(GameId, i64)>,
}

#[derive(Debug)]
struct Queued {
    write: Write,
    /// Receives whether the write took effect.
    reply: oneshot::Sender<Result<bool, StoreError>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Writer {
    pub pool: Pool,
    /// A random number by which this process recognises its own notifications.
    pub process_id: i64,
    /// Why the last commit failed. The next commit that changes a row clears it.
    pub failure: watch::Sender<Option<StoreError>>,
    queue: mpsc::Sender<Queued>,
}

impl Writer {
    /// Starts `committers` tasks, each of which commits one batch at a time.
    pub fn start(pool: Pool, committers: u32, file: Option<Arc<FileWatch>>) -> Self {
        let failure = watch::Sender::new(None);
        let (queue, queued) = mpsc::channel(MAX_QUEUE_LENGTH);
        let (queued, process_id) = (Arc::new(Mutex::new(queued)), rand::random());
        for _ in 0..committers {
            let committer = Committer {
                pool: pool.clone(),
                process_id,
                file: file.clone(),
                failure: failure.clone(),
            };
            let queued = queued.clone();
            tokio::spawn(async move {
                loop {
                    let mut batch = Vec::new();
                    if queued.lock().await.recv_many(&mut batch, MAX_BATCH).await == 0 {
                        break;
                    }
                    committer.commit_batch(batch).await;
                }
            });
        }
        Self { pool, process_id, failure, queue }
    }

    /// Waits until the write is durable, and returns whether it took effect.
    pub async fn write(&self, write: Write) -> Result<bool, StoreError> {
        let (reply, replied) = oneshot::channel();
        self.queue.send(Queued { write, reply }).await.map_err(|_| sqlx::Error::PoolClosed)?;
        replied.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

/// A task that commits one batch after another.
struct Committer {
    pool: Pool,
    process_id: i64,
    file: Option<Arc<FileWatch>>,
    failure: watch::Sender<Option<StoreError>>,
}

impl Committer {
    async fn commit_batch(&self, mut batch: Vec<Queued>) {
        // Locking games in a fixed order prevents deadlocks between batches.
        batch.sort_by(|a, b| a.write.new_revision.cmp(&b.write.new_revision));
        let (writes, replies): (Vec<_>, Vec<_>) =
            batch.into_iter().map(|queued| (queued.write, queued.reply)).unzip();
        let batch_result = self.commit(&writes).await;
        for (index, reply) in replies.into_iter().enumerate() {
            let result = match &batch_result {
                Ok(effects) => Ok(effects[index]),
                // The error may be due to one write only, so each is retried alone.
                Err(StoreError::Database(error))
                    if writes.len() > 1 && error.as_database_error().is_some() =>
                {
                    self.commit(slice::from_ref(&writes[index])).await.map(|effects| effects[0])
                }
                Err(error) => Err(error.clone()),
            };
            // The caller may have been dropped.
            let _ = reply.send(result);
        }
    }

    async fn commit(&self, writes: &[Write]) -> Result<Vec<bool>, StoreError> {
        let result = self.transact(writes).await;
        match &result {
            // A commit that changes nothing succeeds on a full disk too.
            Ok(effects) if !effects.contains(&true) => {}
            Ok(_) => {
                self.file.iter().for_each(|file| file.count_commit());
                self.failure.send_replace(None);
            }
            Err(error) if breaks_constraint(error) => {}
            Err(error) => drop(self.failure.send_replace(Some(error.clone()))),
        }
        result
    }

    async fn transact(&self, writes: &[Write]) -> Result<Vec<bool>, StoreError> {
        if let Some(file) = &self.file {
            file.check().await?;
        }
        let work = async {
            let mut transaction = self.pool.begin().await?;
            let effects = self.run(&mut transaction, writes).await;
            transaction.end(effects).await
        };
        Ok(with_timeout(work).await?)
    }

    async fn run(
        &self,
        transaction: &mut Transaction,
        writes: &[Write],
    ) -> sqlx::Result<Vec<bool>> {
        let (mut effects, mut revisions) = (Vec::new(), Vec::new());
        if self.pool.is_postgres() && writes.iter().any(|write| write.is_exclusive) {
            // Taken before any row's lock, so that it causes no deadlock.
            transaction.run(&sql!("SELECT pg_advisory_xact_lock($1)", EXCLUSIVE_LOCK)).await?;
        }
        for write in writes {
            let takes_effect = transaction.run(&write.guard).await? > 0;
            if takes_effect {
                for statement in &write.rest {
                    transaction.run(statement).await?;
                }
                revisions.extend(&write.new_revision);
            }
            effects.push(takes_effect);
        }
        if self.pool.is_postgres() && !revisions.is_empty() {
            transaction.run(&peers::notification(self.process_id, &revisions)).await?;
        }
        if let Some(file) = self.file.as_ref().filter(|_| effects.contains(&true)) {
            transaction.run(&file.number_commit()).await?;
        }
        Ok(effects)
    }
}

/// A constraint violation is the fault of one write, and says nothing about the database's health.
fn breaks_constraint(error: &StoreError) -> bool {
    let StoreError::Database(error) = error else { return false };
    error.as_database_error().is_some_and(|error| error.kind() != ErrorKind::Other)
}
