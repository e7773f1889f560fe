//! The desk's switches, and a password that is reset from the command line.

use std::net::TcpStream;

use crate::{
    rig::{Database, Server},
    run::run,
};

const PASSWORD: [(&str, &str); 3] =
    [("name", "Rosa"), ("password", "giz de cera"), ("again", "giz de cera")];

/// Gives the status, and the first cookie.
async fn submit(server: &Server, path: &str, cookie: &str, form: &[(&str, &str)]) -> (u16, String) {
    let client = server.client();
    let reply = client
        .http
        .post(client.url(path))
        .header("cookie", cookie)
        .form(form)
        .send()
        .await
        .unwrap();
    let cookie =
        reply.headers().get("set-cookie").and_then(|it| it.to_str().ok()?.split(';').next());
    (reply.status().as_u16(), cookie.unwrap_or_default().to_owned())
}

/// There, loopback has more addresses than the one that a closed server listens on.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_network_switch_outlasts_a_restart_and_the_desk_stops_the_server() {
    let is_open = |server: &Server| {
        TcpStream::connect(server.address.replace("127.0.0.1", "127.0.0.2")).is_ok()
    };
    let database = Database::sqlite();
    let mut server = Server::on(&database);
    let (_, session) = submit(&server, "/desk/welcome", "", &PASSWORD).await;
    assert!(!is_open(&server));
    for open in [true, false] {
        let form = [("open", &*open.to_string()), ("back", "/desk")];
        assert_eq!(submit(&server, "/desk/network", &session, &form).await.0, 303);
        assert_eq!(is_open(&server), open);
        assert_eq!(
            submit(&server, "/desk/network", &session, &form).await.0,
            303,
            "it still serves"
        );
        drop(server);
        server = Server::on(&database);
        assert_eq!(is_open(&server), open);
    }
    assert_eq!(submit(&server, "/desk/quit", &session, &[]).await.0, 200);
    assert!(
        tokio::task::spawn_blocking(move || server.process.wait().unwrap().success())
            .await
            .unwrap()
    );
}

#[tokio::test]
async fn a_password_is_reset_while_the_server_runs() {
    let database = Database::sqlite();
    let teacher = |arguments: &[&str]| {
        run(&[&["teacher"], arguments, &["--database", &database.place]].concat(), "")
    };
    let server = Server::on(&database);
    assert!(teacher(&["reset"]).complaint().contains("teacher invite"));
    let link = |printed: String| {
        printed.trim_end().split_once("/desk/welcome?link=").unwrap().1.to_owned()
    };
    let invitation = link(teacher(&["invite"]).stdout);
    let (_, session) =
        submit(&server, "/desk/welcome", "", &[&PASSWORD[..], &[("link", &invitation)]].concat())
            .await;
    assert_eq!(teacher(&["list"]).output(), "Rosa\n");
    assert!(teacher(&["reset", "Ivo"]).complaint().contains("Rosa"));

    let reset = teacher(&["reset", "--url", "https://escola.test/"]).stdout;
    assert!(reset.starts_with("https://escola.test/desk/"));
    assert_eq!(submit(&server, "/desk/classes", &session, &PASSWORD).await.0, 403);
    assert_eq!(submit(&server, "/desk", "", &PASSWORD).await.0, 403);
    let new = [("link", &*link(reset)), ("password", "quadro negro"), ("again", "quadro negro")];
    assert_eq!(submit(&server, "/desk/welcome", "", &new).await.0, 303);
    assert_eq!(submit(&server, "/desk", "", &new[1..]).await.0, 303);
}
