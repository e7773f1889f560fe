//! The extractors that control access to the desk. A handler that takes one serves only a signed-in
//! teacher, and a class that the teacher neither owns nor shares is a 404.

use std::ops::Deref;

use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
    response::Redirect,
};
use maud::Markup;
use tabuleiro_classroom::{
    Class, ClassId, ClassTournament, Pupil, SchoolRules, Session, TournamentId,
};
use tabuleiro_store::Teacher;
use tabuleiro_text::{Lang, say};

use super::warnings::warnings;
use crate::server::{App, Visitor, WebError};

/// A teacher who has signed in.
pub struct Desk {
    pub app: App,
    pub visitor: Visitor,
    pub lang: Lang,
    pub teacher: Teacher,
    /// The warnings to show at the top of the page.
    pub warnings: Markup,
}

/// A signed-in teacher, and the class in the URL, which they own or share.
pub struct AtClass {
    desk: Desk,
    pub class: Class,
    /// What covered the pupils' pages when the request came.
    pub session: Session,
}

/// An [`AtClass`], and the pupil in the URL, who is or has been in the class.
pub struct AtPupil(pub AtClass, pub Pupil);

/// An [`AtClass`], and the class's tournament in the URL.
pub struct AtTournament(pub AtClass, pub ClassTournament);

impl Desk {
    pub async fn of(app: App, visitor: Visitor) -> Result<Option<Self>, WebError> {
        let Some(teacher) = visitor.teacher.clone() else { return Ok(None) };
        let warnings = warnings(&app, &teacher, visitor.lang).await?;
        Ok(Some(Self { app, lang: visitor.lang, visitor, teacher, warnings }))
    }

    pub fn require_host(&self) -> Result<(), WebError> {
        self.visitor.is_host.then_some(()).ok_or(WebError::NotHost)
    }

    /// Goes to one of the teacher's classes. Any other is not found.
    pub async fn at(self, id: &ClassId) -> Result<AtClass, WebError> {
        let class = self.app.store.class(&self.teacher, id).await?.ok_or(WebError::NotFound)?;
        Ok(AtClass { session: self.app.store.session(id).await?, desk: self, class })
    }
}

impl AtClass {
    /// The path of one of the class's pages, such as `/wall`.
    pub fn address(&self, rest: &str) -> String {
        address_of(&self.class, rest)
    }

    pub fn back_to(&self, rest: &str) -> Redirect {
        Redirect::to(&self.address(rest))
    }

    pub fn is_owner(&self) -> bool {
        self.class.owner == self.teacher.id
    }

    pub fn require_owner(&self) -> Result<(), WebError> {
        self.is_owner()
            .then_some(())
            .ok_or_else(|| WebError::refused(say!(self.lang, "class-sharing.only-owner")))
    }

    /// The rules that the class plays by, unless nobody has set any.
    pub async fn rules(&self) -> Result<Option<SchoolRules>, WebError> {
        Ok(self.app.store.class_rules(&self.class.id).await?.in_force())
    }

    pub async fn pupils(&self) -> Result<Vec<Pupil>, WebError> {
        Ok(self.app.store.pupils(&self.class).await?)
    }
}

pub fn address_of(class: &Class, rest: &str) -> String {
    format!("/desk/classes/{}{rest}", class.id)
}

impl Deref for AtClass {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

pub async fn parameter(parts: &mut Parts, name: &str) -> Result<String, WebError> {
    let all =
        RawPathParams::from_request_parts(parts, &()).await.map_err(|_| WebError::NotFound)?;
    all.iter()
        .find(|(key, _)| *key == name)
        .map(|(_, value)| value.into())
        .ok_or(WebError::NotFound)
}

impl FromRequestParts<App> for Desk {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, WebError> {
        let visitor = parts.extensions.get().cloned().ok_or(WebError::NotTeacher)?;
        Self::of(app.clone(), visitor).await?.ok_or(WebError::NotTeacher)
    }
}

impl FromRequestParts<App> for AtClass {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, WebError> {
        let desk = Desk::from_request_parts(parts, app).await?;
        let id = ClassId::read(&parameter(parts, "class").await?).ok_or(WebError::NotFound)?;
        desk.at(&id).await
    }
}

impl FromRequestParts<App> for AtPupil {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, WebError> {
        let (at, id) =
            (AtClass::from_request_parts(parts, app).await?, parameter(parts, "pupil").await?);
        let pupil = app
            .store
            .pupils_ever(&at.class.id)
            .await?
            .into_iter()
            .find(|pupil| pupil.id.as_str() == id);
        Ok(Self(at, pupil.ok_or(WebError::NotFound)?))
    }
}

impl FromRequestParts<App> for AtTournament {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, WebError> {
        let at = AtClass::from_request_parts(parts, app).await?;
        let id = TournamentId::read(&parameter(parts, "tournament").await?);
        let saved = app.store.tournament(&at.class, &id.ok_or(WebError::NotFound)?).await?;
        Ok(Self(at, saved.ok_or(WebError::NotFound)?))
    }
}
