//! What is kept of a pupil's reviewed game: the kinds of its mistakes, and the positions of the clearest.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tabuleiro_records::{AnyTree, with_tree};
use tabuleiro_rules::{AnyGame, Color, GameKind, Letters, Refereed, RuleSet};

use super::{Judgement, MistakeReason, MoveReview, Review};
use crate::Tactic;

/// The most positions that are kept for each side.
const MAX_POSITIONS: usize = 3;
/// A shorter game with no mistake, such as an early resignation, says nothing about its players.
const MIN_CLEAN_ACTIONS: usize = 10;

/// A kind of mistake, as a coach would name it. Its name is stored.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum MistakeKind {
    /// The opponent takes a piece, and cannot be taken back.
    Undefended,
    Huffed,
    AllowsWin,
    AllowsFork,
    /// Or a skewer.
    AllowsPin,
    AllowsShot,
    AllowsPromotion,
    /// In any other way.
    LosesMaterial,
    MissesWin,
    MissesCapture,
    MissesFork,
    /// Or a skewer.
    MissesPin,
    MissesShot,
    MissesPromotion,
    /// In any other way.
    MissesMaterial,
    Draws,
}

impl MistakeKind {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The id of the lesson that teaches a game's players to avoid it.
    pub fn lesson(self, game: GameKind) -> &'static str {
        use MistakeKind::*;
        let (dama, xadrez) = match self {
            Undefended => ("defending", "defending"),
            Huffed => ("not-huffed", "capturing"),
            AllowsWin => ("winning", "early-mate"),
            MissesWin => ("winning", "mate"),
            AllowsFork | MissesFork => ("two-for-one", "fork"),
            AllowsPin | MissesPin => ("two-for-one", "pin"),
            AllowsShot | MissesShot | LosesMaterial | MissesMaterial => ("two-for-one", "worth"),
            AllowsPromotion => ("back-rank", "promotion"),
            MissesPromotion => ("crowning", "promotion"),
            MissesCapture => ("capturing", "worth"),
            Draws => ("draws", "stalemate"),
        };
        if game == GameKind::Dama { dama } else { xadrez }
    }

    /// The kind of the mistake made in `position`, if the review has found its reason.
    fn of<P: Refereed>(position: &P, review: &MoveReview) -> Option<Self> {
        use Tactic::*;
        let (tactic, is_missed) = match review.reason.as_ref()? {
            MistakeReason::Huffed(_) => return Some(Self::Huffed),
            MistakeReason::Draws(_) => return Some(Self::Draws),
            MistakeReason::Allows(finding) => (finding.tactic, false),
            MistakeReason::Misses(finding) => (finding.tactic, true),
        };
        let (allowed, missed) = match tactic {
            Win { .. } => (Self::AllowsWin, Self::MissesWin),
            Capture { .. } | Shot { gives: 0, .. }
                if is_free_capture(position, &review.refutation) =>
            {
                (Self::Undefended, Self::MissesCapture)
            }
            Capture { .. } | Shot { gives: 0, .. } => (Self::LosesMaterial, Self::MissesCapture),
            Fork { .. } => (Self::AllowsFork, Self::MissesFork),
            Pin { .. } | OnPinned { .. } | Skewer { .. } => (Self::AllowsPin, Self::MissesPin),
            Shot { .. } => (Self::AllowsShot, Self::MissesShot),
            Promotion => (Self::AllowsPromotion, Self::MissesPromotion),
            Huff => (Self::Huffed, Self::MissesMaterial),
            Discovery | Material => (Self::LosesMaterial, Self::MissesMaterial),
        };
        Some(if is_missed { missed } else { allowed })
    }
}

/// Whether a line's second action captures with a piece that cannot then be taken.
fn is_free_capture<P: Refereed>(position: &P, line: &[String]) -> bool {
    let is_free = || {
        let after = position.after(position.read(line.first()?, Letters::English).ok()?);
        let reply = after.read(line.get(1)?, Letters::English).ok()?;
        let (capture, end) = (after.describe(reply), after.after(reply));
        let takes_back = |action| end.describe(action).routes[0].captured.contains(&capture.to());
        Some(!capture.taken.is_empty() && !end.actions().into_iter().any(takes_back))
    };
    is_free() == Some(true)
}

/// A position in which a clear mistake was made. Its actions are in machine notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct MistakePosition {
    pub kind: MistakeKind,
    pub fen: String,
    pub played: String,
    pub best: String,
}

/// One side's part of a [`ReviewDigest`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideDigest {
    /// Each kind once.
    pub kinds: Vec<MistakeKind>,
    /// The worst first.
    pub positions: Vec<MistakePosition>,
}

/// A review's lasting results. Its JSON is stored, so it only gains optional fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct ReviewDigest {
    pub white: SideDigest,
    pub black: SideDigest,
}

impl MoveReview {
    /// A blunder whose reason can be shown, or a missed win.
    fn is_clear_mistake(&self) -> bool {
        match &self.reason {
            Some(MistakeReason::Misses(finding)) if finding.tactic == Tactic::Win { moves: 1 } => {
                true
            }
            reason => reason.is_some() && self.judgement() == Some(Judgement::Blunder),
        }
    }
}

impl MistakePosition {
    /// The game of just the mistake.
    pub fn game(&self, kind: GameKind, rules: RuleSet) -> Option<AnyGame> {
        let mut game = AnyGame::from_fen_with(kind, rules, &self.fen).ok()?;
        game.play(&self.played, Letters::English).ok().and(Some(game))
    }
}

impl ReviewDigest {
    /// Reviews a game. `pause` is called between searches, and may block. Returns `None` if the game says nothing,
    /// or once `stop` is set.
    pub fn of(tree: &AnyTree, stop: &AtomicBool, pause: &dyn Fn()) -> Option<Self> {
        let review = Review::of(tree, stop, &mut |_| pause())?;
        let mut mistakes: Vec<_> = with_tree!(tree, tree => {
            let moves = tree.main_line().zip(&review.moves);
            moves.filter_map(|((position, _), review)| Some((review, MistakeKind::of(&position, review)?, position.to_string()))).collect()
        });
        mistakes.sort_by_key(|(review, ..)| Reverse(review.loss.unwrap_or(0.0) as u32));
        let mut digest = Self::default();
        for (review, kind, fen) in mistakes {
            let own = review.side.pick(&mut digest.white, &mut digest.black);
            own.kinds.extend((!own.kinds.contains(&kind)).then_some(kind));
            if own.positions.len() < MAX_POSITIONS && review.is_clear_mistake() {
                // A mistake that depends on the moves before it, such as a repetition, makes no puzzle.
                let position = MistakePosition {
                    kind,
                    fen,
                    played: review.played.clone(),
                    best: String::new(),
                };
                let Some(alone) = position.game(tree.kind(), tree.rule_set()) else { continue };
                let again = Review::of(&AnyTree::from(&alone), stop, &mut |_| pause())?.moves.pop();
                let best = again
                    .filter(MoveReview::is_clear_mistake)
                    .map(|mut again| again.best.swap_remove(0));
                own.positions.extend(best.map(|best| MistakePosition { best, ..position }));
            }
        }
        (digest != Self::default() || review.moves.len() >= MIN_CLEAN_ACTIONS).then_some(digest)
    }

    /// One side's part.
    pub fn of_side(self, side: Color) -> SideDigest {
        side.pick(self.white, self.black)
    }
}
