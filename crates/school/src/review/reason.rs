//! Explains a mistake. The engine proposes lines, but a reason is given only if replaying them
//! shows it, and a gain of material only if no defence avoids it.

use tabuleiro_engine::{Linear, PvLine, Score, ScoreKind};
use tabuleiro_rules::{Color, GameKind, Outcome, Refereed, Route};

use super::{Judgement, analysis::Comparison};
use crate::tactics::{
    Finding, Tactic, final_gain, find, forced_gain, material_gain, promotes, wins_at_once,
};

/// A longer win is no reason, because a child would not see it.
const MAX_WIN_MOVES: usize = 3;

/// Whether a reason may name what the best action wins. For another try, that would give the answer away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BestAction {
    Shown,
    Hidden,
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MistakeReason {
    /// The move allowed the opponent this tactic.
    Allows(Finding),
    /// The move missed this tactic.
    Misses(Finding),
    /// The move missed these captures, and so is huffed.
    Huffed(Vec<Route>),
    /// The move drew the game.
    Draws(Outcome),
}

impl MistakeReason {
    /// A win in one that `action` missed. It is worth showing even if the game is still won.
    pub(super) fn missed_win<P: Refereed>(
        position: &P,
        action: P::Action,
        best: P::Action,
    ) -> Option<Self> {
        let is_missed = wins_at_once(position, best) && !wins_at_once(position, action);
        is_missed.then(|| find(position, &[best]))?.map(Self::Misses)
    }

    /// The reason for the action played in the last position of `history`.
    pub(super) fn find<P: Linear>(
        history: &[P],
        Comparison { best, played, loss }: &Comparison<P::Action>,
        best_action: BestAction,
    ) -> Option<Self> {
        let (position, action) = (history.last()?, played.actions[0]);
        let after = position.after(action);
        if let Some(outcome) = P::outcome(&[history, &[after]].concat()) {
            return outcome.winner.is_none().then_some(Self::Draws(outcome));
        }
        // Material explains only a mistake that costs about a pawn, or half a man. For a smaller
        // cost, the side that loses material has compensation.
        let cost = best.score - played.score;
        let is_mistake = Judgement::of_loss(*loss) >= Some(Judgement::Mistake);
        let is_costly = is_mistake && cost >= if P::GAME == GameKind::Xadrez { 100 } else { 50 }
            || [best.score, played.score].into_iter().any(is_decided);
        let may_name_missed = is_costly && best_action == BestAction::Shown;
        let missed = may_name_missed.then(|| missed(position, played, best)).flatten();
        let gain = |finding: &Option<Finding>| finding.as_ref().map_or(0, |finding| finding.gain);
        let huffed = position.missed_by(action);
        if gain(&missed) == i32::MAX && !huffed.is_empty() {
            return missed.map(Self::Misses);
        } else if !huffed.is_empty() {
            return Some(Self::Huffed(huffed));
        }
        let allowed = is_costly.then(|| allowed(position, played, best)).flatten();
        if gain(&missed) > gain(&allowed) {
            missed.map(Self::Misses)
        } else {
            allowed.map(Self::Allows)
        }
    }
}

fn is_decided(score: Score) -> bool {
    !matches!(score.into(), ScoreKind::Estimate(_))
}

/// What the best line wins by force, and the played one does not.
fn missed<P: Linear>(
    position: &P,
    played: &PvLine<P::Action>,
    best: &PvLine<P::Action>,
) -> Option<Finding> {
    let own_gain = find(position, &played.actions).map_or(0, |finding| finding.gain);
    // An action that captured as much has missed nothing, even if the material is lost again.
    let own_gain = own_gain.max(material_gain(&position.describe(played.actions[0])));
    let finding = find_forced(position, &best.actions, best.score, own_gain)?;
    // The played line may put off a promotion that nothing can stop.
    let is_put_off = finding.tactic == Tactic::Promotion
        && forced_gain(position, played.actions[0], 0..finding.gain) == finding.gain;
    (!is_put_off && !promotes_anyway(&finding, position, played, position.turn()))
        .then_some(finding)
}

/// What the opponent wins by force after the played action, and not after the best one.
fn allowed<P: Linear>(
    position: &P,
    played: &PvLine<P::Action>,
    best: &PvLine<P::Action>,
) -> Option<Finding> {
    let (first, after) = (position.describe(played.actions[0]), position.after(played.actions[0]));
    if after.turn() == position.turn() {
        return None;
    }
    let floor = material_gain(&first).saturating_add(conceded(position, best));
    let mut finding = find_forced(&after, &played.actions[1..], -played.score, floor)?;
    match &mut finding.tactic {
        Tactic::Win { .. } => return Some(finding),
        Tactic::Shot { gives, takes } => {
            *gives += first.taken.len();
            (takes > gives).then_some(())?;
        }
        _ => {}
    }
    finding.gain -= material_gain(&first);
    (!promotes_anyway(&finding, position, best, !position.turn())).then_some(finding)
}

/// What the opponent wins by force after a line's first action, beyond what that action takes.
fn conceded<P: Linear>(position: &P, line: &PvLine<P::Action>) -> i32 {
    let (taken, after) =
        (material_gain(&position.describe(line.actions[0])), position.after(line.actions[0]));
    if after.turn() == position.turn() {
        return 0;
    }
    find_forced(&after, &line.actions[1..], -line.score, taken)
        .map_or(0, |found| found.gain - taken)
}

/// The best gain that a prefix of `line` forces against any defence, if it is clearly above
/// `floor`. Later in a line, the opponent may give up material by choice.
fn find_forced<P: Linear>(
    position: &P,
    line: &[P::Action],
    score: Score,
    floor: i32,
) -> Option<Finding> {
    // In xadrez, one pawn is too often not the real reason, so more is required.
    let floor = floor.saturating_add(i32::from(P::GAME == GameKind::Xadrez));
    let is_won = matches!(score.into(), ScoreKind::Win(_));
    let prefixes = (1..=line.len()).filter_map(|length| find(position, &line[..length]));
    let (wins, gains): (Vec<_>, Vec<_>) = prefixes
        .filter(|finding| finding.gain > floor)
        .partition(|finding| matches!(finding.tactic, Tactic::Win { .. }));
    // A line that ends in a win proves one only if the search found no way out.
    let is_short = |win: &Finding| matches!(win.tactic, Tactic::Win { moves: ..=MAX_WIN_MOVES });
    if let Some(win) = wins.into_iter().find(is_short).filter(|_| is_won) {
        return Some(win);
    }
    // The line itself may give the material back.
    (is_won || final_gain(position, line) > floor).then_some(())?;
    let max_gain = gains.iter().map(|finding| finding.gain).max()?;
    let forced = forced_gain(position, line[0], floor..max_gain);
    // A named tactic teaches more, unless it accounts for less than half of the gain.
    let priority = |finding: &Finding| {
        (finding.tactic != Tactic::Material && 2 * finding.gain > forced, finding.gain)
    };
    let proved = gains.into_iter().filter_map(|finding| match finding.tactic {
        _ if finding.gain <= forced => Some(finding),
        // Naming a capture claims no exact amount, so forcing most of its value is enough.
        Tactic::Capture { .. } if forced > floor && 2 * forced > finding.gain => {
            Some(Finding { gain: forced, ..finding })
        }
        _ => None,
    });
    proved.max_by_key(priority)
}

/// A promotion that comes in the other line too is no reason.
fn promotes_anyway<P: Refereed>(
    finding: &Finding,
    position: &P,
    other: &PvLine<P::Action>,
    side: Color,
) -> bool {
    finding.tactic == Tactic::Promotion && promotes(position, &other.actions, side)
}
