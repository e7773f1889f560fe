//! Tests of reading and writing TRF files.

use tabuleiro_rules::Color;
use tabuleiro_tournament::{
    System,
    swiss::Leniency,
    trf::{self, TrfDetails, TrfErrorKind, TrfFile},
};

use crate::simulation::simulate;

/// Builds a TRF file with one line for each player, from rounds such as `5w1 0-U`.
pub fn file(players: &[&str]) -> String {
    let block = |text: &str| {
        let (opponent, rest) = text.split_at(text.len() - 2);
        format!("  {opponent:>4} {} {}", &rest[..1], &rest[1..])
    };
    let line = |(number, rounds): (usize, &&str)| {
        format!(
            "001 {number:4}      {:75}{}\n",
            "Name",
            rounds.split_whitespace().map(block).collect::<String>()
        )
    };
    (1..).zip(players).map(line).collect()
}

const FOUR: [&str; 4] = ["3b1", "4w=", "1w0", "2b="];

#[test]
fn a_written_file_round_trips() {
    for seed in 0..20 {
        let (tournament, _) = simulate(System::Swiss, 11, seed);
        let names = vec!["Maria Conceição dos Santos Araújo de Albuquerque".to_owned(); 11];
        let text = trf::write(
            &tournament,
            TrfDetails { title: "Título", names: &names, ..TrfDetails::default() },
        );
        assert!(text.is_ascii() && text.contains("Maria Conceicao dos Santos Araujo "));
        let parsed = TrfFile::read(&text).unwrap();
        assert_eq!(parsed.cards, tournament.cards(tournament.rounds.len()));
    }
}

#[test]
fn each_form_of_requested_bye_excludes_the_player() {
    let marked = file(&["3b1", "4w= 0-H", "1w0", "2b="]);
    for text in [marked, file(&FOUR) + "XXZ 2\n", file(&FOUR) + "240 H 002  002\n240 Z 003  001\n"]
    {
        let parsed = TrfFile::read(&text).unwrap();
        assert_eq!((parsed.present, parsed.cards[1].halves()), (vec![0, 2, 3], 1), "{text}");
    }
}

#[test]
fn the_first_colour_and_a_bye_s_worth_are_the_file_s() {
    assert_eq!(TrfFile::read(&file(&FOUR)).unwrap().first_side, Color::Black);
    assert_eq!(TrfFile::read(&(file(&["", ""]) + "XXC black1")).unwrap().first_side, Color::Black);
    for (scoring, halves) in [
        ("", 2),
        ("XXS PAB=0.5", 1),
        ("162  W 2.0    D 1.0    P 1.0", 1),
        ("BBU  0.0", 0),
        ("BBU  1.0\nBBW  2.0\nBBD  1.0", 1),
        ("XXS PAB=0.5\nXXS WW=1", 1),
    ] {
        assert_eq!(TrfFile::read(&(file(&["0-U"]) + scoring)).unwrap().cards[0].halves(), halves);
    }
}

#[test]
fn a_bye_that_is_given_in_advance_pairs_no_round() {
    let parsed = TrfFile::read(&file(&["3b1", "4w= 0-U", "1w0", "2b= 0-Z"])).unwrap();
    assert_eq!((parsed.present, parsed.cards[1].halves()), (vec![0, 2], 1));
    assert_eq!(TrfFile::read(&file(&["", "", "0-U"])).unwrap().present, [0, 1]);
}

#[test]
fn a_tournament_is_over_after_the_rounds_that_its_file_gives() {
    for (records, is_over) in [
        ("", false),
        ("XXR 1", true),
        ("142 1\n192 FIDE_DUTCH_2025", true),
        ("142 2\n092 Individual: Swiss-System", false),
        ("XXR 0", false),
    ] {
        assert_eq!(TrfFile::read(&(file(&FOUR) + records)).unwrap().is_over, is_over, "{records}");
    }
}

#[test]
fn a_name_may_be_padded_by_bytes_or_by_letters() {
    let plain = TrfFile::read(&file(&FOUR)).unwrap();
    for name in ["Conceição ", "Conceição", "Conceição   ", "Conceic\u{327}a\u{303}o  "] {
        assert_eq!(
            TrfFile::read(&file(&FOUR).replacen("Name       ", name, 1)),
            Ok(plain.clone()),
            "{name}"
        );
    }
}

#[test]
fn an_error_has_its_kind_and_line() {
    let four = file(&FOUR);
    for (text, line, kind) in [
        ("012 Torneio".into(), 1, TrfErrorKind::NoPlayers),
        (four.replace("001    2", "001    x"), 2, TrfErrorKind::Number),
        (four.replace("001    4", "001    1"), 4, TrfErrorKind::Twice),
        (four.replace("4 w =", " 4 w ="), 2, TrfErrorKind::Columns(1)),
        (four.replace("4 w =", "4 w"), 2, TrfErrorKind::NoResult(1)),
        (four.replace("1 w 0", "1 w 1"), 1, TrfErrorKind::Mismatch(1)),
        (four.replace("1 w 0", "1 b 0"), 1, TrfErrorKind::Mismatch(1)),
        (four.replace("2 b =", "9 b ="), 4, TrfErrorKind::Mismatch(1)),
        (four.clone() + "162  W 3.0    D 1.0", 5, TrfErrorKind::Scoring),
        (four.clone() + "BBW  3.0\nBBD  1.0", 6, TrfErrorKind::Scoring),
        (four.clone() + "BBF  0.5", 5, TrfErrorKind::Scoring),
        (four.clone() + "XXS WW=1 BW=1.5", 5, TrfErrorKind::Scoring),
        (four.clone() + "XXS ZPB=0.5", 5, TrfErrorKind::Scoring),
        (four.clone() + "192 FIDE_DUBOV", 5, TrfErrorKind::System),
        (four.clone() + "192 FIDE_DUTCH_2026_BAKU", 5, TrfErrorKind::System),
        (four.clone() + "092 Individual: Round-Robin", 5, TrfErrorKind::System),
        (four.clone() + "XXA 1 1.0", 5, TrfErrorKind::Unsupported),
        (four.clone() + "XXP 1 9", 5, TrfErrorKind::Number),
        (four.clone() + "260 1 2 3 4", 5, TrfErrorKind::Number),
        (four.clone() + "092 Team Swiss", 5, TrfErrorKind::System),
        (four.clone() + &format!("013 {:32}   1    9", "Azul"), 5, TrfErrorKind::Number),
        (file(&[""; 501]), 501, TrfErrorKind::TooLarge),
    ] {
        assert_eq!(TrfFile::read(&text), Err(trf::TrfError { line, kind }), "{text}");
    }
}

#[test]
fn forbidden_pairs_do_not_meet_in_their_rounds() {
    let pair = |records: &str, leniency| {
        TrfFile::read(&(file(&[""; 4]) + records))
            .unwrap()
            .pair(leniency)
            .map(|pairing| pairing.boards)
    };
    for records in ["XXP 1 3", "260 001 002 0001 0003", "260   1        1    3"] {
        assert_eq!(pair(records, Leniency::None), Ok(vec![[0, 3], [2, 1]]), "{records}");
    }
    assert_eq!(pair("260   2   3    1    3", Leniency::None), Ok(vec![[0, 2], [3, 1]]));
    assert_eq!(pair("XXP 1 2 3", Leniency::None), Err(Leniency::Repeats));
    assert_eq!(pair("XXP 1 2 3", Leniency::Repeats), Ok(vec![[0, 2], [3, 1]]));
}

#[test]
fn only_the_last_round_lets_leaders_meet_who_are_due_the_same_colour() {
    let rounds = file(&["3w1 4w1", "4w1 3w1", "1b0 2b0", "2b0 1b0", "0-Z 0-Z", "0-Z 0-Z"]);
    let top_board =
        |planned| TrfFile::read(&format!("{rounds}XXR {planned}")).unwrap().pair(Leniency::None);
    assert_eq!(top_board(3).unwrap().boards[0], [1, 0]);
    assert!(!top_board(4).is_ok_and(|pairing| pairing.boards.contains(&[1, 0])));
}
