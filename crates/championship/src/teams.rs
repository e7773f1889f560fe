//! Teams: who is in each, in what order, and who plays the next round.

use std::collections::{BTreeMap, BTreeSet};

use tabuleiro_table::Name;

use crate::{Championship, ChampionshipError, Field, Participant, Play, admission::Newcomer};

impl Championship {
    /// Those of one category, group and label are a team. Without a label, enough for several teams make several,
    /// lettered from A. Once the rounds have begun, they join an existing team as its last reserves.
    pub(crate) fn form_teams(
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
        let (listed, mut teams): (BTreeSet<_>, _) = (squads.keys().cloned().collect(), Vec::new());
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
            let mut letters = (0..)
                .filter_map(letter)
                .filter(|letter| !listed.contains(&(category, group.clone(), Some(letter.key()))));
            for index in 0..count {
                let reserves = numbers.iter().skip(count * boards + index).step_by(count);
                let members: Vec<_> = numbers
                    .iter()
                    .skip(index * boards)
                    .take(boards)
                    .chain(reserves)
                    .copied()
                    .collect();
                let label = if count == 1 { squad[0].label.clone() } else { letters.next() };
                teams.push((Participant { category, entrant: members[0], label }, members));
            }
        }
        teams
    }

    /// Gives the members of each team that has missed this pairing their team's label. Without it, they would later
    /// be taken for reserves of another team.
    pub(crate) fn label_absent_teams(&mut self) {
        let Some(teams) = self.state.settings.teams else { return };
        let mut fields = self.state.fields.clone();
        let (waiting, _) = self.waiting(&self.plan(), &fields);
        for (team, members) in self.form_teams(waiting, teams.boards, &mut fields) {
            if !members.iter().any(|&member| self.entrants[member].is_present()) {
                members
                    .iter()
                    .for_each(|&member| self.entrants[member].entry.team = team.label.clone());
            }
        }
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

    /// A team's players in the next round: those who were given boards, or else its first who are present.
    pub fn line_up(&self, team: &[usize]) -> Vec<usize> {
        let mut present: Vec<_> =
            team.iter().copied().filter(|&member| self.entrants[member].is_present()).collect();
        let board = |member: &usize| self.entrants[*member].entry.board;
        if present.iter().any(|member| board(member).is_some()) {
            present.retain(|member| board(member).is_some());
            present.sort_by_key(board);
        }
        present.truncate(self.state.settings.teams.map_or(1, |teams| teams.boards));
        present
    }

    /// Each team that had a match in the last round: its members, and those who were at its boards.
    pub(crate) fn last_line_ups(&self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let (last, mut line_ups) = (self.state.rounds.len().checked_sub(1), Vec::new());
        for (_, field, round) in last.into_iter().flat_map(|index| self.state.fields_in(index)) {
            let Play::Teams(teams) = &field.play else { continue };
            for played in &teams.rounds[round].matches {
                for members in played.teams.map(|team| field.members(team)) {
                    let players = played.games.iter().flat_map(|game| game.players).flatten();
                    line_ups.push((
                        members.to_vec(),
                        players.filter(|player| members.contains(player)).collect(),
                    ));
                }
            }
        }
        line_ups
    }

    /// Gives a team's boards, from the first, to some of its players. `None` if one is listed twice.
    pub fn set_line_up(&mut self, team: &[usize], line_up: &[usize]) -> Option<()> {
        let boards: Vec<_> =
            team.iter().map(|member| line_up.iter().position(|player| player == member)).collect();
        (boards.iter().flatten().count() == line_up.len()).then_some(())?;
        team.iter()
            .zip(boards)
            .for_each(|(&member, board)| self.entrants[member].entry.board = board);
        Some(())
    }
}

/// "A" to "Z", and then numbers.
pub(crate) fn letter(index: usize) -> Option<Name> {
    let text = ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from);
    Name::read(&text).ok().flatten()
}
