//! Manual changes to a pairing, and warnings about the rules that they break.

use tabuleiro_rules::Color;

use crate::{Board, Round, System, Tournament, TournamentError, card::DRAW, swiss::ColourHistory};

/// A rule that a round breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingWarning {
    /// These two players have already played each other.
    Repeat([usize; 2]),
    /// The player gets this colour for the third time running, or three times more than the other.
    Colour(usize, Color),
    /// This player has had a bye, or a win without playing.
    SecondBye(usize),
}

impl Tournament {
    /// Forces a pairing, White first, in the last round. Displaced opponents play each other or the
    /// player who had the bye, or else get the bye. Withdrawn players are left unpaired.
    pub fn seat(&mut self, players: [usize; 2]) -> Result<(), TournamentError> {
        let is_valid_pair =
            players[0] != players[1] && players.iter().all(|&player| player < self.players.len());
        let earlier = self.cards(self.rounds.len().saturating_sub(1));
        let round =
            self.rounds.last_mut().filter(|_| is_valid_pair).ok_or(TournamentError::Stale)?;
        if round.boards.iter().any(|board| board.players == players) {
            return Ok(());
        }
        let mut board_indexes: Vec<_> =
            players.iter().filter_map(|&player| round.board_of(player)).collect();
        board_indexes.sort();
        board_indexes.dedup();
        let disturbed =
            board_indexes.iter().flat_map(|&board_index| round.boards[board_index].players);
        let mut displaced: Vec<_> =
            disturbed.chain(round.bye).filter(|player| !players.contains(player)).collect();
        displaced.retain(|&player| !self.players[player].has_withdrawn);
        round.bye = if displaced.len() % 2 == 1 { displaced.pop() } else { None };
        round.excused.retain(|player| !players.contains(player));

        let mut boards = vec![players];
        if let [a, b] = displaced[..] {
            let [own, theirs] =
                [a, b].map(|player| ColourHistory::after(earlier[player].colours()));
            boards.push(own.allocate_colour(&theirs).unwrap_or(Color::White).pick([a, b], [b, a]));
        }
        if let Some(&spare) = board_indexes.get(boards.len()) {
            round.boards.remove(spare);
        }
        // The other boards keep their numbers, unless a board was removed.
        for (index, board) in boards.into_iter().map(Board::new).enumerate() {
            match board_indexes.get(index) {
                Some(&board_index) => round.boards[board_index] = board,
                None => round.boards.push(board),
            }
        }
        Ok(())
    }

    /// The pairing rules that the round at `index` breaks.
    pub fn warnings(&self, index: usize) -> Vec<PairingWarning> {
        let (cards, Round { boards, bye, .. }) = (self.cards(index), &self.rounds[index]);
        let is_swiss = self.format.system == System::Swiss;
        let mut warnings = Vec::new();
        let is_top_scorer = |player: usize| {
            index + 1 == self.length() && cards[player].halves() > DRAW * index as u32
        };
        for board in boards {
            let [white, black] = board.players;
            let is_bound = is_swiss && !is_top_scorer(white) && !is_top_scorer(black);
            warnings.extend(
                (cards[white].meetings(black) > 0).then_some(PairingWarning::Repeat(board.players)),
            );
            for (side, player) in Color::ALL.into_iter().zip(board.players) {
                let is_too_many =
                    is_bound && ColourHistory::after(cards[player].colours()).forbid(side);
                warnings.extend(is_too_many.then_some(PairingWarning::Colour(player, side)));
            }
        }
        warnings.extend(
            bye.filter(|&player| is_swiss && cards[player].unplayed_wins() > 0)
                .map(PairingWarning::SecondBye),
        );
        warnings
    }
}
