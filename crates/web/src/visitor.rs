//! Who is asking. There are no accounts: a browser is known by a random token in a cookie.

use std::net::IpAddr;

use axum::{
    extract::{Query, Request},
    http::{HeaderMap, header},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::Deserialize;
use tabuleiro_store::{Listing, SavedGame, Token};
use tabuleiro_table::Sides;
use tabuleiro_text::Lang;

use crate::Settings;

const DEVICE_COOKIE: &str = "tabuleiro-device";
const LANG_COOKIE: &str = "tabuleiro-lang";

#[derive(Clone)]
pub struct Visitor {
    pub lang: Lang,
    /// Whether this request switches the language, with `?lang=`.
    switches_lang: bool,
    /// The browser's token. It is a new one if the browser has none yet.
    pub device: Token,
    /// Whether they sit at the server's own machine.
    is_host: bool,
}

#[derive(Deserialize)]
struct LangQuery {
    lang: String,
}

impl Visitor {
    pub fn of(request: &Request, address: IpAddr, settings: &Settings) -> Self {
        let (headers, cookies) = (request.headers(), CookieJar::from_headers(request.headers()));
        let query = Query::<LangQuery>::try_from_uri(request.uri()).ok();
        let switched = query.and_then(|query| Lang::from_tag(&query.lang));
        let remembered = cookies.get(LANG_COOKIE).and_then(|cookie| Lang::from_tag(cookie.value()));
        let preferred = preferred_lang(headers).filter(|_| !settings.insist_on_lang);
        let device = cookies.get(DEVICE_COOKIE).and_then(|cookie| Token::read(cookie.value()));
        let is_proxied =
            ["forwarded", "x-forwarded-for"].iter().any(|&name| headers.contains_key(name));
        Self {
            lang: switched.or(remembered).or(preferred).unwrap_or(settings.lang),
            switches_lang: switched.is_some(),
            device: device.unwrap_or_else(Token::random),
            is_host: address.to_canonical().is_loopback() && !is_proxied,
        }
    }

    /// The sides that they may act for. The host may take up any game at one screen, so that a
    /// cleared cookie or another browser loses none.
    pub fn seats(&self, game: &SavedGame) -> Sides<bool> {
        if self.is_host && game.shared_screen {
            Sides::from_fn(|side| !game.table.setup().is_computer(side))
        } else {
            game.sides_of(&self.device)
        }
    }

    /// Their latest games. The host's are everybody's.
    pub fn listing(&self, finished: bool, most: u32) -> Listing<'_> {
        Listing { holder: (!self.is_host).then_some(&self.device), finished, skip: 0, most }
    }

    pub fn remember_device(&self) -> CookieJar {
        lasting(DEVICE_COOKIE, self.device.reveal())
    }

    pub fn remember_lang(&self) -> Option<CookieJar> {
        self.switches_lang.then(|| lasting(LANG_COOKIE, self.lang.tag()))
    }
}

fn preferred_lang(headers: &HeaderMap) -> Option<Lang> {
    let accepted = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
    accept_language::parse(accepted).iter().find_map(|tag| Lang::from_tag(tag))
}

/// A cookie that outlasts the browser's session.
pub fn lasting(name: &'static str, value: &str) -> CookieJar {
    // Browsers keep no cookie for longer.
    let lifetime = time::Duration::days(400);
    let cookie = Cookie::build((name, value.to_owned())).path("/").max_age(lifetime);
    CookieJar::new().add(cookie.http_only(true).same_site(SameSite::Lax))
}
