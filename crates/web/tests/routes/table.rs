//! What the game page is told.

use serde_json::{Value, json};

use crate::site::Client;

async fn dama(rules: &str, fen: &str) -> (Client, String) {
    let mut client = Client::new().await;
    let id = client.sit_down("dama", &format!("rules={rules}&fen={fen}")).await;
    (client, format!("/table/{id}?version=0"))
}

fn by_white(text: &str) -> Value {
    json!({"side": "white", "deed": {"move": text}})
}

#[tokio::test]
async fn no_hint_gives_away_a_capture_that_may_be_missed() {
    for (rules, expected) in [("escolar", "c3-b4"), ("oficial", "c3xe5xg7")] {
        let (client, path) = dama(rules, "W:Wc3:Bd4,f6,b8").await;
        let choices = client.get(&path).await.json()["screen"]["choices"].take();
        let hinted = choices.as_array().unwrap().iter().filter(|choice| choice["hinted"] == true);
        assert_eq!(hinted.map(|choice| &choice["text"]).collect::<Vec<_>>(), [expected]);
    }
}

#[tokio::test]
async fn a_chain_that_can_never_take_enough_is_not_told_to_go_on() {
    let (client, path) = dama("oficial", "W:Wa1,g1:Bb2,d4,d6,f2,f4").await;
    let refusal = client.post(&path, by_white("g1e3")).await.json()["refusal"].take();
    assert!(refusal["message"].as_str().unwrap().contains("maior número"), "{refusal}");
    assert!(refusal["link"]["href"].as_str().unwrap().ends_with("#dama-8"));
}

#[tokio::test]
async fn a_window_that_has_fallen_behind_is_brought_up_to_date_and_plays_nothing() {
    let (client, path) = dama("escolar", "W:Wc3:Bh8").await;
    client.post(&path, by_white("c3-d4")).await;
    let late = client.post(&path, json!({"side": "black", "deed": "resign"})).await.json();
    assert!(late["refusal"]["message"].as_str().unwrap().contains("andou"));
    assert_eq!(late["screen"]["frames"][0]["action"]["notation"], "c3-d4");
    assert_eq!(late["screen"]["over"], false);
}

#[tokio::test]
async fn a_deed_that_is_sent_again_is_done_once_and_answered_alike() {
    let (client, path) = dama("escolar", "W:Wc3:Bh8").await;
    for deed in [by_white("c3-d4"), by_white("c3d4")] {
        let answer = client.post(&path, deed).await.json();
        assert_eq!((&answer["refusal"], &answer["screen"]["version"]), (&json!(null), &json!(1)));
    }
    assert!(client.post(&path, by_white("c3-b4")).await.json()["refusal"].is_object());
}
