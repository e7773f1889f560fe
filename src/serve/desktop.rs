//! What a start by a double click needs.

use std::{
    env,
    io::{self, IsTerminal, Read, Write},
    net::{Ipv4Addr, TcpStream},
    time::Duration,
};

use tabuleiro_text::{Lang, say};

/// Windows takes seconds to find that nothing listens.
const KNOCK: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(2);

/// Opens a page, where there is a desktop. Without one, a text browser would take over the terminal.
pub fn open(url: &str) {
    let hints = ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    if cfg!(any(windows, target_os = "macos")) || hints.iter().any(|it| env::var_os(it).is_some()) {
        // If no browser opens, the printed address still serves.
        let _ = webbrowser::open(url);
    }
}

/// Whether an earlier start has a port of this machine.
pub fn is_serving(port: u16) -> bool {
    let ask = || {
        let mut stream =
            TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), KNOCK).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").ok()?;
        let mut reply = String::new();
        stream.take(4096).read_to_string(&mut reply).ok().map(|_| reply)
    };
    ask().is_some_and(|reply| reply.ends_with("\r\n\r\nok\n"))
}

/// Windows closes the window of a double click with the program, before its error can be read.
pub fn keep_window_open(lang: Lang) {
    if cfg!(windows) && env::args_os().len() == 1 && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", say!(lang, "serve-press-enter"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}
