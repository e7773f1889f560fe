//! Berger tables for round robins, as in FIDE's C.05, annex 1.

use crate::swiss::Pairing;

/// A round, which is counted from 0, with the player who rests in it.
pub fn round(players: usize, round: usize) -> Pairing {
    let (resting, boards): (Vec<_>, Vec<_>) =
        boards(places(players), round).partition(|board| board.contains(&players));
    Pairing { boards, bye: resting.into_iter().flatten().min() }
}

/// The size of the table. An odd number of players gets a dummy, whose opponent has a bye.
pub fn places(players: usize) -> usize {
    players.next_multiple_of(2)
}

/// White and Black on each board of a round, which is counted from 0.
pub fn boards(places: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    // The circle method: the last place is fixed, and the others rotate by half a circle each
    // round.
    let circle = places - 1;
    let head = round * (places / 2) % circle;
    let first = if round.is_multiple_of(2) { [head, circle] } else { [circle, head] };
    let facing = move |step| [(head + step) % circle, (head + circle - step) % circle];
    [first].into_iter().chain((1..places / 2).map(facing))
}
