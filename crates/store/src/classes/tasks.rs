//! A class's tasks, and each pupil's work on them.

use tabuleiro_classroom::{Class, ClassId, ClassRevision, PupilId, Task, TaskId, TaskWork, Work};

use crate::{
    Store, StoreError,
    columns::{from_json, to_json},
    statement::{Statement, sql},
};

pub(super) fn write_task(class: &Class, task: &Task) -> Statement {
    let upsert =
        "INSERT INTO tasks (id, class_id, state, closed, created_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (id) DO UPDATE SET state = $3, closed = $4 WHERE tasks.class_id = $2";
    sql!(upsert, &task.id, &class.id, to_json(task), task.is_closed, task.created_at)
}

impl Store {
    /// A class's open tasks, or with `with_closed` all of them, the latest first.
    pub async fn tasks(&self, class: &ClassId, with_closed: bool) -> Result<Vec<Task>, StoreError> {
        let find = "SELECT state FROM tasks WHERE class_id = $1 AND closed <= $2 ORDER BY created_at DESC, id";
        self.readers
            .rows(&sql!(find, class, with_closed))
            .await?
            .iter()
            .map(|row| from_json(row.get("state")?))
            .collect()
    }

    /// A task, if it is the class's.
    pub async fn task(&self, class: &ClassId, id: &TaskId) -> Result<Option<Task>, StoreError> {
        let rows = self
            .readers
            .rows(&sql!("SELECT state FROM tasks WHERE class_id = $1 AND id = $2", class, id))
            .await?;
        rows.first().map(|row| from_json(row.get("state")?)).transpose()
    }

    /// Adds or replaces a task, if the class is still at `revision`.
    pub async fn save_task(
        &self,
        class: &Class,
        revision: ClassRevision,
        task: &Task,
    ) -> Result<(), StoreError> {
        self.write_class(&class.id, revision, vec![write_task(class, task)]).await
    }

    /// Deletes a task with all its work, if the class is still at `revision`.
    pub async fn delete_task(
        &self,
        class: &Class,
        revision: ClassRevision,
        task: &Task,
    ) -> Result<(), StoreError> {
        let deletes =
            ["DELETE FROM task_work WHERE task_id = $1", "DELETE FROM tasks WHERE id = $1"];
        self.write_class(&class.id, revision, deletes.map(|delete| sql!(delete, &task.id)).into())
            .await
    }

    /// All of a class's tasks, the latest first, each with all its work.
    pub async fn tasks_with_work(
        &self,
        class: &ClassId,
    ) -> Result<Vec<(Task, TaskWork)>, StoreError> {
        let mut all = Vec::new();
        for task in self.tasks(class, true).await? {
            let work = self.task_work(&task, None).await?;
            all.push((task, work));
        }
        Ok(all)
    }

    /// The work on a task of some pupils, or with `None` of all.
    pub async fn task_work(
        &self,
        task: &Task,
        pupils: Option<&[&PupilId]>,
    ) -> Result<TaskWork, StoreError> {
        let find = match pupils {
            None => sql!("SELECT * FROM task_work WHERE task_id = $1", &task.id),
            Some(pupils) => {
                let find = format!(
                    "SELECT * FROM task_work WHERE pupil_id {} AND task_id = $2",
                    self.in_json_array()
                );
                sql!(sqlx::AssertSqlSafe(find), to_json(&pupils), &task.id)
            }
        };
        let mut work = TaskWork::new();
        for row in self.readers.rows(&find).await? {
            let item = usize::try_from(row.get::<i64>("item")?).map_err(StoreError::damaged)?;
            work.insert(
                (PupilId::from_stored(row.get("pupil_id")?), item),
                from_json(row.get("work")?)?,
            );
        }
        Ok(work)
    }

    /// Replaces a pupil's work at an exercise, if it is still `before`. Returns whether it did.
    pub async fn save_work(
        &self,
        task: &Task,
        (pupil, item): (&PupilId, usize),
        before: &Work,
        after: &Work,
    ) -> Result<bool, StoreError> {
        let upsert = "INSERT INTO task_work (task_id, pupil_id, item, work)
            SELECT tasks.id, pupils.id, $3, $5 FROM tasks, pupils WHERE tasks.id = $1 AND pupils.id = $2
            ON CONFLICT (task_id, pupil_id, item) DO UPDATE SET work = $5 WHERE task_work.work = $4";
        self.write(sql!(upsert, &task.id, pupil, item as i64, to_json(before), to_json(after)), [])
            .await
    }
}
