//! Counting sequences of actions, to check and to time the generators.

use crate::Position;

/// The number of sequences of `depth` actions from a position, ignoring draws.
///
/// A huff is an action of its own. The count saturates at `u64::MAX`.
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_actions() as u64,
        _ => fastest(position, depth, &mut Vec::new()),
    }
}

/// A default x86-64 build may not count or scan bits in one instruction, so this asks the processor.
fn fastest<P: Position>(position: &P, depth: u32, stack: &mut Vec<P::Action>) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        #[allow(unsafe_code)]
        // SAFETY: the processor has every feature that the function is compiled for.
        return unsafe { with_bit_instructions(position, depth, stack) };
    }
    portable(position, depth, stack)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1,bmi2")]
fn with_bit_instructions<P: Position>(position: &P, depth: u32, stack: &mut Vec<P::Action>) -> u64 {
    descend(position, depth, stack, |next, stack| with_bit_instructions(next, depth - 1, stack))
}

fn portable<P: Position>(position: &P, depth: u32, stack: &mut Vec<P::Action>) -> u64 {
    descend(position, depth, stack, |next, stack| portable(next, depth - 1, stack))
}

/// One level of the walk, for a `depth` of two or more. All levels share one stack of actions.
#[inline(always)]
fn descend<P: Position>(
    position: &P,
    depth: u32,
    stack: &mut Vec<P::Action>,
    deeper: impl Fn(&P, &mut Vec<P::Action>) -> u64,
) -> u64 {
    let base = stack.len();
    position.actions_into(stack);
    let mut leaves = 0_u64;
    if depth == 2 {
        for &action in &stack[base..] {
            leaves += position.after(action).count_actions() as u64;
        }
    } else {
        for index in base..stack.len() {
            leaves = leaves.saturating_add(deeper(&position.after(stack[index]), stack));
        }
    }
    stack.truncate(base);
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Refereed, Rules, dama, xadrez};

    #[test]
    fn the_portable_walk_counts_the_published_figures() {
        assert_eq!(portable(&dama::Position::start(Rules::Oficial), 6, &mut Vec::new()), 37_628);
        assert_eq!(portable(&xadrez::Position::start(Rules::Oficial), 4, &mut Vec::new()), 197_281);
    }
}
