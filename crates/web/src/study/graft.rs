//! Adding a move that is tried to a game tree.

use tabuleiro_records::Element;

/// A main line with `action` played at a node, numbered as in `nodes.rs`. It goes on from there if
/// the node ends its line, and is else a variation on the move that follows.
pub fn with_action<A: Copy>(line: &[Element<A>], node: usize, action: A) -> Vec<Element<A>> {
    let mut grown = line.to_vec();
    if node == 0 {
        attach(&mut grown, 0, action);
    } else {
        seek(&mut grown, &mut { node }, action);
    }
    grown
}

/// Counts steps down, and attaches the action after the last. Tells whether it has.
fn seek<A: Copy>(line: &mut Vec<Element<A>>, steps_left: &mut usize, action: A) -> bool {
    for index in 0..line.len() {
        *steps_left -= usize::from(is_step(&line[index]));
        if *steps_left == 0 {
            attach(line, index + 1, action);
            return true;
        }
        if let Element::Variation(other) = &mut line[index]
            && seek(other, steps_left, action)
        {
            return true;
        }
    }
    false
}

fn attach<A: Copy>(line: &mut Vec<Element<A>>, from: usize, action: A) {
    let mut steps = (from..line.len()).filter(|&index| is_step(&line[index]));
    match (steps.next(), steps.next()) {
        (None, _) => line.push(Element::Action(action)),
        (Some(_), after) => line
            .insert(after.unwrap_or(line.len()), Element::Variation(vec![Element::Action(action)])),
    }
}

fn is_step<A>(element: &Element<A>) -> bool {
    matches!(element, Element::Action(_) | Element::Pass)
}
