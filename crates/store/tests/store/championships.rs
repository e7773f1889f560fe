//! Championships, in both databases.

use tabuleiro_championship::{Championship, Person, Settings, Sex};
use tabuleiro_classroom::ChampionshipId;
use tabuleiro_rules::GameKind;
use tabuleiro_store::{IncomingCopy, Store, StoreError, backup};
use tabuleiro_table::Name;

use crate::{
    classes::class,
    database::{Database, on_both},
};

on_both!(a_pupil_s_entry_follows_a_merge_and_goes_with_an_erasure);

/// A class's pupils, who were born in 2016, and then a guest.
async fn championship(store: &Store) -> Championship {
    let ((class, pupils), name) = (class(store).await, Name::read("Copa").unwrap().unwrap());
    let settings = Settings { keeps_details: true, ..Settings::new(GameKind::Dama, 2026) };
    let mut new =
        Championship::new(ChampionshipId::random(&mut rand::rng()), name.clone(), settings);
    new.add_pupils(&class, &pupils[1..2], &mut rand::rng()).unwrap();
    new.add_pupils(&class, &pupils[..1], &mut rand::rng()).unwrap();
    new.entrants[0].person.as_mut().unwrap().birth_year = Some(2016);
    new.entrants[1].person =
        Some(Person { name, pupil: None, birth_year: Some(2015), sex: Some(Sex::Male) });
    store.add_championship(&store.teachers().await.unwrap()[0], &new).await.unwrap();
    new
}

async fn a_pupil_s_entry_follows_a_merge_and_goes_with_an_erasure(database: &Database) {
    let store = database.open().await;
    let (new, rosa) = (championship(&store).await, store.teachers().await.unwrap().remove(0));
    let load = async || store.championship(&rosa, &new.id).await.unwrap().unwrap();
    let mut stale = load().await;
    assert_eq!(*stale, new);

    let pupils = store.pupils(&store.classes(&rosa).await.unwrap()[0]).await.unwrap();
    assert_eq!(store.merge_pupils(&pupils[0], &pupils[1]).await.unwrap(), Ok(()));
    assert_eq!(load().await.entrants[0].name(), Some(&pupils[0].name));
    assert_eq!(store.championship_entries(&[pupils[0].id.clone()]).await.unwrap().len(), 1);
    store.erase_pupil(&pupils[0]).await.unwrap();
    stale.entrants[0].entry.order = 9;
    assert!(matches!(store.save_championship(&stale).await, Err(StoreError::Conflict)));
    assert_eq!(load().await.entrants[0].person, None);
    store.erase_championship(&new.id).await.unwrap();
    assert!(store.championships(&rosa).await.unwrap().is_empty());
}

#[tokio::test]
async fn an_erased_guest_does_not_come_back_with_a_copy() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let store = database.open().await;
    let (new, rosa) = (championship(&store).await, store.teachers().await.unwrap().remove(0));
    backup(&database.location, copy.path()).await.unwrap();
    let mut saved = store.championship(&rosa, &new.id).await.unwrap().unwrap();
    saved.entrants[1].person = None;
    store.save_championship(&saved).await.unwrap();
    store.close().await;

    IncomingCopy::prepare(copy.path(), database.path(), None)
        .await
        .unwrap()
        .install()
        .await
        .unwrap();
    let opened = database.open().await.championship(&rosa, &new.id).await.unwrap().unwrap();
    assert_eq!([0, 1].map(|number| opened.entrants[number].person.is_some()), [true, false]);
}
