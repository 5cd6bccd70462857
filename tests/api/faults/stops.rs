//! The process, or one room in it, stops without warning.

use std::sync::{Arc, mpsc};
use std::task::{Context, Wake, Waker};
use std::thread;
use std::time::Duration;

use letterlock::game::{self, Actor, Command, Order, Phase};
use letterlock::hosting::{Hosting, Wish};
use letterlock::library::Library;
use letterlock::limits::Limits;
use letterlock::room::RoomError;
use letterlock::store::{Store, hosts::HostId};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Client, Night, Server, onward};

/// Returns every view that the server acknowledged before it died.
fn play_until_killed(
    host: &Client,
    night: &Night,
    mut view: Value,
    playing: mpsc::Sender<()>,
) -> Vec<Value> {
    let mut rng = StdRng::seed_from_u64(view["seq"].as_u64().unwrap());
    let mut acknowledged = Vec::new();
    for _ in 0..10_000 {
        let command = onward(&view, &mut rng).to_string();
        let Ok(reply) = host.try_send("POST", &night.api("/commands"), command.as_bytes()) else {
            break;
        };
        view = reply.json();
        acknowledged.push(view.clone());
        playing.send(()).unwrap();
    }
    acknowledged
}

/// Replays the log, and stops at each acknowledged view to compare.
fn assert_log_holds(night: &Night, acknowledged: &[Value]) {
    let (saved, _) = game::SavedGame::read(night.log().to_string().as_bytes()).unwrap();
    let (mut replay, mut events) = (game::Night::default(), saved.events.iter());
    for view in acknowledged {
        while replay.seq < view["seq"].as_u64().unwrap() {
            replay.apply(events.next().expect("an acknowledged event is missing")).unwrap();
        }
        let screen = game::view::ScreenView::of(&replay);
        let hex = |hex: &game::view::HexView| json!({"cell": hex.cell, "letter": hex.label, "owner": hex.owner});
        assert_eq!(view["cells"], screen.hexes.iter().map(hex).collect::<Value>());
        assert_eq!((&view["step"], &view["phase"]), (&json!(screen.step), &json!(screen.phase)));
    }
}

#[test]
fn a_hundred_kills_under_load_lose_no_acknowledged_command() {
    let (mut server, mut rng) = (Server::start(), StdRng::seed_from_u64(9));
    let mut rooms: Vec<(Night, Vec<Value>)> = Vec::new();
    let mut finished = Vec::new();
    for kill in 0..100 {
        // Fresh rooms now and then keep the logs, and so each restart, short.
        if kill % 20 == 0 {
            finished.append(&mut rooms);
            rooms.extend((0..3).map(|_| (Night::open(&server, json!({"size": 4})), Vec::new())));
        }
        let (playing, commands) = mpsc::channel();
        thread::scope(|scope| {
            for (night, acknowledged) in &mut rooms {
                night.follow(&server);
                let (view, playing) = (night.view(), playing.clone());
                let host = server.visitor().bearing(&night.token);
                let last = acknowledged.last().map_or(0, |last| last["seq"].as_u64().unwrap());
                assert!(view["seq"].as_u64().unwrap() >= last, "kill {kill} lost events");
                scope.spawn(move || {
                    acknowledged.extend(play_until_killed(&host, night, view, playing))
                });
            }
            for _ in 0..rng.random_range(1..8) {
                commands.recv_timeout(Duration::from_secs(30)).unwrap();
            }
            thread::sleep(Duration::from_micros(rng.random_range(0..10_000)));
            server.kill();
        });
        server.restart();
    }
    for (mut night, acknowledged) in finished.into_iter().chain(rooms) {
        night.follow(&server);
        assert_log_holds(&night, &acknowledged);
    }
}

#[cfg(unix)]
#[test]
fn sigterm_closes_open_sockets_and_leaves_the_data_in_one_file() {
    use std::io::Write;

    use crate::support::Socket;

    let mut server = Server::start();
    let mut night = Night::started(&server, json!({"hide_meter": true}));
    let before = night.pick("c3");
    let open = |_| Socket::open(&server.visitor(), &night.page("live")).unwrap();
    let mut sockets: Vec<_> = (0..20).map(open).collect();
    sockets.iter_mut().for_each(|socket| assert!(socket.next().is_some()));
    let mut stalled = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    write!(stalled, "POST /join HTTP/1.1\r\nHost: quiz.test\r\nContent-Length: 99\r\n\r\nc")
        .unwrap();

    assert!(server.terminate().success());
    sockets.iter_mut().for_each(|socket| assert_eq!(socket.next(), None));
    let log = std::fs::metadata(server.path("data/letterlock.db-wal"));
    assert_eq!(log.map_or(0, |log| log.len()), 0);
    server.restart();
    night.follow(&server);
    assert_eq!(night.view(), before);
}

/// A room's task wakes its viewers itself, so this goes off inside it.
struct Bomb;

impl Wake for Bomb {
    fn wake(self: Arc<Self>) {
        panic!("a fault in one room");
    }
}

#[tokio::test]
async fn a_room_that_panics_comes_back_from_its_log_and_spares_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let library = Library::open(store.clone(), None, &Limits::default()).unwrap();
    let hosting = Hosting::new(store, library, Limits::default());
    let open = || hosting.open_room(HostId::OWNER, Wish::default());
    let (doomed, other) = (open().await.unwrap().0, open().await.unwrap().0);
    let order = |command| Order::new(Actor::Host, command);

    let (mut viewer, mut bystander) = (doomed.watch(), doomed.watch());
    let mut waiting = Box::pin(viewer.changed());
    let bomb = Waker::from(Arc::new(Bomb));
    assert!(waiting.as_mut().poll(&mut Context::from_waker(&bomb)).is_pending());
    let refusal = doomed.run(order(Command::Start)).await.err().unwrap();
    assert!(matches!(refusal, RoomError::Restarting), "{refusal:?}");

    bystander.mark_unchanged();
    assert!(bystander.changed().await.is_err(), "its viewers are let go, and so reconnect");
    assert_eq!(other.run(order(Command::Start)).await.unwrap().screen.phase, Phase::Picking);
    let again = hosting.rooms.get(&doomed.code).await.unwrap();
    let picked = again.run(order(Command::pick("a1".parse().unwrap()))).await.unwrap();
    assert_eq!(picked.screen.phase, Phase::Answering);
}

#[tokio::test]
async fn a_write_that_panics_is_undone_and_the_next_one_is_made() {
    use letterlock::store::{self, hosts};

    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let faulty =
        |db: &store::Connection| -> store::Result<()> { panic!("after {:?}", hosts::create(db)) };
    assert!(store.write(faulty).await.is_err());
    assert_eq!(store.write(hosts::create).await.unwrap(), HostId(2));
}
