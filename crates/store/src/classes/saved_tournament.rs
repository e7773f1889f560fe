//! A tournament and its games. The result of a game on screens is read from that game at each
//! loading, so there is no moment at which a crash could lose it.

use std::collections::{HashMap, HashSet};

use tabuleiro_rules::{Color, Outcome};
use tabuleiro_table::{Millis, Name, Sides};
use tabuleiro_tournament::{Board, Tournament, Verdict};

use super::{
    Placement, Pupil, Terms,
    wall::{adjourning, placing, tidying},
};
use crate::{
    GameId, StoreError,
    secret::new_id,
    statement::{Statement, sql},
};

/// What a tournament is called, and how its games are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Its name.
    pub name: Name,
    /// Of every game.
    pub terms: Terms,
    /// Whether its games are played here, and not on wooden boards.
    pub is_on_screens: bool,
}

/// A tournament as it was loaded. What is done to it is kept by
/// [`Store::save_tournament`](crate::Store::save_tournament).
#[derive(Clone, Debug)]
pub struct SavedTournament {
    /// What its addresses call it.
    pub id: String,
    /// How it is played.
    pub plan: Plan,
    /// Its players and rounds.
    pub tournament: Tournament,
    /// When it was made.
    pub created_at: Millis,
    /// All of the class, whether they play or not.
    pub pupils: Vec<Pupil>,
    pub(super) class_id: String,
    pub(super) revision: i64,
    pub(super) saved_rounds: usize,
    pub(super) games: HashMap<String, Game>,
}

#[derive(Clone, Debug)]
pub(super) struct Game {
    pub outcome: Option<Outcome>,
    pub has_begun: bool,
    pub board: Option<i64>,
}

impl SavedTournament {
    /// A player, unless they have been erased.
    pub fn pupil(&self, player: usize) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == self.tournament.players[player].id)
    }

    /// Those of a board's games in which something has happened.
    pub fn games_of(&self, board: &Board) -> impl Iterator<Item = GameId> {
        board
            .games
            .iter()
            .filter(|id| self.games.get(*id).is_some_and(|it| it.has_begun))
            .cloned()
            .map(GameId)
    }

    /// The winners of a board's games, once all of them are over.
    pub fn winners_at(&self, board: &Board) -> Option<Vec<Option<Color>>> {
        let winners = board.games.iter().map(|id| Some(self.games.get(id)?.outcome?.winner));
        winners.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    }

    /// The winner of each of a board's games that is over, by the colours of the board. A result
    /// that was typed stands for one game, and a forfeit for none.
    pub fn results_at(&self, board: &Board) -> Vec<Option<Color>> {
        match self.correction_at(board) {
            Some(Verdict::Forfeit(_)) => Vec::new(),
            Some(typed) => vec![typed.winner(self.tournament.format.games())],
            None => {
                let outcomes = board.games.iter().map_while(|id| self.games.get(id)?.outcome);
                let by_board = |(outcome, is_return): (Outcome, bool)| {
                    outcome.winner.map(|it| if is_return { !it } else { it })
                };
                outcomes.zip([false, true]).map(by_board).collect()
            }
        }
    }

    /// A board's result, if one was typed that its games do not give.
    pub fn correction_at(&self, board: &Board) -> Option<Verdict> {
        let mut played = Board { verdict: None, ..board.clone() };
        self.conclude(&mut played);
        board.verdict.filter(|_| board.verdict != played.verdict)
    }

    fn conclude(&self, board: &mut Board) {
        if let Some(winners) = self.winners_at(board) {
            board.conclude(&winners);
        }
    }

    pub(super) fn catch_up(&mut self) {
        let mut rounds = std::mem::take(&mut self.tournament.rounds);
        for board in rounds.iter_mut().flat_map(|round| &mut round.boards) {
            self.conclude(board);
        }
        self.tournament.rounds = rounds;
        let known: HashSet<_> = self.pupils.iter().map(|pupil| &pupil.id).collect();
        let erased =
            self.tournament.players.iter().map(|it| it.id.clone()).filter(|id| !known.contains(id));
        erased.collect::<Vec<_>>().iter().for_each(|id| self.tournament.withdraw(id));
    }

    /// Names the games that the last round's open boards are to have.
    pub(super) fn name_games(&mut self) {
        let count = self.tournament.format.games() as usize;
        for board in self.tournament.rounds.last_mut().into_iter().flat_map(|it| &mut it.boards) {
            if self.plan.is_on_screens && board.verdict.is_none() {
                board.games.resize_with(count, new_id);
            }
        }
    }

    /// What brings the games into line with the boards, and the games that are to go. One that has
    /// begun outlasts a result that is typed over it, in case that was a slip.
    pub(super) fn game_changes(&self) -> Result<(Vec<Statement>, Vec<String>), StoreError> {
        let (mut statements, mut doomed) = (Vec::new(), self.games.keys().collect::<HashSet<_>>());
        for (number, board) in
            self.tournament.rounds.iter().flat_map(|round| (1..).zip(&round.boards))
        {
            let wanted = board.verdict.is_none().then_some(number);
            for (leg, id) in board.games.iter().enumerate() {
                match self.games.get(id) {
                    None if wanted.is_some() => statements.extend(self.start(board, number, leg)?),
                    Some(game) if game.has_begun || wanted.is_some() => {
                        doomed.remove(id);
                        if game.outcome.is_none() && game.board != wanted {
                            let shift =
                                "UPDATE games SET revision = revision + 1, board = $2, held = 0,
                                deadline = NULL, white_away = 1, black_away = 1 WHERE id = $1";
                            statements.push(sql!(shift, &**id, wanted));
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok((statements, doomed.into_iter().cloned().collect()))
    }

    /// A new round on screens takes the place of finished games, and of its players' friendly ones.
    pub(super) fn making_room(&self) -> Vec<Statement> {
        let new = self.tournament.rounds.get(self.saved_rounds).filter(|_| self.plan.is_on_screens);
        let Some(round) = new else { return Vec::new() };
        let players = round.boards.iter().flat_map(|board| board.players);
        let friendly =
            players.map(|it| adjourning(&self.class_id, Some(&self.tournament.players[it].id)));
        [tidying(&self.class_id)].into_iter().chain(friendly).collect()
    }

    fn start(&self, board: &Board, number: i64, leg: usize) -> Result<Vec<Statement>, StoreError> {
        let [Some(white), Some(black)] = board.players.map(|it| self.pupil(it)) else {
            return Ok(Vec::new());
        };
        let pupils =
            if leg == 0 { Sides { white, black } } else { Sides { white, black }.swapped() };
        let table = self.plan.terms.table(pupils).map_err(StoreError::damaged)?;
        let place = Placement {
            is_return: leg > 0,
            tournament: Some(self.id.clone()),
            ..Placement::new(GameId(board.games[leg].clone()), Some(number))
        };
        Ok(placing(&self.class_id, &place, &(table, pupils.map(Some))))
    }
}
