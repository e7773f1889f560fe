//! The legal actions of a dama position.

use super::{
    Action, Position,
    chain::Chain,
    diagonals::{DIRECTIONS, advance, forward, slide, springboards},
};
use crate::{Rules, SquareSet};

/// The pieces of the side to move that can capture.
#[inline(always)]
pub(super) fn capturers(position: &Position) -> SquareSet {
    let boards = Springboards::new(position);
    let for_men = match position.rules {
        Rules::Oficial => boards.all(),
        Rules::Escolar => {
            let [a, b, c, d] = boards.0;
            position.turn.pick(a | b, c | d)
        }
    };
    position.own & !position.kings & for_men | boards.capturing_kings(position)
}

#[inline(always)]
pub(super) fn list(position: &Position, actions: &mut Vec<Action>) {
    if position.enemy.is_empty() || position.own.is_empty() {
        return;
    }
    match position.rules {
        Rules::Oficial => {
            let boards = Springboards::new(position);
            if boards.are_simple_for(position) {
                if (position.own & boards.all()).has_any() {
                    return boards.list_single_jumps(position, actions);
                }
            } else if capturers(position).has_any() {
                return list_largest_captures(position, actions);
            }
        }
        Rules::Escolar if position.offenders.has_any() => {
            return actions.extend(position.offenders.map(Action::huff));
        }
        Rules::Escolar => list_every_capture(position, actions),
    }
    list_steps(position, actions);
}

#[inline(always)]
pub(super) fn count(position: &Position) -> usize {
    if position.rules == Rules::Oficial && position.enemy.has_any() {
        let boards = Springboards::new(position);
        if boards.are_simple_for(position) {
            // Both are counted, as that is cheaper than a branch that is hard to predict.
            let (jumps, steps) = (boards.count_single_jumps(position), count_men_steps(position));
            return std::hint::select_unpredictable(jumps > 0, jumps, steps);
        }
    }
    count_by_listing(position)
}

fn count_by_listing(position: &Position) -> usize {
    thread_local!(static SCRATCH: std::cell::RefCell<Vec<Action>> = const { std::cell::RefCell::new(Vec::new()) });
    SCRATCH.with_borrow_mut(|actions| {
        actions.clear();
        list(position, actions);
        actions.len()
    })
}

/// For each of the four directions, the squares from which a man could jump that way.
struct Springboards([SquareSet; 4]);

impl Springboards {
    #[inline(always)]
    fn new(position: &Position) -> Self {
        let [a, b, c, d] = DIRECTIONS;
        let toward = |direction| springboards(direction, position.enemy, position.empty());
        Self([toward(a), toward(b), toward(c), toward(d)])
    }

    #[inline(always)]
    fn all(&self) -> SquareSet {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    fn capturing_kings(&self, position: &Position) -> SquareSet {
        let (kings, empty) = (position.own & position.kings, position.empty());
        if kings.is_empty() {
            return kings;
        }
        let mut within_reach = self.all();
        for (boards, direction) in self.0.into_iter().zip(DIRECTIONS) {
            let free = boards & empty;
            within_reach |= (free | slide(free, -direction, empty)).shift(-direction);
        }
        kings & within_reach
    }

    /// Whether, in `oficial`, the side to move has only men, and none of them can jump twice.
    #[inline(always)]
    fn are_simple_for(&self, position: &Position) -> bool {
        let mut landings = SquareSet::EMPTY;
        for (boards, direction) in self.0.into_iter().zip(DIRECTIONS) {
            landings |= (position.own & boards).shift(2 * direction);
        }
        // The jump straight back is no springboard, since its landing square is still occupied.
        (landings & self.all() | position.own & position.kings).is_empty()
    }

    #[inline(always)]
    fn count_single_jumps(&self, position: &Position) -> usize {
        let [a, b, c, d] = self.0;
        let men = position.own;
        (men & a).len() + (men & b).len() + (men & c).len() + (men & d).len()
    }

    #[inline(always)]
    fn list_single_jumps(&self, position: &Position, actions: &mut Vec<Action>) {
        for (boards, direction) in self.0.into_iter().zip(DIRECTIONS) {
            for from in position.own & boards {
                let victim = SquareSet::of(from.offset(direction));
                actions.push(Action::new(from, from.offset(2 * direction), victim));
            }
        }
    }
}

#[inline(always)]
fn count_men_steps(position: &Position) -> usize {
    let [left, right] = forward(position.turn);
    let (men, empty) = (position.own, position.empty());
    (advance(men, left) & empty).len() + (advance(men, right) & empty).len()
}

#[inline(always)]
fn list_steps(position: &Position, actions: &mut Vec<Action>) {
    let empty = position.empty();
    for direction in forward(position.turn) {
        for to in advance(position.own & !position.kings, direction) & empty {
            actions.push(Action::step(to.offset(-direction), to));
        }
    }
    for from in position.own & position.kings {
        for direction in DIRECTIONS {
            for to in slide(SquareSet::of(from), direction, empty) {
                actions.push(Action::step(from, to));
            }
        }
    }
}

/// `oficial`: only the captures that take most, which are therefore finished.
fn list_largest_captures(position: &Position, actions: &mut Vec<Action>) {
    let base = actions.len();
    let mut most = 0;
    for from in capturers(position) {
        Chain::new(position, from).walk(from, SquareSet::EMPTY, &mut |to, captured| {
            if captured.len() > most {
                most = captured.len();
                actions.truncate(base);
            }
            if captured.len() == most {
                actions.push(Action::new(from, to, captured));
            }
        });
    }
    merge_equal_routes(actions, base);
}

/// `escolar`: every capture, stopped after any hop.
fn list_every_capture(position: &Position, actions: &mut Vec<Action>) {
    let base = actions.len();
    for from in capturers(position) {
        Chain::new(position, from).walk(from, SquareSet::EMPTY, &mut |to, captured| {
            actions.push(Action::new(from, to, captured));
        });
    }
    merge_equal_routes(actions, base);
}

/// Leaves each of the actions from `base` on once.
fn merge_equal_routes(actions: &mut Vec<Action>, base: usize) {
    if actions.len() < base + 2 {
        return;
    }
    actions[base..].sort_unstable_by_key(|action| action.0);
    let mut last = base;
    for index in base + 1..actions.len() {
        if actions[index] != actions[last] {
            last += 1;
            actions[last] = actions[index];
        }
    }
    actions.truncate(last + 1);
}
