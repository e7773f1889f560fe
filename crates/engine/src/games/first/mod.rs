//! The first games' implementations of the engine's traits. Their few weights are set by hand.

mod cat_and_mouse;
mod pawns;
mod solver;

use crate::{Blend, search::params::*};

/// These games are races and zugzwangs, which an evaluation cannot judge, so nothing is pruned.
const SEARCH: SearchParams = SearchParams {
    actions_may_keep_turn: false,
    stalemate_is_draw: false,
    draw_fade_plies: 300,

    time: TimeManagement::SHORT_GAME,
    max_fail_high_reduction: 0,

    cache_resident_depth: None,

    static_exchange: false,
    max_history_bonus: 2500,
    continuation_history: false,
    capture_history: false,
    correction_history: false,

    internal_reduction_depth: 4,
    mate_threat_guard: None,
    reverse_futility: None,
    razoring: None,
    null_move: None,
    fail_low_reduction: None,
    probcut: None,
    capture_probcut: None,
    hindsight_margin: None,
    forced_capture_depth: None,

    move_pruning: None,
    single_reply_extension: false,
    singular_extension: SingularExtension {
        min_depth: 6,
        margin: Margin { base: 20, per_ply: 4 },
        double_margin: 12,
        triple_margin: None,
        shallow_margin: None,
    },
    late_move_reductions: LateMoveReductions {
        root: -1024,
        base: 0,
        cut_node: 0,
        often_refuted: 0,
        pv_node: 1024,
        improving: 0,
        per_correction: 0,
    },

    quiescence: Quiescence {
        uses_transposition_table: false,
        detects_no_moves: true,
        has_optional_captures: true,
        delta_margin: None,
        even_capture_margin: 0,
    },
};

/// The evaluation has no phases.
const UNTAPERED: Blend = Blend { opening: 24, scales: [16, 16] };
