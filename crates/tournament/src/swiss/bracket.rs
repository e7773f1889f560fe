//! Pairs one bracket: a score group (its residents) and the players moved down from higher groups.
//!
//! Each matching covers all unpaired players, so that the rest of the round can always be
//! completed. C1 to C21 are the criteria of FIDE's C.04.3 (2026).

use tabuleiro_rules::Color;

use super::{
    Leniency, RoundRules,
    colours::{ColourHistory, PreferenceStrength},
    entrant::{Entrant, Float},
    matching::Matching,
};

/// A bracket within the unpaired players. Indexes are into `unpaired`, and the index one past its
/// end stands for the bye.
pub struct Bracket<'a> {
    /// All unpaired players, by rank.
    unpaired: &'a [Entrant<'a>],
    /// The players before this index have moved down from a higher score group.
    first_resident: usize,
    end: usize,
    /// Where the next score group ends.
    next_end: usize,
    rules: RoundRules<'a>,
}

impl<'a> Bracket<'a> {
    pub fn of_score(unpaired: &'a [Entrant<'a>], score: u32, rules: RoundRules<'a>) -> Self {
        let end_of = |score| unpaired.partition_point(|entrant| entrant.score >= score);
        let end = end_of(score);
        let next_end = unpaired.get(end).map_or(end, |next| end_of(next.score));
        Self { unpaired, first_resident: end_of(score + 1), end, next_end, rules }
    }

    /// The bracket's pairs, or `None` if the round cannot be completed.
    pub fn pair(&self) -> Option<Vec<[usize; 2]>> {
        let mut matching = self.best(false)?;
        let floaters: Vec<_> =
            (0..self.end).filter(|&index| matching.mates[index] >= self.end).collect();
        if matches!(floaters[..], [only] if matching.mates[only] == self.unpaired.len()) {
            matching = self.best(true)?;
        }
        let moved_down: Vec<_> = (0..self.first_resident).collect();
        matching.choose(&moved_down, |_, other| (other >= self.end).into());
        matching.choose(&moved_down, |_, other| other.min(self.end) as u64);
        self.pair_halves(&mut matching);
        let pairs = (0..self.end).map(|index| [index, matching.mates[index]]);
        Some(pairs.filter(|&[a, b]| a < b && b < self.end).collect())
    }

    /// An optimal matching under all the criteria.
    fn best(&self, gives_bye: bool) -> Option<Matching> {
        let (unpaired, bye) = (self.unpaired, self.unpaired.len());
        let clash = |a: usize, b: usize| unpaired[a].colours.clash(&unpaired.get(b)?.colours);
        let RoundRules { leniency, is_by_teams, is_apart_optional, .. } = self.rules;
        // C1 and C2: no repeated opponent, and no second bye.
        let repeats = |a: usize, b: usize| match unpaired.get(b) {
            Some(other) if is_by_teams => unpaired[a].card.pairings(other.player) as u64,
            Some(other) => unpaired[a].card.meetings(other.player) as u64,
            None => unpaired[a].card.unplayed_wins() as u64,
        };
        // C3: players with the same absolute colour preference do not meet, unless one is a top scorer.
        let breaks_colour_rule = |a: usize, b: usize| {
            clash(a, b) == Some(PreferenceStrength::Absolute)
                && !(is_by_teams || unpaired[a].is_top_scorer || unpaired[b].is_top_scorer)
        };
        let is_apart = |a: usize, b: usize| b < bye && unpaired[a].apart[unpaired[b].player];
        let mut matching = Matching::new(bye.next_multiple_of(2), |a, b| {
            (leniency >= Leniency::Repeats || repeats(a, b) == 0)
                && (leniency >= Leniency::Colours || !breaks_colour_rule(a, b))
                && (leniency >= Leniency::Repeats || is_apart_optional || !is_apart(a, b))
        });
        if leniency > Leniency::None {
            matching.minimise(repeats);
            matching.minimise(breaks_colour_rule);
        }
        if !self.rules.apart.is_empty() {
            matching.minimise(is_apart);
        }
        // C5 to C9: who gets the bye, and the downfloaters of this bracket and the next.
        matching.minimise(|a, b| if b == bye { unpaired[a].score } else { 0 });
        self.minimise_floaters(&mut matching, self.end, self.first_resident);
        self.minimise_floaters(&mut matching, self.next_end, self.end);
        matching.minimise(|a, b| {
            if gives_bye && a < self.end && b == bye { unpaired[a].unplayed } else { 0 }
        });
        // C10 and C11: a top scorer, or an opponent, with one colour three ahead or three times running.
        if self.rules.is_last_round || is_by_teams {
            for is_excess in [ColourHistory::is_three_ahead, ColourHistory::is_third_running] {
                matching.minimise(|a, b| b < self.end && self.gives_colour_excess(a, b, is_excess));
            }
        }
        // C12 and C13: unmet colour preferences.
        matching.minimise(|a, b| b < self.end && clash(a, b).is_some());
        matching.minimise(|a, b| b < self.end && clash(a, b) >= Some(PreferenceStrength::Strong));
        self.minimise_repeated_floats(&mut matching);
        matching.solve().then_some(matching)
    }

    fn gives_colour_excess(
        &self,
        a: usize,
        b: usize,
        is_excess: fn(&ColourHistory, Color) -> bool,
    ) -> bool {
        let [higher, lower] = [a, b].map(|index| &self.unpaired[index]);
        let is_free = self.rules.is_by_teams || higher.is_top_scorer || lower.is_top_scorer;
        let side = higher.colours.allocate_colour(&lower.colours).filter(|_| is_free);
        side.is_some_and(|side| {
            is_excess(&higher.colours, side) || is_excess(&lower.colours, !side)
        })
    }

    /// Minimises the number of downfloaters among the players before `end`, and then their number
    /// for each score found before `above`.
    fn minimise_floaters(&self, matching: &mut Matching, end: usize, above: usize) {
        matching.minimise(|a, b| a < end && b >= end);
        for score in self.scores_before(above) {
            matching.minimise(|a, b| b >= end && self.unpaired[a].score == score);
        }
    }

    /// C14 to C21: avoids repeating a player's float of one or two rounds ago.
    fn minimise_repeated_floats(&self, matching: &mut Matching) {
        let repeats_downfloat = |rounds_ago: usize, a: usize, b: usize| {
            a < self.end
                && b >= self.end
                && self.unpaired[a].floats[rounds_ago] == Some(Float::Down)
        };
        let repeats_upfloat = |rounds_ago: usize, a: usize, b: usize| {
            a < self.first_resident
                && b < self.end
                && self.unpaired[b].floats[rounds_ago] == Some(Float::Up)
        };
        for rounds_ago in 0..2 {
            matching
                .minimise(|a, b| a >= self.first_resident && repeats_downfloat(rounds_ago, a, b));
            matching.minimise(|a, b| repeats_upfloat(rounds_ago, a, b));
        }
        for rounds_ago in 0..2 {
            for repeats in [&repeats_downfloat as &dyn Fn(_, _, _) -> _, &repeats_upfloat] {
                for score in self.scores_before(self.first_resident) {
                    matching.minimise(|a, b| {
                        self.unpaired[a].score == score && repeats(rounds_ago, a, b)
                    });
                }
            }
        }
    }

    /// The distinct scores of the players before `end`, highest first.
    fn scores_before(&self, end: usize) -> impl Iterator<Item = u32> {
        self.unpaired[..end].chunk_by(|a, b| a.score == b.score).map(|group| group[0].score)
    }

    /// Pairs the top half of the remaining residents (FIDE's S1) against the bottom half (S2) in
    /// order, with the fewest exchanges and transpositions that the criteria allow.
    fn pair_halves(&self, matching: &mut Matching) {
        let rest = self.first_resident..self.end;
        let rest: Vec<_> =
            rest.filter(|&index| matching.mates[index] >= self.first_resident).collect();
        let leads = |a: usize, b: usize| a >= self.first_resident && a < b && b < self.end;
        let leaders = |matching: &Matching| -> Vec<_> {
            rest.iter().copied().filter(|&index| leads(index, matching.mates[index])).collect()
        };
        let (top, bottom) = rest.split_at(leaders(matching).len());
        let Some(&last_of_top) = top.last() else { return };
        // Exchange as few players as possible between the halves, and those nearest the middle.
        matching.minimise(|a, b| leads(a, b) && a > last_of_top);
        let mut offsets = vec![0; matching.mates.len()];
        for (rank, &player) in (0_i64..).zip(&rest) {
            offsets[player] = rank - top.len() as i64;
        }
        let distance = |player: usize, is_leader: bool| {
            if is_leader { offsets[player] } else { -offsets[player] }.max(0).unsigned_abs()
        };
        matching.minimise(|a, b| distance(a, leads(a, b)) + distance(b, false));
        matching.solve();
        if leaders(matching) != top {
            let lowest_first: Vec<_> = top.iter().rev().copied().collect();
            matching.choose(&lowest_first, |a, b| leads(a, b).into());
            matching.choose(bottom, |a, b| (!leads(a, b)).into());
        }
        let leaders = leaders(matching);
        let is_open = |other| rest.contains(&other) && !leaders.contains(&other);
        let places: Vec<_> = (0..matching.mates.len())
            .map(|index| if is_open(index) { index } else { self.end } as u64)
            .collect();
        matching.choose(&leaders, |_, other| places[other]);
    }
}
