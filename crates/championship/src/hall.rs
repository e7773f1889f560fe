//! The hall: each game's table and sitting, and its result.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tabuleiro_rules::Color;
use tabuleiro_table::Millis;
use tabuleiro_tournament::Verdict;

use crate::{ChampionshipError, Field, State};

/// A game that needs a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HallGame {
    /// The index of its field.
    pub field: usize,
    /// The index of its board, or of its match, in that field's round.
    pub pair: usize,
    /// White's and Black's numbers.
    pub entrants: [usize; 2],
    /// Counted from 1. With fewer sets than games, a round is played in several sittings.
    pub sitting: usize,
    /// Counted from 1, in each sitting. It is 0 for an [unseated](HallRound::unseated) game, as the sitting is.
    pub table: usize,
}

/// One round of the whole championship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HallRound {
    /// When it was paired.
    pub paired_at: Millis,
    /// For each field, the index of its own round, unless it has none in this one.
    pub field_rounds: Vec<Option<usize>>,
    /// By sitting and table.
    pub games: Vec<HallGame>,
    /// The games that were forfeited as they were paired, because a player was absent. They have no table.
    #[serde(default)]
    pub unseated: Vec<HallGame>,
}

/// Names a game in a form, by its players: a round that is undone and paired again may seat others at its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey {
    /// The index of its round.
    pub round: usize,
    /// White's and Black's numbers.
    pub entrants: [usize; 2],
}

/// A volunteer's result for a game that has another, for the teacher to choose between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Dispute {
    pub game: GameKey,
    pub verdict: Verdict,
}

/// What came of a volunteer's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// It is the game's result.
    Recorded,
    /// The game keeps this other result, and the teacher is asked.
    Disputed(Verdict),
}

impl HallRound {
    pub(crate) fn new(
        fields: &[Field],
        field_rounds: Vec<Option<usize>>,
        sets: Option<usize>,
        paired_at: Millis,
    ) -> Self {
        let (mut games, mut unseated) = (Vec::new(), Vec::new());
        for (field, round) in
            field_rounds.iter().enumerate().filter_map(|(field, round)| Some((field, (*round)?)))
        {
            for pair in 0..fields[field].pairs(round).len() {
                for (entrants, verdict) in fields[field].games(round, pair) {
                    let list = if verdict.is_none() { &mut games } else { &mut unseated };
                    list.push(HallGame { field, pair, entrants, sitting: 0, table: 0 });
                }
            }
        }
        let mut round = Self { paired_at, field_rounds, games, unseated };
        round.seat(sets);
        round
    }

    /// Fills each sitting's tables in order. A match stays in one sitting, if there are enough sets for it.
    fn seat(&mut self, sets: Option<usize>) {
        let (sets, mut sitting, mut table) = (sets.unwrap_or(usize::MAX), 1, 0);
        for together in
            self.games.chunk_by_mut(|one, other| (one.field, one.pair) == (other.field, other.pair))
        {
            if together.len() <= sets && together.len() > sets - table {
                table = sets;
            }
            for game in together {
                (sitting, table) =
                    if table == sets { (sitting + 1, 1) } else { (sitting, table + 1) };
                (game.sitting, game.table) = (sitting, table);
            }
        }
    }

    pub(crate) fn all_games(&self) -> impl Iterator<Item = &HallGame> {
        self.games.iter().chain(&self.unseated)
    }

    /// How many sittings it has.
    pub fn sittings(&self) -> usize {
        self.games.last().map_or(1, |game| game.sitting)
    }
}

impl State {
    /// The result of one of the games of the round at `index`.
    pub fn verdict(&self, index: usize, game: &HallGame) -> Option<Verdict> {
        let games =
            self.fields[game.field].games(self.rounds[index].field_rounds[game.field]?, game.pair);
        games.into_iter().find(|(entrants, _)| *entrants == game.entrants)?.1
    }

    /// The game that a key names.
    pub fn game(&self, key: GameKey) -> Option<&HallGame> {
        self.rounds.get(key.round)?.all_games().find(|game| game.entrants == key.entrants)
    }

    /// The first sitting of the last round that lacks a result.
    pub fn current_sitting(&self) -> Option<usize> {
        let index = self.rounds.len().checked_sub(1)?;
        self.rounds[index]
            .games
            .iter()
            .find(|game| self.verdict(index, game).is_none())
            .map(|game| game.sitting)
    }

    /// The entrants who have won in the round at `index` with no game, because their opponent was absent.
    pub fn walkovers(&self, index: usize) -> Vec<usize> {
        let seated: HashSet<_> =
            self.rounds[index].games.iter().flat_map(|game| game.entrants).collect();
        let winners =
            self.fields_in(index).flat_map(|(_, field, round)| field.forfeit_winners(round));
        winners.filter(|winner| !seated.contains(winner)).collect()
    }

    /// Changes the number of sets. A round that has no result yet is seated again.
    pub fn set_sets(&mut self, sets: Option<usize>) {
        self.settings.sets = sets;
        let Some(index) = self.rounds.len().checked_sub(1) else { return };
        if self.rounds[index].games.iter().all(|game| self.verdict(index, game).is_none()) {
            self.rounds[index].seat(sets);
        }
    }

    /// Sets, corrects or clears a result, as the teacher. That settles any dispute about the game.
    pub fn record(
        &mut self,
        key: GameKey,
        verdict: Option<Verdict>,
        now: Millis,
    ) -> Result<(), ChampionshipError> {
        let game = *self.game(key).ok_or(ChampionshipError::STALE)?;
        let (round, sitting) =
            (self.rounds[key.round].field_rounds[game.field], self.current_sitting());
        let is_allowed = verdict.is_some() || key.round + 1 == self.rounds.len();
        self.fields[game.field].record(
            round.filter(|_| is_allowed).ok_or(ChampionshipError::STALE)?,
            game.pair,
            key.entrants,
            verdict,
        )?;
        self.disputes.retain(|dispute| dispute.game != key);
        self.countdown_ends_at =
            self.countdown_ends_at.filter(|_| self.current_sitting() == sitting);
        self.played_at = now;
        Ok(())
    }

    /// Takes a volunteer's result for a game of the last round. It never replaces another.
    pub fn report(
        &mut self,
        key: GameKey,
        verdict: Verdict,
        now: Millis,
    ) -> Result<Report, ChampionshipError> {
        let game = self
            .game(key)
            .filter(|game| game.table > 0 && key.round + 1 == self.rounds.len())
            .ok_or(ChampionshipError::STALE)?;
        let dispute = Dispute { game: key, verdict };
        match self.verdict(key.round, game) {
            None => self.record(key, Some(verdict), now).map(|()| Report::Recorded),
            Some(earlier) if earlier == verdict => Ok(Report::Recorded),
            Some(earlier) => {
                self.disputes.extend((!self.disputes.contains(&dispute)).then_some(dispute));
                Ok(Report::Disputed(earlier))
            }
        }
    }

    /// The games that an entrant has played: when each was paired, the entrant's colour, and the winner.
    pub fn games_of(&self, entrant: usize) -> impl Iterator<Item = (Millis, Color, Option<Color>)> {
        self.rounds.iter().enumerate().filter_map(move |(index, round)| {
            let game = round.all_games().find(|game| game.entrants.contains(&entrant))?;
            let verdict = self
                .verdict(index, game)
                .filter(|verdict| matches!(verdict, Verdict::Played(_)))?;
            let side = if game.entrants[0] == entrant { Color::White } else { Color::Black };
            Some((round.paired_at, side, verdict.winner(self.settings.games())))
        })
    }
}
