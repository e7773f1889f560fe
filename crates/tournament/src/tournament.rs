//! [`Tournament`]: entries, pairing each round, and recording results. Its JSON is stored, so a new
//! field needs a default.

use serde::{Deserialize, Serialize};
use strum::Display;
use tabuleiro_rules::Color;

use crate::{
    Board, Card, CardEntry, MAX_PLAYERS, MAX_ROUNDS, Round, Scoring, Standing, TieBreak, Verdict,
    berger,
    card::WIN,
    standings::standings_with_annulled,
    swiss::{self, Leniency, Pairing, RoundRules},
};

/// How the rounds are paired.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    /// Players with similar scores meet.
    #[default]
    Swiss,
    /// All play all.
    RoundRobin,
}

impl System {
    /// Whether a field of `count` players has room for one more.
    pub(crate) fn check_room(self, count: usize, has_begun: bool) -> Result<(), TournamentError> {
        match self {
            Self::Swiss if count >= MAX_PLAYERS => Err(TournamentError::TooMany),
            Self::RoundRobin if count > MAX_ROUNDS => Err(TournamentError::TooMany),
            Self::RoundRobin if has_begun && count == berger::places(count) => {
                Err(TournamentError::TableFull)
            }
            _ => Ok(()),
        }
    }

    /// The most rounds that a field of players can have.
    pub fn max_rounds(self, players: usize) -> usize {
        if self == Self::Swiss { MAX_ROUNDS } else { berger::places(players.max(2)) - 1 }
    }
}

/// A tournament's settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentFormat {
    /// How the rounds are paired.
    pub system: System,
    /// The planned number of rounds. A lower number than a round robin needs cuts it short.
    pub rounds: usize,
    /// Whether a board plays two games, with colours swapped.
    pub is_match: bool,
    /// How points are written.
    pub scoring: Scoring,
    /// The tie-breaks, in order of priority.
    pub tie_breaks: Vec<TieBreak>,
}

/// A participant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The id under which the caller stores the player's name.
    pub id: String,
    /// Whether the player has withdrawn, and is no longer paired.
    pub has_withdrawn: bool,
    /// Whether the player withdrew before the end, which [may annul their
    /// results](Tournament::annulled). It is set once, on withdrawal. Format version 5 lacks it, so
    /// a tournament that ended under that version keeps its standings.
    #[serde(default)]
    pub has_left_early: Option<bool>,
}

/// Who plays in a round.
#[derive(Clone, Debug, Default)]
pub struct RollCall {
    /// The absent players. Everybody else is present, unless withdrawn.
    pub absent: Vec<usize>,
    /// Whether the absent get half a point in a Swiss.
    pub is_excused: bool,
    /// Groups of players, such as classmates, whom a Swiss round pairs with each other as seldom as it can.
    pub apart: Vec<Vec<usize>>,
}

/// Why an operation was rejected. The tournament is unchanged.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentError {
    /// Fewer than two players are entered or present.
    TooFew,
    /// There would be more than [`MAX_PLAYERS`] players, or a round robin would need more than
    /// [`MAX_ROUNDS`] rounds.
    TooMany,
    /// A round robin has begun, and its table has no free place.
    TableFull,
    /// The last round lacks a result.
    RoundOpen,
    /// Every round has been played.
    Over,
    /// The round, board, player or result does not exist, or no longer does.
    Stale,
    /// The rules allow no pairing. This leniency would.
    NoPairing(Leniency),
}

/// A tournament's settings, players and rounds.
///
/// ```
/// use tabuleiro_tournament::{
///     RollCall, Scoring, System, Tournament, TournamentFormat, Verdict, swiss::Leniency,
/// };
///
/// let format = TournamentFormat {
///     system: System::Swiss,
///     rounds: 1,
///     is_match: false,
///     scoring: Scoring::Halves,
///     tie_breaks: Vec::new(),
/// };
/// let mut tournament = Tournament::new(format, ["ana", "bia"].map(String::from)).unwrap();
/// tournament.pair(&RollCall::default(), Leniency::None).unwrap();
///
/// // Ana has White and scores no half points, so Bia wins.
/// tournament.record(0, [0, 1], Some(Verdict::Played(0))).unwrap();
/// assert_eq!(tournament.standings()[0].player, 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// The settings.
    pub format: TournamentFormat,
    /// The players, in order of start number.
    pub players: Vec<Player>,
    /// The rounds paired so far.
    pub rounds: Vec<Round>,
}

impl Player {
    fn new(id: String) -> Self {
        Self { id, has_withdrawn: false, has_left_early: None }
    }
}

impl TournamentFormat {
    /// How many games a board plays.
    pub fn games(&self) -> u32 {
        1 + u32::from(self.is_match)
    }
}

impl Tournament {
    /// Creates a tournament with no rounds. The order of `ids` gives the start numbers.
    pub fn new(
        format: TournamentFormat,
        ids: impl IntoIterator<Item = String>,
    ) -> Result<Self, TournamentError> {
        let mut tournament = Self { format, players: Vec::new(), rounds: Vec::new() };
        ids.into_iter().try_for_each(|id| tournament.enter(id))?;
        (tournament.players.len() >= 2).then_some(tournament).ok_or(TournamentError::TooFew)
    }

    /// The index of the player with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.players.iter().position(|player| player.id == id)
    }

    /// Adds a player, with no points for earlier rounds, or reinstates a withdrawn one.
    pub fn enter(&mut self, id: String) -> Result<(), TournamentError> {
        match self.find(&id) {
            Some(known) => self.players[known] = Player::new(id),
            None => {
                self.format.system.check_room(self.players.len(), !self.rounds.is_empty())?;
                self.players.push(Player::new(id));
            }
        }
        Ok(())
    }

    /// The total number of rounds that the tournament will have.
    pub fn length(&self) -> usize {
        self.format
            .rounds
            .min(self.format.system.max_rounds(self.players.len()))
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

    /// Each player's card after `rounds` rounds. A bye in a round robin scores nothing.
    pub fn cards(&self, rounds: usize) -> Vec<Card> {
        let bye = match self.format.system {
            System::Swiss => CardEntry::Bye { halves: WIN },
            System::RoundRobin => CardEntry::Absent { halves: 0 },
        };
        let mut cards = vec![Card::default(); self.players.len()];
        for round in &self.rounds[..rounds] {
            let entries = round.entries(cards.len(), self.format.games(), bye);
            cards.iter_mut().zip(entries).for_each(|(card, entry)| card.0.push(entry));
        }
        cards
    }

    /// The standings after the completed rounds, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let cards = self.counted_cards(self.rounds_played());
        standings_with_annulled(
            &self.annulled(),
            &cards,
            self.format.system,
            &self.format.tie_breaks,
        )
    }

    /// Pairs the next round and appends it.
    pub fn pair(
        &mut self,
        roll_call: &RollCall,
        leniency: Leniency,
    ) -> Result<(), TournamentError> {
        let active = (0..self.players.len()).filter(|&player| !self.players[player].has_withdrawn);
        let (absent, present): (Vec<_>, Vec<_>) =
            active.partition(|player| roll_call.absent.contains(player));
        let round = match self.format.system {
            _ if self.rounds_played() < self.rounds.len() => {
                return Err(TournamentError::RoundOpen);
            }
            _ if self.is_over() => return Err(TournamentError::Over),
            _ if present.len() < 2 => return Err(TournamentError::TooFew),
            System::RoundRobin => self.round_robin_round(&present),
            System::Swiss => {
                let cards = self.cards(self.rounds.len());
                let rules = RoundRules {
                    leniency,
                    is_last_round: self.rounds.len() + 1 == self.length(),
                    apart: &roll_call.apart,
                    is_apart_optional: true,
                    ..RoundRules::default()
                };
                let pairing = swiss::pair(&cards, &present, rules);
                let pairing = pairing.map_err(TournamentError::NoPairing)?;
                Round {
                    boards: pairing.boards.into_iter().map(Board::new).collect(),
                    bye: pairing.bye,
                    excused: if roll_call.is_excused { absent } else { Vec::new() },
                    paired_at: None,
                }
            }
        };
        self.rounds.push(round);
        Ok(())
    }

    /// The next round of the Berger table. The table ignores attendance, so absent players forfeit.
    fn round_robin_round(&self, present: &[usize]) -> Round {
        let Pairing { boards, bye } = berger::round(self.players.len(), self.rounds.len());
        let mut round = Round { bye, ..Round::default() };
        for players in boards {
            let mut board = Board::new(players);
            let is_present = |side: &Color| present.contains(&board.player(*side));
            if !Color::ALL.iter().all(is_present) {
                board.verdict = Some(Verdict::Forfeit(Color::ALL.into_iter().find(is_present)));
            }
            round.boards.push(board);
        }
        round
    }

    /// Sets or corrects a board's result. Only a result in the last round can be cleared. Rounds
    /// that were paired from a wrong result are not paired again.
    pub fn record(
        &mut self,
        round: usize,
        players: [usize; 2],
        verdict: Option<Verdict>,
    ) -> Result<(), TournamentError> {
        let is_last = self.rounds.len().checked_sub(1) == Some(round);
        let is_possible = Verdict::may_record(verdict, self.format.games(), is_last);
        let mut boards = self.rounds.get_mut(round).into_iter().flat_map(|round| &mut round.boards);
        let board = boards.find(|board| is_possible && board.players == players);
        board.map(|board| board.verdict = verdict).ok_or(TournamentError::Stale)
    }
}
