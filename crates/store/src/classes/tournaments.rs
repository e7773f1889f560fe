//! A class's tournaments. The result of a game on screens is read from that game at each loading,
//! so there is no moment at which a crash could lose it.

use std::collections::{HashMap, HashSet};

use tabuleiro_rules::{Color, Outcome};
use tabuleiro_table::{Millis, Name, Sides};
use tabuleiro_tournament::{Board, Tournament};

use super::{
    Class, Placement, Pupil, Terms,
    wall::{adjourning, placing, tidying},
};
use crate::{
    GameId, Store, StoreError,
    columns::{self, flag, from_json, now, to_json},
    database::Row,
    secret::{is_id, new_id},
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

/// A tournament as it was loaded. What is done to it is kept by [`Store::save_tournament`].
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
    class_id: String,
    revision: i64,
    saved_rounds: usize,
    games: HashMap<String, Game>,
}

#[derive(Clone, Debug)]
struct Game {
    outcome: Option<Outcome>,
    has_begun: bool,
    board: Option<i64>,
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

    fn catch_up(&mut self) {
        let mut rounds = std::mem::take(&mut self.tournament.rounds);
        for board in rounds.iter_mut().flat_map(|round| &mut round.boards) {
            self.winners_at(board).into_iter().for_each(|winners| board.conclude(&winners));
        }
        self.tournament.rounds = rounds;
        let known: HashSet<_> = self.pupils.iter().map(|pupil| &pupil.id).collect();
        let erased =
            self.tournament.players.iter().map(|it| it.id.clone()).filter(|id| !known.contains(id));
        erased.collect::<Vec<_>>().iter().for_each(|id| self.tournament.withdraw(id));
    }

    /// Names the games that the last round's open boards are to have.
    fn name_games(&mut self) {
        let count = self.tournament.format.games() as usize;
        for board in self.tournament.rounds.last_mut().into_iter().flat_map(|it| &mut it.boards) {
            if self.plan.is_on_screens && board.verdict.is_none() {
                board.games.resize_with(count, new_id);
            }
        }
    }

    /// What brings the games into line with the boards, and the games that are to go. One that has
    /// begun outlasts a result that is typed over it, in case that was a slip.
    fn game_changes(&self) -> Result<(Vec<Statement>, Vec<String>), StoreError> {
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
    fn making_room(&self) -> Vec<Statement> {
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

impl Store {
    /// Saves one that has not begun, and gives its id.
    pub async fn add_tournament(
        &self,
        class: &Class,
        plan: &Plan,
        tournament: &Tournament,
    ) -> Result<String, StoreError> {
        let id = new_id();
        let insert = sql!(
            "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6, 0, $7)",
            &*id,
            &*class.id,
            plan.name.as_str(),
            to_json(&plan.terms),
            plan.is_on_screens,
            to_json(tournament),
            now(),
        );
        self.write(class.holding(), [insert]).await.map(|_| id)
    }

    /// One of a class's.
    pub async fn tournament(
        &self,
        class: &Class,
        id: &str,
    ) -> Result<Option<SavedTournament>, StoreError> {
        let find = "SELECT * FROM tournaments WHERE class_id = $1 AND id = $2";
        Ok(self
            .load_tournaments(class, sql!(find, &*class.id, is_id(id).then_some(id)))
            .await?
            .pop())
    }

    /// So many of a class's, the latest first.
    pub async fn tournaments(
        &self,
        class: &Class,
        most: u32,
    ) -> Result<Vec<SavedTournament>, StoreError> {
        let find =
            "SELECT * FROM tournaments WHERE class_id = $1 ORDER BY created_at DESC, id LIMIT $2";
        self.load_tournaments(class, sql!(find, &*class.id, most)).await
    }

    async fn load_tournaments(
        &self,
        class: &Class,
        query: Statement,
    ) -> Result<Vec<SavedTournament>, StoreError> {
        let (rows, pupils) = (self.readers.rows(&query).await?, self.pupils(class).await?);
        let mut loaded = Vec::new();
        for row in &rows {
            let (id, tournament): (String, Tournament) =
                (row.get("id")?, from_json(row.get("state")?)?);
            let mut saved = SavedTournament {
                games: self.games_of_tournament(&id).await?,
                id,
                plan: Plan {
                    name: columns::name(row)?,
                    terms: from_json(row.get("terms")?)?,
                    is_on_screens: flag(row, "on_screens")?,
                },
                saved_rounds: tournament.rounds.len(),
                tournament,
                created_at: row.get("created_at")?,
                pupils: pupils.clone(),
                class_id: class.id.clone(),
                revision: row.get("revision")?,
            };
            saved.catch_up();
            loaded.push(saved);
        }
        Ok(loaded)
    }

    async fn games_of_tournament(&self, id: &str) -> Result<HashMap<String, Game>, StoreError> {
        let find = "SELECT id, outcome, board, (SELECT min(number) FROM events WHERE game_id = games.id) AS first
            FROM games WHERE tournament_id = $1";
        let game = |row: &Row| {
            let outcome = row.get::<Option<&str>>("outcome")?.map(from_json).transpose()?;
            let has_begun = row.get::<Option<i64>>("first")?.is_some();
            Ok((row.get("id")?, Game { outcome, has_begun, board: row.get("board")? }))
        };
        self.readers.rows(&sql!(find, id)).await?.iter().map(game).collect()
    }

    /// Commits what was done to one since it was loaded, together with the games that follow from it.
    pub async fn save_tournament(&self, mut saved: SavedTournament) -> Result<(), StoreError> {
        saved.name_games();
        let (changes, doomed) = saved.game_changes()?;
        let rest = [saved.making_room(), self.deletion(&doomed), changes].concat();
        let update = "UPDATE tournaments SET revision = revision + 1, name = $3, state = $4 WHERE id = $1 AND revision = $2";
        let first = sql!(
            update,
            saved.id,
            saved.revision,
            saved.plan.name.as_str(),
            to_json(&saved.tournament)
        );
        self.write(first, rest).await?.then_some(()).ok_or(StoreError::Conflict)
    }

    /// Erases one, with its games.
    pub async fn erase_tournament(&self, saved: SavedTournament) -> Result<(), StoreError> {
        let games: Vec<_> = saved.games.into_keys().collect();
        self.write(sql!("DELETE FROM tournaments WHERE id = $1", saved.id), self.deletion(&games))
            .await
            .map(drop)
    }
}
