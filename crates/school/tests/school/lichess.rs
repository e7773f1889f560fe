//! Lichess's file of puzzles, as it is published and as spreadsheets save it.

use tabuleiro_school::puzzles::{
    DifficultySource, Import, ImportError, MAX_IMPORTED_ROWS, Theme, read_lichess,
};

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Themes";
const ROW: &str = "00e12,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 30,a7a6 b1b8,1234,80,mate mateIn1";

fn read_listed(file: &[u8]) -> Result<Import, ImportError> {
    read_lichess(file, DifficultySource::Listed)
}

#[test]
fn a_puzzle_starts_after_the_opponent_s_move_however_the_file_was_saved() {
    let clean = read_listed(format!("{HEADER}\n{ROW}\n").as_bytes()).unwrap().puzzles;
    assert_eq!(clean[0].fen, "6k1/5ppp/p7/8/8/8/8/1R4K1 w - - 0 31");
    assert_eq!(
        (&clean[0].moves[..], clean[0].theme, clean[0].difficulty),
        (&["b1b8".to_owned()][..], Theme::MateInOne, 1234)
    );

    let quoted = |line: &str| format!("\"{}\"", line.replace(',', "\",\""));
    let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join("\t");
    for text in [
        ROW.to_owned(),
        format!("\u{FEFF}Desafios;;\r\n\r\n{HEADER}\r\n{ROW}\r\n,,,,,\r\n")
            .replace(',', ";")
            .replace("1234", "1.234"),
        format!(
            "{}\n{}",
            quoted(HEADER),
            quoted(ROW).replace("1234", "1234,00").replace("00e12", "0E+12")
        ),
        format!("{}\n{}", reversed(HEADER).to_uppercase(), reversed(ROW)),
        format!("{HEADER}\n\n{HEADER}\n{}", ROW.replace(',', " , ")),
    ] {
        let import = read_listed(text.as_bytes()).unwrap();
        assert_eq!((&import.puzzles, import.bad_rows.len()), (&clean, 0), "{text}");
    }
}

#[test]
fn castling_may_be_written_onto_the_rook() {
    let row = "a,5k2/p7/8/8/8/8/8/4K2R b K - 0 30,a7a6 e1h1,900";
    assert_eq!(read_listed(row.as_bytes()).unwrap().puzzles[0].moves, ["e1g1"]);
}

#[test]
fn a_faulty_row_is_reported_with_its_line_and_the_rest_load() {
    let spoiled = [
        (ROW.replace("1234", "alto"), "Column(\"Rating\")"),
        (ROW.replace("p4ppp", "p5ppp"), "Position"),
        (ROW.replace("b1b8", "b1c8"), "Move"),
        (ROW.replace(" b1b8", ""), "Length"),
        (ROW.replace(",a7a6", ",\"a7a6"), "Column(\"Rating\")"),
        (ROW[..40].to_owned(), "Column(\"Moves\")"),
    ];
    let rows: Vec<_> = spoiled.iter().map(|(row, _)| row.as_str()).collect();
    let import = read_listed(format!("{HEADER}\n{}\n{ROW}", rows.join("\n")).as_bytes()).unwrap();
    assert_eq!((import.puzzles.len(), import.bad_rows.len()), (1, spoiled.len()));
    for (line, (row, (_, fault))) in (2..).zip(import.bad_rows.iter().zip(spoiled)) {
        assert!(row.line == line && format!("{:?}", row.fault).starts_with(fault), "{row:?}");
    }
}

#[test]
fn another_kind_of_file_is_refused_and_an_endless_one_is_cut() {
    assert!(matches!(read_listed(&b"nome,turma\nAna,5B"[..]), Err(ImportError::NoColumns)));
    assert!(matches!(read_listed(&b"\x28\xB5\x2F\xFD...."[..]), Err(ImportError::File(_))));
    let import =
        read_listed(format!("{HEADER}\n{}", "x\n".repeat(MAX_IMPORTED_ROWS + 1)).as_bytes())
            .unwrap();
    assert_eq!((import.is_cut, import.bad_rows.len()), (true, MAX_IMPORTED_ROWS));
}
