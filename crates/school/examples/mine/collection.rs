//! The puzzles found so far, with quotas by length and by theme, and no near twins.

use tabuleiro_rules::{GameKind, Refereed, Rules};
use tabuleiro_school::puzzles::{Likeness, Puzzle, Theme};

/// The largest shares of the set for solutions of one action, and of two or three. Longer ones are rare enough.
const MAX_LENGTH_SHARES: [f64; 2] = [0.36, 0.58];
const MAX_THEME_SHARE: f64 = 0.25;
/// Lower than for the other themes, because xadrez has three themes of mates.
const MAX_MATE_SHARE: f64 = 0.18;
/// This theme teaches least.
const MAX_ADVANTAGE_SHARE: f64 = 0.1;

pub struct Collection {
    pub puzzles: Vec<Puzzle>,
    likenesses: Vec<Likeness>,
    /// The number of puzzles to reach: of `theme`, if there is one.
    goal: usize,
    pub theme: Option<Theme>,
}

/// The index of a puzzle's quota of length.
fn length_class(puzzle: &Puzzle) -> usize {
    puzzle.moves.len() / 2
}

impl Collection {
    pub fn new(puzzles: Vec<Puzzle>, goal: usize, theme: Option<Theme>) -> Self {
        let mut collection = Self { puzzles: Vec::new(), likenesses: Vec::new(), goal, theme };
        puzzles.into_iter().for_each(|puzzle| collection.add(puzzle));
        collection
    }

    fn count(&self, counts: impl Fn(&Puzzle) -> bool) -> usize {
        self.puzzles.iter().filter(|puzzle| !puzzle.is_retired && counts(puzzle)).count()
    }

    pub fn is_full(&self) -> bool {
        self.count(|puzzle| self.theme.is_none_or(|theme| theme == puzzle.theme)) >= self.goal
    }

    fn has_room_for(&self, new: &Puzzle) -> bool {
        let is_under = |share: f64, count: usize| (count as f64) < share * self.goal as f64;
        let theme_share = match new.theme {
            Theme::Advantage => MAX_ADVANTAGE_SHARE,
            Theme::MateInOne | Theme::MateInTwo | Theme::LongMate => MAX_MATE_SHARE,
            _ => MAX_THEME_SHARE,
        };
        let length_share = MAX_LENGTH_SHARES.get(length_class(new)).copied().unwrap_or(1.0);
        is_under(theme_share, self.count(|puzzle| puzzle.theme == new.theme))
            && is_under(
                length_share,
                self.count(|puzzle| length_class(puzzle) == length_class(new)),
            )
    }

    /// The puzzle of a solution, if the collection would take it.
    pub fn wanted<P: Refereed>(&self, start: &P, line: &[P::Action]) -> Option<Puzzle> {
        let write = |position: &mut P, &action: &P::Action| {
            Some(std::mem::replace(position, position.after(action)).write(action))
        };
        let row =
            format!("{start}\t{}", line.iter().scan(*start, write).collect::<Vec<_>>().join(" "));
        let puzzle = Puzzle::read(P::GAME, start.rule_set(), &row)?;
        self.theme
            .map_or_else(|| self.has_room_for(&puzzle), |theme| theme == puzzle.theme)
            .then_some(())?;
        // A xadrez solution must be legal under `escolar` too.
        if P::GAME == GameKind::Xadrez {
            Puzzle::read(P::GAME, Rules::Escolar.into(), &row)?;
        }
        (!self.has_twin_of(&Likeness::of(&puzzle)?)).then_some(puzzle)
    }

    fn has_twin_of(&self, likeness: &Likeness) -> bool {
        self.likenesses.iter().any(|known| known.is_near(likeness))
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        let likeness = Likeness::of(&puzzle).filter(|likeness| !self.has_twin_of(likeness));
        self.puzzles.push(Puzzle { is_retired: puzzle.is_retired || likeness.is_none(), ..puzzle });
        self.likenesses.extend(likeness);
    }
}
