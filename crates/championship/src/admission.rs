//! Placing entrants in teams and fields, before the first round and when they come late.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use tabuleiro_tournament::{
    TieBreak, Tournament, TournamentError, TournamentFormat,
    team::{TeamFormat, TeamTournament},
};

use crate::{Championship, Field, Participant, Plan, Play, Problem};

/// A participant who has no place in a field yet, with its entrants.
pub(crate) type Newcomer = (Participant, Vec<usize>);

impl Championship {
    /// The fields as the next round would have them, and what keeps some entrants out.
    pub fn next_fields(&self) -> (Vec<Field>, Vec<Problem>) {
        let (plan, mut fields) = (self.plan(), self.state.fields.clone());
        let (waiting, mut problems) = self.waiting(&plan, &fields);
        let mut newcomers = match self.state.settings.teams {
            Some(teams) => self.form_teams(waiting, teams.boards, &mut fields),
            None => waiting
                .into_iter()
                .map(|player| (Participant { label: None, ..player }, vec![player.entrant]))
                .collect(),
        };
        newcomers.retain(|(_, members)| {
            members.iter().any(|&member| self.entrants[member].is_present())
        });
        newcomers.sort_by_cached_key(|(participant, members)| {
            (Reverse(self.mean_rating(members)), &self.entrants[participant.entrant].id)
        });
        if self.state.has_begun() {
            for (participant, members) in newcomers {
                let field = fields
                    .iter_mut()
                    .find(|field| field.number == plan.categories[participant.category].field);
                let number = participant.entrant;
                problems.extend(
                    field
                        .is_none_or(|field| {
                            field.is_over() || field.enter((participant, members)).is_err()
                        })
                        .then_some(Problem::NoPlace(number)),
                );
            }
        } else {
            fields = self.first_fields(&plan, newcomers, &mut problems);
        }
        (fields, problems)
    }

    /// The entrants who are in no field, each as a player. Those who have no category are problems instead.
    pub(crate) fn waiting(
        &self,
        plan: &Plan,
        fields: &[Field],
    ) -> (Vec<Participant>, Vec<Problem>) {
        let members = |field: &Field| {
            (0..field.participants.len())
                .flat_map(|index| field.members(index).to_vec())
                .collect::<Vec<_>>()
        };
        let placed: HashSet<_> = fields.iter().flat_map(members).collect();
        let (mut waiting, mut problems) = (Vec::new(), Vec::new());
        for (number, entrant) in self
            .entrants
            .iter()
            .enumerate()
            .filter(|(number, entrant)| entrant.is_active() && !placed.contains(number))
        {
            match plan.category_of(entrant) {
                Some(category) => waiting.push(Participant {
                    category,
                    entrant: number,
                    label: entrant.entry.team.clone(),
                }),
                None => {
                    problems.extend(entrant.is_present().then_some(Problem::NoCategory(number)));
                }
            }
        }
        (waiting, problems)
    }

    fn first_fields(
        &self,
        plan: &Plan,
        newcomers: Vec<Newcomer>,
        problems: &mut Vec<Problem>,
    ) -> Vec<Field> {
        let mut by_number = BTreeMap::<_, Vec<_>>::new();
        newcomers.into_iter().for_each(|newcomer| {
            by_number.entry(plan.categories[newcomer.0.category].field).or_default().push(newcomer);
        });
        let (largest, mut fields) =
            (by_number.values().map(Vec::len).max().unwrap_or(0), Vec::new());
        for (number, newcomers) in by_number {
            let (participants, members): (Vec<_>, Vec<_>) = newcomers.into_iter().unzip();
            match self.new_play(members, largest) {
                Ok(play) => fields.push(Field { number, participants, play }),
                Err(TournamentError::TooFew) => {
                    problems.push(Problem::Alone(participants[0].category));
                }
                Err(_) => problems.push(Problem::TooLarge(participants[0].category)),
            }
        }
        fields
    }

    fn new_play(&self, members: Vec<Vec<usize>>, largest: usize) -> Result<Play, TournamentError> {
        let settings = &self.state.settings;
        let (system, rounds) = settings.schedule(members.len(), largest);
        if let Some(teams) = settings.teams {
            return TeamTournament::new(
                TeamFormat { system, rounds, boards: teams.boards, primary: teams.primary },
                members,
            )
            .map(Play::Teams);
        }
        let tie_breaks = TieBreak::usual(system).to_vec();
        let format = TournamentFormat {
            system,
            rounds,
            is_match: settings.is_match,
            scoring: settings.scoring,
            tie_breaks,
        };
        Tournament::new(format, members.iter().map(|player| player[0].to_string()))
            .map(Play::Players)
    }
}

impl Field {
    fn enter(&mut self, (participant, members): Newcomer) -> Result<(), TournamentError> {
        match &mut self.play {
            Play::Players(players) => players.enter(participant.entrant.to_string()),
            Play::Teams(teams) => teams.enter(members),
        }?;
        self.participants.push(participant);
        Ok(())
    }
}
