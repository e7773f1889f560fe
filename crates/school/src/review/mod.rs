//! Game review: the win percentage after each move, and the mistakes that changed it.

mod analysis;
mod digest;
mod move_order;
mod reason;
mod retry;

use std::sync::atomic::AtomicBool;

use analysis::{Comparison, ReviewSearch};
pub use digest::{MistakeKind, MistakePosition, ReviewDigest, SideDigest};
use reason::BestAction;
pub use reason::MistakeReason;
pub use retry::{Retry, try_again};
use serde::Serialize;
use strum::Display;
use tabuleiro_engine::Linear;
use tabuleiro_records::{AnyTree, with_tree};
use tabuleiro_rules::{Color, Refereed};

use crate::win_percent::review_win_percent;

/// The most key moments that a review shows.
const MAX_MOMENTS: usize = 6;
/// A move that seems to lose this many points of win percentage is compared with the best one.
const MIN_SUSPECT_LOSS: f32 = 5.0;
/// A line is shown for so many actions, or for as many as its reason needs.
const ACTIONS_SHOWN: usize = 8;

/// How bad a move is.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub enum Judgement {
    /// Loses at least 7 points of win percentage. Search noise alone makes many sound moves lose 5.
    Inaccuracy,
    /// Loses at least 9 points.
    Mistake,
    /// Loses at least 15 points.
    Blunder,
}

impl Judgement {
    fn of_loss(points: f32) -> Option<Self> {
        let scale = [(15.0, Self::Blunder), (9.0, Self::Mistake), (7.0, Self::Inaccuracy)];
        scale.into_iter().find(|&(min_loss, _)| points >= min_loss).map(|(_, judgement)| judgement)
    }
}

/// The review of one action.
#[derive(Clone, Debug)]
pub struct MoveReview {
    /// The side that played the action.
    pub side: Color,
    /// The action, in machine notation.
    pub played: String,
    /// The best action, in machine notation. After a mistake, the expected line follows it.
    pub best: Vec<String>,
    /// The action and the line that punishes it. Empty unless the reason is what the action allows.
    pub refutation: Vec<String>,
    /// The points of win percentage lost. A forced action has none.
    pub loss: Option<f32>,
    /// What was wrong with the action, if that is simple to explain.
    pub reason: Option<MistakeReason>,
}

impl MoveReview {
    /// How bad the action was, or `None` if it was sound.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of_loss(self.loss?)
    }

    /// Reviews an action that loses too little to be compared with the best one.
    fn without_comparison<P: Refereed>(
        position: &P,
        action: P::Action,
        best: P::Action,
        loss: f32,
    ) -> Self {
        Self {
            side: position.turn(),
            played: position.write(action),
            best: vec![position.write(best)],
            refutation: Vec::new(),
            loss: (position.count_actions() > 1).then_some(loss.max(0.0)),
            reason: MistakeReason::missed_win(position, action, best),
        }
    }

    /// Reviews an action played in the last position of `history`.
    fn of<P: Linear>(
        history: &[P],
        comparison: &Comparison<P::Action>,
        best_action: BestAction,
    ) -> Self {
        let (position, Comparison { best, played, loss }) =
            (&history[history.len() - 1], comparison);
        let basic = Self::without_comparison(position, played.actions[0], best.actions[0], *loss);
        if basic.judgement().is_none() {
            return basic;
        }
        let comparison @ Comparison { best, played, .. } = &comparison.for_explaining(position);
        let reason = MistakeReason::find(history, comparison, best_action);
        let (refuting, needed) = match &reason {
            Some(MistakeReason::Allows(finding)) => (1 + finding.length, 0),
            Some(MistakeReason::Misses(finding)) => (0, finding.length),
            // The action, and the huff.
            Some(MistakeReason::Huffed(_)) => (2, 0),
            Some(MistakeReason::Draws(_)) | None => (0, 0),
        };
        Self {
            best: write_line(position, &best.actions, needed.max(ACTIONS_SHOWN)),
            refutation: write_line(position, &played.actions, refuting),
            reason,
            ..basic
        }
    }
}

/// The review of a game's main line. A move gets the same verdict in any game that reaches its position.
#[derive(Clone, Debug)]
pub struct Review {
    /// White's win percentage at the start, and after each action.
    pub chances: Vec<f32>,
    /// The review of each action.
    pub moves: Vec<MoveReview>,
}

impl Review {
    /// Reviews a game. `report` receives the fraction done, from 0 to 1. Returns `None` once `stop`
    /// is set.
    pub fn of(tree: &AnyTree, stop: &AtomicBool, report: &mut dyn FnMut(f32)) -> Option<Self> {
        with_tree!(tree, tree => {
            let (mut positions, actions): (Vec<_>, Vec<_>) = tree.main_line().unzip();
            positions.push(tree.end());
            review(&positions, &actions, &ReviewSearch { stop }, report)
        })
    }

    /// How well a side played, from 0 to 100, if it had any choice to make. Each move's accuracy is
    /// by Lichess's formula. The harmonic mean keeps many easy moves from hiding a blunder.
    pub fn accuracy(&self, side: Color) -> Option<f32> {
        let of_loss = |loss: f32| (103.1668 * (-0.04354 * loss).exp() - 3.1669).clamp(10.0, 100.0);
        let own = self.moves.iter().filter(|appraisal| appraisal.side == side);
        let each: Vec<_> = own.filter_map(|appraisal| appraisal.loss.map(of_loss)).collect();
        let count = Some(each.len() as f32).filter(|&count| count > 0.0)?;
        let harmonic = count / each.iter().map(|accuracy| accuracy.recip()).sum::<f32>();
        Some(harmonic.midpoint(each.iter().sum::<f32>() / count))
    }

    /// The indices of the few actions that mattered most, in the game's order.
    pub fn moments(&self) -> Vec<usize> {
        // A missed win in one has no judgement, and ranks as a loss of 10 points.
        let loss = |index: usize| {
            self.moves[index].judgement().and(self.moves[index].loss).unwrap_or(10.0)
        };
        let matters =
            |appraisal: &MoveReview| appraisal.judgement().is_some() || appraisal.reason.is_some();
        let mut worst: Vec<_> =
            (0..self.moves.len()).filter(|&index| matters(&self.moves[index])).collect();
        worst.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        worst.truncate(MAX_MOMENTS);
        worst.sort();
        worst
    }
}

fn review<P: Linear>(
    positions: &[P],
    actions: &[P::Action],
    searcher: &ReviewSearch,
    report: &mut dyn FnMut(f32),
) -> Option<Review> {
    let mut review = Review { chances: Vec::new(), moves: Vec::new() };
    let mut searched = None;
    for (index, position) in positions.iter().enumerate() {
        let history = &positions[..=index];
        if let Some(outcome) = P::outcome(history).filter(|_| index == actions.len()) {
            review.chances.push(outcome.winner.map_or(50.0, |winner| winner.pick(100.0, 0.0)));
            break;
        }
        let root_line = searched.or_else(|| searcher.root_line(history))?;
        let chances = review_win_percent(position, root_line.score);
        review.chances.push(position.turn().pick(chances, 100.0 - chances));
        let Some(&action) = actions.get(index) else { break };

        let (played, next_root_line) = searcher.search_after(history, action)?;
        let loss = chances - review_win_percent(position, played.score);
        review.moves.push(if loss >= MIN_SUSPECT_LOSS {
            let best = searcher.best(history, &root_line)?;
            MoveReview::of(history, &Comparison::new(position, best, played), BestAction::Shown)
        } else {
            let best = root_line.actions[0];
            MoveReview::without_comparison(
                position,
                action,
                best,
                if best == action { 0.0 } else { loss },
            )
        });
        searched = next_root_line;
        report((index + 1) as f32 / actions.len() as f32);
    }
    Some(review)
}

/// The first `length` actions of a line in machine notation, and any captures that follow at once,
/// because a line that stopped in the middle of an exchange would mislead.
fn write_line<P: Refereed>(start: &P, line: &[P::Action], length: usize) -> Vec<String> {
    let (mut position, mut texts, mut is_exchange) = (*start, Vec::new(), false);
    for &action in line {
        let described = position.describe(action);
        let captures = !described.taken.is_empty();
        if texts.len() >= length && !(is_exchange && captures && length >= ACTIONS_SHOWN) {
            break;
        }
        is_exchange = captures;
        texts.push(described.text);
        position.play(action);
    }
    texts
}
