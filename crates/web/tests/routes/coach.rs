//! Ratings, score sheets, reviews in the background, a pupil's own mistakes, and drills.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{
    client::Client,
    school::{School, between, encode},
};

const HANGS_BISHOP: &str = "[White \"Ana\"]\n[Black \"Zé Lima\"]\n[Date \"2026.03.02\"]\n1. e4 {Ana chorou} e5 2. Ba6 bxa6 0-1";

impl School {
    /// The form that attaches a game in which the first pupil hangs a bishop.
    pub fn sheet_form(&self) -> String {
        encode(&[
            ("record", HANGS_BISHOP),
            ("date", "2026-03-02"),
            ("white", &self.pupils[0]),
            ("black", ""),
        ])
    }

    /// Attaches that game, and waits for the idle server to review it.
    pub async fn add_mistake(&self) {
        assert_eq!(self.teacher.submit("/desk/sheets", &self.sheet_form()).await.status, 303);
        while self.teacher.store.next_unreviewed().await.unwrap().is_some() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// The names and the ratings in the class's tables.
    async fn ratings(&self) -> Vec<String> {
        let page = self.get("/coach").await;
        between(&page, "/file\"><bdi>", "</td><td class")
            .iter()
            .map(|row| row.replace("</bdi></a></td><td>", " ").replace("</td><td>", " "))
            .collect()
    }

    /// Two pupils play a game of dama on wood, which White wins. Returns the round's fields and White's name.
    async fn play_on_wood(&self) -> (String, String) {
        let round = self.seat("activity=dama&sets=1").await;
        self.submit_ok("/tables", &format!("{round}&deed=result&table=0&result=white")).await;
        (round, between(&self.get("/tables").await, "<bdi>", "</bdi>")[0].to_owned())
    }
}

async fn solve(client: &Client, path: &str, inputs: &[&str], help: u8) -> Value {
    client.post(&format!("/solve{path}"), json!({ "inputs": inputs, "help": help })).await.json()
}

#[tokio::test]
async fn a_rating_follows_a_result_and_its_correction_and_only_the_teacher_shows_it() {
    let school = School::new(&["Ana", "Bia"]).await;
    assert_eq!(school.ratings().await, [""; 0]);
    let (round, winner) = school.play_on_wood().await;
    assert_eq!(school.ratings().await[0], format!("{winner} 1162? 1"));
    school.submit_ok("/tables", &format!("{round}&deed=result&table=0&result=black")).await;
    assert_eq!(school.ratings().await[1], format!("{winner} 838? 1"));

    let ana = school.pupil(0).await;
    for is_shown in [true, false] {
        assert_eq!(ana.get("/learn/dama").await.text.contains("rating-chart"), !is_shown);
        school.submit_ok("/coach", &format!("shown={is_shown}")).await;
    }
    assert!(
        school.get(&format!("/pupils/{}/file", school.pupils[0])).await.contains("rating-chart")
    );
}

#[tokio::test]
async fn ratings_seed_a_tournament_whose_games_count_in_turn() {
    let school = School::new(&["Ana", "Bia", "Caio", "Davi"]).await;
    let (_, winner) = school.play_on_wood().await;
    let path = school.tournament("game=dama&wooden=true&lot=true&seeded=true").await;
    let class = school
        .teacher
        .store
        .classes(&school.teacher.store.teachers().await.unwrap()[0])
        .await
        .unwrap()
        .remove(0);
    let mut saved = school.teacher.store.tournaments(&class, 1).await.unwrap().remove(0);
    assert_eq!(saved.pupil(0).unwrap().name.as_str(), winner, "{path}");
    let players = saved.tournament.rounds[0].boards[0].players;
    saved.tournament.record(0, players, Some(tabuleiro_tournament::Verdict::Played(2))).unwrap();
    school.teacher.store.save_tournament(saved).await.unwrap();
    assert!(
        school.ratings().await[0].starts_with(&winner) && school.ratings().await[0].ends_with(" 2")
    );
}

#[tokio::test]
async fn the_wall_pairs_by_level() {
    let names = ["Ana", "Bia", "Caio", "Davi"];
    let school = School::new(&names).await;
    let round = school.seat("activity=dama&sets=2").await;
    for table in 0..2 {
        let result = format!("{round}&deed=result&table={table}&result=white");
        school.submit_ok("/tables", &result).await;
    }
    let ratings = school.ratings().await;
    let mut devices = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        devices.push((ratings.contains(&format!("{name} 1162? 1")), school.pupil(index).await));
    }
    devices.sort_by_key(|(has_won, _)| *has_won);
    school.submit_ok("/wall", "whom=all&game=dama&seating=level").await;
    for pair in devices.chunks(2) {
        assert_eq!(pair[0].0, pair[1].0);
        assert_eq!(pair[0].1.current_game().await, pair[1].1.current_game().await);
    }
}

#[tokio::test]
async fn a_score_sheet_keeps_no_name_and_is_reviewed_when_the_server_is_idle() {
    let school = School::new(&["Ana Luz", "Bia"]).await;
    let (teacher, ana) = (&school.teacher, &school.pupils[0]);
    let form = teacher.submit("/desk/sheets/new", &encode(&[("record", HANGS_BISHOP)])).await.text;
    assert_eq!(between(&form, " selected>", "<"), ["Ana Luz"]);
    assert!(form.contains("value=\"2026-03-02\""));
    for (from, to, status) in [
        ("black=", format!("black={ana}"), 422),
        ("date=2026", "date=2999".into(), 422),
        (ana, "a".repeat(20), 404),
    ] {
        assert_eq!(
            teacher.submit("/desk/sheets", &school.sheet_form().replace(from, &to)).await.status,
            status,
            "{to}"
        );
    }
    assert_eq!(
        teacher.submit("/desk/sheets/new", "record=%5BWhite+%22Ana%22%5D+*").await.status,
        422
    );

    school.add_mistake().await;
    let file = school.get(&format!("/pupils/{ana}/file")).await;
    assert!(file.contains("href=\"/lessons/xadrez/defending\">Deixou uma peça sem defesa"));
    assert!(
        file.contains("Xadrez · Brancas · 2 lances · 0-1") && file.contains("Ainda não treinou")
    );
    assert!(file.contains("Xadrez</a> <small>Deixou uma peça sem defesa"));
    assert!(school.get("/coach").await.contains("1 aluno"));
    let export: Value =
        serde_json::from_str(&school.get(&format!("/pupils/{ana}/export")).await).unwrap();
    let record = export["player_file"]["score_sheets"][0]["record"].as_str().unwrap();
    assert!(
        record.contains("2. Ba6 bxa6 0-1") && !record.contains("Ana") && !record.contains("Lima"),
        "{record}"
    );
    assert_eq!(export["player_file"]["reviews"][0]["mistakes"]["kinds"], json!(["undefended"]));

    school
        .submit_ok(
            &format!("/pupils/{ana}/file"),
            &format!("sheet={}", between(&file, "name=\"sheet\" value=\"", "\"")[0]),
        )
        .await;
    assert!(!school.get(&format!("/pupils/{ana}/file")).await.contains("sem defesa"));
}

#[tokio::test]
async fn a_pupil_s_mistake_is_a_puzzle_for_that_pupil_alone_and_its_first_try_counts() {
    let school = School::new(&["Ana", "Bia"]).await;
    school.add_mistake().await;
    let (ana, bia) = (school.pupil(0).await, school.pupil(1).await);
    assert!(ana.get("/learn/xadrez").await.text.contains("Há 1 posição para hoje."));
    let card = ana.get("/training/xadrez").await.header("location").to_owned();
    assert!(ana.get(&card).await.text.contains("Na partida: Ba6"));
    assert_eq!(
        bia.post(&format!("/solve{card}"), json!({ "inputs": ["g1f3"], "help": 0 })).await.status,
        404
    );

    assert_eq!(solve(&ana, &card, &["e1e3"], 0).await["points"], Value::Null);
    assert_eq!(solve(&ana, &card, &["f1a6"], 0).await["points"], "Esta posição volta amanhã.");
    let solved = solve(&ana, &card, &["g1f3"], 0).await;
    assert_eq!((&solved["isSolved"], &solved["points"]), (&json!(true), &Value::Null));
    assert_eq!(solved["remark"], "Na partida, você deixou uma peça sem defesa.");
    assert_eq!(ana.get("/training/xadrez").await.header("location"), "/learn/xadrez#training");
}

/// Plays a drill to its end, and returns the last view and the number of moves.
async fn follow_hints(child: &Client, path: &str) -> (Value, usize) {
    let mut inputs = Vec::new();
    loop {
        let view =
            solve(child, path, &inputs.iter().map(String::as_str).collect::<Vec<_>>(), 2).await;
        let Some(answer) = view["hint"]["answer"].as_str() else { return (view, inputs.len()) };
        inputs.push(answer.to_owned());
    }
}

#[tokio::test]
async fn a_drill_of_holding_counts_its_last_move() {
    let (end, moves) = follow_hints(&Client::new().await, "/drills/dama/hold-man?seed=1").await;
    assert_eq!(end["points"], format!("Seus lances: {moves}."));
}

#[tokio::test]
async fn a_drill_keeps_its_position_by_its_address_and_its_stars() {
    let mut child = Client::new().await;
    let first = child.get("/drills/xadrez").await;
    child.keep_cookies(&first);
    let path = child.get("/drills/xadrez/rook-finish").await.header("location").to_owned();
    assert_eq!(child.get(&path).await.text, child.get(&path).await.text);
    let (end, moves) = follow_hints(&child, &path).await;
    assert_eq!(end["points"], format!("Seus lances: {moves}. O mínimo: {moves}."));
    assert_eq!(child.get("/drills/xadrez").await.text.matches("lesson is-done").count(), 1);
    assert_eq!(child.get("/drills/dama/rook-finish").await.status, 404);
}
