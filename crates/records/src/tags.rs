//! A game's tags.

use compact_str::CompactString;

/// Names and values, in the order that they were given. Names match in any case.
///
/// ```
/// let tags: tabuleiro_records::Tags = [("White", "Ana"), ("Black", "?")].into_iter().collect();
/// assert_eq!((tags.get("white"), tags.known("Black")), (Some("Ana"), None));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(CompactString, CompactString)>);

impl Tags {
    /// The value of the first tag called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The same, unless it is blank or stands for "unknown", as `?`, `-` and `????.??.??` do.
    pub fn known(&self, name: &str) -> Option<&str> {
        let value = self.get(name)?.trim();
        value.contains(|c| !matches!(c, '?' | '.' | '-')).then_some(value)
    }

    /// Every name and its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl<N: AsRef<str>, V: AsRef<str>> FromIterator<(N, V)> for Tags {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(tags: I) -> Self {
        let own = |(name, value): (N, V)| (CompactString::new(name), CompactString::new(value));
        Self(tags.into_iter().map(own).collect())
    }
}
