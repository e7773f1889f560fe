//! Names that cannot be guessed.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The name of a game. Whoever knows it may watch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub(crate) String);

/// What a player shows to act for a side. Only its hash is stored.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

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
        Self(hex::encode(rand::random::<[u8; Self::BYTES]>()))
    }

    /// Reads a text that has the shape of a token.
    pub fn read(text: &str) -> Option<Self> {
        is_hex(text, Self::BYTES).then(|| Self(text.to_owned()))
    }

    /// The token itself, for its holder's eyes only.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub(crate) fn hash(&self) -> String {
        hash(&self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}

pub(crate) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

fn is_hex(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
