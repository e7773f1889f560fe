//! Ratings in a championship.

use std::sync::Arc;

use tabuleiro_classroom::{PupilId, Ratings};

use crate::{play_out, with_guests};

#[test]
fn only_games_between_pupils_are_rated_and_the_ratings_give_the_next_start_numbers() {
    let mut next = with_guests(&[(5, "Sol;2016;F")]);
    for (number, entrant) in next.entrants.iter_mut().enumerate().take(4) {
        entrant.entry.is_pupil = true;
        entrant.person.as_mut().unwrap().pupil = Some(PupilId::from_stored(number.to_string()));
    }
    let mut first = next.clone();
    play_out(&mut first);
    assert_eq!(first.rated_games().len(), 6);

    next.ratings = Some(Arc::new(Ratings::of(&first.rated_games())));
    let order: Vec<_> =
        next.next_fields().0[0].participants.iter().map(|player| player.entrant).collect();
    assert_eq!(order, [0, 1, 4, 2, 3], "the guest has the initial rating");
}
