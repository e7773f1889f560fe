//! Pupils across classes, in both databases.

use std::collections::HashSet;

use tabuleiro_classroom::{Assessment, Date, Period, Promotion, Term, TermId};
use tabuleiro_school::{lessons::Lesson, skills::SKILLS};
use tabuleiro_store::{Learner, Link, now};
use tabuleiro_table::Name;

use crate::{
    classes::class,
    database::{Database, on_both},
};

on_both!(a_child_keeps_everything_through_a_move_a_merge_a_handover_and_a_new_year);

fn name(text: &str) -> Name {
    Name::read(text).unwrap().unwrap()
}

async fn a_child_keeps_everything_through_a_move_a_merge_a_handover_and_a_new_year(
    database: &Database,
) {
    let store = database.open().await;
    let ((first, pupils), lesson) = (class(&store).await, &Lesson::shipped()[0]);
    let rosa = store.teachers().await.unwrap().remove(0);
    let second = store.add_class(&rosa, name("5º C")).await.unwrap().unwrap();
    let term = Term {
        id: TermId::from_stored("t".into()),
        name: name("1º"),
        days: Date::constant(2020, 2, 1)..=Date::constant(2020, 4, 30),
    };
    store.save_terms(std::slice::from_ref(&term)).await.unwrap();
    for (pupil, stars, mark) in [(&pupils[0], 1, "7"), (&pupils[1], 3, "9")] {
        store.note_exercise(&Learner::of_pupil(pupil), lesson, 0, stars).await.unwrap();
        store.assess(&term, pupil, &Assessment::read(mark, "Bom").unwrap()).await.unwrap();
    }
    store.tick_skills(&[(Learner::of_pupil(&pupils[1]), SKILLS[0], true)], now()).await.unwrap();
    assert!(store.enrol_in(&pupils[1], &second, false).await.unwrap());
    assert_eq!(store.merge_pupils(&pupils[0], &pupils[1]).await.unwrap(), Ok(()));

    let link = store.make_link(&Link::Invitation).await.unwrap();
    store.redeem_link(&link, &name("Ivo"), "hash").await.unwrap();
    let ivo =
        store.teachers().await.unwrap().into_iter().find(|teacher| teacher.id != rosa.id).unwrap();
    assert!(store.hand_over(&second, &ivo).await.unwrap());
    let class = store.class(&ivo, &second.id).await.unwrap().unwrap();
    let promotion = Promotion { class, next: Some(name("6º C")), leavers: HashSet::new() };
    assert_eq!(store.turn_year(&ivo, &[promotion]).await.unwrap(), None);

    let next = store.classes(&rosa).await.unwrap().remove(1);
    let lines = store.report(&next, &Period::ALWAYS).await.unwrap();
    assert_eq!((lines.len(), &lines[0].pupil.id, &next.owner), (1, &pupils[0].id, &ivo.id));
    let progress = store.progress(&Learner::of_pupil(&pupils[0])).await.unwrap();
    assert!(
        progress.stars_at(lesson, 0) == 3
            && progress.evidence(SKILLS[0], &[], &HashSet::new()).is_ticked
    );
    assert_eq!(
        store.assessments(&term, &first).await.unwrap()[&pupils[0].id],
        Assessment::read("7 / 9", "Bom").unwrap()
    );

    store.erase_class(&first).await.unwrap();
    store.erase_class(&next).await.unwrap();
    assert_eq!(
        (store.contents().await.unwrap().pupils, store.pupils(&second).await.unwrap().len()),
        (1, 1)
    );
}
