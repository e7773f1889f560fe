//! Teachers, their sessions, and the one-time links that set a password. Sessions and links are
//! auth tokens, stored in the table `passes`.

use tabuleiro_classroom::TeacherId;
use tabuleiro_table::{Millis, Name};

use crate::{
    AuthToken, Store, StoreError,
    columns::{self, now},
    database::Row,
    secret::hash,
    statement::{Statement, sql},
};

const HOUR: Millis = 3_600_000;
const SESSION_LIFETIME: Millis = 12 * HOUR;
const LINK_LIFETIME: Millis = 24 * HOUR;
/// Too many to guess, so a fast hash is enough.
const RECOVERY_DIGITS: usize = 24;
const SET_RECOVERY_HASH: &str = "UPDATE teachers SET recovery_hash = $2 WHERE id = $1";

/// A teacher's account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teacher {
    /// The id in forms.
    pub id: TeacherId,
    /// `None` until a recovery code is printed.
    pub recovery_hash: Option<String>,
    /// The name to sign in with.
    pub name: Name,
    /// `None` after a reset, until the reset link is used.
    pub password_hash: Option<String>,
}

/// What a one-time link lets its holder do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// Become the first teacher, while there is none.
    First,
    /// Become an additional teacher.
    Invitation,
    /// Set this teacher's password.
    Reset(Teacher),
}

impl Teacher {
    /// Finds a teacher by name, ignoring case and accents.
    pub fn named<'a>(teachers: &'a [Self], name: &Name) -> Option<&'a Self> {
        name.find_in(teachers, |teacher| Some(&teacher.name))
    }
}

fn teacher(row: &Row) -> Result<Teacher, StoreError> {
    Ok(Teacher {
        id: TeacherId::from_stored(row.get("id")?),
        recovery_hash: row.get("recovery_hash")?,
        name: columns::name(row)?,
        password_hash: row.get("password_hash")?,
    })
}

fn insert_auth_token(
    token: &AuthToken,
    kind: &str,
    teacher: Option<&TeacherId>,
    lifetime: Millis,
) -> Statement {
    sql!(
        "INSERT INTO passes (token_hash, kind, teacher_id, expires_at) VALUES ($1, $2, $3, $4)",
        token.hash(),
        kind,
        teacher,
        now() + lifetime
    )
}

/// The statements that set a password, and revoke the teacher's sessions and links.
fn password_change(teacher: &Teacher, hash: Option<&str>) -> [Statement; 2] {
    [
        sql!("UPDATE teachers SET password_hash = $2 WHERE id = $1", &teacher.id, hash),
        sql!("DELETE FROM passes WHERE teacher_id = $1", &teacher.id),
    ]
}

impl Store {
    /// Every teacher, the oldest account first.
    pub async fn teachers(&self) -> Result<Vec<Teacher>, StoreError> {
        self.readers
            .rows(&sql!("SELECT * FROM teachers ORDER BY created_at, id"))
            .await?
            .iter()
            .map(teacher)
            .collect()
    }

    /// Renames a teacher. Returns false if a colleague has the name.
    pub async fn rename_teacher(&self, teacher: &Teacher, name: &Name) -> Result<bool, StoreError> {
        let is_namesake =
            |other: &Teacher| other.id != teacher.id && other.name.key() == name.key();
        if self.teachers().await?.iter().any(is_namesake) {
            return Ok(false);
        }
        let update = "UPDATE teachers SET name = $3, login = $4 WHERE id = $1 AND name = $2
            AND NOT EXISTS (SELECT 1 FROM teachers WHERE login = $4 AND id <> $1)";
        let update = sql!(update, &teacher.id, teacher.name.as_str(), name.as_str(), name.key());
        self.write(update, []).await?.then_some(true).ok_or(StoreError::Conflict)
    }

    /// The teacher whose unexpired session this is.
    pub async fn teacher(&self, session: &AuthToken) -> Result<Option<Teacher>, StoreError> {
        self.teacher_with_token(session, "session").await
    }

    async fn teacher_with_token(
        &self,
        token: &AuthToken,
        kind: &str,
    ) -> Result<Option<Teacher>, StoreError> {
        let find = "SELECT teachers.* FROM passes JOIN teachers ON id = teacher_id
            WHERE token_hash = $1 AND kind = $2 AND expires_at > $3";
        self.readers
            .rows(&sql!(find, token.hash(), kind, now()))
            .await?
            .first()
            .map(teacher)
            .transpose()
    }

    /// Starts a session, which lasts for a school day.
    pub async fn sign_in(&self, teacher: &Teacher) -> Result<AuthToken, StoreError> {
        let token = AuthToken::random();
        let expired = sql!("DELETE FROM passes WHERE expires_at <= $1", now());
        self.write(
            insert_auth_token(&token, "session", Some(&teacher.id), SESSION_LIFETIME),
            [expired],
        )
        .await?;
        Ok(token)
    }

    /// Ends a session.
    pub async fn sign_out(&self, session: &AuthToken) -> Result<(), StoreError> {
        self.write(sql!("DELETE FROM passes WHERE token_hash = $1", session.hash()), [])
            .await
            .map(drop)
    }

    /// Replaces a password, ends all the teacher's sessions, and returns a new one.
    pub async fn change_password(
        &self,
        teacher: &Teacher,
        hash: &str,
    ) -> Result<AuthToken, StoreError> {
        let [first, second] = password_change(teacher, Some(hash));
        self.write(first, [second]).await?;
        self.sign_in(teacher).await
    }

    /// Creates a link's token, which works once within a day. A reset revokes the old password and
    /// the recovery code at once.
    pub async fn make_link(&self, link: &Link) -> Result<AuthToken, StoreError> {
        let token = AuthToken::random();
        match link {
            Link::First => {
                self.write(insert_auth_token(&token, "first", None, LINK_LIFETIME), []).await?
            }
            Link::Invitation => {
                self.write(insert_auth_token(&token, "invitation", None, LINK_LIFETIME), []).await?
            }
            Link::Reset(teacher) => {
                let [first, second] = password_change(teacher, None);
                self.write(
                    first,
                    [
                        second,
                        sql!(SET_RECOVERY_HASH, &teacher.id, None::<&str>),
                        insert_auth_token(&token, "reset", Some(&teacher.id), LINK_LIFETIME),
                    ],
                )
                .await?
            }
        };
        Ok(token)
    }

    /// Replaces a teacher's recovery code, and returns its digits.
    pub async fn make_recovery_code(&self, teacher: &Teacher) -> Result<String, StoreError> {
        let digits: String = (0..RECOVERY_DIGITS).map(|_| rand::random_range('0'..='9')).collect();
        self.write(sql!(SET_RECOVERY_HASH, &teacher.id, hash(&digits)), []).await?;
        Ok(digits)
    }

    /// The token of a link that resets the password of whoever has a recovery code. Only its digits count.
    pub async fn recover(&self, code: &str) -> Result<Option<AuthToken>, StoreError> {
        let (token, digits) =
            (AuthToken::random(), code.replace(|letter: char| !letter.is_ascii_digit(), ""));
        let insert = "INSERT INTO passes (token_hash, kind, teacher_id, expires_at)
            SELECT $1, 'reset', id, $2 FROM teachers WHERE recovery_hash = $3";
        Ok(self
            .write(sql!(insert, token.hash(), now() + LINK_LIFETIME, hash(&digits)), [])
            .await?
            .then_some(token))
    }

    /// What a link's token allows, unless it is used or expired.
    pub async fn link(&self, token: &AuthToken) -> Result<Option<Link>, StoreError> {
        let find = "SELECT kind FROM passes WHERE token_hash = $1 AND expires_at > $2";
        let Some(row) = self.readers.rows(&sql!(find, token.hash(), now())).await?.pop() else {
            return Ok(None);
        };
        Ok(match row.get("kind")? {
            "first" => Some(Link::First),
            "invitation" => Some(Link::Invitation),
            _ => self.teacher_with_token(token, "reset").await?.map(Link::Reset),
        })
    }

    /// Consumes a link and returns a session, or `None` if the link is no longer valid. A reset
    /// ignores `name`.
    pub async fn redeem_link(
        &self,
        token: &AuthToken,
        name: &Name,
        hash: &str,
    ) -> Result<Option<AuthToken>, StoreError> {
        let (id, mut rest) = match self.link(token).await? {
            None => return Ok(None),
            Some(Link::Reset(teacher)) => {
                (teacher.id.clone(), password_change(&teacher, Some(hash)).to_vec())
            }
            Some(Link::First | Link::Invitation) => {
                let id = TeacherId::random(&mut rand::rng());
                let insert = "INSERT INTO teachers (id, name, login, password_hash, created_at)
                    VALUES ($1, $2, $3, $4, $5)";
                let insert = sql!(insert, &id, name.as_str(), name.key(), hash, now());
                (id, vec![insert, sql!("DELETE FROM passes WHERE kind = 'first'")])
            }
        };
        let session = AuthToken::random();
        rest.push(insert_auth_token(&session, "session", Some(&id), SESSION_LIFETIME));
        let consume = sql!(
            "DELETE FROM passes WHERE token_hash = $1
                AND (kind <> 'first' OR NOT EXISTS (SELECT 1 FROM teachers))",
            token.hash(),
        );
        Ok(self.write_exclusively(consume, rest).await?.then_some(session))
    }
}
