//! Rated results, stored reviews, score sheets, and corrections to puzzles.

use std::collections::HashMap;

use tabuleiro_classroom::{Pupil, PupilId};
use tabuleiro_rules::{Color, GameKind::Xadrez, Rules};
use tabuleiro_school::{
    puzzles::Puzzle,
    review::{MistakeKind, MistakePosition, ReviewDigest, SideDigest},
    training::{Cards, OwnGame, Schedule},
};
use tabuleiro_store::{
    Learner, SavedGame, SchoolResults, ScoreSheet, Seating, Store, Unreviewed, now,
};
use tabuleiro_table::{Command, Sides};

use crate::{
    classes::class,
    database::{Database, act, new_game, on_both, play, xadrez},
};

on_both!(
    only_a_played_game_between_two_single_pupils_is_rated_and_an_erasure_keeps_it,
    a_review_reaches_each_pupil_s_own_side,
    a_sheet_is_attached_once_follows_a_merge_and_goes_with_an_erasure,
    settled_solvers_correct_a_puzzle_s_difficulty,
    a_merge_keeps_a_card_s_later_try_and_a_card_that_is_gone_loses_its_schedule,
);

/// Black mates.
async fn mate(store: &Store, white: &[&Pupil], black: &[&Pupil]) -> SavedGame {
    let pupils =
        Sides { white, black }.map(|team| team.iter().map(|pupil| pupil.id.clone()).collect());
    let mut game = new_game(store, xadrez(), Seating::Teams { pupils, is_one_screen: true }).await;
    play(store, &mut game, "f3 e5 g4 Qh4").await;
    game
}

fn players(results: &SchoolResults) -> Vec<Sides<Option<PupilId>>> {
    results.games().map(|game| game.players.clone()).collect()
}

async fn only_a_played_game_between_two_single_pupils_is_rated_and_an_erasure_keeps_it(
    database: &Database,
) {
    let store = database.open().await;
    let [ana, bia, caio, _] = &class(&store).await.1[..] else { unreachable!() };
    mate(&store, &[ana], &[bia]).await;
    mate(&store, &[ana, caio], &[bia]).await;
    mate(&store, &[ana], &[ana]).await;
    let pupils = Sides { white: ana, black: bia }.map(|pupil| vec![pupil.id.clone()]);
    let mut unplayed =
        new_game(&store, xadrez(), Seating::Teams { pupils, is_one_screen: false }).await;
    act(&store, &mut unplayed, Command::Resign).await.unwrap();

    let results = store.results_since(&SchoolResults::default()).await.unwrap().unwrap();
    assert_eq!(
        players(&results),
        [Sides { white: Some(ana.id.clone()), black: Some(bia.id.clone()) }]
    );
    assert!(store.results_since(&results).await.unwrap().is_none());
    store.erase_pupil(caio).await.unwrap();
    store.erase_pupil(bia).await.unwrap();
    let results = store.results_since(&results).await.unwrap().unwrap();
    assert_eq!(players(&results), [Sides { white: Some(ana.id.clone()), black: None }]);
}

async fn kinds(store: &Store, pupil: &Pupil) -> Vec<Option<Vec<MistakeKind>>> {
    store
        .games_of(&pupil.id, 20)
        .await
        .unwrap()
        .into_iter()
        .map(|own| Some(own.digest?.kinds))
        .collect()
}

fn white_allows_mate() -> ReviewDigest {
    let white = SideDigest { kinds: vec![MistakeKind::AllowsWin], positions: Vec::new() };
    ReviewDigest { white, ..ReviewDigest::default() }
}

async fn a_review_reaches_each_pupil_s_own_side(database: &Database) {
    let store = database.open().await;
    let [ana, bia, caio, davi] = &class(&store).await.1[..] else { unreachable!() };
    mate(&store, &[davi], &[davi]).await;
    assert_eq!(store.next_unreviewed().await.unwrap(), None);
    mate(&store, &[ana], &[bia, caio]).await;
    assert_eq!(kinds(&store, ana).await, [None]);

    let Some(Unreviewed::Game(id, ended_at)) = store.next_unreviewed().await.unwrap() else {
        panic!()
    };
    store
        .save_review(&Unreviewed::Game(id.clone(), ended_at - 1), Some(&white_allows_mate()))
        .await
        .unwrap();
    assert_eq!(kinds(&store, ana).await, [None], "the game has changed since");
    store.save_review(&Unreviewed::Game(id, ended_at), Some(&white_allows_mate())).await.unwrap();
    assert_eq!(store.next_unreviewed().await.unwrap(), None);
    assert_eq!(kinds(&store, ana).await, [Some(vec![MistakeKind::AllowsWin])]);
    for pupil in [bia, caio, davi] {
        assert_eq!(kinds(&store, pupil).await, []);
    }
    store.erase_pupil(caio).await.unwrap();
    assert_eq!(kinds(&store, bia).await, [], "the game is still a team's");

    mate(&store, &[ana], &[davi]).await;
    store.save_review(&store.next_unreviewed().await.unwrap().unwrap(), None).await.unwrap();
    assert_eq!((store.next_unreviewed().await.unwrap(), kinds(&store, davi).await), (None, vec![]));
}

async fn a_sheet_is_attached_once_follows_a_merge_and_goes_with_an_erasure(database: &Database) {
    let store = database.open().await;
    let [ana, bia, caio, _] = &class(&store).await.1[..] else { unreachable!() };
    let record = "1. f3 e5 2. g4 Qh4# 0-1".to_owned();
    let sheet = |side| ScoreSheet {
        game: Xadrez,
        rules: Rules::Oficial.into(),
        side,
        record: record.clone(),
        played_at: now(),
    };
    let sheets = [(ana, Color::White), (bia, Color::Black), (ana, Color::White)]
        .map(|(pupil, side)| (pupil.id.clone(), sheet(side)));
    store.attach_sheets(&sheets).await.unwrap();
    store
        .save_review(&store.next_unreviewed().await.unwrap().unwrap(), Some(&white_allows_mate()))
        .await
        .unwrap();
    assert_eq!(
        (store.next_unreviewed().await.unwrap(), kinds(&store, bia).await),
        (None, vec![Some(vec![])])
    );

    store.merge_pupils(caio, ana).await.unwrap().unwrap();
    assert_eq!(kinds(&store, caio).await, [Some(vec![MistakeKind::AllowsWin])]);
    store.erase_pupil(caio).await.unwrap();
    assert_eq!(store.score_sheets(&caio.id).await.unwrap(), []);
    let (id, _) = store.score_sheets(&bia.id).await.unwrap().remove(0);
    store.detach_sheet(&bia.id, &id).await.unwrap();
    assert_eq!(kinds(&store, bia).await, []);
}

async fn settled_solvers_correct_a_puzzle_s_difficulty(database: &Database) {
    let store = database.open().await;
    let (ana, puzzles) =
        (Learner::of_pupil(&class(&store).await.1[0]), &Puzzle::shipped(Xadrez)[..9]);
    for puzzle in puzzles.iter().chain(puzzles) {
        store.note_puzzle(&ana, puzzle, true).await.unwrap();
    }
    let corrections = store.corrections(Xadrez).await.unwrap();
    let is_easier: Vec<_> =
        puzzles.iter().map(|puzzle| corrections.difficulty(puzzle) < puzzle.difficulty).collect();
    assert_eq!(is_easier, [vec![false; 8], vec![true]].concat());
}

async fn a_merge_keeps_a_card_s_later_try_and_a_card_that_is_gone_loses_its_schedule(
    database: &Database,
) {
    let store = database.open().await;
    let [ana, bia, ..] = &class(&store).await.1[..] else { unreachable!() };
    let cards = |fen: &str| {
        let position = MistakePosition {
            kind: MistakeKind::Draws,
            fen: fen.into(),
            played: String::new(),
            best: String::new(),
        };
        let digest = Some(SideDigest { kinds: Vec::new(), positions: vec![position] });
        Cards::new(
            Xadrez,
            &[OwnGame {
                id: String::new(),
                played_at: 0,
                game: Xadrez,
                rules: Rules::Oficial.into(),
                digest,
            }],
            HashMap::new(),
        )
    };
    let save = async |pupil: &Pupil, cards: Cards, schedule| {
        store.save_schedule(&pupil.id, &cards, &cards.all[0], schedule).await.unwrap();
    };
    let schedules = async || {
        Vec::from_iter(store.cards(&ana.id, Xadrez, &[]).await.unwrap().schedules.into_values())
    };
    let [early, late] = [(3, 10), (1, 20)].map(|(step, tried_at)| Schedule { step, tried_at });
    save(ana, cards("one"), early).await;
    save(bia, cards("one"), late).await;
    store.merge_pupils(ana, bia).await.unwrap().unwrap();
    assert_eq!(schedules().await, [late]);
    save(ana, cards("another"), early).await;
    assert_eq!(schedules().await, [early]);
}
