//! Exact knowledge of a drill's positions, from each game's tables.

use std::sync::OnceLock;

use tabuleiro_engine::{Playable, ProbeResult, ScoreKind};
use tabuleiro_rules::{Color, Position as _, Refereed, Role, dama, xadrez};
use tabuleiro_tablebase::LoneKingTable;

use super::DRILLS;

pub(super) trait Oracle<P> {
    /// The plies in which a side forces its goal, with the draw counters at zero.
    fn plies(&self, position: &P, side: Color) -> Option<u32>;

    /// Whether the last position's [`plies`](Self::plies) hold with the draw counters as they are.
    fn is_certain(&self, _history: &[P]) -> bool {
        true
    }
}

/// Where an ending is kept once it is solved.
pub(super) fn table_slot(army: &[Role]) -> &'static OnceLock<LoneKingTable> {
    static TABLES: [OnceLock<LoneKingTable>; DRILLS.len()] = [const { OnceLock::new() }; _];
    let first = DRILLS.iter().position(|drill| drill.army() == army);
    &TABLES[first.expect("the army is a drill's")]
}

/// An ending is solved when it is first needed.
pub(super) fn lone_king_table(army: &[Role]) -> &'static LoneKingTable {
    table_slot(army).get_or_init(|| LoneKingTable::solve(army))
}

impl Oracle<xadrez::Position> for LoneKingTable {
    fn plies(&self, position: &xadrez::Position, side: Color) -> Option<u32> {
        Self::plies(self, position, side)
    }
}

pub(super) struct DamaTablebase;

impl Oracle<dama::Position> for DamaTablebase {
    fn plies(&self, position: &dama::Position, side: Color) -> Option<u32> {
        if let Some(outcome) = dama::Position::outcome(&[*position]) {
            return (outcome.winner == Some(side)).then_some(0);
        }
        let ProbeResult::Exact(score) = dama::Position::probe(&[*position], 0)? else {
            return None;
        };
        match (score.into(), position.turn() == side) {
            (ScoreKind::Win(moves), true) => Some((2 * moves).saturating_sub(1)),
            (ScoreKind::Loss(moves), false) => Some(2 * moves),
            _ => None,
        }
    }

    fn is_certain(&self, history: &[dama::Position]) -> bool {
        let reversible =
            history.windows(2).fold(0, |run, pair| pair[1].reversible_plies(Some((&pair[0], run))));
        !matches!(dama::Position::probe(history, reversible), Some(ProbeResult::Likely(_)))
    }
}
