//! Xadrez's search parameters and levels.

use crate::{Skill, search::params::*};

pub const SEARCH: SearchParams = SearchParams {
    actions_may_keep_turn: false,
    stalemate_is_draw: true,
    // Twice the plies of the fifty-move rule.
    draw_fade_plies: 200,

    time: TimeManagement {
        horizon: 36,
        increment_percent: 58,
        hard_limit_factor: 7,
        base: 0.42,
        per_rivals_share: 2.2,
        per_score_drop: 0.015,
    },
    max_fail_high_reduction: 3,

    cache_resident_depth: None,

    static_exchange: true,
    max_history_bonus: 1800,
    continuation_history: true,
    capture_history: true,
    correction_history: true,

    internal_reduction_depth: 6,
    mate_threat_guard: Some(MateThreatGuard { min_depth: 3, margin: 200 }),
    reverse_futility: Some(ReverseFutility {
        max_depth: 8,
        per_ply: 62,
        if_attacked: 25,
        if_safe: -15,
    }),
    razoring: Some(Razoring { max_depth: 3, per_ply: 275 }),
    null_move: Some(NullMove {
        min_depth: 2,
        base_reduction: 6,
        depth_divisor: 4,
        surplus_divisor: 210,
        max_surplus_reduction: 3,
    }),
    fail_low_reduction: None,
    probcut: None,
    capture_probcut: Some(CaptureProbCut { margin: 155, improving_margin: 105, reduction: 3 }),
    hindsight_margin: Some(115),
    forced_capture_depth: None,

    move_pruning: Some(MovePruning {
        late_move_base: 5,
        futility_max_depth: 7,
        futility_margin: Margin { base: 15, per_ply: 52 },
        history_margin: 5000,
        quiet_see_margin: 36,
        capture_see_margin: 112,
    }),
    single_reply_extension: false,
    singular_extension: SingularExtension {
        min_depth: 5,
        margin: Margin { base: 0, per_ply: 2 },
        double_margin: 8,
        triple_margin: Some(70),
        shallow_margin: Some(25),
    },
    late_move_reductions: LateMoveReductions {
        base: 1100,
        root: -200,
        cut_node: 1100,
        often_refuted: 1000,
        pv_node: 1300,
        improving: 900,
        per_correction: 12,
    },

    quiescence: Quiescence {
        uses_transposition_table: true,
        detects_no_moves: false,
        has_optional_captures: true,
        delta_margin: Some(180),
        even_capture_margin: 80,
    },
};

pub const SKILLS: [Skill; 9] = [
    Skill { noticed_percent: 3, depth: 0, noise: 300 },
    Skill { noticed_percent: 12, depth: 0, noise: 235 },
    Skill { noticed_percent: 30, depth: 0, noise: 165 },
    Skill { noticed_percent: 25, depth: 1, noise: 195 },
    Skill { noticed_percent: 39, depth: 1, noise: 170 },
    Skill { noticed_percent: 52, depth: 2, noise: 155 },
    Skill { noticed_percent: 69, depth: 2, noise: 125 },
    Skill { noticed_percent: 81, depth: 3, noise: 98 },
    Skill { noticed_percent: 100, depth: 3, noise: 18 },
];
