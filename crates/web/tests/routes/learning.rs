//! Lessons, puzzles, names and worksheets.

use serde_json::{Value, json};
use tabuleiro_rules::GameKind;
use tabuleiro_school::{
    lessons::Lesson,
    puzzles::{Puzzle, rating_change},
};

use crate::client::Client;

async fn child(name: &str) -> Client {
    let mut client = Client::new().await.guest(1);
    client.keep_cookies(&client.submit("/learn/dama", &format!("name={name}")).await);
    client
}

async fn solve(client: &Client, path: &str, inputs: &[&str], help: u8) -> Value {
    client.post(&format!("/solve{path}"), json!({"inputs": inputs, "help": help})).await.json()
}

#[tokio::test]
async fn every_lesson_has_its_pages_and_a_hint_in_both_languages() {
    let client = Client::new().await;
    for (lesson, lang) in Lesson::shipped().iter().zip(["pt-BR", "en"].iter().cycle()) {
        let path = |step| format!("/lessons/{}/{}?step={step}&lang={lang}", lesson.game, lesson.id);
        assert_eq!(client.get(&path(1)).await.status, 200);
        assert!(
            solve(&client, &path(lesson.exercises.len()), &[], 1).await["hint"]["message"]
                .is_string()
        );
    }
    for path in [
        "/lessons/dama/board?step=0",
        "/lessons/dama/board?step=7",
        "/lessons/dama/rook",
        "/learn/go",
    ] {
        assert_eq!(client.get(path).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn a_wrong_answer_is_explained_and_each_miss_gives_a_stronger_hint() {
    let (ana, path) = (child("Ana").await, "/lessons/dama/moving?step=1");
    let first = solve(&ana, path, &["c3c4"], 0).await;
    assert!(first["miss"]["link"]["href"].as_str().unwrap().ends_with("#dama-1"));
    assert_eq!((&first["help"], &first["hint"]["squares"]), (&json!(1), &json!(["c3"])));
    let second = solve(&ana, path, &["c3-b4"], 1).await;
    assert!(second["miss"]["message"].as_str().unwrap().contains("estrela"));
    assert_eq!(second["hint"]["squares"], json!(["c3", "d4"]));
    assert_eq!(solve(&ana, path, &["c3-d4"], 2).await["isSolved"], true);
    assert!(ana.get("/learn/dama").await.text.contains("/lessons/dama/moving?step=2"));
}

#[tokio::test]
async fn a_page_that_was_opened_for_one_child_counts_for_no_other() {
    let (bia, path) = (child("Bia").await, "/solve/lessons/dama/moving?step=1");
    for (learner, status) in [("Ana", 422), ("", 422), ("Bia", 200)] {
        assert!(!bia.get("/learn/dama").await.text.contains("/lessons/dama/moving?step=2"));
        let request = json!({"learner": learner, "inputs": ["c3-d4"], "help": 0});
        assert_eq!(bia.post(path, request).await.status, status);
    }
}

#[tokio::test]
async fn a_move_that_does_not_win_is_not_called_a_slower_win() {
    let ana = child("Ana").await;
    for (step, ending) in [(1, "não é xeque-mate."), (2, "não garante a vitória em 2 lances.")]
    {
        let view =
            solve(&ana, &format!("/lessons/xadrez/rook-mate?step={step}"), &["a1b1"], 0).await;
        assert!(view["miss"]["message"].as_str().unwrap().ends_with(ending), "{view}");
    }
}

#[tokio::test]
async fn each_child_keeps_the_rules_that_they_break_in_games_linked_to_their_lessons() {
    let mut ana = child("%3Cb%3EAn%C3%A1%3B").await;
    ana.submit("/learn/dama", "name=Bia").await;
    let id =
        ana.start_game("dama", "first=%3Cb%3Ean%C3%A1%3B&second=Bia&fen=W:Wc3,g3:Bd4,h8").await;
    for (version, side, text) in
        [(0, "white", "c3b2"), (0, "white", "g3f2"), (0, "white", "g3-h4"), (1, "black", "h8-g7")]
    {
        ana.post(
            &format!("/table/{id}?version={version}"),
            json!({"side": side, "deed": {"move": text}}),
        )
        .await;
    }
    let broken_rules = |page: String| {
        page.split_once("id=\"faults\"").unwrap().1.split_once("</section>").unwrap().0.to_owned()
    };
    let page = ana.get("/learn/dama").await.text;
    assert!(page.contains("Aprendendo agora: &lt;b&gt;Aná;"));
    let own = broken_rules(page);
    assert!(
        own.contains("/lessons/dama/moving")
            && own.contains("2 vezes")
            && own.contains("not-huffed"),
        "{own}"
    );

    ana.keep_cookies(&ana.submit("/learn/dama", "name=bia").await);
    let other = broken_rules(ana.get("/learn/dama").await.text);
    assert!(other.contains("/lessons/dama/huffing") && !other.contains("moving"), "{other}");
    assert!(ana.get("/new/dama").await.text.contains("value=\"Bia\""));
    assert!(!ana.guest(2).get("/learn/dama").await.text.contains("Bia"));
}

#[tokio::test]
async fn puzzles_grow_harder_for_a_child_who_solves_them_and_none_comes_twice() {
    let (ana, mut seen) = (child("Ana").await, Vec::<&Puzzle>::new());
    for _ in 0..14 {
        let redirect = ana.get("/puzzles/dama?rules=oficial").await;
        let path = redirect.header("location").split('?').next().unwrap();
        let puzzle = Puzzle::shipped(GameKind::Dama)
            .iter()
            .find(|puzzle| path.ends_with(&puzzle.id))
            .unwrap();
        assert!(!seen.contains(&puzzle) && puzzle.rules.to_string() == "oficial");
        assert_eq!(solve(&ana, path, &["a1a1"], 0).await["hint"], json!(null));
        let own: Vec<_> = puzzle.moves.iter().step_by(2).map(String::as_str).collect();
        assert!(solve(&ana, path, &own, 0).await["remark"].as_str().unwrap().contains("(+"));
        seen.push(puzzle);
    }
    assert!(
        seen[0].difficulty < 800 && seen.iter().any(|puzzle| puzzle.difficulty > 900),
        "{seen:?}"
    );
}

#[tokio::test]
async fn a_hint_costs_a_puzzle_s_points() {
    let (ana, puzzle) = (child("Ana").await, &Puzzle::shipped(GameKind::Xadrez)[0]);
    let path = format!("/puzzles/xadrez/{}", puzzle.id);
    let hint = solve(&ana, &path, &[], 1).await["hint"].take();
    assert_eq!(solve(&ana, &path, &["a1a1"], 1).await["hint"], hint, "an illegal move leaves it");
    let own: Vec<_> = puzzle.moves.iter().step_by(2).map(String::as_str).collect();
    assert!(!solve(&ana, &path, &own, 0).await["remark"].as_str().unwrap().contains('+'));
    assert!(ana.get("/learn/xadrez").await.text.contains("0 de 1"));
}

#[tokio::test]
async fn only_the_host_imports_and_the_puzzles_are_then_offered() {
    let host = Client::new().await;
    let file = "a,6k1/p4ppp/8/8/8/8/8/1R4K1 b - -,a7a6 b1b8,2900\nb,<i>,e2e4,1\n";
    assert_eq!(host.guest(1).post("/solve/import", file).await.status_and_code(), "403 not-host");
    assert_eq!(host.post("/solve/import", "1. e4 e5").await.status, 422);
    let outcome = host.post("/solve/import", file).await.json();
    assert!(outcome["summary"].as_str().unwrap().starts_with("Desafios novos: 1."));
    assert!(outcome["rows"][0].as_str().unwrap().starts_with("Linha 2: "));
    assert!(
        host.get("/worksheet/xadrez?theme=mate-in-one&grade=hard").await.text.contains("1. Tb8#")
    );
}

#[tokio::test]
async fn a_worksheet_is_the_same_at_one_address_and_has_an_answer_for_each_puzzle() {
    let client = Client::new().await;
    let sheets = async |query| {
        let page = client.get(&format!("/worksheet/dama?{query}")).await.text;
        page[page.find("<article").unwrap()..].to_owned()
    };
    let sheet = sheets("rules=oficial&theme=two-for-one&count=12&seed=5").await;
    let counts =
        ["<article", "<figure", "<small>Dois por um"].map(|part| sheet.matches(part).count());
    assert_eq!(counts, [3, 12, 12]);
    assert_eq!(sheet, sheets("rules=oficial&theme=two-for-one&count=12&seed=5").await);
    assert_ne!(sheet, sheets("rules=oficial&theme=two-for-one&count=12&seed=6").await);
    let huffs = sheets("rules=oficial&theme=huff").await;
    assert!(huffs.contains("Regras escolares") && huffs.contains("O sinal ^ é o sopro"));
    assert!(sheets("theme=pin").await.contains("Não há desafios"));
    let few =
        client.get("/worksheet/dama?rules=escolar,backward%3Dyes&theme=shot&count=24").await.text;
    assert!(few.contains(&format!("só há {}.", few.matches("<figure").count())));
}

#[tokio::test]
async fn a_typed_answer_is_read_in_either_language_and_nonsense_is_no_answer() {
    let client = Client::new().await;
    for (word, is_right) in [("Não", true), ("no", true), ("sim", false), ("talvez", false)] {
        let view = solve(&client, "/lessons/dama/forward?step=3", &[word], 0).await;
        assert_eq!(
            (view["isSolved"] == true, view["miss"].is_null()),
            (is_right, is_right),
            "{word}"
        );
    }
    assert!(solve(&client, "/lessons/dama/board", &["zz"], 0).await["miss"].is_object());
}

#[tokio::test]
async fn an_answer_key_has_every_mate_and_the_code_of_its_sheet() {
    let host = Client::new().await;
    let fen = "r4b2/2pqn3/1p1p1kp1/p4p1r/2B1b2P/PP3R2/R1P1KB2/2QN4 w - - 1 22";
    let before = fen.replace("r4b2", "1r3b2").replace(" w ", " b ");
    host.post("/solve/import", format!("a,{before},b8a8 f2d4,2900\n")).await;
    let page = host.get("/worksheet/xadrez?theme=mate-in-one&grade=hard").await.text;
    assert!(["1. Bd4#", "1. Da1#", "1. Db2#"].iter().all(|mate| page.contains(mate)), "{page}");

    let codes = async |seed| {
        let page = host.get(&format!("/worksheet/dama?count=12&seed={seed}")).await.text;
        page.split("sheet-code\">").skip(1).map(|rest| rest[..10].to_owned()).collect::<Vec<_>>()
    };
    let (first, second) = (codes(1).await, codes(2).await);
    assert!(first == [&*first[0]; 3] && first[0] != second[0], "{first:?} {second:?}");
}

#[tokio::test]
async fn a_hint_does_not_repeat_the_refusal() {
    let client = Client::new().await;
    for lang in ["pt-BR", "en"] {
        for lesson in ["bishop", "rook", "knight"] {
            let path = format!("/lessons/xadrez/{lesson}?lang={lang}");
            let asked = solve(&client, &path, &[], 1).await;
            let from = asked["hint"]["squares"][0].as_str().unwrap();
            // No piece that starts in these lessons reaches h5 in one move.
            let refused = solve(&client, &path, &[&format!("{from}h5")], 0).await;
            assert!(refused["miss"]["link"].is_object(), "{refused}");
            assert!(refused["hint"]["message"].as_str().unwrap().contains(from), "{refused}");
            assert_ne!(refused["hint"]["message"], asked["hint"]["message"]);
        }
    }
}

#[tokio::test]
async fn a_puzzle_says_that_a_hint_fails_it_and_what_that_cost() {
    let (ana, puzzles) = (child("Ana").await, Puzzle::shipped(GameKind::Xadrez));
    let path = format!("/puzzles/xadrez/{}", puzzles[0].id);
    assert!(ana.get(&path).await.text.contains("Você tem 600 pontos. Pedir dica conta como erro."));
    let hinted = solve(&ana, &path, &[], 1).await;
    let change = rating_change(600, 0, puzzles[0].difficulty, false);
    let expected = format!("A dica contou como erro. Você tem {} pontos ({change}).", 600 + change);
    assert!(change < 0 && hinted["points"] == expected, "{hinted}");
    assert_eq!(solve(&ana, &path, &[], 2).await["points"], json!(null));
    assert!(ana.get(&path).await.text.contains("não vale mais pontos"));
    let missed = solve(&ana, "/puzzles/xadrez/e90b12e4f5", &["b3b4"], 0).await;
    assert!(missed["points"].as_str().unwrap().contains("pontos (-"), "{missed}");
}

#[tokio::test]
async fn a_new_name_gets_the_anonymous_progress_only_if_the_child_claims_it() {
    let mut device = Client::new().await.guest(1);
    device.keep_cookies(&device.get("/learn/dama").await);
    solve(&device, "/lessons/dama/moving?step=1", &["c3-d4"], 0).await;
    for (name, mine) in [("Bia", false), ("Ana", true)] {
        let question = device.submit("/learn/dama", &format!("name={name}")).await;
        assert!(question.text.contains(&format!("Foi você, {name}?")));
        device
            .keep_cookies(&device.submit("/learn/dama", &format!("name={name}&mine={mine}")).await);
        let page = device.get("/learn/dama").await.text;
        assert!(page.contains(&format!("Aprendendo agora: {name}")));
        assert_eq!(page.contains("/lessons/dama/moving?step=2"), mine);
    }
    assert_eq!(device.submit("/learn/dama", "name=Caio").await.status, 303);
}
