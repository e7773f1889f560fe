//! The desk of a school with 2,000 pupils and 100,000 games, and a move's delay while reports or reviews are made.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use jiff::{Timestamp, ToSpan, civil::Date, tz::Offset};
use serde_json::json;
use sqlx::{Connection, PgConnection, SqliteConnection, raw_sql};

use crate::{
    rig::{Database, Times},
    school::{BenchClass, BenchSchool, all_between},
};

const CLASSES: usize = 50;
const PUPILS: usize = 40;
const PAIRINGS: usize = 100;
const ROLL_CALLS: usize = 9;
const REQUESTS: usize = 9;
const MOVES: usize = 300;
const TERM: &str = "aaaaaaaaaaaaaaaaaaaa";
/// Long enough for the server to become idle, and to resume a review.
const IDLE_PAUSE: Duration = Duration::from_millis(3500);
const MOVES_AFTER_PAUSES: usize = 15;
/// Gives each adjudicated game two moves, which make it a rated game, and a review. Playing them would take too long.
const PLAY_ALL: &str = r#"UPDATE events SET number = 2;
    INSERT INTO events SELECT id, 0, 'white', '{"move":"c3-d4"}', created_at, 0 FROM games;
    INSERT INTO events SELECT id, 1, 'black', '{"move":"f6-g5"}', created_at, 0 FROM games;
    UPDATE games SET updated_at = updated_at + 1, review = '{"white":{"kinds":["undefended","huffed"],"positions":[
        {"kind":"huffed","fen":"W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,d4:Bc5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8","played":"g3-h4","best":"d4xb6"}]},
        "black":{"kinds":["allows-shot"]}}'"#;

/// Runs SQL behind the server's back.
async fn run(Database { location, .. }: &Database, sql: &'static str) {
    if location.starts_with("postgres:") {
        raw_sql(sql).execute(&mut PgConnection::connect(location).await.unwrap()).await.unwrap();
    } else {
        raw_sql(sql)
            .execute(&mut SqliteConnection::connect(location).await.unwrap())
            .await
            .unwrap();
    }
}

async fn fill(school: &BenchSchool, class: &BenchClass, first_day: Date) {
    let (teacher, wall) = (&school.teacher, format!("{}/wall", class.address));
    school.sign_in_pupils(class).await;
    for _ in 0..PAIRINGS {
        teacher.submit(&wall, "whom=all").await;
        let page = teacher.page(&wall).await;
        let decide = async |game| teacher.submit(&format!("{wall}/{game}"), "winner=white").await;
        join_all(all_between(&page, &format!("href=\"{wall}/"), "\"").into_iter().map(decide))
            .await;
    }
    for day in first_day.series(1.day()).take(ROLL_CALLS) {
        let form = format!("shown=dama/tabuleiro&deed=save&date={day}&{}", class.roll_call(0));
        teacher.submit(&format!("{}/roll-call", class.address), &form).await;
    }
}

async fn time_moves(school: &BenchSchool, count: usize, pause: Duration) -> Times {
    let (client, mut times) = (school.server.client(), Vec::new());
    for _ in 0..count {
        let game = client.create(&json!({"game": "dama"})).await.unwrap();
        tokio::time::sleep(pause).await;
        let start = Instant::now();
        client.play(&game, 0, "c3-d4").await.unwrap().accepted();
        times.push(start.elapsed());
    }
    Times::from_iter(times)
}

pub async fn measure(school: &BenchSchool, database: &Database) {
    let teacher = &school.teacher;
    // A roll call cannot be in the future, so the term is set around today.
    let today = Offset::UTC.to_datetime(Timestamp::now()).date();
    let (first, last) = (today - 1.month(), today + 1.month());
    teacher
        .submit(
            "/desk/terms",
            &format!("deed=save&term={TERM}&name=Bimestre&first={first}&last={last}"),
        )
        .await;
    let mut classes = Vec::new();
    for number in 0..CLASSES {
        classes.push(school.add_class(&format!("Turma{number}"), PUPILS).await);
        fill(school, &classes[number], first).await;
    }
    run(database, PLAY_ALL).await;
    teacher.submit("/desk/data", "confirm=giz+de+cera").await;
    println!("{}", all_between(&teacher.page("/desk/data").await, "id=\"contents\"><b>", "<")[0]);

    let BenchClass { address, pupils, .. } = &classes[0];
    let (pupil, term) = (format!("/pupils/{}", pupils[0]), format!("/terms/{TERM}"));
    println!(
        "all the ratings, and an export    {:>8.1?}",
        teacher.time_page(&format!("{address}{pupil}/export")).await
    );
    let of_class = [
        "",
        "/lesson",
        "/roll-call",
        "/wall",
        "/tournaments",
        "/tasks",
        &pupil,
        &format!("{pupil}/merge"),
        &format!("{pupil}/file"),
        "/coach",
    ];
    let reports = [
        "/report",
        &term,
        &format!("{term}{pupil}"),
        &format!("{term}/print"),
        &format!("{term}/diary/xlsx"),
    ];
    let of_desk = ["", "/terms", "/year", "/data", &term].map(|rest| format!("/desk{rest}"));
    for path in
        of_class.iter().chain(&reports).map(|rest| format!("{address}{rest}")).chain(of_desk)
    {
        let mut times = Vec::new();
        for _ in 0..REQUESTS {
            times.push(teacher.time_page(&path).await);
        }
        let name =
            path.replace(address, "CLASS").replace(TERM, "TERM").replace(&pupils[0], "PUPIL");
        println!("{name:<34}{:>8.1} ms", Times::from_iter(times).milliseconds(50));
    }

    println!("a move, alone:          {}", time_moves(school, MOVES, Duration::ZERO).await);
    let is_done = Cell::new(false);
    let report = async {
        while !is_done.get() {
            teacher.time_page(&format!("/desk{term}")).await;
        }
    };
    let play = async {
        let times = time_moves(school, MOVES, Duration::ZERO).await;
        is_done.set(true);
        times
    };
    println!("a move, during reports: {}", tokio::join!(report, play).1);

    println!(
        "a move, after a pause:  {}",
        time_moves(school, MOVES_AFTER_PAUSES, IDLE_PAUSE).await
    );
    run(database, "UPDATE games SET review = NULL").await;
    println!(
        "a move, during reviews: {}",
        time_moves(school, MOVES_AFTER_PAUSES, IDLE_PAUSE).await
    );
}
