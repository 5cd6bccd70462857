//! What a step of the replay costs.

use serde_json::json;

use crate::support::{Night, Server};

#[test]
fn a_step_reads_only_the_events_that_are_new_since_the_last() {
    let server = Server::start();
    let night = Night::started(&server, json!({}));
    let step = |number: usize| {
        let reply = server.owner().get(&night.page(&format!("replay/step?step={number}")));
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.text
    };
    let asked = |cell| night.pick(cell)["question"]["text"].as_str().unwrap().to_owned();
    let ending = |question: &str| question.rsplit_once('>').unwrap().1.to_owned();
    let first = ending(&asked("a1"));
    let shown = step(1);
    assert!(shown.contains(&first), "{shown}");

    // Whoever reads these again fails.
    let spoil = "REPLACE INTO events (room, seq, entry) SELECT room, seq, 'rubbish' FROM events";
    server.database().execute(spoil, []).unwrap();
    assert_eq!(step(1), shown);

    night.host("correct");
    let second = ending(&asked("b1"));
    assert!(step(3).contains(&second));
    night.host("undo");
    assert!(!step(3).contains(&second));
}
