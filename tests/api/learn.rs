//! Practice, the coastline and the guide, as any visitor reaches them.

use std::sync::Barrier;
use std::thread;

use serde_json::json;

use crate::support::{Client, Night, Reply, Server};

/// Red holds column a; everything else is blue.
const RED_WALL: &str = "RBBBRBBBRBBBRBBB";

#[track_caller]
fn page(visitor: &Client, path: &str) -> String {
    let reply = visitor.get(path);
    assert_eq!(reply.status, 200, "{}", reply.text);
    reply.text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn ask(visitor: &Client, what: &str, fields: &str) -> Reply {
    visitor.send("POST", &format!("/learn/practice/{what}"), fields.as_bytes())
}

#[test]
fn a_move_is_shown_before_the_computer_is_asked() {
    let server = Server::start();
    let shown = page(&server.visitor(), "/learn/practice?hex=c3");
    assert!(shown.contains("c3, Red") && shown.contains("The computer is thinking"));
    assert!(!shown.contains(", Blue\"") && shown.matches("aria-disabled").count() == 25);
}

#[test]
fn the_computer_blocks_a_win_and_a_hint_takes_one() {
    let server = Server::start();
    let visitor = server.visitor();
    let reply = ask(&visitor, "reply", "size=4&moves=a1-d1-a2-d2-a3");
    assert!(reply.header("location").ends_with("moves=a1-d1-a2-d2-a3-a4"));
    let hint = ask(&visitor, "hint", "size=4&moves=a1-d1-a2-d2-a3-d3");
    assert!(page(&visitor, hint.header("location")).contains("Hint: play <b>a4</b>"));
}

#[test]
fn the_address_to_keep_holds_the_position_and_not_the_press() {
    let server = Server::start();
    let kept = |path: &str| server.visitor().get(path).header("hx-replace-url").to_owned();
    assert_eq!(
        kept("/learn/practice?opponent=friend&moves=a1-b1&undo=true"),
        "/learn/practice?size=5&opponent=friend&second=false&swap=false&moves=a1"
    );
    assert_eq!(
        kept(&format!("/learn/no-draw?board={RED_WALL}&steps=2&guess=red&walk=step")),
        format!("/learn/no-draw?board={RED_WALL}&steps=3&guess=red")
    );
}

#[test]
fn nobody_moves_out_of_turn() {
    let server = Server::start();
    let visitor = server.visitor();
    for fields in ["", "opponent=friend&moves=a1", "size=4&moves=a1-b1-a2-b2-a3-b3-a4"] {
        assert_eq!(ask(&visitor, "reply", fields).refusal(409), "It is not the computer's turn.");
    }
    assert!(ask(&visitor, "hint", "second=true").refusal(409).contains("your turn"));
    let early = visitor.get("/learn/practice?moves=a1&hex=a2");
    assert_eq!(early.refusal(409), "It is the computer's turn.");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let server = Server::start();
    for (path, cause) in [
        ("practice?size=6", "The size must be 4, 5 or 7"),
        ("practice?opponent=wizard", "opponent"),
        ("practice?moves=a1-zz", "\"zz\" is not a hex"),
        ("practice?moves=a1-b1-a1", "Move 3 (a1) cannot be played: that hex is taken"),
        ("practice?size=4&hex=e5", "off the board"),
        ("practice?hint=g7", "off the board"),
        ("no-draw?board=RBR", "16, 25 or 49 hexes, not 3"),
        ("no-draw?board=RBx", "Hex 3 must be R or B"),
        (&format!("no-draw?board={RED_WALL}&hex=e1"), "A 4×4 board has no e1"),
        ("no-draw?steps=-1", "steps"),
        ("guide?lesson=bridge&hex=c2", "no free hex at c2"),
        ("guide?attack=a1&attack=a2&attack=a3&attack=a4", "Red has already won"),
        ("guide?lesson=block&hex=g7", "off the board"),
        ("guide?lesson=letter&hex=a1", "no free hex at a1"),
    ] {
        let message = server.visitor().get(&format!("/learn/{path}")).refusal(400);
        assert!(message.contains(cause), "{path}: {message}");
    }
}

#[test]
fn the_winner_stays_hidden_until_the_walk_ends() {
    let server = Server::start();
    let at =
        |rest: &str| page(&server.visitor(), &format!("/learn/no-draw?board={RED_WALL}{rest}"));
    for unfinished in ["", "&predict=red", "&steps=8", "&steps=9&walk=back", "&steps=9&hex=d4"] {
        let shown = at(unfinished);
        assert!(!shown.contains("Red wins") && !shown.contains("\"chain\""), "{unfinished}");
    }
    for finished in
        ["&walk=finish", "&steps=8&walk=play", &format!("&steps={}&walk=step", u64::MAX)]
    {
        let shown = at(finished);
        assert!(shown.contains("Red wins") && shown.contains("\"chain\""), "{finished}");
        assert!(!shown.contains("id=\"onward\""));
    }
    assert!(at("&steps=9&guess=red").contains("You said Red: well spotted"));
    assert!(at("&steps=9&guess=blue").contains("You said Blue: not this time"));
}

#[test]
fn the_guide_has_the_fairness_table() {
    let server = Server::start();
    let guide = page(&server.visitor(), "/learn/guide");
    let (_, table) = guide.split_once("id=\"fairness\"").unwrap();
    assert_eq!(table.matches("scope=\"row\"").count(), 9);
    assert!(table.contains("<td>56%</td> <td>53%</td> <td>52%</td>"));
}

#[test]
fn a_crowd_is_told_to_wait_while_a_quiz_carries_on() {
    let server = Server::start();
    let night = Night::started(&server, json!({}));
    let crowd = 10 * thread::available_parallelism().unwrap().get() + 10;
    let together = Barrier::new(crowd + 1);
    let replies: Vec<Reply> = thread::scope(|scope| {
        let opening = || {
            together.wait();
            ask(&server.visitor(), "reply", "size=7&second=true")
        };
        let players: Vec<_> = (0..crowd).map(|_| scope.spawn(opening)).collect();
        together.wait();
        night.pick("a1");
        night.host("correct");
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });
    let (served, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 303);
    assert!(!served.is_empty() && !refused.is_empty());
    assert!(refused.iter().all(|reply| reply.refusal(429).contains("try again in a moment")));
}
