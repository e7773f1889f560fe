//! A circuit: the points for places, added up over several championships.

use std::collections::BTreeMap;

use tabuleiro_classroom::class_key;
use tabuleiro_table::Name;

use crate::{CategoryKey, Championship, Placing, ranking::rank, teams::letter};

/// A player, a team or a group, over all stages.
#[derive(Clone, Debug, PartialEq)]
pub struct CircuitLine {
    /// A player's name, or a team's label.
    pub name: Option<Name>,
    /// The class or the school.
    pub group: Option<Name>,
    /// The points of each stage, or `None` for one that it had no place in.
    pub points: Vec<Option<f64>>,
    /// From 1.
    pub place: usize,
}

/// A circuit's standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Circuit {
    /// For each category, a stage that has it with its index there, and its lines.
    pub categories: Vec<([usize; 2], Vec<CircuitLine>)>,
    /// The classes or schools.
    pub groups: Vec<CircuitLine>,
}

/// Lines by what identifies them across stages.
type Lines = BTreeMap<Identity, CircuitLine>;
type Identity = [Option<String>; 2];

impl CircuitLine {
    /// The sum of its points.
    pub fn total(&self) -> f64 {
        self.points.iter().flatten().sum()
    }
}

impl Circuit {
    /// Adds up the stages that are over. Each gives the points of its own table of places.
    pub fn of(stages: &[Championship]) -> Self {
        let (mut categories, mut groups) =
            (Vec::<(CategoryKey, [usize; 2], Lines)>::new(), Lines::new());
        let add = |lines: &mut Lines,
                   identity,
                   [name, group]: [Option<&Name>; 2],
                   stage: usize,
                   place| {
            let blank = || CircuitLine {
                name: name.cloned(),
                group: group.cloned(),
                points: vec![None; stages.len()],
                place: 0,
            };
            lines.entry(identity).or_insert_with(blank).points[stage] =
                Some(stages[stage].state.settings.points_for(place));
        };
        for (index, stage) in stages.iter().enumerate().filter(|(_, stage)| stage.state.is_over()) {
            let (plan, standings) = (stage.plan(), stage.state.standings());
            for (category, lines) in
                standings.iter().enumerate().filter(|(_, lines)| !lines.is_empty())
            {
                let key = plan.categories[category].key;
                let at =
                    categories.iter().position(|(other, ..)| *other == key).unwrap_or_else(|| {
                        categories.push((key, [index, category], Lines::new()));
                        categories.len() - 1
                    });
                for line in lines {
                    if let (Some((identity, names)), Some(place)) =
                        (stage.identify(line), line.place)
                    {
                        add(&mut categories[at].2, identity, names, index, place);
                    }
                }
            }
            for line in stage.group_standings(&standings) {
                add(
                    &mut groups,
                    [None, Some(class_key(&line.name))],
                    [None, Some(&line.name)],
                    index,
                    line.place,
                );
            }
        }
        Self {
            categories: categories
                .into_iter()
                .map(|(_, first, lines)| (first, ranked(lines)))
                .collect(),
            groups: ranked(groups),
        }
    }
}

fn ranked(lines: Lines) -> Vec<CircuitLine> {
    let mut lines: Vec<_> = lines.into_values().collect();
    let places = rank(&mut lines, CircuitLine::total);
    lines.into_iter().zip(places).map(|(line, place)| CircuitLine { place, ..line }).collect()
}

impl Championship {
    /// A pupil is known by their id, a guest by name, school and order among namesakes, and a team by label and
    /// school. A school's only team is its team A. `None` for a player who has been erased.
    fn identify(&self, line: &Placing) -> Option<(Identity, [Option<&Name>; 2])> {
        let participant = &self.state.fields[line.field].participants[line.participant];
        let (group, key) =
            (self.group_of(participant.entrant), self.group_key(participant.entrant));
        if self.state.settings.teams.is_some() {
            return Some((
                [participant.label.clone().or_else(|| letter(0)).as_ref().map(Name::key), key],
                [participant.label.as_ref(), group],
            ));
        }
        let person = self.entrants[participant.entrant].person.as_ref()?;
        let as_guest = || {
            let name = person.name.key();
            let namesakes = (0..participant.entrant).filter(|&earlier| {
                self.entrants[earlier].name() == Some(&person.name)
                    && self.group_key(earlier) == key
            });
            [Some(format!("{name} {}", namesakes.count())), key.clone()]
        };
        let identity =
            person.pupil.as_ref().map_or_else(as_guest, |id| [Some(id.to_string()), None]);
        Some((identity, [Some(&person.name), group]))
    }
}
