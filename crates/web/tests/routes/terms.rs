//! Term reports.

use jiff::{Timestamp, ToSpan, tz::TimeZone};
use serde_json::json;

use crate::school::{School, between, encode};

const PAST: &str = "aaaaaaaaaaaaaaaaaaaa";
const PRESENT: &str = "bbbbbbbbbbbbbbbbbbbb";

impl School {
    async fn save_term(&self, id: &str, first: &str, last: &str) -> u16 {
        self.teacher
            .submit(
                "/desk/terms",
                &format!("deed=save&term={id}&name=Bimestre&first={first}&last={last}"),
            )
            .await
            .status
    }

    async fn with_terms(names: &[&str]) -> Self {
        let (school, today) =
            (Self::new(names).await, TimeZone::system().to_datetime(Timestamp::now()).date());
        let [first, last] = [today - 2.days(), today + 2.days()].map(|date| date.to_string());
        assert_eq!(
            [
                school.save_term(PAST, "2020-02-01", "2020-04-30").await,
                school.save_term(PRESENT, &first, &last).await
            ],
            [303; 2]
        );
        school
    }

    /// The diary's lines, without the headings.
    async fn diary(&self, term: &str) -> Vec<String> {
        self.get(&format!("/terms/{term}/diary/csv"))
            .await
            .lines()
            .skip(1)
            .map(|line| line.replace('"', ""))
            .collect()
    }
}

#[tokio::test]
async fn a_term_counts_only_what_was_done_by_its_end() {
    let school = School::with_terms(&["Ana", "Bia"]).await;
    assert_eq!(school.diary(PAST).await, [""; 0], "nobody was in the class then");
    for date in ["2020-02-01", "2020-04-30", "2020-05-01"] {
        school.call_roll(date, &[&school.pupils[0]]).await;
    }
    let past = school.diary(PAST).await;
    assert_eq!(past, ["Ana;2;0;0;0;0;0;0;0;0;0;;", "Bia;0;2;0;0;0;0;0;0;0;0;;"]);

    let mut ana = school.pupil(0).await;
    let game = ana.start_game("dama", "opponent=computer").await;
    assert_eq!(ana.act(&game, "resign".into()).await, None);
    for (step, inputs) in [(1, json!(["c3-d4"])), (2, json!(["e1-f2", "f2-e3"]))] {
        ana.post(
            &format!("/solve/chapters/dama/pieces/question?lesson=moving&step={step}"),
            json!({ "inputs": inputs, "help": 0 }),
        )
        .await;
    }
    school
        .submit_ok(
            &format!("/terms/{PRESENT}"),
            &format!("skill=dama-board&pupil={}", school.pupils[0]),
        )
        .await;
    assert_eq!(
        school.diary(PRESENT).await[0],
        "Ana;0;0;0;0;1;0;0;0;0;1;;;visto no tabuleiro;1 em prova;;;;;;"
    );
    assert_eq!(school.diary(PAST).await, past);
    let overview = school.teacher.get(&format!("/desk/terms/{PRESENT}")).await.text;
    assert!(overview.contains("<span>50%</span>") && !overview.contains("Ana"));
}

#[tokio::test]
async fn a_mark_and_a_comment_stay_text_and_are_exported_and_erased() {
    let school = School::with_terms(&["Ana"]).await;
    school.call_roll("2020-03-02", &[]).await;
    let (pupil, path) = (&school.pupils[0], format!("/terms/{PAST}/pupils/{}", school.pupils[0]));
    let seen = between(&school.get(&path).await, "name=\"seen\" value=\"", "\"")[0].to_owned();
    let save = async |mark: &str| {
        school
            .submit(
                &path,
                &encode(&[("seen", &seen), ("mark", mark), ("comment", "<b>Pensa</b> antes")]),
            )
            .await
            .status
    };
    assert_eq!(
        [save(&"9".repeat(21)).await, save("=8+1").await, save("=8+1").await, save("7").await],
        [422, 303, 303, 409]
    );
    assert!(school.diary(PAST).await[0].ends_with(";'=8+1;<b>Pensa</b> antes"));
    assert!(school.get(&format!("/terms/{PAST}/print")).await.contains("&lt;b&gt;Pensa"));
    assert!(school.get(&format!("/terms/{PAST}/diary/xlsx")).await.starts_with("PK"));
    assert!(school.get(&format!("/pupils/{pupil}/export")).await.contains("Pensa"));

    let delete = async || {
        school.teacher.submit("/desk/terms", &format!("deed=delete&term={PAST}")).await.status
    };
    assert_eq!(delete().await, 422);
    school.submit_ok(&format!("/pupils/{pupil}"), "deed=erase").await;
    assert_eq!(delete().await, 303);
}

#[tokio::test]
async fn a_term_neither_runs_backwards_nor_into_another() {
    let (school, new) = (School::with_terms(&["Ana"]).await, "c".repeat(20));
    let save = async |first, last| school.save_term(&new, first, last).await;
    assert_eq!(
        [
            save("2020-06-02", "2020-06-01").await,
            save("2020-04-30", "2020-06-01").await,
            save("2020-05-01", "2020-06-01").await
        ],
        [422, 422, 303]
    );
}

#[tokio::test]
async fn a_tick_is_taken_away_only_in_its_own_term() {
    let school = School::with_terms(&["Ana"]).await;
    school.call_roll("2020-03-02", &[]).await;
    let path = |term| format!("/terms/{term}/pupils/{}", school.pupils[0]);
    let is_ticked = async |term| school.diary(term).await[0].contains("visto no tabuleiro");
    school.submit_ok(&path(PAST), "skill=dama-board").await;
    assert!(school.get(&path(PRESENT)).await.contains("marcada em um período anterior"));
    school.submit_ok(&path(PRESENT), "ticked=dama-board").await;
    assert!(is_ticked(PAST).await && is_ticked(PRESENT).await);
    school.submit_ok(&path(PAST), "ticked=dama-board").await;
    assert!(!is_ticked(PAST).await && !is_ticked(PRESENT).await);
}
