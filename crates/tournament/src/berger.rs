//! Berger's tables, as in FIDE's C.05, annex 1.

/// An odd number of players gets one more place, whose opponent rests.
pub fn places(players: usize) -> usize {
    players.next_multiple_of(2)
}

/// White and Black on each board of a round, which is counted from 0.
pub fn boards(places: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    // The last place stays, and the others turn by half of the circle each round.
    let circle = places - 1;
    let head = round * (places / 2) % circle;
    let first = if round.is_multiple_of(2) { [head, circle] } else { [circle, head] };
    let facing = move |step| [(head + step) % circle, (head + circle - step) % circle];
    [first].into_iter().chain((1..places / 2).map(facing))
}
