//! The constants by which a game switches on and tunes each technique of the search.
//!
//! `None` or `false` switches a technique off. Margins are in the units of [`Score`], and depths
//! are in plies.

use crate::Score;

/// Everything in which the searches of two games differ.
#[derive(Clone, Copy, Debug)]
pub struct SearchParams {
    /// Whether an action, such as a huff, can leave the same side to move.
    pub actions_may_keep_turn: bool,
    /// Whether a side that has no action, and has not lost, draws. Otherwise that side has won.
    pub stalemate_is_draw: bool,
    /// After `n` reversible actions, the evaluation shrinks by `n / draw_fade_plies`, down to half.
    pub draw_fade_plies: i32,

    /// How the clock is spent.
    pub time: TimeManagement,
    /// Each fail high of an aspiration window makes the next search a ply shallower, up to so many plies.
    pub max_fail_high_reduction: i32,

    /// Nodes of up to this depth use only the start of the transposition table, which stays in the
    /// CPU cache. That pays where such a search takes less time than a cache miss.
    pub cache_resident_depth: Option<i32>,

    /// Whether static exchange evaluation can find a capture to be losing.
    pub static_exchange: bool,
    /// The most that one cutoff adds to an action's history.
    pub max_history_bonus: i32,
    /// Orders quiet actions by how well they have followed the last two actions.
    pub continuation_history: bool,
    /// Orders captures by how often they have caused a cutoff.
    pub capture_history: bool,
    /// Corrects the evaluation by its past errors in positions with the same correction keys.
    pub correction_history: bool,

    /// From this depth on, a PV node or cut node with no hash move is searched a ply less deeply.
    pub internal_reduction_depth: i32,
    /// Turns off node pruning where the side to move is far ahead but faces a mate in one.
    pub mate_threat_guard: Option<MateThreatGuard>,
    /// Cuts a node whose evaluation exceeds beta by the margin.
    pub reverse_futility: Option<ReverseFutility>,
    /// Drops into quiescence at a node whose evaluation is below alpha by the margin.
    pub razoring: Option<Razoring>,
    /// Cuts a node that reaches beta even if the side to move passes.
    pub null_move: Option<NullMove>,
    /// Searches a node less deeply if its evaluation is below beta by the margin.
    pub fail_low_reduction: Option<FailLowReduction>,
    /// Cuts a node if a shallow search exceeds beta by the margin.
    pub probcut: Option<ProbCut>,
    /// Cuts a node if a capture's shallow search exceeds beta by the margin.
    pub capture_probcut: Option<CaptureProbCut>,
    /// Hindsight: a reduced node loses another ply if the action lowered its mover's evaluation by more than this.
    /// A node reduced by three plies or more regains one if the evaluation rose.
    pub hindsight_margin: Option<Score>,
    /// Up to this depth, a non-PV node never declines a due capture, even where the rules allow it.
    pub forced_capture_depth: Option<i32>,

    /// Skips unpromising actions after the first.
    pub move_pruning: Option<MovePruning>,
    /// Searches the only action of a forced position one ply deeper, if the search has a fixed depth.
    /// Under a limit of time or nodes, the extension loses matches.
    pub single_reply_extension: bool,
    /// Extends the hash move if no other action comes near its score.
    pub singular_extension: SingularExtension,
    /// Searches late actions less deeply at first.
    pub late_move_reductions: LateMoveReductions,

    /// What the quiescence search does.
    pub quiescence: Quiescence,
}

/// A margin that grows with the depth.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    /// The margin at depth 0.
    pub base: Score,
    /// What each ply adds.
    pub per_ply: Score,
}

impl Margin {
    #[inline(always)]
    pub(super) fn at(self, depth: i32) -> Score {
        self.base + self.per_ply * depth
    }
}

/// Time management. No new depth starts after the time of a typical move, multiplied by a factor
/// that grows with the doubt about the best action.
#[derive(Clone, Copy, Debug)]
pub struct TimeManagement {
    /// A typical move takes the remaining time divided by this many moves.
    pub horizon: u32,
    /// It also takes this much of the increment.
    pub increment_percent: u32,
    /// The search is aborted after the time of this many typical moves.
    pub hard_limit_factor: u32,
    /// The factor when the best action has taken all the nodes.
    pub base: f64,
    /// What the other actions would add to the factor by taking all the nodes.
    pub per_rivals_share: f64,
    /// The share by which the factor grows for each point that the score has just fallen.
    pub per_score_drop: f64,
}

impl TimeManagement {
    /// For a game that is mostly decided within thirty moves.
    pub const SHORT_GAME: Self = Self {
        horizon: 24,
        increment_percent: 75,
        hard_limit_factor: 5,
        base: 0.6,
        per_rivals_share: 1.6,
        per_score_drop: 0.0,
    };
}

/// Reverse futility pruning.
#[derive(Clone, Copy, Debug)]
pub struct ReverseFutility {
    /// The greatest depth at which it applies.
    pub max_depth: i32,
    /// The margin for each ply of depth.
    pub per_ply: Score,
    /// Added to the margin where the opponent [attacks a piece](crate::Playable::has_attacked_piece).
    pub if_attacked: Score,
    /// Added to the margin elsewhere. It must not exceed `if_attacked`.
    pub if_safe: Score,
}

/// Razoring.
#[derive(Clone, Copy, Debug)]
pub struct Razoring {
    /// The greatest depth at which it applies.
    pub max_depth: i32,
    /// The margin for each ply of depth.
    pub per_ply: Score,
}

/// Where to look for a mate threat before pruning.
#[derive(Clone, Copy, Debug)]
pub struct MateThreatGuard {
    /// The least depth at which to look.
    pub min_depth: i32,
    /// How far above beta the evaluation must be.
    pub margin: Score,
}

/// Null-move pruning.
#[derive(Clone, Copy, Debug)]
pub struct NullMove {
    /// The least depth at which to try a null move.
    pub min_depth: i32,
    /// The plies by which the search after the null move is always reduced.
    pub base_reduction: i32,
    /// The reduction grows by a ply for each so many plies of depth.
    pub depth_divisor: i32,
    /// The reduction grows by a ply for each so many points above beta.
    pub surplus_divisor: Score,
    /// The most plies that the points above beta can add.
    pub max_surplus_reduction: i32,
}

/// The reduction of a node that is expected to fail low.
#[derive(Clone, Copy, Debug)]
pub struct FailLowReduction {
    /// The least depth at which to reduce.
    pub min_depth: i32,
    /// How far below beta the evaluation must be.
    pub margin: Margin,
    /// The reduction is one ply, and one more for each so many plies of depth.
    pub depth_divisor: i32,
}

/// ProbCut, which replaces null-move pruning in a game with frequent zugzwang.
#[derive(Clone, Copy, Debug)]
pub struct ProbCut {
    /// How far above beta the shallow search must score.
    pub margin: Margin,
    /// Up to this depth, the evaluation replaces the shallow search.
    pub static_depth: i32,
    /// The shallow search's depth, as a percentage of the node's.
    pub depth_percent: i32,
}

/// ProbCut that tries only captures.
#[derive(Clone, Copy, Debug)]
pub struct CaptureProbCut {
    /// How far above beta the shallow search must score.
    pub margin: Score,
    /// The same, where the evaluation is improving.
    pub improving_margin: Score,
    /// By how many plies the search is shallower.
    pub reduction: i32,
}

/// Late move pruning, futility pruning, history pruning and SEE pruning. The "reduced depth" is the
/// node's depth less the action's base late move reduction, and adjusted by a quiet action's move score.
#[derive(Clone, Copy, Debug)]
pub struct MovePruning {
    /// Late move pruning starts after this many actions plus the square of the depth, or after half
    /// of that sum if the position is not improving.
    pub late_move_base: i32,
    /// The greatest reduced depth at which futility pruning applies.
    pub futility_max_depth: i32,
    /// How far below alpha the evaluation must be, by reduced depth.
    pub futility_margin: Margin,
    /// A quiet action is pruned if its move score is below minus this times the depth.
    pub history_margin: i32,
    /// A quiet action is pruned if its exchange loses this times the square of the reduced depth.
    pub quiet_see_margin: Score,
    /// A capture is pruned if its exchange loses this times the depth.
    pub capture_see_margin: Score,
}

/// Singular extensions.
#[derive(Clone, Copy, Debug)]
pub struct SingularExtension {
    /// The least depth at which the other actions are searched without the hash move.
    pub min_depth: i32,
    /// By how much the hash move must beat them all.
    pub margin: Margin,
    /// A second ply is added if the hash move beats them by this much more.
    pub double_margin: Score,
    /// A third ply is added to a quiet hash move that beats them by this much more.
    pub triple_margin: Option<Score>,
    /// Below `min_depth`, a cut node's hash move is extended if the evaluation is this far below alpha.
    pub shallow_margin: Option<Score>,
}

/// Adjustments to the logarithmic table of late move reductions, in 1024ths of a ply.
#[derive(Clone, Copy, Debug)]
pub struct LateMoveReductions {
    /// Added to every reduction below the root.
    pub base: i32,
    /// Added at the root, where no other adjustment applies.
    pub root: i32,
    /// Added at an expected cut node.
    pub cut_node: i32,
    /// Added where the opponent has already refuted three actions of the node.
    pub often_refuted: i32,
    /// Subtracted at a PV node.
    pub pv_node: i32,
    /// Subtracted where the position is improving.
    pub improving: i32,
    /// Subtracted for each point by which the evaluation is corrected, up to 100: such a position is hard to judge.
    pub per_correction: i32,
}

/// The quiescence search.
#[derive(Clone, Copy, Debug)]
pub struct Quiescence {
    /// Whether to probe and store in the transposition table.
    pub uses_transposition_table: bool,
    /// Whether to check that the side to move has an action before standing pat.
    pub detects_no_moves: bool,
    /// Whether a position that is not forced can have captures to search.
    pub has_optional_captures: bool,
    /// Delta pruning: skips a capture that falls short of alpha by this margin. With a margin, losing
    /// captures and quiet evasions are skipped too, once one line avoids a loss.
    pub delta_margin: Option<Score>,
    /// With delta pruning, skips a capture that wins no material if the evaluation is this far below alpha.
    pub even_capture_margin: Score,
}
