//! Pupils who share devices, covers, tasks, and who is stuck.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tabuleiro_classroom::{
    Answers, ClassId, DeviceId, Doing, Focus, MAX_SIMUL_BOARDS, Mistake, Occupation,
    PairingRequest, PairingScope, Poll, Pupil, Session, Sharing, Step, Task, TaskId, TaskItem,
    TaskWork, Wall, WallGame, Work, class_in_room, has_group_left,
};
use tabuleiro_course::{Board, Question, SharedBoard};
use tabuleiro_rules::{Color, GameKind, Letters, RuleSet, Variant};

use crate::fixtures::{MINUTE, NOW, cup_game, friendly, game_settings, name, pupil};

/// Pupils on devices that have `sizes` pupils each.
fn on_devices(sizes: &[usize]) -> Vec<Pupil> {
    let devices =
        sizes.iter().enumerate().flat_map(|(device, &size)| std::iter::repeat_n(device, size));
    devices
        .enumerate()
        .map(|(number, device)| Pupil {
            device: Some(DeviceId::from_hash(device.to_string())),
            ..pupil(number)
        })
        .collect()
}

fn board() -> SharedBoard {
    SharedBoard::of(&Board::start(Variant::Xadrez, RuleSet::default()))
}

#[test]
fn everybody_gets_one_seat_and_no_device_two_games() {
    for seed in 0..100 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let pupils = on_devices(
            &(0..rng.random_range(1..12)).map(|_| rng.random_range(1..=3)).collect::<Vec<_>>(),
        );
        let device_of =
            |id: &_| pupils.iter().find(|pupil| pupil.id == *id).unwrap().device.clone();
        for sharing in [Sharing::EachOther, Sharing::Teams] {
            let request = PairingRequest {
                ratings: None,
                scope: PairingScope::All,
                sharing,
                settings: game_settings(),
                computer_name: None,
            };
            let games = Wall::default().pair_by_lot(&pupils, &request, NOW, rng).unwrap().started;
            for pupil in &pupils {
                let seats = |game: &tabuleiro_classroom::AssignedGame| {
                    [game.pupils.white.clone(), game.pupils.black.clone()].concat()
                };
                let at_device: Vec<_> = games
                    .iter()
                    .filter(|game| seats(game).iter().any(|id| device_of(id) == pupil.device))
                    .collect();
                assert_eq!(at_device.len(), 1, "seed {seed}");
                assert_eq!(
                    seats(at_device[0]).iter().filter(|id| **id == pupil.id).count(),
                    1,
                    "seed {seed}"
                );
            }
            for game in games.iter().filter(|game| !game.pupils.black.is_empty()) {
                let is_one_device =
                    device_of(&game.pupils.white[0]) == device_of(&game.pupils.black[0]);
                assert!(
                    game.is_one_screen == is_one_device
                        && !(is_one_device && sharing == Sharing::Teams),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn a_simul_has_an_untimed_board_for_each_device_up_to_its_limit() {
    for (devices, boards) in [(3, 3), (20, MAX_SIMUL_BOARDS)] {
        let (pupils, teacher, rng) =
            (on_devices(&vec![2; devices]), name("Rosa"), &mut StdRng::seed_from_u64(1));
        let games = Wall::default()
            .start_simul(&pupils, &game_settings(), (&teacher, Color::Black), NOW, rng)
            .unwrap()
            .started;
        assert_eq!(games.len(), boards);
        for game in games {
            assert_eq!((game.pupils.white.len(), game.pupils.black.len()), (2, 0));
            assert_eq!(
                (game.table.setup().clock, game.table.setup().names.black.as_ref()),
                (None, Some(&teacher))
            );
        }
    }
}

#[test]
fn a_pause_outlasts_a_focus_and_a_forgotten_cover_ends() {
    let (mut session, game) = (Session::default(), friendly("timed", Some(1), &[0]).id);
    session.set_focus(Focus::Board(board()), std::slice::from_ref(&game), NOW);
    assert!(session.is_covered(NOW + 59 * MINUTE) && !session.is_covered(NOW + 61 * MINUTE));
    assert_eq!(session.clone().release(NOW), [game]);
    session.set_paused(true, NOW);
    assert_eq!(session.release(NOW), []);
    assert!(session.is_covered(NOW));
    session.set_paused(false, NOW);
    assert!(!session.is_covered(NOW));
}

#[test]
fn a_tally_adds_hands_to_devices_and_has_the_right_answer_that_nobody_gave() {
    let question = Question { right: vec!["c2c4".into()], ..Question::open(board()).unwrap() };
    let mut poll = Poll::new(question, None, &mut StdRng::seed_from_u64(1));
    poll.hands = [("d2d4".into(), 2), ("a2a3".into(), 0)].into();
    let answers: Answers = ["e2e4", "e2e4", "d2d4"]
        .iter()
        .enumerate()
        .map(|(number, &text)| (pupil(number).id, text.into()))
        .collect();
    let tally = poll.tally(&answers);
    let rows: Vec<_> =
        tally.iter().map(|row| (row.answer.as_str(), row.count, row.is_right.unwrap())).collect();
    assert_eq!(
        (poll.answered(&answers), rows),
        (5, vec![("d2d4", 3, false), ("e2e4", 2, false), ("c2c4", 0, true)])
    );
}

fn task(is_test: bool) -> Task {
    let items =
        (0..2).map(|index| TaskItem::Lesson(GameKind::Dama, "board".into(), index)).collect();
    let (id, title, rules) =
        (TaskId::from_stored("task".into()), String::new(), RuleSet::default());
    Task {
        id,
        title,
        items,
        rules,
        pupils: None,
        due: None,
        is_test,
        is_closed: false,
        created_at: NOW,
    }
}

fn mistake(typed: &str) -> Mistake {
    Mistake::of_move(&board().position().unwrap(), typed, Letters::Portuguese)
}

#[test]
fn work_keeps_the_first_mistake_and_a_test_takes_one_try() {
    let (practice, test) = (task(false), task(true));
    let missed = practice.after(&Work::default(), &Step::Miss(mistake("a2a3"))).unwrap();
    let solved = practice
        .after(&practice.after(&missed, &Step::Miss(mistake("b2b3"))).unwrap(), &Step::Solution)
        .unwrap();
    assert_eq!(
        (solved.tries(), solved.is_solved, solved.mistake.clone()),
        (3, true, Some(mistake("a2a3")))
    );
    assert_eq!(practice.after(&solved, &Step::Solution), None);
    assert_eq!(test.after(&missed, &Step::Solution), None);
    assert_eq!(Task { is_closed: true, ..practice }.after(&missed, &Step::Solution), None);
}

#[test]
fn a_mistake_has_squares_even_if_the_move_is_illegal() {
    for (input, expected) in
        [("Cf3", "g1 f3"), ("e2e5", "e2 e5"), ("d4", "d2 d4"), ("sim, é ação", "")]
    {
        assert_eq!(
            mistake(input).squares().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            expected
        );
    }
}

#[test]
fn companions_do_a_test_one_after_the_other() {
    let (group, test, mut work, mut order) =
        (on_devices(&[2]), task(true), TaskWork::new(), Vec::new());
    while let Some((pupil, index)) = test.next_for(&group, &work) {
        order.push((pupil.name.to_string(), index));
        work.insert((pupil.id.clone(), index), Work { misses: 1, ..Work::default() });
    }
    assert_eq!(
        order,
        [("Aluno 0", 0), ("Aluno 0", 1), ("Aluno 1", 0), ("Aluno 1", 1)]
            .map(|(name, index)| (name.to_owned(), index))
    );
}

#[test]
fn whoever_has_been_stuck_longest_comes_first_and_the_absent_last() {
    let at = |number, minutes, misses, is_done| Pupil {
        doing: Some(Doing {
            misses,
            is_done,
            ..Doing::opened(None, "/path", "Lição", NOW - minutes * MINUTE)
        }),
        ..pupil(number)
    };
    let absent = Pupil { seen_at: 0, ..at(0, 20, 0, false) };
    let pupils = [
        absent,
        at(1, 2, 2, false),
        at(2, 9, 0, true),
        at(3, 1, 3, false),
        at(4, 8, 0, false),
        pupil(5),
        pupil(6),
    ];
    let wall = Wall::new(vec![WallGame {
        updated_at: NOW - 5 * MINUTE,
        ..friendly("slow", Some(1), &[5])
    }]);
    let all = wall.occupations(&pupils, &Session::default(), NOW);
    let order: Vec<_> = all
        .iter()
        .map(|status| (status.pupil.id.clone(), status.stuck_for.map(|time| time / MINUTE)))
        .collect();
    let expected =
        [(4, Some(8)), (5, Some(5)), (3, Some(1)), (1, None), (2, None), (6, None), (0, None)];
    assert_eq!(order, expected.map(|(number, minutes)| (pupil(number).id, minutes)));
    assert_eq!([all[5].occupation, all[6].occupation], [Occupation::Free, Occupation::Absent]);

    let mut session = Session::default();
    session.release(NOW - MINUTE);
    assert_eq!(
        wall.occupations(&pupils, &session, NOW)
            .iter()
            .filter(|status| status.stuck_for.is_some())
            .count(),
        1
    );
}

#[test]
fn a_pupil_s_tournament_game_keeps_the_whole_device() {
    let pupils = on_devices(&[2, 1]);
    let (round, later) = (
        cup_game("round", 1, &[0, 9]),
        WallGame { created_at: NOW + 1, ..friendly("later", Some(1), &[1, 8]) },
    );
    assert_eq!(
        Wall::new(vec![round.clone()]).available(&pupils, PairingScope::All, NOW),
        [&pupils[2]]
    );
    assert_eq!(
        Wall::new(vec![later, round.clone()]).destination(&pupils[..2]),
        tabuleiro_classroom::Destination::Playing(round)
    );
}

#[test]
fn last_week_s_group_has_left_and_the_class_opened_last_is_in_the_room_if_anybody_is() {
    let (mut pupils, week) = (on_devices(&[3]), 7 * 24 * 60 * MINUTE);
    assert_eq!(
        [
            has_group_left(&pupils, NOW),
            has_group_left(&pupils, NOW + week),
            has_group_left(&pupils[..1], NOW + week)
        ],
        [false, true, false]
    );
    let [club, empty] = ["club", "empty"].map(|id| ClassId::from_stored(id.into()));
    pupils[0].class = club.clone();
    assert_eq!(class_in_room(&pupils, Some(&club), NOW), Some(&club));
    assert_eq!(class_in_room(&pupils, Some(&empty), NOW), Some(&pupils[1].class));
}
