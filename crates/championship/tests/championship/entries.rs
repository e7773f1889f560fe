//! Lists, categories, and what must be mended before a round.

use tabuleiro_championship::{
    Basis, Championship, ChampionshipError, Presence, Problem, Sex::*, SexRule, State,
};
use tabuleiro_classroom::PupilId;
use tabuleiro_tournament::System;

use crate::{add, finish_round, games, pair, with_guests};

fn fields(championship: &Championship) -> Vec<usize> {
    championship.plan().categories.iter().map(|category| category.field).collect()
}

#[test]
fn the_guide_goes_by_age_and_sex_and_joins_small_categories() {
    let groups = [
        (9, "A;2016;F"),
        (6, "A;2017;M"),
        (2, "A;2014;F"),
        (5, "B;2015;M"),
        (1, "B;2012;F"),
        (1, "B;1990;M"),
    ];
    let mut championship = with_guests(&groups);
    let keys: Vec<_> = championship
        .plan()
        .categories
        .iter()
        .map(|category| (category.key.years.unwrap(), category.key.sex.unwrap()))
        .collect();
    let bands =
        [[2016, 2017], [2016, 2017], [2014, 2015], [2014, 2015], [2012, 2013], [1900, 2007]];
    assert_eq!(
        keys,
        Vec::from_iter(bands.into_iter().zip([Female, Male, Female, Male, Female, Male]))
    );
    assert_eq!(fields(&championship), [0, 1, 2, 2, 2, 2]);
    let schedules: Vec<_> =
        championship.check().0.iter().map(|field| (field.system(), field.length())).collect();
    assert_eq!(schedules, [(System::Swiss, 5), (System::RoundRobin, 5), (System::Swiss, 5)]);

    championship.state.settings.sex_rule = Some(SexRule::RankedApart);
    assert_eq!(fields(&championship), [0, 0, 1, 1, 1, 1]);
    championship.state.settings.basis = Some(Basis::AnyAge);
    assert_eq!(fields(&championship), [0, 0]);
}

#[test]
fn birth_years_and_sexes_are_kept_only_on_request() {
    let mut championship = with_guests(&[(1, "A;2016;F")]);
    championship.state.settings.keeps_details = false;
    add(&mut championship, "Nome;Nascimento;Sexo\nBia Paz;2015;F");
    let people = championship.entrants.iter().map(|entrant| entrant.person.as_ref().unwrap());
    assert_eq!(
        people.map(|person| (person.birth_year, person.sex)).collect::<Vec<_>>(),
        [(None, None); 2]
    );
}

#[test]
fn a_list_that_is_read_again_adds_only_what_is_new() {
    let mut championship = with_guests(&[(2, "Escola Sol;;")]);
    add(&mut championship, "Aluno;Colégio;Sexo\nana luzaa;ESCOLA SOL;M\nAna Luzab;Escola Lua;H");
    let sexes: Vec<_> =
        championship.entrants.iter().map(|entrant| entrant.person.as_ref().unwrap().sex).collect();
    assert_eq!(sexes, [Some(Female), None, Some(Male)]);
    assert!(!championship.check().1.iter().any(|problem| matches!(problem, Problem::Duplicate(_))));
}

#[test]
fn an_entrant_with_no_category_and_a_duplicate_stop_the_round_until_mended() {
    let mut championship = with_guests(&[(4, "A;2016;F"), (4, "A;2012;F")]);
    add(&mut championship, "Nome;Escola;Nascimento\nBia Paz;A;\nCaio Reis;A;\nCaio Reis;A;2016");
    assert_eq!(
        championship.check().1,
        [Problem::NoCategory(8), Problem::NoCategory(9), Problem::Duplicate([9, 10])]
    );
    assert_eq!(championship.clone().pair(0, 0), Err(ChampionshipError::Unsettled));
    championship.remove_double(9, 10).unwrap();
    championship.entrants[8].entry.category = Some(championship.plan().categories[1].key);
    pair(&mut championship);
    assert_eq!(
        [8, 9, 10].map(|number| championship.state.participant_of(number).map(|(field, _)| field)),
        [Some(1), Some(0), None]
    );
}

#[test]
fn a_latecomer_joins_a_swiss_and_is_told_of_a_full_round_robin() {
    let mut championship = with_guests(&[(13, "A;2016;F"), (5, "A;2012;F")]);
    [0, 17]
        .into_iter()
        .for_each(|late| championship.entrants[late].entry.presence = Presence::Absent);
    pair(&mut championship);
    finish_round(&mut championship);
    [0, 17]
        .into_iter()
        .for_each(|late| championship.entrants[late].entry.presence = Presence::Present);
    championship.entrants[1].person = None;
    assert_eq!(championship.check().1, [Problem::NoPlace(17)]);
    pair(&mut championship);
    let playing: Vec<_> = games(&championship).iter().flat_map(|game| game.entrants).collect();
    assert_eq!([0, 1, 17].map(|number| playing.contains(&number)), [true, false, false]);
}

#[test]
fn short_names_are_distinct() {
    let mut championship = with_guests(&[(1, "A;;")]);
    add(
        &mut championship,
        "Bia de Souza Paz\nCaio Reis\nCaio Rosa\nDavi Alves Melo\nDavi Braga Melo\nEva",
    );
    let names: Vec<_> = championship.short_names().into_iter().flatten().collect();
    assert_eq!(
        names,
        ["Ana L.", "Bia P.", "Caio Re.", "Caio Ro.", "Davi A. Melo", "Davi B. Melo", "Eva"]
    );
}

#[test]
fn the_stored_state_names_no_child_and_reads_back() {
    let mut championship = with_guests(&[(8, "A;2016;F")]);
    pair(&mut championship);
    let text = serde_json::to_string(&championship.state).unwrap();
    assert!(!text.contains("Ana"));
    assert_eq!(serde_json::from_str::<State>(&text).unwrap(), championship.state);
}

#[test]
fn a_small_band_joins_the_fields_of_its_own_sex() {
    let groups = [(2, "A;2018;M"), (6, "A;2016;F"), (6, "A;2016;M"), (1, "A;2012;F")];
    assert_eq!(fields(&with_guests(&groups)), [1, 0, 1, 0]);
}

fn make_pupil(championship: &mut Championship, number: usize) {
    let entrant = &mut championship.entrants[number];
    entrant.entry.is_pupil = true;
    entrant.person.as_mut().unwrap().pupil = Some(PupilId::from_stored(number.to_string()));
}

#[test]
fn a_list_that_names_the_pupils_school_does_not_enter_them_again() {
    let mut championship = with_guests(&[(3, "5º A;;")]);
    (0..3).for_each(|number| make_pupil(&mut championship, number));
    add(
        &mut championship,
        "Nome;Escola;Sexo\nAna Luzaa;Sol;F\nAna Luzab;Sol;F\nAna Luzac;Lua;M\nBia Paz;Lua;F",
    );
    let sexes = championship.entrants.iter().map(|entrant| entrant.person.as_ref().unwrap().sex);
    assert_eq!(Vec::from_iter(sexes), [Some(Female), Some(Female), None, Some(Male), Some(Female)]);
}

#[test]
fn a_guest_who_has_played_and_turns_out_to_be_a_pupil_becomes_that_pupil() {
    let mut championship = with_guests(&[(2, "A;;")]);
    pair(&mut championship);
    add(&mut championship, "Nome;Escola\nAna Luzaa;5º A");
    make_pupil(&mut championship, 2);
    let pupil = championship.entrants[2].person.clone();
    championship.remove_double(0, 2).unwrap();
    assert_eq!(
        (&championship.entrants[0].person, championship.entrants[0].is_guest()),
        (&pupil, false)
    );
}

#[test]
fn namesakes_are_told_apart_by_their_schools_and_a_school_has_one_spelling() {
    let mut championship = with_guests(&[(1, "Colégio Ipê;;")]);
    add(&mut championship, "Nome;Escola\nBia Paz;colegio ipe\nBia Paz;Sol");
    let names = [championship.full_names(), championship.short_names()]
        .map(|names| names[1].clone().unwrap());
    assert_eq!(names, ["Bia Paz (Colégio Ipê)", "Bia P. (Colégio Ipê)"]);
}

#[test]
fn a_birth_year_in_the_future_makes_no_category() {
    let championship = with_guests(&[(4, "A;2016;F"), (4, "A;2012;F"), (1, "A;2061;F")]);
    assert_eq!(
        (fields(&championship), championship.check().1),
        (vec![0, 1], vec![Problem::NoCategory(8)])
    );
}
