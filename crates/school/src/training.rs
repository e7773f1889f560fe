//! Training from a pupil's own games: the mistakes that recur, and the clear ones as puzzles that come back
//! at growing intervals.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::atomic::AtomicBool,
};

use tabuleiro_records::AnyTree;
use tabuleiro_rules::{AnyGame, GameKind, Letters, RuleSet};

use crate::{
    Attempt, AttemptStep, Miss, Tactic,
    puzzles::stable_id,
    review::{
        MistakeKind, MistakePosition, MistakeReason, MoveReview, Retry, SideDigest, try_again,
    },
};

/// Mistakes are counted in this many of a pupil's latest games.
pub const COUNTED_GAMES: u32 = 20;
/// Cards come from this many.
pub const TRAINED_GAMES: u32 = 100;

const HOUR: i64 = 3_600_000;
/// The days until a card is due again, by its step. After the last step, the card has been learnt.
const INTERVALS: [i64; 5] = [1, 3, 7, 21, 60];
/// A card comes back a little early, so that it is due at the same lesson of a later day.
const EARLY: i64 = 6 * HOUR;
/// More would be a chore.
const MAX_CARDS_A_DAY: usize = 12;

/// One of a pupil's own games.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct OwnGame {
    /// The id of the game on screens, or of the score sheet.
    pub id: String,
    /// In milliseconds since 1970.
    pub played_at: i64,
    pub game: GameKind,
    pub rules: RuleSet,
    /// The pupil's side of the review, once there is one.
    pub digest: Option<SideDigest>,
}

/// How often one kind of mistake is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// The kind.
    pub kind: MistakeKind,
    /// The games in which it was made.
    pub games: usize,
    /// The pupils who made it.
    pub pupils: usize,
}

/// The mistakes of one pupil, or of a class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// The most frequent first.
    pub habits: Vec<Habit>,
    /// The games that were counted. One between two of the pupils counts for each.
    pub reviewed: usize,
    /// The games that have no review yet.
    pub waiting: usize,
}

impl Habits {
    /// Counts the latest games of one kind. Each pupil's games must have the newest first.
    pub fn of<'a>(game: GameKind, pupils: impl IntoIterator<Item = &'a [OwnGame]>) -> Self {
        let habits =
            MistakeKind::ALL.iter().map(|&kind| Habit { kind, games: 0, pupils: 0 }).collect();
        let mut all = Self { habits, ..Self::default() };
        for games in pupils {
            let latest =
                || games.iter().filter(|own| own.game == game).take(COUNTED_GAMES as usize);
            let digests = || latest().filter_map(|own| own.digest.as_ref());
            all.reviewed += digests().count();
            all.waiting += latest().count() - digests().count();
            for habit in &mut all.habits {
                let games = digests().filter(|digest| digest.kinds.contains(&habit.kind)).count();
                habit.games += games;
                habit.pupils += usize::from(games > 0);
            }
        }
        all.habits.retain(|habit| habit.games > 0);
        all.habits.sort_by_key(|habit| Reverse(habit.games));
        all
    }
}

/// Where a card stands in spaced repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// How many times running it has been solved.
    pub step: usize,
    /// When it was last tried, in milliseconds since 1970.
    pub tried_at: i64,
}

impl Schedule {
    /// The schedule after a try, or `None` if the card is not due, so that the try does not count.
    pub fn after_try(before: Option<Self>, is_solved: bool, now: i64) -> Option<Self> {
        let step = if is_solved { before.map_or(0, |before| before.step) + 1 } else { 0 };
        before.is_none_or(|before| before.is_due(now)).then_some(Self { step, tried_at: now })
    }

    /// The days from the last try until the card is due, unless it has been learnt.
    pub fn interval(self) -> Option<i64> {
        INTERVALS.get(self.step).copied()
    }

    fn is_due(self, now: i64) -> bool {
        self.interval().is_some_and(|days| now >= self.tried_at + days * 24 * HOUR - EARLY)
    }
}

/// A clear mistake, as a puzzle.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Card {
    /// Schedules are stored under it.
    pub id: String,
    pub game: GameKind,
    pub rules: RuleSet,
    pub position: MistakePosition,
}

/// A pupil's cards of one game.
#[derive(Clone, Debug)]
pub struct Cards {
    /// Those of the newest game first.
    pub all: Vec<Card>,
    /// By the ids of the cards that have been tried.
    pub schedules: HashMap<String, Schedule>,
}

impl Cards {
    /// `games` must have the newest first.
    pub fn new(game: GameKind, games: &[OwnGame], schedules: HashMap<String, Schedule>) -> Self {
        let (mut cards, mut ids) = (Vec::new(), HashSet::new());
        for OwnGame { rules, digest, .. } in games.iter().filter(|own| own.game == game) {
            for position in digest.iter().flat_map(|digest| &digest.positions) {
                let id = stable_id(&format!("{rules} {}", position.fen));
                if ids.insert(id.clone()) {
                    cards.push(Card { id, game, rules: *rules, position: position.clone() });
                }
            }
        }
        Self { all: cards, schedules }
    }

    /// The cards for today: those that have come back, and then new ones.
    pub fn due(&self, now: i64) -> Vec<&Card> {
        let schedule = |card: &Card| self.schedules.get(&card.id);
        let mut due: Vec<_> = self
            .all
            .iter()
            .filter(|card| schedule(card).is_none_or(|known| known.is_due(now)))
            .collect();
        due.sort_by_key(|card| schedule(card).map_or(i64::MAX, |known| known.tried_at));
        let tried_today = self
            .schedules
            .values()
            .filter(|known| now - known.tried_at < 24 * HOUR - EARLY)
            .count();
        due.truncate(MAX_CARDS_A_DAY.saturating_sub(tried_today));
        due
    }

    /// How many cards have been tried, and how many of those were solved at their last try.
    pub fn tried_and_solved(&self) -> (usize, usize) {
        let tried = || self.all.iter().filter_map(|card| self.schedules.get(&card.id));
        (tried().count(), tried().filter(|schedule| schedule.step > 0).count())
    }
}

impl Card {
    /// The position, with the pupil to move.
    pub fn start(&self) -> Option<AnyGame> {
        AnyGame::from_fen_with(self.game, self.rules, &self.position.fen).ok()
    }

    /// Judges a try, if there is one, as a review's "Try again" does. That takes a few searches. Returns `None` once
    /// `stop` is set.
    pub fn attempt(
        &self,
        text: Option<&str>,
        letters: Letters,
        stop: &AtomicBool,
    ) -> Option<Attempt> {
        let start = self.start()?;
        let best = start.read(&self.position.best, Letters::English).ok()?;
        let open =
            |miss| Attempt { steps: Vec::new(), is_solved: false, miss, hint: Some(best.clone()) };
        let solved = |action| Attempt {
            steps: vec![AttemptStep::Action(action)],
            is_solved: true,
            miss: None,
            hint: None,
        };
        let Some(text) = text else { return Some(open(None)) };
        // The hint stays right, whatever a later release's engine thinks of it.
        if start.read(text, letters).is_ok_and(|tried| tried.text == best.text) {
            return Some(solved(best.text.clone()));
        }
        let tree = AnyTree::from(&self.position.game(self.game, self.rules)?);
        Some(match try_again(&tree, 0, text, letters, stop)? {
            Retry::Best(tried) | Retry::Better(tried) => solved(tried.played),
            Retry::Refused(refusal) => open(Some(Miss::Refused(refusal))),
            Retry::Same => open(Some(Miss::GoalNotReached)),
            Retry::Weak(tried) => open(Some(miss(start, tried).unwrap_or(Miss::GoalNotReached))),
        })
    }
}

/// What shows a try to be weak, without giving the answer away.
fn miss(mut game: AnyGame, tried: MoveReview) -> Option<Miss> {
    match tried.reason? {
        MistakeReason::Huffed(routes) => Some(Miss::Huffed(routes)),
        MistakeReason::Draws(outcome) => Some(Miss::Ends(outcome)),
        MistakeReason::Misses(_) => None,
        MistakeReason::Allows(finding) => {
            game.play(&tried.played, Letters::English).ok()?;
            let reply = game.read(tried.refutation.get(1)?, Letters::English).ok()?;
            Some(match finding.tactic {
                Tactic::Win { moves } => Miss::Loses(reply, moves),
                _ => Miss::Answered(reply),
            })
        }
    }
}
