//! Group commit: the writes that arrive while the disk is busy share its next flush.

use std::{slice, sync::Arc};

use tokio::sync::{Mutex, mpsc, oneshot};

use crate::{
    GameId, StoreError,
    database::{Pool, Transaction, patiently},
    peers,
    statement::Statement,
};

/// Few enough that their news fits in one notification.
const LARGEST_GROUP: usize = 128;
const LONGEST_QUEUE: usize = 4096;

/// Statements that all take effect, or none.
#[derive(Debug)]
pub(crate) struct Write {
    /// If it changes no row, the rest is not run.
    pub first: Statement,
    pub rest: Vec<Statement>,
    /// The revision that it gives a game, for other processes to hear of.
    pub revises: Option<(GameId, i64)>,
}

#[derive(Debug)]
struct Queued {
    write: Write,
    /// Whether it took effect.
    reply: oneshot::Sender<Result<bool, StoreError>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Writer {
    pub pool: Pool,
    /// By it a process knows its own notifications.
    pub mark: i64,
    queue: mpsc::Sender<Queued>,
}

impl Writer {
    /// So many groups may be on their way at once.
    pub fn start(pool: Pool, lanes: u32) -> Self {
        let (queue, queued) = mpsc::channel(LONGEST_QUEUE);
        let (queued, mark) = (Arc::new(Mutex::new(queued)), rand::random());
        for _ in 0..lanes {
            let (lane, queued) = (Lane { pool: pool.clone(), mark }, queued.clone());
            tokio::spawn(async move {
                loop {
                    let mut group = Vec::new();
                    if queued.lock().await.recv_many(&mut group, LARGEST_GROUP).await == 0 {
                        break;
                    }
                    lane.settle(group).await;
                }
            });
        }
        Self { pool, mark, queue }
    }

    /// Tells whether it took effect, once that is on the disk.
    pub async fn write(&self, write: Write) -> Result<bool, StoreError> {
        let (reply, replied) = oneshot::channel();
        self.queue.send(Queued { write, reply }).await.map_err(|_| sqlx::Error::PoolClosed)?;
        replied.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

/// What commits one group after another.
struct Lane {
    pool: Pool,
    mark: i64,
}

impl Lane {
    async fn settle(&self, mut group: Vec<Queued>) {
        // Groups that lock their games in one order cannot wait for each other.
        group.sort_by(|a, b| a.write.revises.cmp(&b.write.revises));
        let (writes, replies): (Vec<_>, Vec<_>) =
            group.into_iter().map(|it| (it.write, it.reply)).unzip();
        let together = self.commit(&writes).await;
        for (index, reply) in replies.into_iter().enumerate() {
            let result = match &together {
                Ok(effects) => Ok(effects[index]),
                // The database is there, and may object to only one of them.
                Err(StoreError::Database(error))
                    if writes.len() > 1 && error.as_database_error().is_some() =>
                {
                    self.commit(slice::from_ref(&writes[index])).await.map(|effects| effects[0])
                }
                Err(error) => Err(error.clone()),
            };
            // Whoever asked may have gone.
            let _ = reply.send(result);
        }
    }

    async fn commit(&self, writes: &[Write]) -> Result<Vec<bool>, StoreError> {
        let work = async {
            let mut transaction = self.pool.begin().await?;
            let effects = self.run(&mut transaction, writes).await;
            transaction.end(effects).await
        };
        Ok(patiently(work).await?)
    }

    async fn run(
        &self,
        transaction: &mut Transaction,
        writes: &[Write],
    ) -> sqlx::Result<Vec<bool>> {
        let (mut effects, mut news) = (Vec::new(), Vec::new());
        for write in writes {
            let takes_effect = transaction.run(&write.first).await? > 0;
            if takes_effect {
                for statement in &write.rest {
                    transaction.run(statement).await?;
                }
                news.extend(&write.revises);
            }
            effects.push(takes_effect);
        }
        if self.pool.is_postgres() && !news.is_empty() {
            transaction.run(&peers::notification(self.mark, &news)).await?;
        }
        Ok(effects)
    }
}
