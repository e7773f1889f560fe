//! The searches of a review. Each has the same node limit and starts from an empty hash table, so
//! its result depends only on the position, and any two moves are measured on one scale.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tabuleiro_engine::{Engine, EngineOptions, Linear, PvLine};
use tabuleiro_rules::{Color, GameKind, Piece, Square};

use super::{MIN_SUSPECT_LOSS, move_order::with_captures_forward};
use crate::win_percent::review_win_percent;

const XADREZ_NODES: u64 = 23_000;
const DAMA_NODES: u64 = 75_000;
const TABLE_KILOBYTES: usize = 512;
/// The most candidates for the best action that are searched.
const MAX_CANDIDATES: usize = 3;
/// With fewer reversible actions behind a position, no search reaches a draw by their count.
const MANY_REVERSIBLE_PLIES: usize = 20;
/// Before the first capture, the evaluation underrates sound openings such as 1. g3 by up to this
/// many points of win percentage. Such a loss is halved, which keeps it below an inaccuracy.
const OPENING_BIAS: f32 = 10.0;

/// An action's line beside the best line of the same position.
pub(super) struct Comparison<A> {
    pub best: PvLine<A>,
    pub played: PvLine<A>,
    /// What the played action loses, in points of win percentage.
    pub loss: f32,
}

impl<A> Comparison<A> {
    pub fn new<P: Linear<Action = A>>(position: &P, best: PvLine<A>, played: PvLine<A>) -> Self {
        let loss = loss_between(position, &best, &played);
        let is_bias = loss < OPENING_BIAS
            && pieces(position).count() == pieces(&P::start_with(position.rule_set())).count();
        Self { best, played, loss: if is_bias { loss / 2.0 } else { loss } }
    }

    /// The same comparison, with both lines in the order that shows their tactics.
    pub fn for_explaining<P: Linear<Action = A>>(&self, position: &P) -> Self {
        let reorder = |line: &PvLine<A>| PvLine {
            score: line.score,
            actions: with_captures_forward(position, &line.actions),
        };
        Self { best: reorder(&self.best), played: reorder(&self.played), loss: self.loss }
    }
}

fn loss_between<P: Linear, A>(position: &P, better: &PvLine<A>, worse: &PvLine<A>) -> f32 {
    review_win_percent(position, better.score) - review_win_percent(position, worse.score)
}

/// An action's line, and the best line of the position after it, if that position was searched.
type LineAndNext<A> = (PvLine<A>, Option<PvLine<A>>);

/// Runs a review's searches. Each method takes the game's positions up to the one in question, and
/// returns `None` once `stop` is set.
pub(super) struct ReviewSearch<'a> {
    pub stop: &'a AtomicBool,
}

impl ReviewSearch<'_> {
    /// The best line according to one search of the position itself.
    pub fn root_line<P: Linear>(&self, history: &[P]) -> Option<PvLine<P::Action>> {
        self.search(history, &history.last()?.actions())
    }

    /// Measures an action by a search of the position after it.
    pub fn search_after<P: Linear>(
        &self,
        history: &[P],
        action: P::Action,
    ) -> Option<LineAndNext<P::Action>> {
        let position = history.last()?;
        let after = position.after(action);
        let longer = [history, &[after]].concat();
        // The search does not check its root for the end of the game, so search from one ply
        // earlier.
        if P::outcome(&longer).is_some() || !P::claims(&longer).is_empty() {
            return Some((self.search(history, &[action])?, None));
        }
        let next = self.root_line(&longer)?;
        let score = if after.turn() == position.turn() { next.score } else { -next.score };
        Some((PvLine { score, actions: [&[action], &next.actions[..]].concat() }, Some(next)))
    }

    /// The best line, measured by [`search_after`](Self::search_after) like any other. If the
    /// root's choice scores clearly less than the root search said, the next candidate is measured
    /// too.
    pub fn best<P: Linear>(
        &self,
        history: &[P],
        root_line: &PvLine<P::Action>,
    ) -> Option<PvLine<P::Action>> {
        let position = history.last()?;
        let (mut others, mut candidate) = (position.actions(), root_line.clone());
        let mut best = self.search_after(history, candidate.actions[0])?.0;
        for _ in 1..MAX_CANDIDATES.min(others.len()) {
            if loss_between(position, &candidate, &best) < MIN_SUSPECT_LOSS {
                break;
            }
            others.retain(|&action| action != candidate.actions[0]);
            candidate = self.search(history, &others)?;
            let rival = self.search_after(history, candidate.actions[0])?.0;
            if rival.score > best.score {
                best = rival;
            }
        }
        Some(best)
    }

    fn search<P: Linear>(&self, history: &[P], actions: &[P::Action]) -> Option<PvLine<P::Action>> {
        let settings =
            EngineOptions { table_kilobytes: TABLE_KILOBYTES, ..EngineOptions::default() };
        let nodes = if P::GAME == GameKind::Xadrez { XADREZ_NODES } else { DAMA_NODES };
        let mut engine = Engine::for_rules(history.last()?.rule_set(), settings);
        let line = engine.best_among(&relevant_history(history), actions, nodes, self.stop);
        line.filter(|_| !self.stop.load(Relaxed))
    }
}

/// The history that the search needs for draw rules. Usually no draw is near, and this is only the
/// last position with its counters cleared, so the result does not depend on how it was reached.
fn relevant_history<P: Linear>(history: &[P]) -> Vec<P> {
    let now = history[history.len() - 1];
    let step = |run, pair: &[P]| pair[1].reversible_plies(Some((&pair[0], run)));
    let run = history.windows(2).fold(history[0].reversible_plies(None), step) as usize;
    let reversible = &history[history.len().saturating_sub(run + 1)..];
    let repeats = |(index, position): (usize, &P)| {
        reversible[..index].iter().any(|earlier| earlier.key() == position.key())
    };
    let is_drawish = run >= MANY_REVERSIBLE_PLIES || reversible.iter().enumerate().any(repeats);
    // The counters for a bare king and for dama's short endings keep running through any move.
    let ending = history.iter().rev().take_while(|&position| has_few_pieces(position)).count();
    match ending.max(if is_drawish { reversible.len() } else { 0 }) {
        0 => vec![without_counters(now)],
        length => history[history.len() - length..].to_vec(),
    }
}

fn pieces<P: Linear>(position: &P) -> impl Iterator<Item = Piece> {
    Square::all().filter_map(|square| position.piece_at(square))
}

fn has_few_pieces<P: Linear>(position: &P) -> bool {
    let count = |side| pieces(position).filter(|piece| piece.color == side).count();
    pieces(position).count() <= 4 || Color::ALL.into_iter().any(|side| count(side) == 1)
}

/// The counters are the fifth and sixth fields of xadrez's FEN. Dama's has one field.
fn without_counters<P: Linear>(position: P) -> P {
    let fen = position.to_string();
    let fields: Vec<_> = fen.split(' ').take(4).collect();
    P::from_fen_with(&fields.join(" "), position.rule_set()).unwrap_or(position)
}
