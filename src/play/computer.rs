//! The computer's seat at the table.

use tabuleiro_engine::{Level, Opponent};
use tabuleiro_rules::Color;
use tabuleiro_table::{Deed, Table};

pub struct Computer {
    pub side: Color,
    level: Level,
    opponent: Opponent,
}

impl Computer {
    pub fn new(level: Level, side: Color) -> Self {
        Self { side, level, opponent: Opponent::new(level) }
    }

    pub fn for_rematch(&self) -> Self {
        Self::new(self.level, !self.side)
    }

    /// What it does now, if it has an offer to answer or a move to make.
    pub fn deed(&self, table: &Table) -> Option<Deed> {
        let game = table.game();
        let wants_draw = || self.opponent.wants_draw(game, self.side);
        if table.offer() == Some(!self.side) {
            return Some(if wants_draw() { Deed::AcceptDraw } else { Deed::DeclineDraw });
        }
        if table.outcome().is_some() || game.turn() != self.side {
            return None;
        }
        let claim = table.claims().first().copied().filter(|_| wants_draw());
        claim.map(Deed::Claim).or_else(|| self.opponent.action(game).map(Deed::Move))
    }
}
