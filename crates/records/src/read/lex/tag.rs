//! Tags, with whichever quotes they have kept.

use std::borrow::Cow;

use super::{
    chars::{is_blank, is_quote},
    line_length, near,
};

/// The name after `[`, and what follows it past any spaces.
fn name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let length = inside.find(|c: char| !(c.is_alphanumeric() || matches!(c, '_' | '-')))?;
    let (name, rest) = inside.split_at(length);
    let rest = rest.trim_start_matches(|c| is_blank(c) || matches!(c, ':' | '='));
    name.starts_with(char::is_alphabetic).then_some((name, rest))
}

/// Whether a text starts with a tag, beyond doubt.
pub fn opens_tag(text: &str) -> bool {
    let text = text.trim_start_matches(is_blank);
    text.starts_with('[') && name(near(text)).is_some_and(|(_, rest)| rest.starts_with(is_quote))
}

/// The length of the tag that a text starts with. Without quotes, it must fill its line.
pub fn scan(text: &str, opens_line: bool) -> Option<usize> {
    let (name, value) = name(text)?;
    let start = text.len() - value.len();
    if !value.starts_with(is_quote) {
        let line = near(value).trim_end();
        let is_word = name.len() > 2 && name.chars().all(char::is_alphabetic);
        return (opens_line && is_word && line.ends_with(']')).then_some(start + line.len());
    }
    for at in memchr::memchr2_iter(b']', b'\n', value.as_bytes()) {
        let before = value[..at].trim_end_matches(is_blank);
        if value.as_bytes()[at] == b'\n' {
            return Some(start + at);
        }
        let quoted = before.strip_suffix(is_quote).filter(|quoted| !quoted.is_empty());
        let is_escaped =
            |quoted: &str| (quoted.len() - quoted.trim_end_matches('\\').len()) % 2 == 1;
        if quoted.is_some_and(|quoted| !is_escaped(quoted) && quotes_match(before)) {
            return Some(start + at + 1);
        }
    }
    Some(start + line_length(value))
}

/// Inside straight quotes, no other kind closes the value, and an apostrophe closes only its own.
fn quotes_match(quoted: &str) -> bool {
    ['"', '\''].into_iter().all(|quote| quoted.starts_with(quote) == quoted.ends_with(quote))
}

/// The name and the value of a tag that [`scan`] found.
pub fn tag_parts(tag: &str) -> (&str, Cow<'_, str>) {
    let (name, value) = name(tag).unwrap_or_default();
    let value = value.trim_end_matches(is_blank);
    let value = value.strip_suffix(']').unwrap_or(value).trim_end_matches(is_blank);
    let value = value.strip_prefix(is_quote).unwrap_or(value);
    let value = value.strip_suffix(is_quote).unwrap_or(value);
    if !value.contains('\\') {
        return (name, value.into());
    }
    let mut characters = value.chars().peekable();
    let unescaped = std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next_if(|&c| c == '\\' || is_quote(c)).or(Some('\\')),
        other => Some(other),
    });
    (name, unescaped.collect())
}
