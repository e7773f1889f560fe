//! Pupils who move or are merged, shared classes, a list of the whole school, and the new year.

use serde_json::{Value, json};

use crate::school::{School, between, encode};

impl School {
    pub fn id(&self) -> &str {
        self.class.rsplit('/').next().unwrap()
    }

    /// The teacher's class of a name, which is created if `names` is not empty.
    pub async fn class_named(&self, name: &str, names: &str) -> Self {
        let mut teacher = self.teacher.clone();
        if !names.is_empty() {
            let class = teacher.follow("/desk/classes", &encode(&[("name", name)])).await;
            teacher.follow(&format!("{class}/pupils"), &encode(&[("names", names)])).await;
        }
        let store = &teacher.store;
        let classes = store.classes(&store.teachers().await.unwrap()[0]).await.unwrap();
        let class = classes.into_iter().find(|class| class.name.as_str() == name).expect(name);
        let pupils =
            store.pupils(&class).await.unwrap().iter().map(|pupil| pupil.id.to_string()).collect();
        Self {
            teacher,
            class: format!("/desk/classes/{}", class.id),
            code: class.code.digits().into(),
            pupils,
        }
    }

    /// Takes the roll call of a day.
    pub async fn call_roll(&self, date: &str, present: &[&String]) {
        let present: String = present.iter().map(|id| format!("&present={id}")).collect();
        self.submit_ok(
            "/roll-call",
            &format!("shown=dama/tabuleiro&deed=save&date={date}{present}"),
        )
        .await;
    }

    /// A finished tournament of the first two pupils, in which White resigns.
    async fn play_cup(&self) -> String {
        let devices = [self.pupil(0).await, self.pupil(1).await];
        let (cup, game) = (self.tournament("").await, devices[0].current_game().await);
        assert_eq!(devices[0].act(&game, "resign".into()).await, None);
        cup
    }

    async fn export(&self, pupil: &str) -> Value {
        serde_json::from_str(&self.get(&format!("/pupils/{pupil}/export")).await).unwrap()
    }

    async fn standings(&self, cup: &str) -> String {
        self.get(&format!("{}/files/standings", cup.split(['?', '#']).next().unwrap())).await
    }

    async fn send_list(&self, list: &str) -> String {
        self.teacher.upload("/desk/list", list).await.text
    }

    /// Confirms a list's preview as it is, with `more` fields.
    async fn apply(&self, preview: &str, more: &str) {
        let value = |name: &str| between(preview, &format!("name=\"{name}\" value=\""), "\"");
        let mut fields = vec![("list", value("list")[0]), ("seen", value("seen")[0])];
        fields.extend(value("moved").into_iter().map(|id| ("moved", id)));
        assert_eq!(
            self.teacher.submit("/desk/list/apply", &(encode(&fields) + more)).await.status,
            303
        );
    }
}

const COLUMNS: [&str; 4] = ["Aluno", "Partidas", "Presenças", "Faltas"];

#[tokio::test]
async fn a_pupil_who_moves_takes_their_history_and_stays_in_the_old_standings() {
    let school = School::new(&["Ana", "Bia"]).await;
    let (cup, ana) = (school.play_cup().await, &school.pupils[0]);
    school.call_roll("2020-03-02", &[ana]).await;
    let (standings, before, other) = (
        school.standings(&cup).await,
        school.export(ana).await,
        school.class_named("5C", "Caio").await,
    );

    school
        .submit_ok(&format!("/pupils/{ana}/classes"), &format!("deed=move&class={}", other.id()))
        .await;
    assert_eq!(school.report(&COLUMNS).await, ["Bia 1 0 1"]);
    assert_eq!(other.report(&COLUMNS).await, ["Ana 1 1 0", "Caio 0 0 0"]);
    assert_eq!(school.standings(&cup).await, standings);
    school.call_roll("2020-03-02", &[]).await;
    assert_eq!(school.submit(&format!("/pupils/{ana}"), "deed=rename&name=Ana").await.status, 303);
    let after = other.export(ana).await;
    for key in ["games", "days", "tournaments"] {
        assert_eq!(
            (key, &after[key], after[key].as_array().unwrap().len()),
            (key, &before[key], 1)
        );
    }
    assert_eq!(school.teacher.guest(9).submit("/class", &school.sign_in_form(0)).await.status, 404);

    other.submit_ok(&format!("/pupils/{ana}"), "deed=erase").await;
    assert!(!school.standings(&cup).await.contains("Ana") && !school.get("").await.contains("Ana"));
}

#[tokio::test]
async fn a_pupil_in_a_club_has_one_progress_and_outlasts_the_club() {
    let school = School::new(&["Ana"]).await;
    let (club, ana) = (school.class_named("Clube", "Zeca").await, &school.pupils[0]);
    school
        .submit_ok(&format!("/pupils/{ana}/classes"), &format!("deed=add&class={}", club.id()))
        .await;
    let (in_class, club) = (school.pupil(0).await, school.class_named("Clube", "").await);
    let mut in_club = school.teacher.guest(50);
    in_club.follow("/class", &club.sign_in_form(0)).await;
    in_club
        .post("/solve/lessons/dama/moving?step=1", json!({ "inputs": ["c3-d4"], "help": 0 }))
        .await;
    assert!(in_club.get("/class").await.text.contains("Clube"));
    assert_eq!(in_class.get("/class/board").await.status, 403);
    assert_eq!(
        club.submit(&format!("/pupils/{}/classes", club.pupils[1]), "deed=remove").await.status,
        303
    );

    club.submit_ok("", "deed=erase").await;
    assert_eq!(school.export(ana).await["progress"][0]["item"], "dama/moving/0");
    assert_eq!(school.teacher.store.contents().await.unwrap().pupils, 1);
}

#[tokio::test]
async fn a_merge_joins_two_records_unless_they_are_two_children() {
    let school = School::new(&["Ana", "Bia"]).await;
    let (cup, [ana, bia]) = (school.play_cup().await, [&school.pupils[0], &school.pupils[1]]);
    school.call_roll("2020-03-02", &[ana]).await;
    let other = school.class_named("6A", "Ana Lima").await;
    let twin = &other.pupils[0];
    other.call_roll("2020-03-09", &[]).await;
    assert_eq!(
        school.submit(&format!("/pupils/{ana}/merge"), &format!("other={bia}")).await.status,
        422
    );
    assert_eq!(
        between(&other.get(&format!("/pupils/{twin}/merge?other={ana}")).await, "<h3><bdi>", "<"),
        ["Ana Lima", "Ana"]
    );

    let standings = school.standings(&cup).await;
    other.submit_ok(&format!("/pupils/{twin}/merge"), &format!("other={ana}")).await;
    assert_eq!(school.standings(&cup).await, standings.replace("Ana", "Ana Lima"));
    assert_eq!(school.report(&COLUMNS).await, ["Ana Lima 1 1 0", "Bia 1 0 1"]);
    let merged = other.export(twin).await;
    assert_eq!(merged["days"].as_array().unwrap().len(), 2);
    assert!(merged["games"][0].as_str().unwrap().contains("Ana Lima"));
    assert_eq!(
        other.submit(&format!("/pupils/{twin}/merge"), &format!("other={ana}")).await.status,
        409
    );
}

#[tokio::test]
async fn a_colleague_teaches_a_shared_class_and_only_its_owner_erases_or_merges() {
    let school = School::new(&["Ana", "Bia"]).await;
    let colleague = school.colleague(&["Caio"]).await;
    let ivo = school.teacher.store.teachers().await.unwrap()[1].id.clone();
    let as_ivo = async |rest: &str, form: &str| {
        colleague.teacher.submit(&format!("{}{rest}", school.class), form).await.status
    };
    let (pupil, merge) =
        (format!("/pupils/{}", school.pupils[0]), format!("other={}", school.pupils[1]));
    school.submit_ok("/sharing", &format!("deed=share&teacher={ivo}")).await;
    assert_eq!(as_ivo("", "deed=lock").await, 303);
    let refused = [
        as_ivo("", "deed=erase").await,
        as_ivo(&pupil, "deed=erase").await,
        as_ivo(&format!("{pupil}/merge"), &merge).await,
    ];
    assert_eq!(refused, [422; 3]);

    let hand_over = format!("deed=hand-over&teacher={ivo}");
    assert_eq!(school.submit("/sharing", &hand_over).await.status, 422, "Ivo has a 5B too");
    school.submit_ok("", "deed=rename&name=5D").await;
    school.submit_ok("/sharing", &hand_over).await;
    assert_eq!(
        (school.submit(&pupil, "deed=erase").await.status, as_ivo(&pupil, "deed=erase").await),
        (422, 303)
    );
}

#[tokio::test]
async fn a_list_fills_every_class_and_a_second_one_shows_what_has_changed() {
    let school = School::new(&["Ana Lima"]).await;
    let summary = |page: &str| {
        between(page, "id=\"changes\">", "<")[0]
            .replace(|letter: char| !letter.is_ascii_digit(), "")
    };
    let first = school.send_list("Série;Turma;Nome do aluno\n5º;A;Bia Reis\n5º;A;Caio Luz\n5º;A;Davi Paz\n;5B;Ana Lima\n;;Eva Sá").await;
    assert_eq!(summary(&first), "14001");
    school.apply(&first, "").await;
    let five_a = school.class_named("5º A", "").await;

    let second = school
        .send_list("Nome;Turma\nBia Reis;5-a\nCaio Luz;5B\nAna Lima;5B\nEva Sá;5B\nGil Mar;5B")
        .await;
    assert_eq!(summary(&second), "01113");
    school.apply(&second, &format!("&removed={}{}", five_a.id(), five_a.pupils[2])).await;
    assert_eq!(five_a.report(&["Aluno"]).await, ["Bia Reis"]);
    assert_eq!(school.class_named("5B", "").await.pupils[1], five_a.pupils[1]);
    assert!(
        school.send_list("Nome\nBia Reis\nCaio Luz").await.contains("coluna com o título Turma")
    );
}

#[tokio::test]
async fn the_new_year_keeps_the_old_classes_and_erases_only_those_who_leave_the_school() {
    let school = School::new(&["Ana", "Bia", "Caio"]).await;
    let (last, club) =
        (school.class_named("9A", "Davi\nEva").await, school.class_named("Clube", "Gil").await);
    last.submit_ok(
        &format!("/pupils/{}/classes", last.pupils[1]),
        &format!("deed=add&class={}", club.id()),
    )
    .await;
    school.call_roll("2020-03-02", &[&school.pupils[0]]).await;
    let (device, before) = (school.pupil(0).await, school.report(&COLUMNS).await);
    assert!(school.teacher.get("/desk/year").await.text.contains("value=\"6B\""));

    let form = |name| {
        format!(
            "class={0}&fate=promote&name={name}&class={1}&fate=end&name=9A&class={2}&fate=keep&name=Clube&leaver={0}{3}&erase=true",
            school.id(),
            last.id(),
            club.id(),
            school.pupils[2],
        )
    };
    let question = school.teacher.submit("/desk/year", &form("6B")).await.text;
    assert_eq!(between(&question, "<li><bdi>", "<"), ["Caio", "Davi"]);
    assert_eq!(school.report(&COLUMNS).await, before);
    let seen = between(&question, "name=\"seen\" value=\"", "\"")[0];
    let turn = async |name| {
        school.teacher.submit("/desk/year", &format!("{}&seen={seen}", form(name))).await.status
    };
    assert_eq!([turn("clube").await, turn("6B").await, turn("6B").await], [422, 303, 409]);
    assert_eq!(school.report(&COLUMNS).await, before[..2]);
    assert_eq!(school.class_named("6B", "").await.report(&COLUMNS).await, before[..2]);
    assert_eq!(last.report(&["Aluno"]).await, ["Eva"]);
    assert_eq!(device.get("/class/board").await.status, 403);
    assert_ne!(school.teacher.guest(9).submit("/class", &school.sign_in_form(0)).await.status, 303);
}

#[tokio::test]
async fn the_sample_class_has_a_past_and_goes_in_one_tap() {
    let mut school = School::new(&["Ana"]).await;
    school.teacher.follow("/desk/sample", "").await;
    let sample = school.class_named("Turma de exemplo", "").await;
    assert!(sample.get("/report").await.contains("são inventados"));
    assert!(sample.report(&["Partidas"]).await.iter().any(|games| games != "0"));
    sample.submit_ok("", "deed=erase").await;
    assert_eq!(school.teacher.store.contents().await.unwrap().pupils, 1);
}

#[tokio::test]
async fn a_pupil_who_comes_back_has_the_days_of_both_classes_once_each() {
    let school = School::new(&["Ana"]).await;
    let (other, ana) = (school.class_named("5C", "Bia").await, &school.pupils[0]);
    let path = format!("/pupils/{ana}/classes");
    school.call_roll("2020-03-02", &[ana]).await;
    school.submit_ok(&path, &format!("deed=move&class={}", other.id())).await;
    for date in ["2020-03-02", "2020-03-09"] {
        other.call_roll(date, &[ana]).await;
    }
    other.submit_ok(&path, &format!("deed=move&class={}", school.id())).await;
    assert_eq!(school.report(&["Aluno", "Presenças"]).await, ["Ana 2"]);
}
