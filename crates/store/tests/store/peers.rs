//! Several processes on one PostgreSQL database.

use futures_util::future::join_all;
use tabuleiro_rules::Color;

use crate::database::{Database, new_game, one_screen, play, xadrez};

#[tokio::test]
#[ignore = "needs a PostgreSQL server at POSTGRES_URL"]
async fn they_start_together_and_each_hears_only_of_the_others() {
    let database = Database::postgres().await;
    let stores = join_all([database.open(), database.open()]).await;
    let mut first = stores[0].peers().await.unwrap().unwrap();
    let mut second = stores[1].peers().await.unwrap().unwrap();
    let mut game = new_game(&stores[0], xadrez(), one_screen()).await;
    play(&stores[0], &mut game, "e4").await;
    play(&stores[1], &mut game, "e5").await;
    assert_eq!(second.revisions().await.unwrap(), [(game.id.clone(), 1)]);
    assert_eq!(first.revisions().await.unwrap(), [(game.id.clone(), 2)]);

    let present = vec![(game.id, Color::White)];
    assert!(first.roll_call(&present).await.unwrap().is_empty());
    assert_eq!(second.roll_call(&Vec::new()).await.unwrap(), [present]);
}
