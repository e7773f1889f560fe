//! Counting material, as children are taught to.

use tabuleiro_rules::{Color, Move, Refereed, Role, Square};

/// In pawns, or in men. No king is ever taken.
pub fn worth(role: Role) -> i32 {
    match role {
        Role::King => 0,
        Role::Pawn | Role::Man => 1,
        Role::Knight | Role::Bishop | Role::Crowned => 3,
        Role::Rook => 5,
        Role::Queen => 9,
    }
}

/// What an action adds to its side's lead.
pub fn yield_of(action: &Move) -> i32 {
    let growth = action.becomes.map_or(0, |role| worth(role) - worth(action.piece.role));
    growth + action.taken.iter().map(|piece| worth(piece.role)).sum::<i32>()
}

/// How far a side is ahead.
pub fn lead(position: &impl Refereed, side: Color) -> i32 {
    let pieces = Square::all().filter_map(|square| position.piece_at(square));
    pieces.map(|it| if it.color == side { worth(it.role) } else { -worth(it.role) }).sum()
}

/// The capture by which the side to move wins most, once those that follow it are over, and what
/// it wins. Where none wins anything, there is none.
pub fn best_capture<P: Refereed>(position: &P) -> Option<(P::Action, i32)> {
    capture_within(position, 4)
}

fn capture_within<P: Refereed>(position: &P, plies: u32) -> Option<(P::Action, i32)> {
    let value = |action| {
        let (played, after) = (position.describe(action), position.after(action));
        let sign = if after.turn() == position.turn() { 1 } else { -1 };
        let sequel = || capture_within(&after, plies - 1).map_or(0, |(_, gain)| sign * gain);
        (!played.taken.is_empty()).then(|| (action, yield_of(&played) + sequel()))
    };
    let actions = if plies > 0 { position.actions() } else { Vec::new() };
    actions
        .into_iter()
        .filter_map(value)
        .filter(|&(_, gain)| gain > 0)
        .max_by_key(|&(_, gain)| gain)
}
