//! What the teacher should mend before a round.

use std::collections::BTreeMap;

use tabuleiro_tournament::team::is_in_order;

use crate::{Championship, Field};

/// Something wrong with the entries. Entrants are given by their numbers, and categories by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// No category takes this entrant.
    NoCategory(usize),
    /// These two may be one child. The second has not played.
    Duplicate([usize; 2]),
    /// The line-up of the team that has this entrant is not in the team's order.
    OutOfOrder(usize),
    /// This category's field has only one participant.
    Alone(usize),
    /// This category's field has more participants than its system takes.
    TooLarge(usize),
    /// This entrant has come late, to a field that has no room or does not exist.
    NoPlace(usize),
}

impl Problem {
    /// Whether no round can be paired until it is mended.
    pub fn is_blocking(self) -> bool {
        !matches!(self, Self::NoPlace(_))
    }
}

impl Championship {
    /// The fields of the next round, and every problem with it.
    pub fn check(&self) -> (Vec<Field>, Vec<Problem>) {
        let (fields, mut problems) = self.next_fields();
        problems.extend(self.duplicates());
        for field in &fields {
            let teams = (0..field.participants.len()).map(|team| field.members(team));
            problems.extend(
                teams
                    .filter(|team| !is_in_order(team, &self.line_up(team)))
                    .map(|team| Problem::OutOfOrder(team[0])),
            );
        }
        (fields, problems)
    }

    fn duplicates(&self) -> Vec<Problem> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for (number, entrant) in
            self.entrants.iter().enumerate().filter(|(_, entrant)| entrant.is_active())
        {
            by_name.entry(entrant.name().map(tabuleiro_table::Name::key)).or_default().push(number);
        }
        let has_played = |number: usize| self.state.participant_of(number).is_some();
        let mut problems = Vec::new();
        for mut namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
            namesakes.sort_by_cached_key(|&number| {
                (!has_played(number), self.entrants[number].is_guest())
            });
            for (index, &later) in
                namesakes.iter().enumerate().filter(|&(_, &later)| !has_played(later))
            {
                let earlier = namesakes[..index]
                    .iter()
                    .find(|&&earlier| self.may_be_one_child(earlier, later));
                problems.extend(earlier.map(|&earlier| Problem::Duplicate([earlier, later])));
            }
        }
        problems
    }

    fn may_be_one_child(&self, earlier: usize, later: usize) -> bool {
        let [one, other] = [earlier, later].map(|number| &self.entrants[number]);
        let pupils = [one, other]
            .map(|entrant| entrant.person.as_ref().and_then(|person| person.pupil.as_ref()));
        match (pupils, [earlier, later].map(|number| self.group_key(number))) {
            ([Some(one), Some(other)], _) => one == other,
            _ if other.entry.is_namesake => false,
            ([None, None], [Some(one), Some(other)]) => one == other,
            _ => true,
        }
    }
}
