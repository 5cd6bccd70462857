//! The least of an HTTP and WebSocket client, so that the load costs the machine little.

use actix_web::rt::net::TcpStream;
use letterlock::game::{Cell, Team};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

const PING: u8 = 0x89;
const TEXT: u8 = 0x81;
/// An update's number comes this early, even after a phone's own lines.
const OPENING: usize = 1200;

pub struct Connection {
    stream: BufReader<TcpStream>,
    body: Vec<u8>,
}

impl Connection {
    pub async fn open(port: u16) -> Connection {
        let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Connection { stream: BufReader::with_capacity(12 * 1024, stream), body: Vec::new() }
    }

    /// `headers` are whole lines. Returns the reply's head and its body as sent.
    pub async fn get(&mut self, path: &str, headers: &str) -> (String, &[u8]) {
        self.exchange(&format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n")).await
    }

    pub async fn post(&mut self, path: &str, headers: &str, body: &str) -> (String, &[u8]) {
        let length = body.len();
        self.exchange(&format!("POST {path} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}")).await
    }

    async fn exchange(&mut self, request: &str) -> (String, &[u8]) {
        self.stream.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(
                self.stream.read_line(&mut head).await.unwrap() > 0,
                "the server closed the connection"
            );
        }
        let length =
            head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        self.body.resize(length.unwrap_or(0), 0);
        self.stream.read_exact(&mut self.body).await.unwrap();
        let is_expected = head[9..] < *"400" || head[9..].starts_with("429");
        assert!(is_expected, "{head}{}", String::from_utf8_lossy(&self.body));
        (head, &self.body)
    }

    /// A socket on a room's screen, past its first update.
    pub async fn watch(port: u16, code: &str) -> Connection {
        Connection::follow(port, &format!("/rooms/{code}/live"), "").await
    }

    pub async fn follow(port: u16, path: &str, headers: &str) -> Connection {
        let upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
        let mut socket = Connection::open(port).await;
        socket.get(path, &format!("{upgrade}{headers}")).await;
        socket.update().await.unwrap();
        socket
    }

    /// The next update's number and size, or `None` when the socket has closed.
    pub async fn update(&mut self) -> Option<(u64, usize)> {
        loop {
            let kind = self.stream.read_u8().await.ok()?;
            let length = match self.stream.read_u8().await.ok()? {
                126 => self.stream.read_u16().await.ok()?.into(),
                short => usize::from(short),
            };
            self.body.resize(length, 0);
            self.stream.read_exact(&mut self.body).await.ok()?;
            match kind {
                PING => {
                    let pong = [&[0x8a, 0x80 | length as u8, 0, 0, 0, 0], &self.body[..]].concat();
                    self.stream.write_all(&pong).await.ok()?;
                }
                TEXT => {
                    let opening = String::from_utf8_lossy(&self.body[..length.min(OPENING)]);
                    let seq =
                        opening.split("data-seq=\"").nth(1).and_then(|rest| rest.split('"').next());
                    return Some((seq.unwrap().parse().unwrap(), length));
                }
                _ => return None,
            }
        }
    }
}

/// A host who plays series after series through the JSON API.
pub struct Host {
    pub code: String,
    pub connection: Connection,
    pub authorization: String,
    view: View,
}

/// No more of a reply than playing needs, since parsing it delays the viewers on this thread.
#[derive(Default, Deserialize)]
#[serde(default)]
struct View {
    seq: u64,
    phase: String,
    cells: Vec<Hex>,
}

#[derive(Deserialize)]
struct Hex {
    cell: Cell,
    owner: Option<Team>,
}

impl Host {
    pub async fn open_room(port: u16, settings: Value) -> Host {
        let mut connection = Connection::open(port).await;
        let made: Value = serde_json::from_slice(
            connection.post("/api/rooms", "", &settings.to_string()).await.1,
        )
        .unwrap();
        let authorization =
            format!("Authorization: Bearer {}\r\n", made["host_token"].as_str().unwrap());
        let code = made["code"].as_str().unwrap().to_owned();
        let view = View { phase: "lobby".to_owned(), ..View::default() };
        let mut host = Host { code, connection, authorization, view };
        host.play().await;
        host
    }

    pub fn phase(&self) -> &str {
        &self.view.phase
    }

    /// Sends a command that is legal now, and returns the log's new length.
    pub async fn play(&mut self) -> u64 {
        let command = match self.phase() {
            "lobby" => json!({"type": "start"}),
            "picking" => {
                let free: Vec<_> =
                    self.view.cells.iter().filter(|hex| hex.owner.is_none()).collect();
                json!({"type": "pick", "cell": free[rand::random_range(..free.len())].cell})
            }
            "game_over" => json!({"type": "next"}),
            "match_over" => json!({"type": "rematch"}),
            _ => json!({"type": if rand::random_bool(0.7) { "correct" } else { "wrong" }}),
        };
        self.send(&command).await
    }

    pub async fn send(&mut self, command: &Value) -> u64 {
        let path = format!("/api/rooms/{}/commands", self.code);
        let (_, reply) =
            self.connection.post(&path, &self.authorization, &command.to_string()).await;
        self.view = serde_json::from_slice(reply).unwrap();
        self.view.seq
    }
}
