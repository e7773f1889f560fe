//! Iterative deepening, with aspiration windows and several lines.

use std::{cmp::Reverse, time::Instant};

use super::{Analysis, Limits, Line, node::Query, path::MOST_PLIES, worker::Worker};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
};

/// An action of the root, and what the latest search made of it.
struct Choice<A> {
    line: Line<A>,
    nodes: u64,
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// Searches ever deeper among some of the root's actions, of which there must be one.
    pub fn deepen(
        &mut self,
        actions: &[P::Action],
        limits: &Limits,
        started: Instant,
        mut report: impl FnMut(&Analysis<P::Action>),
    ) -> Analysis<P::Action> {
        let choice = |&action| Choice { line: Line { score: 0, actions: vec![action] }, nodes: 0 };
        let mut choices: Vec<_> = actions.iter().map(choice).collect();
        choices.sort_by_key(|choice| Reverse(self.position().gain(choice.line.actions[0])));
        let wanted = limits.lines.clamp(1, choices.len());
        let mut analysis = Analysis {
            lines: vec![choices[0].line.clone()],
            depth: 0,
            nodes: 0,
            time: started.elapsed(),
        };

        for depth in 1..=limits.depth.unwrap_or(u32::MAX).clamp(1, MOST_PLIES as u32 - 8) {
            self.root_depth = depth as i32;
            for first in 0..wanted {
                self.aspirate(&mut choices[first..]);
            }
            if !self.has_stopped {
                choices[..wanted].sort_by_key(|choice| Reverse(choice.line.score));
                analysis.depth = depth;
            }
            // An unfinished depth still counts for an action that has proved itself better.
            if !self.has_stopped || wanted == 1 {
                analysis.lines =
                    choices[..wanted].iter().map(|choice| choice.line.clone()).collect();
            }
            (analysis.nodes, analysis.time) = (self.nodes, started.elapsed());
            if self.has_stopped {
                break;
            }
            report(&analysis);
            if self.has_seen_enough(&choices, limits, started) {
                break;
            }
        }
        analysis
    }

    fn has_seen_enough(
        &self,
        choices: &[Choice<P::Action>],
        limits: &Limits,
        started: Instant,
    ) -> bool {
        let best = &choices[0];
        let is_proved = best.line.score.abs() >= DECIDED
            && self.root_depth > 2 * (WIN - best.line.score.abs()) + 4;
        let is_on_time = limits.clock.is_some() || limits.time.is_some();
        let Some(clock) = limits.clock else { return is_proved && is_on_time && limits.lines <= 1 };
        // The more of the effort that the best action took, the less its rivals had to say.
        let doubt = 1.0 - best.nodes as f64 / self.nodes.max(1) as f64;
        choices.len() == 1
            || is_proved
            || started.elapsed().as_secs_f64() >= clock.share().as_secs_f64() * (0.6 + 1.6 * doubt)
    }

    /// Brings the best of some choices to their front, looking near its last score first.
    fn aspirate(&mut self, choices: &mut [Choice<P::Action>]) {
        let expected = choices[0].line.score;
        let mut margin =
            if self.root_depth < 4 || expected.abs() >= DECIDED { 2 * INFINITE } else { 16 };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.search_root(choices, alpha, beta);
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
        choices: &mut [Choice<P::Action>],
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        let (mut best, depth) = (-INFINITE, self.root_depth);
        for index in 0..choices.len() {
            let (action, nodes) = (choices[index].line.actions[0], self.nodes);
            let is_late =
                self.manner.is_selective && index >= 3 && self.position().gain(action) == 0;
            let keeps_turn = self.enter(action);
            let reduction = i32::from(is_late) * (1 + i32::from(depth >= 8 && index >= 8));
            let score =
                self.scout(keeps_turn, Query::new(alpha, beta, depth - 1), index > 0, reduction);
            self.path.leave();
            if self.has_stopped {
                break;
            }
            choices[index].nodes += self.nodes - nodes;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.extend_line(action);
                choices[index].line = Line { score, actions: self.lines[0].clone() };
                choices[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}
