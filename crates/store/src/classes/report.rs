//! Loading the evidence for a class's reports.

use std::{
    collections::{BTreeMap, HashMap, btree_map::Entry},
    ops::Range,
};

use sqlx::AssertSqlSafe;
use tabuleiro_classroom::{
    Class, ClassHistory, GameTotals, Period, Pupil, PupilId, PupilRecord, ScreenGames,
};
use tabuleiro_rules::Outcome;
use tabuleiro_table::Millis;

use crate::{
    Store, StoreError,
    columns::{flag, from_json, to_json, variant},
    database::Row,
    statement::sql,
};

/// One pupil in a class's report.
#[derive(Clone, Debug)]
pub struct ReportLine {
    /// The pupil.
    pub pupil: Pupil,
    /// When the pupil left the class, if so.
    pub left_at: Option<Millis>,
    /// What the pupil did: on screens, in championships, in this class, and in those from which they came to it.
    pub record: PupilRecord,
}

impl Store {
    /// Loads all that a class keeps.
    pub async fn history(&self, class: &Class) -> Result<ClassHistory, StoreError> {
        Ok(ClassHistory {
            class: class.clone(),
            pupils: self.pupils_ever(&class.id).await?,
            days: self.class_days(class).await?,
            tournaments: self.tournaments(class, u32::MAX).await?,
            tasks: self.tasks_with_work(&class.id).await?,
        })
    }

    /// A line for each pupil on whom a class reports for a period. Tournament games are counted from the
    /// tournament's results, which include wooden boards and corrections.
    pub async fn report(
        &self,
        class: &Class,
        period: &Period,
    ) -> Result<Vec<ReportLine>, StoreError> {
        self.report_on(&self.history(class).await?, period).await
    }

    /// The report of all time, and the number of distinct full games in it.
    pub async fn lifetime_report(
        &self,
        class: &Class,
    ) -> Result<(Vec<ReportLine>, usize), StoreError> {
        let history = self.history(class).await?;
        let find = format!(
            "SELECT count(DISTINCT game_id) AS games {} AND first_game = 0",
            self.finished_games()
        );
        let (ids, Range { start, end }) = (to_json(&pupil_ids(&history)), Period::ALWAYS.moments);
        let rows = self.readers.rows(&sql!(AssertSqlSafe(find), ids, start, end)).await?;
        let on_screens = rows.first().ok_or(StoreError::Gone)?.get::<i64>("games")? as usize;
        Ok((self.report_on(&history, &Period::ALWAYS).await?, on_screens + history.count_games()))
    }

    /// Each pupil's totals of all time.
    pub async fn game_totals(
        &self,
        class: &Class,
    ) -> Result<HashMap<PupilId, GameTotals>, StoreError> {
        let lines = self.report(class, &Period::ALWAYS).await?;
        Ok(lines.into_iter().map(|line| (line.pupil.id, line.record.all_games())).collect())
    }

    async fn report_on(
        &self,
        own: &ClassHistory,
        period: &Period,
    ) -> Result<Vec<ReportLine>, StoreError> {
        let ids = pupil_ids(own);
        let (enrolments, games) =
            (self.enrolments(&ids).await?, self.screen_games(&ids, period).await?);
        let entries = self.championship_entries(&ids).await?;
        let (mut lines, mut earlier) = (Vec::new(), BTreeMap::new());
        for pupil in &own.pupils {
            let here = enrolments
                .iter()
                .find(|here| here.pupil == pupil.id && here.class.id == own.class.id);
            let Some(here) = here else { continue };
            let mut record = PupilRecord::default();
            record.add_class(own, here, period);
            // A teacher may enter the roll calls of days before the class was typed in.
            if !here.overlaps(period) && record.present + record.absent == 0 {
                continue;
            }
            for before in
                enrolments.iter().filter(|before| before.precedes(here)).collect::<Vec<_>>()
            {
                let history = match earlier.entry(&before.class.id) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(place) => place.insert(self.history(&before.class).await?),
                };
                record.add_class(history, before, period);
            }
            games
                .iter()
                .filter(|games| games.pupil == pupil.id)
                .for_each(|games| record.add_games(games));
            for entry in entries.iter().filter(|entry| entry.pupil == pupil.id) {
                record.add_championship(entry.championship.state.games_of(entry.number), period);
            }
            lines.push(ReportLine { pupil: pupil.clone(), left_at: here.left_at, record });
        }
        Ok(lines)
    }

    /// The seats of the pupils `$1` in games outside tournaments that ended from `$2` to before `$3`.
    fn finished_games(&self) -> String {
        format!(
            "FROM seats JOIN games ON games.id = game_id WHERE token_hash {}
            AND outcome IS NOT NULL AND tournament_id IS NULL AND updated_at >= $2 AND updated_at < $3",
            self.in_json_array()
        )
    }

    async fn screen_games(
        &self,
        pupils: &[PupilId],
        period: &Period,
    ) -> Result<Vec<ScreenGames>, StoreError> {
        let kind = "token_hash, outcome, practice, first_game, computer_level";
        let find = format!(
            "SELECT {kind}, side, sides, count(*) AS games
            FROM (SELECT {kind}, min(side) AS side, count(*) AS sides {} GROUP BY game_id, {kind}) AS played
            GROUP BY {kind}, side, sides",
            self.finished_games()
        );
        let games = |row: &Row| {
            let has_result = row.get::<i64>("sides")? == 1 && !flag(row, "practice")?;
            Ok(ScreenGames {
                count: row.get::<i64>("games")? as u32,
                pupil: PupilId::from_stored(row.get("token_hash")?),
                side: has_result.then_some(variant(row, "side")?),
                winner: from_json::<Outcome>(row.get("outcome")?)?.winner,
                is_first_game: flag(row, "first_game")?,
                is_against_computer: row.get::<Option<i64>>("computer_level")?.is_some(),
            })
        };
        let find =
            sql!(AssertSqlSafe(find), to_json(&pupils), period.moments.start, period.moments.end);
        self.readers.rows(&find).await?.iter().map(games).collect()
    }
}

fn pupil_ids(history: &ClassHistory) -> Vec<PupilId> {
    history.pupils.iter().map(|pupil| pupil.id.clone()).collect()
}
