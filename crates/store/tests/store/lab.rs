//! Shared devices, questions and tasks.

use futures_util::future::join_all;
use tabuleiro_classroom::{
    Class, Focus, MAX_ON_DEVICE, Poll, Session, Task, TaskId, TaskItem, Work,
};
use tabuleiro_course::{Board, Question, SharedBoard};
use tabuleiro_rules::{GameKind, RuleSet, Variant};
use tabuleiro_store::{AuthToken, Claim, Learner, Store, backup, now, restore};
use tabuleiro_table::Name;

use crate::{
    classes::class,
    database::{Database, on_both},
};

on_both!(
    a_device_takes_three_names_however_many_are_tapped_at_once,
    an_answer_counts_once_and_only_while_its_question_is_open,
    work_is_saved_once_is_backed_up_and_goes_with_its_pupil,
);

async fn a_device_takes_three_names_however_many_are_tapped_at_once(database: &Database) {
    let store = database.open().await;
    let (class, _) = class(&store).await;
    store
        .add_pupils(&class, &["Xis", "Zé"].map(|name| Name::read(name).unwrap().unwrap()))
        .await
        .unwrap();
    let pupils = store.pupils(&class).await.unwrap();
    // A race shows only now and then.
    for _ in 0..20 {
        let device = AuthToken::random();
        let claims = join_all(pupils.iter().map(|pupil| store.claim(pupil, &device))).await;
        let refused = claims.iter().filter(|claim| matches!(claim, Ok(Claim::DeviceFull))).count();
        assert_eq!(
            (store.signed_in_pupils(&device).await.unwrap().len(), refused),
            (MAX_ON_DEVICE, pupils.len() - MAX_ON_DEVICE)
        );
        store.release(&class, None).await.unwrap();
    }
}

async fn show(store: &Store, class: &Class, poll: &Poll) {
    let mut session = Session::default();
    session.set_focus(Focus::Poll(poll.clone().into()), &[], now());
    store.save_session(class, store.class_revision(class).await.unwrap(), &session).await.unwrap();
}

async fn an_answer_counts_once_and_only_while_its_question_is_open(database: &Database) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    let board = SharedBoard::of(&Board::start(Variant::Xadrez, RuleSet::default()));
    let question = Question { right: vec!["e2e4".into()], ..Question::open(board).unwrap() };
    let [first, second] = [(); 2].map(|()| Poll::new(question.clone(), None, &mut rand::rng()));
    show(&store, &class, &first).await;
    let added = join_all([(); 4].map(|()| store.add_answer(&pupils[0], &first, "e2e4"))).await;
    assert_eq!(added.into_iter().filter(|added| *added.as_ref().unwrap()).count(), 1);
    assert!(!store.add_answer(&pupils[1], &second, "e2e4").await.unwrap());
    show(&store, &class, &Poll { is_revealed: true, ..first.clone() }).await;
    assert!(!store.add_answer(&pupils[1], &first, "e2e4").await.unwrap());
    assert_eq!(store.answers(&class.id, &first).await.unwrap().len(), 1);

    show(&store, &class, &second).await;
    assert!(store.answers(&class.id, &first).await.unwrap().is_empty());
    assert!(store.add_answer(&pupils[0], &second, "d2d4").await.unwrap());
    assert_eq!(store.progress(&Learner::of_pupil(&pupils[0])).await.unwrap().questions(), [2, 1]);
    store.erase_pupil(&pupils[0]).await.unwrap();
    assert!(store.answers(&class.id, &second).await.unwrap().is_empty());
}

async fn work_is_saved_once_is_backed_up_and_goes_with_its_pupil(database: &Database) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    let task = Task {
        id: TaskId::random(&mut rand::rng()),
        title: "Tarefa".into(),
        items: vec![TaskItem::Lesson(GameKind::Dama, "board".into(), 0)],
        rules: RuleSet::default(),
        pupils: Some(vec![pupils[0].id.clone(), pupils[1].id.clone()]),
        due: None,
        is_test: false,
        is_closed: false,
        created_at: now(),
    };
    store.save_task(&class, store.class_revision(&class).await.unwrap(), &task).await.unwrap();
    let (untried, solved) = (Work::default(), Work { is_solved: true, ..Work::default() });
    for is_first in [true, false] {
        assert_eq!(
            store.save_work(&task, (&pupils[0].id, 0), &untried, &solved).await.unwrap(),
            is_first
        );
    }

    let copy = Database::sqlite();
    backup(&database.location, copy.path()).await.unwrap();
    let restored = Database::sqlite();
    restore(copy.path(), &restored.location).await.unwrap();
    let restored = restored.open().await;
    assert_eq!(restored.tasks(&class.id, false).await.unwrap(), std::slice::from_ref(&task));
    assert_eq!(
        restored.task_work(&task, Some(&[&pupils[0].id])).await.unwrap()
            [&(pupils[0].id.clone(), 0)],
        solved
    );

    store.erase_pupil(&pupils[0]).await.unwrap();
    assert!(store.task_work(&task, None).await.unwrap().is_empty());
    assert_eq!(
        store.task(&class.id, &task.id).await.unwrap().unwrap().pupils,
        Some(vec![pupils[1].id.clone()])
    );
    store.erase_class(&class).await.unwrap();
    assert!(store.tasks(&class.id, true).await.unwrap().is_empty());
}
