//! Authorisation: the status that each role gets from every route.

use std::collections::BTreeSet;

use crate::{
    championships,
    client::Client,
    layers::sources,
    material::DEMO,
    questions::BOARD,
    school::{PASSWORD, School, between},
};

/// A row of a Lichess puzzle file.
const PUZZLE: &str = "test1,6k1/5ppp/8/8/8/8/r7/1R4K1 b - - 0 1,a2a3 b1b8,900,80,90,100,mateIn1,,";

/// A row has a method, a route with any query, a good body, and the statuses that four roles get: a
/// stranger, a pupil, another teacher, and the pupil's teacher, who is at the server's own machine.
///
/// `Fixture` fills in the placeholders. `{id}` is the pupil's game in a tournament, and `{id:…}` is
/// another game. The rows run in order on one server, so those that end things come last. The server
/// has no network address to pick, so `/desk/address` and `/desk/shortcut` answer with 422.
const TABLE: &str = r#"
    GET  /healthz                                     | | 200 200 200 200
    GET  /                                            | | 200 200 200 200
    GET  /assets/{*path}                              | | 200 200 200 200
    GET  /manual                                      | | 200 200 200 200
    GET  /help                                        | | 303 303 303 303
    GET  /connect                                     | | 200 200 200 200
    GET  /games                                       | | 200 200 200 200
    GET  /new/{game}                                  | | 200 200 200 200
    POST /new/{game}                                  | | 303 303 303 303
    GET  /rules/{game}                                | | 200 200 200 200
    GET  /rules/{game}/sheet                          | | 200 200 200 200
    GET  /rules/{game}/poster                         | | 200 200 200 200
    GET  /kit/{game}                                  | | 200 200 200 200
    GET  /course/{game}                               | | 200 200 200 200
    GET  /course/{game}/{plan}                        | | 200 200 200 200
    GET  /course/{game}/{plan}/slides                 | | 200 200 200 200
    GET  /course/{game}/{plan}/worksheet              | | 200 200 200 200
    GET  /demo/{game}                                 | | 200 200 200 200
    GET  /demo/{game}/print                           | | 200 200 200 200
    GET  /demo/{game}/png                             | | 200 200 200 200
    POST /demo/edit                                   | {"demo":DEMO,"at":0} | 200 200 200 200
    POST /demo/open                                   | {"record":"1. d4"} | 200 200 200 200
    POST /demo/choices                                | DEMO | 200 200 200 200
    POST /demo/record                                 | {"demo":DEMO,"title":""} | 200 200 200 200
    GET  /first/{game}                                | | 200 200 200 200
    GET  /board/{game}                                | | 200 200 200 200
    GET  /editor/{game}                               | | 200 200 200 200
    GET  /sheet/{game}                                | | 200 200 200 200
    GET  /diagram/{game}                              | | 200 200 200 200
    GET  /diagram/{game}/{format}                     | | 200 200 200 200
    GET  /study                                       | | 200 200 200 200
    GET  /study/board                                 | | 200 200 200 200
    GET  /study/review                                | | 200 200 200 200
    POST /study/games                                 | 1. d4 | 200 200 200 200
    POST /study/tree                                  | {"record":"1. d4"} | 200 200 200 200
    POST /study/choices                               | {"game":"dama"} | 200 200 200 200
    POST /study/position                              | {"game":"dama"} | 200 200 200 200
    POST /study/analysis                              | {"record":"1. f3 e5 2. g4 Qh4#","at":4} | 200 200 200 200
    POST /study/record                                | record=1.+d4 | 200 200 200 200
    POST /study/sheet                                 | record=1.+d4 | 200 200 200 200
    POST /review                                      | {"record":"1. d4"} | 200 200 200 200
    POST /review/retry                                | {"record":"1. d4","index":0,"move":"e4"} | 200 200 200 200
    GET  /learn/{game}                                | | 200 200 200 200
    POST /learn/{game}                                | name=Eva | 303 303 303 303
    GET  /lessons/{game}/{id}                         | | 200 200 200 200
    POST /solve/lessons/{game}/{id}                   | {"inputs":[],"help":0} | 200 200 200 200
    GET  /puzzles/{game}                              | | 303 303 303 303
    GET  /puzzles/{game}/{id}                         | | 200 200 200 200
    POST /solve/puzzles/{game}/{id}                   | {"inputs":[],"help":0} | 200 200 200 200
    GET  /drills/{game}                               | | 200 200 200 200
    GET  /drills/{game}/{drill}?seed=1                | | 200 200 200 200
    POST /solve/drills/{game}/{drill}?seed=1          | {"inputs":[],"help":0} | 200 200 200 200
    GET  /training/{game}                             | | 403 303 403 403
    GET  /training/{game}/{card}                      | | 403 303 403 403
    POST /solve/training/{game}/{card}                | {"inputs":[],"help":0} | 403 404 403 403
    GET  /worksheet/{game}                            | | 200 200 200 200
    GET  /chapters/{game}/{chapter}                   | | 303 303 303 303
    GET  /chapters/{game}/{chapter}/question?lesson=moving&step=2 | | 200 200 200 200
    POST /solve/chapters/{game}/{chapter}/question?lesson=moving&step=2 | {"inputs":[],"help":0} | 200 200 200 200
    GET  /chapters/{game}/{chapter}/diploma           | | 303 303 303 303
    GET  /album                                       | | 200 200 200 200
    GET  /me                                          | | 200 200 200 200
    POST /me                                          | board=sea | 303 303 303 303
    GET  /assets/voice?sentence=Empate!               | | 200 200 200 200
    GET  /import                                      | | 403 403 403 200
    POST /solve/import                                | PUZZLE | 403 403 403 200
    POST /api/games                                   | {"game":"dama"} | 201 201 201 201
    GET  /api/games/{id}                              | | 200 200 200 200
    GET  /api/games/{id}/live                         | UPGRADE | 101 101 101 101
    POST /api/games/{id:api}/moves                    | MOVE | 200 401 401 401
    GET  /games/{id}                                  | | 200 200 200 200
    GET  /games/{id:finished}/study                   | | 200 200 200 200
    GET  /games/{id:finished}/review                  | | 200 200 200 200
    GET  /games/{id}/sheet                            | | 200 200 200 200
    GET  /games/{id}/record                           | | 200 200 200 200
    POST /games/{id}/seat                             | | 303 303 303 303
    POST /games/{id}/rematch                          | | 403 303 403 403
    POST /games/{id}/discard                          | | 403 303 403 403
    GET  /table/{id}?version=0                        | | 200 200 200 200
    POST /table/{id}?version=0                        | {"side":"white","deed":"offer-draw"} | 403 200 403 403
    POST /table/{id:two-devices}/invitation           | {"side":"white"} | 200 403 403 200
    POST /table/{id:one-screen}/pause?version=0       | {"paused":true} | 403 200 403 403
    POST /table/{id:computer}/reply?version=0         | | 403 200 403 403
    POST /table/{id:computer}/hint?version=0          | | 403 200 403 403
    GET  /join?code={class-code}                      | | 200 200 200 200
    POST /join                                        | code={game-code} | 303 303 303 303
    GET  /class                                       | | 303 200 303 303
    POST /class                                       | TAP | 403 303 403 403
    GET  /class/board                                 | | 403 200 403 403
    GET  /class/live                                  | UPGRADE | 403 101 403 403
    GET  /class/words                                 | | 200 200 200 200
    GET  /tasks/{task}                                | | 403 303 403 403
    GET  /tasks/{task}/{number}                       | | 403 200 403 403
    POST /solve/tasks/{task}/{number}                 | {"inputs":[],"help":0} | 403 200 403 403
    GET  /desk                                        | | 200 200 200 200
    POST /desk/recover                                | code={recovery} | 303 303 303 303
    POST /desk/invitation                             | | 403 403 200 200
    POST /desk/password                               | current=giz+de+cera&PASSWORD | 403 403 303 303
    GET  /desk/rules                                  | | 403 403 200 200
    POST /desk/rules                                  | name=Nossas&rules=escolar | 403 403 303 303
    GET  CLASS/rules                                  | | 403 403 404 200
    POST CLASS/rules                                  | name=Nossas&rules=escolar | 403 403 404 303
    POST /desk/name                                   | name=Rosa | 403 403 422 303
    POST /desk/address                                | address=192.0.2.7&back=/desk | 403 403 403 422
    POST /desk/held-names                             | | 403 403 303 303
    POST /desk/network                                | open=false&back=/desk | 403 403 403 303
    GET  /desk/position/{game}                        | | 403 403 303 303
    POST /desk/classes                                | name=6A | 403 403 303 303
    GET  CLASS                                        | | 403 403 404 200
    POST CLASS                                        | deed=lock | 403 403 404 303
    POST CLASS/roster                                 | FILE | 403 403 404 200
    POST CLASS/pupils                                 | names=Eva | 403 403 404 303
    GET  CLASS/export                                 | | 403 403 404 200
    GET  CLASS/report                                 | | 403 403 404 200
    GET  CLASS/report.csv                             | | 403 403 404 200
    GET  CLASS/pupils/{pupil}                         | | 403 403 404 200
    POST CLASS/pupils/{pupil}                         | deed=unlock | 403 403 404 303
    GET  CLASS/coach                                  | | 403 403 404 200
    POST CLASS/coach                                  | shown=true | 403 403 404 303
    POST /desk/sheets/new                             | record=1.+d4 | 403 403 200 200
    POST /desk/sheets                                 | record=1.+d4&date=2026-01-01&white={pupil}&black= | 403 403 404 303
    GET  CLASS/pupils/{pupil}/file                    | | 403 403 404 200
    POST CLASS/pupils/{pupil}/file                    | sheet={term} | 403 403 404 303
    GET  CLASS/pupils/{pupil}/export                  | | 403 403 404 200
    POST CLASS/pupils/{pupil}/classes                 | deed=add&class={class-id} | 403 403 404 303
    GET  CLASS/pupils/{pupil}/merge                   | | 403 403 404 200
    POST CLASS/pupils/{pupil}/merge                   | other={pupil} | 403 403 404 409
    POST CLASS/sharing                                | deed=unshare&teacher={colleague} | 403 403 404 303
    POST CLASS/roll-call                              | SHOWN&deed=save&date=2020-03-01 | 403 403 404 303
    POST /desk/terms                                  | deed=save&term={term}&name=T&first=2020-02-01&last=2020-04-30 | 403 403 303 303
    GET  /desk/terms                                  | | 403 403 200 200
    GET  /desk/terms/{term}                           | | 403 403 200 200
    GET  CLASS/terms/{term}                           | | 403 403 404 200
    POST CLASS/terms/{term}                           | skill=dama-board&pupil={pupil} | 403 403 404 303
    GET  CLASS/terms/{term}/diary/{file}              | | 403 403 404 200
    GET  CLASS/terms/{term}/print                     | | 403 403 404 200
    GET  CLASS/terms/{term}/pupils/{pupil}            | | 403 403 404 200
    POST CLASS/terms/{term}/pupils/{pupil}            | mark=A | 403 403 404 303
    GET  /desk/list                                   | | 403 403 200 200
    POST /desk/list                                   | FILE | 403 403 422 422
    POST /desk/list/apply                             | list=7C%09Eva | 403 403 303 303
    GET  /desk/year                                   | | 403 403 200 200
    POST /desk/year                                   | | 403 403 303 303
    POST /desk/sample                                 | | 403 403 303 303
    POST /desk/recovery                               | confirm=giz+de+cera | 403 403 200 200
    GET  /desk/data                                   | | 403 403 403 200
    POST /desk/data                                   | confirm=giz+de+cera | 403 403 403 303
    POST /desk/data/save                              | | 403 403 403 200
    POST /desk/data/upload                            | FILE | 403 403 403 422
    POST /desk/data/preview                           | kept=1 | 403 403 403 409
    POST /desk/data/open                              | copy=none | 403 403 403 409
    POST /desk/data/pen-drive                         | folder=none | 403 403 403 422
    POST /desk/data/tables                            | | 403 403 403 404
    GET  CLASS/lesson                                 | | 403 403 404 200
    POST CLASS/lesson                                 | SHOWN&deed=restart | 403 403 404 303
    GET  CLASS/lesson/slides                          | | 403 403 404 200
    GET  CLASS/lesson/notes                           | | 403 403 404 200
    POST CLASS/lesson/notes                           | SHOWN&forward=true | 403 403 404 303
    GET  CLASS/lesson/position?{projector}            | | 403 403 404 200
    POST CLASS/lesson/position?{projector}            | {"slide":1,"step":0} | 403 403 404 200
    GET  CLASS/activity                               | | 403 403 404 303
    GET  CLASS/roll-call                              | | 403 403 404 200
    GET  CLASS/tables                                 | | 403 403 404 200
    POST CLASS/tables                                 | {round}&deed=start | 403 403 404 303
    GET  /desk/material                               | | 403 403 200 200
    GET  /desk/material/{item}                        | | 403 403 404 200
    GET  /desk/material/worksheet?item={item}         | | 403 403 422 200
    GET  /desk/material/export                        | | 403 403 200 200
    POST /desk/material/import                        | RECORD | 403 403 303 303
    POST /desk/material/save                          | {"saved":["{item}",0],"title":"","demo":DEMO,"start":0} | 403 403 409 200
    POST /desk/material/{item}                        | | 403 403 404 303
    GET  /desk/shortcut                               | | 403 403 422 422
    GET  CLASS/tasks                                  | | 403 403 404 200
    GET  CLASS/tasks/new                              | | 403 403 404 200
    POST CLASS/tasks/new                              | task={task}&game=dama&title=A&puzzles=1 | 403 403 404 303
    GET  CLASS/tasks/{task}                           | | 403 403 404 200
    GET  CLASS/tasks/{task}/worksheet                 | | 403 403 404 200
    POST CLASS/tasks/{task}                           | deed=close | 403 403 404 303
    GET  CLASS/simul                                  | | 403 403 404 200
    GET  CLASS/simul/new                              | | 403 403 404 200
    GET  CLASS/simul/games/{game}                     | | 403 403 404 200
    POST /desk/look                                   | {"class":"{class-id}","board":BOARD,"isStart":true} | 403 403 404 200
    POST /desk/ask                                    | class={class-id}&board=BOARD | 403 403 404 303
    POST /class/answer                                | {"poll":"{task}","pupil":"{pupil}","answer":"a1a8"} | 403 200 403 403
    GET  CLASS/vote                                   | | 403 403 404 200
    POST CLASS/vote                                   | side=white&level=1 | 403 403 404 303
    GET  CLASS/question                               | | 403 403 404 200
    GET  CLASS/question/answers                       | | 403 403 404 200
    POST CLASS/release                                | | 403 403 404 303
    POST CLASS/question                               | poll={task}&deed=reveal | 403 403 404 303
    GET  CLASS/wall                                   | | 403 403 404 200
    POST CLASS/wall                                   | whom=nobody | 403 403 404 303
    POST CLASS/pause                                  | paused=true | 403 403 404 303
    GET  CLASS/wall/{game}                            | | 403 403 404 200
    POST CLASS/wall/{game}                            | winner=white | 403 403 404 303
    POST CLASS/simul/new                              | side=white | 403 403 404 303
    GET  CLASS/tournaments                            | | 403 403 404 200
    POST CLASS/tournaments                            | name=Copa&pupil={pupil}&pupil={classmate} | 403 403 404 303
    GET  CLASS/tournaments/{tournament}               | | 403 403 404 200
    POST CLASS/tournaments/{tournament}               | deed=reform | 403 403 404 303
    POST CLASS/tournaments/{tournament}/rounds        | round=0 | 403 403 404 303
    POST CLASS/tournaments/{tournament}/results       | round=0&white=0&black=1&verdict=1 | 403 403 404 303
    POST CLASS/tournaments/{tournament}/players       | deed=withdraw&pupil={pupil} | 403 403 404 303
    GET  CLASS/tournaments/{tournament}/paper/{kind}  | | 403 403 404 200
    GET  CLASS/tournaments/{tournament}/files/{kind}  | | 403 403 404 200
    GET  CLASS/tournaments/{tournament}/seating?round=0&white=1&black=0 | | 403 403 404 200
    POST CLASS/tournaments/{tournament}/seating       | round=0&white=1&black=0 | 403 403 404 303
    POST /class/leave                                 | | 403 303 403 403
    GET  /desk/championships                          | | 403 403 200 200
    POST /desk/championships                          | id={term}&name=Copa&game=dama | 403 403 303 303
    GET  CUP/entrants                                 | | 403 403 404 200
    POST CUP/entrants                                 | deed=check-in | 403 403 404 303
    POST CUP/entrants/list                            | FILE | 403 403 404 200
    GET  CUP/entrants/{number}                        | | 403 403 404 200
    POST CUP/entrants/{number}                        | origin=5B | 403 403 404 303
    GET  CUP/settings                                 | | 403 403 404 200
    POST CUP/settings                                 | name=Copa&best=4&place_points=1 | 403 403 404 303
    POST CUP/categories                               | deed=propose | 403 403 404 422
    POST CUP/problems                                 | deed=keep-both&entrant=0 | 403 403 404 303
    POST CUP/teams                                    | up=1 | 403 403 404 422
    GET  CUP                                          | | 403 403 404 200
    GET  /hall/{link}                                 | | 200 200 200 200
    GET  /results/{link}                              | | 200 200 200 200
    POST /results/{link}                              | {hall-game}&verdict=1 | 303 303 303 303
    POST CUP/results                                  | {hall-game}&verdict=1 | 403 403 404 303
    GET  CUP/standings                                | | 403 403 404 200
    GET  CUP/circuit                                  | | 403 403 404 200
    POST CUP/circuit                                  | id={task}&name=Etapa | 403 403 404 303
    GET  CUP/hall                                     | | 403 403 404 200
    POST CUP/hall                                     | deed=stop | 403 403 404 303
    GET  CUP/projector                                | | 403 403 404 200
    GET  CUP/paper/{kind}                             | | 403 403 404 200
    GET  CUP/files/{kind}                             | | 403 403 404 200
    POST CUP                                          | deed=close | 403 403 404 303
    POST /desk/quit                                   | | 403 403 403 200
    POST /desk/sign-out                               | | 403 403 303 303
    GET  /desk/welcome?link={link}                    | | 200 200 200 200
    POST /desk/welcome                                | link={link}&name=Eva&PASSWORD | 303 403 403 403
    POST /desk                                        | name=Rosa&password=giz+de+cera | 303 303 303 303
"#;

/// The method, the route, the body and the statuses.
fn rows() -> impl Iterator<Item = [String; 4]> {
    TABLE.trim().lines().map(|line| {
        let (method, rest) = line.trim().split_once(' ').unwrap();
        let parts: Vec<_> = rest.split('|').map(str::trim).collect();
        let route = parts[0]
            .replace("CLASS", "/desk/classes/{class}")
            .replace("CUP", "/desk/championships/{championship}");
        [method, &route, parts[1], parts[2]].map(Into::into)
    })
}

/// Every route in the sources, as `GET /desk`.
fn served_routes() -> BTreeSet<String> {
    let mut routes = BTreeSet::new();
    for (_, text) in sources("src", "rs") {
        for call in text.split(".route(").skip(1) {
            // The only route whose path is a constant is the pieces' SVG, which is an asset.
            let Some(rest) = call.trim_start().strip_prefix('"') else { continue };
            let (route, rest) = rest.split_once('"').unwrap();
            let handlers = rest.split(';').next().unwrap().replace("any(not_found)", "");
            let methods = ["get", "post", "put", "patch", "delete", "any"].into_iter();
            let used = methods.filter(|method| handlers.contains(&format!("{method}(")));
            routes.extend(used.map(|method| format!("{} {route}", method.to_uppercase())));
        }
    }
    routes
}

#[test]
fn the_table_has_every_route() {
    let pattern = |route: &str| {
        let path = route.split('?').next().unwrap().split('/');
        path.map(|part| if part.starts_with("{id:") { "{id}" } else { part })
            .collect::<Vec<_>>()
            .join("/")
    };
    let listed: BTreeSet<_> =
        rows().map(|[method, route, ..]| format!("{method} {}", pattern(&route))).collect();
    let unmatched: Vec<_> = listed.symmetric_difference(&served_routes()).cloned().collect();
    assert_eq!(unmatched, [""; 0], "each route needs one row in `TABLE`, and each row a route");
}

/// A row that refuses everybody alike would pass with no check of the role at all.
#[test]
fn no_row_refuses_all_four_roles_alike() {
    for [method, route, _, statuses] in rows() {
        let distinct: BTreeSet<_> = statuses.split(' ').collect();
        assert!(distinct.len() > 1 || statuses.as_str() < "400", "{method} {route}");
    }
}

/// The four roles, and what the table's placeholders stand for.
struct Fixture {
    roles: [Client; 4],
    values: Vec<(&'static str, String)>,
    game: String,
    puzzle: String,
    /// White's token in the game `{id:api}`, which the stranger has created.
    api_token: String,
}

impl Fixture {
    async fn new() -> Self {
        let school = School::new(&["Ana", "Bia"]).await;
        let (mut pupil, mut stranger) = (school.pupil(0).await, school.teacher.guest(99));
        let tournament = school.tournament("").await;
        let game = pupil.current_game().await;
        let puzzle = pupil.get("/puzzles/dama").await;
        let api_game = stranger.post("/api/games", r#"{"game":"dama"}"#).await.json();
        let two_devices = stranger.start_game("dama", "opponent=guest").await;
        let finished = stranger.start_game("dama", "").await;
        assert_eq!(stranger.act(&finished, "resign".into()).await, None);
        let invitation =
            stranger.post(&format!("/table/{two_devices}/invitation"), "{}").await.json();
        let game_code = between(invitation["card"].as_str().unwrap(), "\"code\">", "<")[0];
        let colleague = school.colleague(&["Caio"]).await.teacher;
        let link_page = school.teacher.submit("/desk/invitation", "").await.text;
        let (item, projector) =
            (school.save_item("Posição", DEMO).await, school.projector_query().await);
        let round = school.seat("").await;
        let championship = school.championship().await;
        school.teacher.submit(&championship, "deed=pair").await;
        let values = vec![
            ("/hall/{link}", school.hall_link(&championship, "family").await),
            ("/results/{link}", school.hall_link(&championship, "volunteer").await),
            ("{hall-game}", championships::games(&school.teacher, &championship).await.remove(0)),
            ("/desk/championships/{championship}", championship),
            ("/desk/classes/{class}", school.class.clone()),
            ("/tournaments/{tournament}", tournament),
            ("wall/{game}", format!("wall/{game}")),
            ("games/{game}", format!("games/{game}")),
            ("{game}", "dama".into()),
            ("{task}", school.set_mates(&school.pupils, "").await),
            ("{chapter}", "pieces".into()),
            ("{drill}", "opposition".into()),
            ("{card}", "a".into()),
            ("{number}", "1".into()),
            ("{class-id}", school.class.rsplit('/').next().unwrap().into()),
            ("BOARD", BOARD.into()),
            ("{id:api}", api_game["id"].as_str().unwrap().into()),
            ("{id:two-devices}", two_devices),
            ("{id:finished}", finished),
            ("{id:one-screen}", pupil.start_game("dama", "clock=5-0").await),
            ("{id:computer}", pupil.start_game("dama", "opponent=computer&white=second").await),
            ("{class-code}", school.code.clone()),
            ("{game-code}", game_code.replace(' ', "")),
            ("{link}", between(&link_page, "link=", "\"")[0].into()),
            ("{pupil}", school.pupils[0].clone()),
            ("{classmate}", school.pupils[1].clone()),
            ("{kind}", "standings".into()),
            ("{format}", "svg".into()),
            ("{*path}", "art/logo.svg".into()),
            ("{plan}", "andar".into()),
            ("{term}", "a".repeat(20)),
            ("{file}", "csv".into()),
            ("{colleague}", school.teacher.store.teachers().await.unwrap()[1].id.to_string()),
            ("{recovery}", school.recovery_code().await.replace(' ', "")),
            ("{item}", item),
            ("{projector}", projector),
            ("{round}", round),
            ("SHOWN", "shown=dama/tabuleiro".into()),
            ("DEMO", DEMO.into()),
            ("PASSWORD", PASSWORD.into()),
            ("PUZZLE", PUZZLE.into()),
            ("TAP", school.sign_in_form(0)),
        ];
        Self {
            roles: [stranger, pupil, colleague, school.teacher],
            values,
            game,
            puzzle: between(puzzle.header("location"), "dama/", "?")[0].into(),
            api_token: api_game["seats"]["white"].as_str().unwrap().into(),
        }
    }

    fn fill(&self, text: &str) -> String {
        let id = match () {
            () if text.contains("/lessons/") => "board",
            () if text.contains("/puzzles/") => &self.puzzle,
            () => &self.game,
        };
        let replace = |text: String, (name, value): &(&str, String)| text.replace(name, value);
        self.values.iter().fold(text.replace("{id}", id), replace)
    }

    /// Sends a row's request as one role, and gives the status.
    async fn send(&mut self, role: usize, method: &str, route: &str, body: &str) -> u16 {
        let (client, path) = (&self.roles[role], self.fill(route));
        let reply = match (method, body) {
            (_, "UPGRADE") => client.open_socket(&path).await,
            ("GET", _) => client.get(&path).await,
            (_, "FILE") => client.upload(&path, "Eva").await,
            (_, "RECORD") => client.upload(&path, "1. e4 *").await,
            (_, "MOVE") => {
                let token = if role == 0 { &self.api_token } else { "" };
                let client = client.with("authorization", &format!("Bearer {token}"));
                client.post(&path, r#"{"index":0,"move":"c3-d4"}"#).await
            }
            _ => client.submit(&path, &self.fill(body)).await,
        };
        self.roles[role].keep_cookies(&reply);
        reply.status
    }
}

#[tokio::test]
async fn each_role_gets_the_status_in_the_table() {
    let (mut fixture, mut mismatches) = (Fixture::new().await, Vec::new());
    for [method, route, body, expected] in rows() {
        let mut statuses = Vec::new();
        for role in 0..fixture.roles.len() {
            statuses.push(fixture.send(role, &method, &route, &body).await.to_string());
        }
        if statuses.join(" ") != expected {
            mismatches.push(format!("{method} {route}: {statuses:?}"));
        }
    }
    assert_eq!(mismatches, [""; 0]);
}

#[tokio::test]
async fn another_teacher_s_data_is_not_reachable_through_one_s_own_class() {
    let school = School::new(&["Ana", "Bia"]).await;
    let (ana, tournament, other) = (
        school.pupil(0).await,
        school.tournament("").await,
        school.colleague(&["Caio", "Davi"]).await,
    );
    for rest in [
        tournament,
        format!("/pupils/{}", school.pupils[0]),
        format!("/wall/{}", ana.current_game().await),
    ] {
        assert_eq!(other.teacher.get(&format!("{}{rest}", other.class)).await.status, 404);
        assert_eq!(other.submit(&rest, "deed=erase").await.status, 404);
    }
    let own = other.tournament("").await;
    assert_eq!(
        other
            .submit(&format!("{own}/players"), &format!("deed=enter&pupil={}", school.pupils[0]))
            .await
            .status,
        404
    );
    assert_eq!(
        ana.submit("/class", &format!("code={}&pupil={}", school.code, other.pupils[0]))
            .await
            .status,
        404
    );
    assert!(!other.teacher.get("/desk").await.text.contains(&school.class));
    assert!(!ana.get("/class").await.text.contains("Caio"));
    assert!(
        !school.teacher.get("/games").await.text.contains("Ana"),
        "the machine itself lists no pupil's games"
    );
}
