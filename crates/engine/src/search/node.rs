//! Principal variation search.

use super::{
    ordering::Picker,
    path::{MOST_PLIES, Ply},
    selection::{Candidate, Judgement},
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{
    Evaluator, Playable, Score,
    score::{DECIDED, INFINITE, WIN},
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

    #[inline(always)]
    pub fn search(&mut self, query: Query) -> Score {
        let (ply, is_principal) = (self.path.length(), query.is_principal());
        self.lines[ply].clear();
        let is_leaf = query.depth <= 0 || ply >= MOST_PLIES - 1;
        match self.foregone(is_principal && !is_leaf) {
            Some(score) => score,
            None if is_leaf => self.quiescence(query.alpha, query.beta),
            None => self.processor.run(
                #[inline(always)]
                move || self.search_node(query),
            ),
        }
    }

    #[inline(always)]
    fn search_node(&mut self, mut query: Query) -> Score {
        let is_principal = query.is_principal();
        let Ply { distance, is_pressed, .. } = *self.path.here();
        // No line from here is won or lost sooner than one that is known.
        query.alpha = query.alpha.max(distance - WIN - 1);
        query.beta = query.beta.min(WIN - distance);
        if query.alpha >= query.beta {
            return query.alpha;
        }

        let address = self.path.address(query.depth);
        if !P::IS_XADREZ {
            // Dama's evaluation is quick, and fills the wait for the table's entry.
            self.table.prefetch(address);
            if !is_pressed {
                self.evaluate();
            }
        }
        let entry = self.table.probe(address, distance).filter(|_| query.excluded == 0);
        if let Some(entry) =
            entry.filter(|it| !is_principal && it.depth >= query.depth && it.settles(query.beta))
        {
            return entry.score;
        }
        let evaluation = if is_pressed { None } else { Some(self.evaluate()) };
        let is_improving = evaluation.is_some() && evaluation > self.path.earlier(2).evaluation;
        self.path.next_mut().killer = 0;

        let mut node = Node { query, is_principal, entry, evaluation, is_improving };
        if self.manner.is_selective
            && let Some(score) = self.prune_node(&mut node)
        {
            return score;
        }
        // Near the leaves, turning a capture down is not worth the huff.
        let must_capture = !P::IS_XADREZ
            && is_pressed
            && self.manner.is_selective
            && !is_principal
            && query.depth <= 2
            && query.alpha > -DECIDED;
        let mut picker = self.picker(must_capture, entry.map_or(0, |entry| entry.code));
        let score = self.try_actions(&node, &mut picker);
        self.actions.truncate(picker.first);
        score
    }

    #[inline(always)]
    fn try_actions(&mut self, node: &Node, picker: &mut Picker) -> Score {
        let Query { mut alpha, beta, depth, excluded, .. } = node.query;
        let (mut best, mut code, mut tried, mut best_captures) = (-INFINITE, 0, 0, false);
        while let Some((urgency, action)) = self.pick(picker) {
            if P::code(action) == excluded {
                continue;
            }
            let is_quiet = self.position().gain(action) == 0;
            let candidate = Candidate { action, urgency, is_quiet, tried };
            let mut extension =
                i32::from(picker.count() == 1 && !P::IS_XADREZ && node.evaluation.is_none());
            if self.manner.is_selective {
                match self.judge(node, &candidate, best, alpha) {
                    Judgement::Extend(plies) => extension += plies,
                    Judgement::Skip => continue,
                    Judgement::SkipQuiet => {
                        self.drop_quiet(picker);
                        continue;
                    }
                    Judgement::Cut(score) => return score,
                }
            }
            let keeps_turn = self.enter(action);
            let reduction =
                if self.manner.is_selective { self.reduction(node, &candidate) } else { 0 };
            let query = Query { alpha, depth: depth - 1 + extension, excluded: 0, ..node.query };
            let score = self.scout(keeps_turn, query, tried > 0, reduction);
            self.path.leave();
            if self.has_stopped {
                return 0;
            }

            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, code, best_captures) = (score, P::code(action), !is_quiet);
                if node.is_principal {
                    self.extend_line(action);
                }
            }
            if score >= beta {
                self.learn(picker, depth);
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
        let entry = Entry { code, score: best, depth, bound };
        // A bound says how the evaluation errs only if it is on the far side of it.
        if let Some(evaluation) = node.evaluation.filter(|&it| !best_captures && entry.settles(it))
        {
            self.history.correct(self.path.position(), best - evaluation, depth);
        }
        self.table.store(self.path.address(depth), self.path.here().distance, entry);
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
