//! `tabuleiro serve`: opens the database and the port, and serves until it is told to stop.

mod announcement;
mod awake;
pub mod desktop;
mod log;

use std::{
    env,
    io::{self, Write},
    net::Ipv4Addr,
    num::NonZeroU32,
};

use announcement::{announce, announce_first_link, announce_recovery, announce_rescue};
use tabuleiro_store::{IncomingCopy, Location, OpenError, Store};
use tabuleiro_text::{Lang, id, say};
use tabuleiro_web::{Exposure, Files, PublicUrl, Settings, Site};
use tokio::{net::TcpListener, runtime::Runtime};

use crate::{
    cli::ServeOptions, database, error::CliError, folders, school::lessons,
    signals::shutdown_signal,
};

pub const DEFAULT_PORT: u16 = 8064;
/// Room for a thousand pupils behind one address, all opening the page in the same minute.
const DEFAULT_RATE_LIMIT: u32 = 60_000;
const MAX_OPEN_FILES: u64 = 60_000;

pub struct ServeCommand {
    pub options: ServeOptions,
    pub lang: Lang,
    /// Whether `--lang` named the language.
    pub is_lang_explicit: bool,
    pub opens_browser: bool,
}

impl ServeCommand {
    pub fn run(mut self) -> Result<(), CliError> {
        let _log = log::start();
        crate::engine::tables::load_in_background(self.lang);
        let mut has_opened_copy = None;
        loop {
            // Dropping a runtime ends every task that still has the database or the port.
            let (port, copy) = Runtime::new()?.block_on(self.serve(has_opened_copy))?;
            let Some(copy) = copy else { return Ok(()) };
            let installed = Runtime::new()?.block_on(copy.install());
            if let Err(error) = &installed {
                let _ = writeln!(io::stderr(), "{error}");
            }
            has_opened_copy = Some(installed.is_ok());
            (self.options.port, self.opens_browser) = (Some(port), false);
        }
    }

    /// Returns the port, and the copy that a teacher has asked to open, if that is why it stopped.
    async fn serve(
        &self,
        has_opened_copy: Option<bool>,
    ) -> Result<(u16, Option<IncomingCopy>), CliError> {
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
            return Ok((DEFAULT_PORT, None));
        }
        // Bind the port first, so that a second instance fails before it touches any file.
        let listener = self.listen()?;
        let port = listener.local_addr()?.port();
        let stop = shutdown_signal()?;
        let store = self.open(&location).await?;
        let origin = public_url.as_ref().map_or_else(|| own_origin(port), PublicUrl::origin);
        // Ignore a failure: on a full disk, the server can still serve reads.
        let _ = store.note_origin(&origin).await;

        let local = if options.lan { Exposure::Lan(port) } else { Exposure::Loopback };
        let settings = Settings {
            lang,
            insist_on_lang: self.is_lang_explicit,
            rate_limit: NonZeroU32::new(options.rate_limit.unwrap_or(DEFAULT_RATE_LIMIT)),
            max_sockets: max_sockets(),
            exposure: public_url.map_or(local, Exposure::Public),
            lessons,
            files: Files {
                database: if let Location::File(path) = &location {
                    Some(path.clone())
                } else {
                    None
                },
                program: env::current_exe().ok(),
                tables: folders::data(),
                has_opened_copy,
            },
        };
        let site = Site::open(store.clone(), settings).await;
        let (exposure, own_url) = (site.listen_on(listener).await, own_origin(port) + "/");
        announce(&own_url, &exposure, &site.origins(), &location, lang);
        announce_first_link(&store, &site.origins(), lang).await;
        // A server behind a proxy is not a teacher's laptop, and need not be kept awake.
        if !matches!(exposure, Exposure::Public(_)) {
            awake::during_classes(site.activity(), lang);
        }
        if self.opens_browser {
            std::thread::spawn(move || desktop::open(&own_url));
        }
        let result = site.serve(stop).await;
        store.close().await;
        if let Some(copy) = store.rescued_copy() {
            announce_rescue(&copy, &location, lang);
        }
        Ok((port, result?))
    }

    async fn open(&self, location: &Location) -> Result<Store, CliError> {
        let (store, recovery) =
            Store::open_to_serve(location).await.map_err(|error| match error {
                OpenError::InUse => CliError::Unusable(say!(
                    self.lang,
                    "serve-database-in-use",
                    path = location.to_string()
                )),
                _ => database::unusable(location, &error, self.lang),
            })?;
        if let Some(recovery) = recovery {
            announce_recovery(&recovery, location, self.lang);
        }
        Ok(store)
    }

    fn public_url(&self) -> Result<Option<PublicUrl>, CliError> {
        let malformed = || CliError::Unusable(say!(self.lang, "public-url-malformed"));
        self.options
            .public_url
            .as_ref()
            .map(|url| PublicUrl::read(url).ok_or_else(malformed))
            .transpose()
    }

    fn listen(&self) -> Result<TcpListener, CliError> {
        let port = self.options.port.unwrap_or(DEFAULT_PORT);
        tabuleiro_web::listen(port, self.options.lan).map_err(|error| {
            let is_busy = error.kind() == io::ErrorKind::AddrInUse;
            let id = if is_busy { id!("port-busy") } else { id!("port-refused") };
            CliError::Unusable(say!(self.lang, id, port = port, cause = error.to_string()))
        })
    }
}

/// Raises the limit on open files, and allows a third of it for WebSockets. Each player also needs
/// a connection for moves.
fn max_sockets() -> usize {
    let files = rlimit::increase_nofile_limit(MAX_OPEN_FILES).unwrap_or(1024).min(MAX_OPEN_FILES);
    files as usize / 3
}

pub fn own_origin(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}
