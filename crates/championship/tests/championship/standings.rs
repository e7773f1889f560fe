//! Categories', groups' and circuits' standings.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use tabuleiro_championship::{Championship, Circuit, GroupScoring, SexRule};
use tabuleiro_classroom::ChampionshipId;

use crate::{name, play_out, with_guests};

/// Six play all, and finish in the order of their numbers, with 5 points down to none.
fn finished() -> Championship {
    let mut championship =
        with_guests(&[(1, "Sol;;M"), (2, "Lua;;F"), (1, "Sol;;F"), (2, "Mar;;M")]);
    championship.state.settings.sex_rule = Some(SexRule::RankedApart);
    play_out(&mut championship);
    championship
}

fn groups(championship: &Championship) -> Vec<(usize, String, f64)> {
    let lines = championship.group_standings(&championship.state.standings());
    lines.into_iter().map(|line| (line.place, line.name.to_string(), line.points)).collect()
}

#[test]
fn one_field_is_ranked_in_each_of_its_categories() {
    let state = finished().state;
    let line = |line| (state.entrant_at(line), line.place.unwrap(), line.figures[0]);
    let standings = state.standings();
    let places: Vec<Vec<_>> =
        standings.iter().map(|lines| lines.iter().map(line).collect()).collect();
    assert_eq!(
        places,
        [[(1, 1, 4.0), (2, 2, 3.0), (3, 3, 2.0)], [(0, 1, 5.0), (4, 2, 1.0), (5, 3, 0.0)]]
    );
}

#[test]
fn schools_are_ranked_by_their_best_or_by_places_and_stay_so_without_the_guests() {
    let mut championship = finished();
    assert_eq!(
        groups(&championship),
        [(1, "Lua".into(), 7.0), (2, "Sol".into(), 7.0), (3, "Mar".into(), 1.0)]
    );
    championship.state.settings.group_scoring = GroupScoring::Best(1);
    assert_eq!(
        groups(&championship),
        [(1, "Sol".into(), 5.0), (2, "Lua".into(), 4.0), (3, "Mar".into(), 1.0)]
    );
    championship.state.settings.group_scoring = GroupScoring::Places;
    championship.erase_guests();
    assert_eq!(
        groups(&championship),
        [(1, "Lua".into(), 18.0), (2, "Sol".into(), 16.0), (3, "Mar".into(), 14.0)]
    );
    assert!(championship.entrants.iter().all(|entrant| entrant.person.is_none()));
}

#[test]
fn a_circuit_adds_up_the_stages_that_are_over() {
    let (first, mut rng) = (finished(), Pcg64Mcg::seed_from_u64(1));
    let [mut second, third] = ["b", "c"].map(|id| {
        first.next_stage(ChampionshipId::from_stored(id.into()), name("Etapa"), &mut rng)
    });
    second.entrants[1].person = None;
    play_out(&mut second);
    let circuit = Circuit::of(&[first, second, third]);
    let girls: Vec<_> = circuit.categories[0]
        .1
        .iter()
        .map(|line| (line.name.clone().unwrap(), line.points.clone()))
        .collect();
    let expected = [
        ("Ana Luzac", [Some(8.0), Some(10.0), None]),
        ("Ana Luzad", [Some(6.0), Some(8.0), None]),
        ("Ana Luzab", [Some(10.0), None, None]),
    ];
    assert_eq!(girls, expected.map(|(own, points)| (name(own), points.to_vec())));
    assert_eq!(
        circuit.groups.iter().map(|line| (line.place, line.total())).collect::<Vec<_>>(),
        [(1, 18.0), (1, 18.0), (3, 12.0)]
    );
}
