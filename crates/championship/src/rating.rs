//! What a championship takes from the school's ratings, and gives to them.

use tabuleiro_classroom::{INITIAL_RATING, PupilId, RatedGame};
use tabuleiro_table::Sides;
use tabuleiro_tournament::Verdict;

use crate::Championship;

impl Championship {
    fn pupil(&self, number: usize) -> Option<&PupilId> {
        self.entrants[number].person.as_ref()?.pupil.as_ref()
    }

    /// The rating of a player, or of a team. A guest counts as a pupil who has not played.
    pub(crate) fn mean_rating(&self, members: &[usize]) -> u32 {
        let rating = |&number: &usize| {
            let known = self.ratings.as_ref().zip(self.pupil(number));
            known.map_or(INITIAL_RATING, |(ratings, pupil)| {
                ratings.rating(self.state.settings.game, pupil)
            })
        };
        members.iter().map(rating).sum::<u32>() / members.len().max(1) as u32
    }

    /// The results between two pupils. A match of two games has one result.
    pub fn rated_games(&self) -> Vec<RatedGame> {
        let (state, mut games) = (&self.state, Vec::new());
        for (index, round) in state.rounds.iter().enumerate() {
            for game in round.all_games().filter(|game| {
                game.entrants.iter().all(|&number| self.entrants[number].entry.is_pupil)
            }) {
                let Some(verdict @ Verdict::Played(_)) = state.verdict(index, game) else {
                    continue;
                };
                games.push(RatedGame {
                    game: state.settings.game,
                    played_at: round.paired_at,
                    players: Sides::from_fn(|side| {
                        self.pupil(game.entrants[side as usize]).cloned()
                    }),
                    winner: verdict.winner(state.settings.games()),
                });
            }
        }
        games
    }
}
