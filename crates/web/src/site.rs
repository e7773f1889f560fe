//! A server's life cycle: start-up, background tasks, serving and graceful shutdown.

use std::{io, net::SocketAddr, time::Duration};

use axum::{Router, serve::ListenerExt};
use tabuleiro_store::{IncomingCopy, Store};
use tokio::{net::TcpListener, time::sleep};

use crate::{
    features,
    live::{sync, timekeeper},
    server::{App, ClassActivity, Exposure, Settings, listener::Acceptor},
};

/// How long running requests get to finish once shutdown begins.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);
const WRITE_RETRY_PERIOD: Duration = Duration::from_secs(1);

/// A server. It runs its games' clocks from the moment it is opened, even before it serves.
pub struct Site(App);

impl Site {
    /// Starts the background tasks for a database.
    pub async fn open(store: Store, settings: Settings) -> Self {
        let app = App::new(store, settings);
        // A database that refuses writes can still be read, and the tasks keep retrying.
        let peers = sync::start(&app.games).await.unwrap_or_default();
        let _ = app.lan.load(&app.store).await;
        let (shared, games, stopping) = (app.clone(), app.games.clone(), app.stopping.clone());
        app.tasks.spawn(stopping.run_until_cancelled_owned(async move {
            tokio::join!(
                timekeeper::run(&games),
                sync::poll_database(&games),
                sync::listen_to_peers(&games, peers),
                shared.classes.poll_database(),
                shared.poll_addresses(),
                retry_writes(&shared.store),
                shared.copies.make_daily(shared.settings.files.database.as_deref()),
            );
        }));
        // A task of its own, so that decoding a school's results never holds up a clock.
        let idle_work = features::review::work_when_idle(app.clone());
        app.tasks.spawn(app.stopping.clone().run_until_cancelled_owned(idle_work));
        Self(app)
    }

    /// Every route. A request must carry its peer's address as `ConnectInfo`.
    pub fn router(&self) -> Router {
        features::routes().into_router(&self.0)
    }

    /// A handle that says whether a class is in progress.
    pub fn activity(&self) -> ClassActivity {
        self.0.activity.clone()
    }

    /// The origins that other devices can use, the likeliest first.
    pub fn origins(&self) -> Vec<String> {
        self.0.origins()
    }

    /// Sets the socket to serve on, and returns the resulting exposure. If a teacher has opened the
    /// server to the local network today, it opens again.
    pub async fn listen_on(&self, listener: TcpListener) -> Exposure {
        self.0.listener.set_socket(listener);
        if self.0.store.is_open_to_network().await.unwrap_or(false) {
            // If it fails, the desk shows the switch as off.
            let _ = self.0.listener.set_open(true);
        }
        self.0.refresh_addresses().await;
        let exposure = self.0.listener.exposure();
        if let Exposure::Lan(_) = exposure {
            self.0.activity.expect_class();
        }
        exposure
    }

    /// Serves until `stop` completes or a teacher quits from the desk. It then finishes the running
    /// requests and closes the WebSockets. If it has stopped because a teacher is opening a copy, it
    /// returns the copy: close the store, install the copy, and serve again.
    pub async fn serve(self, stop: impl Future<Output = ()>) -> io::Result<Option<IncomingCopy>> {
        // Replies are small, so Nagle's algorithm would only delay them.
        let listener =
            Acceptor(self.0.listener.clone()).tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = self.router().into_make_service_with_connect_info::<SocketAddr>();
        let (stopping, tasks) = (&self.0.stopping, &self.0.tasks);
        let serving = async {
            axum::serve(listener, service)
                .with_graceful_shutdown(stopping.clone().cancelled_owned())
                .await?;
            tasks.close();
            tasks.wait().await;
            Ok(())
        };
        let shutdown_deadline = async {
            stopping.run_until_cancelled(stop).await;
            stopping.cancel();
            sleep(SHUTDOWN_TIMEOUT).await;
        };
        tokio::select! {
            result = serving => result,
            () = shutdown_deadline => io::Result::Ok(()),
        }?;
        self.0.copies.previewed.lock().take();
        Ok(self.0.copies.confirmed.lock().take())
    }
}

/// After a failed write, probes the database once a second. The desk shows a warning until a write
/// succeeds, and without the probe there might be none.
async fn retry_writes(store: &Store) {
    loop {
        sleep(WRITE_RETRY_PERIOD).await;
        if store.write_failure().is_some() {
            let _ = store.ping().await;
        }
    }
}
