//! The standings of teams.

use tabuleiro_rules::Color;

use super::TeamTournament;
use crate::{
    Standing, TieBreak,
    standings::{TieBreakContext, apply_tie_break, apply_value, by_score},
};

impl TeamTournament {
    /// The standings after the completed rounds, best first, by the primary score. A line's values are the other
    /// score, the direct encounter, Sonneborn-Berger, and then the half points on each board.
    pub fn standings(&self) -> Vec<Standing> {
        let (format, rounds) = (self.format, self.rounds_played());
        let [primary, secondary] =
            [format.primary, format.primary.other()].map(|score| self.cards(rounds, score));
        let context =
            TieBreakContext::new(&primary, format.system, format.primary.win(format.boards));
        let (mut lines, by_board) = (by_score(&primary, &[]), self.halves_by_board(rounds));
        apply_value(&mut lines, |team| secondary[team].halves());
        apply_tie_break(&mut lines, &context, TieBreak::Direct);
        apply_tie_break(&mut lines, &context, TieBreak::SonnebornBerger);
        (0..format.boards).for_each(|board| apply_value(&mut lines, |team| by_board[team][board]));
        lines
    }

    /// A line's score and values, as the numbers that are displayed.
    pub fn figures(&self, line: &Standing) -> Vec<f64> {
        let primary = self.format.primary;
        let figure = |(index, &value): (usize, &u32)| match index {
            0 => primary.other().points(value),
            1 => value.into(),
            2 => primary.points(value) * primary.points(1),
            _ => f64::from(value) / 2.0,
        };
        [primary.points(line.halves)]
            .into_iter()
            .chain(line.values.iter().enumerate().map(figure))
            .collect()
    }

    fn halves_by_board(&self, rounds: usize) -> Vec<Vec<u32>> {
        let mut sums = vec![vec![0; self.format.boards]; self.teams.len()];
        for played in self.rounds[..rounds].iter().flat_map(|round| &round.matches) {
            for (team, first) in played.teams.into_iter().zip(Color::ALL) {
                sums[team]
                    .iter_mut()
                    .zip(played.board_halves(first))
                    .for_each(|(sum, halves)| *sum += halves);
            }
        }
        sums
    }
}
