//! The system clock jumps, as when a machine with no battery first reaches the network, or the
//! machine sleeps.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Night, Server, eventually};

const YEAR: i64 = 365 * 24 * 60 * 60;

/// Built with the C compiler that SQLite needs anyway.
fn server_with_a_loose_clock() -> Server {
    let mut server = Server::start();
    let (source, library) = (server.path("clock.c"), server.path("clock.so"));
    fs::write(&source, include_str!("shifted_clock.c")).unwrap();
    let mut compile = Command::new("cc");
    assert!(
        compile
            .args(["-shared", "-fPIC", "-o"])
            .arg(&library)
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    server.environment = vec![
        ("LD_PRELOAD", library),
        ("CLOCK_SHIFT", server.path("shift")),
        ("CLOCK_SLEPT", server.path("slept")),
    ];
    server.restart();
    server
}

fn shift_clock(server: &Server, seconds: i64) {
    fs::write(server.path("shift"), seconds.to_string()).unwrap();
}

/// `seconds` is the total since the server started.
fn sleep_machine(server: &Server, seconds: i64) {
    fs::write(server.path("slept.new"), seconds.to_string()).unwrap();
    fs::rename(server.path("slept.new"), server.path("slept")).unwrap();
}

fn seconds_at(event: &Value) -> i64 {
    event["at"].as_i64().unwrap() / 1000
}

fn left_ms(view: &Value) -> u64 {
    view["clock"]["left_ms"].as_u64().unwrap()
}

#[test]
fn a_jump_neither_ends_a_countdown_nor_holds_one_up() {
    let server = server_with_a_loose_clock();
    let long = Night::started(&server, json!({"answers": "typed", "seconds": 600}));
    let asked = long.pick("c3");
    shift_clock(&server, YEAR);
    let short = Night::started(&server, json!({"answers": "typed", "seconds": 2}));
    let spread = "SELECT (max(active) - min(active)) / 1000 FROM rooms";
    let jump: i64 = server.database().query_row(spread, [], |row| row.get(0)).unwrap();
    assert!(jump >= YEAR, "the server's clock did not move");
    assert!(long.view()["step"] == asked["step"] && left_ms(&long.view()) > 300_000);

    let step = short.pick("c3")["step"].clone();
    shift_clock(&server, -YEAR);
    eventually("the time is up", || (short.view()["step"] != step).then_some(()));
    assert!(left_ms(&long.view()) < left_ms(&asked));
}

#[test]
fn a_jump_while_the_server_is_down_leaves_the_question_its_time() {
    let mut server = server_with_a_loose_clock();
    let mut night = Night::started(&server, json!({"seconds": 600}));
    night.pick("c3");
    for shift in [YEAR, -YEAR] {
        shift_clock(&server, shift);
        server.restart();
        night.follow(&server);
        let resumed = night.host("resume");
        assert!((300_000..=600_000).contains(&left_ms(&resumed)), "{resumed}");
    }
    night.host("correct");
    assert!(!night.owner_of("c3").is_null());
}

#[test]
fn a_sleep_of_any_length_pauses_the_question_with_the_time_that_it_had() {
    let server = server_with_a_loose_clock();
    let night = Night::started(&server, json!({"answers": "typed", "seconds": 600}));
    let mut before = night.pick("c3");
    for slept in [400, YEAR] {
        sleep_machine(&server, slept);
        let paused = eventually("the clock is paused", || {
            Some(night.view()).filter(|view| view["clock"]["running"] == false)
        });
        assert_eq!(paused["phase"], "answering");
        assert!((300_000..=left_ms(&before) + 1000).contains(&left_ms(&paused)), "{paused}");
        before = night.host("resume");
    }
}

#[test]
fn a_command_that_arrives_as_the_machine_wakes_finds_the_clock_paused() {
    let server = server_with_a_loose_clock();
    let night = Night::started(&server, json!({"answers": "typed", "seconds": 600}));
    night.pick("c3");
    sleep_machine(&server, YEAR);
    assert!(left_ms(&night.host("resume")) > 300_000);
}

#[test]
fn play_after_a_sleep_and_a_night_after_a_jump_are_dated_rightly() {
    let server = server_with_a_loose_clock();
    let first = Night::open(&server, json!({}));
    let began = seconds_at(&first.log()["events"][0]);
    sleep_machine(&server, YEAR);
    first.host("start");
    let log = first.log();
    assert!(seconds_at(log["events"].as_array().unwrap().last().unwrap()) >= began + YEAR - 1);

    shift_clock(&server, YEAR);
    let second = Night::open(&server, json!({}));
    assert!(seconds_at(&second.log()["events"][0]) >= began + 2 * YEAR);
}

#[test]
fn a_sleep_does_not_close_a_vote_as_if_the_voters_had_left() {
    let server = server_with_a_loose_clock();
    let night = Night::started(&server, json!({"answers": "typed", "voice": "vote"}));
    let [first, _] = ["Ada", "Bo"].map(|name| night.join(name, "a"));
    night.pick("c3");
    night.send_as(&first, json!({"type": "answer", "text": "guess"})).json();
    sleep_machine(&server, YEAR);
    // Any command makes the room look at the time.
    let view = night.send(json!({"type": "lock", "locked": true})).json();
    assert_eq!(view["phase"], "answering");
}
