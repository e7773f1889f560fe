//! The selective search: forward pruning, extensions and reductions.

use std::sync::LazyLock;

use super::{
    ordering::is_losing_capture,
    pvs::{NodeInfo, Window},
    transposition::{Bound, TtEntry},
    worker::Worker,
};
use crate::{Evaluator, Playable, Score, score::DECIDED};

/// An action that is about to be searched.
pub struct Candidate<A> {
    pub action: A,
    pub move_score: i32,
    pub is_quiet: bool,
    /// How many actions of the node were searched before this one.
    pub tried: i32,
}

/// What to do with a [`Candidate`].
pub enum MoveDecision {
    /// Search it with this many extra plies, which may be zero or negative.
    Extend(i32),
    Skip,
    /// Skip it, and every remaining quiet action that gives no check.
    SkipQuiets,
    /// Multi-cut: return this score for the whole node.
    Cut(Score),
}

/// The base late move reduction in 1024ths of a ply, by depth and by the actions already tried.
static REDUCTIONS: LazyLock<[[i32; 64]; 64]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f64).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|tried| (800.0 + 440.0 * log(depth) * log(tried + 1)) as i32)
    })
});

#[inline(always)]
pub fn base_reduction(depth: i32, tried: i32) -> i32 {
    REDUCTIONS[depth.min(63) as usize][tried.min(63) as usize]
}

/// By how many 1024ths of a ply a quiet action's move score lessens its reduction.
#[inline(always)]
fn history_reduction(move_score: i32) -> i32 {
    move_score.clamp(-24_000, 24_000) / 8
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// The steps before any action is searched. Returns a score if the node can be cut, and may
    /// lower the node's depth.
    #[inline(always)]
    pub fn prune_node(&mut self, node: &mut NodeInfo) -> Option<Score> {
        if node.window.excluded != 0 {
            return None;
        }
        node.window.depth += self.hindsight(node).unwrap_or(0);
        let Window { beta, depth, cut_node, .. } = node.window;
        // Internal iterative reduction: without a hash move, a shallower search finds one cheaply.
        if depth >= P::SEARCH.internal_reduction_depth
            && node.entry.is_none_or(|entry| entry.code == 0)
            && (node.is_pv || cut_node)
        {
            node.window.depth -= 1;
        }
        let evaluation = node.evaluation.filter(|_| !node.is_pv && beta.abs() < DECIDED)?;
        // A stored score is a better estimate than the evaluation, where its bound allows.
        let stored =
            node.entry.filter(|entry| entry.score.abs() < DECIDED && entry.decides(evaluation));
        let estimate = stored.map_or(evaluation, |entry| entry.score);

        // Mate threat guard: extra material means nothing if it was sacrificed for a mating attack.
        if let Some(guard) = P::SEARCH.mate_threat_guard
            && depth >= guard.min_depth
            && estimate >= beta + guard.margin
            && self.position().faces_mate_threat()
        {
            return None;
        }
        // Fail-low reduction: a side that is well behind seldom recovers.
        if let Some(params) = P::SEARCH.fail_low_reduction
            && depth >= params.min_depth
            && estimate + params.margin.at(depth) < beta
        {
            node.window.depth -= 1 + depth / params.depth_divisor;
        }
        if let Some(score) = self.reverse_futility_pruning(node, estimate) {
            return Some(score);
        }
        if let Some(score) = self.razoring(node, estimate) {
            return Some(score);
        }
        if let Some(score) = self.null_move_pruning(node, estimate) {
            return Some(score);
        }
        if let Some(score) = self.capture_probcut(node, evaluation) {
            return Some(score);
        }
        self.probcut(node, estimate)
    }

    /// The plies to add to a reduced node, now that the reduced action's effect on the evaluation is known.
    #[inline(always)]
    fn hindsight(&self, node: &NodeInfo) -> Option<i32> {
        let margin = P::SEARCH.hindsight_margin.filter(|_| !node.is_pv)?;
        let (eval_change, reduction) =
            (node.evaluation? + self.stack.earlier(1).evaluation?, self.stack.top().reduction);
        Some(
            i32::from(reduction >= 3 && eval_change < 0)
                - i32::from(reduction >= 1 && node.window.depth >= 2 && eval_change > margin),
        )
    }

    #[inline(always)]
    fn capture_probcut(&mut self, node: &NodeInfo, evaluation: Score) -> Option<Score> {
        let Window { beta, depth, cut_node, .. } = node.window;
        let params = P::SEARCH.capture_probcut?;
        let raised = beta + if node.is_improving { params.improving_margin } else { params.margin };
        let shallow = depth - params.reduction;
        if shallow < 2
            || node.entry.is_some_and(|entry| entry.score < raised && entry.depth >= shallow)
        {
            return None;
        }
        let (mut picker, mut cutoff) =
            (self.picker(true, node.entry.map_or(0, |entry| entry.code)), None);
        while let Some((_, action)) = self.pick(&mut picker).filter(|_| cutoff.is_none()) {
            if self.position().see_ge(action, raised - evaluation) {
                let keeps_turn = self.make_move(action);
                let mut score = self.search_child(keeps_turn, Window::null(raised, 0, !cut_node));
                if score >= raised {
                    score =
                        self.search_child(keeps_turn, Window::null(raised, shallow - 1, !cut_node));
                }
                self.unmake_move();
                let entry =
                    TtEntry { code: P::code(action), score, depth: shallow, bound: Bound::Lower };
                cutoff = (score >= raised && !self.has_stopped).then_some(entry);
            }
        }
        self.actions.truncate(picker.first);
        let entry = cutoff?;
        self.table.store(self.stack.address(depth), self.stack.top().distance, entry);
        Some(if entry.score >= DECIDED { entry.score } else { entry.score - (raised - beta) })
    }

    #[inline(always)]
    fn reverse_futility_pruning(&mut self, node: &NodeInfo, estimate: Score) -> Option<Score> {
        let Window { beta, depth, .. } = node.window;
        let params = P::SEARCH
            .reverse_futility
            .filter(|params| depth <= params.max_depth && estimate >= beta)?;
        let margin =
            (params.per_ply * (depth - i32::from(node.is_improving))).max(params.per_ply / 3);
        let surplus = estimate - margin - beta;
        // The threats are computed only where they decide.
        let is_cut = surplus >= params.if_attacked
            || surplus >= params.if_safe && {
                let threats = self.stack.quiet_context().threats;
                !self.position().has_attacked_piece(threats)
            };
        is_cut.then_some((estimate + beta) / 2)
    }

    #[inline(always)]
    fn razoring(&mut self, node: &NodeInfo, estimate: Score) -> Option<Score> {
        let params = P::SEARCH.razoring?;
        let Window { alpha, beta, depth, .. } = node.window;
        let is_hopeless = depth <= params.max_depth && estimate + params.per_ply * depth < alpha;
        is_hopeless.then(|| self.quiescence(alpha, beta)).filter(|&score| score <= alpha)
    }

    #[inline(always)]
    fn null_move_pruning(&mut self, node: &NodeInfo, estimate: Score) -> Option<Score> {
        let params = P::SEARCH.null_move?;
        let Window { beta, depth, cut_node, .. } = node.window;
        if depth < params.min_depth
            || estimate < beta
            || self.stack.top().follows_null_move
            || !self.position().allows_pruning()
        {
            return None;
        }
        let reduction = params.base_reduction
            + depth / params.depth_divisor
            + ((estimate - beta) / params.surplus_divisor).min(params.max_surplus_reduction);
        self.make_null_move(self.position().pass()?);
        let score = self.search_child(false, Window::null(beta, depth - reduction, !cut_node));
        self.unmake_move();
        // A win that follows a pass is not proved.
        (score >= beta).then_some(if score >= DECIDED { beta } else { score })
    }

    #[inline(always)]
    fn probcut(&mut self, node: &NodeInfo, estimate: Score) -> Option<Score> {
        let params = P::SEARCH.probcut?;
        let Window { beta, depth, .. } = node.window;
        let raised = beta + params.margin.at(depth);
        if estimate < raised || raised >= DECIDED || !self.position().allows_pruning() {
            return None;
        }
        let score = if depth <= params.static_depth {
            estimate
        } else {
            self.search(Window::null(raised, depth * params.depth_percent / 100, true))
        };
        (score >= raised).then_some(if score >= DECIDED { score } else { score - (raised - beta) })
    }

    /// Decides whether to extend the first action of a node, or to prune a later one.
    #[inline(always)]
    pub fn prune_or_extend(
        &mut self,
        node: &NodeInfo,
        candidate: &Candidate<P::Action>,
        best: Score,
        alpha: Score,
    ) -> MoveDecision {
        let &Candidate { action, move_score, is_quiet, tried } = candidate;
        let depth = node.window.depth;
        if tried == 0 {
            return match node.entry.filter(|entry| entry.code == P::code(action)) {
                Some(entry) => self.singular_extension(node, entry, is_quiet),
                None => MoveDecision::Extend(0),
            };
        }
        let Some(params) = P::SEARCH.move_pruning else { return MoveDecision::Extend(0) };
        // Only a quicker mate beats a mate, and the evaluation cannot tell which action gives one.
        if best <= -DECIDED || alpha >= DECIDED || !self.position().allows_pruning() {
            return MoveDecision::Extend(0);
        }
        let history = if is_quiet { history_reduction(move_score) } else { 0 };
        let reduced = (depth - (base_reduction(depth, tried) - history) / 1024).max(0);
        let is_late =
            tried >= (params.late_move_base + depth * depth) / (2 - i32::from(node.is_improving));
        let is_futile = reduced <= params.futility_max_depth
            && node
                .evaluation
                .is_some_and(|eval| eval + params.futility_margin.at(reduced) <= alpha);
        let is_pruned = if is_quiet {
            // Late move pruning and futility pruning.
            if (is_late || is_futile) && !self.position().check_detector()(action) {
                return MoveDecision::SkipQuiets;
            }
            // History pruning and SEE pruning.
            move_score < -params.history_margin * depth
                || !self.position().see_ge(action, -params.quiet_see_margin * reduced * reduced)
        } else {
            is_losing_capture(move_score)
                && !self.position().see_ge(action, -params.capture_see_margin * depth)
        };
        if is_pruned { MoveDecision::Skip } else { MoveDecision::Extend(0) }
    }

    /// Extends the hash move if no other action comes near its score.
    fn singular_extension(
        &mut self,
        node: &NodeInfo,
        entry: TtEntry,
        is_quiet: bool,
    ) -> MoveDecision {
        let params = P::SEARCH.singular_extension;
        let Window { alpha, beta, depth, cut_node, .. } = node.window;
        let is_trusted =
            entry.depth >= depth - 3 && entry.bound != Bound::Upper && entry.score.abs() < DECIDED;
        // The limit on the ply keeps extensions from growing a line without end.
        if self.stack.ply() as i32 >= 2 * self.root_depth {
            return MoveDecision::Extend(0);
        }
        if depth < params.min_depth {
            // The hash move has lifted a poor position above beta, so it is probably the only one that does.
            let is_poor = params
                .shallow_margin
                .zip(node.evaluation)
                .is_some_and(|(margin, evaluation)| evaluation + margin < alpha);
            return MoveDecision::Extend(i32::from(
                is_poor && cut_node && entry.bound == Bound::Lower,
            ));
        }
        if !is_trusted {
            return MoveDecision::Extend(0);
        }
        let singular_beta = entry.score - params.margin.at(depth);
        let others = self.search(Window {
            excluded: entry.code,
            ..Window::null(singular_beta, (depth - 1) / 2, cut_node)
        });
        if others < singular_beta {
            let is_beyond = |margin| !node.is_pv && others < singular_beta - margin;
            let is_triple = is_quiet && params.triple_margin.is_some_and(is_beyond);
            MoveDecision::Extend(
                1 + i32::from(is_beyond(params.double_margin)) + i32::from(is_triple),
            )
        } else if singular_beta >= beta {
            MoveDecision::Cut(singular_beta)
        } else {
            // Negative extension.
            MoveDecision::Extend(-i32::from(entry.score >= beta || cut_node))
        }
    }

    /// The plies by which to reduce an action that has just been made.
    #[inline(always)]
    pub fn late_move_reduction(&self, node: &NodeInfo, candidate: &Candidate<P::Action>) -> i32 {
        let &Candidate { move_score, is_quiet, tried, .. } = candidate;
        let (params, depth) = (P::SEARCH.late_move_reductions, node.window.depth);
        if depth < 3
            || tried < 1 + i32::from(node.is_pv)
            || !(is_quiet || is_losing_capture(move_score))
        {
            return 0;
        }
        let history = if is_quiet { history_reduction(move_score) } else { 1024 };
        let more = params.base
            + params.cut_node * i32::from(node.window.cut_node)
            + params.often_refuted * i32::from(self.stack.top().cutoffs >= 3);
        // An action that gives check, or forces a capture, is reduced a ply less.
        let less = history
            + 1024 * i32::from(self.stack.top().is_forced)
            + params.pv_node * i32::from(node.is_pv)
            + params.per_correction * self.stack.earlier(1).correction.abs().min(100)
            + params.improving * i32::from(node.is_improving);
        ((base_reduction(depth, tried) + more - less) / 1024).max(0)
    }
}
