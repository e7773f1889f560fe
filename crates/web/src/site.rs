//! A server from its start to its end.

use std::{io, net::SocketAddr, time::Duration};

use axum::{Router, serve::ListenerExt};
use tabuleiro_store::Store;
use tokio::{net::TcpListener, time::sleep};

use crate::{
    Reach, Settings,
    app::App,
    door::Entrance,
    live::{news, timekeeper},
    routes,
};

/// How long requests under way get to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// A server that keeps its games' time, whether or not it is serving yet.
pub struct Site(App);

impl Site {
    /// Takes up the games of a database.
    pub async fn open(store: Store, settings: Settings) -> Self {
        let app = App::new(store, settings);
        // A database that takes no writes can still be read, and the tasks keep trying it.
        let peers = news::arrive(&app.games).await.unwrap_or_default();
        let (games, stopping) = (app.games.clone(), app.stopping.clone());
        app.tasks.spawn(stopping.run_until_cancelled_owned(async move {
            tokio::join!(
                timekeeper::keep_time(&games),
                news::do_rounds(&games),
                news::listen(&games, peers),
            );
        }));
        Self(app)
    }

    /// Every route. A request must carry its peer's address as `ConnectInfo`.
    pub fn router(&self) -> Router {
        routes::router(self.0.clone())
    }

    /// Takes the socket that it is to serve on, and tells who can then get to it. It opens to the
    /// local network by itself if a teacher has opened it today.
    pub async fn listen_on(&self, listener: TcpListener) -> Reach {
        self.0.door.fit(listener);
        if self.0.store.is_open_to_network().await.unwrap_or(false) {
            // If it fails, the desk shows the switch as off.
            let _ = self.0.door.set_open(true);
        }
        self.0.door.reach()
    }

    /// Serves until `stop`, or until a teacher says so. Then it answers the requests that it has,
    /// and closes its sockets.
    pub async fn serve(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        // Replies are small, and must not wait for more bytes to fill a packet.
        let listener =
            Entrance(self.0.door.clone()).tap_io(|stream| drop(stream.set_nodelay(true)));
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
        let last_call = async {
            stopping.run_until_cancelled(stop).await;
            stopping.cancel();
            sleep(GRACE).await;
        };
        tokio::select! {
            result = serving => result,
            () = last_call => Ok(()),
        }
    }
}
