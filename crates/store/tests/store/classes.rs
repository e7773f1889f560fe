//! Teachers, classes, the wall and tournaments.

use std::fs;

use futures_util::future::join_all;
use tabuleiro_classroom::{
    Class, ClassTournament, Destination, GameSettings, PairingRequest, PairingScope, Pupil,
    TournamentSettings, Wall, WallUpdate,
};
use tabuleiro_rules::{Clause, Color, GameKind};
use tabuleiro_store::{
    AuthToken, Claim, Learner, Link, SavedGame, Store, StoreError, Teacher, backup, now, restore,
};
use tabuleiro_table::{Command, Name, Sides};
use tabuleiro_tournament::{
    RollCall, Scoring, System, Tournament, TournamentFormat, Verdict, swiss::Leniency,
};

use crate::database::{Database, act, load, on_both, play, xadrez};

on_both!(
    a_link_serves_once_and_a_reset_ends_every_session,
    a_name_is_at_one_device_until_it_is_released_or_left_alone,
    of_many_devices_that_claim_a_name_at_once_only_one_gets_it,
    games_follow_their_boards_and_give_them_their_results,
    an_erased_pupil_leaves_no_name_and_an_erased_class_nothing,
    a_class_in_mid_round_restores_whole,
    a_friendly_game_has_a_board_and_goes_by_its_pupils_names,
    a_pairing_that_an_erasure_has_overtaken_is_not_saved,
    two_windows_make_one_class_and_one_pupil_of_a_name,
    the_standings_version_grows_with_each_result_and_name_and_not_with_a_move,
    a_clock_that_goes_back_keeps_nobody_present_and_revives_no_session,
);

fn name(text: &str) -> Name {
    Name::read(text).unwrap().unwrap()
}

pub async fn teacher(store: &Store) -> Teacher {
    let link = store.make_link(&Link::Invitation).await.unwrap();
    let session = store.redeem_link(&link, &name("Rosa"), "hash").await.unwrap().unwrap();
    store.teacher(&session).await.unwrap().unwrap()
}

pub async fn class(store: &Store) -> (Class, Vec<Pupil>) {
    let class = store.add_class(&teacher(store).await, name("5º B")).await.unwrap().unwrap();
    let names = ["Zuleide Erasável", "Ágata", "Bia", "Caio", "BÍA"].map(name);
    store.add_pupils(&class, &names).await.unwrap();
    let pupils = store.pupils(&class).await.unwrap();
    assert_eq!(
        pupils.iter().map(|pupil| &pupil.name.as_str()[..3]).collect::<Vec<_>>(),
        ["Ág", "Bia", "Cai", "Zul"]
    );
    (class, pupils)
}

async fn latest(store: &Store, class: &Class) -> ClassTournament {
    store.tournaments(class, 1).await.unwrap().remove(0)
}

async fn change(store: &Store, class: &Class, change: impl FnOnce(&mut Tournament)) {
    let mut saved = latest(store, class).await;
    change(&mut saved.tournament);
    store.save_tournament(saved).await.unwrap();
}

/// Pairs round 1: pupil 0 has White against pupil 2, and pupil 3 against pupil 1.
async fn first_round(store: &Store, class: &Class, pupils: &[Pupil], is_match: bool) {
    let format = TournamentFormat {
        system: System::Swiss,
        rounds: 2,
        is_match,
        scoring: Scoring::Halves,
        tie_breaks: Vec::new(),
    };
    let tournament =
        Tournament::new(format, pupils.iter().map(|pupil| pupil.id.to_string())).unwrap();
    let game_settings = GameSettings::of(&xadrez());
    let settings = TournamentSettings { name: name("Copa"), game_settings, is_on_screens: true };
    let revision = store.class_revision(class).await.unwrap();
    store.add_tournament(class, revision, &settings, &tournament).await.unwrap();
    change(store, class, |tournament| {
        tournament.pair(&RollCall::default(), Leniency::None).unwrap();
    })
    .await;
}

pub async fn destination(store: &Store, pupil: &Pupil) -> Destination {
    store.wall_of(&pupil.class).await.unwrap().destination(std::slice::from_ref(pupil))
}

async fn game_of(store: &Store, pupil: &Pupil) -> SavedGame {
    match destination(store, pupil).await {
        Destination::Playing(game) | Destination::Finished(game) => load(store, &game.id).await,
        Destination::Lobby => panic!("{} has no board", pupil.name),
    }
}

/// Signs two pupils in, and pairs them without saving the pairing.
async fn friendly_pairing(store: &Store, class: &Class, pair: [&Pupil; 2]) -> WallUpdate {
    for pupil in pair {
        assert_eq!(store.claim(pupil, &AuthToken::random()).await.unwrap(), Claim::SignedIn);
    }
    let settings = GameSettings::of(&xadrez());
    let request = PairingRequest {
        ratings: None,
        scope: PairingScope::All,
        sharing: Default::default(),
        settings,
        computer_name: None,
    };
    let (wall, pupils) = (store.wall(class).await.unwrap(), store.pupils(class).await.unwrap());
    wall.pair_by_lot(&pupils, &request, now(), &mut rand::rng()).unwrap()
}

async fn a_link_serves_once_and_a_reset_ends_every_session(database: &Database) {
    let store = database.open().await;
    let first = store.make_link(&Link::First).await.unwrap();
    let rosa = teacher(&store).await;
    assert!(store.redeem_link(&first, &name("Ivo"), "hash").await.unwrap().is_none());

    let session = store.sign_in(&rosa).await.unwrap();
    assert_eq!(store.link(&session).await.unwrap(), None, "a session is no link");
    let reset = store.make_link(&Link::Reset(rosa)).await.unwrap();
    for token in [&session, &reset] {
        assert_eq!(store.teacher(token).await.unwrap(), None);
    }
    let session = store.redeem_link(&reset, &name("Other"), "new").await.unwrap().unwrap();
    let rosa = store.teacher(&session).await.unwrap().unwrap();
    assert_eq!((rosa.name.as_str(), rosa.password_hash.as_deref()), ("Rosa", Some("new")));
    assert!(store.redeem_link(&reset, &rosa.name, "again").await.unwrap().is_none());
    database.run("UPDATE passes SET expires_at = expires_at - 12 * 3600000").await;
    assert_eq!(store.teacher(&session).await.unwrap(), None);
}

async fn a_name_is_at_one_device_until_it_is_released_or_left_alone(database: &Database) {
    let (store, [phone, laptop]) = (database.open().await, [(); 2].map(|()| AuthToken::random()));
    let (class, pupils) = class(&store).await;
    let claim = async |device| store.claim(&pupils[0], device).await.unwrap() == Claim::SignedIn;
    let is_at = async |device| !store.signed_in_pupils(device).await.unwrap().is_empty();
    assert!(claim(&phone).await && !claim(&laptop).await && !is_at(&laptop).await);
    store.release(&class, Some(&pupils[0])).await.unwrap();
    assert!(!is_at(&phone).await && claim(&laptop).await);

    database.run("UPDATE pupils SET seen_at = seen_at - 30 * 60000").await;
    store.lock(&class, None, true).await.unwrap();
    assert!(!claim(&phone).await && is_at(&laptop).await);
    store.lock(&class, Some(&pupils[0]), false).await.unwrap();
    assert!(
        claim(&phone).await && store.claim(&pupils[1], &phone).await.unwrap() == Claim::NameTaken
    );
}

async fn of_many_devices_that_claim_a_name_at_once_only_one_gets_it(database: &Database) {
    let stores = [database.open().await, database.open().await];
    let (_, pupils) = class(&stores[0]).await;
    let devices = [(); 8].map(|()| AuthToken::random());
    let attempts = devices.iter().zip(stores.iter().cycle());
    let claims = join_all(attempts.map(|(device, store)| store.claim(&pupils[0], device))).await;
    assert_eq!(
        claims.into_iter().filter(|claim| *claim.as_ref().unwrap() == Claim::SignedIn).count(),
        1
    );
}

async fn games_follow_their_boards_and_give_them_their_results(database: &Database) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    first_round(&store, &class, &pupils, true).await;
    let verdict = async |board: usize| {
        latest(&store, &class).await.tournament.rounds[0].boards[board].verdict
    };
    for (side, expected) in [(Color::White, None), (Color::Black, Some(Verdict::Played(2)))] {
        let mut game = game_of(&store, &pupils[0]).await;
        assert_eq!(
            game.sides_of(&AuthToken::of_pupil(&pupils[0])),
            Sides::from_fn(|color| color == side)
        );
        act(&store, &mut game, Command::Resign).await.unwrap();
        assert_eq!(verdict(0).await, expected);
        assert_eq!(store.wall(&class).await.unwrap().games().len(), 2);
    }

    // Typing a result by mistake, and clearing it, loses no move.
    let mut game = game_of(&store, &pupils[1]).await;
    play(&store, &mut game, "e4").await;
    let stale = latest(&store, &class).await;
    change(&store, &class, |tournament| {
        tournament.record(0, [3, 1], Some(Verdict::Forfeit(None))).unwrap();
    })
    .await;
    assert_eq!(destination(&store, &pupils[1]).await, Destination::Lobby);
    assert!(matches!(store.save_tournament(stale).await, Err(StoreError::Conflict)));
    change(&store, &class, |tournament| tournament.record(0, [3, 1], None).unwrap()).await;
    assert_eq!(game_of(&store, &pupils[1]).await.table.moves().count(), 1);

    change(&store, &class, |tournament| tournament.seat([1, 3]).unwrap()).await;
    assert!(store.load(&game.id).await.unwrap().is_none());
    assert!(game_of(&store, &pupils[1]).await.sides_of(&AuthToken::of_pupil(&pupils[1])).white);
    let game_totals = store.game_totals(&class).await.unwrap();
    let (_, games) = store.lifetime_report(&class).await.unwrap();
    assert_eq!((game_totals[&pupils[0].id].won, game_totals[&pupils[0].id].lost, games), (1, 1, 2));
}

async fn an_erased_pupil_leaves_no_name_and_an_erased_class_nothing(database: &Database) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    first_round(&store, &class, &pupils, false).await;
    let (zuleide, mut game) = (&pupils[3], game_of(&store, &pupils[1]).await);
    play(&store, &mut game, "e4").await;
    store
        .note_fault(&Learner::of_pupil(zuleide), Clause::all(GameKind::Dama).next().unwrap())
        .await
        .unwrap();

    store.erase_pupil(zuleide).await.unwrap();
    let kept = load(&store, &game.id).await;
    assert_eq!(kept.table.setup().names, Sides { white: None, black: Some(name("Bia")) });
    assert_eq!(
        (
            kept.vacancy(),
            store.progress(&Learner::of_pupil(zuleide)).await.unwrap().entries().len()
        ),
        (None, 0)
    );
    assert_eq!(kept.table.outcome().unwrap().winner, Some(Color::Black));
    assert!(latest(&store, &class).await.tournament.players[3].has_withdrawn);

    store.erase_class(&class).await.unwrap();
    assert!(store.load(&game.id).await.unwrap().is_none());
    assert_eq!(store.class_with_code(&class.code).await.unwrap(), None);
    let copy = database.folder.path().join("copy.db");
    assert_eq!(backup(&database.location, &copy).await.unwrap(), 0);
    store.close().await;
    for file in fs::read_dir(database.folder.path()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains("Zuleide")
        );
    }
}

async fn a_class_in_mid_round_restores_whole(database: &Database) {
    let source = Database::sqlite();
    let store = source.open().await;
    let (class, pupils) = class(&store).await;
    first_round(&store, &class, &pupils, false).await;
    act(&store, &mut game_of(&store, &pupils[0]).await, Command::Resign).await.unwrap();
    store.set_open_to_network(true).await.unwrap();
    let file = source.folder.path().join("copy.db");
    backup(&source.location, &file).await.unwrap();
    restore(&file, &database.location).await.unwrap();

    let copy = database.open().await;
    assert_eq!(
        copy.classes(&copy.teachers().await.unwrap()[0]).await.unwrap(),
        std::slice::from_ref(&class)
    );
    assert_eq!(latest(&copy, &class).await.tournament, latest(&store, &class).await.tournament);
    assert_eq!(copy.wall(&class).await.unwrap(), store.wall(&class).await.unwrap());
    assert!(copy.is_open_to_network().await.unwrap());
}

async fn a_friendly_game_has_a_board_and_goes_by_its_pupils_names(database: &Database) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    let pairing = friendly_pairing(&store, &class, [&pupils[0], &pupils[1]]).await;
    let revision = store.class_revision(&class).await.unwrap();
    store.update_wall(&class, revision, &pairing).await.unwrap();
    assert!(!store.rename_pupil(&pupils[0], &name("bía")).await.unwrap());
    assert!(store.rename_pupil(&pupils[0], &name("Eva")).await.unwrap());
    let game = game_of(&store, &pupils[1]).await;
    let side = game.sides_of(&AuthToken::of_pupil(&pupils[0])).chosen().next().unwrap();
    assert_eq!(game.table.setup().names[side], Some(name("Eva")));
    assert_eq!(store.wall(&class).await.unwrap().pausable().collect::<Vec<_>>(), [&game.id]);

    first_round(&store, &class, &pupils, false).await;
    store.erase_tournament(latest(&store, &class).await).await.unwrap();
    assert_eq!(store.wall(&class).await.unwrap(), Wall::default());
    let code = store.renew_code(&class).await.unwrap();
    assert_eq!(store.class_with_code(&code).await.unwrap().unwrap().id, class.id);
}

async fn a_pairing_that_an_erasure_has_overtaken_is_not_saved(database: &Database) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    first_round(&store, &class, &pupils, false).await;
    change(&store, &class, |tournament| tournament.rounds.clear()).await;
    let (mut round, revision) =
        (latest(&store, &class).await, store.class_revision(&class).await.unwrap());
    round.tournament.pair(&RollCall::default(), Leniency::None).unwrap();
    let pairing = friendly_pairing(&store, &class, [&pupils[0], &pupils[3]]).await;

    store.erase_pupil(&pupils[3]).await.unwrap();
    assert!(matches!(store.save_tournament(round).await, Err(StoreError::Conflict)));
    let friendly = store.update_wall(&class, revision, &pairing).await;
    assert!(matches!(friendly, Err(StoreError::Conflict)));
    assert_eq!(store.wall(&class).await.unwrap(), Wall::default());
}

async fn two_windows_make_one_class_and_one_pupil_of_a_name(database: &Database) {
    let store = database.open().await;
    let rosa = teacher(&store).await;
    let add_class = async |text| store.add_class(&rosa, name(text)).await.unwrap();
    let (one, other) = tokio::join!(add_class("5º Ano"), add_class("5° ano"));
    let class = one.xor(other).expect("exactly one is made");
    let add_pupil = async |text| store.add_pupils(&class, &[name(text)]).await.unwrap();
    tokio::join!(add_pupil("João"), add_pupil("Joa\u{303}o"), add_pupil("JOAO"));
    assert_eq!(store.pupils(&class).await.unwrap().len(), 1);

    let sixth = add_class("6º ano").await.unwrap();
    assert!(!store.rename_class(&rosa, &sixth, &name("5O ANO")).await.unwrap());
    assert!(store.rename_class(&rosa, &sixth, &name("6º Ano")).await.unwrap());
    let stale = store.rename_class(&rosa, &sixth, &name("7º ano")).await;
    assert!(matches!(stale, Err(StoreError::Conflict)));
}

async fn the_standings_version_grows_with_each_result_and_name_and_not_with_a_move(
    database: &Database,
) {
    let store = database.open().await;
    let (class, pupils) = class(&store).await;
    first_round(&store, &class, &pupils, false).await;
    let version = async || store.standings_version(&class).await.unwrap().unwrap();
    let (paired, mut game) = (version().await, game_of(&store, &pupils[0]).await);
    play(&store, &mut game, "e4").await;
    assert_eq!(version().await, paired);
    act(&store, &mut game, Command::Resign).await.unwrap();
    let resigned = version().await;
    store.rename_pupil(&pupils[0], &name("Eva")).await.unwrap();
    assert!(paired < resigned && resigned < version().await);
}

async fn a_clock_that_goes_back_keeps_nobody_present_and_revives_no_session(database: &Database) {
    const THREE_HOURS: i64 = 3 * 3_600_000;
    let (store, [phone, laptop]) = (database.open().await, [(); 2].map(|()| AuthToken::random()));
    let (class, pupils) = class(&store).await;
    let rosa = store.teachers().await.unwrap().remove(0);
    let expired = store.sign_in(&rosa).await.unwrap();
    database.run("UPDATE passes SET expires_at = expires_at - 2 * 3600000").await;
    let current = store.sign_in(&rosa).await.unwrap();
    database.run("UPDATE passes SET expires_at = expires_at - 11 * 3600000").await;
    store.claim(&pupils[0], &phone).await.unwrap();
    store.claim(&pupils[1], &laptop).await.unwrap();
    first_round(&store, &class, &pupils, false).await;

    database
        .run(
            "UPDATE pupils SET seen_at = seen_at + 3 * 3600000;
            UPDATE passes SET expires_at = expires_at + 3 * 3600000;
            UPDATE games SET updated_at = updated_at + 3 * 3600000",
        )
        .await;
    let pupils = store.pupils(&class).await.unwrap();
    assert!(pupils.iter().all(|pupil| !pupil.is_present(now())
        && pupil.can_be_claimed_by(&AuthToken::random().device_id(), now())));
    assert!(store.wall(&class).await.unwrap().games().iter().all(|game| game.is_idle(now())));
    assert_eq!(store.claim(&pupils[0], &AuthToken::random()).await.unwrap(), Claim::SignedIn);
    store.record_heartbeat(&pupils[1..2]).await.unwrap();
    assert!(store.pupils(&class).await.unwrap()[1].is_present(now()));

    store.follow_clock_back(now() + THREE_HOURS).await.unwrap();
    assert_eq!(store.teacher(&expired).await.unwrap(), None);
    assert_eq!(store.teacher(&current).await.unwrap(), Some(rosa));
}
