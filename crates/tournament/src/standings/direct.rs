//! The direct encounter: article 6.

use std::{cmp::Reverse, collections::HashMap};

use super::opponents::Field;
use crate::card::WIN;

/// Two who have met more than once count the average, which this keeps whole.
const SCALE: u32 = 2520;

/// What somebody has scored against the others of a group.
struct Tally {
    player: usize,
    score: u32,
    /// Had they beaten all whom they have not met.
    most: u32,
}

/// Each one's place among the tied, from 1, or 0 for all if their games decide nothing.
pub fn places(field: &Field, tied: &[usize]) -> Vec<u32> {
    let groups = ordered(field, tied);
    let place = |player| {
        let above = groups.iter().take_while(|group| !group.contains(player));
        if groups.len() == 1 { 0 } else { 1 + above.map(Vec::len).sum::<usize>() as u32 }
    };
    tied.iter().map(place).collect()
}

/// The groups that stay tied, the best first. Each part is tried again by its own games.
fn ordered(field: &Field, tied: &[usize]) -> Vec<Vec<usize>> {
    let mut tallies: Vec<_> = tied.iter().map(|&player| tally(field, player, tied)).collect();
    tallies.sort_by_key(|it| Reverse((it.score, it.most)));
    let parts: Vec<&[Tally]> = if tallies.iter().all(|it| it.score == it.most) {
        tallies.chunk_by(|a, b| a.score == b.score).collect()
    } else {
        // Only those come first whom no result of the missing games could catch.
        let is_sure = |&at: &usize| tallies[at + 1..].iter().all(|it| it.most < tallies[at].score);
        let (sure, rest) = tallies.split_at((0..tallies.len() - 1).take_while(is_sure).count());
        sure.chunks(1).chain([rest]).collect()
    };
    if parts.len() == 1 {
        return vec![tied.to_vec()];
    }
    let players = |part: &[Tally]| part.iter().map(|it| it.player).collect::<Vec<_>>();
    parts.into_iter().flat_map(|part| ordered(field, &players(part))).collect()
}

fn tally(field: &Field, player: usize, tied: &[usize]) -> Tally {
    let mut meetings: HashMap<usize, (u32, u32)> = HashMap::new();
    for &entry in &field.cards[player].0 {
        if let Some(opponent) = field.opponent(entry).filter(|it| tied.contains(it)) {
            let (halves, count) = meetings.entry(opponent).or_default();
            (*halves, *count) = (*halves + entry.halves(), *count + 1);
        }
    }
    let score = meetings.values().map(|(halves, count)| SCALE * halves / count).sum();
    let unmet = if field.is_swiss { tied.len() - 1 - meetings.len() } else { 0 };
    Tally { player, score, most: score + SCALE * WIN * unmet as u32 }
}
