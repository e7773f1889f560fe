//! What stands around every route: who may ask, how often, and how a refusal is worded.

use std::net::{IpAddr, SocketAddr};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{HeaderName, HeaderValue, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tower_http::csrf::ProtectionError;

use crate::{app::App, problem::Problem, visitor::Visitor};

/// Endings of names that nobody can register on the internet.
const LOCAL_SUFFIXES: [&str; 8] =
    [".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test"];

const JSON_ROUTES: [&str; 8] = [
    "/api/",
    "/healthz",
    "/table/",
    "/study/games",
    "/study/tree",
    "/study/analysis",
    "/study/choices",
    "/study/position",
];

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn guard(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let visitor = Visitor::of(&request, peer.ip(), &app.settings);
    let path = request.uri().path();
    let wants_json = JSON_ROUTES.iter().any(|start| path.starts_with(start));
    request.extensions_mut().insert(visitor.clone());

    let mut response = match admit(&app, &request, peer.ip()) {
        Ok(()) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    if let Some(problem) = problem_of(&mut response) {
        response = problem.worded(visitor.lang, wants_json);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    (visitor.remember_lang(), response).into_response()
}

fn admit(app: &App, request: &Request, address: IpAddr) -> Result<(), Problem> {
    if let Some(quota) = &app.quota {
        quota.admit(address).map_err(Problem::TooMany)?;
    }
    match request.headers().get(header::HOST) {
        Some(host) if !is_local(host) => Err(Problem::ForeignHost),
        _ => Ok(()),
    }
}

/// A site that points its own name at this machine would count as our origin, so a public name
/// is never ours.
fn is_local(host: &HeaderValue) -> bool {
    let Ok(authority) = Authority::try_from(host.as_bytes()) else { return false };
    let name = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
    !name.contains('.')
        || name.parse::<IpAddr>().is_ok()
        || LOCAL_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

/// The problem that a response stands for, be it ours or a library's, which would be in English.
fn problem_of(response: &mut Response) -> Option<Problem> {
    let is_plain_text = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/plain"));
    if response.extensions().get::<ProtectionError>().is_some() {
        Some(Problem::OtherSite)
    } else if response.status().is_client_error() && is_plain_text {
        Some(Problem::from_status(response.status()))
    } else {
        response.extensions_mut().remove()
    }
}
