//! What the search needs to know of a game, beyond its rules.

use tabuleiro_rules::Refereed;

use crate::Score;

/// Judges quiet positions. A network can stand here as well as a sum of terms.
pub trait Evaluator<P>: Clone + Send + Sync {
    /// What a position is worth to the side to move.
    fn evaluate(&self, position: &P) -> Score;
}

/// A game that the search can play.
pub trait Playable: Refereed {
    /// How many values [`slot`](Self::slot) takes.
    const SLOTS: usize;
    /// Whether a side is nearly always better off for moving. In dama it often is not, which rules
    /// out null moves and pruning by the evaluation alone.
    const MOVING_HELPS: bool;

    /// A number, other than 0, that tells an action from the others of its position.
    fn code(action: Self::Action) -> u16;

    /// The piece and the target of an action, by which its record is kept.
    fn slot(&self, action: Self::Action) -> usize;

    /// Whether something must be answered, so that the evaluation cannot be trusted: a check, or
    /// a capture or a huff that is due.
    fn is_pressed(&self) -> bool;

    /// Whether a null move would tell anything about a position that is not pressed.
    fn may_pass(&self) -> bool;

    /// Roughly what an action wins at once. It is 0 for a quiet one.
    fn gain(&self, action: Self::Action) -> Score;

    /// Whether an action wins at least `threshold` once the exchanges on its target are over.
    fn holds(&self, action: Self::Action, threshold: Score) -> bool;

    /// Gives `visit` the actions that must be looked at before the evaluation is trusted.
    fn for_each_urgent(&self, visit: impl FnMut(Self::Action));

    /// Whether a side with no action has lost.
    fn loses_if_stuck(&self) -> bool;

    /// How many actions running could be undone in `self`, given that count in `before`.
    fn reversible_run(&self, before: Option<(&Self, u32)>) -> u32;

    /// Whether a count of moves, or the material, draws the last of these positions. `run` is its
    /// [`reversible_run`](Self::reversible_run).
    fn is_counted_out(history: &[Self], run: u32) -> bool;
}
