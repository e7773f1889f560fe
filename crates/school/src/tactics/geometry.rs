//! Forks, pins, skewers and discovered attacks. Each counts only if the line goes on to profit by it.

use tabuleiro_rules::{Move, Refereed, Role, Square, SquareSet, xadrez::attacks};

use super::{Tactic, worth};

/// The tactic of a first move, with the attacks that show it. `reply` and `harvest` follow it.
pub fn tactic_of<P: Refereed>(
    [before, after]: [&P; 2],
    [first, reply, harvest]: [&Move; 3],
) -> Option<(Tactic, Vec<Vec<Square>>)> {
    let (at, taken) = (first.to(), *harvest.routes[0].captured.first()?);
    let (by, board) = (after.piece_at(at)?.role, occupied(after));
    let enemy = |square| after.piece_at(square).filter(|it| it.color != first.piece.color);
    let is_prey = |&square: &Square| {
        enemy(square)
            .is_some_and(|it| it.role == Role::King || square == taken || worth(it.role) > 1)
    };
    let reached = reach(after, at, board);
    let prey: Vec<_> = reached.filter(is_prey).collect();
    if harvest.from() == at && prey.len() > 1 && prey.contains(&taken) {
        return Some((Tactic::Fork { by }, prey.iter().map(|&it| vec![at, it]).collect()));
    }

    // What stands behind a piece, as another sees it.
    let behind = |from, front| {
        let beyond = reach(after, from, board & !SquareSet::of(front)) & !reach(after, from, board);
        (beyond & board).first().filter(|&back| enemy(back).is_some())
    };
    if harvest.from() == at
        && reached.contains(reply.from())
        && behind(at, reply.from()) == Some(taken)
    {
        return Some((Tactic::Skewer { by }, vec![vec![at, taken]]));
    }

    let is_own = |square| after.piece_at(square).is_some_and(|it| it.color == first.piece.color);
    let pin = board.filter(|&square| is_own(square)).find_map(|from| {
        let back = behind(from, taken)?;
        let (shield, shielded) = (enemy(taken)?.role, enemy(back)?.role);
        let is_pinned = shielded == Role::King || worth(shielded) > worth(shield);
        let tactic = if from == at { Tactic::Pin { by } } else { Tactic::OnPinned { by } };
        (is_pinned && reached.contains(taken)).then(|| (tactic, vec![vec![from, back]]))
    });
    let unmasked = board
        .filter(|&square| is_own(square) && before.piece_at(square) == after.piece_at(square))
        .find_map(|from| {
            let mut new = reach(after, from, board) & !reach(before, from, occupied(before));
            let is_target = |&it: &Square| {
                enemy(it).is_some_and(|piece| piece.role == Role::King)
                    || [from, it] == [harvest.from(), taken]
            };
            Some(vec![from, new.find(is_target)?])
        });
    unmasked.map(|line| (Tactic::Discovery, vec![line])).or(pin)
}

fn occupied(position: &impl Refereed) -> SquareSet {
    Square::all().filter(|&square| position.piece_at(square).is_some()).collect()
}

/// The squares that a piece attacks. No piece of dama does so from where it stands.
fn reach(position: &impl Refereed, from: Square, occupied: SquareSet) -> SquareSet {
    position.piece_at(from).map_or(SquareSet::EMPTY, |piece| match piece.role {
        Role::Pawn => attacks::pawn(piece.color, from),
        Role::Knight => attacks::knight(from),
        Role::Bishop => attacks::bishop(from, occupied),
        Role::Rook => attacks::rook(from, occupied),
        Role::Queen => attacks::bishop(from, occupied) | attacks::rook(from, occupied),
        Role::King => attacks::king(from),
        Role::Man | Role::Crowned => SquareSet::EMPTY,
    })
}
