//! The board at each point of a game, so that the page can step back without knowing any rule.

use serde::Serialize;
use tabuleiro_rules::{AnyGame, Color, Piece, Role, Route, Square};
use tabuleiro_table::Table;
use tabuleiro_text::Lang;

#[derive(Serialize)]
pub struct Frame {
    /// A letter for each square from a1 to h8, and a dot for an empty one.
    board: String,
    checks: Vec<[Square; 2]>,
    offenders: Vec<Square>,
    missed: Vec<Route>,
    /// The action that led here.
    action: Option<Action>,
}

#[derive(Serialize)]
struct Action {
    side: Color,
    number: u32,
    notation: String,
    spoken: String,
    #[serde(flatten)]
    route: Route,
    /// The letters of the pieces that left the board.
    taken: String,
    rook: Option<[Square; 2]>,
}

/// The frames from the one at index `first`. Frame 0 is the first position.
pub fn frames(table: &Table, first: usize, lang: Lang) -> Vec<Frame> {
    let game = table.game();
    let movers = table.moves().map(|(side, _)| side).zip(table.move_numbers());
    let leading_to_each = [None].into_iter().chain(movers.map(Some));
    let frame = |(played, mover): (usize, Option<(Color, u32)>)| {
        let moment = game.moment(played)?;
        let mut board = ['.'; 64];
        for (square, piece) in moment.pieces {
            board[square.index()] = letter(piece);
        }
        Some(Frame {
            board: board.iter().collect(),
            checks: moment.checks,
            offenders: moment.offenders,
            missed: moment.missed,
            action: mover.and_then(|mover| action(game, played - 1, mover, lang)),
        })
    };
    leading_to_each.enumerate().skip(first).filter_map(frame).collect()
}

fn action(
    game: &AnyGame,
    index: usize,
    (side, number): (Color, u32),
    lang: Lang,
) -> Option<Action> {
    let played = game.move_at(index)?;
    Some(Action {
        side,
        number,
        notation: game.notation_at(index, lang.letters())?,
        spoken: lang.spoken(&played),
        taken: played.taken.iter().copied().map(letter).collect(),
        rook: played.rook,
        route: played.routes.into_iter().next()?,
    })
}

/// As in FEN, with `m` for a man and `c` for a crowned one. `pieces.js` reads them.
fn letter(piece: Piece) -> char {
    let letter = match piece.role {
        Role::Pawn => 'p',
        Role::Knight => 'n',
        Role::Bishop => 'b',
        Role::Rook => 'r',
        Role::Queen => 'q',
        Role::King => 'k',
        Role::Man => 'm',
        Role::Crowned => 'c',
    };
    piece.color.pick(letter.to_ascii_uppercase(), letter)
}
