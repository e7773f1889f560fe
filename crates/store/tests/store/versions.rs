//! What an older format holds opens whole, where it is or after a move to either database.

use tabuleiro_rules::{Color, GameKind};
use tabuleiro_store::{Listing, SavedGame, Store, Token, restore};
use tabuleiro_table::{Computer, Sides, TimeControl};

use crate::database::{Database, load, on_both, play};

const VERSION_1: &str = include_str!("../versions/1.sql");
const VERSION_2: &str = include_str!("../versions/2.sql");
const VERSION_4: &str = include_str!("../versions/4.sql");

on_both!(a_backup_of_version_1_restores);

/// It has a seat at every game of the dumps.
fn device() -> Token {
    Token::read(&"a".repeat(48)).unwrap()
}

async fn file_of(dump: &'static str) -> Database {
    let database = Database::sqlite();
    database.run(dump).await;
    database
}

/// The finished ones first, and then the latest.
async fn games_in(store: &Store) -> Vec<SavedGame> {
    let mut games = Vec::new();
    for finished in [true, false] {
        let listing = Listing { holder: Some(&device()), finished, skip: 0, most: 10 };
        for summary in store.list(listing).await.unwrap() {
            games.push(load(store, &summary.id).await);
        }
    }
    games
}

async fn expect_games_of_version_1(store: &Store) {
    let mut games = games_in(store).await;
    for game in &games {
        assert_eq!(game.sides_of(&device()), Sides { white: true, black: true });
        assert_eq!((game.table.setup().computer, game.table.setup().clock), (None, None));
    }
    let [dama, xadrez, rematch] = &mut games[..] else { panic!("{games:?}") };
    assert_eq!(dama.table.moves().last(), Some((Color::Black, "^d4")));
    assert_eq!(dama.table.outcome().unwrap().winner, Some(Color::Black));
    assert_eq!(xadrez.table.touched(), "g8".parse().ok());
    assert_eq!(dama.rematch.as_ref(), Some(&rematch.id));
    assert_eq!(rematch.table.setup(), dama.table.rematch().unwrap().setup());
    play(store, xadrez, "Nf6").await;
}

#[tokio::test]
async fn a_file_of_version_1_keeps_its_games_and_their_seats() {
    let file = file_of(VERSION_1).await;
    expect_games_of_version_1(&file.open().await).await;
}

async fn a_backup_of_version_1_restores(database: &Database) {
    restore(file_of(VERSION_1).await.path(), &database.location).await.unwrap();
    expect_games_of_version_1(&database.open().await).await;
}

#[tokio::test]
async fn a_file_of_version_2_keeps_its_computer_and_its_take_backs() {
    let file = file_of(VERSION_1).await;
    file.run(VERSION_2).await;
    let games = games_in(&file.open().await).await;
    let [_, game, _, _] = &games[..] else { panic!("{games:?}") };
    let computer = Computer { side: Color::Black, level: 3, is_practice: true };
    assert_eq!(game.table.setup().computer, Some(computer));
    assert_eq!(game.sides_of(&device()), Sides { white: true, black: false });
    assert_eq!(game.table.log().len(), 4);
    assert_eq!(game.table.moves().collect::<Vec<_>>(), [(Color::White, "g3-h4")]);
}

#[tokio::test]
async fn a_file_of_version_4_keeps_its_clocks_its_progress_and_its_puzzles() {
    let file = file_of(VERSION_4).await;
    let store = file.open().await;
    let [game] = &games_in(&store).await[..] else { panic!("it has one game") };
    assert_eq!(game.table.setup().clock, TimeControl::new(300, 3));
    assert_eq!(game.table.moves().collect::<Vec<_>>(), [(Color::White, "e2e4")]);
    assert!(!game.is_assigned && !game.table.is_held() && !game.pupils_sides().any());
    let ana = store.learners(&device()).await.unwrap().remove(0);
    assert_eq!(store.progress(&ana).await.unwrap().faults(GameKind::Xadrez).len(), 1);
    assert_eq!(store.puzzles_from(GameKind::Xadrez, None, 0, 9).await.unwrap()[0].moves, ["b1b8"]);
}
