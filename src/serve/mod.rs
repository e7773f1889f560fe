//! `tabuleiro serve`: opens the database and the port, and serves until it is told to stop.

mod announcement;
pub mod desktop;

use std::{
    io::{self, Write},
    net::Ipv4Addr,
    num::NonZeroU32,
};

use announcement::{announce, announce_first_link};
use tabuleiro_store::Store;
use tabuleiro_text::{Lang, say};
use tabuleiro_web::{PublicUrl, Reach, Settings, Site};
use tokio::{net::TcpListener, runtime::Runtime, signal};
use tracing_subscriber::filter::LevelFilter;

use crate::{cli::ServeOptions, database, failure::Failure, school::lessons};

pub const DEFAULT_PORT: u16 = 8064;
/// Room for a thousand pupils behind one address, all opening the page in the same minute.
const DEFAULT_RATE_LIMIT: u32 = 60_000;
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
        if self.opens_browser && desktop::is_serving(DEFAULT_PORT) {
            let url = own_origin(DEFAULT_PORT);
            writeln!(io::stderr(), "{}", say!(lang, "serve-already", url = &url))?;
            desktop::open(&url);
            return Ok(());
        }
        // The port comes first, so that a second start touches no file.
        let listener = self.listen()?;
        let port = listener.local_addr()?.port();
        let store = Store::open(&location).await;
        let store = store.map_err(|error| database::unusable(&location, &error, lang))?;

        let local = if options.lan { Reach::Lan(port) } else { Reach::Machine };
        let settings = Settings {
            lang,
            insist_on_lang: self.lang_was_chosen,
            rate_limit: NonZeroU32::new(options.rate_limit.unwrap_or(DEFAULT_RATE_LIMIT)),
            most_sockets: most_sockets(),
            reach: public_url.map_or(local, Reach::Public),
            lessons,
        };
        let (site, stop) = (Site::open(store.clone(), settings).await, told_to_stop()?);
        let (reach, own_url) = (site.listen_on(listener).await, own_origin(port) + "/");
        announce(&own_url, &reach, &location, lang);
        announce_first_link(&store, &reach, lang).await;
        if self.opens_browser {
            std::thread::spawn(move || desktop::open(&own_url));
        }
        let result = site.serve(stop).await;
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
        let port = self.options.port.unwrap_or(DEFAULT_PORT);
        tabuleiro_web::listen(port, self.options.lan).map_err(|error| {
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

pub fn own_origin(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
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
