//! Tournaments of teams. Their JSON is stored, so a new field needs a default.
//!
//! A team is identified by its index. A player is a number of the caller's.

mod matches;
mod standings;

pub use matches::{TeamGame, TeamMatch, TeamRound};
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{
    Card, CardEntry, System, TournamentError, Verdict, berger,
    card::{DRAW, WIN},
    swiss::{self, RoundRules},
};

/// The fewest and the most boards of a match.
pub const BOARDS: std::ops::RangeInclusive<usize> = 2..=8;

/// One of a team's two scores.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TeamScore {
    /// Two for each match won, and one for each drawn.
    #[default]
    MatchPoints,
    /// The sum of the games' points.
    BoardPoints,
}

impl TeamScore {
    /// The other score.
    pub fn other(self) -> Self {
        if self == Self::MatchPoints { Self::BoardPoints } else { Self::MatchPoints }
    }

    /// The most that a match of `boards` boards gives, in this score's unit: a match point, or half a board point.
    pub fn win(self, boards: usize) -> u32 {
        if self == Self::MatchPoints { WIN } else { WIN * boards as u32 }
    }

    /// Converts that unit to displayed points.
    pub fn points(self, units: u32) -> f64 {
        f64::from(units) / if self == Self::MatchPoints { 1.0 } else { 2.0 }
    }
}

/// A team tournament's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamFormat {
    /// How the rounds are paired.
    pub system: System,
    /// The planned number of rounds.
    pub rounds: usize,
    /// The boards of a match.
    pub boards: usize,
    /// The score that pairs and ranks the teams.
    pub primary: TeamScore,
}

/// A team tournament's settings, teams and rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamTournament {
    /// The settings.
    pub format: TeamFormat,
    /// Each team's players in their fixed order, the reserves last.
    pub teams: Vec<Vec<usize>>,
    /// The rounds paired so far.
    pub rounds: Vec<TeamRound>,
}

/// Whether a line-up has only players of the team, each once and in the team's order.
pub fn is_in_order(team: &[usize], line_up: &[usize]) -> bool {
    let mut rest = team.iter();
    line_up.iter().all(|player| rest.any(|other| other == player))
}

impl TeamTournament {
    /// Creates a tournament with no rounds.
    pub fn new(format: TeamFormat, teams: Vec<Vec<usize>>) -> Result<Self, TournamentError> {
        let mut tournament = Self { format, teams: Vec::new(), rounds: Vec::new() };
        teams.into_iter().try_for_each(|players| tournament.enter(players))?;
        (tournament.teams.len() >= 2).then_some(tournament).ok_or(TournamentError::TooFew)
    }

    /// Adds a team, with no points for earlier rounds. A round robin that has begun has a place for one only if a
    /// team rests in each round.
    pub fn enter(&mut self, players: Vec<usize>) -> Result<(), TournamentError> {
        self.format.system.check_room(self.teams.len(), !self.rounds.is_empty())?;
        self.teams.push(players);
        Ok(())
    }

    /// The total number of rounds that the tournament will have.
    pub fn length(&self) -> usize {
        self.format
            .rounds
            .min(self.format.system.max_rounds(self.teams.len()))
            .max(self.rounds.len())
    }

    /// How many rounds have all their results.
    pub fn rounds_played(&self) -> usize {
        self.rounds.iter().take_while(|round| round.is_over()).count()
    }

    /// Whether every round has been played.
    pub fn is_over(&self) -> bool {
        self.rounds_played() == self.length()
    }

    /// Each team's card after `rounds` rounds, in one of its scores. A Swiss bye scores as a drawn match, as in
    /// FIDE's C.04.6.
    pub fn cards(&self, rounds: usize, score: TeamScore) -> Vec<Card> {
        let bye = match self.format.system {
            System::Swiss => CardEntry::Bye { halves: score.win(self.format.boards) * DRAW / WIN },
            System::RoundRobin => CardEntry::Absent { halves: 0 },
        };
        let mut cards = vec![Card::default(); self.teams.len()];
        for round in &self.rounds[..rounds] {
            let mut entries = vec![CardEntry::Absent { halves: 0 }; cards.len()];
            round.bye.into_iter().for_each(|team| entries[team] = bye);
            for (team, entry) in round.matches.iter().flat_map(|played| played.entries(score)) {
                entries[team] = entry;
            }
            cards.iter_mut().zip(entries).for_each(|(card, entry)| card.0.push(entry));
        }
        cards
    }

    /// Pairs the next round and appends it. `line_ups` has each team's players from the first board down: a short
    /// one forfeits the last boards, and a team with an empty one is absent. A Swiss round keeps the groups of
    /// `apart` from meeting where it can, and never repeats a match.
    pub fn pair(
        &mut self,
        line_ups: &[Vec<usize>],
        apart: &[Vec<usize>],
    ) -> Result<(), TournamentError> {
        let TeamFormat { system, boards, primary, .. } = self.format;
        let fits = |(team, line_up): (&Vec<_>, &Vec<_>)| {
            line_up.len() <= boards && is_in_order(team, line_up)
        };
        let present: Vec<_> =
            (0..line_ups.len()).filter(|&team| !line_ups[team].is_empty()).collect();
        let pairing = match system {
            _ if self.rounds_played() < self.rounds.len() => Err(TournamentError::RoundOpen),
            _ if self.is_over() => Err(TournamentError::Over),
            _ if line_ups.len() != self.teams.len()
                || !self.teams.iter().zip(line_ups).all(fits) =>
            {
                Err(TournamentError::Stale)
            }
            _ if present.len() < 2 => Err(TournamentError::TooFew),
            System::RoundRobin => Ok(berger::round(self.teams.len(), self.rounds.len())),
            System::Swiss => {
                let rules = RoundRules {
                    is_by_teams: true,
                    apart,
                    is_apart_optional: true,
                    ..RoundRules::default()
                };
                swiss::pair(&self.cards(self.rounds.len(), primary), &present, rules)
                    .map_err(TournamentError::NoPairing)
            }
        }?;
        let matches =
            pairing.boards.into_iter().map(|teams| TeamMatch::new(teams, line_ups, boards));
        self.rounds.push(TeamRound { matches: matches.collect(), bye: pairing.bye });
        Ok(())
    }

    /// Sets or corrects the result of a game between two players. Only a result in the last round can be cleared.
    pub fn record(
        &mut self,
        round: usize,
        players: [usize; 2],
        verdict: Option<Verdict>,
    ) -> Result<(), TournamentError> {
        let is_possible =
            Verdict::may_record(verdict, 1, self.rounds.len().checked_sub(1) == Some(round));
        let matches = self.rounds.get_mut(round).into_iter().flat_map(|round| &mut round.matches);
        let game = matches
            .flat_map(|played| &mut played.games)
            .find(|game| is_possible && game.players == players.map(Some));
        game.map(|game| game.verdict = verdict).ok_or(TournamentError::Stale)
    }
}
