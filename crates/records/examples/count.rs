//! Counts the games of a file, and prints the faulty ones' lines.

use std::{env, error::Error, fs::File};

use tabuleiro_records::{Options, Reader};

fn main() -> Result<(), Box<dyn Error>> {
    let name = env::args().nth(1).ok_or("name a PGN or PDN file")?;
    let mut games = 0;
    let mut options = Options::for_file(&name);
    options.drops_comments = true;
    for entry in Reader::new(File::open(&name)?, options) {
        games += 1;
        if let Some(fault) = entry?.fault() {
            println!("{name}: {fault}");
        }
    }
    println!("{games} games");
    Ok(())
}
