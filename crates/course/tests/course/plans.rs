//! Everything that a class is shown, replayed through the referee and the solver.

use std::{collections::HashSet, fs};

use tabuleiro_course::{
    Answer,
    plan::{PLANS_WITHOUT_READING, Plan, checked_rule_sets},
};
use tabuleiro_rules::{Clause, GameKind, RuleSet, Square};

#[test]
fn every_plan_is_whole_and_true_under_the_checked_rules() {
    for game in GameKind::ALL {
        for rules in checked_rule_sets(game) {
            let plans = Plan::course(game, rules);
            assert!(plans.len() >= 20, "{game} under {rules}");
            for plan in plans {
                let (lesson, errors) = plan.lesson(rules);
                assert_eq!(
                    [errors, lesson.shortcomings()].concat(),
                    [""; 0],
                    "{} under {rules}",
                    plan.id
                );
                for slide in lesson.slides.iter().chain(&lesson.exercises) {
                    assert!(
                        slide.demo.replay().is_ok()
                            && (slide.answer.is_none() || slide.demo.steps() > 0),
                        "{}",
                        slide.title
                    );
                }
            }
        }
    }
}

#[test]
fn under_other_switches_a_plan_still_has_slides_and_its_own_activity() {
    let texts = [
        "capture=free",
        "capture=forced",
        "king=short",
        "majority=yes",
        "goal=first-king",
        "crown=at-once",
    ];
    for (preset, switch) in
        ["escolar", "oficial"].into_iter().flat_map(|preset| texts.map(|text| (preset, text)))
    {
        let rules: RuleSet = format!("{preset},{switch}").parse().unwrap();
        for plan in Plan::course(GameKind::Dama, rules) {
            let lesson = plan.lesson(rules).0;
            let is_usable = lesson.slides.len() >= 3
                && !lesson.exercises.is_empty()
                && !lesson.activity.title.is_empty();
            assert!(is_usable, "{} under {rules}", plan.id);
        }
    }
}

#[test]
fn the_course_teaches_every_clause() {
    for game in GameKind::ALL {
        let taught: Vec<_> = Plan::shipped(game).iter().flat_map(Plan::clauses).collect();
        let missing: Vec<_> = Clause::all(game).filter(|clause| !taught.contains(clause)).collect();
        assert_eq!(missing, []);
    }
}

#[test]
fn the_first_plans_name_no_square() {
    for game in GameKind::ALL {
        for plan in &Plan::shipped(game)[..PLANS_WITHOUT_READING] {
            let lesson = plan.lesson(RuleSet::default()).0;
            for slide in lesson.slides.iter().chain(&lesson.exercises) {
                let texts = slide.demo.nodes.iter().map(|node| &node.comment).chain([&slide.title]);
                let mut words =
                    texts.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric()));
                assert_eq!(
                    words.find(|word| word.parse::<Square>().is_ok()),
                    None,
                    "{}",
                    slide.title
                );
            }
        }
    }
}

#[test]
fn no_two_plans_of_a_game_share_a_note() {
    for game in GameKind::ALL {
        let mut seen = HashSet::new();
        for plan in Plan::shipped(game) {
            let lesson = plan.lesson(RuleSet::default()).0;
            let notes = lesson.slides.into_iter().map(|slide| slide.notes);
            for text in notes.chain(lesson.mistakes).chain(lesson.closing) {
                assert!(seen.insert(text.clone()), "{text}");
            }
        }
    }
}

#[test]
fn a_slide_gives_way_to_another_where_the_rules_differ() {
    let plan = Plan::shipped(GameKind::Dama)
        .iter()
        .find(|plan| plan.id == "quando-da-para-comer")
        .unwrap();
    let mentions_huff = |rules: &str| {
        format!("{:?}", plan.lesson(rules.parse().unwrap()).0.slides).contains("assopr")
    };
    assert_eq!(["escolar", "oficial"].map(mentions_huff), [true, false]);
}

/// A plan with one slide, which has `keys`.
fn staged(keys: &str, rules: &str) -> Result<Option<Answer>, String> {
    let text = format!(
        "title = 't'\naim = 'a'\nminutes = 1\nprepare = []\nbackground = []\nmistakes = []\nclosing = []\n\
         task = {{}}\nexercise = []\n[bncc]\n[[activity]]\ntitle = ''\ngoal = ''\nwaiting = ''\nsteps = []\nminutes = 1\n\
         [[slide]]\nposition = 'W:Wd4:Bc3,h8'\n{keys}"
    );
    let (mut lesson, mut errors) =
        Plan::read(GameKind::Dama, "01-test", &text)?.lesson(rules.parse().unwrap());
    errors.pop().map_or_else(|| Ok(lesson.slides.remove(0).answer), Err)
}

#[test]
fn a_false_move_arrow_or_answer_is_an_error() {
    for keys in [
        "steps = [{ move = 'd4xb2' }]",
        "marks = 'Gd4b2'",
        "legal = 'd4b2'\nanswer = true",
        "goal = 'take'",
        "find = 'victims'\ncount = 1",
    ] {
        assert!(staged(keys, "escolar").is_err(), "{keys}");
        assert!(staged(keys, "escolar,backward=yes").is_ok(), "{keys}");
    }
    assert!(staged("steps = [{ refused = 'd4b2' }]", "oficial").is_err());
    assert_eq!(staged("legal = 'd4b2'\nanswer = false", "escolar"), Ok(Some(Answer::YesNo(false))));
}

#[test]
#[ignore = "reads ../shared"]
fn every_curriculum_code_exists() {
    let list =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/real/bncc.csv"))
            .unwrap();
    for code in tabuleiro_school::skills::SKILLS.iter().flat_map(|skill| skill.codes.split(' ')) {
        assert!(list.contains(&format!("\n{code},")), "{code} in a report's skills");
    }
    for plan in GameKind::ALL.into_iter().flat_map(Plan::shipped) {
        for (code, _) in plan.lesson(RuleSet::default()).0.bncc {
            assert!(list.contains(&format!("\n{code},")), "{code} in {}", plan.id);
        }
    }
}
