//! Typed ids, so that the compiler tells a pupil's id from a class's or a game's.

use std::{borrow::Borrow, fmt};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

const ID_BYTES: usize = 10;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            /// A new id, which cannot be guessed if `rng` is a secure generator.
            pub fn random(rng: &mut impl Rng) -> Self {
                Self(hex::encode(rng.random::<[u8; ID_BYTES]>()))
            }

            /// Parses an id from outside, which must be 20 hexadecimal digits.
            pub fn read(text: &str) -> Option<Self> {
                let is_hex = text.bytes().all(|byte| byte.is_ascii_hexdigit());
                (is_hex && text.len() == 2 * ID_BYTES).then(|| Self(text.to_owned()))
            }

            /// Wraps an id from the database, without checking it.
            pub fn from_stored(text: String) -> Self {
                Self(text)
            }

            /// The id as it is stored and written in URLs.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    )*};
}

ids! {
    /// Identifies a championship.
    ChampionshipId,
    /// Identifies a class.
    ClassId,
    /// Identifies one entry in a championship.
    EntrantId,
    /// Identifies a game. Anybody who knows the id may watch the game.
    GameId,
    /// The secret in a link to a championship, for parents or for volunteers.
    LinkId,
    /// Identifies an item of a teacher's material.
    MaterialId,
    /// Identifies one asking of a question, so that a late answer cannot count for the next.
    PollId,
    /// Identifies a score sheet, among one pupil's.
    ScoreSheetId,
    /// Identifies a task.
    TaskId,
    /// Identifies a pupil. It is not a secret.
    PupilId,
    /// Identifies a teacher.
    TeacherId,
    /// Identifies a term.
    TermId,
    /// Identifies a tournament.
    TournamentId,
}

/// Identifies a browser, by the hash of the token in its cookie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceId(String);

impl DeviceId {
    /// Wraps the hash of a device's token.
    pub fn from_hash(hash: String) -> Self {
        Self(hash)
    }

    /// The hash, as it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
