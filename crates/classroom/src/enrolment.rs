//! A pupil's places in the school's classes, past and present.

use tabuleiro_table::Millis;

use crate::{Class, ClassId, Period, PupilId};

/// A pupil's place in one class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolment {
    /// The pupil.
    pub pupil: PupilId,
    /// The class.
    pub class: Class,
    /// 0 if it is not known.
    pub joined_at: Millis,
    /// When the pupil last came back, after leaving.
    pub returned_at: Option<Millis>,
    /// `None` while the pupil is on the class's list.
    pub left_at: Option<Millis>,
}

impl Enrolment {
    /// Whether the pupil is on the list of a class of this year.
    pub fn is_current(&self) -> bool {
        self.left_at.is_none() && self.class.archived_at.is_none()
    }

    /// Whether this is the same pupil's place in a class from which they went on to that of `later`.
    pub fn precedes(&self, later: &Self) -> bool {
        let ended_at = self.left_at.or(self.class.archived_at);
        self.pupil == later.pupil
            && self.class.id != later.class.id
            && ended_at
                .is_some_and(|ended_at| ended_at <= later.returned_at.unwrap_or(later.joined_at))
    }

    /// Whether the pupil was on the list at some time in a period.
    pub fn overlaps(&self, period: &Period) -> bool {
        let ended_at = self.left_at.or(self.class.archived_at);
        self.joined_at < period.moments.end
            && ended_at.is_none_or(|ended_at| ended_at >= period.moments.start)
    }

    /// Whether the pupil was on the list at a moment.
    pub fn covers(&self, moment: Millis) -> bool {
        (self.joined_at..self.left_at.unwrap_or(Millis::MAX)).contains(&moment)
    }
}

/// The pupils who are erased with a class: those who have been in no other. `enrolments` are all those of the
/// class's pupils.
pub fn erased_with(class: &ClassId, enrolments: &[Enrolment]) -> Vec<PupilId> {
    let (own, others): (Vec<_>, Vec<_>) =
        enrolments.iter().partition(|enrolment| enrolment.class.id == *class);
    let pupils = own.into_iter().map(|own| own.pupil.clone());
    pupils.filter(|pupil| others.iter().all(|other| other.pupil != *pupil)).collect()
}
