//! Saving, loading and listing games.

use tabuleiro_rules::{Color, GameKind, Letters, Rules};
use tabuleiro_store::{GameId, Listing, SavedGame, Seating, Store, StoreError, Token};
use tabuleiro_table::{Computer, Deed, Name, Setup, Sides, Table};
use tempfile::TempDir;

async fn store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(&folder.path().join("new folder/games.db")).await.unwrap(), folder)
}

async fn new_game(store: &Store, seating: Seating) -> SavedGame {
    let names = Sides { white: Name::read("João D'Ávila; --").unwrap(), black: None };
    let table =
        Table::new(Setup { names, ..Setup::new(GameKind::Xadrez, Rules::Escolar) }).unwrap();
    let game = load(store, &store.create(&table, &seating).await.unwrap()).await;
    assert_eq!(game.table.setup(), table.setup());
    game
}

async fn load(store: &Store, id: &GameId) -> SavedGame {
    store.load(id).await.unwrap().unwrap()
}

async fn act(store: &Store, game: &mut SavedGame, deed: Deed) -> Result<(), StoreError> {
    game.table.act(game.table.game().turn(), deed, Letters::English).unwrap();
    store.save(game).await
}

#[tokio::test]
async fn a_game_comes_back_after_the_database_is_closed() {
    let (store, folder) = store().await;
    let mut game = new_game(&store, Seating::SharedScreen(Token::random())).await;
    for deed in [Deed::Move("e4".into()), Deed::OfferDraw, Deed::Touch("g8".parse().unwrap())] {
        act(&store, &mut game, deed).await.unwrap();
    }
    store.close().await;

    let store = Store::open(&folder.path().join("new folder/games.db")).await.unwrap();
    assert_eq!(load(&store, &game.id).await.table.log(), game.table.log());
    assert!(store.load(&GameId::read(&"0".repeat(20)).unwrap()).await.unwrap().is_none());
}

#[tokio::test]
async fn of_two_writers_the_second_changes_nothing() {
    let (store, _folder) = store().await;
    let mut first = new_game(&store, Seating::SharedScreen(Token::random())).await;
    let mut second = first.clone();
    act(&store, &mut first, Deed::Move("e4".into())).await.unwrap();
    let late = act(&store, &mut second, Deed::Resign).await;
    assert!(matches!(late, Err(StoreError::Conflict)), "{late:?}");
    assert_eq!(load(&store, &first.id).await.table.log(), first.table.log());
}

#[tokio::test]
async fn a_token_acts_for_its_side_follows_its_player_and_is_not_stored() {
    let (store, folder) = store().await;
    let tokens = Sides::from_fn(|_| Token::random());
    let mut game = new_game(&store, Seating::Apart(tokens.clone())).await;
    assert_eq!(game.sides_of(&tokens.white), Sides { white: true, black: false });
    assert_eq!(game.sides_of(&Token::random()), Sides::default());
    assert_eq!(store.rematch(&game).await.unwrap(), None);

    act(&store, &mut game, Deed::Resign).await.unwrap();
    let id = store.rematch(&game).await.unwrap().unwrap();
    assert_eq!(store.rematch(&game).await.unwrap().as_ref(), Some(&id));
    let rematch = load(&store, &id).await;
    assert!(rematch.sides_of(&tokens.white)[Color::Black]);
    assert_eq!(rematch.table.score().white.to_string(), "1");

    store.close().await;
    let bytes = std::fs::read(folder.path().join("new folder/games.db")).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains(&id.to_string()) && !text.contains(tokens.white.reveal()));
}

#[tokio::test]
async fn a_list_keeps_to_its_holder_and_to_finished_or_unfinished_games() {
    let (store, _folder) = store().await;
    let mine = Token::random();
    let open = new_game(&store, Seating::SharedScreen(mine.clone())).await;
    let mut over = new_game(&store, Seating::SharedScreen(mine.clone())).await;
    new_game(&store, Seating::SharedScreen(Token::random())).await;
    act(&store, &mut over, Deed::Resign).await.unwrap();

    let list = async |holder, finished, skip| {
        store.list(Listing { holder, finished, skip, most: 10 }).await.unwrap()
    };
    let unfinished = list(Some(&mine), false, 0).await;
    assert_eq!(unfinished.iter().map(|game| &game.id).collect::<Vec<_>>(), [&open.id]);
    assert_eq!(list(Some(&mine), true, 0).await[0].outcome, over.table.outcome());
    assert_eq!((list(None, false, 0).await.len(), list(None, false, 1).await.len()), (2, 1));
}

#[tokio::test]
async fn practice_keeps_its_computer_and_its_take_backs_and_gives_nobody_the_computer_s_seat() {
    let ((store, _folder), device) = (store().await, Token::random());
    let computer = Some(Computer { side: Color::Black, level: 10, is_practice: true });
    let table = Table::new(Setup { computer, ..Setup::new(GameKind::Dama, Rules::Oficial) });
    let id = store.create(&table.unwrap(), &Seating::SharedScreen(device.clone())).await.unwrap();
    let mut game = load(&store, &id).await;
    assert_eq!(game.sides_of(&device), Sides { white: true, black: false });
    for deed in [Deed::Move("c3-d4".into()), Deed::Move("b6-a5".into()), Deed::Resign] {
        act(&store, &mut game, deed).await.unwrap();
    }
    let rematch = load(&store, &store.rematch(&game).await.unwrap().unwrap()).await;
    assert!(rematch.table.setup().is_computer(Color::White));
    assert_eq!(rematch.sides_of(&device), Sides { white: false, black: true });

    act(&store, &mut game, Deed::TakeBack).await.unwrap();
    let table = load(&store, &id).await.table;
    assert_eq!(
        (table.setup().computer, table.log().len(), table.game().played()),
        (computer, 4, 0)
    );
    let finished = Listing { holder: None, finished: true, skip: 0, most: 10 };
    assert!(store.list(finished).await.unwrap().is_empty());
}
