//! Running a tournament from the desk.

use crate::school::{School, between};

const FOUR: [&str; 4] = ["Ana", "Bia", "Caio", "Davi"];

async fn rows(school: &School, file: &str) -> Vec<String> {
    school.get(file).await.replace('"', "").lines().skip(1).map(Into::into).collect()
}

#[tokio::test]
async fn on_wooden_boards_results_are_typed_and_corrected() {
    let school = School::new(&FOUR).await;
    let path = school
        .tournament("wooden=true&scoring=whole&tie_break=wins&tie_break=&tie_break=buchholz")
        .await;
    let [results, rounds] = ["results", "rounds"].map(|route| format!("{path}/{route}"));
    assert!(school.pupil(0).await.get("/class/board").await.json()["game"].is_null());
    school.submit_ok(&results, "round=0&white=0&black=2&verdict=0").await;
    assert_eq!(school.submit(&rounds, &school.attendance_form(1)).await.status, 422);
    school.submit_ok(&results, "round=0&white=3&black=1&verdict=4").await;
    for _ in 0..2 {
        school.submit_ok(&rounds, &school.attendance_form(1)).await;
    }
    assert_eq!(
        rows(&school, &format!("{path}/files/pairings")).await,
        ["1;Bia;2;;Ana;2", "2;Caio;0;;Davi;0"]
    );
    school.submit_ok(&results, "round=0&white=0&black=2&verdict=1").await;
    let standings = rows(&school, &format!("{path}/files/standings")).await;
    assert_eq!(standings, ["1;Bia;2;1;0", "2;Ana;1;0;1", "2;Caio;1;0;1", "4;Davi;0;0;0"]);
    assert_eq!(
        rows(&school, &format!("{path}/files/cross-table")).await[..2],
        ["2;Bia;4p+;2;1", "1;Ana;3b1;1;2"]
    );
    assert_eq!(
        rows(&school, "/report.csv")
            .await
            .iter()
            .map(|row| row.trim_end_matches(";0;0;0;;0;0;0;0;0;0;0"))
            .collect::<Vec<_>>(),
        ["Ana;1;0;1;0", "Bia;0;0;0;0", "Caio;1;0;1;0", "Davi;0;0;0;0"]
    );
}

#[tokio::test]
async fn start_numbers_follow_the_class_list_unless_they_are_drawn_by_lot() {
    // With this many names, a random order is practically never the sorted one.
    let names: Vec<_> = ('a'..='t').map(|letter| format!("An{letter}")).collect();
    let school = School::new(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let start_list = async |form| {
        let trf = school.get(&format!("{}/files/trf", school.tournament(form).await)).await;
        let players = trf.lines().filter(|line| line.starts_with("001"));
        players.map(|line| line[14..47].trim().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(start_list("wooden=true").await, names);
    let mut drawn = start_list("wooden=true&lot=true").await;
    assert_ne!(drawn, names);
    drawn.sort();
    assert_eq!(drawn, names);
}

#[tokio::test]
async fn a_match_is_two_games_with_colours_swapped_and_they_make_one_file() {
    let school = School::new(&FOUR[..2]).await;
    let (ana, path) =
        (school.pupil(0).await, school.tournament("name=Copa&two_games=true&game=dama").await);
    ana.act(&ana.current_game().await, "resign".into()).await;
    let (desk, lobby) = (school.get(&path).await, ana.get("/class").await.text);
    assert!(desk.contains("Bia venceu a primeira") && lobby.contains("com as pretas, contra Bia"));
    ana.act(&ana.current_game().await, "resign".into()).await;
    assert!(rows(&school, "/report.csv").await[0].starts_with("Ana;2;0;0;2;"));
    assert_eq!(rows(&school, &format!("{path}/files/pairings")).await, ["1;Ana;0;0–2;Bia;0"]);
    let games = school.get(&format!("{path}/files/games")).await;
    let counts = ["[Event \"Copa\"]", "[Round \"1.1\"]", "[White \"Ana\"]", "[White \"Bia\"]"]
        .map(|tag| games.matches(tag).count());
    assert_eq!(counts, [2, 2, 1, 1], "{games}");
    assert!(ana.get("/class").await.text.contains("Classificação final"));
}

#[tokio::test]
async fn the_file_of_games_has_the_results_that_were_typed_over_them() {
    let school = School::new(&FOUR).await;
    let (ana, bia, davi) = (school.pupil(0).await, school.pupil(1).await, school.pupil(3).await);
    let path = school.tournament("game=xadrez").await;
    ana.act(&ana.current_game().await, "resign".into()).await;
    let mated = bia.current_game().await;
    for (pupil, text) in [(&davi, "f3"), (&bia, "e5"), (&davi, "g4"), (&bia, "d8h4")] {
        assert_eq!(pupil.act(&mated, serde_json::json!({"move": text})).await, None);
    }
    let games = async || school.get(&format!("{path}/files/games")).await.replace('\n', " ");
    assert!(!games().await.contains("anotado"));
    for board in ["white=0&black=2", "white=3&black=1"] {
        school.submit_ok(&format!("{path}/results"), &format!("round=0&{board}&verdict=1")).await;
    }
    let games = games().await;
    assert_eq!(between(&games, "[Result \"", "\""), ["1/2-1/2", "0-1"], "a mate stays one");
    assert_eq!(between(&games, "[Termination \"", "\""), ["adjudication"]);
    assert_eq!(between(&games, "anotado: ", "."), ["Ana ½–½ Caio", "Davi ½–½ Bia"]);
}

#[tokio::test]
async fn the_attendance_form_names_pupils_still_playing_in_another_tournament() {
    let school = School::new(&FOUR).await;
    let ana = school.pupil(0).await;
    school.tournament("").await;
    ana.act(&ana.current_game().await, "resign".into()).await;
    let second = format!("pupil={}", school.pupils[..3].join("&pupil="));
    let page = school.get(&school.submit_ok("/tournaments", &second).await).await;
    assert_eq!(between(&page, "de outro torneio: ", "."), ["Bia"]);
}

#[tokio::test]
async fn a_manual_pairing_warns_of_lost_games_and_redirects_the_devices() {
    let school = School::new(&FOUR).await;
    let (ana, bia, path) =
        (school.pupil(0).await, school.pupil(1).await, school.tournament("").await);
    let old = ana.current_game().await;
    ana.act(&old, serde_json::json!({"move": "c3-d4"})).await;
    let preview = school.get(&format!("{path}/seating?round=0&white=0&black=1")).await;
    assert!(preview.contains("Ana × Caio serão apagados") && !preview.contains("Davi × Bia serão"));
    let unwarned = school.submit_ok(&format!("{path}/seating"), "round=0&white=0&black=1").await;
    assert!(unwarned.contains("/seating?") && ana.current_game().await == old);
    school.submit_ok(&format!("{path}/seating"), "round=0&white=0&black=1&lost=1").await;
    assert_eq!(ana.current_game().await, bia.current_game().await);
    assert_eq!(ana.get(&format!("/games/{old}")).await.status, 404);
    school.submit_ok(&path, "deed=unpair&rounds=1").await;
    assert!(ana.get("/class/board").await.json()["game"].is_null());
}

#[tokio::test]
async fn a_latecomer_is_offered_whoever_has_the_bye() {
    let school = School::new(&FOUR).await;
    let path = school
        .submit_ok("/tournaments", &format!("wooden=true&pupil={}", school.pupils.join("&pupil=")))
        .await;
    let attendance = format!("round=0&present={}", school.pupils[1..].join("&present="));
    school.submit_ok(&format!("{path}/rounds"), &attendance).await;
    let page = school.get(&path).await;
    let form = between(&page, "id=\"latecomers\"", "</form>")[0];
    assert!(form.contains("para jogar com Davi") && form.contains(">Ana<"), "{form}");
    assert_eq!(between(form, "value=\"", "\""), ["0", "3", "0"]);
    school.submit_ok(&format!("{path}/seating"), "round=0&white=3&black=0").await;

    school.tournament("name=Outro").await;
    assert!(
        school
            .pupil(0)
            .await
            .get("/class")
            .await
            .text
            .contains("mesa 2, com as pretas, contra Davi")
    );
}

#[tokio::test]
async fn a_round_that_cannot_be_paired_offers_ways_out() {
    let school = School::new(&FOUR[..2]).await;
    let path = school.tournament("wooden=true&rounds=5").await;
    school.submit_ok(&format!("{path}/results"), "round=0&white=0&black=1&verdict=0").await;
    let stuck = school.submit(&format!("{path}/rounds"), &school.attendance_form(1)).await;
    assert!(
        stuck.status == 409
            && stuck.text.contains("value=\"repeats\"")
            && stuck.text.contains("value=\"finish\"")
    );
    school
        .submit_ok(
            &format!("{path}/rounds"),
            &format!("{}&leniency=repeats", school.attendance_form(1)),
        )
        .await;
    assert!(school.get(&path).await.contains("Bia e Ana já se enfrentaram"));
    school.submit_ok(&path, "deed=unpair&rounds=2").await;
    school.submit_ok(&path, "deed=finish").await;
    assert!(school.get(&format!("{path}/paper/certificates")).await.contains("1º lugar"));
}

#[tokio::test]
async fn a_round_robin_has_a_column_for_each_opponent() {
    let school = School::new(&FOUR[..3]).await;
    let path = school.tournament("wooden=true&system=round-robin").await;
    school.submit_ok(&format!("{path}/results"), "round=0&white=1&black=2&verdict=1").await;
    school
        .submit_ok(&format!("{path}/players"), &format!("deed=withdraw&pupil={}", school.pupils[1]))
        .await;
    school.submit_ok(&format!("{path}/rounds"), &school.attendance_form(1)).await;
    let table = rows(&school, &format!("{path}/files/cross-table")).await;
    assert_eq!(table, ["1;Ana;×;1*;;1;1", "2;Bia;0*;×;½;0,5;2", "3;Caio;;½;×;0,5;2"]);
}

#[tokio::test]
async fn a_result_remains_after_both_players_are_erased() {
    let school = School::new(&FOUR).await;
    let (pupils, path) =
        ([school.pupil(0).await, school.pupil(1).await], school.tournament("rounds=1").await);
    for pupil in pupils {
        pupil.act(&pupil.current_game().await, "resign".into()).await;
    }
    for pupil in [0, 2] {
        school.submit_ok(&format!("/pupils/{}", school.pupils[pupil]), "deed=erase").await;
    }
    assert!(school.get(&path).await.contains("Classificação final"));
}

#[tokio::test]
async fn a_round_leaves_alone_those_who_are_not_in_it() {
    let school = School::new(&FOUR).await;
    let wooden = format!("name=Madeira&wooden=true&pupil={}", school.pupils[2..].join("&pupil="));
    school.submit_ok("/tournaments", &wooden).await;
    let (caio, _) = (school.pupil(2).await, school.pupil(3).await);
    school.submit_ok("/wall", "whom=all").await;
    let friendly = caio.current_game().await;
    let path = school
        .submit_ok("/tournaments", &format!("pupil={}", school.pupils[..2].join("&pupil=")))
        .await;
    assert_eq!(school.get(&path).await.matches(" checked").count(), 0, "neither of the two is in");
    school.submit_ok(&format!("{path}/rounds"), &school.attendance_form(0)).await;
    assert_eq!(caio.current_game().await, friendly);
    assert!(caio.get("/class").await.text.contains("Madeira"));
}

/// Enters a win for White on every board that has no result yet.
async fn white_wins(school: &School, path: &str) {
    let page = school.get(path).await;
    for board in between(&page, "<li class=\"is-open\">", "</li>") {
        let [round, white, black] = ["round", "white", "black"]
            .map(|name| between(board, &format!("name=\"{name}\" value=\""), "\"")[0]);
        school
            .submit_ok(
                &format!("{path}/results"),
                &format!("round={round}&white={white}&black={black}&verdict=0"),
            )
            .await;
    }
}

async fn certified(school: &School, path: &str) -> Vec<String> {
    let page = school.get(&format!("{path}/paper/certificates")).await;
    between(&page, "class=\"holder\"><bdi>", "<").into_iter().map(Into::into).collect()
}

#[tokio::test]
async fn the_games_of_one_who_leaves_a_round_robin_early_count_for_nobody() {
    let school = School::new(&FOUR).await;
    let path = school.tournament("wooden=true&system=round-robin").await;
    white_wins(&school, &path).await;
    school
        .submit_ok(&format!("{path}/players"), &format!("deed=withdraw&pupil={}", school.pupils[0]))
        .await;
    for round in 1..3 {
        school.submit_ok(&format!("{path}/rounds"), &school.attendance_form(round)).await;
        white_wins(&school, &path).await;
    }
    let standings = rows(&school, &format!("{path}/files/standings")).await;
    assert_eq!(standings, ["1;Bia;2;0;1;2", "2;Davi;1;0;0;1", "3;Caio;0;0;0;0", "–;Ana;–;–;–;–"]);
    assert_eq!(rows(&school, &format!("{path}/files/cross-table")).await[0], "1;Ana;×;0*;0*;1;–;–");
    assert!(school.get(&path).await.contains("metade das partidas: Ana."));
    let trf = school.get(&format!("{path}/files/trf")).await;
    let points: Vec<_> =
        trf.lines().filter(|line| line.starts_with("001")).map(|line| &line[81..84]).collect();
    assert_eq!(points, ["1.0", "3.0", "1.0", "1.0"], "a file's points are the sum of its results");
}

#[tokio::test]
async fn whoever_was_excused_from_every_round_gets_no_certificate() {
    let school = School::new(&FOUR).await;
    let entry = format!("wooden=true&rounds=1&pupil={}", school.pupils.join("&pupil="));
    let path = school.submit_ok("/tournaments", &entry).await;
    let attendance =
        format!("round=0&excused=true&present={}", school.pupils[..3].join("&present="));
    school.submit_ok(&format!("{path}/rounds"), &attendance).await;
    white_wins(&school, &path).await;
    let mut names = certified(&school, &path).await;
    names.sort();
    assert_eq!(names, ["Ana", "Bia", "Caio"], "Caio has come, and had the bye");
}

#[tokio::test]
async fn a_printout_has_the_date_of_its_round() {
    const DAY: i64 = 24 * 3_600_000;
    let school = School::new(&FOUR).await;
    let (store, path) = (&school.teacher.store, school.tournament("wooden=true&rounds=2").await);
    white_wins(&school, &path).await;
    school.submit_ok(&format!("{path}/rounds"), &school.attendance_form(1)).await;
    let class = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap().remove(0);
    let mut saved = store.tournaments(&class, 1).await.unwrap().remove(0);
    // The middle of 2001, and of 2002.
    for (round, days) in saved.tournament.rounds.iter_mut().zip([11_500, 11_865]) {
        assert!(
            round.paired_at.replace(days * DAY).is_some_and(|moment| moment >= saved.created_at)
        );
    }
    store.save_tournament(saved).await.unwrap();
    let has_year = async |paper, year| {
        school.get(&format!("{path}/paper/{paper}")).await.contains(&format!("/{year}<"))
    };
    assert!(has_year("pairings?round=1", 2001).await && has_year("pairings", 2002).await);
    assert!(has_year("standings", 2001).await);
    white_wins(&school, &path).await;
    assert!(has_year("standings", 2002).await && has_year("certificates", 2002).await);
}

#[tokio::test]
async fn between_two_rounds_the_wall_s_main_button_starts_the_next() {
    let school = School::new(&FOUR).await;
    let devices = [school.pupil(0).await, school.pupil(1).await, school.pupil(2).await];
    let path = school.tournament("name=Copa&rounds=2").await;
    for device in &devices[..2] {
        device.act(&device.current_game().await, "resign".into()).await;
    }
    let wall = school.get("/wall").await;
    assert!(wall.contains("<bdi>Copa</bdi>") && wall.contains("Jogar amistosos"));
    let forms = between(&wall, "<form", "</form>");
    let main = forms.iter().find(|form| form.contains("primary")).unwrap();
    assert!(
        main.contains("Começar a rodada 2") && main.contains("não entraram (1): Davi."),
        "{main}"
    );
    let fields =
        between(main, "type=\"hidden\" name=\"", "\">").join("&").replace("\" value=\"", "=");
    assert_eq!(school.submit_ok(&format!("{path}/rounds"), &fields).await, "/wall");
    assert!(school.get("/wall").await.contains("Rodada 2 de 2"));
}

#[tokio::test]
async fn a_pupil_s_page_has_each_change_at_once_and_a_part_of_long_standings() {
    let names: Vec<_> = (10..70).map(|number| format!("Aluno+{number}")).collect();
    let school = School::new(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let (last, path) = (school.pupil(58).await, school.tournament("wooden=true").await);
    assert!(last.get("/class").await.text.contains("contra Aluno 38"));
    school.submit_ok(&format!("/pupils/{}", school.pupils[28]), "deed=rename&name=Eva").await;
    assert!(last.get("/class").await.text.contains("contra Eva"));
    white_wins(&school, &path).await;
    let page = last.get("/class").await.text;
    assert!(between(&page, "<tr class=\"own\">", "</tr>")[0].contains("Aluno 68"));
    assert!((14..=17).contains(&page.matches("<td class=\"text\">").count()), "{page}");
}
