//! Placing entrants in teams and fields, before the first round and when they come late.

use std::collections::{BTreeMap, HashSet};

use tabuleiro_table::Name;
use tabuleiro_tournament::{
    TieBreak, Tournament, TournamentError, TournamentFormat,
    team::{TeamFormat, TeamTournament},
};

use crate::{Championship, ChampionshipError, Field, Participant, Plan, Play, Problem};

/// A participant who has no place in a field yet, with its entrants.
type Newcomer = (Participant, Vec<usize>);

impl Championship {
    /// The fields as the next round would have them, and what keeps some entrants out.
    pub fn next_fields(&self) -> (Vec<Field>, Vec<Problem>) {
        let (plan, mut fields, mut problems) = (self.plan(), self.state.fields.clone(), Vec::new());
        let members = |field: &Field| {
            (0..field.participants.len())
                .flat_map(|index| field.members(index).to_vec())
                .collect::<Vec<_>>()
        };
        let placed: HashSet<_> = fields.iter().flat_map(members).collect();
        let mut waiting = Vec::new();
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
        newcomers.sort_by_key(|(participant, _)| &self.entrants[participant.entrant].id);
        if self.state.has_begun() {
            for (participant, members) in newcomers {
                let field = fields
                    .iter_mut()
                    .find(|field| field.number == plan.categories[participant.category].field);
                let number = participant.entrant;
                problems.extend(
                    field
                        .is_none_or(|field| field.enter((participant, members)).is_err())
                        .then_some(Problem::NoPlace(number)),
                );
            }
        } else {
            fields = self.first_fields(&plan, newcomers, &mut problems);
        }
        (fields, problems)
    }

    /// Those of one category, group and label are a team. Without a label, enough for several teams make several,
    /// lettered from A. Once the rounds have begun, they join an existing team as its last reserves.
    fn form_teams(
        &self,
        mut waiting: Vec<Participant>,
        boards: usize,
        fields: &mut [Field],
    ) -> Vec<Newcomer> {
        waiting.sort_by_key(|player| self.entrants[player.entrant].entry.order);
        let key = |player: &Participant| {
            (player.category, self.group_key(player.entrant), player.label.as_ref().map(Name::key))
        };
        let mut squads = BTreeMap::<_, Vec<_>>::new();
        waiting.into_iter().for_each(|player| squads.entry(key(&player)).or_default().push(player));
        let mut teams = Vec::new();
        for ((category, group, label), squad) in squads {
            let numbers: Vec<_> = squad.iter().map(|player| player.entrant).collect();
            let is_own = |team: &Participant| {
                let (their_category, their_group, their_label) = key(team);
                (their_category, &their_group) == (category, &group)
                    && (label.is_none() || label == their_label)
            };
            let existing = fields.iter_mut().find_map(|field| {
                Some((field.participants.iter().rposition(is_own)?, &mut field.play))
            });
            if let Some((index, Play::Teams(tournament))) = existing {
                tournament.teams[index].extend(numbers);
                continue;
            }
            let count = if label.is_some() { 1 } else { (numbers.len() / boards).max(1) };
            for index in 0..count {
                let reserves = numbers.iter().skip(count * boards + index).step_by(count);
                let members: Vec<_> = numbers
                    .iter()
                    .skip(index * boards)
                    .take(boards)
                    .chain(reserves)
                    .copied()
                    .collect();
                let label = if count == 1 { squad[0].label.clone() } else { letter(index) };
                teams.push((Participant { category, entrant: members[0], label }, members));
            }
        }
        teams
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

    /// Moves an entrant one place up their team's order, which is fixed once the first round is paired.
    pub fn move_up(&mut self, number: usize) -> Result<(), ChampionshipError> {
        if self.state.has_begun() {
            return Err(ChampionshipError::Begun);
        }
        let (fields, _) = self.next_fields();
        let teams = fields
            .iter()
            .flat_map(|field| (0..field.participants.len()).map(|index| field.members(index)));
        let pair = teams
            .flat_map(|members| members.windows(2))
            .find(|pair| pair[1] == number)
            .ok_or(ChampionshipError::STALE)?;
        let orders = [pair[1], pair[0]].map(|member| self.entrants[member].entry.order);
        pair.iter()
            .zip(orders)
            .for_each(|(&member, order)| self.entrants[member].entry.order = order);
        Ok(())
    }
}

/// "A" to "Z", and then numbers.
fn letter(index: usize) -> Option<Name> {
    let text = ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from);
    Name::read(&text).ok().flatten()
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
