//! Selectivity: what is searched less deeply, more deeply, or not at all.

use std::sync::LazyLock;

use super::{
    node::{Node, Query},
    ordering::is_losing,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{Evaluator, Playable, Score, score::DECIDED};

/// An action that is about to be tried.
pub struct Candidate<A> {
    pub action: A,
    pub urgency: i32,
    pub is_quiet: bool,
    /// How many were tried before it.
    pub tried: i32,
}

pub enum Judgement {
    /// Search it, by so many plies more or less.
    Extend(i32),
    Skip,
    /// Skip it, and the other quiet actions that give no check.
    SkipQuiet,
    /// The whole position has this score.
    Cut(Score),
}

/// In 1024ths of a ply, by depth and by the actions tried.
static REDUCTIONS: LazyLock<[[i32; 64]; 64]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f64).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|tried| (800.0 + 440.0 * log(depth) * log(tried + 1)) as i32)
    })
});

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// A score, where a position is plainly too good or too bad to be worth a full search.
    #[inline(always)]
    pub fn prune_node(&mut self, node: &mut Node) -> Option<Score> {
        let Query { beta, depth, excluded, expects_cut, .. } = node.query;
        if excluded != 0 {
            return None;
        }
        // Internal iterative reduction: with no action to start from, a shallower search finds one.
        if depth >= 4
            && node.entry.is_none_or(|entry| entry.code == 0)
            && (node.is_principal || expects_cut)
        {
            node.query.depth -= 1;
        }
        let evaluation = node.evaluation.filter(|_| !node.is_principal && beta.abs() < DECIDED)?;
        let refined = node.entry.filter(|it| it.score.abs() < DECIDED && it.settles(evaluation));
        let estimate = refined.map_or(evaluation, |entry| entry.score);
        if P::IS_XADREZ {
            // Material in hand says nothing where it was given up for an attack.
            if depth >= 3 && estimate >= beta + 200 && faces_mate(self.position()) {
                return None;
            }
            self.reverse_futility(node, estimate)
                .or_else(|| self.razor(node, estimate))
                .or_else(|| self.null_move(node, estimate))
        } else {
            // A side that is well behind seldom recovers, and gets less depth to try.
            if depth >= 3 && estimate + 20 + 8 * depth < beta {
                node.query.depth -= 1 + depth / 6;
            }
            self.probable_cut(node, estimate)
        }
    }

    #[inline(always)]
    fn reverse_futility(&self, node: &Node, estimate: Score) -> Option<Score> {
        let Query { beta, depth, .. } = node.query;
        (depth <= 8 && estimate - 70 * (depth - i32::from(node.is_improving)) >= beta)
            .then_some((estimate + beta) / 2)
    }

    #[inline(always)]
    fn razor(&mut self, node: &Node, estimate: Score) -> Option<Score> {
        let Query { alpha, beta, depth, .. } = node.query;
        let is_hopeless = depth <= 3 && estimate + 250 * depth < alpha;
        is_hopeless.then(|| self.quiescence(alpha, beta)).filter(|&score| score <= alpha)
    }

    #[inline(always)]
    fn null_move(&mut self, node: &Node, estimate: Score) -> Option<Score> {
        let Query { beta, depth, expects_cut, .. } = node.query;
        if depth < 3
            || estimate < beta
            || self.path.here().follows_pass
            || !self.position().may_pass()
        {
            return None;
        }
        let reduction = 4 + depth / 4 + ((estimate - beta) / 180).min(3);
        self.path.enter_pass(self.position().pass()?);
        let score = self.reply(false, Query::reaches(beta, depth - reduction, !expects_cut));
        self.path.leave();
        (score >= beta).then_some(if score >= DECIDED { beta } else { score })
    }

    /// Dama's stand-in for the null move: a shallow search that clears `beta` by a margin.
    #[inline(always)]
    fn probable_cut(&mut self, node: &Node, estimate: Score) -> Option<Score> {
        let Query { beta, depth, .. } = node.query;
        let raised = beta + 10 + 7 * depth;
        if estimate < raised || raised >= DECIDED || !self.position().may_pass() {
            return None;
        }
        let score = if depth <= 2 {
            estimate
        } else {
            self.search(Query::reaches(raised, depth * 2 / 5, true))
        };
        (score >= raised).then_some(if score >= DECIDED { score } else { score - (raised - beta) })
    }

    #[inline(always)]
    pub fn judge(
        &mut self,
        node: &Node,
        candidate: &Candidate<P::Action>,
        best: Score,
        alpha: Score,
    ) -> Judgement {
        let &Candidate { action, urgency, is_quiet, tried } = candidate;
        let depth = node.query.depth;
        if tried == 0 {
            let remembered = node.entry.filter(|entry| entry.code == P::code(action));
            return remembered.map_or(Judgement::Extend(0), |entry| self.singular(node, entry));
        }
        // Only a quicker mate beats a mate, and no evaluation tells which move gives it.
        if !P::IS_XADREZ || best <= -DECIDED || alpha >= DECIDED || !self.position().may_pass() {
            return Judgement::Extend(0);
        }
        let likely_depth =
            (depth - REDUCTIONS[depth.min(63) as usize][tried.min(63) as usize] / 1024).max(0);
        let is_late = tried >= (3 + depth * depth) / (2 - i32::from(node.is_improving));
        let is_futile = likely_depth <= 7
            && node.evaluation.is_some_and(|it| it + 100 + 90 * likely_depth <= alpha);
        let is_pointless = if is_quiet {
            if (is_late || is_futile) && !self.position().checks_by()(action) {
                return Judgement::SkipQuiet;
            }
            urgency < -4000 * depth
                || !self.position().holds(action, -25 * likely_depth * likely_depth)
        } else {
            is_losing(urgency) && !self.position().holds(action, -90 * depth)
        };
        if is_pointless { Judgement::Skip } else { Judgement::Extend(0) }
    }

    /// Extends the remembered action if no other comes near it, and cuts if another refutes too.
    fn singular(&mut self, node: &Node, entry: Entry) -> Judgement {
        let Query { beta, depth, expects_cut, .. } = node.query;
        let is_trusted =
            entry.depth >= depth - 3 && entry.bound != Bound::AtMost && entry.score.abs() < DECIDED;
        // The bound on the ply keeps extensions from feeding on one another.
        if depth < 6 || !is_trusted || self.path.length() as i32 >= 2 * self.root_depth {
            return Judgement::Extend(0);
        }
        let rival = entry.score - 2 * depth - if P::IS_XADREZ { 0 } else { 10 };
        let others = self.search(Query {
            excluded: entry.code,
            ..Query::reaches(rival, (depth - 1) / 2, expects_cut)
        });
        match others {
            _ if others < rival => {
                Judgement::Extend(1 + i32::from(!node.is_principal && others < rival - 20))
            }
            _ if rival >= beta => Judgement::Cut(rival),
            _ => Judgement::Extend(-i32::from(entry.score >= beta || expects_cut)),
        }
    }

    /// Late move reduction, for the action just entered.
    #[inline(always)]
    pub fn reduction(&self, node: &Node, candidate: &Candidate<P::Action>) -> i32 {
        let &Candidate { urgency, is_quiet, tried, .. } = candidate;
        let depth = node.query.depth;
        if depth < 3
            || tried < 1 + i32::from(node.is_principal)
            || !(is_quiet || is_losing(urgency))
        {
            return 0;
        }
        let record = if is_quiet { urgency.clamp(-24_000, 24_000) / 10 } else { 1024 };
        let less =
            [node.is_principal, self.path.here().is_pressed, node.is_improving && P::IS_XADREZ];
        let more = if P::IS_XADREZ { 512 + 1024 * i32::from(node.query.expects_cut) } else { 1300 };
        let less = record + 1024 * less.into_iter().map(i32::from).sum::<i32>();
        ((REDUCTIONS[depth.min(63) as usize][tried.min(63) as usize] + more - less) / 1024).max(0)
    }
}

/// Whether the opponent would mate at once, were it their turn.
#[inline(always)]
fn faces_mate<P: Playable>(position: &P) -> bool {
    let Some(passed) = position.pass() else { return false };
    let (checks, mut mates) = (passed.checks_by(), false);
    passed.for_each_action(
        #[inline(always)]
        |action| mates = mates || checks(action) && passed.after(action).is_stuck(),
    );
    mates
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Refereed, Rules, xadrez::Position};

    #[test]
    fn a_mate_is_faced_only_where_the_king_has_no_way_out() {
        for (pawns, is_faced) in [("8/5PPP", true), ("7P/5PP1", false)] {
            let fen = format!("r5k1/8/8/8/8/{pawns}/6K1 w - -");
            let position = Position::from_fen(&fen, Rules::Oficial).unwrap();
            assert_eq!(super::faces_mate(&position), is_faced, "{fen}");
        }
    }
}
