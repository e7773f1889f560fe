//! Pairing a round in every field at once, and undoing it.

use std::collections::BTreeMap;

use tabuleiro_table::Millis;
use tabuleiro_tournament::{
    PairingWarning, RollCall, System, Tournament, TournamentError, swiss::Leniency,
};

use crate::{Championship, ChampionshipError, Entrant, Field, HallRound, Play, State};

/// A rule that a round could not keep. Fields and participants are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    /// Two participants of one group meet in a field.
    Together(usize, [usize; 2]),
    /// A field's pairing breaks a rule of the Swiss system.
    Pairing(usize, PairingWarning),
    /// A field that has rounds left could not be paired without those who were absent.
    Postponed(usize),
}

impl Championship {
    /// Pairs the next round in every field that has one, and gives each game a table. `paired` is the number of
    /// rounds that the teacher saw.
    pub fn pair(&mut self, paired: usize, now: Millis) -> Result<(), ChampionshipError> {
        let (mut fields, problems) = self.check();
        match &self.state {
            state if state.rounds.len() != paired => Err(ChampionshipError::STALE),
            state if state.is_round_open() => Err(TournamentError::RoundOpen.into()),
            state
                if !state.disputes.is_empty()
                    || problems.iter().any(|problem| problem.is_blocking()) =>
            {
                Err(ChampionshipError::Unsettled)
            }
            state if state.is_over() => Err(TournamentError::Over.into()),
            _ => Ok(()),
        }?;
        let mut field_rounds = Vec::new();
        for field in &mut fields {
            let round = field.rounds_paired();
            field_rounds.push(match self.pair_field(field) {
                Ok(()) => Some(round),
                Err(TournamentError::Over) => None,
                // Too few are left, or teams would meet twice. The field ends, unless somebody may come back.
                Err(TournamentError::TooFew | TournamentError::NoPairing(_)) => {
                    if !self.has_absent_participant(field) {
                        field.set_length(round);
                    }
                    None
                }
                Err(error) => return Err(error.into()),
            });
        }
        if field_rounds.iter().any(Option::is_some) {
            self.state.plan = Some(self.plan());
            self.state.rounds.push(HallRound::new(
                &fields,
                field_rounds,
                self.state.settings.sets,
                now,
            ));
        } else if fields.is_empty() || !fields.iter().all(Field::is_over) {
            return Err(TournamentError::TooFew.into());
        }
        self.label_absent_teams();
        (self.state.fields, self.state.countdown_ends_at, self.state.played_at) =
            (fields, None, now);
        self.entrants.iter_mut().for_each(|entrant| entrant.entry.board = None);
        Ok(())
    }

    /// Removes the last round and its results, and keeps its line-ups. Without the first round, the categories can be
    /// changed again.
    pub fn unpair(&mut self, paired: usize) -> Result<(), ChampionshipError> {
        let line_ups = self.last_line_ups();
        self.state.unpair(paired)?;
        for (team, line_up) in line_ups {
            self.set_line_up(&team, &[]);
            if self.line_up(&team) != line_up {
                self.set_line_up(&team, &line_up);
            }
        }
        Ok(())
    }

    /// Whether a player, or a whole team, is absent but has not withdrawn.
    fn has_absent_participant(&self, field: &Field) -> bool {
        (0..field.participants.len()).any(|index| {
            let members = || field.members(index).iter().map(|&member| &self.entrants[member]);
            members().any(Entrant::is_active) && !members().any(Entrant::is_present)
        })
    }

    fn pair_field(&self, field: &mut Field) -> Result<(), TournamentError> {
        let apart = if field.rounds_paired() < self.state.settings.apart_until {
            self.groups_in(field)
        } else {
            Vec::new()
        };
        match &mut field.play {
            Play::Teams(teams) => teams.pair(
                &teams.teams.iter().map(|team| self.line_up(team)).collect::<Vec<_>>(),
                &apart,
            ),
            Play::Players(players) => {
                let entrants: Vec<_> = field
                    .participants
                    .iter()
                    .map(|player| &self.entrants[player.entrant])
                    .collect();
                pair_players(players, &entrants, apart)
            }
        }
    }

    /// A field's participants, by their classes or schools.
    pub fn groups_in(&self, field: &Field) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (index, participant) in field.participants.iter().enumerate() {
            self.group_key(participant.entrant)
                .into_iter()
                .for_each(|key| groups.entry(key).or_default().push(index));
        }
        groups.into_values().collect()
    }

    /// The rules that the round at `index` could not keep.
    pub fn concessions(&self, index: usize) -> Vec<Concession> {
        let mut concessions = Vec::new();
        for (field_index, field, round) in self.state.fields_in(index) {
            let group =
                |participant: usize| self.group_key(field.participants[participant].entrant);
            let is_kept_apart =
                field.system() == System::Swiss && round < self.state.settings.apart_until;
            let together = field.pairs(round).into_iter().filter(|&[one, other]| {
                is_kept_apart && group(one).is_some() && group(one) == group(other)
            });
            concessions.extend(together.map(|pair| Concession::Together(field_index, pair)));
            if let Play::Players(players) = &field.play {
                concessions.extend(
                    players
                        .warnings(round)
                        .into_iter()
                        .map(|warning| Concession::Pairing(field_index, warning)),
                );
            }
        }
        let paired_before = |field: usize| {
            self.state.rounds[..index].iter().filter_map(|round| round.field_rounds[field]).count()
        };
        let postponed = (0..self.state.fields.len()).filter(|&field| {
            self.state.rounds[index].field_rounds[field].is_none()
                && paired_before(field) < self.state.fields[field].length()
        });
        concessions.extend(postponed.map(Concession::Postponed));
        concessions
    }
}

/// Pairs with as little leniency as it takes.
fn pair_players(
    players: &mut Tournament,
    entrants: &[&Entrant],
    apart: Vec<Vec<usize>>,
) -> Result<(), TournamentError> {
    for (index, entrant) in entrants.iter().enumerate() {
        let id = players.players[index].id.clone();
        match (entrant.is_active(), players.players[index].has_withdrawn) {
            (true, true) => players.enter(id)?,
            // Before its first round, a tournament would drop the player and renumber the others.
            (false, false) if !players.rounds.is_empty() => players.withdraw(&id),
            _ => {}
        }
    }
    let absent = (0..entrants.len()).filter(|&index| !entrants[index].is_present()).collect();
    let roll_call = RollCall { absent, is_excused: false, apart };
    match players.pair(&roll_call, Leniency::None) {
        Err(TournamentError::NoPairing(needed)) => players.pair(&roll_call, needed),
        paired => paired,
    }
}

impl State {
    /// Whether the last round lacks a result.
    pub fn is_round_open(&self) -> bool {
        self.fields.iter().any(|field| field.rounds_played() < field.rounds_paired())
    }

    /// The fields that play in the round at `index`: each with its own index, and the round's among its own.
    pub fn fields_in(&self, index: usize) -> impl Iterator<Item = (usize, &Field, usize)> {
        let rounds = self.fields.iter().zip(&self.rounds[index].field_rounds).enumerate();
        rounds.filter_map(|(field_index, (field, round))| Some((field_index, field, (*round)?)))
    }

    fn unpair(&mut self, paired: usize) -> Result<(), ChampionshipError> {
        let is_seen = paired == self.rounds.len() && !self.is_closed;
        let round = self.rounds.pop_if(|_| is_seen).ok_or(ChampionshipError::STALE)?;
        self.fields
            .iter_mut()
            .zip(round.field_rounds)
            .filter(|(_, round)| round.is_some())
            .for_each(|(field, _)| field.remove_last_round());
        self.disputes.retain(|dispute| dispute.game.round + 1 < paired);
        self.countdown_ends_at = None;
        if self.rounds.is_empty() {
            (self.plan, self.fields) = (None, Vec::new());
        }
        Ok(())
    }

    /// Changes the number of rounds, also of the Swiss fields that have begun.
    pub fn set_rounds(&mut self, rounds: Option<usize>) {
        if let Some(rounds) = rounds.filter(|_| rounds != self.settings.rounds) {
            for field in self.fields.iter_mut().filter(|field| field.system() == System::Swiss) {
                field.set_length(
                    rounds.min(System::RoundRobin.max_rounds(field.participants.len())),
                );
            }
        }
        self.settings.rounds = rounds;
    }
}
