//! Why a move was a mistake. The engine proposes lines, and only what replaying them shows is told.

use tabuleiro_engine::{Line, Verdict};
use tabuleiro_rules::{Outcome, Refereed, Route};

use crate::tactics::{Finding, Tactic, find, promotes, wins_at_once, yield_of};

/// A child does not see a longer win.
const LONGEST_WIN: usize = 3;

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It let the opponent do this.
    Allows(Finding),
    /// This could have been done instead.
    Misses(Finding),
    /// It left out these captures, and so is huffed.
    Huffed(Vec<Route>),
    /// It drew the game.
    Draws(Outcome),
}

impl Reason {
    /// A win at once that an action passes over. That is worth telling even if it still wins.
    pub(super) fn missed_win<P: Refereed>(
        position: &P,
        action: P::Action,
        best: P::Action,
    ) -> Option<Self> {
        let is_missed = wins_at_once(position, best) && !wins_at_once(position, action);
        is_missed.then(|| find(position, &[best]))?.map(Self::Misses)
    }

    /// The reason for the first action of `played`, in the last of some positions.
    pub(super) fn find<P: Refereed>(
        history: &[P],
        played: &Line<P::Action>,
        best: &Line<P::Action>,
    ) -> Option<Self> {
        let (position, action) = (history.last()?, played.actions[0]);
        let after = position.after(action);
        if let Some(outcome) = P::outcome(&[history, &[after]].concat()) {
            return outcome.winner.is_none().then_some(Self::Draws(outcome));
        }
        let is_decided = |line: &Line<_>| !matches!(line.score.into(), Verdict::Estimate(_));
        // A line that ends in a win proves one only if the search found no way out.
        let is_sound = |finding: &Finding, line| match finding.tactic {
            Tactic::Win { moves } => moves <= LONGEST_WIN && is_decided(line),
            _ => true,
        };
        let own_gain = find(position, &played.actions).map_or(0, |finding| finding.gain);
        // Whoever has taken as much has missed nothing, even if it is lost again.
        let own_gain = own_gain.max(yield_of(&position.describe(action)));
        let missed =
            find(position, &best.actions).filter(|it| is_sound(it, best) && it.gain > own_gain);
        let allowed = allowed(position, &played.actions).filter(|it| is_sound(it, played));
        // A promotion that comes either way is no reason.
        let is_sure = |it: &Finding, line: &Line<_>, side| {
            it.tactic == Tactic::Promotion && promotes(position, &line.actions, side)
        };
        let missed = missed.filter(|it| !is_sure(it, played, position.turn()));
        let allowed = allowed.filter(|it| !is_sure(it, best, !position.turn()));
        // What the best move would have let happen as well is none either.
        let anyway = self::allowed(position, &best.actions).map_or(0, |finding| finding.gain);
        let (allowed, huffed) = (allowed.filter(|it| it.gain > anyway), position.missed_by(action));
        let gain = |finding: &Option<Finding>| finding.as_ref().map_or(0, |it| it.gain);
        if !huffed.is_empty() && gain(&missed) < i32::MAX {
            Some(Self::Huffed(huffed))
        } else if !huffed.is_empty() || gain(&missed) > gain(&allowed) {
            missed.map(Self::Misses)
        } else {
            allowed.map(Self::Allows)
        }
    }
}

/// What the opponent wins after a line's first action, beyond what that action took.
fn allowed<P: Refereed>(position: &P, line: &[P::Action]) -> Option<Finding> {
    let (first, after) = (position.describe(line[0]), position.after(line[0]));
    let mut finding = find(&after, &line[1..]).filter(|_| after.turn() != position.turn())?;
    match &mut finding.tactic {
        Tactic::Win { .. } => return Some(finding),
        Tactic::Shot { gives, takes } => {
            *gives += first.taken.len();
            (takes > gives).then_some(())?;
        }
        _ => {}
    }
    finding.gain -= yield_of(&first);
    (finding.gain > 0).then_some(finding)
}
