//! The evidence of a learner's skills. A teacher's tick is a row of `progress`, of the kind `skill`.

use std::collections::HashSet;

use tabuleiro_rules::GameKind;
use tabuleiro_school::{
    lessons::Lesson,
    skills::{Evidence, Skill},
};
use tabuleiro_table::Millis;

use crate::{Learner, Progress, Store, StoreError, album::lesson_item, statement::sql};

impl Progress {
    /// Whether the teacher has seen a skill on a wooden board.
    pub fn is_ticked(&self, skill: Skill) -> bool {
        self.amount("skill", skill.id.to_owned()).is_some()
    }

    /// The evidence of a skill. `course` is the class's, and `tested` has the lessons shown in a teacher's tests.
    pub fn evidence(
        &self,
        skill: Skill,
        course: &[Lesson],
        tested: &HashSet<(GameKind, String)>,
    ) -> Evidence {
        let lessons = || {
            course.iter().filter(|lesson| {
                lesson.game == skill.game && skill.lessons.contains(&lesson.id.as_str())
            })
        };
        let is_tested = |lesson: &&Lesson| {
            self.amount("tested", lesson_item(lesson)).is_some()
                || tested.contains(&(lesson.game, lesson.id.clone()))
        };
        Evidence {
            lessons: lessons().count(),
            lessons_done: lessons().filter(|lesson| self.next_in(lesson).is_none()).count(),
            lessons_tested: lessons().filter(is_tested).count(),
            is_ticked: self.is_ticked(skill),
        }
    }
}

impl Store {
    /// Ticks skills as seen by `moment`, or takes the ticks away.
    pub async fn tick_skills(
        &self,
        ticks: &[(Learner, Skill, bool)],
        moment: Millis,
    ) -> Result<(), StoreError> {
        let tick = "INSERT INTO progress (learner_id, kind, item, amount, earned_at) VALUES ($1, 'skill', $2, 1, $3)
            ON CONFLICT (learner_id, kind, item) DO UPDATE SET earned_at = $3 WHERE progress.earned_at > $3";
        let untick = "DELETE FROM progress WHERE learner_id = $1 AND kind = 'skill' AND item = $2 AND earned_at <= $3";
        let write = |(learner, skill, is_ticked): &(Learner, Skill, bool)| {
            sql!(if *is_ticked { tick } else { untick }, &*learner.id, skill.id, moment)
        };
        self.write_all(ticks.iter().map(write).collect()).await
    }
}
