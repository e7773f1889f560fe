//! The clocks of all games at once. Both queries name the terms of the index `timed_games`.

use tabuleiro_table::Millis;

use crate::{GameId, Store, StoreError, statement::sql};

impl Store {
    /// Some of the games whose running clock showed zero by a moment.
    pub async fn overdue(&self, moment: Millis) -> Result<Vec<GameId>, StoreError> {
        let overdue = sql!(
            "SELECT id FROM games
            WHERE clock_seconds IS NOT NULL AND outcome IS NULL AND white_away + black_away < 2
                AND deadline <= $1
            ORDER BY deadline LIMIT 256",
            moment,
        );
        self.readers.rows(&overdue).await?.iter().map(|row| Ok(GameId(row.get("id")?))).collect()
    }

    /// Takes every clock back to its game's last event, and stops it until both players are seen.
    pub async fn pause_clocks(&self) -> Result<(), StoreError> {
        let first = sql!(
            "UPDATE games SET revision = revision + 1, deadline = NULL, white_away = 1, black_away = 1
            WHERE clock_seconds IS NOT NULL AND outcome IS NULL AND white_away + black_away < 2",
        );
        self.write(first, []).await.map(drop)
    }
}
