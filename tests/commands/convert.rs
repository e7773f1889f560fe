//! `convert`: clean text out, and the faults beside it.

use crate::run::{case, json_lines, read, run};

#[test]
fn every_sound_case_converts_to_a_file_that_checks_alike_in_either_letters() {
    for expected in json_lines(&read(case("records.jsonl"))) {
        let (file, games) = (case(expected["file"].as_str().unwrap()), &expected["games"]);
        for letters in ["en", "pt"] {
            let clean = run(&["convert", file.to_str().unwrap(), "--letters", letters], "").stdout;
            let again = json_lines(&run(&["check", "--json", "-"], clean.as_str()).output());
            assert_eq!(again.len(), games.as_array().unwrap().len(), "{clean}");
            for (index, game) in again.iter().enumerate() {
                assert_eq!(
                    [&game["moves"], &game["fen"]],
                    [&games[index]["moves"], &games[index]["fen"]]
                );
            }
        }
    }
}

#[test]
fn letters_are_english_unless_told_in_any_language() {
    let typed = "1. e4 e5 2. Cf3 Cc6 3. Re2";
    assert!(run(&["convert", "-"], typed).output().ends_with("2. Nf3 Nc6 3. Ke2 *\n\n"));
    assert!(run(&["convert", "-", "--letters", "pt"], typed).output().contains(typed));
}

#[test]
fn what_cannot_be_converted_is_told_and_the_rest_is_written() {
    let ran = run(&["convert", "-"], "1. e4 e4 2. d4 *\n[Variant \"Atomic\"]\n1. c4 *\n1. d4 *");
    assert_eq!(ran.status, 1);
    let games: Vec<_> = ran.stdout.lines().filter(|line| line.starts_with('1')).collect();
    assert_eq!(games, ["1. e4 {e4 2. d4} *", "1. d4 *"]);
    assert!(
        ran.stderr.contains("-:1: partida 1, lance 1... e4")
            && ran.stderr.contains("ficou de fora")
    );
}
