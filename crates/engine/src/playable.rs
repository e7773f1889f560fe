//! What the search needs to know about a game, beyond its rules.

use tabuleiro_rules::{Color, Refereed};

use crate::{Score, SearchParams, Skill, net::Planes};

/// A tablebase's score of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeResult {
    /// The true score.
    Exact(Score),
    /// Only an estimate, because a draw counter is running and may expire before the win.
    Likely(Score),
}

/// A game that the search can play.
pub trait Playable: Refereed {
    /// The techniques that the search uses in this game, and their tuning.
    const SEARCH: SearchParams;
    /// The handicaps of levels 1 to 9.
    const SKILLS: [Skill; 9];
    /// The number of values of [`history_index`](Self::history_index).
    const HISTORY_INDICES: usize;
    /// The number of [`planes`](Self::planes) that the game uses.
    const PLANES: usize = 0;

    /// A net's inputs, as one side sees the board: its own pieces first, and moving upward.
    #[inline(always)]
    fn planes(&self, _side: Color) -> Planes {
        [0; 12]
    }

    /// A non-zero code that tells an action from the others of its position.
    fn code(action: Self::Action) -> u16;

    /// An action's index in the continuation and capture histories: its piece and its target.
    fn history_index(&self, action: Self::Action) -> usize;

    /// Whether the side to move is in check, or has a capture or a huff due. The static evaluation
    /// of such a position cannot be trusted.
    fn is_forced(&self) -> bool;

    /// Whether null-move pruning, ProbCut and move pruning are safe in a position that is not forced.
    fn allows_pruning(&self) -> bool;

    /// Roughly the material that an action wins at once. It is 0 for a quiet action.
    fn gain(&self, action: Self::Action) -> Score;

    /// Static exchange evaluation: whether an action wins at least `threshold` once the captures on
    /// its target square are over.
    fn see_ge(&self, action: Self::Action, threshold: Score) -> bool;

    /// A predicate that tells whether an action gives direct check.
    #[inline(always)]
    fn check_detector(&self) -> impl Fn(Self::Action) -> bool {
        |_| false
    }

    /// Whether the opponent could mate with a direct check, if it were the opponent's turn.
    #[inline(always)]
    fn faces_mate_threat(&self) -> bool {
        let Some(passed) = self.pass() else { return false };
        let (gives_check, mut mates) = (passed.check_detector(), false);
        passed.for_each_action(
            #[inline(always)]
            |action| mates = mates || gives_check(action) && passed.after(action).has_no_moves(),
        );
        mates
    }

    /// The squares that the opponent attacks, for the history of quiet actions. A game that has any must keep an action's
    /// origin and target in the low 12 bits of its [`code`](Self::code).
    #[inline(always)]
    fn threats(&self) -> u64 {
        0
    }

    /// Whether the [`threats`](Self::threats) include a piece of the side to move that is worth saving.
    #[inline(always)]
    fn has_attacked_piece(&self, _threats: u64) -> bool {
        false
    }

    /// Keys for correction history: hashes of three parts of the position that change slowly.
    #[inline(always)]
    fn correction_keys(&self) -> [u64; 3] {
        [0; 3]
    }

    /// Visits the actions that quiescence searches: captures, promotions, huffs and check evasions.
    fn for_each_noisy(&self, visit: impl FnMut(Self::Action));

    /// The cost of declining the captures that are due, where the rules allow that.
    #[inline(always)]
    fn declined_capture_cost(&self) -> Option<Score> {
        None
    }

    /// Whether a move that misses a capture is legal, at the price of a huff or for free.
    fn may_miss_captures(&self) -> bool {
        false
    }

    /// Whether the side to move has no action.
    #[inline(always)]
    fn has_no_moves(&self) -> bool {
        self.count_actions() == 0
    }

    /// Whether the side to move has lost, given that it has no action.
    fn loses_without_moves(&self) -> bool;

    /// The number of consecutive reversible actions that led to this position. `before` is the
    /// previous position with its own count.
    fn reversible_plies(&self, before: Option<(&Self, u32)>) -> u32;

    /// Whether a move counter or insufficient material draws the last position of `history`, whose
    /// [`reversible_plies`](Self::reversible_plies) are `reversible`.
    fn is_drawn_by_rule(history: &[Self], reversible: u32) -> bool;

    /// Probes the tablebase for the last position of `history`, if the game has a tablebase.
    fn probe(_history: &[Self], _reversible: u32) -> Option<ProbeResult> {
        None
    }
}
