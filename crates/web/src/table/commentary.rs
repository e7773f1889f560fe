//! The sentence under a table's headline, when something there needs explaining.

use tabuleiro_rules::{Clause, MoveKind, Square, Topic};
use tabuleiro_store::SavedGame;
use tabuleiro_table::{Deed, Table};
use tabuleiro_text::{Lang, say};

use crate::board::Explanation;

pub fn explanation(game: &SavedGame, lang: Lang) -> Option<Explanation> {
    let (table, kind) = (&game.table, game.table.setup().game);
    let citing = |message, clause| Explanation::citing(message, clause, Some(&game.id), lang);
    if let Some(outcome) = table.outcome() {
        return Some(citing(lang.ending(kind, outcome), outcome.reason.clause(kind)));
    }
    match table.log().last() {
        Some(last) if last.deed == Deed::DeclineDraw && table.setup().is_computer(last.side) => {
            Some(Explanation::plain(say!(lang, "computer-declines")))
        }
        _ => Some(citing(huff(table, lang)?, Clause::new(kind, Topic::Huff)?)),
    }
}

/// The huff that is due, or else the one that the computer made too quickly to be understood.
fn huff(table: &Table, lang: Lang) -> Option<String> {
    let game = table.game();
    let offenders = game.moment(game.played())?.offenders;
    if offenders.is_empty() {
        let square = huffed_by_computer(table)?;
        return Some(say!(lang, "computer-huffed", square = square.to_string()));
    }
    let id = match table.setup().computer {
        None => "table-huff",
        Some(computer) if computer.side == game.turn() => "computer-huffs",
        Some(_) => "computer-missed",
    };
    let squares: Vec<_> = offenders.iter().map(Square::to_string).collect();
    Some(say!(lang, id, count = squares.len(), squares = lang.either(&squares)))
}

/// Where the piece stood that the computer has huffed since its opponent's last action.
pub fn huffed_by_computer(table: &Table) -> Option<Square> {
    let by_person =
        table.moves().enumerate().filter(|(_, (side, _))| !table.setup().is_computer(*side));
    let first_reply = table.game().move_at(by_person.last().map_or(0, |(index, _)| index + 1))?;
    (first_reply.kind == MoveKind::Huff).then(|| first_reply.from())
}
