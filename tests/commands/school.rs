//! `review`, `puzzles` and `lessons`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{
    rig::{Database, Server},
    run::{assert_includes, command, json_lines, real, run},
};

const GAMES: &str =
    "[White \"Ana\"]\n[Black \"Bia\"]\n\n1. f3 e5 2. g4 Dh4# 0-1\n\n1. e4 e5 2. Re3 *\n";

#[test]
fn review_gives_a_line_for_each_game_and_goes_up_to_a_fault() {
    let result = run(&["review", "-", "--json", "--from-letters", "pt"], GAMES);
    let [mate, faulty] = &json_lines(&result.stdout)[..] else { panic!("{result:?}") };
    assert_includes(&mate["moves"][2], &json!({"move": "g2g4", "judgement": "blunder"}), "g4");
    assert_includes(
        &mate["moves"][3],
        &json!({"best": "d8h4", "judgement": null, "chances": 0.0}),
        "mate",
    );
    assert_eq!(
        (faulty["moves"].as_array().unwrap().len(), &faulty["error"]["line"]),
        (2, &json!(6))
    );
    assert!(result.status == 1 && result.stderr.starts_with("-:6: "), "{result:?}");
}

#[test]
fn review_prints_the_key_mistakes() {
    let printed = run(&["review", "-", "--rules", "escolar"], "1. c3-d4 f6-e5 2. a3-b4 *").output();
    assert!(printed.contains("Precisão: brancas "), "{printed}");
    assert!(printed.contains("  2. a3-b4: Erro grave. Este lance deixa de comer, e o adversário assopra uma peça sua. Era melhor jogar d4xf6."), "{printed}");
}

#[test]
fn review_says_where_a_faulty_game_stops() {
    let printed = run(&["review", "-", "--from-letters", "pt"], GAMES).stdout;
    assert_eq!(printed.matches("A revisão termina antes do lance 2. Re3,").count(), 1, "{printed}");
}

#[test]
fn exported_puzzles_replay_before_the_referee() {
    for game in ["dama", "xadrez"] {
        let puzzles = run(&["puzzles", "export", game], "").output();
        for puzzle in json_lines(&puzzles) {
            assert!(puzzle["theme"].is_string() && puzzle["difficulty"].is_u64(), "{puzzle}");
        }
        let replies = json_lines(&run(&["referee"], puzzles).output());
        assert!(replies.len() >= 500 && replies.iter().all(|reply| reply["error"].is_null()));
    }
    assert!(run(&["puzzles"], "").error_message().contains("export"));
}

#[test]
fn an_import_names_its_faulty_lines_and_adds_nothing_twice() {
    let database = Database::sqlite();
    let file = "PuzzleId,FEN,Moves,Rating\na,6k1/p4ppp/8/8/8/8/8/1R4K1 b - -,a7a6 b1b8,700\nb,,,\n";
    for summary in ["New puzzles: 1. Already known: 0.", "New puzzles: 0. Already known: 1."] {
        let result = run(
            &["puzzles", "import", "-", "--database", &database.location, "--lang", "en"],
            file,
        );
        assert!(result.status == 1 && result.stdout.starts_with(summary), "{result:?}");
        assert_eq!(result.stderr, "-:3: The column FEN is empty or unreadable.\n");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn lichess_s_own_puzzles_all_import() {
    let (database, file) = (Database::sqlite(), real("xadrez/lichess_db_puzzle.csv"));
    let result =
        run(&["puzzles", "import", file.to_str().unwrap(), "--database", &database.location], "");
    assert_eq!(result.output(), "Desafios novos: 1499. Já conhecidos: 0. Linhas com erro: 0.\n");
}

#[test]
fn a_row_is_rated_alike_whatever_rating_it_lists() {
    let row = "a,6k1/p4ppp/8/8/8/8/8/1R4K1 b - -,a7a6 b1b8";
    let rate = |file: String| json_lines(&run(&["puzzles", "rate", "-"], file).output());
    let rated = rate(format!("PuzzleId,FEN,Moves,Rating\n{row},2900\n{row},\n{row},x\n"));
    assert!(rated[0]["id"] == "a" && rated[0]["difficulty"].as_u64().unwrap() < 900, "{rated:?}");
    assert_eq!(rated, vec![rate(format!("PuzzleId,FEN,Moves\n{row}\n")).remove(0); 3]);
}

#[test]
#[ignore = "reads ../shared"]
fn the_estimate_follows_lichess_s_ratings_on_the_rows_left_out_of_its_fit() {
    let file = real("xadrez/lichess_db_puzzle.csv");
    let rated = json_lines(&run(&["puzzles", "rate", file.to_str().unwrap()], "").output());
    let (mut estimates, mut ratings) = (Vec::new(), Vec::new());
    for (row, rated) in fs::read_to_string(file).unwrap().lines().skip(1).zip(rated).skip(1000) {
        let fields: Vec<_> = row.split(',').collect();
        assert_eq!(rated["id"], fields[0]);
        estimates.push(rated["difficulty"].as_f64().unwrap());
        ratings.push(fields[3].parse::<f64>().unwrap());
    }
    assert_eq!(ratings.len(), 499);
    let mean = |values: &[f64]| values.iter().sum::<f64>() / 499.0;
    let covariance = |one: &[f64], other: &[f64]| {
        mean(&Vec::from_iter(one.iter().zip(other).map(|(a, b)| a * b))) - mean(one) * mean(other)
    };
    let spreads = (covariance(&estimates, &estimates) * covariance(&ratings, &ratings)).sqrt();
    let correlation = covariance(&estimates, &ratings) / spreads;
    println!("correlation {correlation:.3}");
    assert!(correlation >= 0.7, "{correlation}");
}

#[tokio::test]
async fn a_faulty_lesson_is_reported_with_its_line_and_the_rest_are_served() {
    let (folder, database) = (TempDir::new().unwrap(), Database::sqlite());
    let lesson =
        "game = 'dama'\ntitle = '<Minha> lição'\n[[exercise]]\nsay = 'Jogue'\ngoal = 'move'\n";
    fs::write(folder.path().join("lição 1.toml"), lesson).unwrap();
    fs::write(folder.path().join("outra.toml"), lesson.replace("'move'", "'fly'")).unwrap();
    fs::write(folder.path().join("chains.toml"), lesson).unwrap();
    let location = folder.path().to_str().unwrap();
    let result = run(&["lessons", location], "");
    assert!(result.stdout.contains("O arquivo chains substitui"), "{result:?}");
    assert!(
        result.status == 1 && result.stdout.contains("outra.toml:5: goal não pode ser “fly”."),
        "{result:?}"
    );

    let server = Server::start(&mut command(&[
        "serve",
        "--port",
        "0",
        "--database",
        &database.location,
        "--lessons",
        location,
    ]));
    let client = server.client();
    let page =
        async |path| client.http.get(client.url(path)).send().await.unwrap().text().await.unwrap();
    let list = page("/learn/dama").await;
    assert!(list.contains("&lt;Minha&gt; lição") && list.contains("outra.toml:5"));
    assert!(page("/lessons/dama/lição-1").await.contains("Jogue"));
}
