//! What a large class costs: pairing it, its pupils' waiting pages, and its stored games.
//!
//! `cargo bench --bench desk`, on Linux. After `--`, any of `pairing`, `waiting`, `stored` and `reports`, and
//! of `sqlite` and `postgres`, runs only those. It uses the pages' own routes, so `TABULEIRO=PATH`
//! measures another build.

mod pairing;
mod reports;
#[path = "../../tests/rig/mod.rs"]
mod rig;
#[path = "../common/school.rs"]
mod school;
mod stored;
mod waiting;

use std::env;

use rig::Database;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let arguments: Vec<_> = env::args().collect();
    let is_named = |name: &&str| arguments.iter().any(|argument| argument == name);
    let chosen = |names: &[&'static str]| -> Vec<_> {
        let is_any_named = names.iter().any(is_named);
        names.iter().copied().filter(|name| !is_any_named || is_named(name)).collect()
    };
    for kind in chosen(&["sqlite", "postgres"]) {
        for part in chosen(&["pairing", "waiting", "stored", "reports"]) {
            println!("\n{kind}: {part}");
            let database = if kind == "sqlite" { Database::sqlite() } else { Database::postgres() };
            let school = school::BenchSchool::open(&database).await;
            match part {
                "pairing" => pairing::measure(&school).await,
                "waiting" => waiting::measure(&school).await,
                "reports" => reports::measure(&school, &database).await,
                _ => stored::measure(&school).await,
            }
        }
    }
}
