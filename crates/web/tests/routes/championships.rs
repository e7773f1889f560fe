//! Championships: the desk's forms, and the hall's links.

use jiff::{Timestamp, tz::TimeZone};

use crate::{
    client::Client,
    school::{School, between, encode},
};

const LIST: &str = "Nome;Escola;Data de nascimento;Sexo\nAna Lima;;02/03/2016;F\nCaio Reis;Escola Sol;2016;M\n<b>Davi</b> Melo;Escola Sol;ontem;M";

impl School {
    /// Creates a championship of xadrez for the class, and returns its path.
    pub async fn championship(&self) -> String {
        let (id, class) = ("c".repeat(20), self.class.rsplit('/').next().unwrap());
        let form = format!("id={id}&name=Copa&game=xadrez&boards=&class={class}&details=true");
        assert_eq!(self.teacher.submit("/desk/championships", &form).await.status, 303);
        format!("/desk/championships/{id}")
    }

    /// Opens the `family` or the `volunteer` link, and returns its path.
    pub async fn hall_link(&self, championship: &str, kind: &str) -> String {
        let hall = format!("{championship}/hall");
        self.teacher.submit(&hall, &format!("deed=open-{kind}")).await;
        let page = self.teacher.get(&hall).await.text;
        between(
            page.split_once(&format!("id=\"{kind}\"")).unwrap().1,
            "class=\"address\" href=\"",
            "\"",
        )[0]
        .into()
    }
}

/// Ana and Bia, with two guests, in one category, with the first round paired.
async fn begun() -> (School, String) {
    let school = School::new(&["Ana+Lima", "Bia+Paz"]).await;
    let (path, teacher) = (school.championship().await, &school.teacher);
    let page = teacher.upload(&format!("{path}/entrants/list"), LIST).await.text;
    assert!(page.contains("Linha 4: não entendi “ontem”"), "{page}");
    teacher
        .submit(&format!("{path}/settings"), "name=Copa&best=4&place_points=3,2,1&details=true&has_format=true&basis=any-age&sex_rule=together")
        .await;
    assert_eq!(teacher.submit(&path, "deed=pair&paired=0").await.status, 303);
    (school, path)
}

/// The form that names each game of a page.
pub async fn games(client: &Client, path: &str) -> Vec<String> {
    let page = client.get(path).await.text;
    let [rounds, whites, blacks] = ["round", "white", "black"]
        .map(|name| between(&page, &format!("name=\"{name}\" value=\""), "\""));
    (0..rounds.len())
        .map(|at| format!("round={}&white={}&black={}", rounds[at], whites[at], blacks[at]))
        .collect()
}

#[tokio::test]
async fn the_links_show_short_names_and_end_when_revoked_or_closed() {
    let (school, path) = begun().await;
    let (family, volunteer) =
        (school.hall_link(&path, "family").await, school.hall_link(&path, "volunteer").await);
    let phone = school.teacher.guest(5);
    for link in [&family, &volunteer] {
        let page = phone.get(link).await.text;
        assert!(page.contains("Ana L.") && page.contains("&lt;b&gt;Davi"), "{page}");
        assert!(
            !page.contains("Lima")
                && !page.contains(">2016")
                && !page.contains(&school.code)
                && !page.contains(&path)
        );
    }
    let result = format!("{}&verdict=0", games(&phone, &volunteer).await[0]);
    assert_eq!(phone.submit(&family.replace("hall", "results"), &result).await.status, 404);
    school.teacher.submit(&format!("{path}/hall"), "deed=revoke-volunteer").await;
    assert_eq!(
        [phone.submit(&volunteer, &result).await.status, phone.get(&family).await.status],
        [404, 200]
    );
    assert_ne!(school.hall_link(&path, "volunteer").await, volunteer);
    school.teacher.submit(&path, "deed=close").await;
    school.teacher.submit(&path, "deed=reopen").await;
    assert_eq!(phone.get(&family).await.status, 404);
}

#[tokio::test]
async fn two_volunteers_at_once_get_a_conflict_and_the_teacher_chooses() {
    let (school, path) = begun().await;
    let (link, [one, other]) = (
        school.hall_link(&path, "volunteer").await,
        [5, 6].map(|device| school.teacher.guest(device)),
    );
    let game = games(&one, &link).await.remove(0);
    let [win, loss] = [0, 2].map(|verdict| format!("{game}&verdict={verdict}"));
    let replies = tokio::join!(one.submit(&link, &win), other.submit(&link, &loss));
    let mut statuses = [replies.0.status, replies.1.status];
    statuses.sort();
    assert_eq!(statuses, [303, 422]);
    let page = school.teacher.get(&path).await.text;
    assert!(page.contains("chegaram dois resultados"));

    let (results, shown) =
        (format!("{path}/results"), between(&page, "name=\"shown\" value=\"", "\"")[0]);
    assert_eq!(
        school.teacher.submit(&results, &format!("{game}&verdict=1")).await.status,
        409,
        "its page showed no result"
    );
    assert_eq!(
        school.teacher.submit(&results, &format!("{game}&verdict=1&shown={shown}")).await.status,
        303
    );
    assert!(!school.teacher.get(&path).await.text.contains("chegaram dois resultados"));
}

#[tokio::test]
async fn results_reach_a_pupil_s_record_and_erasures_reach_the_championship() {
    let (school, path) = begun().await;
    let teacher = &school.teacher;
    for round in 1..=3 {
        for game in games(teacher, &path).await {
            teacher.submit(&format!("{path}/results"), &format!("{game}&verdict=1")).await;
        }
        teacher.submit(&path, &format!("deed=pair&paired={round}")).await;
    }
    assert_eq!(school.report(&["Partidas", "Empates"]).await, ["3 3"; 2]);
    let ana = format!("/pupils/{}", school.pupils[0]);
    assert!(school.get(&ana).await.contains("1º lugar · vitórias: 0, empates: 3"));
    assert!(school.get(&format!("{ana}/export")).await.contains("\"birth_year\": 2016"));
    let certificates = teacher.get(&format!("{path}/paper/certificates")).await.text;
    assert!(certificates.contains("Categoria Geral") && certificates.contains("Escola Sol"));
    assert!(teacher.get(&format!("{path}/files/trf")).await.text.contains("Caio Reis"));

    assert!(teacher.get(&path).await.text.contains("Convidados com dados guardados: 2"));
    teacher.submit(&path, "deed=erase-guests").await;
    school.submit_ok(&ana, "deed=erase").await;
    let entrants = teacher.get(&format!("{path}/files/entrants")).await.text;
    assert_eq!(
        entrants.lines().skip(1).collect::<Vec<_>>(),
        [r#""Bia Paz";"5B";5;"";"";"";"Geral""#]
    );
    assert!(teacher.get(&format!("{path}/standings")).await.text.contains("Escola Sol"));
}

#[tokio::test]
async fn a_teacher_changes_the_categories_until_the_first_round() {
    let school = School::new(&["Ana", "Bia"]).await;
    let (path, teacher) = (school.championship().await, &school.teacher);
    teacher.upload(&format!("{path}/entrants/list"), "Nome;Nascimento\nAna;2016\nBia;2012").await;
    let save = async |field| {
        let row = |year, field, name| {
            encode(&[("first", year), ("last", ""), ("sex", ""), ("field", field), ("name", name)])
        };
        let form = [row("2016", "0", "Mirim"), row("2012", field, ""), row("", "", "")].join("&");
        teacher.submit(&format!("{path}/categories"), &form).await.status
    };
    assert_eq!(save("1").await, 303);
    assert!(teacher.get(&path).await.text.contains("Mirim não tem adversários"));
    assert_eq!(teacher.submit(&path, "deed=pair").await.status, 422);
    save("0").await;
    let age = TimeZone::system().to_datetime(Timestamp::now()).year() - 2012;
    assert!(teacher.get(&path).await.text.contains(&format!("Joga junto com Sub-{age}.")));
    assert_eq!([teacher.submit(&path, "deed=pair").await.status, save("1").await], [303, 422]);
}
