//! Xadrez's search parameters and levels.

use crate::{Skill, search::params::*};

pub const SEARCH: SearchParams = SearchParams {
    actions_may_keep_turn: false,
    stalemate_is_draw: true,
    // Twice the plies of the fifty-move rule.
    draw_fade_plies: 200,

    prefetch: Prefetch::AfterMove,
    cache_resident_depth: None,

    static_exchange: true,
    continuation_history: true,
    capture_history: true,
    correction_history: true,

    mate_threat_guard: Some(MateThreatGuard { min_depth: 3, margin: 200 }),
    reverse_futility: Some(ShallowMargin { max_depth: 8, per_ply: 60 }),
    razoring: Some(ShallowMargin { max_depth: 3, per_ply: 250 }),
    null_move: Some(NullMove {
        min_depth: 3,
        base_reduction: 5,
        depth_divisor: 4,
        surplus_divisor: 180,
        max_surplus_reduction: 3,
    }),
    fail_low_reduction: None,
    probcut: None,
    capture_probcut: Some(CaptureProbCut { margin: 180, improving_margin: 130, reduction: 3 }),
    hindsight_margin: Some(90),
    forced_capture_depth: None,

    move_pruning: Some(MovePruning {
        late_move_base: 6,
        futility_max_depth: 7,
        futility_margin: Margin { base: 55, per_ply: 75 },
        history_margin: 7000,
        quiet_see_margin: 25,
        capture_see_margin: 90,
    }),
    single_reply_extension: false,
    singular_margin: Margin { base: 0, per_ply: 2 },
    shallow_singular_margin: Some(25),
    late_move_reductions: LateMoveReductions { base: 850, cut_node: 1024, improving: 1024 },

    quiescence: Quiescence {
        uses_transposition_table: true,
        detects_no_moves: false,
        has_optional_captures: true,
        delta_margin: Some(180),
        even_capture_margin: 120,
    },
};

pub const SKILLS: [Skill; 9] = [
    Skill { noticed_percent: 3, depth: 0, noise: 300 },
    Skill { noticed_percent: 12, depth: 0, noise: 235 },
    Skill { noticed_percent: 30, depth: 0, noise: 165 },
    Skill { noticed_percent: 25, depth: 1, noise: 195 },
    Skill { noticed_percent: 39, depth: 1, noise: 170 },
    Skill { noticed_percent: 56, depth: 2, noise: 150 },
    Skill { noticed_percent: 74, depth: 2, noise: 115 },
    Skill { noticed_percent: 90, depth: 3, noise: 90 },
    Skill { noticed_percent: 100, depth: 4, noise: 75 },
];
