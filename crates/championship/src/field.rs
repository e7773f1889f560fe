//! A field: the players or teams who are paired with each other.

use serde::{Deserialize, Serialize};
use tabuleiro_table::Name;
use tabuleiro_tournament::{
    Card, Standing, System, Tournament, TournamentError, Verdict, team::TeamTournament,
};

use crate::State;

/// A player or a team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    /// The index of the category that it is ranked in.
    pub category: usize,
    /// The player's number, or that of the team's first member.
    pub entrant: usize,
    /// What tells a team from the others of its group.
    pub label: Option<Name>,
}

/// A field's rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Play {
    Players(Tournament),
    Teams(TeamTournament),
}

/// The participants of the categories that share a [number](crate::Category::field).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// That number.
    pub number: usize,
    /// In the order of the tournament's players or teams.
    pub participants: Vec<Participant>,
    /// Their tournament.
    pub play: Play,
}

/// Runs the same expression on either kind of tournament.
macro_rules! either {
    ($play:expr, $tournament:ident => $body:expr) => {
        match $play {
            Play::Players($tournament) => $body,
            Play::Teams($tournament) => $body,
        }
    };
}

impl Field {
    /// How its rounds are paired.
    pub fn system(&self) -> System {
        either!(&self.play, tournament => tournament.format.system)
    }

    /// The number of rounds that it will have.
    pub fn length(&self) -> usize {
        either!(&self.play, tournament => tournament.length())
    }

    /// How many rounds have been paired.
    pub fn rounds_paired(&self) -> usize {
        either!(&self.play, tournament => tournament.rounds.len())
    }

    /// How many rounds have all their results.
    pub fn rounds_played(&self) -> usize {
        either!(&self.play, tournament => tournament.rounds_played())
    }

    /// Whether every round has been played.
    pub fn is_over(&self) -> bool {
        self.rounds_played() == self.length()
    }

    /// The participant who has the bye in a round.
    pub fn bye(&self, round: usize) -> Option<usize> {
        either!(&self.play, tournament => tournament.rounds[round].bye)
    }

    /// The participants who meet in a round.
    pub fn pairs(&self, round: usize) -> Vec<[usize; 2]> {
        match &self.play {
            Play::Players(players) => {
                players.rounds[round].boards.iter().map(|board| board.players).collect()
            }
            Play::Teams(teams) => {
                teams.rounds[round].matches.iter().map(|played| played.teams).collect()
            }
        }
    }

    /// A participant's entrants: the player, or the team in its order.
    pub fn members(&self, participant: usize) -> &[usize] {
        match &self.play {
            Play::Players(_) => std::slice::from_ref(&self.participants[participant].entrant),
            Play::Teams(teams) => &teams.teams[participant],
        }
    }

    /// The participant who is an entrant, or whose team has the entrant.
    pub fn participant_with(&self, entrant: usize) -> Option<usize> {
        (0..self.participants.len())
            .find(|&participant| self.members(participant).contains(&entrant))
    }

    pub(crate) fn set_length(&mut self, rounds: usize) {
        either!(&mut self.play, tournament => tournament.format.rounds = rounds);
    }

    pub(crate) fn remove_last_round(&mut self) {
        either!(&mut self.play, tournament => drop(tournament.rounds.pop()));
    }

    /// Each participant's card after the completed rounds.
    pub(crate) fn cards(&self) -> Vec<Card> {
        match &self.play {
            Play::Players(players) => players.cards(players.rounds_played()),
            Play::Teams(teams) => teams.cards(teams.rounds_played(), teams.format.primary),
        }
    }

    /// The standings, each line with its score and tie-breaks as they are displayed.
    pub(crate) fn standings(&self) -> Vec<(Standing, Vec<f64>)> {
        let figures = |line: &Standing| match &self.play {
            Play::Teams(teams) => teams.figures(line),
            Play::Players(Tournament { format, .. }) => {
                let values = format
                    .tie_breaks
                    .iter()
                    .zip(&line.values)
                    .map(|(tie_break, &value)| tie_break.figure(value, format.scoring));
                [format.scoring.points(line.halves)].into_iter().chain(values).collect()
            }
        };
        either!(&self.play, tournament => tournament.standings())
            .into_iter()
            .map(|line| (line.clone(), figures(&line)))
            .collect()
    }

    /// A round's games between two entrants, pair by pair: White's and Black's numbers, and the result.
    pub(crate) fn games(&self, round: usize, pair: usize) -> Vec<([usize; 2], Option<Verdict>)> {
        match &self.play {
            Play::Players(players) => {
                let board = &players.rounds[round].boards[pair];
                vec![(board.players.map(|player| self.participants[player].entrant), board.verdict)]
            }
            Play::Teams(teams) => {
                let games = teams.rounds[round].matches[pair].games.iter();
                games
                    .filter_map(|game| Some(([game.players[0]?, game.players[1]?], game.verdict)))
                    .collect()
            }
        }
    }

    /// The entrants who have won by forfeit in a round.
    pub(crate) fn forfeit_winners(&self, round: usize) -> Vec<usize> {
        let winner = |verdict| if let Some(Verdict::Forfeit(side)) = verdict { side } else { None };
        match &self.play {
            Play::Players(players) => {
                let boards = players.rounds[round].boards.iter();
                boards
                    .filter_map(|board| {
                        Some(self.participants[board.player(winner(board.verdict)?)].entrant)
                    })
                    .collect()
            }
            Play::Teams(teams) => {
                let games = teams.rounds[round].matches.iter().flat_map(|played| &played.games);
                games.filter_map(|game| game.player(winner(game.verdict)?)).collect()
            }
        }
    }

    pub(crate) fn record(
        &mut self,
        round: usize,
        pair: usize,
        entrants: [usize; 2],
        verdict: Option<Verdict>,
    ) -> Result<(), TournamentError> {
        match &mut self.play {
            Play::Players(players) => {
                players.record(round, players.rounds[round].boards[pair].players, verdict)
            }
            Play::Teams(teams) => teams.record(round, entrants, verdict),
        }
    }
}

impl State {
    /// The indices of an entrant's field, and of the entrant or their team in it, once they have been paired.
    pub fn participant_of(&self, entrant: usize) -> Option<(usize, usize)> {
        self.fields
            .iter()
            .enumerate()
            .find_map(|(index, field)| Some((index, field.participant_with(entrant)?)))
    }
}
