//! What the server costs on its own: memory, start-up, long logs, and bytes on the air.

use std::collections::BTreeSet;
use std::io::read_to_string;
use std::time::{Duration, Instant};

use flate2::read::GzDecoder;
use letterlock::game::SavedGame;
use letterlock::room::RoomCode;
use letterlock::secret::Token;
use letterlock::store::{self, hosts::HostId};
use letterlock::time;
use serde_json::json;
use uuid::Uuid;

use crate::client::{Connection, Host};
use crate::load::{self, Crowd};
use crate::percentile;
use crate::process::{Kind, Server, data_folder};

pub async fn memory() {
    let server = Server::start(Kind::LetterLock).await;
    let idle = server.kibibytes();
    let crowd =
        |viewers| Crowd { rooms: 4, viewers, commands: 20, every: Duration::from_millis(200) };
    let few = load::run(&server, crowd(1)).await.kibibytes_at_end;
    let many = load::run(&server, crowd(501)).await.kibibytes_at_end;
    let [idle, playing] = [idle, few].map(|kibibytes| kibibytes as f64 / 1024.0);
    println!(
        "memory: {idle:.1} MiB idle, {playing:.1} MiB with four games on, {:.1} KiB a connection",
        (many - few) as f64 / 2000.0
    );
}

pub async fn start() {
    let (empty, full) = (data_folder(), data_folder());
    drop(Server::start_in(Kind::LetterLock, empty.path()).await);
    let server = Server::start_in(Kind::LetterLock, full.path()).await;
    let mut host = Host::open_room(server.port, json!({})).await;
    while host.phase() != "match_over" {
        host.play().await;
    }
    let (_, saved) =
        host.connection.get(&format!("/api/rooms/{}/log", host.code), &host.authorization).await;
    let log = SavedGame::read(saved).unwrap().0.events;
    drop(server);

    let mut db = store::beside_server(full.path()).unwrap();
    let transaction = db.transaction().unwrap();
    let new_room = || {
        store::rooms::create(
            &transaction,
            RoomCode::random().as_str(),
            HostId::OWNER,
            Token::random().hash(),
            Uuid::new_v4(),
        )
    };
    for room in std::iter::repeat_with(new_room).filter_map(|room| room.unwrap()).take(9999) {
        store::rooms::append(&transaction, room, 0, &log, time::wall_clock()).unwrap();
    }
    transaction.commit().unwrap();
    // As a server does when it stops.
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    drop(db);

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..21 {
        for (folder, times) in [&empty, &full].into_iter().zip(&mut times) {
            let began = Instant::now();
            let _server = Server::start_in(Kind::LetterLock, folder.path()).await;
            times.push(began.elapsed());
        }
    }
    let [from_empty, from_full] = times.map(|times| percentile(times, 50));
    let (events, ratio) = (log.len(), from_full.div_duration_f64(from_empty));
    println!(
        "start to ready: {from_empty:.1?} empty, {from_full:.1?} with 10,000 series of {events} events, ratio {ratio:.2}"
    );
    history(&Server::start_in(Kind::LetterLock, full.path()).await).await;
}

async fn history(server: &Server) {
    let mut connection = Connection::open(server.port).await;
    for page in [1, 500] {
        let mut times = Vec::new();
        for _ in 0..21 {
            let began = Instant::now();
            connection.get(&format!("/history?page={page}"), "").await;
            times.push(began.elapsed());
        }
        println!("  page {page} of their history: {:.1?}", percentile(times, 50));
    }
}

/// Early and late commands alternate, so that the machine's moods touch both alike.
pub async fn long_log() {
    let server = Server::start(Kind::LetterLock).await;
    let mut late = Host::open_room(server.port, json!({})).await;
    while late.play().await < 10_000 {}
    let mut hosts = [Host::open_room(server.port, json!({})).await, late];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..300 {
        for (host, times) in hosts.iter_mut().zip(&mut times) {
            let began = Instant::now();
            host.play().await;
            times.push(began.elapsed());
        }
    }
    let [early, late] = times.map(|times| percentile(times, 50));
    println!(
        "a command: {early:.2?} early, {late:.2?} after 10,000 events, ratio {:.2}",
        late.div_duration_f64(early)
    );
}

pub async fn bytes() {
    let server = Server::start(Kind::LetterLock).await;
    let mut host = Host::open_room(server.port, json!({"size": 7, "answers": "typed"})).await;
    println!("a phone's first load: {} bytes", first_load(server.port, &host.code).await);
    let mut screen = Connection::watch(server.port, &host.code).await;
    let (mut in_play, mut finale) = (0, 0);
    while host.phase() != "match_over" {
        let seq = host.play().await;
        while let Some((seen, bytes)) = screen.update().await {
            let largest = if host.phase() == "match_over" { &mut finale } else { &mut in_play };
            *largest = bytes.max(*largest);
            if seen == seq {
                break;
            }
        }
    }
    println!(
        "the largest update in a 7×7 series: {in_play} bytes in play, {finale} for the finale"
    );
}

/// The join page, the phone's page and every file that they lead to, heads included.
async fn first_load(port: u16, code: &str) -> usize {
    let mut phone = Connection::open(port).await;
    let (head, _) = phone.post("/join", "", &format!("code={code}&name=Sam")).await;
    let cookie =
        head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next()).unwrap();
    let headers = format!("Cookie: {cookie}\r\nAccept-Encoding: gzip\r\n");
    let mut wanted = vec!["/join".to_owned(), format!("/rooms/{code}/play")];
    let (mut fetched, mut total) = (BTreeSet::new(), head.len());
    while let Some(path) = wanted.pop() {
        if fetched.insert(path.clone()) {
            let (head, body) = phone.get(&path, &headers).await;
            total += head.len() + body.len();
            let text = read_to_string(GzDecoder::new(body))
                .unwrap_or_else(|_| String::from_utf8_lossy(body).into_owned());
            // A browser fetches the extended font only for a page that has such letters.
            let named = text.split('"').filter(|quoted| !quoted.contains("latin-ext"));
            wanted.extend(named.filter_map(|quoted| asset(&path, quoted)));
        }
    }
    total
}

/// The asset that a quoted string in the file at `base` names, if it names one.
fn asset(base: &str, quoted: &str) -> Option<String> {
    let folder = |path: &str| Some(path.rsplit_once('/')?.0.to_owned());
    match quoted.split_once('/')? {
        ("", rest) if rest.starts_with("static/") => Some(quoted.to_owned()),
        (".", rest) => Some(format!("{}/{rest}", folder(base)?)),
        ("..", rest) => Some(format!("{}/{rest}", folder(&folder(base)?)?)),
        _ => None,
    }
}
