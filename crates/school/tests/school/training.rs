//! The kinds of a pupil's mistakes, and the cards that are made of them.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use tabuleiro_rules::{
    GameKind::{self, Dama, Xadrez},
    Letters,
    Rules::{self, Escolar, Oficial},
};
use tabuleiro_school::{
    Miss,
    lessons::Lesson,
    review::{MistakeKind, MistakePosition, ReviewDigest, SideDigest},
    training::{Card, Cards, Habit, Habits, OwnGame, Schedule},
};

use crate::review::tree;

const DAY: i64 = 24 * 3_600_000;

fn white(game: GameKind, rules: Rules, fen: &str, moves: &str) -> SideDigest {
    ReviewDigest::of(&tree(game, rules, fen, moves), &AtomicBool::new(false), &|| {}).unwrap().white
}

fn own(digest: SideDigest) -> OwnGame {
    OwnGame {
        id: String::new(),
        played_at: 0,
        game: Xadrez,
        rules: Oficial.into(),
        digest: Some(digest),
    }
}

#[test]
fn a_piece_is_called_undefended_only_if_nothing_can_take_back() {
    use MistakeKind::*;
    for (game, rules, fen, moves, kind) in [
        (Xadrez, Oficial, "", "e4 e5 Ba6", Undefended),
        (Xadrez, Oficial, "", "e4 e6 Qf3 a6 Qf5", LosesMaterial),
        (Xadrez, Oficial, "", "e4 e5 Nf3 Nc6 Nxe5", Undefended),
        (Xadrez, Oficial, "", "f3 e5 g4", AllowsWin),
        (Xadrez, Oficial, "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -", "h3", MissesWin),
        (
            Xadrez,
            Oficial,
            "7k/8/5K2/8/8/8/8/Q7 w - -",
            "Qa2 Kh7 Qb2 Kh8 Qb3 Kh7 Qc3 Kh8 Qc4 Kh7 Qd4 Kh8 Qg1 Kh7 Qg2 Kh8 Qg6",
            Draws,
        ),
        (Dama, Escolar, "", "c3-d4 b6-c5 g3-h4", Huffed),
        (Dama, Oficial, "W:Wc3,a1,g1:Bc5,b6,h8", "c3-b4", Undefended),
    ] {
        let kinds = white(game, rules, fen, moves).kinds;
        assert!(
            kinds.contains(&kind) && kinds.contains(&Undefended) == (kind == Undefended),
            "{moves}: {kinds:?}"
        );
    }
}

#[test]
fn every_kind_of_mistake_has_a_lesson() {
    for (game, kind) in GameKind::ALL
        .into_iter()
        .flat_map(|game| MistakeKind::ALL.iter().map(move |kind| (game, kind)))
    {
        assert!(
            Lesson::shipped()
                .iter()
                .any(|lesson| lesson.game == game && lesson.id == kind.lesson(game)),
            "{kind}"
        );
    }
}

#[test]
fn habits_count_the_latest_twenty_games_of_each_pupil() {
    let with =
        |kinds: &[MistakeKind]| own(SideDigest { kinds: kinds.to_vec(), positions: Vec::new() });
    let mut ana = vec![
        OwnGame { digest: None, ..with(&[]) },
        OwnGame { game: Dama, ..with(&[MistakeKind::Huffed]) },
    ];
    ana.extend(vec![with(&[MistakeKind::Draws]); 19]);
    ana.push(with(&[MistakeKind::AllowsFork]));
    let bia = [with(&[MistakeKind::Undefended, MistakeKind::Draws])];
    let habits = vec![
        Habit { kind: MistakeKind::Draws, games: 20, pupils: 2 },
        Habit { kind: MistakeKind::Undefended, games: 1, pupils: 1 },
    ];
    assert_eq!(Habits::of(Xadrez, [&ana[..], &bia]), Habits { habits, reviewed: 20, waiting: 1 });
}

#[test]
fn a_card_takes_any_sound_move_and_shows_what_is_wrong_with_another() {
    let game = own(white(Xadrez, Oficial, "", "e4 e5 Ba6"));
    let cards = Cards::new(Xadrez, &[game.clone(), game], HashMap::new());
    let [card] = &cards.all[..] else { panic!("{cards:?}") };
    let attempt = |text| card.attempt(text, Letters::English, &AtomicBool::new(false)).unwrap();
    let hint = attempt(None).hint.unwrap();
    assert!(
        [&hint.text, "Nf3", "Nc3", "Bc4"].into_iter().all(|text| attempt(Some(text)).is_solved)
    );
    assert_eq!(attempt(Some("Ba6")).miss, Some(Miss::GoalNotReached));
    assert!(matches!(attempt(Some("Ke3")).miss, Some(Miss::Refused(_))));
}

#[test]
fn a_card_comes_back_at_growing_intervals_and_starts_again_after_a_miss() {
    let days_tried = |missed_on: i64| {
        let (mut schedule, mut days) = (None, Vec::new());
        for day in 0..400 {
            let Some(next) = Schedule::after_try(schedule, day != missed_on, day * DAY) else {
                continue;
            };
            assert_eq!(
                Schedule::after_try(Some(next), true, day * DAY + 1),
                None,
                "a second try does not count"
            );
            schedule = Some(next);
            days.push(day);
        }
        days
    };
    assert_eq!(days_tried(-1), [0, 3, 10, 31, 91]);
    assert_eq!(days_tried(10), [0, 3, 10, 11, 14, 21, 42, 102]);
}

#[test]
fn a_day_has_at_most_twelve_cards_and_those_that_came_back_are_first() {
    let position = |number: usize| MistakePosition {
        kind: MistakeKind::Draws,
        fen: number.to_string(),
        played: String::new(),
        best: String::new(),
    };
    let games = [own(SideDigest { kinds: Vec::new(), positions: (0..30).map(position).collect() })];
    let mut cards = Cards::new(Xadrez, &games, HashMap::new());
    for (index, tried_at) in [(29, 0), (0, 5 * DAY), (1, 5 * DAY)] {
        cards.schedules.insert(cards.all[index].id.clone(), Schedule { step: 1, tried_at });
    }
    let due: Vec<_> = cards.due(5 * DAY).iter().map(|card| card.position.fen.clone()).collect();
    assert_eq!(due.join(" "), "29 2 3 4 5 6 7 8 9 10");
}

#[test]
fn a_try_that_allows_a_mate_is_told_so() {
    let game = own(white(Xadrez, Oficial, "", "f3 e5 g4"));
    let card = &Cards::new(Xadrez, &[game], HashMap::new()).all[0];
    assert_eq!(card.position.kind, MistakeKind::AllowsWin);
    let fen = "6k1/5pp1/7p/8/8/8/r4PPP/1R4K1 w - -".to_owned();
    let position =
        MistakePosition { fen, played: "b1b2".into(), best: "b1b8".into(), ..card.position };
    let tried = Card { position, ..card.clone() }.attempt(
        Some("Ra1"),
        Letters::English,
        &AtomicBool::new(false),
    );
    assert!(matches!(tried.unwrap().miss, Some(Miss::Loses(reply, 1)) if reply.text == "a2a1"));
}

#[test]
fn a_try_that_misses_a_mate_and_loses_the_queen_is_shown_the_capture() {
    let game = own(white(Xadrez, Oficial, "", "e4 e5 Qh5 Nc6 Bc4 Nf6 d3 Nxh5"));
    let cards = Cards::new(Xadrez, &[game], HashMap::new());
    let card = cards.all.iter().find(|card| card.position.best == "h5f7").unwrap();
    let miss = |text| card.attempt(Some(text), Letters::English, &AtomicBool::new(false))?.miss;
    assert!(matches!(miss("Qxe5+"), Some(Miss::Answered(reply)) if reply.text == "c6e5"));
    assert_eq!(miss("Qd1"), Some(Miss::GoalNotReached));
}

#[test]
fn a_dama_card_says_that_a_try_would_be_huffed() {
    let digest = white(Dama, Escolar, "", "c3-d4 b6-c5 g3-h4");
    let game = OwnGame { game: Dama, rules: Escolar.into(), ..own(digest) };
    let card = &Cards::new(Dama, &[game], HashMap::new()).all[0];
    let attempt =
        |text| card.attempt(Some(text), Letters::English, &AtomicBool::new(false)).unwrap();
    assert!(attempt("d4xb6").is_solved && matches!(attempt("a3-b4").miss, Some(Miss::Huffed(_))));
}

#[test]
fn a_short_game_with_no_mistake_has_no_digest() {
    let digest = |moves| {
        ReviewDigest::of(&tree(Xadrez, Oficial, "", moves), &AtomicBool::new(false), &|| {})
    };
    assert_eq!(digest("e4 e5"), None);
    assert_eq!(digest("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"), Some(ReviewDigest::default()));
}
