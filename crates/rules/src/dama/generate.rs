//! The legal actions of a dama position.

use std::{cell::RefCell, hint::select_unpredictable};

use super::{
    Action, Position,
    chain::Chain,
    diagonals::{DIRECTIONS, advance, forward, slide},
    springboards::{Longest, Springboards},
};
use crate::{Rules, SquareSet};

/// The pieces of the side to move that can capture.
#[inline(always)]
pub(super) fn capturers(position: &Position) -> SquareSet {
    let boards = Springboards::new(position);
    let for_men = match position.rules {
        Rules::Oficial => boards.all(),
        Rules::Escolar => boards.only_forward(position.turn).all(),
    };
    position.own & for_men | capturing_kings(position, &boards)
}

#[inline(always)]
fn capturing_kings(position: &Position, boards: &Springboards) -> SquareSet {
    let kings = position.own & position.kings;
    if kings.is_empty() { kings } else { boards.reached_by(kings, position.empty()) }
}

/// The longest chain in `oficial`, counting any capture by a king as a long one.
#[inline(always)]
fn longest_chain(position: &Position, boards: &Springboards) -> Longest {
    if capturing_kings(position, boards).has_any() {
        Longest::More
    } else {
        boards.longest(position.own)
    }
}

/// Gives `visit` every legal action.
#[inline(always)]
pub(super) fn each(position: &Position, mut visit: impl FnMut(Action)) {
    if position.enemy.is_empty() || position.own.is_empty() {
        return;
    }
    if (position.offenders | position.capturers).is_empty() {
        return steps(position, visit);
    }
    let boards = Springboards::new(position);
    if position.offenders.has_any() {
        return position.offenders.map(Action::huff).for_each(visit);
    } else if (position.capturers & position.kings).has_any() {
        // A king's capture is walked.
    } else if position.rules == Rules::Oficial {
        match boards.longest(position.own) {
            Longest::OneOrNone => return boards.single_jumps(position.own, visit),
            Longest::Two => return boards.double_jumps(position.own, visit),
            Longest::More => {}
        }
    } else {
        let boards = boards.only_forward(position.turn);
        if !matches!(boards.longest(position.own), Longest::More) {
            boards.single_jumps(position.own, &mut visit);
            boards.double_jumps(position.own, &mut visit);
            return steps(position, visit);
        }
    }
    let mut actions = Vec::with_capacity(32);
    list_by_walking(*position, &mut actions);
    actions.into_iter().for_each(visit);
}

/// The general way, which walks each chain. In `oficial` a capture must be on offer.
///
/// It takes a copy, so that the caller's position can stay in registers.
fn list_by_walking(position: Position, actions: &mut Vec<Action>) {
    if position.rules == Rules::Oficial {
        list_largest_captures(&position, actions);
    } else if position.offenders.has_any() {
        actions.extend(position.offenders.map(Action::huff));
    } else {
        list_every_capture(&position, actions);
        steps(&position, |action| actions.push(action));
    }
}

#[inline(always)]
pub(super) fn count(position: &Position) -> usize {
    if position.rules == Rules::Oficial && position.enemy.has_any() {
        let boards = Springboards::new(position);
        match longest_chain(position, &boards) {
            Longest::OneOrNone => {
                // Counting both is cheaper than a branch that is hard to predict.
                let jumps = boards.count_single_jumps(position.own);
                return select_unpredictable(jumps > 0, jumps, count_steps(position));
            }
            Longest::Two => return boards.count_double_jumps(position.own),
            Longest::More => {}
        }
    }
    count_by_listing(*position)
}

#[inline(never)]
fn count_by_listing(position: Position) -> usize {
    thread_local!(static SCRATCH: RefCell<Vec<Action>> = const { RefCell::new(Vec::new()) });
    SCRATCH.with_borrow_mut(|actions| {
        actions.clear();
        if position.enemy.has_any() && position.own.has_any() {
            list_by_walking(position, actions);
        }
        actions.len()
    })
}

#[inline(always)]
fn count_steps(position: &Position) -> usize {
    let [left, right] = forward(position.turn);
    let (men, kings, empty) =
        (position.own & !position.kings, position.own & position.kings, position.empty());
    let mut count = (advance(men, left) & empty).len() + (advance(men, right) & empty).len();
    if kings.has_any() {
        // One king stops another, so no square is reached twice in one direction.
        for direction in DIRECTIONS {
            count += slide(kings, direction, empty).len();
        }
    }
    count
}

#[inline(always)]
fn steps(position: &Position, mut visit: impl FnMut(Action)) {
    let empty = position.empty();
    let [left, right] = forward(position.turn);
    let men = position.own & !position.kings;
    // The end of a loop is hard to predict, so both directions share one: the targets to the right
    // wait a rank away, on light squares.
    let targets = advance(men, left) & empty | advance(advance(men, right) & empty, 8);
    for target in targets {
        let is_left = SquareSet::DARK.contains(target);
        let (to, direction) =
            select_unpredictable(is_left, (target, left), (target.offset(-8), right));
        visit(Action::step(to.offset(-direction), to));
    }
    for from in position.own & position.kings {
        for direction in DIRECTIONS {
            for to in slide(SquareSet::of(from), direction, empty) {
                visit(Action::step(from, to));
            }
        }
    }
}

/// `oficial`: only the captures that take most, which are therefore finished.
fn list_largest_captures(position: &Position, actions: &mut Vec<Action>) {
    let mut most = 0;
    for from in position.capturers {
        Chain::new(position, from).walk(from, &mut |to, captured, hops| {
            if hops > most {
                most = hops;
                actions.clear();
            }
            if hops == most {
                actions.push(Action::new(from, to, captured));
            }
        });
    }
    merge_equal_routes(actions);
}

/// `escolar`: every capture, stopped after any hop.
fn list_every_capture(position: &Position, actions: &mut Vec<Action>) {
    for from in position.capturers {
        Chain::new(position, from).walk(from, &mut |to, captured, _| {
            actions.push(Action::new(from, to, captured));
        });
    }
    merge_equal_routes(actions);
}

fn merge_equal_routes(actions: &mut Vec<Action>) {
    actions.sort_unstable_by_key(|action| action.0);
    actions.dedup();
}
