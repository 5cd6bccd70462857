//! Behind a reverse proxy.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

use serde_json::json;

use super::{ELSEWHERE, PUB, at, behind_a_proxy};
use crate::support::{Client, Server, Socket};

const SITE: &str = "https://quiz.test";

/// Starts a proxy that, like many, puts its own `Host` in and adds `caller` to `X-Forwarded-For`.
/// Gives a browser that goes through it.
fn through_a_proxy(server: &Server, caller: &'static str) -> Client {
    let (listener, upstream) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.port);
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for browser in listener.incoming().flatten().take(20) {
            thread::spawn(move || relay(&browser, upstream, caller));
        }
    });
    Client::new(port, "quiz.test").with("origin", SITE)
}

/// The tests' clients make one request a connection.
fn relay(mut browser: &TcpStream, upstream: u16, caller: &str) -> io::Result<()> {
    let server = TcpStream::connect(("127.0.0.1", upstream))?;
    let mut request = BufReader::new(browser);
    for line in request.by_ref().lines() {
        match line? {
            line if line.is_empty() => break,
            line if line.to_lowercase().starts_with("host:") => {}
            line => write!(&server, "{line}\r\n")?,
        }
    }
    write!(&server, "Host: 127.0.0.1:{upstream}\r\nX-Forwarded-For: {caller}\r\n\r\n")?;
    thread::scope(|scope| {
        scope.spawn(|| io::copy(&mut &server, &mut browser));
        io::copy(&mut request, &mut &server).ok();
        server.shutdown(Shutdown::Both)
    })
}

#[test]
fn a_night_is_played_through_a_proxy_with_secure_cookies_and_public_links() {
    let server = behind_a_proxy(&["--public-url", SITE, "--host-password", "sesame"]);
    let (host, phone) = (through_a_proxy(&server, PUB), through_a_proxy(&server, ELSEWHERE));
    host.post_json("/api/rooms", &json!({})).refusal(403);
    let signed_in = host.post_form("/hosting/password", &[("password", "sesame")]);
    assert!(signed_in.header("set-cookie").contains("Secure"));
    let room = host.post_json("/api/rooms", &json!({"pack": "tiny"})).json();
    let code = room["code"].as_str().unwrap();
    let page = |name| format!("/rooms/{code}/{name}");
    let screen = phone.get(&page("screen")).text;
    assert!(screen.contains("quiz.test") && !screen.contains("127.0.0.1"));

    let joined = phone.post_form("/join", &[("code", code), ("name", "Sam")]);
    assert!(joined.header("set-cookie").contains("Secure"));
    assert_eq!(joined.header("location"), page("play"));
    let mut socket = Socket::open(&phone, &page("play/live")).unwrap();
    assert_eq!(host.post_form(&page("host/commands"), &[("do", "start")]).status, 204);
    socket.until(">a1, ");
    assert_eq!(
        Socket::open(&phone.with("origin", "https://other.test"), &page("play/live")).err(),
        Some(403)
    );
}

#[test]
fn forwarded_addresses_count_only_from_a_trusted_proxy_and_cannot_be_forged() {
    for (proxy, neighbour_gets) in [
        (&["--trust-proxy", "127.0.0.1"][..], 404),
        (&["--trust-proxy", "192.0.2.99"], 429),
        (&[], 429),
    ] {
        let server = Server::start_with(
            &[proxy, &["--public-url", SITE, "--limits", "wrong-codes=1"]].concat(),
        );
        let guess = |browser: &Client| browser.get("/api/rooms/AAAAA").status;
        let guesser = through_a_proxy(&server, PUB);
        assert_eq!([guess(&guesser), guess(&at("192.0.2.77", &guesser))], [404, 429]);
        assert_eq!(guess(&through_a_proxy(&server, ELSEWHERE)), neighbour_gets);
    }
}
