//! The five-piece tables' files. Building one takes minutes, so that is tested on smaller ones.

use std::fs;

use tempfile::TempDir;

use crate::run::{Ran, command};

fn run_in(data: &TempDir, arguments: &[&str], input: &str) -> Ran {
    let mut command = command(arguments);
    command.env("XDG_DATA_HOME", data.path());
    Ran::of(command, input)
}

#[test]
fn a_damaged_file_is_named_and_the_engine_plays_on() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("tabuleiro/dama-oficial-5.tables");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "Tabuleiro endgames 1: dama oficial, 5 pieces\n\0\0\0\0").unwrap();
    let ran = run_in(&data, &["hub"], "level depth=2\ngo think");
    assert!(ran.status == 0 && ran.stdout.contains("done move=2"), "{ran:?}");
    assert!(ran.stderr.contains(&format!("{} estão danificadas", path.display())), "{ran:?}");
}

#[test]
fn a_folder_that_takes_no_file_is_refused_before_the_work() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("tabuleiro"), "a file, where the folder would be").unwrap();
    let complaint = run_in(&data, &["tables", "--rules", "oficial"], "").complaint();
    assert!(complaint.contains("dama-oficial-5.tables"), "{complaint}");
}
