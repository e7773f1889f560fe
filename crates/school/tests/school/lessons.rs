//! The built-in lessons, how an exercise is judged, and invalid files.

use std::path::Path;

use tabuleiro_rules::{Clause, Code, GameKind, Letters, Reason, Rules, Topic};
use tabuleiro_school::{
    Attempt, AttemptStep, Miss,
    lessons::{Chapter, Exercise, Lesson, LessonError, LessonErrorKind, Task},
};

use crate::{
    review::{review, tree},
    texts,
};

fn read(text: impl AsRef<[u8]>) -> Result<Lesson, LessonError> {
    Lesson::read(Path::new("07-Minha Lição.toml.txt"), text.as_ref())
}

/// A lesson file with one exercise, whose `keys` start on line 5.
fn file(game: &str, keys: &str) -> String {
    format!(
        "game = '{game}'\ntitle = 'Lição'\n[[exercise]]\nsay = 'Faça'\n{}",
        keys.replace("; ", "\n")
    )
}

fn attempt(game: &str, keys: &str, moves: &str) -> Attempt {
    read(file(game, keys)).unwrap().exercises[0].attempt(&texts(moves), Letters::English).unwrap()
}

#[test]
fn every_lesson_is_in_both_languages_and_its_hints_lead_to_its_end() {
    for lesson in Lesson::shipped() {
        let name = format!("{}/{}", lesson.game, lesson.id);
        lesson.verify().unwrap_or_else(|fault| panic!("{name}: {fault:?}"));
        assert!(lesson.exercises.len() >= 3 && lesson.chapter != Chapter::Class, "{name}");
        for exercise in &lesson.exercises {
            for words in [&exercise.prompt].into_iter().chain(&exercise.hint).chain(&exercise.done)
            {
                assert!(
                    words.pt != words.en && words.pt.chars().count() <= 125,
                    "{name}: {words:?}"
                );
            }
            let mut moves = Vec::new();
            while let Some(attempt) =
                exercise.attempt(&moves, Letters::English).filter(|attempt| !attempt.is_solved)
            {
                assert!(attempt.miss.is_none() && moves.len() < 9, "{name}:{}", exercise.line);
                moves.push(attempt.hint.unwrap().text);
            }
        }
    }
}

/// Elsewhere, a child would be blamed for leaving a piece that only the lesson has touched.
#[test]
fn only_the_lesson_on_touch_move_starts_with_a_touched_piece() {
    let is_touched =
        |exercise: &Exercise| matches!(&exercise.task, Task::Play(play) if play.touched.is_some());
    let lessons = Lesson::shipped().iter().filter(|lesson| lesson.exercises.iter().any(is_touched));
    assert_eq!(lessons.map(|lesson| lesson.id.as_str()).collect::<Vec<_>>(), ["touch-move"]);
}

#[test]
fn every_rule_that_is_met_on_the_board_has_a_lesson() {
    let elsewhere = [Topic::Notation, Topic::Clock, Topic::Ending, Topic::Rematch];
    for clause in GameKind::ALL.into_iter().flat_map(Clause::all) {
        let lesson = Lesson::shipped().iter().find(|lesson| lesson.clauses.contains(&clause));
        assert!(lesson.is_some() || elsewhere.contains(&clause.topic()), "{clause}");
    }
    for lesson in Lesson::shipped().iter().filter(|lesson| lesson.chapter <= Chapter::Official) {
        assert_eq!(
            lesson.rules == Rules::Oficial.into(),
            lesson.chapter == Chapter::Official,
            "{}",
            lesson.id
        );
    }
}

#[test]
fn any_line_that_reaches_the_goal_is_right_and_the_opponent_defends() {
    let ladder = "position = '6k1/8/8/8/8/1R6/R7/2K5 w - -'; goal = 'mate'; moves = 2";
    for moves in ["Ra7 Rb8", "Rb7 Ra8"] {
        let done = attempt("xadrez", ladder, moves);
        assert_eq!((done.is_solved, done.steps.len(), done.miss), (true, 3, None), "{moves}");
    }
    let slow = attempt("xadrez", ladder, "Ra7 Rb6");
    assert_eq!(
        (slow.is_solved, slow.steps.len(), slow.miss),
        (false, 2, Some(Miss::GoalNotReached))
    );
    assert_eq!(slow.hint.unwrap().text, "b3b8");
}

#[test]
fn a_wrong_move_is_told_apart_from_an_illegal_one() {
    let mate = "position = 'k7/8/1K6/8/8/6Q1/8/8 w - -'; goal = 'mate'";
    let miss = |moves| attempt("xadrez", mate, moves).miss.unwrap();
    assert!(matches!(miss("Kb7"), Miss::Refused(refusal) if refusal.code() == Code::KingsAdjacent));
    assert!(matches!(miss("Qc7"), Miss::Ends(outcome) if outcome.reason == Reason::Stalemate));
    assert!(matches!(miss("Qb8"), Miss::Answered(reply) if reply.text == "a8b8"));

    let chain = attempt("dama", "position = 'W:Wa1:Bb2,d4,b8'; goal = 'take'", "a1xc3").miss;
    assert!(
        matches!(chain, Some(Miss::Huffed(routes)) if routes[0].captured == ["d4".parse().unwrap()])
    );
    for moves in ["e4", "b1"] {
        let miss = attempt("xadrez", "goal = 'move'; touched = 'g1'", moves).miss;
        assert!(
            matches!(miss, Some(Miss::Refused(refusal)) if refusal.code() == Code::TouchedPiece),
            "{moves}"
        );
    }
}

#[test]
fn an_opponent_who_stands_still_only_gets_out_of_check() {
    let keys = "position = '7k/8/8/8/8/8/R7/K7 w - -'; goal = 'reach b8'; moves = 2; still = true";
    assert_eq!(attempt("xadrez", keys, "Rb2").steps[1], AttemptStep::Pass);
    let through_check = attempt("xadrez", keys, "Ra8 Rb8");
    assert!(through_check.is_solved && through_check.steps[1] != AttemptStep::Pass);
}

#[test]
fn a_fault_is_reported_with_its_line() {
    for (keys, line, kind) in [
        ("goal = 'mate", 5, "Syntax"),
        ("goal = 'move'; movs = 2", 6, "Syntax"),
        ("goal = 'move'; moves = 0", 6, "Value"),
        ("goal = 'reach i9'", 5, "Value"),
        ("tap = 'a1 b2'; count = 3", 6, "Value"),
        ("place = 'e4'", 5, "Value"),
        ("goal = 'move'; position = '8/8 w'", 6, "Position"),
        ("goal = 'move'; before = 'e4 e4'", 6, "Move"),
        ("", 3, "Task"),
        ("goal = 'move'; answer = true", 3, "Task"),
        ("goal = 'mate'", 3, "NoAnswer"),
        ("goal = 'move'; touched = 'a1'", 3, "NoAnswer"),
        ("goal = 'mate'; moves = 8", 3, "TooDeep"),
    ] {
        let fault = read(file("xadrez", keys)).unwrap_err();
        assert!(
            fault.line == line && format!("{:?}", fault.kind).starts_with(kind),
            "{keys}: {fault:?}"
        );
    }
    assert!(matches!(read("").unwrap_err().kind, LessonErrorKind::Missing("game")));
    assert!(matches!(read("#".repeat(1 << 20)).unwrap_err().kind, LessonErrorKind::TooLarge));
}

#[test]
fn the_moves_before_an_exercise_may_have_their_numbers() {
    let fen = |before| {
        read(file("xadrez", &format!("goal = 'move'; before = '{before}'"))).unwrap().exercises[0]
            .start
            .fen()
    };
    assert_eq!(fen("1. e4 1...e5 2.Cf3"), fen("e4 e5 Cf3"));
}

#[test]
fn a_file_reads_alike_however_notepad_saved_it() {
    let text = file("dama", "tap = 'A1, b2'").replace('\n', "\r\n");
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|letter| letter as u8).collect();
    for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16, latin] {
        let lesson = read(bytes).unwrap();
        assert_eq!(
            [lesson.id, lesson.title.pt, lesson.title.en],
            ["minha-lição", "Lição", "Lição"]
        );
    }
}

#[test]
fn a_wrong_move_that_allows_a_mate_shows_the_mate() {
    let lesson = Lesson::shipped().iter().find(|lesson| lesson.id == "early-mate").unwrap();
    let miss = lesson.exercises[2].attempt(&texts("Nf6"), Letters::English).unwrap().miss;
    assert!(matches!(miss, Some(Miss::Loses(reply, 1)) if reply.text == "h5f7"));
}

#[test]
fn no_lesson_on_the_opening_accepts_a_mistake() {
    for lesson in Lesson::shipped().iter().filter(|lesson| lesson.chapter == Chapter::Opening) {
        for exercise in &lesson.exercises {
            let is_right = |text: &String| {
                exercise
                    .attempt(std::slice::from_ref(text), Letters::English)
                    .is_some_and(|attempt| attempt.miss.is_none())
            };
            for text in exercise.start.legal().into_iter().filter(is_right) {
                let tree = tree(lesson.game, lesson.rules.base(), &exercise.start.fen(), &text);
                let reason = review(&tree).moves.remove(0).reason;
                assert_eq!(reason, None, "{text} in {}, line {}", lesson.id, exercise.line);
            }
        }
    }
}
