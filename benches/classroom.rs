//! A class plays the computer: how soon it replies, how quick pages stay, and the server's memory.
//!
//! `cargo bench --bench classroom`, on Linux. The pupils use the game page's own routes, and move
//! at random about once a second, which is several times as often as children do.

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::{scope, sleep},
    time::{Duration, Instant},
};

use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PUPILS: usize = 35;
const LEVELS: usize = 6;
const LESSON: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(10);
const RULE_SETS: [(&str, &str); 4] =
    [("dama", "escolar"), ("dama", "oficial"), ("xadrez", "escolar"), ("xadrez", "oficial")];

/// A server on loopback, which ends when it is dropped.
struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(folder: &TempDir) -> Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
        // The whole class shares one address here.
        command.args(["serve", "--port", "0", "--database", "games.db", "--rate-limit", "0"]);
        let process =
            command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut server, mut line) = (Self { process, address: String::new() }, String::new());
        BufReader::new(server.process.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let address = line.split_whitespace().find(|word| word.starts_with("http://127.0.0.1:"));
        server.address = address.ok_or("no address")?.trim_end_matches('/').to_owned();
        Ok(server)
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(peak.ok_or("no VmHWM")?.parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop((self.process.kill(), self.process.wait()));
    }
}

/// One browser, and how long its requests took.
struct Pupil<'a> {
    agent: Agent,
    address: &'a str,
    /// From sending a move to having the computer's whole turn.
    replies: Vec<Duration>,
    pages: Vec<Duration>,
}

impl<'a> Pupil<'a> {
    fn new(address: &'a str) -> Self {
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        Self { agent, address, replies: Vec::new(), pages: Vec::new() }
    }

    fn attend(mut self, number: usize, bell: Instant) -> Result<Self> {
        let (game, rules) = RULE_SETS[number % RULE_SETS.len()];
        let level = (1 + number / RULE_SETS.len() % LEVELS).to_string();
        let form = [("opponent", "computer"), ("level", &level), ("rules", rules)];
        while Instant::now() < bell {
            let started =
                self.agent.post(format!("{}/new/{game}", self.address)).send_form(form)?;
            let page = started.headers().get("location").ok_or("no game")?.to_str()?;
            self.play(page, bell)?;
        }
        Ok(self)
    }

    /// Plays White until the game ends or the bell rings, and now and then loads a page.
    fn play(&mut self, page: &str, bell: Instant) -> Result<()> {
        let table = format!("{}{}", self.address, page.replace("/games/", "/table/"));
        let mut screen = screen_in(self.agent.get(format!("{table}?version=0")).call()?)?;
        while screen["over"] == false && Instant::now() < bell {
            sleep(Duration::from_millis(rand::random_range(500..1500)));
            if rand::random_ratio(1, 3) {
                self.load(["/", "/games", page].choose(&mut rand::rng()).ok_or("no page")?)?;
            }
            let choice = screen["choices"].as_array().and_then(|all| all.choose(&mut rand::rng()));
            let deed = json!({"side": "white", "deed": {"move": choice.ok_or("no move")?["text"]}});

            let sent = Instant::now();
            screen = self.post(&table, &screen, &deed)?;
            if screen["computer"]["awaited"] == true {
                while screen["computer"]["awaited"] == true && sent.elapsed() < PATIENCE {
                    screen = self.post(&format!("{table}/reply"), &screen, &json!({}))?;
                }
                self.replies.push(sent.elapsed());
            }
        }
        Ok(())
    }

    fn load(&mut self, path: &str) -> Result<()> {
        let asked = Instant::now();
        self.agent.get(format!("{}{path}", self.address)).call()?.body_mut().read_to_vec()?;
        self.pages.push(asked.elapsed());
        Ok(())
    }

    fn post(&self, address: &str, known: &Value, body: &Value) -> Result<Value> {
        let address = format!("{address}?version={}", known["version"]);
        screen_in(self.agent.post(address).send(body.to_string())?)
    }
}

fn screen_in(mut response: ureq::http::Response<ureq::Body>) -> Result<Value> {
    let mut answer: Value = serde_json::from_slice(&response.body_mut().read_to_vec()?)?;
    match &answer["refusal"] {
        Value::Null => Ok(answer["screen"].take()),
        refusal => Err(refusal.to_string().into()),
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [p50, p95, max] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    let count = times.len();
    println!("{count:>5} {name:<8} p50 {p50:>6.1} ms  p95 {p95:>6.1} ms  max {max:>6.1} ms");
}

fn main() -> Result<()> {
    let folder = TempDir::new()?;
    let server = Server::start(&folder)?;
    let (address, bell) = (server.address.as_str(), Instant::now() + LESSON);
    let class = scope(|scope| {
        let attend = |number| scope.spawn(move || Pupil::new(address).attend(number, bell));
        let threads: Vec<_> = (0..PUPILS).map(attend).collect();
        threads.into_iter().map(|it| it.join().expect("a pupil")).collect::<Result<Vec<_>>>()
    })?;

    println!("{PUPILS} pupils at levels 1 to {LEVELS}, for {} seconds", LESSON.as_secs());
    report("replies", class.iter().flat_map(|pupil| pupil.replies.clone()).collect());
    report("pages", class.iter().flat_map(|pupil| pupil.pages.clone()).collect());
    println!("peak memory {:.1} MB", server.peak_megabytes()?);
    Ok(())
}
