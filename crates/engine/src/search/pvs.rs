//! Principal variation search (PVS): alpha-beta that tests later actions with a null window.

use super::{
    ordering::MovePicker,
    pruning::{Candidate, MoveDecision},
    stack::{Frame, MAX_PLY},
    transposition::{Bound, TtEntry},
    worker::Worker,
};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
};

/// The arguments of the search of one node.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    /// Whether the node is expected to fail high.
    pub cut_node: bool,
    /// The code of the action that a singular extension search leaves out, or 0.
    pub excluded: u16,
}

impl Window {
    pub fn new(alpha: Score, beta: Score, depth: i32) -> Self {
        Self { alpha, beta, depth, cut_node: false, excluded: 0 }
    }

    /// A null window, which only tests whether the score reaches `beta`.
    pub fn null(beta: Score, depth: i32, cut_node: bool) -> Self {
        Self { cut_node, ..Self::new(beta - 1, beta, depth) }
    }

    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is known about a node before its actions are searched.
pub struct NodeInfo {
    pub window: Window,
    pub is_pv: bool,
    pub entry: Option<TtEntry>,
    /// The static evaluation. A forced position has none.
    pub evaluation: Option<Score>,
    /// Whether the evaluation is higher than two plies ago, or that ply has none.
    pub is_improving: bool,
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// Searches the position after a move, and returns its score for the side that moved.
    #[inline(always)]
    pub fn search_child(&mut self, keeps_turn: bool, window: Window) -> Score {
        if keeps_turn {
            // An action that keeps the turn, such as a huff, uses no depth.
            self.search(Window { depth: window.depth + 1, ..window })
        } else {
            -self.search(Window { alpha: -window.beta, beta: -window.alpha, ..window })
        }
    }

    #[inline(always)]
    pub fn search(&mut self, window: Window) -> Score {
        let (ply, is_pv) = (self.stack.ply(), window.is_pv());
        self.lines[ply].clear();
        let is_leaf = window.depth <= 0 || ply >= MAX_PLY - 1;
        match self.terminal_score(is_pv && !is_leaf) {
            Some(score) => score,
            None if is_leaf => self.quiescence(window.alpha, window.beta),
            None => self.cpu.run(
                #[inline(always)]
                move || self.search_node(window),
            ),
        }
    }

    #[inline(always)]
    fn search_node(&mut self, mut window: Window) -> Score {
        let is_pv = window.is_pv();
        let Frame { distance, is_forced, .. } = *self.stack.top();
        // Mate distance pruning.
        window.alpha = window.alpha.max(distance - WIN - 1);
        window.beta = window.beta.min(WIN - distance);
        if window.alpha >= window.beta {
            return window.alpha;
        }

        // Transposition table cutoff.
        let entry = self
            .probe_and_evaluate(self.stack.address(window.depth))
            .filter(|_| window.excluded == 0);
        if let Some(entry) = entry
            .filter(|entry| !is_pv && entry.depth >= window.depth && entry.decides(window.beta))
        {
            return entry.score;
        }
        let evaluation = if is_forced { None } else { Some(self.evaluate()) };
        let is_improving = evaluation.is_some() && evaluation > self.stack.earlier(2).evaluation;
        let next = self.stack.next_mut();
        (next.killer, next.cutoffs) = (0, 0);

        let mut node = NodeInfo { window, is_pv, entry, evaluation, is_improving };
        if self.options.is_selective
            && let Some(score) = self.prune_node(&mut node)
        {
            return score;
        }
        // Near the leaves, assume that a due capture is made.
        let must_capture = P::SEARCH.forced_capture_depth.is_some_and(|max| window.depth <= max)
            && is_forced
            && self.options.is_selective
            && !is_pv
            && window.alpha > -DECIDED;
        let mut picker = self.picker(must_capture, entry.map_or(0, |entry| entry.code));
        let score = self.search_actions(&node, &mut picker);
        self.actions.truncate(picker.first);
        score
    }

    #[inline(always)]
    fn search_actions(&mut self, node: &NodeInfo, picker: &mut MovePicker) -> Score {
        let Window { mut alpha, beta, depth, excluded, .. } = node.window;
        let (mut best, mut code, mut tried, mut best_captures) = (-INFINITE, 0, 0, false);
        while let Some((move_score, action)) = self.pick(picker) {
            if P::code(action) == excluded {
                continue;
            }
            let is_quiet = self.position().gain(action) == 0;
            let candidate = Candidate { action, move_score, is_quiet, tried };
            let is_single_reply =
                self.options.has_fixed_depth && picker.count() == 1 && node.evaluation.is_none();
            let mut extension = i32::from(P::SEARCH.single_reply_extension && is_single_reply);
            if self.options.is_selective {
                match self.prune_or_extend(node, &candidate, best, alpha) {
                    MoveDecision::Extend(plies) => extension += plies,
                    MoveDecision::Skip => continue,
                    MoveDecision::SkipQuiets => {
                        self.skip_quiets(picker);
                        continue;
                    }
                    MoveDecision::Cut(score) => return score,
                }
            }
            let keeps_turn = self.make_move(action);
            let reduction = if self.options.is_selective {
                self.late_move_reduction(node, &candidate)
            } else {
                0
            };
            let window = Window { alpha, depth: depth - 1 + extension, excluded: 0, ..node.window };
            let score = self.pvs_child(keeps_turn, window, tried > 0, reduction);
            self.unmake_move();
            if self.has_stopped {
                return 0;
            }

            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, code, best_captures) = (score, P::code(action), !is_quiet);
                if node.is_pv {
                    self.update_pv(action);
                }
            }
            if score >= beta {
                // Beta cutoff.
                self.update_histories(picker, depth);
                self.stack.top_mut().cutoffs = self.stack.top().cutoffs.saturating_add(1);
                break;
            }
        }

        if excluded != 0 {
            return if tried == 0 { alpha } else { best };
        }
        if tried == 0 {
            return self.score_without_moves();
        }
        let bound = match code {
            0 => Bound::Upper,
            _ if best >= beta => Bound::Lower,
            _ => Bound::Exact,
        };
        let entry = TtEntry { code, score: best, depth, bound };
        // Correction history: a bound shows an error only if it lies beyond the evaluation.
        if let Some(evaluation) =
            node.evaluation.filter(|&evaluation| !best_captures && entry.decides(evaluation))
        {
            self.thread.corrections.update(&self.stack, best - evaluation, depth);
        }
        self.table.store(self.stack.address(depth), self.stack.top().distance, entry);
        best
    }

    /// Searches an action after the first with a null window at reduced depth, and searches it
    /// again at full depth, and then with the full window, for as long as it beats `alpha`.
    #[inline(always)]
    pub fn pvs_child(
        &mut self,
        keeps_turn: bool,
        window: Window,
        is_late_move: bool,
        reduction: i32,
    ) -> Score {
        let Window { alpha, depth, cut_node, .. } = window;
        if is_late_move {
            let reduced = (depth - reduction).max(1).min(depth);
            self.stack.top_mut().reduction = depth - reduced;
            let mut score = self.search_child(
                keeps_turn,
                Window::null(alpha + 1, reduced, reduced < depth || !cut_node),
            );
            self.stack.top_mut().reduction = 0;
            if score > alpha && reduced < depth {
                score = self.search_child(keeps_turn, Window::null(alpha + 1, depth, !cut_node));
            }
            if score <= alpha || !window.is_pv() {
                return score;
            }
        }
        self.search_child(keeps_turn, Window { cut_node: !window.is_pv() && !cut_node, ..window })
    }
}
