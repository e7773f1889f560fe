//! One game, as a file holds it.

use tabuleiro_rules::Letters;

use crate::{AnyTree, GameResult, Tags, write};

/// A game's tags, moves and result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Its tags. Those that tell the position, the rules and the result are written afresh.
    pub tags: Tags,
    /// Its moves, comments and variations.
    pub tree: AnyTree,
    /// Its result.
    pub result: GameResult,
}

impl Record {
    /// Puts a record together.
    pub fn new(tags: Tags, tree: impl Into<AnyTree>, result: GameResult) -> Self {
        Self { tags, tree: tree.into(), result }
    }

    /// The game in PGN's export format or as PDN 3.0, ending in a blank line. Other programs read
    /// only English letters.
    pub fn write(&self, letters: Letters) -> String {
        write::record(self, letters)
    }
}
