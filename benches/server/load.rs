//! Plays rooms in front of viewers, and times each command to the last viewer that sees it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use actix_web::rt::spawn;
use serde_json::json;

use crate::client::{Connection, Host};
use crate::percentile;
use crate::process::Server;

#[derive(Clone, Copy)]
pub struct Crowd {
    pub rooms: usize,
    /// In each room, as are `commands`.
    pub viewers: usize,
    pub commands: u32,
    pub every: Duration,
}

pub struct Result {
    pub p50: Duration,
    pub p99: Duration,
    pub slowest: Duration,
    /// Times that a viewer never saw a command's result, nor any later one.
    pub dropped: usize,
    pub mean_bytes: usize,
    pub kibibytes_at_end: usize,
}

/// One viewer's updates: their number, arrival and size.
type Seen = Rc<RefCell<Vec<(u64, Instant, usize)>>>;

pub async fn run(server: &Server, crowd: Crowd) -> Result {
    let (mut rooms, mut watching) = (Vec::new(), Vec::new());
    for _ in 0..crowd.rooms {
        let host = Host::open_room(server.port, json!({"seconds": 0})).await;
        let viewers: Vec<Seen> = (0..crowd.viewers).map(|_| Seen::default()).collect();
        for seen in &viewers {
            watching.push(spawn(note_updates(
                Connection::watch(server.port, &host.code).await,
                seen.clone(),
            )));
        }
        rooms.push((host, viewers));
    }

    let begin = Instant::now() + Duration::from_secs(1);
    let playing = rooms.into_iter().enumerate().map(|(number, (host, viewers))| {
        let first = begin + crowd.every.mul_f64(number as f64 / crowd.rooms as f64);
        (spawn(play(host, server.port, first, crowd)), viewers)
    });
    let mut played = Vec::new();
    for (commands, viewers) in playing.collect::<Vec<_>>() {
        played.push((commands.await.unwrap(), viewers));
    }
    tokio::time::sleep(Duration::from_secs(1)).await;
    let kibibytes_at_end = server.kibibytes();
    watching.iter().for_each(|viewer| viewer.abort());

    let (mut times, mut dropped, mut sizes) = (Vec::new(), 0, Vec::new());
    for (commands, viewers) in played {
        for (sent, seq) in commands {
            let arrival = |seen: &Seen| {
                seen.borrow().iter().find(|update| update.0 >= seq).map(|update| update.1)
            };
            dropped += viewers.iter().filter(|seen| arrival(seen).is_none()).count();
            times.extend(viewers.iter().filter_map(arrival).max().map(|last| last - sent));
        }
        sizes.extend(viewers[0].borrow().iter().map(|update| update.2));
    }
    let mean_bytes = sizes.iter().sum::<usize>() / sizes.len();
    Result {
        p50: percentile(times.clone(), 50),
        p99: percentile(times.clone(), 99),
        slowest: percentile(times, 100),
        dropped,
        mean_bytes,
        kibibytes_at_end,
    }
}

async fn note_updates(mut socket: Connection, seen: Seen) {
    while let Some((seq, bytes)) = socket.update().await {
        seen.borrow_mut().push((seq, Instant::now(), bytes));
    }
}

/// Returns when each command was sent, and the log's length after it.
async fn play(mut host: Host, port: u16, first: Instant, crowd: Crowd) -> Vec<(Instant, u64)> {
    // The connection that opened the room may have idled past its keep-alive.
    tokio::time::sleep_until((first - Duration::from_secs(1)).into()).await;
    host.connection = Connection::open(port).await;
    let mut commands = Vec::new();
    for number in 0..crowd.commands {
        tokio::time::sleep_until((first + crowd.every * number).into()).await;
        commands.push((Instant::now(), host.play().await));
    }
    commands
}
