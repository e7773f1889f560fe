//! No message is missing, in either language.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser};
use tabuleiro_records::{LARGEST_GAME, Options, Reader};
use tabuleiro_rules::{Cause, Clause, Color, FenFault, GameKind, Outcome, Piece, Reason, Role};
use tabuleiro_text::Lang;

/// Each message and attribute of a language's files, with the variables that it uses.
fn outline(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(lang.tag());
    let mut outline = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in parser::parse(source.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            outline.extend(message.value.map(|value| (id.to_owned(), variables(&value))));
            for attribute in message.attributes {
                outline.insert(format!("{id}.{}", attribute.id.name), variables(&attribute.value));
            }
        }
    }
    outline
}

fn variables(pattern: &impl std::fmt::Debug) -> BTreeSet<String> {
    let tree = format!("{pattern:?}");
    let references = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
    references.map(|rest| rest[..rest.find('"').unwrap()].to_owned()).collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let [portuguese, english] = Lang::ALL.map(outline);
    assert_eq!(portuguese["citation"], ["number".to_owned(), "title".to_owned()].into());
    for path in portuguese.keys().chain(english.keys()) {
        assert_eq!(portuguese.get(path), english.get(path), "{path}");
        assert!(
            Lang::ALL.iter().all(|lang| lang.has(path)),
            "{path} is in a file that is not loaded"
        );
    }
}

#[test]
fn every_refusal_and_faulty_position_has_a_sentence() {
    let refusals = Cause::ALL.iter().map(|cause| format!("refusal-{cause}"));
    let positions = FenFault::ALL.iter().map(|fault| format!("position-{}", fault.name()));
    for id in refusals.chain(positions) {
        assert!(Lang::PtBr.has(&id), "{id}");
    }
}

#[test]
fn every_ending_has_a_sentence_of_its_own() {
    for lang in Lang::ALL {
        let sentence = |&reason| lang.ending(GameKind::Xadrez, Outcome::win(Color::White, reason));
        assert_eq!(
            Reason::ALL.iter().map(sentence).collect::<BTreeSet<_>>().len(),
            Reason::ALL.len()
        );
    }
}

#[test]
fn portuguese_pieces_agree_in_gender() {
    let white = |role| Lang::PtBr.piece(Piece { color: Color::White, role });
    let names = Role::ALL.map(white).join(", ");
    assert_eq!(
        names,
        "peão branco, cavalo branco, bispo branco, torre branca, dama branca, rei branco, \
         pedra branca, dama branca"
    );
}

#[test]
fn every_clause_is_written_and_gives_both_rule_sets_or_neither() {
    for clause in GameKind::ALL.into_iter().flat_map(Clause::all) {
        let has = |part| Lang::PtBr.clause(clause, part).is_some();
        assert!(has("title") && has("text") && has("figure"), "{clause}");
        assert_eq!(has("escolar"), has("oficial"), "{clause}");
    }
}

#[test]
fn every_flaw_doubt_and_variant_of_a_record_has_a_sentence() {
    let texts = [
        "1. e4 -- ",
        "1. e4 {",
        "1. e4 (1. d4",
        "1. e4 )",
        "[A \"b\"] (1. e4)",
        "1. P4R",
        "1. e4#",
        "1. Nf3 Cf6",
        "1. c3-d4 /FEN \"W:Wa1:Bh8\"/",
        "[Variant \"960\"]",
        "[Variant \"zh\"]",
        "[Rules \"x\"] 1. e4 {{} e5\nfim\n3. d4",
        "[Result \"1-0\"][FEN \"4k3/8/8/8/8/8/4p3/4K3 w - -\"] 1. Kxe2 Ke7 0-1",
        "[FEN \"4k3/8/8/3p4/2P5/2N5/P7/4K3 w - -\"] 1. A3 Rf7 2. Cxd5",
        "[FEN \"4k3/8/8/3p4/2P5/8/P7/4K3 w - -\"] 1. a3 Rf7 2. Cxd5",
        "[Rules \"escolar\"][FEN \"W:Wc3,e3,h2:Bd4,h8\"] 1. h2-g3 h8-g7",
    ];
    let large =
        ["(1. d4 ".repeat(101), " ".repeat(LARGEST_GAME)].map(|rest| format!("1. e4 {rest}"));
    let types =
        (20..=41).filter(|&number| number != 26).map(|number| format!("[GameType \"{number}\"]"));
    for text in texts.map(String::from).into_iter().chain(large).chain(types) {
        let entry = Reader::new(text.as_bytes(), Options::default()).next().unwrap().unwrap();
        let doubts =
            entry.warnings().iter().map(|it| Lang::PtBr.doubt(&it.doubt, GameKind::Xadrez));
        let sentences: Vec<_> =
            doubts.chain(entry.fault().map(|it| Lang::PtBr.record_fault(it))).collect();
        assert!(
            !sentences.is_empty() && sentences.iter().all(|it| it.ends_with('.')),
            "{text:.60}"
        );
    }
}
