//! The rows of pupils, with the device that is signed in as each.

use std::{collections::HashSet, slice};

use tabuleiro_classroom::{Class, ClassId, DeviceId, Doing, Pupil, PupilId};
use tabuleiro_table::Name;

use super::enrolments::join;
use crate::{
    AuthToken, Store, StoreError,
    columns::{self, flag, from_json, now, to_json},
    database::Row,
    statement::{Statement, sql},
};

fn pupil(row: &Row) -> Result<Pupil, StoreError> {
    Ok(Pupil {
        id: PupilId::from_stored(row.get("id")?),
        class: ClassId::from_stored(row.get("class_id")?),
        name: columns::name(row)?,
        is_locked: flag(row, "locked")?,
        device: row.get::<Option<String>>("device_hash")?.map(DeviceId::from_hash),
        seen_at: row.get("seen_at")?,
        doing: row.get::<Option<&str>>("doing")?.map(from_json).transpose()?,
    })
}

/// What came of tapping a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The device is signed in as the pupil.
    SignedIn,
    /// The name is locked, or in use on another device.
    NameTaken,
    /// The device has as many pupils as it can have.
    DeviceFull,
}

fn sign_out(device: &DeviceId, pupil: Option<&PupilId>) -> Statement {
    let update = "UPDATE pupils SET device_hash = NULL, doing = NULL WHERE device_hash = $1 AND id = coalesce($2, id)";
    sql!(update, device.as_str(), pupil)
}

/// Signs one pupil out of a class, or with `None` all.
pub(super) fn sign_out_of(class: &ClassId, pupil: Option<&PupilId>) -> Statement {
    sql!(
        "UPDATE pupils SET device_hash = NULL, doing = NULL WHERE signed_in_to = $1 AND id = coalesce($2, id)",
        class,
        pupil
    )
}

fn set_lock(class: &ClassId, pupil: Option<&PupilId>, is_locked: bool) -> Statement {
    sql!(
        "UPDATE enrolments SET locked = $3 WHERE class_id = $1 AND pupil_id = coalesce($2, pupil_id)",
        class,
        pupil,
        is_locked
    )
}

impl Store {
    /// A class's pupils, in alphabetical order.
    pub async fn pupils(&self, class: &Class) -> Result<Vec<Pupil>, StoreError> {
        self.pupils_of(&class.id).await
    }

    /// The same, by the class's id.
    pub async fn pupils_of(&self, class: &ClassId) -> Result<Vec<Pupil>, StoreError> {
        self.find_pupils(&sql!(
            "SELECT * FROM members WHERE class_id = $1 AND left_at IS NULL",
            class
        ))
        .await
    }

    /// Those who have left a class, in alphabetical order.
    pub async fn former_pupils(&self, class: &ClassId) -> Result<Vec<Pupil>, StoreError> {
        self.find_pupils(&sql!(
            "SELECT * FROM members WHERE class_id = $1 AND left_at IS NOT NULL",
            class
        ))
        .await
    }

    /// A class's pupils, and then those who have left it.
    pub async fn pupils_ever(&self, class: &ClassId) -> Result<Vec<Pupil>, StoreError> {
        Ok([self.pupils_of(class).await?, self.former_pupils(class).await?].concat())
    }

    async fn find_pupils(&self, query: &Statement) -> Result<Vec<Pupil>, StoreError> {
        let rows = self.readers.rows(query).await?;
        let mut pupils = rows.iter().map(pupil).collect::<Result<Vec<_>, _>>()?;
        pupils.sort_by_cached_key(|pupil| (pupil.name.key(), pupil.id.clone()));
        Ok(pupils)
    }

    /// The pupils that a device is signed in as, in alphabetical order.
    pub async fn signed_in_pupils(&self, device: &AuthToken) -> Result<Vec<Pupil>, StoreError> {
        let find = "SELECT * FROM members WHERE id IN (SELECT id FROM pupils WHERE device_hash = $1) AND device_hash = $1";
        self.find_pupils(&sql!(find, device.hash())).await
    }

    /// Adds pupils, skipping names that the class already has.
    pub async fn add_pupils(&self, class: &Class, names: &[Name]) -> Result<(), StoreError> {
        loop {
            let revision = self.class_revision(class).await?;
            let mut taken: HashSet<_> =
                self.pupils(class).await?.iter().map(|pupil| pupil.name.key()).collect();
            let mut inserts = Vec::new();
            for name in names.iter().filter(|name| taken.insert(name.key())) {
                let id = PupilId::random(&mut rand::rng());
                inserts.push(sql!(
                    "INSERT INTO pupils (id, name) VALUES ($1, $2)",
                    &id,
                    name.as_str()
                ));
                inserts.push(join(&class.id, &id, now()));
            }
            if self.try_write_class(&class.id, revision, inserts).await? {
                return Ok(());
            }
        }
    }

    /// Renames a pupil, in their games too. Returns false if a classmate in any of their classes has the name.
    pub async fn rename_pupil(&self, pupil: &Pupil, name: &Name) -> Result<bool, StoreError> {
        loop {
            let ids = slice::from_ref(&pupil.id);
            let (enrolments, revisions) = self.enrolments_to_change(ids).await?;
            if !self
                .pupils_ever(&pupil.class)
                .await?
                .iter()
                .any(|other| other.id == pupil.id && other.name == pupil.name)
            {
                return Err(StoreError::Conflict);
            }
            if self.has_namesake(&enrolments, name, ids).await? {
                return Ok(false);
            }
            let mut updates =
                vec![sql!("UPDATE pupils SET name = $2 WHERE id = $1", &pupil.id, name.as_str())];
            updates.extend(self.rename_seats(ids, Some(name)).await?);
            if self.try_write_classes(&revisions, updates).await? {
                return Ok(true);
            }
        }
    }

    /// Signs a device in as `pupil`, if [`Pupil::can_be_claimed_by`] allows it and the device has room. The
    /// device is signed out as all but the pupil's [companions](Pupil::companions).
    pub async fn claim(&self, pupil: &Pupil, device: &AuthToken) -> Result<Claim, StoreError> {
        let id = device.device_id();
        while let Some(current) = self
            .pupil(&pupil.class, &pupil.id)
            .await?
            .filter(|pupil| pupil.can_be_claimed_by(&id, now()))
        {
            let on_device = self.signed_in_pupils(device).await?;
            let Some(companions) = current.companions(&on_device, now()) else {
                return Ok(Claim::DeviceFull);
            };
            let leaves = |other: &&Pupil| other.id != current.id && !companions.contains(other);
            let sign_outs =
                on_device.iter().filter(leaves).map(|other| sign_out(&id, Some(&other.id)));
            // A compare-and-swap: it writes nothing if the pupil's row, or the device's group, has changed.
            let swap = sql!(
                "UPDATE pupils SET device_hash = $2, signed_in_to = $8, seen_at = $3
                WHERE id = $1 AND seen_at = $5 AND EXISTS (SELECT 1 FROM members WHERE id = $1 AND class_id = $8
                        AND coalesce(device_hash, '') = $4 AND locked = $6 AND left_at IS NULL)
                    AND (SELECT count(*) FROM pupils WHERE device_hash = $2) = $7",
                &current.id,
                id.as_str(),
                now(),
                current.device.as_ref().map_or("", DeviceId::as_str),
                current.seen_at,
                current.is_locked,
                on_device.len() as i64,
                &current.class,
            );
            if self.write_exclusively(swap, sign_outs.collect()).await? {
                return Ok(Claim::SignedIn);
            }
        }
        Ok(Claim::NameTaken)
    }

    /// A pupil who is on a class's list.
    async fn pupil(&self, class: &ClassId, id: &PupilId) -> Result<Option<Pupil>, StoreError> {
        let find = sql!(
            "SELECT * FROM members WHERE class_id = $1 AND id = $2 AND left_at IS NULL",
            class,
            id
        );
        Ok(self.find_pupils(&find).await?.pop())
    }

    /// Updates when a device's pupils were last seen, if the model says that an update is due.
    pub async fn record_heartbeat(&self, group: &[Pupil]) -> Result<(), StoreError> {
        let due = group.iter().find(|pupil| pupil.is_heartbeat_due(now()));
        let Some(device) = due.and_then(|pupil| pupil.device.as_ref()) else { return Ok(()) };
        let update =
            sql!("UPDATE pupils SET seen_at = $2 WHERE device_hash = $1", device.as_str(), now());
        self.write(update, []).await.map(drop)
    }

    /// Notes the exercise that a device's pupils have open, if it has changed.
    pub async fn set_doing(
        &self,
        group: &[Pupil],
        doing: Option<&Doing>,
    ) -> Result<(), StoreError> {
        let changed = group.iter().find(|pupil| pupil.doing.as_ref() != doing);
        let Some(device) = changed.and_then(|pupil| pupil.device.as_ref()) else { return Ok(()) };
        let update = sql!(
            "UPDATE pupils SET doing = $2 WHERE device_hash = $1",
            device.as_str(),
            doing.map(to_json)
        );
        self.write(update, []).await.map(drop)
    }

    /// Signs a device out as one pupil, or with `None` as all.
    pub async fn sign_out_device(
        &self,
        device: &AuthToken,
        pupil: Option<&PupilId>,
    ) -> Result<(), StoreError> {
        self.write(sign_out(&device.device_id(), pupil), []).await.map(drop)
    }

    /// Signs out and unlocks one pupil, or with `None` the whole class.
    pub async fn release(&self, class: &Class, pupil: Option<&Pupil>) -> Result<(), StoreError> {
        let pupil = pupil.map(|pupil| &pupil.id);
        self.write(set_lock(&class.id, pupil, false), [sign_out_of(&class.id, pupil)])
            .await
            .map(drop)
    }

    /// Locks or unlocks one pupil's name, or with `None` every name of the class.
    pub async fn lock(
        &self,
        class: &Class,
        pupil: Option<&Pupil>,
        is_locked: bool,
    ) -> Result<(), StoreError> {
        self.write(set_lock(&class.id, pupil.map(|pupil| &pupil.id), is_locked), []).await.map(drop)
    }
}
