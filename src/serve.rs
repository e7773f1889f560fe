//! `tabuleiro serve`: opens the database and the port, and serves until it is told to stop.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr},
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use tabuleiro_store::{OpenError, Store};
use tabuleiro_text::{Lang, say};
use tabuleiro_web::Settings;
use tokio::{net::TcpListener, runtime::Runtime, signal};
use tracing_subscriber::filter::LevelFilter;

use crate::{cli::ServeOptions, failure::Failure, folders};

const DEFAULT_PORT: u16 = 8064;
/// Room for several classes behind one address, all opening the page in the same minute.
const DEFAULT_RATE_LIMIT: u32 = 6000;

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
        let path = self.database_path()?;
        // The port comes first, so that a second start touches no file.
        let listener = self.listen().await?;
        let store = Store::open(&path).await.map_err(|error| self.unopened(&path, &error))?;
        self.announce(listener.local_addr()?.port(), &path)?;

        let rate_limit = NonZeroU32::new(self.options.rate_limit.unwrap_or(DEFAULT_RATE_LIMIT));
        let settings =
            Settings { lang: self.lang, insist_on_lang: self.lang_was_chosen, rate_limit };
        let result = tokio::select! {
            result = tabuleiro_web::serve(listener, store.clone(), settings) => result,
            result = told_to_stop() => result,
        };
        store.close().await;
        Ok(result?)
    }

    fn database_path(&self) -> Result<PathBuf, Failure> {
        let unusable = |id| Failure::Unusable(say!(self.lang, id));
        match &self.options.database {
            // A URL is not repeated in the message: it may hold a password.
            Some(path) if path.to_string_lossy().contains("://") => Err(unusable("database-url")),
            Some(path) => Ok(path.clone()),
            None => folders::data()
                .map(|folder| folder.join("tabuleiro.db"))
                .ok_or_else(|| unusable("database-no-folder")),
        }
    }

    async fn listen(&self) -> Result<TcpListener, Failure> {
        let address = if self.options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let port = self.options.port.unwrap_or(DEFAULT_PORT);
        TcpListener::bind((address, port)).await.map_err(|error| {
            let is_busy = error.kind() == io::ErrorKind::AddrInUse;
            let id = if is_busy { "port-busy" } else { "port-refused" };
            Failure::Unusable(say!(self.lang, id, port = port, cause = error.to_string()))
        })
    }

    fn unopened(&self, path: &Path, error: &OpenError) -> Failure {
        let id = match error {
            OpenError::ReadOnly => "database-read-only",
            OpenError::Damaged => "database-damaged",
            OpenError::Newer => "database-newer",
            OpenError::Foreign => "database-foreign",
            OpenError::Folder => "database-folder",
            OpenError::Other(_) => "database-other",
        };
        let path = path.display().to_string();
        Failure::Unusable(say!(self.lang, id, path = path, cause = error.to_string()))
    }

    fn announce(&self, port: u16, database: &Path) -> io::Result<()> {
        let url = |address: IpAddr| format!("http://{address}:{port}/");
        let own_url = url(Ipv4Addr::LOCALHOST.into());
        let mut lines = vec![say!(self.lang, "serve-address", url = &own_url)];
        if self.options.lan {
            let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
            let shared = addresses.filter(|address| address.is_ipv4() && !address.is_loopback());
            lines.extend(
                shared.map(|address| say!(self.lang, "serve-lan-address", url = url(address))),
            );
        }
        // The server is of use even if nobody reads what it prints.
        let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
        let _ = writeln!(
            io::stderr(),
            "{}",
            say!(self.lang, "serve-hint", path = database.display().to_string())
        );
        if self.opens_browser && has_desktop() {
            // If no browser opens, the printed address still serves.
            std::thread::spawn(move || webbrowser::open(&own_url));
        }
        Ok(())
    }
}

/// Without a desktop, a text browser would take over the terminal.
fn has_desktop() -> bool {
    let hints = ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    cfg!(any(windows, target_os = "macos"))
        || hints.iter().any(|name| std::env::var_os(name).is_some())
}

async fn told_to_stop() -> io::Result<()> {
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = signal::windows::ctrl_close()?;
    tokio::select! {
        result = signal::ctrl_c() => result,
        _ = terminate.recv() => Ok(()),
    }
}
