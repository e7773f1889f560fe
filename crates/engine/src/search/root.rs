//! The root of the search: iterative deepening, aspiration windows and MultiPV.

use std::{cmp::Reverse, time::Instant};

use super::{
    Analysis, Limits, PvLine, pruning::base_reduction, pvs::Window, stack::MAX_PLY, worker::Worker,
};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
};

/// A root action with its latest line, and the nodes spent on it.
struct RootMove<A> {
    line: PvLine<A>,
    nodes: u64,
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// Searches `actions`, which must not be empty, at increasing depths until a limit is reached.
    pub fn iterative_deepening(
        &mut self,
        actions: &[P::Action],
        limits: &Limits,
        started: Instant,
        mut report: impl FnMut(&Analysis<P::Action>),
    ) -> Analysis<P::Action> {
        let mut root_moves = self.ordered_root_moves(actions);
        let wanted = limits.lines.clamp(1, root_moves.len());
        let mut analysis = Analysis {
            lines: vec![root_moves[0].line.clone()],
            depth: 0,
            nodes: 0,
            time: started.elapsed(),
        };

        let mut mean_score = None;
        for depth in 1..=limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 8) {
            self.root_depth = depth as i32;
            for first in 0..wanted {
                self.aspiration_search(&mut root_moves[first..]);
            }
            if !self.has_stopped {
                root_moves[..wanted].sort_by_key(|root_move| Reverse(root_move.line.score));
                analysis.depth = depth;
            }
            // An unfinished depth is still used if it has proved another action better.
            if !self.has_stopped || wanted == 1 {
                analysis.lines =
                    root_moves[..wanted].iter().map(|root_move| root_move.line.clone()).collect();
            }
            (analysis.nodes, analysis.time) = (self.nodes, started.elapsed());
            if self.has_stopped {
                break;
            }
            report(&analysis);
            let score = root_moves[0].line.score;
            let mean = mean_score.unwrap_or(score);
            if self.should_stop_deepening(&root_moves, mean - score, limits, started) {
                break;
            }
            mean_score = Some((2 * mean + score) / 3);
        }
        analysis
    }

    /// Captures come first, by their gain, and then the quiet actions as the evaluator ranks them.
    fn ordered_root_moves(&self, actions: &[P::Action]) -> Vec<RootMove<P::Action>> {
        let position = self.position();
        let with_gain = actions.iter().map(|&action| (position.gain(action), action));
        let (mut quiets, mut captures): (Vec<_>, Vec<_>) =
            with_gain.partition(|&(gain, _)| gain == 0);
        if !position.is_forced() {
            self.evaluator.score_quiets(position, &mut quiets);
        }
        for scored in [&mut captures, &mut quiets] {
            scored.sort_by_key(|&(move_score, _)| Reverse(move_score));
        }
        let root_move =
            |(_, action)| RootMove { line: PvLine { score: 0, actions: vec![action] }, nodes: 0 };
        captures.into_iter().chain(quiets).map(root_move).collect()
    }

    /// `score_drop` is how far the score is below the running mean of the earlier depths.
    fn should_stop_deepening(
        &self,
        root_moves: &[RootMove<P::Action>],
        score_drop: Score,
        limits: &Limits,
        started: Instant,
    ) -> bool {
        if limits.soft_nodes.is_some_and(|nodes| self.nodes >= nodes) {
            return true;
        }
        let best = &root_moves[0];
        let is_proved = best.line.score.abs() >= DECIDED
            && self.root_depth > 2 * (WIN - best.line.score.abs()) + 4;
        let is_timed = limits.clock.is_some() || limits.time.is_some();
        let Some(clock) = limits.clock else { return is_proved && is_timed && limits.lines <= 1 };
        let (params, rivals_share) =
            (P::SEARCH.time, 1.0 - best.nodes as f64 / self.nodes.max(1) as f64);
        let factor = (params.base + params.per_rivals_share * rivals_share)
            * (1.0 + params.per_score_drop * f64::from(score_drop)).clamp(0.8, 1.5);
        root_moves.len() == 1
            || is_proved
            || started.elapsed().as_secs_f64() >= clock.soft_limit(params).as_secs_f64() * factor
    }

    /// Moves the best of `root_moves` to the front. The window starts narrow around the previous
    /// score, and widens each time that the search fails outside it.
    fn aspiration_search(&mut self, root_moves: &mut [RootMove<P::Action>]) {
        let expected = root_moves[0].line.score;
        let mut margin =
            if self.root_depth < 4 || expected.abs() >= DECIDED { 2 * INFINITE } else { 16 };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        let mut fail_highs = 0;
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let reduction = if self.options.has_fixed_depth {
                0
            } else {
                fail_highs.min(P::SEARCH.max_fail_high_reduction)
            };
            let score = self.search_root(
                root_moves,
                Window::new(alpha, beta, (self.root_depth - reduction).max(1)),
            );
            fail_highs = if (beta..DECIDED).contains(&score) { fail_highs + 1 } else { 0 };
            margin += margin / 2 + 4;
            match score {
                _ if self.has_stopped => return,
                _ if score <= alpha => (alpha, beta) = (score - margin, (alpha + beta) / 2 + 1),
                _ if score >= beta => beta = score + margin,
                _ => return,
            }
        }
    }

    fn search_root(
        &mut self,
        root_moves: &mut [RootMove<P::Action>],
        Window { mut alpha, beta, depth, .. }: Window,
    ) -> Score {
        let mut best = -INFINITE;
        for index in 0..root_moves.len() {
            let (action, nodes) = (root_moves[index].line.actions[0], self.nodes);
            let is_late =
                self.options.is_selective && index >= 3 && self.position().gain(action) == 0;
            let keeps_turn = self.make_move(action);
            let reduction =
                base_reduction(depth, index as i32) + P::SEARCH.late_move_reductions.root;
            let reduction = if is_late { (reduction / 1024).max(1) } else { 0 };
            let score = self.pvs_child(
                keeps_turn,
                Window::new(alpha, beta, depth - 1),
                index > 0,
                reduction,
            );
            self.unmake_move();
            if self.has_stopped {
                break;
            }
            root_moves[index].nodes += self.nodes - nodes;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.update_pv(action);
                root_moves[index].line = PvLine { score, actions: self.lines[0].clone() };
                root_moves[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}
