//! What one cell's text is likely to be.

use deunicode::deunicode;
use unicode_normalization::UnicodeNormalization;

const PUPIL: &str = "aluno aluna alunos alunas estudante estudantes educando educanda discente \
    crianca jogador jogadores participante participantes pupil pupils student students player players";
const NAME: &str = "nome nomes name names";
/// They add nothing to a heading.
const FILLERS: &str =
    "do da dos das de o a s e of the completo civil registro full first given primeiro";
/// First words of a title or a footer.
const TITLES: &str = "escola colegio emef emeb emei eeef eem centro instituto prefeitura secretaria \
    governo municipio turma turno serie ano professor professora professores prof profa diretor diretora \
    disciplina lista listagem relacao relatorio chamada total totais subtotal data pagina emitido \
    impresso gerado exportado obs observacao observacoes fonte assinatura school class teacher list \
    report page date generated exported printed source note notes";

/// What a heading says that its column holds, the surest last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Surname,
    /// The name that a pupil has chosen to go by.
    SocialName,
    Pupil,
    Name,
    PupilsName,
}

/// With one kind of space, of apostrophe and of accent, and nothing invisible.
pub fn tidy(text: &str) -> String {
    let is_invisible = |it| {
        matches!(
            it,
            '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'
                ..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}' | '\0'
        )
    };
    text.replace(is_invisible, "")
        .replace(['‘', '’'], "'")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

/// A line that is copied from a PDF has only spaces between its columns. This drops a date or a
/// registration number, and all that follows one after the name.
pub fn without_data(text: String) -> String {
    let has_letters = |word: &str| word.trim_end_matches(['x', 'X']).contains(char::is_alphabetic);
    let is_datum = |word: &&str| {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        !has_letters(word) && (digits >= 5 || digits >= 4 && word.matches('/').count() == 2)
    };
    let words: Vec<_> = text.split(' ').collect();
    let Some(start) = words.iter().position(|it| has_letters(it)) else { return text };
    let before = words[..start].iter().copied().filter(|it| !is_datum(it));
    let name = words[start..].iter().copied().take_while(|it| !is_datum(it));
    let kept: Vec<_> = before.chain(name).collect();
    let is_cut = kept.len() < words.len();
    kept.join(" ").trim_end_matches(|it| is_cut && " -–—,".contains(it)).to_owned()
}

fn words(text: &str) -> Vec<String> {
    let plain = deunicode(&text.chars().take(100).collect::<String>()).to_lowercase();
    plain
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(Into::into)
        .collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

pub fn heading(text: &str) -> Option<Heading> {
    let mut words = words(text);
    words.retain(|word| !is_among(FILLERS, word));
    let count = words.len();
    words.retain(|word| !is_among(PUPIL, word));
    let of_pupil = words.len() < count;
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => of_pupil.then_some(Heading::Pupil),
        [word] if is_among(NAME, word) => {
            Some(if of_pupil { Heading::PupilsName } else { Heading::Name })
        }
        [
            "nomealuno" | "nomedoaluno" | "nomecompleto" | "fullname" | "firstname" | "studentname",
        ]
        | ["nome", "sobrenome"] => Some(Heading::Name),
        ["nome", "social"] => Some(Heading::SocialName),
        ["sobrenome" | "surname" | "lastname"] | ["last" | "family", "name"] => {
            Some(Heading::Surname)
        }
        _ => None,
    }
}

/// What follows a line's number or bullet, if it has one: `1.`, `02 -`, `3)`, `•`.
pub fn after_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = after_digits.trim_start_matches(|it| " .)-–—:º°ª•*·".contains(it));
    let is_set_off =
        after_digits.len() < text.len() || text[..text.len() - rest.len()].contains([' ', '•']);
    (is_set_off && rest.len() < after_digits.len() && !rest.is_empty()).then_some(rest)
}

/// Whether it could be a name, with no number before it.
pub fn is_name(text: &str) -> bool {
    let words = words(text);
    let is_title = match &words[..] {
        [first, ..] if is_among(TITLES, first) => true,
        [number, second, ..] => number.starts_with(char::is_numeric) && is_among(TITLES, second),
        _ => false,
    };
    let is_field = text.ends_with(':') || text.contains(": ");
    text.contains(char::is_alphabetic) && !is_title && !is_field && heading(text).is_none()
}

/// Whether it is like `5B` or `5º B`.
pub fn is_class(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
        && text.matches(|it: char| it.is_alphabetic() && !"ºª".contains(it)).count() < 2
}

/// Whether it is made of letters as a person's name is, unlike a date, a class or an address.
pub fn is_plain_name(text: &str) -> bool {
    let is_usual = |it: char| it.is_alphabetic() || " '´`-.,()".contains(it) || is_garbling(it);
    text.chars().count() > 1 && text.chars().all(is_usual) && is_name(text)
}

/// Whether it has the signs that stand for accented letters in a text of the wrong encoding.
pub fn is_garbled(text: &str) -> bool {
    // In such a text they stand inside words.
    let characters: Vec<_> = text.chars().collect();
    let is_inside = |pair: &[char]| {
        pair.iter().any(|&it| is_garbling(it)) && pair.iter().any(|it| it.is_alphabetic())
    };
    characters.windows(2).any(is_inside)
}

fn is_garbling(character: char) -> bool {
    ('\u{80}'..='\u{BF}').contains(&character) && !"ªº°´·«»".contains(character)
        || "‚ƒ„†‡ˆ‰‹›˜™€\u{FFFD}".contains(character)
}
