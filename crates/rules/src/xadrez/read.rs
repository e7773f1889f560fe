//! From typed text to a legal xadrez move.

use super::{
    Action, Position,
    castling::Castling,
    explain, generate, notation,
    parse::{self, Pattern, Written},
};
use crate::{Cause, GameKind, Letters, Refusal, Role, SquareSet};

pub(super) fn action(position: &Position, text: &str, letters: Letters) -> Result<Action, Refusal> {
    let [first, second] = parse::readings(text, letters);
    let first = first.ok_or_else(|| Refusal::new(GameKind::Xadrez, Cause::Unreadable))?;
    let first = resolve(position, first, letters);
    match (first, second.map(|second| resolve(position, second, letters))) {
        (Ok(one), Some(Ok(other))) if one != other => {
            // In mixed case, `B1c3` is proper SAN, and SAN is what was meant.
            let is_san = text.contains(char::is_lowercase);
            if is_san { Ok(other) } else { Err(ambiguous(position, &[one, other], letters)) }
        }
        (Err(_), Some(Ok(other))) => Ok(other),
        (first, _) => first,
    }
}

fn resolve(position: &Position, written: Written, letters: Letters) -> Result<Action, Refusal> {
    match written {
        Written::Castling { is_short } => castle(position, Castling::new(position.turn, is_short)),
        Written::Move(pattern) => {
            let (mut count, mut found) = (0, None);
            each_match(position, pattern, |action| (count, found) = (count + 1, Some(action)));
            match found {
                None => Err(explain::pattern(position, pattern)),
                Some(only) if count == 1 => Ok(only),
                Some(_) => {
                    let mut several = Vec::new();
                    each_match(position, pattern, |action| several.push(action));
                    Err(ambiguous(position, &several, letters))
                }
            }
        }
    }
}

fn each_match(position: &Position, pattern: Pattern, mut visit: impl FnMut(Action)) {
    generate::each(position, SquareSet::of(pattern.to), |action| {
        // `Kg1` is a step of the king, and only `Ke1g1` can be castling.
        let is_named = pattern.role.is_none_or(|role| role == action.role)
            && !(action.is_castling() && pattern.from.has_several());
        if is_named && pattern.from.contains(action.from) && pattern.promotion == action.promotion()
        {
            visit(action);
        }
    });
}

fn castle(position: &Position, castling: Castling) -> Result<Action, Refusal> {
    let wanted = Action::new(Role::King, castling.king_from, castling.king_to);
    let mut is_legal = false;
    generate::each(position, SquareSet::of(wanted.to), |action| is_legal |= action == wanted);
    if is_legal { Ok(wanted) } else { Err(explain::castling(position, castling)) }
}

fn ambiguous(position: &Position, actions: &[Action], letters: Letters) -> Refusal {
    Refusal::new(GameKind::Xadrez, Cause::Ambiguous)
        .at(actions.iter().map(|action| action.from))
        .drawing(actions.iter().map(|action| vec![action.from, action.to]))
        .listing(actions.iter().map(|&action| notation::san(position, action, letters)))
}
