//! The direct-encounter tie-break: C.07, article 6.

use std::{cmp::Reverse, collections::HashMap};

use super::opponents::TieBreakContext;

/// Players who met more than once count their average score. Scaling by the least common multiple
/// of 1 to 10 keeps that average an integer.
const SCALE: u32 = 2520;

/// A player's score against the others of a tied group.
struct Tally {
    player: usize,
    score: u32,
    /// The score if the player had beaten every tied player whom they have not met.
    max_score: u32,
}

/// Each player's place within the tied group, from 1, or 0 for all if their games decide nothing.
pub fn places(context: &TieBreakContext, tied: &[usize]) -> Vec<u32> {
    let groups = ordered(context, tied);
    let place = |player| {
        let above = groups.iter().take_while(|group| !group.contains(player));
        if groups.len() == 1 { 0 } else { 1 + above.map(Vec::len).sum::<usize>() as u32 }
    };
    tied.iter().map(place).collect()
}

/// Splits the tied players into groups that stay tied, best first. The tie-break is applied again
/// within each group.
fn ordered(context: &TieBreakContext, tied: &[usize]) -> Vec<Vec<usize>> {
    let mut tallies: Vec<_> = tied.iter().map(|&player| tally(context, player, tied)).collect();
    tallies.sort_by_key(|tally| Reverse((tally.score, tally.max_score)));
    let parts: Vec<&[Tally]> = if tallies.iter().all(|tally| tally.score == tally.max_score) {
        tallies.chunk_by(|a, b| a.score == b.score).collect()
    } else {
        // With games missing, a player ranks first only if no result of those games could change
        // that.
        let is_sure =
            |&at: &usize| tallies[at + 1..].iter().all(|lower| lower.max_score < tallies[at].score);
        let (sure, rest) = tallies.split_at((0..tallies.len() - 1).take_while(is_sure).count());
        sure.chunks(1).chain([rest]).collect()
    };
    if parts.len() == 1 {
        return vec![tied.to_vec()];
    }
    let players = |part: &[Tally]| part.iter().map(|tally| tally.player).collect::<Vec<_>>();
    parts.into_iter().flat_map(|part| ordered(context, &players(part))).collect()
}

fn tally(context: &TieBreakContext, player: usize, tied: &[usize]) -> Tally {
    let mut meetings: HashMap<usize, (u32, u32)> = HashMap::new();
    for &entry in &context.cards[player].0 {
        if let Some(opponent) = context.opponent(entry).filter(|opponent| tied.contains(opponent)) {
            let (halves, count) = meetings.entry(opponent).or_default();
            (*halves, *count) = (*halves + entry.halves(), *count + 1);
        }
    }
    let score = meetings.values().map(|(halves, count)| SCALE * halves / count).sum();
    let unmet = if context.is_swiss { tied.len() - 1 - meetings.len() } else { 0 };
    Tally { player, score, max_score: score + SCALE * context.win * unmet as u32 }
}
