//! "Try again": judges an alternative to one of the game's actions, by the review's own searches.

use std::sync::atomic::AtomicBool;

use tabuleiro_engine::{Linear, Score};
use tabuleiro_records::{AnyTree, Tree, with_tree};
use tabuleiro_rules::{Letters, Refusal};

use super::{
    Judgement, MoveReview,
    analysis::{Comparison, ReviewSearch},
    reason::BestAction,
};

/// An action that scores within this margin of the best one counts as equally good.
const NEAR_BEST: Score = 50;

/// The points of win percentage that another try may lose. A short search misjudges good moves by a
/// few, and by more where one side is a pawn or a man better.
fn tolerance(best: Score) -> f32 {
    if best.abs() < 100 { 9.0 } else { 14.0 }
}

/// The result of another try.
#[derive(Clone, Debug)]
pub enum Retry {
    /// The action is illegal.
    Refused(Refusal),
    /// The action is the one played in the game.
    Same,
    /// The action is the best one, or as good.
    Best(MoveReview),
    /// The action loses little, and less than the game's action did.
    Better(MoveReview),
    /// The action is a mistake too.
    Weak(MoveReview),
}

/// Judges `text` as an alternative to the action at `index`. Returns `None` if the game is shorter
/// than that, or once `stop` is set.
pub fn try_again(
    tree: &AnyTree,
    index: usize,
    text: &str,
    letters: Letters,
    stop: &AtomicBool,
) -> Option<Retry> {
    with_tree!(tree, tree => retry(tree, index, text, letters, &ReviewSearch { stop }))
}

fn retry<P: Linear>(
    tree: &Tree<P>,
    index: usize,
    text: &str,
    letters: Letters,
    searcher: &ReviewSearch,
) -> Option<Retry> {
    let (position, original) = tree.main_line().nth(index)?;
    let action = match position.read(text, letters) {
        Ok(action) if action == original => return Some(Retry::Same),
        Ok(action) => action,
        Err(refusal) => return Some(Retry::Refused(refusal)),
    };
    let history: Vec<_> = tree.main_line().map(|(position, _)| position).take(index + 1).collect();
    let best = searcher.best(&history, &searcher.root_line(&history)?)?;
    let compare = |action| {
        let line = if action == best.actions[0] {
            best.clone()
        } else {
            searcher.search_after(&history, action)?.0
        };
        Some(Comparison::new(&position, best.clone(), line))
    };
    let tried = compare(action)?;
    let appraisal = MoveReview::of(&history, &tried, BestAction::Hidden);
    let is_sound = appraisal.judgement().is_none() && appraisal.reason.is_none();
    if is_sound && best.score - tried.played.score < NEAR_BEST {
        return Some(Retry::Best(appraisal));
    }
    // If the game's action only missed a win in one, nothing but that win improves on it.
    let improves_on = |original: Comparison<_>| {
        Judgement::of_loss(original.loss).is_some() && tried.loss < original.loss
    };
    let is_better = tried.loss < tolerance(best.score) && improves_on(compare(original)?);
    Some(if is_better { Retry::Better(appraisal) } else { Retry::Weak(appraisal) })
}
