//! Championships and their entrants. Whatever names a child is in a row of `entrants`, where an erasure finds it.

use std::{
    collections::HashMap,
    ops::{Deref, DerefMut},
    sync::Arc,
};

use sqlx::AssertSqlSafe;
use tabuleiro_championship::{Championship, Entrant, Person, State};
use tabuleiro_classroom::{ChampionshipId, EntrantId, LinkId, PupilId};
use tabuleiro_table::{Millis, Name};

use crate::{
    Store, StoreError, Teacher,
    classes::note_erasure,
    columns::{self, from_json, now, optional_name, to_json},
    database::Row,
    statement::{Statement, sql},
};

const ERASED: &str = "pupil_id = NULL, name = NULL, birth_year = NULL, sex = NULL";

/// A loaded championship. Change it, and have the store save it.
#[derive(Clone, Debug)]
pub struct SavedChampionship {
    championship: Championship,
    revision: i64,
    /// The entrants as they were loaded. Only those who differ are written.
    stored_entrants: Vec<Entrant>,
}

/// A championship without its entrants.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct ChampionshipSummary {
    pub id: ChampionshipId,
    pub name: Name,
    pub state: State,
    pub created_at: Millis,
}

/// A pupil's place among a championship's entrants.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct PupilEntry {
    pub pupil: PupilId,
    pub number: usize,
    pub entrant: Entrant,
    pub championship: Arc<ChampionshipSummary>,
}

/// Who a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// Parents, who only read.
    Family,
    /// Volunteers, who enter results.
    Volunteer,
}

impl Deref for SavedChampionship {
    type Target = Championship;

    fn deref(&self) -> &Championship {
        &self.championship
    }
}

impl DerefMut for SavedChampionship {
    fn deref_mut(&mut self) -> &mut Championship {
        &mut self.championship
    }
}

fn summary(row: &Row) -> Result<ChampionshipSummary, StoreError> {
    Ok(ChampionshipSummary {
        id: ChampionshipId::from_stored(row.get("id")?),
        name: columns::name(row)?,
        state: from_json(row.get("state")?)?,
        created_at: row.get("created_at")?,
    })
}

/// The start of a query whose rows [`entrant`] reads. A pupil's name is the school's.
const ENTRANTS: &str = "SELECT entrants.*, coalesce(pupils.name, entrants.name) AS shown_name
    FROM entrants LEFT JOIN pupils ON pupils.id = pupil_id";

fn entrant(row: &Row) -> Result<Entrant, StoreError> {
    let (pupil, birth_year) =
        (row.get::<Option<String>>("pupil_id")?, row.get::<Option<i64>>("birth_year")?);
    let sex =
        row.get::<Option<&str>>("sex")?.map(str::parse).transpose().map_err(StoreError::damaged)?;
    let person = |name| Person {
        name,
        pupil: pupil.map(PupilId::from_stored),
        birth_year: birth_year.map(|year| year as i16),
        sex,
    };
    Ok(Entrant {
        id: EntrantId::from_stored(row.get("id")?),
        person: optional_name(row, "shown_name")?.map(person),
        entry: from_json(row.get("entry")?)?,
    })
}

fn write_entrant(
    championship: &ChampionshipId,
    number: usize,
    Entrant { id, person, entry }: &Entrant,
) -> Statement {
    let upsert = "INSERT INTO entrants (id, championship_id, number, pupil_id, name, birth_year, sex, entry)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (id) DO UPDATE SET pupil_id = $4, name = $5, birth_year = $6, sex = $7, entry = $8";
    let person = person.as_ref();
    sql!(
        upsert,
        id,
        championship,
        number as i64,
        person.and_then(|person| person.pupil.as_ref()),
        person.filter(|person| person.pupil.is_none()).map(|guest| guest.name.as_str()),
        person.and_then(|person| person.birth_year).map(i64::from),
        person.and_then(|person| person.sex).map(|sex| sex.to_string()),
        to_json(entry),
    )
}

/// Makes a save that began before this statement fail, for the championships of the entrants whose `column` is `$1`.
fn touch(column: &str, value: &str) -> Statement {
    let update = format!(
        "UPDATE championships SET revision = revision + 1 WHERE id IN (SELECT championship_id FROM entrants WHERE {column} = $1)"
    );
    sql!(AssertSqlSafe(update), value)
}

/// Erases the entrants whose `column`, `id` or `pupil_id`, has a value.
pub(crate) fn erase_entrants(column: &str, value: &str) -> [Statement; 2] {
    [
        touch(column, value),
        sql!(AssertSqlSafe(format!("UPDATE entrants SET {ERASED} WHERE {column} = $1")), value),
    ]
}

/// Gives `kept` the entries of `merged`.
pub(crate) fn reassign_entrants(kept: &PupilId, merged: &PupilId) -> [Statement; 2] {
    [
        touch("pupil_id", merged.as_str()),
        sql!("UPDATE entrants SET pupil_id = $1 WHERE pupil_id = $2", kept, merged),
    ]
}

pub(crate) fn delete_championship(id: &str) -> [Statement; 2] {
    [
        sql!("DELETE FROM entrants WHERE championship_id = $1", id),
        sql!("DELETE FROM championships WHERE id = $1", id),
    ]
}

impl Store {
    /// Saves a new championship. One with the same id is left as it is, so that a form can be sent twice.
    pub async fn add_championship(
        &self,
        teacher: &Teacher,
        new: &Championship,
    ) -> Result<(), StoreError> {
        let insert = "INSERT INTO championships (id, teacher_id, name, state, revision, created_at)
            VALUES ($1, $2, $3, $4, 0, $5) ON CONFLICT DO NOTHING";
        let entrants: Vec<_> = new
            .entrants
            .iter()
            .enumerate()
            .map(|(number, entrant)| write_entrant(&new.id, number, entrant))
            .collect();
        self.write(
            sql!(insert, &new.id, &teacher.id, new.name.as_str(), to_json(&new.state), now()),
            entrants,
        )
        .await
        .map(drop)
    }

    /// A teacher's championships, the newest first.
    pub async fn championships(
        &self,
        teacher: &Teacher,
    ) -> Result<Vec<ChampionshipSummary>, StoreError> {
        let find = sql!(
            "SELECT * FROM championships WHERE teacher_id = $1 ORDER BY created_at DESC, id",
            &teacher.id
        );
        self.readers.rows(&find).await?.iter().map(summary).collect()
    }

    /// Loads one of a teacher's championships.
    pub async fn championship(
        &self,
        teacher: &Teacher,
        id: &ChampionshipId,
    ) -> Result<Option<SavedChampionship>, StoreError> {
        self.load_championship(sql!(
            "SELECT * FROM championships WHERE teacher_id = $1 AND id = $2",
            &teacher.id,
            id
        ))
        .await
    }

    /// Loads the championship of a link, unless the link has been closed or has ended.
    pub async fn championship_by_link(
        &self,
        kind: LinkKind,
        link: &LinkId,
    ) -> Result<Option<SavedChampionship>, StoreError> {
        let find = match kind {
            LinkKind::Family => "SELECT * FROM championships WHERE family_link = $1",
            LinkKind::Volunteer => "SELECT * FROM championships WHERE volunteer_link = $1",
        };
        Ok(self
            .load_championship(sql!(find, link))
            .await?
            .filter(|saved| saved.state.allows_links(now())))
    }

    pub(crate) async fn load_championship(
        &self,
        find: Statement,
    ) -> Result<Option<SavedChampionship>, StoreError> {
        // Entrants are read second and never deleted, so the state names none who is missing.
        let Some(row) = self.readers.rows(&find).await?.pop() else { return Ok(None) };
        let ChampionshipSummary { id, name, state, .. } = summary(&row)?;
        let find = sql!(
            AssertSqlSafe(format!("{ENTRANTS} WHERE championship_id = $1 ORDER BY number")),
            &id
        );
        let entrants =
            self.readers.rows(&find).await?.iter().map(entrant).collect::<Result<Vec<_>, _>>()?;
        if state.has_begun() && entrants.is_empty() {
            return Ok(None);
        }
        let link =
            |column| row.get::<Option<String>>(column).map(|link| link.map(LinkId::from_stored));
        let (family_link, volunteer_link) = (link("family_link")?, link("volunteer_link")?);
        Ok(Some(SavedChampionship {
            revision: row.get("revision")?,
            stored_entrants: entrants.clone(),
            championship: Championship {
                id,
                name,
                entrants,
                state,
                family_link,
                volunteer_link,
                ratings: None,
            },
        }))
    }

    /// Commits a championship's changes. Fails with a conflict if it has changed since it was loaded.
    pub async fn save_championship(&self, saved: &SavedChampionship) -> Result<(), StoreError> {
        let (mut statements, mut has_forgotten) = (Vec::new(), false);
        for (number, entrant) in saved.entrants.iter().enumerate() {
            let stored = saved.stored_entrants.get(number);
            if stored != Some(entrant) {
                statements.push(write_entrant(&saved.id, number, entrant));
            }
            let Some(before) = stored.and_then(|stored| stored.person.as_ref()) else { continue };
            statements.extend(
                entrant.person.is_none().then(|| note_erasure("entrant", entrant.id.as_str())),
            );
            has_forgotten |= entrant
                .person
                .as_ref()
                .is_none_or(|after| after.birth_year < before.birth_year || after.sex < before.sex);
        }
        let update = "UPDATE championships SET revision = revision + 1, name = $3, state = $4, family_link = $5, volunteer_link = $6
            WHERE id = $1 AND revision = $2";
        let Championship { id, name, state, family_link, volunteer_link, .. } = &saved.championship;
        let update = sql!(
            update,
            id,
            saved.revision,
            name.as_str(),
            to_json(state),
            family_link.as_ref(),
            volunteer_link.as_ref()
        );
        self.write(update, statements).await?.then_some(()).ok_or(StoreError::Conflict)?;
        if has_forgotten {
            self.purge().await;
        }
        Ok(())
    }

    /// Deletes a championship with its entrants and results.
    pub async fn erase_championship(&self, id: &ChampionshipId) -> Result<(), StoreError> {
        self.write(note_erasure("championship", id.as_str()), delete_championship(id.as_str()))
            .await?;
        self.purge().await;
        Ok(())
    }

    /// Every championship that some pupils have entered, the oldest first.
    pub async fn championship_entries(
        &self,
        pupils: &[PupilId],
    ) -> Result<Vec<PupilEntry>, StoreError> {
        let (among, pupils) = (format!("pupil_id {}", self.in_json_array()), to_json(&pupils));
        let rows = self
            .readers
            .rows(&sql!(AssertSqlSafe(format!("{ENTRANTS} WHERE {among}")), &*pupils))
            .await?;
        let find = format!(
            "SELECT * FROM championships WHERE id IN (SELECT championship_id FROM entrants WHERE {among})"
        );
        let mut championships = HashMap::new();
        for row in self.readers.rows(&sql!(AssertSqlSafe(find), pupils)).await? {
            championships.insert(row.get::<String>("id")?, Arc::new(summary(&row)?));
        }
        let mut entries = Vec::new();
        for row in &rows {
            let Some(championship) =
                championships.get(row.get::<&str>("championship_id")?).cloned()
            else {
                continue;
            };
            let (pupil, number) =
                (PupilId::from_stored(row.get("pupil_id")?), row.get::<i64>("number")? as usize);
            entries.push(PupilEntry { pupil, number, entrant: entrant(row)?, championship });
        }
        entries.sort_by_key(|entry| entry.championship.created_at);
        Ok(entries)
    }
}
