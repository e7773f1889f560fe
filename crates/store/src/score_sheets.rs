//! The games on wooden boards whose moves a teacher has attached to a pupil.

use tabuleiro_classroom::{PupilId, ScoreSheetId};
use tabuleiro_rules::{Color, GameKind, RuleSet};
use tabuleiro_table::Millis;

use crate::{
    Store, StoreError,
    columns::{now, variant},
    database::Row,
    secret::hash,
    statement::sql,
};

const ID_DIGITS: usize = 20;

/// One pupil's copy of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct ScoreSheet {
    pub game: GameKind,
    pub rules: RuleSet,
    /// The pupil's side.
    pub side: Color,
    /// PGN or PDN, with no names or comments.
    pub record: String,
    pub played_at: Millis,
}

impl ScoreSheet {
    /// It comes from the contents, so attaching a game twice changes nothing.
    fn id(&self) -> String {
        hash(&format!("{} {}", self.side, self.record))[..ID_DIGITS].to_owned()
    }
}

impl Store {
    /// Attaches each sheet to its pupil.
    pub async fn attach_sheets(&self, sheets: &[(PupilId, ScoreSheet)]) -> Result<(), StoreError> {
        let insert = "INSERT INTO score_sheets (pupil_id, id, game, rules, side, record, played_at, created_at)
            SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM pupils WHERE id = $1 ON CONFLICT DO NOTHING";
        let statement = |(pupil, sheet): &(PupilId, ScoreSheet)| {
            let ScoreSheet { game, rules, side, record, played_at } = sheet;
            sql!(
                insert,
                pupil,
                sheet.id(),
                game.to_string(),
                rules.to_string(),
                *side,
                record.as_str(),
                *played_at,
                now()
            )
        };
        self.write_all(sheets.iter().map(statement).collect()).await
    }

    /// A pupil's sheets with their ids, the newest first.
    pub async fn score_sheets(
        &self,
        pupil: &PupilId,
    ) -> Result<Vec<(ScoreSheetId, ScoreSheet)>, StoreError> {
        let find = "SELECT * FROM score_sheets WHERE pupil_id = $1 ORDER BY played_at DESC, created_at DESC, id";
        let sheet = |row: &Row| {
            let sheet = ScoreSheet {
                game: variant(row, "game")?,
                rules: variant(row, "rules")?,
                side: variant(row, "side")?,
                record: row.get("record")?,
                played_at: row.get("played_at")?,
            };
            Ok((ScoreSheetId::from_stored(row.get("id")?), sheet))
        };
        self.readers.rows(&sql!(find, pupil)).await?.iter().map(sheet).collect()
    }

    /// Deletes one of a pupil's sheets.
    pub async fn detach_sheet(&self, pupil: &PupilId, id: &ScoreSheetId) -> Result<(), StoreError> {
        self.write(sql!("DELETE FROM score_sheets WHERE pupil_id = $1 AND id = $2", pupil, id), [])
            .await
            .map(drop)
    }
}
