//! A spoken night: commands, restarts and live updates.

use std::thread;

use serde_json::json;

use crate::support::{Night, Server};

#[test]
fn a_series_plays_to_its_end_and_offers_a_rematch() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4, "best_of": 3}));
    night.claim("d1 c2 b3 a4", "a");
    let view = night.view();
    assert_eq!(
        (&view["phase"], &view["chain"]),
        (&json!("game_over"), &json!(["d1", "c2", "b3", "a4"]))
    );
    assert_eq!(night.host("next")["top_to_bottom"], "b");
    night.claim("a1 b1 c1 d1", "a");
    assert_eq!(night.view()["wins"], json!({"a": 2, "b": 0}));
    assert_eq!(night.host("rematch")["wins"], json!({"a": 0, "b": 0}));
}

#[test]
fn every_field_of_a_new_room_has_a_default() {
    let server = Server::start();
    let made = server.owner().send("POST", "/api/rooms", b"").json();
    let view =
        server.visitor().get(&format!("/api/rooms/{}", made["code"].as_str().unwrap())).json();
    assert_eq!(
        (&view["size"], &view["best_of"], &view["phase"]),
        (&json!(5), &json!(3), &json!("lobby"))
    );
}

#[test]
fn after_a_kill_the_same_question_is_there_with_its_clock_paused() {
    let mut server = Server::start();
    let mut night = Night::started(&server, json!({"seconds": 600}));
    night.claim("a1", "b");
    let before = night.pick("c3");
    server.restart();
    night.follow(&server);
    let after = night.view();
    for field in ["step", "phase", "turn", "cells", "question"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    assert_eq!(
        (&before["clock"]["running"], &after["clock"]["running"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(night.host("resume")["clock"]["running"], true);
}

#[test]
fn taps_at_the_same_instant_act_once() {
    let server = Server::start();
    let night = Night::started(&server, json!({}));
    night.pick("a1");
    for (kind, phase) in [("wrong", "stealing"), ("correct", "picking"), ("undo", "stealing")] {
        let tap = json!({"type": kind, "step": night.view()["step"]});
        let mut statuses: Vec<_> = thread::scope(|scope| {
            let taps: Vec<_> =
                (0..4).map(|_| scope.spawn(|| night.send(tap.clone()).status)).collect();
            taps.into_iter().map(|tap| tap.join().unwrap()).collect()
        });
        statuses.sort();
        assert_eq!((statuses, &night.view()["phase"]), (vec![200, 409, 409, 409], &json!(phase)));
    }
}

#[test]
fn changing_the_set_up_from_one_screen_does_not_lead_to_the_console() {
    let server = Server::start();
    let night = Night::open(&server, json!({}));
    assert!(server.owner().get(&night.page("one-screen")).text.contains("setup?from=one-screen"));
    let form = server.owner().get(&night.page("setup?from=one-screen")).text;
    assert!(form.contains("value=\"one_screen\" checked"));
}

#[test]
fn the_host_is_told_when_skips_have_used_up_the_pack() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4, "best_of": 1, "pack": "tiny"}));
    let console = || server.owner().get(&night.page("host")).text;
    night.pick("a1");
    (0..25).for_each(|_| drop(night.host("skip")));
    assert!(!console().contains("coming round again"));
    night.host("skip wrong wrong");
    assert!(console().contains("coming round again"));
    night.claim("a1 a2 a3 a4", "a");
    assert_eq!(night.view()["phase"], "match_over");
}

#[test]
fn malformed_input_is_named_and_changes_nothing() {
    let server = Server::start();
    for (settings, status, cause) in [
        (json!({"size": 6}), 400, "4, 5 or 7"),
        (json!({"size": "5"}), 400, "size"),
        (json!({"seconds": 1}), 400, "2 to 600"),
        (json!({"answers": "sung"}), 400, "spoken"),
        (json!({"pack": "../packs/big"}), 422, "no pack"),
        (json!({"no_host": true}), 422, "typed"),
    ] {
        assert!(
            server.owner().post_json("/api/rooms", &settings).refusal(status).contains(cause),
            "{settings}"
        );
    }
    let night = Night::started(&server, json!({"size": 4}));
    let before = night.view();
    for (command, status, cause) in [
        (json!([]), 400, "JSON object"),
        (json!({"type": "dance"}), 400, "dance"),
        (json!({"type": "time_up"}), 400, "time_up"),
        (json!({"type": "pick"}), 400, "cell"),
        (json!({"type": "pick", "cell": "e1"}), 422, "no hex e1"),
        (json!({"type": "pick", "cell": "a1", "step": "9"}), 400, "step"),
        (json!({"type": "amend", "cell": "a1"}), 400, "team"),
        (json!({"type": "correct"}), 409, "No question"),
        (json!({"type": "answer", "text": "x".repeat(100_000)}), 413, "too large"),
    ] {
        assert!(night.send(command).refusal(status).contains(cause), "{cause}");
    }
    assert_eq!(night.view(), before);
}

#[test]
fn the_pages_work_with_no_script() {
    let server = Server::start();
    let browser = server.owner().with("accept", "text/html");
    let page = browser.post_form("/rooms", &[]).header("location").to_owned();
    let sent =
        browser.post_form(&format!("{page}/commands"), &[("do", "pick&cell=a1"), ("step", "1")]);
    assert_eq!(sent.header("location"), page);
    assert!(browser.get(&page).text.contains("your answer?"));
}

#[test]
fn a_mistake_in_set_up_is_explained_and_the_form_is_kept() {
    let server = Server::start();
    let reply = server
        .owner()
        .post_form("/rooms", &[("team_a", "Quizzly Bears"), ("team_b", &"w".repeat(25))]);
    assert_eq!(reply.status, 400);
    assert!(reply.text.contains("second team") && reply.text.contains("value=\"Quizzly Bears\""));
}

#[test]
fn a_host_meets_no_question_twice_across_nights_and_never_a_flagged_one() {
    let mut server = Server::start();
    let mut answers = std::collections::HashSet::new();
    let one_letter = json!({"pack": "tiny", "labels": "numbers"});
    let first = Night::started(&server, one_letter.clone());
    let step = first.pick("a1")["step"].to_string();
    let flagged = first.answer();
    assert_eq!(server.owner().post_form(&first.page("flag"), &[("step", &step)]).status, 204);
    answers.insert(first.answer());
    server.restart();
    let second = Night::started(&server, one_letter);
    second.pick("a1");
    for turn in 0..60 {
        assert!(answers.insert(second.answer()) || turn >= 24, "a repeat after {turn} questions");
        second.host("skip");
    }
    assert!(!answers.contains(&flagged));
}
