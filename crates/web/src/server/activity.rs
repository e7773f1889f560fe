//! Infers from requests whether a class is in progress, so that the computer can be kept awake, and whether the
//! server is idle.

use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{Method, header},
    middleware::Next,
    response::Response,
};
use parking_lot::Mutex;

/// A class is over after this long with no request from its pages or devices.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15 * 60);
/// A page that is left open polls forever, so a class also ends after this long with no user
/// action. It is two lessons, because a round on wooden boards can take a whole one.
const UNATTENDED_TIMEOUT: Duration = Duration::from_secs(2 * 60 * 60);
/// The server is idle after this long with no user action. The computer's reply to a move comes sooner.
const QUIET_TIME: Duration = Duration::from_secs(3);
/// The path prefixes of a class's pages: the desk's, the projector's and the pupils'.
const CLASS_PATHS: [&str; 5] =
    ["/desk/classes/", "/desk/championships/", "/desk/network", "/connect", "/class"];

/// Whether a class is in progress. Clones share the state.
#[derive(Clone, Debug, Default)]
pub struct ClassActivity(Arc<Mutex<LastActivity>>);

#[derive(Debug, Default)]
struct LastActivity {
    /// The last request from a class's page, or from another device.
    class_request: Option<Instant>,
    /// The last request that a person made, as opposed to a page's polling.
    user_action: Option<Instant>,
}

impl ClassActivity {
    /// Whether the computer should stay awake.
    pub fn is_on(&self) -> bool {
        self.is_on_at(Instant::now())
    }

    /// When a person last acted, if anybody has.
    pub(crate) fn last_action(&self) -> Option<Instant> {
        self.0.lock().user_action
    }

    /// Whether background work may use the processor.
    pub(crate) fn is_idle(&self) -> bool {
        self.last_action().is_none_or(|moment| moment.elapsed() >= QUIET_TIME)
    }

    fn is_on_at(&self, now: Instant) -> bool {
        let last = self.0.lock();
        let is_within =
            |moment: Option<Instant>, timeout| moment.is_some_and(|at| now - at < timeout);
        is_within(last.class_request, IDLE_TIMEOUT)
            && is_within(last.user_action, UNATTENDED_TIMEOUT)
    }

    /// Starts a class without a request, when the server starts open to the network.
    pub(crate) fn expect_class(&self) {
        self.record(RequestKind { is_from_class: true, is_user_action: true }, Instant::now());
    }

    /// Counts a pupil's open socket as a request of the class's.
    pub(crate) fn note_device(&self) {
        self.record(RequestKind { is_from_class: true, is_user_action: false }, Instant::now());
    }

    fn record(&self, kind: RequestKind, now: Instant) {
        let mut last = self.0.lock();
        last.class_request = kind.is_from_class.then_some(now).or(last.class_request);
        last.user_action = kind.is_user_action.then_some(now).or(last.user_action);
    }
}

/// Which of the two times in [`LastActivity`] a request updates.
#[derive(Clone, Copy)]
struct RequestKind {
    is_from_class: bool,
    is_user_action: bool,
}

impl RequestKind {
    fn of(request: &Request, peer: SocketAddr) -> Self {
        let path = request.uri().path();
        let is_other_device = !peer.ip().is_loopback() && path != "/healthz";
        // A script's `fetch` accepts anything. A browser that opens a page asks for HTML.
        let accept = request.headers().get(header::ACCEPT);
        let is_navigation = accept.is_some_and(|types| types.as_bytes().starts_with(b"text/html"));
        Self {
            is_from_class: is_other_device
                || CLASS_PATHS.iter().any(|start| path.starts_with(start)),
            is_user_action: request.method() == Method::POST || is_navigation,
        }
    }
}

/// The middleware that records each request, except those refused with a 4xx status.
pub async fn observe(
    State(activity): State<ClassActivity>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let kind = RequestKind::of(&request, peer);
    let response = next.run(request).await;
    if !response.status().is_client_error() {
        activity.record(kind, Instant::now());
    }
    response
}

#[cfg(test)]
mod tests {
    use axum::body::Body;

    use super::*;

    const HOST: [u8; 4] = [127, 0, 0, 1];
    const PHONE: [u8; 4] = [192, 0, 2, 7];

    /// The minutes for which a class is on after one request, while another comes every minute.
    fn minutes_on(first: (&str, [u8; 4]), repeated: (&str, [u8; 4])) -> usize {
        let kind = |(line, peer): (&str, [u8; 4])| {
            let (verb, path) = line.split_once(' ').unwrap();
            let request = match verb {
                "open" => Request::get(path).header(header::ACCEPT, "text/html,*/*"),
                "poll" => Request::get(path).header(header::ACCEPT, "*/*"),
                _ => Request::post(path),
            };
            RequestKind::of(&request.body(Body::empty()).unwrap(), (peer, 1).into())
        };
        let (activity, start) = (ClassActivity::default(), Instant::now());
        activity.record(kind(first), start);
        let is_on = |&minute: &u64| {
            let now = start + Duration::from_secs(60 * minute);
            activity.record(kind(repeated), now);
            activity.is_on_at(now)
        };
        (0..600).filter(is_on).count()
    }

    #[test]
    fn only_a_recent_action_of_a_person_keeps_the_server_from_idling() {
        let is_idle_after = |is_user_action, ago| {
            let activity = ClassActivity::default();
            activity.record(
                RequestKind { is_from_class: true, is_user_action },
                Instant::now().checked_sub(ago).unwrap(),
            );
            activity.is_idle()
        };
        assert!(is_idle_after(false, Duration::ZERO) && is_idle_after(true, QUIET_TIME));
        assert!(!is_idle_after(true, Duration::ZERO));
    }

    #[test]
    fn a_class_is_on_while_it_is_attended_and_no_longer() {
        let (wall, monitor) = (("open /desk/classes/a/wall", HOST), ("poll /healthz", PHONE));
        assert_eq!(minutes_on(wall, ("post /table/a", PHONE)), 600);
        assert_eq!(minutes_on(wall, monitor), 15);
        assert_eq!(minutes_on(wall, ("poll /desk/classes/a/wall", HOST)), 120);
        assert_eq!(minutes_on(wall, ("poll /class/board", PHONE)), 120);
        assert_eq!(minutes_on(("open /", HOST), ("post /table/a", HOST)), 0);
    }
}
