//! A room in which every phone, on a socket of its own, answers each question within two seconds.

use std::ops::Range;
use std::time::{Duration, Instant};

use actix_web::rt::spawn;
use futures_util::future::{join, join_all};
use serde_json::json;

use crate::client::{Connection, Host};
use crate::process::{Kind, Server};
use crate::{ROUNDS, percentile};

const ANSWERED_WITHIN: Duration = Duration::from_secs(2);
const CELLS: [&str; 3] = ["a1", "c3", "e5"];

struct Phone {
    socket: Connection,
    posts: Connection,
    cookie: String,
}

/// How one question went for one phone.
struct Turn {
    sent: Instant,
    acknowledged: Instant,
    saw_result: Instant,
    bytes: usize,
    result_bytes: usize,
}

#[derive(Default)]
struct Figures {
    acknowledgement_p99: Vec<Duration>,
    to_last_result: Vec<Duration>,
    most_bytes: usize,
    result_bytes: usize,
}

pub async fn compare() {
    for players in [30, 300] {
        let mut figures = Figures::default();
        play(Kind::LetterLock, players, &mut figures).await;
        println!("a question to {players} phones: at most {} bytes each", figures.most_bytes);
    }
    let (mut ours, mut bare) = (Figures::default(), Figures::default());
    for _ in 0..ROUNDS {
        play(Kind::LetterLock, 500, &mut ours).await;
        play(Kind::Bare { bytes: ours.result_bytes }, 500, &mut bare).await;
    }
    println!("a question to 500 phones: at most {} bytes each", ours.most_bytes);
    for (title, ours, bare) in [
        ("acknowledgement, p99", ours.acknowledgement_p99, bare.acknowledgement_p99),
        ("last answer to the last phone's result", ours.to_last_result, bare.to_last_result),
    ] {
        let (ours, bare) = (percentile(ours, 50), percentile(bare, 50));
        println!(
            "  {title}: {ours:.2?}, bare {bare:.2?}, ratio {:.2}",
            ours.div_duration_f64(bare)
        );
    }
}

async fn play(kind: Kind<'_>, players: u32, figures: &mut Figures) {
    let server = Server::start(kind).await;
    let settings = json!({"size": 7, "answers": "typed", "voice": "everyone"});
    let mut host = Host::open_room(server.port, settings).await;
    let mut cookies = Vec::new();
    for number in 0..players {
        let form = format!("code={}&name=Guest+{number}", host.code);
        let (head, _) = host.connection.post("/join", "", &form).await;
        let cookie =
            head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
        cookies.push(format!("Cookie: {}\r\n", cookie.unwrap_or_default()));
    }
    let mut phones = Vec::new();
    for cookie in cookies {
        let socket =
            Connection::follow(server.port, &format!("/rooms/{}/play/live", host.code), &cookie)
                .await;
        phones.push(Phone { socket, posts: Connection::open(server.port).await, cookie });
    }

    for cell in CELLS {
        let picked = host.send(&json!({"type": "pick", "cell": cell})).await;
        let (begin, closed) =
            (Instant::now() + Duration::from_millis(300), picked + u64::from(players) + 1);
        let answering = phones.drain(..).zip(0..).map(|(phone, number)| {
            let at = begin + ANSWERED_WITHIN * number / players;
            spawn(answer(phone, host.code.clone(), number, at, picked..closed))
        });
        let turns: Vec<Turn>;
        (phones, turns) =
            join_all(Vec::from_iter(answering)).await.into_iter().map(Result::unwrap).unzip();

        let waits = turns.iter().map(|turn| turn.acknowledged - turn.sent).collect();
        let last = |moment: fn(&Turn) -> Instant| turns.iter().map(moment).max().unwrap();
        figures.acknowledgement_p99.push(percentile(waits, 99));
        figures.to_last_result.push(last(|turn| turn.saw_result) - last(|turn| turn.sent));
        figures.most_bytes =
            turns.iter().map(|turn| turn.bytes).fold(figures.most_bytes, usize::max);
        figures.result_bytes = turns[0].result_bytes;
    }
}

/// `open` holds the numbers of the updates that show the question open.
async fn answer(
    mut phone: Phone,
    code: String,
    number: u32,
    at: Instant,
    open: Range<u64>,
) -> (Phone, Turn) {
    let send = async {
        tokio::time::sleep_until(at.into()).await;
        let form = format!("do=answer&text=wheelbarrow{}&request={}", number % 40, open.start);
        let sent = Instant::now();
        phone.posts.post(&format!("/rooms/{code}/play/commands"), &phone.cookie, &form).await;
        (sent, Instant::now())
    };
    let watch = async {
        let mut bytes = 0;
        loop {
            let (seq, length) = phone.socket.update().await.unwrap();
            bytes += if seq >= open.start { length } else { 0 };
            if seq >= open.end {
                return (Instant::now(), bytes, length);
            }
        }
    };
    let ((sent, acknowledged), (saw_result, bytes, result_bytes)) = join(send, watch).await;
    (phone, Turn { sent, acknowledged, saw_result, bytes, result_bytes })
}
