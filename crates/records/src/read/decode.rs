//! From a file's bytes to text, with every line ending in `\n`.

use std::{
    borrow::Cow,
    io::{self, Chain, Cursor, Read},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, KOI8_U, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{FileError, FileKind};

const HEAD: u64 = 1024;
const CHUNK: u64 = 128 << 10;

/// A file that is decoded a chunk at a time.
pub struct Decoder<R> {
    input: DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>,
    /// What is left of the last chunk, which may have ended inside a character or a line end.
    pending: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    /// Fails if the file's first bytes show that it is not plain text.
    pub fn open(mut input: R) -> Result<Self, FileError> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD).read_to_end(&mut head)?;
        let utf16 = utf16(&head);
        let text = utf16.map(|encoding| encoding.decode(&head).0.into_owned().into_bytes());
        if let Some(kind) = other_kind(text.as_deref().unwrap_or(&head)) {
            return Err(FileError::OtherKind(kind));
        }
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(utf16).utf8_passthru(true).strip_bom(true);
        Ok(Self { input: builder.build(Cursor::new(head).chain(input)), pending: Vec::new() })
    }

    /// Adds some more text to `text`, and tells whether the file goes on.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let goes_on = self.input.by_ref().take(CHUNK).read_to_end(&mut self.pending)? > 0;
        let whole = if goes_on { whole_part(&self.pending) } else { self.pending.len() };
        let decoded = decode(&self.pending[..whole]);
        text.push_str(&with_plain_line_ends(&decoded));
        self.pending.drain(..whole);
        Ok(goes_on)
    }
}

/// Without a mark, UTF-16 shows in the zeros of its ASCII characters.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let is_most =
        |first: usize| zeros(first) > head.len() / 4 && zeros(1 - first) <= head.len() / 32;
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if is_most(1) => Some(UTF_16LE),
        _ => is_most(0).then_some(UTF_16BE),
    }
}

fn other_kind(head: &[u8]) -> Option<FileKind> {
    const DOCUMENTS: &[&[u8]] =
        &[b"%PDF-", b"{\\rtf", b"\xD0\xCF\x11\xE0", b"<!doctype", b"<html", b"<?xml"];
    const ARCHIVES: &[&[u8]] = &[
        b"PK\x03\x04",
        b"\x1F\x8B",
        b"BZh9",
        b"\x28\xB5\x2F\xFD",
        b"\xFD7zXZ",
        b"7z\xBC\xAF",
        b"Rar!",
    ];
    const IMAGES: &[&[u8]] = &[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8", b"<svg"];
    let start = head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head).trim_ascii_start();
    let starts_with_any = |marks: &[&[u8]]| {
        marks
            .iter()
            .any(|mark| start.get(..mark.len()).is_some_and(|s| s.eq_ignore_ascii_case(mark)))
    };
    // Office files are zip archives, whose first member gives them away.
    let has = |name: &str| memchr::memmem::find(head, name.as_bytes()).is_some();
    let is_office = start.starts_with(b"PK") && [".xml", "mimetype", "_rels/"].into_iter().any(has);
    // Zeros at the very end are padding, and a single one is an accident.
    let content = &head[..head.iter().rposition(|&byte| byte != 0).unwrap_or(0)];
    match () {
        () if is_office || starts_with_any(DOCUMENTS) => Some(FileKind::Document),
        () if starts_with_any(ARCHIVES) => Some(FileKind::Archive),
        () if starts_with_any(IMAGES) => Some(FileKind::Image),
        () => memchr::memchr_iter(0, content).nth(1).map(|_| FileKind::Binary),
    }
}

/// How many bytes can be decoded without knowing those that follow.
fn whole_part(bytes: &[u8]) -> usize {
    let after_line = memchr::memrchr(b'\n', bytes).map(|at| at + 1);
    let before_character = || bytes.iter().rposition(|&byte| !matches!(byte, 0x80..=0xBF));
    after_line.or_else(before_character).filter(|&length| length > 0).unwrap_or(bytes.len())
}

/// Files are joined from many sources, so each line that is not UTF-8 is decoded by itself.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let legacy = legacy_encoding(lines().filter(|line| str::from_utf8(line).is_err()));
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => Cow::from(text),
        Err(_) => legacy.decode_without_bom_handling(line).0,
    };
    lines().map(decode).collect::<String>().into()
}

/// Windows-1252, unless the text is plainly Cyrillic, as much of dama's literature is. A few names
/// are too little to tell one Latin encoding from another.
fn legacy_encoding<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut has_foreign_word = false;
    for line in lines {
        detector.feed(line, false);
        has_foreign_word |= line.windows(4).any(|bytes| bytes.iter().all(|&byte| byte >= 0xC0));
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    if has_foreign_word && [WINDOWS_1251, KOI8_U].contains(&guess) { guess } else { WINDOWS_1252 }
}

fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    // Word processors have line and page breaks of their own.
    const BREAKS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    let is_plain = memchr::memchr3(b'\r', 0xB, 0xC, text.as_bytes()).is_none()
        && memchr::memchr3_iter(0x85, 0xA8, 0xA9, text.as_bytes())
            .all(|last| !text[text.floor_char_boundary(last)..].starts_with(BREAKS));
    if is_plain { text.into() } else { text.replace("\r\n", "\n").replace(BREAKS, "\n").into() }
}
