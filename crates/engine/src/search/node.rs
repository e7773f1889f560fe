//! Principal variation search.

use super::{
    ordering::Picker,
    selection::{Candidate, Judgement},
    table::{Bound, Entry},
    worker::{MOST_PLIES, Worker},
};
use crate::{
    Evaluator, Playable, Score,
    score::{INFINITE, WIN},
};

/// What is asked of a position.
#[derive(Clone, Copy)]
pub struct Query {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    /// Whether some action is expected to reach `beta`.
    pub expects_cut: bool,
    /// The code of an action to leave out, or 0.
    pub excluded: u16,
}

impl Query {
    pub fn new(alpha: Score, beta: Score, depth: i32) -> Self {
        Self { alpha, beta, depth, expects_cut: false, excluded: 0 }
    }

    /// Only whether the score reaches `beta`.
    pub fn reaches(beta: Score, depth: i32, expects_cut: bool) -> Self {
        Self { expects_cut, ..Self::new(beta - 1, beta, depth) }
    }

    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is known of a position before its actions are tried.
pub struct Node {
    pub query: Query,
    pub is_principal: bool,
    pub entry: Option<Entry>,
    /// There is none where the side to move is pressed.
    pub evaluation: Option<Score>,
    /// Whether it is better than two plies before.
    pub is_improving: bool,
}

impl<P: Playable, E: Evaluator<P>> Worker<'_, P, E> {
    /// The score of the position just entered, for the side that entered it.
    #[inline(always)]
    pub fn reply(&mut self, keeps_turn: bool, query: Query) -> Score {
        if keeps_turn {
            // A huff is no move, and uses no depth.
            self.search(Query { depth: query.depth + 1, ..query })
        } else {
            -self.search(Query { alpha: -query.beta, beta: -query.alpha, ..query })
        }
    }

    pub fn search(&mut self, mut query: Query) -> Score {
        let (at, ply, is_principal) = (self.at(), self.ply(), query.is_principal());
        self.lines[ply].clear();
        if self.has_stopped || self.is_drawn() {
            return 0;
        }
        if query.depth <= 0 || ply >= MOST_PLIES - 1 {
            return self.quiescence(query.alpha, query.beta);
        }
        // No line from here is won or lost sooner than one that is known.
        query.alpha = query.alpha.max(ply as Score - WIN);
        query.beta = query.beta.min(WIN - ply as Score);
        if query.alpha >= query.beta {
            return query.alpha;
        }

        let entry = self.table.probe(self.plies[at].key, ply).filter(|_| query.excluded == 0);
        if let Some(entry) =
            entry.filter(|it| !is_principal && it.depth >= query.depth && it.settles(query.beta))
        {
            return entry.score;
        }
        let evaluation = match query.excluded {
            0 => (!self.position().is_pressed()).then(|| self.evaluator.evaluate(self.position())),
            _ => self.plies[at].evaluation,
        };
        (self.plies[at].evaluation, self.plies[at + 1].killer) = (evaluation, 0);
        let earlier = self.plies[at.saturating_sub(2)].evaluation;
        let is_improving = evaluation.is_some() && evaluation > earlier;

        let mut node = Node { query, is_principal, entry, evaluation, is_improving };
        if self.is_selective
            && let Some(score) = self.prune_node(&mut node)
        {
            return score;
        }
        let mut picker = self.picker(false, entry.map_or(0, |entry| entry.code));
        let score = self.try_actions(&node, &mut picker);
        self.actions.truncate(picker.first);
        score
    }

    #[inline(always)]
    fn try_actions(&mut self, node: &Node, picker: &mut Picker) -> Score {
        let Query { mut alpha, beta, depth, excluded, .. } = node.query;
        let (mut best, mut code, mut tried) = (-INFINITE, 0, 0);
        while let Some((urgency, action)) = self.pick(picker) {
            if P::code(action) == excluded {
                continue;
            }
            let is_quiet = self.position().gain(action) == 0;
            let candidate = Candidate { action, urgency, is_quiet, tried };
            let mut extension =
                i32::from(picker.count() == 1 && !P::MOVING_HELPS && node.evaluation.is_none());
            if self.is_selective {
                match self.judge(node, &candidate, best, alpha) {
                    Judgement::Extend(plies) => extension += plies,
                    Judgement::Skip => continue,
                    Judgement::SkipTheRest => break,
                    Judgement::Cut(score) => return score,
                }
            }
            let keeps_turn = self.enter(action);
            let reduction = if self.is_selective { self.reduction(node, &candidate) } else { 0 };
            let query = Query { alpha, depth: depth - 1 + extension, excluded: 0, ..node.query };
            let score = self.scout(keeps_turn, query, tried > 0, reduction);
            self.leave();
            if self.has_stopped {
                return 0;
            }

            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, code) = (score, P::code(action));
                if node.is_principal {
                    self.extend_line(action);
                }
            }
            if score >= beta {
                if is_quiet {
                    self.learn(picker, action, depth);
                }
                break;
            }
        }

        if excluded != 0 {
            return if tried == 0 { alpha } else { best };
        }
        if tried == 0 {
            return self.score_if_stuck();
        }
        let bound = match code {
            0 => Bound::AtMost,
            _ if best >= beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        self.table.store(
            self.plies[self.at()].key,
            self.ply(),
            Entry { code, score: best, depth, bound },
        );
        best
    }

    /// A later action is first only asked whether it beats `alpha`, and at a reduced depth.
    #[inline(always)]
    pub fn scout(
        &mut self,
        keeps_turn: bool,
        query: Query,
        is_later: bool,
        reduction: i32,
    ) -> Score {
        let Query { alpha, depth, expects_cut, .. } = query;
        if is_later {
            let reduced = (depth - reduction).max(1).min(depth);
            let mut score = self.reply(
                keeps_turn,
                Query::reaches(alpha + 1, reduced, reduced < depth || !expects_cut),
            );
            if score > alpha && reduced < depth {
                score = self.reply(keeps_turn, Query::reaches(alpha + 1, depth, !expects_cut));
            }
            if score <= alpha || !query.is_principal() {
                return score;
            }
        }
        self.reply(
            keeps_turn,
            Query { expects_cut: !query.is_principal() && !expects_cut, ..query },
        )
    }
}
