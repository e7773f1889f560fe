//! What the search needs to know of a game, beyond its rules.

use tabuleiro_rules::{GameKind, Refereed};

use crate::Score;

/// Judges quiet positions. A network can stand here as well as a sum of terms.
pub trait Evaluator<P>: Clone + Send + Sync {
    /// What a position is worth to the side to move.
    fn evaluate(&self, position: &P) -> Score;
}

/// What endgame tables say of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// Its true score.
    Certain(Score),
    /// A guide, where a draw count that is running may spoil a win.
    Likely(Score),
}

/// A game that the search can play.
pub trait Playable: Refereed {
    /// How many values [`slot`](Self::slot) takes.
    const SLOTS: usize;
    /// Where the search differs. In dama a side is often worse off for having to move, which rules
    /// out null moves and most pruning by the evaluation; captures are forced, and nodes are cheap.
    const IS_XADREZ: bool = matches!(Self::GAME, GameKind::Xadrez);
    /// Twice the reversible actions that draw a game. An evaluation fades to half along them.
    const FADING: i32;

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

    /// Tells whether an action gives check with the piece that it moves.
    #[inline(always)]
    fn checks_by(&self) -> impl Fn(Self::Action) -> bool {
        |_| false
    }

    /// Parts of the position that change slowly, by which errors of the evaluation are remembered.
    #[inline(always)]
    fn skeletons(&self) -> Option<[u64; 3]> {
        None
    }

    /// Gives `visit` the actions that must be looked at before the evaluation is trusted.
    fn for_each_urgent(&self, visit: impl FnMut(Self::Action));

    /// What it costs to turn down the captures that are due, where the rules allow that.
    #[inline(always)]
    fn forfeit(&self) -> Option<Score> {
        None
    }

    /// Whether the side to move has no action.
    #[inline(always)]
    fn is_stuck(&self) -> bool {
        self.count_actions() == 0
    }

    /// Whether a side with no action has lost.
    fn loses_if_stuck(&self) -> bool;

    /// How many actions running could be undone in `self`, given that count in `before`.
    fn reversible_run(&self, before: Option<(&Self, u32)>) -> u32;

    /// Whether a count of moves, or the material, draws the last of these positions. `run` is its
    /// [`reversible_run`](Self::reversible_run).
    fn is_counted_out(history: &[Self], run: u32) -> bool;

    /// What tables say of the last of these positions, likewise.
    fn look_up(_history: &[Self], _run: u32) -> Option<Knowledge> {
        None
    }
}
