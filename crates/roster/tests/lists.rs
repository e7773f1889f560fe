//! Class lists as schools make them give the right names, or the cause.

use std::{fs, path::Path};

use tabuleiro_roster::{LARGEST_FILE, MOST_PUPILS, Roster, RosterError};

const NAMES: [&str; 3] = ["Ana Conceição", "João D'Ávila", "Luís Araújo"];

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let roster = Roster::read(bytes.as_ref());
    let roster =
        roster.unwrap_or_else(|it| panic!("{it:?}: {}", String::from_utf8_lossy(bytes.as_ref())));
    roster.names.iter().map(ToString::to_string).collect()
}

fn cause(bytes: impl AsRef<[u8]>) -> String {
    format!("{:?}", Roster::read(bytes.as_ref()).unwrap_err())
}

/// With the three names for `A`, `J` and `L` in braces.
fn filled(form: &str) -> String {
    form.replace("{A}", NAMES[0]).replace("{J}", NAMES[1]).replace("{L}", NAMES[2])
}

fn workbook(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/workbooks").join(name)).unwrap()
}

const FORMS: &[&str] = &[
    "{A}\n{J}\n{L}",
    "{A}, {J}, {L}\n",
    "Alunos do 5º ano B\n\n01 - {A}\n02 - {J}\n3) {L}\n\nBoas férias\n",
    "Turma 5B\n- {A}\n• {J}\n* {L}\n",
    "1\t{A}\t5B\n2\t{J}\t5B\n3\t{L}\t5B\n",
    "1.\t{A}\n2.\t{J}\n3.\t{L}\n",
    "Nome\n{A}\n{J}\n{L}\nTotal: 3\n",
    "sep=;\nNº;Aluno(a);Sexo\n1;{A};F\n2;{J};M\n3;{L};M\n;Total de alunos;3\n",
    "Alunos,,\nNome da escola:,Boa Vista,\nRA,Nome da mãe,Nome completo\n1,Rosa Lima,{A}\n2,Vera Dias,{J}\n3,Cida Melo,{L}\n",
    "Nome;Nota\n{A};7,5\n{J};8,0\n\nNome;Nota\n{L};9,5\n",
    "\"Name\",\"Notes\"\n\"{A}\",\"two\nlines, one; cell\"\n\"{J}\",\n\"{L}\",\n",
    "Turma, Nome\n5B, \"{A}\"\n5B, \"{J}\"\n5B, \"{L}\"\n",
    "Escola Boa Vista;;\n1;{A};Manhã\n2;{J};Manhã\n3;{L};Manhã\n",
    "| Nº | Estudante |\n|---|---|\n| 1 | {A} |\n| 2 | {J} |\n| 3 | {L} |\n",
    "Nome,Sobrenome\nAna,Conceição\nJoão,D'Ávila\nLuís,Araújo\n",
    "Nome civil;Nome social\n{A};\nJoana D'Ávila;{J}\n{L};-\n",
    "Nº;Nome;Nº;Nome\n1;{A};3;{L}\n2;{J};;\n",
    "Aluno\tAluno\n1. {A}\t3. {L}\n2. {J}\n",
    "Nome;Nome\n{A};\n{J};\n{L};\n",
    "Nº NOME NASCIMENTO RA\n1 {A} 01/02/2015 000112345678-9 ATIVO\n2 {J} 1/2/15 3\n3 000112345679-X {L}\n",
    "{A} - 01/02/2015\n{J} - 123456\n20150001 {L}\n",
];

#[test]
fn every_form_reads_alike_in_every_encoding_and_with_every_line_end() {
    for form in FORMS {
        for end in ["\n", "\r\n", "\r"] {
            let text = filled(form).replace('\n', end);
            let wide = |bytes: fn(u16) -> [u8; 2]| {
                format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
            };
            let (legacy, ..) = encoding_rs::WINDOWS_1252.encode(&text);
            let files: [Vec<u8>; 5] = [
                text.clone().into(),
                format!("\u{FEFF}{text}").into(),
                legacy.into(),
                wide(u16::to_le_bytes),
                wide(u16::to_be_bytes),
            ];
            for file in files {
                assert_eq!(names(file), NAMES, "{text}");
            }
        }
    }
}

#[test]
fn spaces_and_accents_come_out_in_one_form() {
    assert_eq!(names("Ana\u{A0} Conceic\u{327}a\u{303}o\u{200B} \nJoão D’Ávila"), NAMES[..2]);
}

#[test]
fn odd_names_are_kept_as_they_are() {
    for list in [
        ["Ana Silva", "Ana Silva"],
        ["Silva, Ana", "Souza, Bia"],
        ["=SOMA(A1)", "<b>Bia</b>"],
        ["Aluno 1 ©", "李明"],
    ] {
        assert_eq!(names(list.join("\n")), list);
        assert_eq!(names(format!("Nome\n{}", list.join("\n"))), list);
    }
}

#[test]
fn what_is_passed_over_is_told_with_its_line() {
    let roster = Roster::read(b"\n\nEscola Boa Vista\n\nAna\nBia\n\n\nTotal: 2").unwrap();
    assert_eq!(roster.skipped, [(3, "Escola Boa Vista".into()), (9, "Total: 2".into())]);
}

#[test]
fn spreadsheets_read_like_text() {
    for file in ["list.xlsx", "list.ods", "list.xls", "far-corner.xlsx", "sheets.xlsx"] {
        assert_eq!(names(workbook(file)), NAMES, "{file}");
    }
    let sheet = |file| Roster::read(&workbook(file)).unwrap().sheet;
    assert_eq!([sheet("sheets.xlsx"), sheet("list.xlsx")], [Some("5B".into()), None]);
}

#[test]
fn a_list_that_would_be_misread_is_refused_with_the_cause() {
    assert_eq!(cause(""), "NoNames");
    assert_eq!(cause("Turma\n5B\n5º C\n"), "NoNames");
    assert_eq!(cause("Nome;Turma\n;\n"), "NoNames");
    assert_eq!(cause("Ana Luz;Rosa Lima\nBia Reis;Vera Dias\n"), "WhichColumn");
    assert_eq!(cause("Nº;Nome;Nome\n1;Ana Luz;Rosa Lima\n2;Bia Reis;Vera Dias\n"), "TwoColumns");
    assert_eq!(cause("Nome\nAna\n\n\"Bia\nCaio\n"), "OpenQuote(4)");
    assert_eq!(cause("Nome\nAna ConceiÃ§Ã£o\n"), "Garbled(2)");
    // As Excel saves "CSV (MS-DOS)".
    assert_eq!(cause(b"Nome\nBia\nAna Concei\x87\xC6o\n"), "Garbled(3)");
    assert_eq!(cause(format!("Ana\n{}", "a".repeat(81))), "Name(2, TooLong)");
    assert_eq!(cause("%PDF-1.7"), "File(OtherKind(Document))");
    assert_eq!(cause(&workbook("list.xlsx")[..2000]), "Workbook");
}

#[test]
fn the_limits_hold() {
    assert_eq!(names("Ana\n".repeat(MOST_PUPILS)).len(), MOST_PUPILS);
    assert_eq!(cause("Ana\n".repeat(MOST_PUPILS + 1)), "TooMany");
    assert!(matches!(Roster::read(&vec![b'\n'; LARGEST_FILE + 1]), Err(RosterError::TooLarge)));
}
