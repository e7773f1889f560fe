//! A championship's results survive a server that is killed while volunteers send them.

use futures_util::{StreamExt, stream::FuturesUnordered};

use super::classroom::{Classroom, between};
use crate::rig::{Database, Server};

const PATH: &str = "/desk/championships/cccccccccccccccccccc";

#[tokio::test]
async fn every_result_that_was_acknowledged_outlives_a_kill() {
    let database = Database::sqlite();
    let mut server = Server::on(&database);
    let names: Vec<_> = ('a'..='x')
        .flat_map(|letter| [format!("Ana {letter}a"), format!("Bia {letter}a")])
        .collect();
    let mut room =
        Classroom::open(&server, &names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let class = between(&room.get("/desk/championships").await, "name=\"class\" value=\"", "\"")[0]
        .to_owned();
    room.submit(
        "/desk/championships",
        &[("id", &"c".repeat(20)), ("name", "Copa"), ("game", "dama"), ("class", &class)],
    )
    .await;
    room.submit(PATH, &[("deed", "pair")]).await;
    room.submit(&format!("{PATH}/hall"), &[("deed", "open-volunteer")]).await;
    let link = between(&room.get(&format!("{PATH}/hall")).await, "class=\"address\" href=\"", "\"")
        [0]
    .to_owned();

    let mut acknowledged = Vec::new();
    loop {
        let page = room.get(&link).await;
        let open = between(&page, "<li class=\"is-open\"", "</form>");
        let open: Vec<_> = open
            .iter()
            .map(|game| {
                ["white", "black"].map(|side| {
                    between(game, &format!("name=\"{side}\" value=\""), "\"")[0].to_owned()
                })
            })
            .collect();
        assert!(open.iter().all(|game| !acknowledged.contains(game)));
        if open.is_empty() {
            break;
        }
        let send = async |game: [String; 2]| {
            let reply = room
                .submit(
                    &link,
                    &[("round", "0"), ("white", &game[0]), ("black", &game[1]), ("verdict", "0")],
                )
                .await;
            assert_eq!(reply.status(), 303);
            game
        };
        // The others are still on their way when the server dies.
        acknowledged.extend(
            open.into_iter()
                .map(send)
                .collect::<FuturesUnordered<_>>()
                .take(3)
                .collect::<Vec<_>>()
                .await,
        );
        drop(server);
        server = Server::on(&database);
        room.client = server.client();
    }
    assert!(acknowledged.len() >= 3 && room.get(PATH).await.contains("Começar a rodada 2"));
}
