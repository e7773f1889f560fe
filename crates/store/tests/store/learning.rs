//! Children's progress, and imported puzzles.

use tabuleiro_rules::{
    Clause,
    GameKind::{Dama, Xadrez},
    Topic,
};
use tabuleiro_school::{
    lessons::Lesson,
    puzzles::{INITIAL_PUZZLE_RATING, Puzzle},
};
use tabuleiro_store::{AuthToken, Learner, Progress, backup, restore};
use tabuleiro_table::Name;

use crate::database::{Database, on_both};

on_both!(
    the_first_name_takes_over_the_device_s_progress_and_can_be_erased,
    only_a_puzzle_s_first_try_counts,
    what_is_finished_stays_so_when_the_course_grows,
    puzzles_are_added_once_and_found_by_theme_and_difficulty,
    a_backup_has_it_all,
);

fn name(text: &str) -> Name {
    Name::read(text).unwrap().unwrap()
}

async fn the_first_name_takes_over_the_device_s_progress_and_can_be_erased(database: &Database) {
    let (store, device, lesson) =
        (database.open().await, AuthToken::random(), &Lesson::shipped()[0]);
    let [nobody, ana, bia] =
        [None, Some(name("ANA")), Some(name("Bia"))].map(|name| Learner::on(&device, name));
    store.note_exercise(&nobody, lesson, 0, 1).await.unwrap();
    for text in ["Ana", "Bia", "ana"] {
        store.enrol(&device, &name(text)).await.unwrap();
    }
    let [huff, chain] = [Topic::Huff, Topic::Chain].map(|topic| Clause::new(Dama, topic).unwrap());
    for clause in [chain, huff, huff] {
        store.note_fault(&ana, clause).await.unwrap();
    }
    let progress = store.progress(&ana).await.unwrap();
    assert_eq!(
        (progress.next_in(lesson), progress.faults(Dama)),
        (Some(1), vec![(huff, 2), (chain, 1)])
    );
    assert_eq!(store.learners(&device).await.unwrap().len(), 2);

    store.forget(&ana).await.unwrap();
    for learner in [&nobody, &ana, &bia] {
        assert_eq!(store.progress(learner).await.unwrap(), Progress::default());
    }
    assert_eq!(store.learners(&device).await.unwrap(), [bia]);
    assert!(store.learners(&AuthToken::random()).await.unwrap().is_empty());
}

async fn what_is_finished_stays_so_when_the_course_grows(database: &Database) {
    let (store, ana) = (database.open().await, Learner::on(&AuthToken::random(), None));
    let (lesson, other) = (&Lesson::shipped()[0], &Lesson::shipped()[1]);
    // The exercises that the lesson had at format 5.
    for index in 0..3 {
        store.note_exercise(&ana, lesson, index, 1).await.unwrap();
    }
    assert!(store.note_tested(&ana, lesson, std::slice::from_ref(lesson)).await.unwrap());
    let progress = store.progress(&ana).await.unwrap();
    assert_eq!(
        (lesson.exercises.len(), progress.next_in(lesson), progress.stars(lesson)),
        (6, None, 1)
    );
    assert!(progress.untested(&[lesson.clone(), other.clone()]).is_empty());
}

async fn only_a_puzzle_s_first_try_counts(database: &Database) {
    let (store, ana) = (database.open().await, Learner::on(&AuthToken::random(), None));
    let [first, second, ..] = Puzzle::shipped(Dama) else { panic!("too few") };
    let (higher, gain) = store.note_puzzle(&ana, first, true).await.unwrap();
    assert!(gain > 0 && higher == INITIAL_PUZZLE_RATING + gain as u32);
    let (lower, _) = store
        .note_puzzle(&ana, &Puzzle { difficulty: 500, ..second.clone() }, false)
        .await
        .unwrap();
    assert!(lower < higher);
    assert_eq!(store.note_puzzle(&ana, second, true).await.unwrap(), (lower, 0));

    let progress = store.progress(&ana).await.unwrap();
    assert_eq!((progress.rating(Dama), progress.puzzles(Dama)), (lower, (1, 2)));
    assert_eq!(
        (progress.rating(Xadrez), progress.puzzles(Xadrez)),
        (INITIAL_PUZZLE_RATING, (0, 0))
    );
}

async fn puzzles_are_added_once_and_found_by_theme_and_difficulty(database: &Database) {
    let (store, puzzles) = (database.open().await, &Puzzle::shipped(Dama)[..150]);
    assert_eq!(store.add_puzzles(&puzzles[..20]).await.unwrap(), 20);
    assert_eq!(store.add_puzzles(puzzles).await.unwrap(), 130);
    let wanted = &puzzles[7];
    assert_eq!(store.puzzle(&wanted.id).await.unwrap().as_ref(), Some(wanted));
    assert_eq!(store.puzzle("\0").await.unwrap(), None);

    let range = wanted.difficulty..wanted.difficulty + 200;
    let found = store.puzzles_within(Dama, Some(wanted.theme), range.clone(), 150).await.unwrap();
    let is_match =
        |puzzle: &&Puzzle| puzzle.theme == wanted.theme && range.contains(&puzzle.difficulty);
    assert!(found.contains(wanted) && found.len() == puzzles.iter().filter(is_match).count());
    assert!(store.puzzles_from(Xadrez, None, 0, 5).await.unwrap().is_empty());
}

async fn a_backup_has_it_all(database: &Database) {
    let (source, device, puzzle) =
        (Database::sqlite(), AuthToken::random(), &Puzzle::shipped(Dama)[..1]);
    let (store, ana) = (source.open().await, Learner::on(&device, Some(name("Ana"))));
    store.enrol(&device, &name("Ana")).await.unwrap();
    store.add_puzzles(puzzle).await.unwrap();
    store.note_puzzle(&ana, &puzzle[0], true).await.unwrap();
    let file = source.folder.path().join("copy.db");
    backup(&source.location, &file).await.unwrap();
    restore(&file, &database.location).await.unwrap();

    let copy = database.open().await;
    assert_eq!(copy.progress(&ana).await.unwrap(), store.progress(&ana).await.unwrap());
    assert_eq!(copy.learners(&device).await.unwrap(), [ana]);
    assert_eq!(copy.puzzles_from(Dama, None, 0, 5).await.unwrap(), puzzle);
}
