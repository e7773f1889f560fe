//! Databases of older formats open with all their data, in place or restored into either database.

use sqlx::{
    AssertSqlSafe, ConnectOptions, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};
use tabuleiro_classroom::{ClassRules, Destination};
use tabuleiro_rules::{Color, GameKind, Rules};
use tabuleiro_store::{
    AuthToken, CopyFolder, CopyReason, Listing, Location, SavedGame, Store, restore,
};
use tabuleiro_table::{Computer, Sides, TimeControl};

use crate::database::{Database, load, on_both, play};

const VERSION_1: &str = include_str!("../versions/1.sql");
const VERSION_2: &str = include_str!("../versions/2.sql");
const VERSION_4: &str = include_str!("../versions/4.sql");
const VERSION_5: &str = include_str!("../versions/5.sql");
const VERSION_6: &str = include_str!("../versions/6.sql");
const VERSION_7: &str = include_str!("../versions/7.sql");
const VERSION_8: &str = include_str!("../versions/8.sql");
const VERSION_9: &str = include_str!("../versions/9.sql");
const VERSION_10: &str = include_str!("../versions/10.sql");
const VERSION_12: &str = include_str!("../versions/12.sql");

on_both!(a_backup_of_version_1_restores, a_backup_of_version_5_restores);

/// The device that has a seat in every game of the dumps.
fn device() -> AuthToken {
    AuthToken::read(&"a".repeat(48)).unwrap()
}

async fn file_of(dump: &'static str) -> Database {
    let database = Database::sqlite();
    database.run(dump).await;
    database
}

/// The device's finished games and then its unfinished ones, each the latest first.
async fn games_in(store: &Store) -> Vec<SavedGame> {
    let mut games = Vec::new();
    for finished in [true, false] {
        let listing = Listing { holder: Some(&device()), finished, skip: 0, limit: 10 };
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
    assert!(!game.is_assigned && !game.table.is_paused() && !game.pupils_sides().any());
    let ana = store.learners(&device()).await.unwrap().remove(0);
    assert_eq!(store.progress(&ana).await.unwrap().faults(GameKind::Xadrez).len(), 1);
    assert_eq!(store.puzzles_from(GameKind::Xadrez, None, 0, 9).await.unwrap()[0].moves, ["b1b8"]);
}

async fn expect_classes_of_version_5(store: &Store) {
    let teachers = store.teachers().await.unwrap();
    assert_eq!(
        teachers.iter().map(|teacher| teacher.name.as_str()).collect::<Vec<_>>(),
        ["José", "Jose"]
    );
    assert_eq!(store.learners(&device()).await.unwrap().len(), 2);
    let [_, class] = &store.classes(&teachers[0]).await.unwrap()[..] else { panic!("it has two") };
    let (pupils, wall) = (store.pupils(class).await.unwrap(), store.wall(class).await.unwrap());
    assert_eq!(pupils.len(), 4);
    let first = &wall.games()[0];
    assert!(first.occupies(&pupils[0]) && first.occupies(&pupils[1]));
    assert_eq!(wall.destination(&pupils[1..2]), Destination::Playing(first.clone()));

    let of_host = Listing { holder: None, finished: false, skip: 0, limit: 10 };
    let [game] = &store.list(of_host).await.unwrap()[..] else { panic!("the others are pupils'") };
    assert_eq!(game.setup.game, GameKind::Xadrez.into());
    for (pupil, count) in pupils.iter().zip([1, 1, 1, 0]) {
        let key = AuthToken::of_pupil(pupil);
        assert_eq!(
            store.list(Listing { holder: Some(&key), ..of_host }).await.unwrap().len(),
            count
        );
    }

    let finished = store.tournaments(class, 2).await.unwrap().remove(1).tournament;
    // Correcting a result reopens it for a moment, which annuls nobody's games.
    let mut reopened = finished.clone();
    reopened.rounds.last_mut().unwrap().boards[0].verdict = None;
    let leaver = finished.players.iter().find(|player| player.has_withdrawn).unwrap();
    reopened.withdraw(&leaver.id);
    assert!(reopened.annulled().is_empty());
    let points: Vec<_> =
        finished.standings().iter().map(|line| (line.player, line.halves)).collect();
    assert_eq!(points, [(1, 6), (2, 4), (0, 2), (3, 0)]);
}

#[tokio::test]
async fn a_file_of_version_6_has_no_school_rules_and_its_games_keep_their_preset() {
    let file = file_of(VERSION_6).await;
    let store = file.open().await;
    let class = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap().remove(0);
    assert_eq!(store.class_rules(&class.id).await.unwrap(), ClassRules::default());

    let tournament = store.tournaments(&class, 1).await.unwrap().remove(0);
    let game = load(&store, &store.wall(&class).await.unwrap().games()[0].id).await;
    for setup in [&tournament.settings.game_settings.setup(), game.table.setup()] {
        assert_eq!((setup.game, setup.rules), (GameKind::Xadrez.into(), Rules::Oficial.into()));
        assert_eq!(setup.rules_name, None);
    }
}

#[tokio::test]
async fn a_file_of_version_7_keeps_its_rules_and_its_class_is_at_the_start_of_the_course() {
    let file = file_of(VERSION_7).await;
    let store = file.open().await;
    let class = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap().remove(0);
    assert_eq!(store.class_rules(&class.id).await.unwrap().own.unwrap().name.as_str(), "Nossas");
    assert_eq!(store.pupils(&class).await.unwrap().len(), 2);
    assert_eq!(store.course_progress(&class).await.unwrap(), Default::default());
}

#[tokio::test]
async fn a_file_of_version_8_keeps_its_course_and_an_erasure_reaches_its_typed_name() {
    let file = file_of(VERSION_8).await;
    let store = file.open().await;
    let class = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap().remove(0);
    assert!(store.course_progress(&class).await.unwrap().given_on("tabuleiro").is_some());
    assert_eq!(store.session(&class.id).await.unwrap(), Default::default());
    let pupils = store.pupils(&class).await.unwrap();
    let listing = Listing {
        holder: Some(&AuthToken::of_pupil(&pupils[0])),
        finished: false,
        skip: 0,
        limit: 1,
    };
    let names = async || {
        store
            .list(listing)
            .await
            .unwrap()
            .remove(0)
            .setup
            .names
            .map(|name| name.map(|name| name.to_string()))
    };
    assert_eq!(names().await, Sides { white: Some("Ana".into()), black: Some("bia".into()) });
    store.erase_pupil(&pupils[1]).await.unwrap();
    assert_eq!(names().await, Sides { white: Some("Ana".into()), black: None });
}

#[tokio::test]
async fn a_file_of_version_9_is_copied_first_and_keeps_its_devices_locks_and_work() {
    let file = file_of(VERSION_9).await;
    let (store, _) = Store::open_to_serve(&file.location).await.unwrap();
    let class = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap().remove(0);
    let history = store.history(&class).await.unwrap();
    let states: Vec<_> =
        history.pupils.iter().map(|pupil| (pupil.device.is_some(), pupil.is_locked)).collect();
    assert_eq!((states, history.tasks[0].1.len()), (vec![(true, false), (false, true)], 1));
    let reasons: Vec<_> =
        CopyFolder::of(file.path()).list().iter().map(|copy| copy.reason).collect();
    assert_eq!(reasons, [CopyReason::Migration]);
}

#[tokio::test]
async fn a_file_of_version_10_keeps_a_pupil_s_two_classes() {
    let file = file_of(VERSION_10).await;
    let store = file.open().await;
    let class = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap().remove(1);
    let ana = store.pupils(&class).await.unwrap().remove(0);
    let enrolments = store.enrolments(&[ana.id]).await.unwrap();
    assert!(enrolments[0].precedes(&enrolments[1]) && enrolments[1].is_current());
}

#[tokio::test]
async fn a_file_of_version_12_has_its_game_rated() {
    let file = file_of(VERSION_12).await;
    let results = file.open().await.results_since(&Default::default()).await.unwrap().unwrap();
    assert_eq!(results.games().map(|game| game.winner).collect::<Vec<_>>(), [Some(Color::Black)]);
}

#[tokio::test]
async fn a_file_of_version_5_keeps_its_classes_its_wall_and_its_standings() {
    let file = file_of(VERSION_5).await;
    expect_classes_of_version_5(&file.open().await).await;
}

async fn a_backup_of_version_5_restores(database: &Database) {
    restore(file_of(VERSION_5).await.path(), &database.location).await.unwrap();
    expect_classes_of_version_5(&database.open().await).await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server at POSTGRES_URL"]
async fn a_postgres_database_of_version_5_keeps_the_same() {
    let database = Database::postgres().await;
    let Location::Postgres(options) = &database.location else { unreachable!() };
    let mut connection = options.connect().await.unwrap();
    let versions = [
        (3, "network", include_str!("../../migrations/postgres/3-network.sql")),
        (4, "learning", include_str!("../../migrations/postgres/4-learning.sql")),
        (5, "classes", include_str!("../../migrations/postgres/5-classes.sql")),
    ];
    let migration = |(version, name, sql): (i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations(versions.map(migration).into());
    migrator.dangerous_set_table_name("tabuleiro_migrations");
    migrator.run(&mut connection).await.unwrap();
    for table in ["teachers", "classes", "pupils", "tournaments", "learners", "games", "seats"] {
        let start = format!("INSERT INTO \"{table}\"");
        for row in VERSION_5.lines().filter(|line| line.starts_with(&start)) {
            // PostgreSQL's tables have the same columns in the same order.
            sqlx::raw_sql(AssertSqlSafe(row)).execute(&mut connection).await.unwrap();
        }
    }
    expect_classes_of_version_5(&database.open().await).await;
}
