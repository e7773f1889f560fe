//! All that the game page shows, already in words. `types.js` describes it for the browser.

use serde::Serialize;
use tabuleiro_rules::{Claim, Clause, Color, Square, Topic, with_game};
use tabuleiro_store::SavedGame;
use tabuleiro_table::{Sides, Table};
use tabuleiro_text::{Lang, say};

use crate::{
    board::{Choice, Explanation, Frame, choices},
    visitor::Visitor,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    /// How many events the game has had: of two screens, the later has more.
    version: usize,
    first_frame: usize,
    frames: Vec<Frame>,
    turn: Color,
    over: bool,
    seats: Sides<bool>,
    choices: Vec<Choice>,
    touch_move: bool,
    touched: Option<Square>,
    offer: Option<Offer>,
    claims: Vec<Claim>,
    score: Sides<String>,
    status: String,
    /// Why the game has ended, or why a huff is due.
    explanation: Option<Explanation>,
}

#[derive(Serialize)]
struct Offer {
    side: Color,
    message: String,
}

impl Screen {
    /// The screen for a page that already has `known_frames`.
    pub fn new(game: &SavedGame, visitor: &Visitor, known_frames: usize) -> Self {
        let (table, lang, seats) = (&game.table, visitor.lang, visitor.seats(game));
        let (turn, over, score) = (table.game().turn(), table.outcome().is_some(), table.score());
        let first_frame = known_frames.min(table.game().played() + 1);
        let offer =
            |side| Offer { side, message: lang.about("offer-made", &table.setup().names, side) };
        Self {
            version: table.log().len(),
            first_frame,
            frames: frames(table, first_frame, lang),
            turn,
            over,
            seats,
            choices: if seats[turn] && !over {
                with_game!(table.game(), game => choices(game.position(), true))
            } else {
                Vec::new()
            },
            touch_move: table.setup().touch_move,
            touched: table.touched(),
            offer: table.offer().map(offer),
            claims: table.claims(),
            score: Sides::from_fn(|side| score[side].to_string()),
            status: lang.status(table),
            explanation: explanation(game, lang),
        }
    }
}

/// The frames from the one at index `first`. Frame 0 is the first position.
fn frames(table: &Table, first: usize, lang: Lang) -> Vec<Frame> {
    with_game!(table.game(), game => {
        let steps = game.positions().iter().zip(game.actions()).zip(table.move_numbers());
        let later = steps.skip(first.saturating_sub(1));
        let later = later.map(|((before, &action), number)| Frame::after(before, action, number, lang));
        (first == 0).then(|| Frame::of(&game.positions()[0])).into_iter().chain(later).collect()
    })
}

fn explanation(game: &SavedGame, lang: Lang) -> Option<Explanation> {
    let (table, kind) = (&game.table, game.table.setup().game);
    let (message, clause) = if let Some(outcome) = table.outcome() {
        (lang.ending(kind, outcome), outcome.reason.clause(kind))
    } else {
        let offenders = table.game().moment(table.game().played())?.offenders;
        let squares: Vec<_> = offenders.iter().map(Square::to_string).collect();
        let clause = Clause::new(kind, Topic::Huff).filter(|_| !squares.is_empty())?;
        (say!(lang, "table-huff", count = squares.len(), squares = lang.either(&squares)), clause)
    };
    Some(Explanation::citing(message, clause, Some(&game.id), lang))
}
