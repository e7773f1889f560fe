//! `tabuleiro serve`: opens the database and the port, and serves until it is told to stop.

mod announcement;

use std::{
    io::{self, Write},
    net::Ipv4Addr,
    num::NonZeroU32,
};

use announcement::announce;
use tabuleiro_store::Store;
use tabuleiro_text::{Lang, say};
use tabuleiro_web::{PublicUrl, Reach, Settings, Site};
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::Runtime,
    signal,
};
use tracing_subscriber::filter::LevelFilter;

use crate::{cli::ServeOptions, database, failure::Failure, school::lessons};

const DEFAULT_PORT: u16 = 8064;
/// Room for a thousand pupils behind one address, all opening the page in the same minute.
const DEFAULT_RATE_LIMIT: u32 = 60_000;
/// After a restart, everybody comes back at once.
const BACKLOG: u32 = 4096;
const MOST_FILES: u64 = 60_000;

pub struct Server {
    pub options: ServeOptions,
    pub lang: Lang,
    /// Whether `--lang` named the language.
    pub lang_was_chosen: bool,
    pub opens_browser: bool,
}

impl Server {
    pub fn run(self) -> Result<(), Failure> {
        tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(LevelFilter::ERROR).init();
        crate::engine::tables::load_in_background(self.lang);
        Runtime::new()?.block_on(self.serve())
    }

    async fn serve(self) -> Result<(), Failure> {
        let (options, lang) = (&self.options, self.lang);
        let location = database::locate(&options.database, lang)?;
        let public_url = self.public_url()?;
        let lessons = lessons::load(options.lessons.as_slice(), lang)?;
        for fault in &lessons.faults {
            let _ = writeln!(io::stderr(), "{fault}");
        }
        // The port comes first, so that a second start touches no file.
        let listener = self.listen()?;
        let port = listener.local_addr()?.port();
        let store = Store::open(&location).await;
        let store = store.map_err(|error| database::unusable(&location, &error, lang))?;

        let local = if options.lan { Reach::Lan(port) } else { Reach::Machine };
        let reach = public_url.map_or(local, Reach::Public);
        let settings = Settings {
            lang,
            insist_on_lang: self.lang_was_chosen,
            rate_limit: NonZeroU32::new(options.rate_limit.unwrap_or(DEFAULT_RATE_LIMIT)),
            most_sockets: most_sockets(),
            reach: reach.clone(),
            lessons,
        };
        let (site, stop) = (Site::open(store.clone(), settings).await, told_to_stop()?);
        let own_url = format!("http://{}:{port}/", Ipv4Addr::LOCALHOST);
        announce(&own_url, &reach, &location, lang);
        if self.opens_browser && has_desktop() {
            // If no browser opens, the printed address still serves.
            std::thread::spawn(move || webbrowser::open(&own_url));
        }
        let result = site.serve(listener, stop).await;
        store.close().await;
        Ok(result?)
    }

    fn public_url(&self) -> Result<Option<PublicUrl>, Failure> {
        let malformed = || Failure::Unusable(say!(self.lang, "public-url-malformed"));
        self.options
            .public_url
            .as_ref()
            .map(|it| PublicUrl::read(it).ok_or_else(malformed))
            .transpose()
    }

    fn listen(&self) -> Result<TcpListener, Failure> {
        let address = if self.options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let port = self.options.port.unwrap_or(DEFAULT_PORT);
        let listener = TcpSocket::new_v4().and_then(|socket| {
            // On Windows it would let two servers share the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind((address, port).into())?;
            socket.listen(BACKLOG)
        });
        listener.map_err(|error| {
            let is_busy = error.kind() == io::ErrorKind::AddrInUse;
            let id = if is_busy { "port-busy" } else { "port-refused" };
            Failure::Unusable(say!(self.lang, id, port = port, cause = error.to_string()))
        })
    }
}

/// Each is an open file, and so is the connection that its player's moves come by.
fn most_sockets() -> usize {
    let files = rlimit::increase_nofile_limit(MOST_FILES).unwrap_or(1024).min(MOST_FILES);
    files as usize / 3
}

/// Without a desktop, a text browser would take over the terminal.
fn has_desktop() -> bool {
    let hints = ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    cfg!(any(windows, target_os = "macos"))
        || hints.iter().any(|name| std::env::var_os(name).is_some())
}

/// It listens from now on, before it is awaited.
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let [mut interrupt, mut terminate] = {
        use signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (signal::windows::ctrl_c()?, signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
