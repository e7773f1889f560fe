//! The standings of each category, and of the classes or schools.

use std::{cmp::Ordering, collections::BTreeMap};

use tabuleiro_table::Name;

use crate::{Championship, GroupScoring, State};

/// Groups that are level on points are ranked by their first places, then their seconds, then their thirds.
const MEDALS: usize = 3;

/// One line of a category's standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    /// The index of the field.
    pub field: usize,
    /// The index of the participant in that field.
    pub participant: usize,
    /// From 1, within the category. `None` for one who has played no round, or whose results are annulled.
    pub place: Option<usize>,
    /// The score, and then each tie-break, as they are displayed.
    pub figures: Vec<f64>,
}

/// One line of the classes' or schools' standings.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupLine {
    /// The class or the school.
    pub name: Name,
    /// From 1.
    pub place: usize,
    /// Its points.
    pub points: f64,
    /// Its first, second and third places.
    pub medals: [usize; MEDALS],
}

/// Sorts lines by a key, the greatest first, and returns their places. Equal lines share a place.
pub(crate) fn rank<T, K: PartialOrd>(lines: &mut [T], key: impl Fn(&T) -> K) -> Vec<usize> {
    lines.sort_by(|one, other| key(other).partial_cmp(&key(one)).unwrap_or(Ordering::Equal));
    let mut places = Vec::new();
    for equals in lines.chunk_by(|one, other| key(one) == key(other)) {
        places.extend(vec![places.len() + 1; equals.len()]);
    }
    places
}

impl State {
    /// Each category's standings, by its index, after its field's completed rounds. In a field of several
    /// categories, each keeps the field's order.
    pub fn standings(&self) -> Vec<Vec<Placing>> {
        let mut categories =
            vec![Vec::new(); self.plan.as_ref().map_or(0, |plan| plan.categories.len())];
        for (index, field) in
            self.fields.iter().enumerate().filter(|(_, field)| field.rounds_played() > 0)
        {
            let cards = field.cards();
            for (line, figures) in field.standings() {
                let place =
                    (!line.is_annulled && cards[line.player].has_attended()).then_some(line.place);
                let placing = Placing { field: index, participant: line.player, place, figures };
                categories[field.participants[line.player].category].push(placing);
            }
        }
        for lines in &mut categories {
            let places = rank(lines, |line: &Placing| line.place.map(std::cmp::Reverse));
            lines
                .iter_mut()
                .zip(places)
                .for_each(|(line, place)| line.place = line.place.and(Some(place)));
        }
        categories
    }

    /// The number of a line's player, or of its team's first member.
    pub fn entrant_at(&self, line: &Placing) -> usize {
        self.fields[line.field].participants[line.participant].entrant
    }
}

impl Championship {
    /// The classes or schools, best first, from the categories' [standings](State::standings).
    pub fn group_standings(&self, standings: &[Vec<Placing>]) -> Vec<GroupLine> {
        let mut groups = BTreeMap::<_, (&Name, Vec<_>)>::new();
        for (line, place) in standings.iter().flatten().filter_map(|line| Some((line, line.place?)))
        {
            let entrant = self.state.entrant_at(line);
            if let Some(name) = self.group_of(entrant) {
                groups
                    .entry(self.group_key(entrant))
                    .or_insert((name, Vec::new()))
                    .1
                    .push((line.figures[0], place));
            }
        }
        let settings = &self.state.settings;
        let line = |(name, mut results): (&Name, Vec<(f64, usize)>)| {
            results.sort_by(|one, other| other.0.total_cmp(&one.0));
            let points = match settings.group_scoring {
                GroupScoring::Best(count) => {
                    results.iter().take(count).map(|(score, _)| score).sum()
                }
                GroupScoring::Places => {
                    results.iter().map(|&(_, place)| settings.points_for(place)).sum()
                }
            };
            let medals = std::array::from_fn(|index| {
                results.iter().filter(|(_, place)| *place == index + 1).count()
            });
            GroupLine { name: name.clone(), place: 0, points, medals }
        };
        let mut lines: Vec<_> = groups.into_values().map(line).collect();
        let places = rank(&mut lines, |line| (line.points, line.medals));
        lines.iter_mut().zip(places).for_each(|(line, place)| line.place = place);
        lines
    }
}
