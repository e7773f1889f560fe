//! Dama's search parameters and levels.

use tabuleiro_rules::dama::KING_MOVES_LIMIT;

use crate::{Skill, search::params::*};

/// Zugzwang is common in dama, which rules out null moves and most pruning by the evaluation.
/// Captures are forced, and nodes are cheap.
pub const SEARCH: SearchParams = SearchParams {
    actions_may_keep_turn: true,
    // A side has no action without losing only after its huff has taken the opponent's last piece.
    stalemate_is_draw: false,
    draw_fade_plies: 2 * KING_MOVES_LIMIT as i32,

    time: TimeManagement::SHORT_GAME,
    max_fail_high_reduction: 0,

    cache_resident_depth: Some(3),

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
    fail_low_reduction: Some(FailLowReduction {
        min_depth: 3,
        margin: Margin { base: 20, per_ply: 8 },
        depth_divisor: 6,
    }),
    probcut: Some(ProbCut {
        margin: Margin { base: 10, per_ply: 7 },
        static_depth: 2,
        depth_percent: 40,
    }),
    capture_probcut: None,
    hindsight_margin: None,
    // Near the leaves, declining a capture is not worth the huff.
    forced_capture_depth: Some(2),

    move_pruning: None,
    single_reply_extension: true,
    singular_extension: SingularExtension {
        min_depth: 6,
        margin: Margin { base: 5, per_ply: 1 },
        double_margin: 12,
        triple_margin: None,
        shallow_margin: None,
    },
    late_move_reductions: LateMoveReductions {
        base: 1300,
        root: -1024,
        cut_node: 0,
        often_refuted: 0,
        pv_node: 1024,
        improving: 0,
        per_correction: 0,
    },

    quiescence: Quiescence {
        // Captures are few and forced, so replaying them is cheaper than a probe.
        uses_transposition_table: false,
        detects_no_moves: true,
        has_optional_captures: false,
        delta_margin: None,
        even_capture_margin: 0,
    },
};

pub const SKILLS: [Skill; 9] = [
    Skill { noticed_percent: 25, depth: 1, noise: 170 },
    Skill { noticed_percent: 42, depth: 1, noise: 150 },
    Skill { noticed_percent: 62, depth: 1, noise: 115 },
    Skill { noticed_percent: 80, depth: 2, noise: 100 },
    Skill { noticed_percent: 92, depth: 3, noise: 75 },
    Skill { noticed_percent: 100, depth: 4, noise: 52 },
    Skill { noticed_percent: 100, depth: 6, noise: 32 },
    Skill { noticed_percent: 100, depth: 8, noise: 16 },
    Skill { noticed_percent: 100, depth: 12, noise: 5 },
];
