//! A class's tournament, with its pupils and its games. A board's result is derived from its games at
//! every load, so a crash between a game's end and a write to the tournament cannot lose it.

use std::collections::{HashMap, HashSet};

use rand::Rng;
use tabuleiro_rules::{Color, FenError, Outcome};
use tabuleiro_table::{Millis, Sides};
use tabuleiro_tournament::{Board, Round, Tournament, Verdict};

use crate::{
    Activity, AssignedGame, BoardNumber, ClassId, ClassRevision, GameId, Pupil, PupilId,
    TournamentId, TournamentSettings, Wall, WallGame, WallUpdate,
};

/// Everything that is loaded for one tournament.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the fields are documented on `ClassTournament`")]
pub struct StoredTournament {
    pub id: TournamentId,
    pub class: ClassId,
    pub revision: ClassRevision,
    pub settings: TournamentSettings,
    pub tournament: Tournament,
    pub created_at: Millis,
    pub pupils: Vec<Pupil>,
    pub former_pupils: Vec<Pupil>,
    pub games: HashMap<GameId, TournamentGame>,
}

/// What a tournament needs to know about one of its games.
#[derive(Clone, Debug)]
pub struct TournamentGame {
    /// The result, if the game is over.
    pub outcome: Option<Outcome>,
    /// The number of its events.
    pub events: u32,
    /// The game's board, while it is on the wall.
    pub board: Option<BoardNumber>,
    /// When the game was created.
    pub created_at: Millis,
}

/// The changes that make the stored games match a tournament's boards.
#[derive(Clone, Debug, Default)]
pub struct TournamentUpdate {
    /// Games that no board needs any more.
    pub deleted: Vec<GameId>,
    /// Games that start, leave the wall or change their board.
    pub wall: WallUpdate,
}

/// A loaded tournament. Change `tournament` or `settings.name`, and have the store save it.
#[derive(Clone, Debug)]
pub struct ClassTournament {
    /// The id in the desk's URLs.
    pub id: TournamentId,
    /// The class that plays it.
    pub class: ClassId,
    /// The class's revision when the tournament was loaded.
    pub revision: ClassRevision,
    /// Its name, and how its games are played.
    pub settings: TournamentSettings,
    /// Its players and rounds. A player's id is the text of a [`PupilId`].
    pub tournament: Tournament,
    /// When the tournament was created.
    pub created_at: Millis,
    /// The whole class, whether they have entered or not.
    pub pupils: Vec<Pupil>,
    /// Those who have left the class. They keep their names and results.
    former_pupils: Vec<Pupil>,
    /// Indices into `pupils`.
    pupil_indices: HashMap<PupilId, usize>,
    /// How many rounds the tournament had when it was loaded.
    stored_rounds: usize,
    games: HashMap<GameId, TournamentGame>,
}

/// Enough rounds to find a winner, and few enough that every round can be paired.
pub fn default_swiss_rounds(players: usize) -> usize {
    (players.next_power_of_two().ilog2() as usize + 1).min(players.div_ceil(2)).max(1)
}

impl ClassTournament {
    /// Gives each board the result of its finished games, and withdraws the pupils who were erased, or have
    /// left before the end.
    pub fn new(stored: StoredTournament) -> Self {
        let mut loaded = Self {
            pupil_indices: stored.pupils.iter().map(|pupil| pupil.id.clone()).zip(0..).collect(),
            stored_rounds: stored.tournament.rounds.len(),
            id: stored.id,
            class: stored.class,
            revision: stored.revision,
            settings: stored.settings,
            tournament: stored.tournament,
            created_at: stored.created_at,
            pupils: stored.pupils,
            former_pupils: stored.former_pupils,
            games: stored.games,
        };
        let mut rounds = std::mem::take(&mut loaded.tournament.rounds);
        for board in rounds.iter_mut().flat_map(|round| &mut round.boards) {
            loaded.conclude(board);
        }
        loaded.tournament.rounds = rounds;
        // Older versions stored neither an erased pupil's withdrawal, nor who had left before the end.
        let is_over = loaded.tournament.is_over();
        let gone = loaded.tournament.players.iter().filter(|player| {
            let has_stayed = loaded.pupil_indices.contains_key(player.id.as_str())
                || is_over && loaded.former_pupil(&player.id).is_some();
            player.has_withdrawn || !has_stayed
        });
        for id in gone.map(|player| player.id.clone()).collect::<Vec<_>>() {
            loaded.tournament.withdraw(&id);
        }
        loaded
    }

    /// The pupil at a player's index, unless that pupil has been erased.
    pub fn pupil(&self, player: usize) -> Option<&Pupil> {
        let id = self.tournament.players[player].id.as_str();
        self.pupil_indices
            .get(id)
            .map(|&index| &self.pupils[index])
            .or_else(|| self.former_pupil(id))
    }

    fn former_pupil(&self, id: &str) -> Option<&Pupil> {
        self.former_pupils.iter().find(|pupil| pupil.id.as_str() == id)
    }

    /// A pupil's index among the players, if the pupil has entered.
    pub fn player(&self, pupil: &PupilId) -> Option<usize> {
        self.tournament.find(pupil.as_str())
    }

    /// The tournament's games that are on the wall.
    pub fn games_on<'a>(&self, wall: &'a Wall) -> impl Iterator<Item = &'a WallGame> {
        wall.games().iter().filter(|game| game.activity.tournament() == Some(&self.id))
    }

    /// Whether the tournament is unfinished, or its last games are still on the wall.
    pub fn is_current(&self, wall: &Wall) -> bool {
        !self.tournament.is_over() || self.games_on(wall).next().is_some()
    }

    /// Whether the tournament is unfinished and played on wooden boards.
    pub fn is_running_off_screen(&self) -> bool {
        !self.settings.is_on_screens && !self.tournament.is_over()
    }

    /// When the round at `index` was paired. Falls back to the tournament's creation, for `None` and
    /// for rounds on wooden boards that older versions paired.
    pub fn paired_at(&self, index: Option<usize>) -> Millis {
        let known = index.and_then(|index| {
            let round = self.tournament.rounds.get(index)?;
            let mut games = round.boards.iter().flat_map(|board| &board.games);
            round.paired_at.or_else(|| games.find_map(|id| Some(self.game(id)?.created_at)))
        });
        known.unwrap_or(self.created_at)
    }

    /// All the tournament's stored games.
    pub fn game_ids(&self) -> Vec<GameId> {
        self.games.keys().cloned().collect()
    }

    /// A board's games that have begun.
    pub fn games_of(&self, board: &Board) -> impl Iterator<Item = GameId> {
        let stored = board.games.iter().filter_map(|id| self.games.get_key_value(id.as_str()));
        stored.filter(|(_, game)| game.events > 0).map(|(id, _)| id.clone())
    }

    /// The winners of a board's games, once all of them are over.
    pub fn winners_at(&self, board: &Board) -> Option<Vec<Option<Color>>> {
        let winners = board.games.iter().map(|id| Some(self.game(id)?.outcome?.winner));
        winners.collect::<Option<Vec<_>>>().filter(|winners| !winners.is_empty())
    }

    /// The winner of each finished game of a board, by the colours of the board's first game. A typed
    /// result counts as one game, and a forfeit as none.
    pub fn results_at(&self, board: &Board) -> Vec<Option<Color>> {
        self.results_from(board, 0)
    }

    /// Like [`Self::results_at`], without the games on screens that have fewer events.
    pub(crate) fn results_from(&self, board: &Board, min_events: u32) -> Vec<Option<Color>> {
        match self.correction_at(board) {
            Some(Verdict::Forfeit(_)) => Vec::new(),
            Some(typed) => vec![typed.winner(self.tournament.format.games())],
            None => {
                let games = board.games.iter().map_while(|id| self.game(id));
                let by_board = |(game, is_return): (&TournamentGame, bool)| {
                    let outcome = game.outcome.filter(|_| game.events >= min_events)?;
                    Some(outcome.winner.map(|side| if is_return { !side } else { side }))
                };
                games.zip([false, true]).filter_map(by_board).collect()
            }
        }
    }

    /// A board's result, if the teacher typed one that differs from that of its games.
    pub fn correction_at(&self, board: &Board) -> Option<Verdict> {
        let mut played = Board { verdict: None, ..board.clone() };
        self.conclude(&mut played);
        board.verdict.filter(|_| board.verdict != played.verdict)
    }

    /// Whether a round on screens has been paired since loading. Only then does
    /// [`Self::prepare_save`] read the wall.
    pub fn needs_wall(&self) -> bool {
        self.new_round_on_screens().is_some()
    }

    /// Dates new rounds, gives open boards their game ids, and decides what happens to the games. A
    /// game that has begun is kept when a result is typed over it, in case that was a mistake.
    pub fn prepare_save(
        &mut self,
        wall: &Wall,
        now: Millis,
        rng: &mut impl Rng,
    ) -> Result<TournamentUpdate, FenError> {
        for round in self.tournament.rounds.iter_mut().skip(self.stored_rounds) {
            round.paired_at = Some(now);
        }
        self.assign_game_ids(rng);
        let mut update = self.make_room(wall);
        let mut unused: HashSet<_> = self.games.keys().collect();
        let boards = self.tournament.rounds.iter().flat_map(|round| (1..).zip(&round.boards));
        for (number, board) in boards {
            let is_open = board.verdict.is_none();
            for (leg, id) in board.games.iter().enumerate() {
                match self.games.get_key_value(id.as_str()) {
                    None if is_open => update.started.extend(self.new_game(board, number, leg)?),
                    Some((id, game)) if game.events > 0 || is_open => {
                        unused.remove(id);
                        if game.outcome.is_none() && game.board != is_open.then_some(number) {
                            update.suspended.push(id.clone());
                            if is_open {
                                update.moved.push((id.clone(), number));
                            } else {
                                update.removed.push(id.clone());
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(TournamentUpdate { deleted: unused.into_iter().cloned().collect(), wall: update })
    }

    fn game(&self, id: &str) -> Option<&TournamentGame> {
        self.games.get(id)
    }

    fn conclude(&self, board: &mut Board) {
        if let Some(winners) = self.winners_at(board) {
            board.conclude(&winners);
        }
    }

    fn new_round_on_screens(&self) -> Option<&Round> {
        self.tournament.rounds.get(self.stored_rounds).filter(|_| self.settings.is_on_screens)
    }

    /// A new round on screens replaces finished games, and its players' friendly games.
    fn make_room(&self, wall: &Wall) -> WallUpdate {
        let Some(round) = self.new_round_on_screens() else { return WallUpdate::default() };
        let players = round.boards.iter().flat_map(|board| board.players);
        let ids: HashSet<_> = players.map(|player| &*self.tournament.players[player].id).collect();
        wall.make_room(|game| game.pupils.iter().any(|pupil| ids.contains(pupil.as_str())))
    }

    fn assign_game_ids(&mut self, rng: &mut impl Rng) {
        let count = self.tournament.format.games() as usize;
        let Some(round) = self.tournament.rounds.last_mut() else { return };
        for board in &mut round.boards {
            if self.settings.is_on_screens && board.verdict.is_none() {
                board.games.resize_with(count, || GameId::random(rng).to_string());
            }
        }
    }

    /// `None` if one of the board's players has been erased.
    fn new_game(
        &self,
        board: &Board,
        number: BoardNumber,
        leg: usize,
    ) -> Result<Option<AssignedGame>, FenError> {
        let [Some(white), Some(black)] = board.players.map(|player| self.pupil(player)) else {
            return Ok(None);
        };
        let (pupils, is_return) = (Sides { white, black }, leg > 0);
        let pupils = if is_return { pupils.swapped() } else { pupils };
        Ok(Some(AssignedGame {
            id: GameId::from_stored(board.games[leg].clone()),
            table: self.settings.game_settings.table(pupils)?,
            pupils: pupils.map(|pupil| vec![pupil.id.clone()]),
            is_one_screen: false,
            activity: Activity::Round(self.id.clone()),
            board: number,
            is_return,
        }))
    }
}
