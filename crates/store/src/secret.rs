//! Names that cannot be guessed.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The name of a game. Whoever knows it may watch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub(crate) String);

/// What a player shows to act for a side. Only its hash is stored.
#[derive(Clone, PartialEq, Eq)]
pub struct Token {
    text: String,
    /// Whether it is a pupil's id, which nobody can show, and which is stored as it is.
    is_pupil: bool,
}

impl GameId {
    const BYTES: usize = 10;

    pub(crate) fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; Self::BYTES]>()))
    }

    /// Reads a text that has the shape of an id.
    pub fn read(text: &str) -> Option<Self> {
        is_hex(text, Self::BYTES).then(|| Self(text.to_owned()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Token {
    const BYTES: usize = 24;

    /// A new token.
    pub fn random() -> Self {
        Self { text: hex::encode(rand::random::<[u8; Self::BYTES]>()), is_pupil: false }
    }

    /// Reads a text that has the shape of a token.
    pub fn read(text: &str) -> Option<Self> {
        is_hex(text, Self::BYTES).then(|| Self { text: text.to_owned(), is_pupil: false })
    }

    pub(crate) fn of_pupil(id: &str) -> Self {
        Self { text: id.to_owned(), is_pupil: true }
    }

    /// The token itself, for its holder's eyes only.
    pub fn reveal(&self) -> &str {
        &self.text
    }

    pub(crate) fn hash(&self) -> String {
        if self.is_pupil { self.text.clone() } else { hash(&self.text) }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}

/// An id for anything else, of the same shape as a game's.
pub(crate) fn new_id() -> String {
    GameId::random().0
}

pub(crate) fn is_id(text: &str) -> bool {
    is_hex(text, GameId::BYTES)
}

pub(crate) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
