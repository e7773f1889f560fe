//! Static exchange evaluation: the captures on one square, each by the least piece.

use tabuleiro_rules::{
    Color, Position as _, Role, SquareSet,
    xadrez::{Action, Position, attacks},
};

use super::worth;
use crate::Score;

/// Whether the mover keeps a `margin` of 0 or more, when either side may stop at any point.
pub fn holds(position: &Position, action: Action, margin: Score) -> bool {
    let mut margin = margin - worth(action.promotion().unwrap_or(action.role()));
    if margin >= 0 || margin + worth(action.promotion().unwrap_or(action.role())) < 0 {
        return margin >= 0;
    }
    let (to, of) = (action.to(), |role| position.with_role(role));
    let (diagonal, straight) =
        (of(Role::Bishop) | of(Role::Queen), of(Role::Rook) | of(Role::Queen));
    let pawns = |color| attacks::pawn(color, to) & position.pieces(!color) & of(Role::Pawn);
    let leapers = pawns(Color::White)
        | pawns(Color::Black)
        | attacks::knight(to) & of(Role::Knight)
        | attacks::king(to) & of(Role::King);

    let (mut occupied, mut side) =
        (position.occupied() ^ SquareSet::of(action.from()), !position.turn());
    loop {
        let sliders =
            attacks::bishop(to, occupied) & diagonal | attacks::rook(to, occupied) & straight;
        let attackers = (leapers | sliders) & occupied;
        let own = attackers & position.pieces(side);
        let least = Role::ALL[..6].iter().find_map(|&role| Some((role, (own & of(role)).first()?)));
        // A king cannot take what is defended.
        let Some((role, from)) = least.filter(|&(role, _)| role != Role::King || attackers == own)
        else {
            return side != position.turn();
        };
        // The margin is now the capturer's, supposing that it too is taken.
        margin = -margin - 1 - worth(role);
        if margin >= 0 {
            return side == position.turn();
        }
        (occupied, side) = (occupied ^ SquareSet::of(from), !side);
    }
}
