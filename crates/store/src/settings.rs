//! What a server remembers of itself from one start to the next.

use tabuleiro_table::Millis;

use crate::{Store, StoreError, columns::now, statement::sql};

/// Long enough for a restart in class. Tomorrow the laptop may be on a stranger's network.
const OPENING_LIFE: Millis = 12 * 3_600_000;

impl Store {
    /// Whether a teacher has opened the server to the local network today.
    pub async fn is_open_to_network(&self) -> Result<bool, StoreError> {
        let find =
            sql!("SELECT name FROM settings WHERE name = 'open-until' AND value > $1", now());
        Ok(!self.readers.rows(&find).await?.is_empty())
    }

    /// Notes that one has, or has closed it again.
    pub async fn note_network(&self, is_open: bool) -> Result<(), StoreError> {
        let set = "INSERT INTO settings VALUES ('open-until', $1) ON CONFLICT (name) DO UPDATE SET value = $1";
        self.write(sql!(set, if is_open { now() + OPENING_LIFE } else { 0 }), []).await.map(drop)
    }
}
