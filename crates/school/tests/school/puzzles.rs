//! The built-in puzzles, their themes, worksheets, and the solver's rating.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tabuleiro_rules::{
    GameKind::{self, Dama, Xadrez},
    Letters,
    Rules::{self, Escolar, Oficial},
};
use tabuleiro_school::{
    Miss,
    puzzles::{
        Correction, Grade, INITIAL_PUZZLE_RATING, Likeness, Puzzle, Theme, Worksheet, rating_change,
    },
};

use crate::texts;

fn puzzle(game: GameKind, rules: Rules, fen: &str, moves: &str) -> Puzzle {
    Puzzle::read(game, rules.into(), &format!("{fen}\t{moves}")).unwrap_or_else(|| panic!("{fen}"))
}

#[test]
fn each_rule_set_has_enough_puzzles_of_every_grade_and_of_every_theme() {
    let dama = Puzzle::dama_rule_sets().map(|rules| (Dama, rules));
    for (game, rules) in dama.into_iter().chain([(Xadrez, Oficial.into())]) {
        let (least, least_of_theme) = match (game, rules.preset()) {
            (Xadrez, _) => (3000, 60),
            (_, Some(_)) => (2000, 60),
            (_, None) => (200, 6),
        };
        let all: Vec<_> = Puzzle::shipped(game)
            .iter()
            .filter(|puzzle| puzzle.rules == rules && !puzzle.is_retired)
            .collect();
        assert!(
            all.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len() >= least,
            "{game} {rules}"
        );
        for grade in Grade::ALL {
            let count =
                all.iter().filter(|puzzle| grade.range().contains(&puzzle.difficulty)).count();
            assert!(count >= 24, "{game} {rules}: {count} {grade}");
        }
        assert!(all.iter().all(|puzzle| Theme::all(game).contains(&puzzle.theme)));
        for &theme in
            Theme::all(game).iter().filter(|&&theme| theme != Theme::Huff || rules.has_huff())
        {
            let count = all.iter().filter(|puzzle| puzzle.theme == theme).count();
            assert!(count >= least_of_theme, "{game} {rules}: {count} of {theme}");
        }
    }
}

#[test]
fn every_built_in_puzzle_is_solved_by_its_hints() {
    for puzzle in GameKind::ALL.into_iter().flat_map(Puzzle::shipped) {
        assert_eq!(
            Puzzle::read(puzzle.game, puzzle.rules, &puzzle.row()),
            Some(Puzzle { is_retired: false, ..puzzle.clone() }),
            "run `mine` on its file"
        );
        let mut moves = Vec::new();
        let end = loop {
            let attempt = puzzle.attempt(&moves, Letters::English).unwrap();
            let Some(hint) = &attempt.hint else { break attempt };
            moves.push(hint.text.clone());
        };
        assert!(end.is_solved && end.steps.len() == puzzle.moves.len(), "{}", puzzle.fen);
    }
}

#[test]
fn a_theme_is_read_off_the_solution() {
    use Theme::*;
    for (fen, moves, theme) in [
        ("6k1/5ppp/8/8/8/8/8/R5K1 w - -", "Ra8", MateInOne),
        ("6k1/8/8/8/8/1R6/R7/2K5 w - -", "Ra7 Kh8 Rb8", MateInTwo),
        ("6k1/8/8/3n4/8/8/8/3R2K1 w - -", "Rxd5", Capture),
        ("r3k3/6p1/8/3N4/8/8/6P1/6K1 w - -", "Nc7 Kd7 Nxa8", Fork),
        ("4k3/2q5/p7/3N4/8/8/6P1/6K1 w - -", "Nxc7 Kd7 Nxa6", Capture),
        ("4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - -", "f4 Kf7 fxe5", Pin),
        ("8/8/8/q3k3/8/8/8/6KR w - -", "Rh5 Ke4 Rxa5", Skewer),
        ("4k3/1q6/8/8/4B3/8/8/4RK2 w - -", "Bf3 Kf8 Bxb7", Discovery),
        ("8/P7/8/8/8/7k/8/K7 w - -", "a8=Q", Promotion),
        ("6k1/8/4p3/3n4/8/8/8/3R2K1 w - -", "Rxd5", Advantage),
    ] {
        assert_eq!(puzzle(Xadrez, Oficial, fen, moves).theme, theme, "{fen}");
    }
    for (rules, fen, moves, theme) in [
        (Oficial, "W:Wd4,e3,h2,f2:Ba7,f6,g5,b4", "d4-e5 f6xd4 e3xa3", TwoForOne),
        (Oficial, "W:Wh4,f4,g3,h2,d2:Ba7,h6,f6,d6,b6", "f4-g5 h6xf4 g3xa5", ThreeForOne),
        (Oficial, "W:Wc3:Bd6", "c3-d4 d6-e5 d4xf6", Finish),
        (Escolar, "W:Wc3:Bd4,b8", "c3xe5", Capture),
        (Escolar, "W:Wd4:Bc5,Kg7,b8:Sc5,g7", "^g7", Huff),
    ] {
        assert_eq!(puzzle(Dama, rules, fen, moves).theme, theme, "{fen}");
    }
}

#[test]
fn any_mate_in_one_counts_and_a_wrong_move_is_shown_its_answer() {
    let mate = puzzle(Xadrez, Oficial, "4k3/Q7/4K3/8/8/8/8/8 w - -", "Qe7");
    let attempt = |moves| mate.attempt(&texts(moves), Letters::English).unwrap();
    assert!(attempt("Qa8").is_solved && attempt("Qe7").is_solved);
    assert!(matches!(attempt("Qa5").miss, Some(Miss::GoalNotReached)));

    let fork = puzzle(Xadrez, Oficial, "r3k3/6p1/8/3N4/8/8/6P1/6K1 w - -", "Nc7 Kd7 Nxa8");
    let miss = fork.attempt(&texts("Nf6"), Letters::English).unwrap().miss;
    assert!(matches!(miss, Some(Miss::Answered(reply)) if reply.text == "g7f6"));
}

#[test]
fn a_rating_finds_the_solver_s_level_and_never_sinks_out_of_reach() {
    for (strength, expected) in [(0, 300..400), (1500, 1400..1600)] {
        let mut rating = INITIAL_PUZZLE_RATING;
        for tried in 0..40 {
            let change = rating_change(rating, tried, rating, rating < strength);
            rating = rating.checked_add_signed(change).unwrap();
        }
        assert!(expected.contains(&rating), "{rating}");
    }
}

#[test]
fn a_wrong_move_is_not_blamed_for_a_huff_or_a_sacrifice_that_the_answer_shares() {
    let miss = |puzzle: &Puzzle, text| puzzle.attempt(&texts(text), Letters::English).unwrap().miss;
    let huffed = Puzzle::shipped(Dama).iter().find(|puzzle| puzzle.id == "7fa2336235").unwrap();
    let quiet = puzzle(Dama, Escolar, "W:Wc3,g3:Bd4,h8", "c3xe5");
    assert_eq!(miss(huffed, "g7-f6"), Some(Miss::GoalNotReached));
    assert!(matches!(miss(&quiet, "g3-h4"), Some(Miss::Huffed(_))));

    // A man on c5 is taken for nothing, and the shot's answer gives one too.
    let fen = "W:Wd4,e3,h2,f2:Ba7,f6,g5,b4";
    let shot = puzzle(Dama, Oficial, fen, "d4-e5 f6xd4 e3xa3");
    assert_eq!(miss(&shot, "d4-c5"), Some(Miss::GoalNotReached));
    let waiting = puzzle(Dama, Oficial, fen, "h2-g3");
    assert!(matches!(miss(&waiting, "d4-c5"), Some(Miss::Answered(_))));
}

#[test]
fn no_answer_solves_two_puzzles_of_a_sheet() {
    for game in GameKind::ALL {
        let all = Puzzle::shipped(game);
        let sheet =
            Worksheet::of(all.iter().flat_map(|puzzle| [puzzle.clone(), puzzle.clone()]), 24);
        let answers: HashSet<_> = sheet.puzzles.iter().map(|puzzle| &puzzle.moves[0]).collect();
        assert_eq!(answers.len(), 24);
        assert_ne!(sheet.code(), Worksheet::of(all.iter().rev().cloned(), 24).code());
    }
    // The second's own answer differs, but the first's mates there too.
    let mate = |answer| puzzle(Xadrez, Oficial, "4k3/Q7/4K3/8/8/8/8/8 w - -", answer);
    assert_eq!(Worksheet::of([mate("Qe7"), mate("Qa8")], 6).puzzles.len(), 1);
}

#[test]
fn twenty_tries_remove_most_of_an_estimate_s_error() {
    let (random, mut errors) = (&mut Pcg64Mcg::seed_from_u64(1), [0, 0]);
    for _ in 0..200 {
        let (truth, mut correction) = (random.random_range(600..1400_u32), Correction::default());
        for _ in 0..20 {
            let rating = correction.applied_to(1000) + random.random_range(0..200);
            let is_solved = random.random_bool(
                1.0 / (1.0 + 10_f64.powf((f64::from(truth) - f64::from(rating)) / 400.0)),
            );
            correction.points += correction.change(1000, (rating, 50), is_solved).unwrap();
            correction.tries += 1;
        }
        errors = [
            errors[0] + truth.abs_diff(1000),
            errors[1] + truth.abs_diff(correction.applied_to(1000)),
        ];
    }
    assert!(2 * errors[1] < errors[0], "{errors:?}");
}

#[test]
fn a_twin_is_found_with_its_colours_swapped_or_with_other_bystanders() {
    let likeness = |game, fen, moves| Likeness::of(&puzzle(game, Oficial, fen, moves)).unwrap();
    let fork = likeness(Xadrez, "r3k3/6p1/8/3N4/8/8/6P1/6K1 w - -", "Nc7 Kd7 Nxa8");
    assert!(fork.is_near(&likeness(Xadrez, "6k1/6p1/8/8/3n4/8/6P1/R3K3 b - -", "Nc2 Kd2 Nxa1")));
    assert!(fork.is_near(&likeness(
        Xadrez,
        "r3k3/pp4p1/8/3N4/8/8/PPP3P1/6K1 w - -",
        "Nc7 Kd7 Nxa8"
    )));
    assert!(!fork.is_near(&likeness(Xadrez, "q5k1/8/8/5N2/8/8/1PP5/1K6 w - -", "Ne7")));
    assert!(likeness(Dama, "W:Wc3,a1:Bd4,h8", "c3xe5").is_near(&likeness(
        Dama,
        "B:We5,a1:Bf6,h8",
        "f6xd4"
    )));
}

#[test]
fn no_two_built_in_puzzles_are_near_twins() {
    let mut twins = Vec::new();
    for all in GameKind::ALL
        .into_iter()
        .flat_map(|game| Puzzle::shipped(game).chunk_by(|one, other| one.rules == other.rules))
    {
        let likenesses: Vec<_> =
            all.iter().filter(|puzzle| !puzzle.is_retired).filter_map(Likeness::of).collect();
        let has_twin = |&index: &usize| {
            likenesses[..index].iter().any(|earlier| earlier.is_near(&likenesses[index]))
        };
        twins.push((0..likenesses.len()).filter(has_twin).count());
    }
    assert_eq!(twins, [0; 4]);
}
