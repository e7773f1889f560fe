//! `roster` and `pair`.

use serde_json::json;

use crate::run::{case, json_lines, run};

#[test]
fn three_class_lists_read_alike() {
    for file in ["excel.csv", "pasted.txt", "plain.csv"] {
        let output = run(&["roster", case("rosters").join(file).to_str().unwrap()], "").output();
        let names = ["Ana Conceição", "João D'Ávila", "Luís Araújo"];
        assert_eq!(json_lines(&output), names.map(|name| json!({ "name": name })), "{file}");
    }
}

#[test]
fn what_a_list_lacks_or_has_too_much_of_is_told() {
    let ran = run(&["roster", "-", "--lang", "en"], "Ana\nTotal: 1\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "{\"name\":\"Ana\"}\n"));
    assert!(ran.stderr.starts_with("Line 2 does not look like a name"));
    for (list, cause) in [
        ("", "nenhum nome"),
        ("Nome\n\"Ana", "linha 2"),
        ("Ana Luz;Rosa Lima\nBia;Eva", "mais de uma coluna"),
        ("JoÃ£o", "acentos"),
        ("PK\x03\x04", "planilha"),
    ] {
        assert!(run(&["roster", "-"], list).complaint().contains(cause), "{cause}");
    }
    assert!(run(&["roster", "nowhere.csv"], "").complaint().contains("nowhere.csv"));
}

fn trf(players: &[(u32, &str)]) -> String {
    players
        .iter()
        .map(|(number, rounds)| format!("001 {number:4}      {:75}{rounds}\r\n", "Name"))
        .collect()
}

#[test]
fn a_round_is_printed_by_start_number_with_its_bye() {
    let file = trf(&[
        (1, "     3 w 1"),
        (3, "     1 b 0"),
        (7, "  0000 - U"),
        (8, "  0000 - Z  0000 - Z"),
    ]);
    assert_eq!(run(&["pair", "-"], file).output(), "2\n7 1\n3 0\n");
}

#[test]
fn no_pairing_is_a_broken_rule_with_a_way_out_and_a_faulty_file_is_unusable() {
    let file = trf(&[(1, "     2 w ="), (2, "     1 b =")]);
    let ran = run(&["pair", "-"], file.clone());
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    assert!(ran.stderr.contains("--allow repeats"));
    assert_eq!(run(&["pair", "-", "--allow", "repeats"], file.clone()).output(), "1\n2 1\n");
    assert!(
        run(&["pair", "-"], file.replace("b =", "b"))
            .complaint()
            .contains("-:2: Falta o resultado")
    );
}
