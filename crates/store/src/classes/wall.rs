//! The games that a class is playing now.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{FenError, GameKind, Rules};
use tabuleiro_table::{Millis, Setup, Sides, Table, TimeControl};

use super::{Class, Pupil};
use crate::{
    GameId, Store, StoreError,
    columns::{flag, now},
    database::Row,
    games::{insertion, seating_of},
    statement::{Statement, sql},
};

/// A game is idle after so long without a move. One that pupils started then leaves the wall.
const IDLE: Millis = 15 * 60_000;

/// What the games that a teacher pairs have in common. Its JSON is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "they are a set-up's")]
pub struct Terms {
    pub game: GameKind,
    pub rules: Rules,
    pub fen: Option<String>,
    pub touch_move: bool,
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// Those of a game.
    pub fn of(setup: &Setup) -> Self {
        let Setup { game, rules, fen, touch_move, clock, .. } = setup.clone();
        Self { game, rules, fen, touch_move, clock }
    }

    /// A game by them, between players with no names.
    pub fn setup(&self) -> Setup {
        let Self { game, rules, fen, touch_move, clock } = self.clone();
        Setup { fen, touch_move, clock, ..Setup::new(game, rules) }
    }

    /// One between two pupils.
    pub fn table(&self, pupils: Sides<&Pupil>) -> Result<Table, FenError> {
        Table::new(Setup { names: pupils.map(|it| Some(it.name.clone())), ..self.setup() })
    }
}

/// A game that is to begin, and who has each side. One has nobody if the computer plays it.
pub type Sitting<'a> = (Table, Sides<Option<&'a Pupil>>);

/// A game on the wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Which.
    pub game: GameId,
    /// Its number, unless pupils have started it themselves.
    pub board: Option<i64>,
    /// Whether it is the second of a match.
    pub is_return: bool,
    /// The tournament that it counts for.
    pub tournament: Option<String>,
    /// Whether it has ended.
    pub is_over: bool,
    /// Whether the teacher has paused it.
    pub is_held: bool,
    /// Whether nothing has happened in it lately.
    pub is_idle: bool,
    /// The ids of the class's pupils who play it.
    pub pupils: Vec<String>,
}

fn placement(row: &Row) -> Result<Placement, StoreError> {
    Ok(Placement {
        game: GameId(row.get("id")?),
        board: row.get("board")?,
        is_return: flag(row, "leg")?,
        tournament: row.get("tournament_id")?,
        is_over: row.get::<Option<&str>>("outcome")?.is_some(),
        is_held: flag(row, "held")?,
        is_idle: row.get::<Millis>("updated_at")? <= now() - IDLE,
        pupils: vec![row.get("token_hash")?],
    })
}

/// Saves a game at its place.
pub(super) fn placing(class: &str, place: &Placement, (table, pupils): &Sitting) -> Vec<Statement> {
    let set =
        "UPDATE games SET class_id = $2, tournament_id = $3, board = $4, leg = $5 WHERE id = $1";
    let (id, is_alone) = (&place.game, table.setup().computer.is_some());
    let mut statements = vec![
        insertion(id, table, is_alone, None),
        sql!(set, id, class, place.tournament.as_deref(), place.board, place.is_return),
    ];
    statements.extend(seating_of(id, &pupils.map(|it| it.map(|pupil| pupil.id.clone()))));
    statements
}

/// Takes the games that are over off a class's wall.
pub(super) fn tidying(class: &str) -> Statement {
    sql!(
        "UPDATE games SET board = NULL WHERE class_id = $1 AND board IS NOT NULL AND outcome IS NOT NULL",
        class
    )
}

/// Takes off those that count for no tournament, a pupil's or everybody's. Their clocks stop.
pub(super) fn adjourning(class: &str, pupil: Option<&str>) -> Statement {
    sql!(
        "UPDATE games SET revision = revision + 1, board = NULL, held = 0, deadline = NULL,
            white_away = 1, black_away = 1
        WHERE class_id = $1 AND board IS NOT NULL AND tournament_id IS NULL AND EXISTS
            (SELECT 1 FROM seats WHERE game_id = games.id AND token_hash = coalesce($2, token_hash))",
        class,
        pupil,
    )
}

impl Store {
    /// A game for each of a class's boards, and then what else its pupils are playing.
    pub async fn wall(&self, class: &Class) -> Result<Vec<Placement>, StoreError> {
        // What is being played comes first: the teacher's before pupils' own, and then the latest.
        let find = "SELECT games.id, board, leg, tournament_id, outcome, held, updated_at, token_hash
            FROM pupils JOIN seats ON token_hash = pupils.id JOIN games ON games.id = game_id
            WHERE pupils.class_id = $1 AND (board IS NOT NULL
                OR outcome IS NULL AND (held = 1 OR games.class_id IS NULL AND updated_at > $2))
            ORDER BY outcome IS NOT NULL, board IS NULL, CASE WHEN outcome IS NULL THEN leg ELSE -leg END,
                created_at DESC, games.id, side";
        let rows = self.readers.rows(&sql!(find, &*class.id, now() - IDLE)).await?;
        let seats = rows.iter().map(placement).collect::<Result<Vec<_>, _>>()?;
        let (mut boards, mut busy, mut wall) = (HashSet::new(), HashSet::new(), Vec::new());
        for game in seats.chunk_by(|a, b| a.game == b.game) {
            let (first, pupils) = (&game[0], game.iter().map(|seat| &seat.pupils[0]));
            let is_shown = match first.board {
                Some(board) => boards.insert((&first.tournament, board)),
                None => pupils.clone().any(|pupil| !busy.contains(pupil)),
            };
            if is_shown {
                busy.extend(pupils.clone());
                wall.push(Placement { pupils: pupils.cloned().collect(), ..first.clone() });
            }
        }
        wall.sort_by_key(|it| {
            (it.board.is_none(), it.tournament.is_none(), it.tournament.clone(), it.board)
        });
        Ok(wall)
    }

    /// The board that a pupil has been given, if it is still on the wall.
    pub async fn board_of(&self, pupil: &Pupil) -> Result<Option<Placement>, StoreError> {
        let find = "SELECT id, board, leg, tournament_id, outcome, held, updated_at, token_hash
            FROM seats JOIN games ON id = game_id WHERE token_hash = $1 AND board IS NOT NULL
            ORDER BY outcome IS NOT NULL, CASE WHEN outcome IS NULL THEN leg ELSE -leg END,
                created_at DESC, id LIMIT 1";
        self.readers.rows(&sql!(find, &*pupil.id)).await?.first().map(placement).transpose()
    }

    /// The games of a class's pupils that a pause of all would stop, or has stopped.
    pub async fn pausable(&self, class: &Class) -> Result<Vec<GameId>, StoreError> {
        let find = "SELECT DISTINCT game_id
            FROM pupils JOIN seats ON token_hash = pupils.id JOIN games ON games.id = game_id
            WHERE pupils.class_id = $1 AND outcome IS NULL
                AND (board IS NOT NULL OR held = 1 OR games.class_id IS NULL AND updated_at > $2)";
        let rows = self.readers.rows(&sql!(find, &*class.id, now() - IDLE)).await?;
        rows.iter().map(|row| Ok(GameId(row.get("game_id")?))).collect()
    }

    /// Starts games on a class's wall, in place of those that it has. Beside a wall that is `kept`,
    /// they replace only those that are over.
    pub async fn pair_class(
        &self,
        class: &Class,
        sittings: &[Sitting<'_>],
        kept: Option<&[Placement]>,
    ) -> Result<(), StoreError> {
        let mut rest = vec![tidying(&class.id)];
        rest.extend(kept.is_none().then(|| adjourning(&class.id, None)));
        let taken: Vec<_> =
            kept.into_iter().flatten().filter(|it| !it.is_over).map(|it| it.board).collect();
        for (board, sitting) in (1..).map(Some).filter(|it| !taken.contains(it)).zip(sittings) {
            rest.extend(placing(&class.id, &Placement::new(GameId::random(), board), sitting));
        }
        self.write(class.holding(), rest).await.map(drop)
    }
}

impl Placement {
    /// Whether a pupil is still playing it.
    pub fn occupies(&self, pupil: &Pupil) -> bool {
        !self.is_over && self.pupils.contains(&pupil.id)
    }

    pub(super) fn new(game: GameId, board: Option<i64>) -> Self {
        Self {
            game,
            board,
            is_return: false,
            tournament: None,
            is_over: false,
            is_held: false,
            is_idle: false,
            pupils: Vec::new(),
        }
    }
}
