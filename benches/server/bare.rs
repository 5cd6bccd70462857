//! The yardstick: an actix server that commits one row, as durably, then broadcasts as many bytes.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, mpsc};

use actix_web::web::{self, Bytes, Data, Payload};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use actix_ws::Session;
use bytestring::ByteString;
use rusqlite::Connection;
use serde_json::json;
use tokio::sync::oneshot;

type Row = (Bytes, oneshot::Sender<()>);

struct State {
    bytes: usize,
    rows: mpsc::Sender<Row>,
    answers: AtomicUsize,
    /// Each room's count of commands, and its viewers.
    rooms: Mutex<Vec<(u64, Vec<Session>)>>,
}

impl State {
    /// Gives the room's new count of rows.
    async fn commit(&self, room: usize, body: Bytes) -> u64 {
        let (committed, done) = oneshot::channel();
        self.rows.send((body, committed)).unwrap();
        done.await.unwrap();
        let seq = &mut self.rooms.lock().unwrap()[room].0;
        *seq += 1;
        *seq
    }

    fn update(&self, seq: u64) -> ByteString {
        (format!("data-seq=\"{seq:08}\"") + &" ".repeat(self.bytes - 19)).into()
    }
}

pub async fn serve(folder: &Path, bytes: usize) {
    let (rows, queue) = mpsc::channel();
    let db = Connection::open(folder.join("bare.db")).unwrap();
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (body BLOB)",
    )
    .unwrap();
    std::thread::spawn(move || commit_in_groups(db, &queue));

    let state =
        Data::new(State { bytes, rows, answers: AtomicUsize::new(0), rooms: Mutex::default() });
    let app = move || {
        App::new()
            .app_data(state.clone())
            .route("/health", web::get().to(HttpResponse::Ok))
            .route("/api/rooms", web::post().to(create))
            .route("/api/rooms/{room}/commands", web::post().to(command))
            .route("/rooms/{room}/live", web::get().to(watch))
            .route("/rooms/{room}/play/commands", web::post().to(answer))
            .route("/rooms/{room}/play/live", web::get().to(watch))
            .route("/join", web::post().to(|_body: Bytes| async { HttpResponse::Ok().finish() }))
    };
    let server = HttpServer::new(app).tcp_nodelay(true).bind("127.0.0.1:0").unwrap();
    println!("{}", server.addrs()[0]);
    server.run().await.unwrap();
}

fn commit_in_groups(mut db: Connection, queue: &mpsc::Receiver<Row>) {
    while let Ok(first) = queue.recv() {
        let batch: Vec<Row> = std::iter::once(first).chain(queue.try_iter()).collect();
        let transaction = db.transaction().unwrap();
        for (body, _) in &batch {
            transaction
                .prepare_cached("INSERT INTO rows VALUES (?)")
                .unwrap()
                .execute([&body[..]])
                .unwrap();
        }
        transaction.commit().unwrap();
        batch.into_iter().for_each(|(_, committed)| committed.send(()).unwrap());
    }
}

async fn create(state: Data<State>, _body: Bytes) -> HttpResponse {
    let mut rooms = state.rooms.lock().unwrap();
    rooms.push(Default::default());
    HttpResponse::Ok().json(json!({"code": (rooms.len() - 1).to_string(), "host_token": "none"}))
}

async fn command(state: Data<State>, room: web::Path<usize>, body: Bytes) -> HttpResponse {
    let seq = state.commit(*room, body).await;
    let viewers = state.rooms.lock().unwrap()[*room].1.clone();
    let update = state.update(seq);
    for mut viewer in viewers {
        viewer.text(update.clone()).await.unwrap();
    }
    HttpResponse::Ok().json(json!({"seq": seq, "phase": "answering"}))
}

/// Tells nobody, until the last viewer's answer closes the question with a row of its own.
async fn answer(state: Data<State>, room: web::Path<usize>, body: Bytes) -> HttpResponse {
    state.commit(*room, body.clone()).await;
    let viewers = state.rooms.lock().unwrap()[*room].1.len();
    if (state.answers.fetch_add(1, Ordering::Relaxed) + 1).is_multiple_of(viewers) {
        command(state, room, body).await;
    }
    HttpResponse::NoContent().finish()
}

async fn watch(
    state: Data<State>,
    room: web::Path<usize>,
    request: HttpRequest,
    body: Payload,
) -> HttpResponse {
    let (response, mut session, mut incoming) = actix_ws::handle(&request, body).unwrap();
    session.text(state.update(0)).await.unwrap();
    state.rooms.lock().unwrap()[*room].1.push(session);
    actix_web::rt::spawn(async move { while let Some(Ok(_)) = incoming.recv().await {} });
    response
}
