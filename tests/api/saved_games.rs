//! Whatever a room writes loads again.

use std::iter::once;

use serde_json::{Value, json};

use crate::history::upload;
use crate::support::{Night, Server, eventually, letterlock};

/// Gives the saved game of the room that `file` was loaded into.
#[track_caller]
fn load(server: &Server, file: &[u8]) -> Vec<u8> {
    let loaded = upload(&server.owner(), file);
    assert_eq!(loaded.status, 303, "{}", loaded.text);
    server.owner().get(&loaded.header("location").replace("/loaded", "/saved")).bytes
}

fn saved(server: &Server, night: &Night) -> Vec<u8> {
    server.owner().get(&night.page("saved")).bytes
}

fn file_of(events: &[Value]) -> Vec<u8> {
    json!({"format": 1, "events": events}).to_string().into_bytes()
}

#[test]
fn a_night_of_500_voters_and_200_questions_loads_plays_on_and_replays() {
    full_night(json!({"voice": "vote"}), 2, |question| {
        let votes =
            (1..=500).map(|player| json!({"type": "voted", "player": player, "text": TOWER}));
        let pick = json!({"type": "picked", "cell": "c3", "question": question});
        once(pick).chain(votes).chain([json!({"type": "awarded", "team": null})]).collect()
    });
}

#[test]
fn so_does_one_in_which_everyone_answers() {
    full_night(json!({"voice": "everyone"}), 2, |question| {
        let responses = (1..=500).map(|player| {
            let team = ["a", "b"][player % 2];
            json!({"type": "responded", "player": player, "team": team, "text": TOWER, "verdict": "reject"})
        });
        let pick = json!({"type": "picked", "cell": "c3", "question": question});
        let close = json!({"type": "closed", "silent": {"a": 0, "b": 0}});
        once(pick).chain(responses).chain([close]).collect()
    });
}

#[test]
fn and_so_does_one_at_32_tables() {
    let teams = Vec::from_iter((0..32).map(|team| format!("Table {team}")));
    let tournament = json!({"format": "swiss", "teams": teams});
    full_night(json!({"voice": "everyone", "tournament": tournament}), 32, |question| {
        let said = |kind, player| json!({"type": kind, "team": player % 32, "player": player, "text": TOWER, "verdict": "reject"});
        let mut events = vec![json!({"type": "announced", "label": "T", "question": question})];
        events.extend((0..16).map(|board| json!({"type": "staked", "board": board, "cell": "c3"})));
        events.push(json!({"type": "question_opened"}));
        events.extend((1..=500).map(|player| said("team_voted", player)));
        events.extend((1..=32).map(|player| said("team_answered", player)));
        events.into_iter().chain([json!({"type": "question_closed"})]).collect()
    });
}

const TOWER: &str = "the Leaning Tower of Pisa";

/// `ask` gives the events of one question.
fn full_night(mut settings: Value, teams: usize, ask: impl Fn(Value) -> Vec<Value>) {
    let server = Server::start();
    settings["answers"] = json!("typed");
    let night = Night::started(&server, settings);
    let mut events = night.log()["events"].as_array().unwrap().clone();
    events.extend((1..=500).map(|player| {
        let name = format!("Guest {player}");
        json!({"type": "player_joined", "player": player, "name": name, "team": player % teams})
    }));
    for number in 0..200 {
        events.extend(ask(
            json!({"question": format!("Which is number {number}?"), "answer": "This"}),
        ));
    }
    let at = events[0]["at"].clone();
    events.iter_mut().for_each(|event| event["at"] = at.clone());

    let loaded = upload(&server.owner(), &file_of(&events));
    assert_eq!(loaded.status, 303, "{}", loaded.text);
    let room = loaded.header("location").trim_end_matches("/loaded");
    server.visitor().post_json(&format!("/api{room}/players"), &json!({"name": "Ann"})).json();
    let file = server.owner().get(&format!("{room}/saved")).bytes;
    assert!(file.len() > 8 << 20);
    assert_eq!(server.owner().get(&format!("{room}/answers.csv")).text.lines().count(), 502);
    std::fs::write(server.path("night.json"), file).unwrap();
    let replayed = letterlock().arg("replay").arg(server.path("night.json")).output().unwrap();
    assert!(replayed.status.success(), "{replayed:?}");
}

#[test]
fn a_log_that_is_full_of_events_loads_with_its_players_and_its_time_outs_again_and_again() {
    let server = Server::start_with(&["--limits", "log-events=40"]);
    let night = Night::started(&server, json!({"answers": "typed", "seconds": 2}));
    for number in 0..20 {
        night.join(&format!("Guest {number}"), "a");
    }
    while night.view()["seq"] != 39 {
        night.send(json!({"type": "lock", "locked": true})).json();
    }
    night.pick("c3");
    eventually("the clock has run out", || (night.view()["phase"] == "picking").then_some(()));
    assert!(night.view()["seq"].as_u64() > Some(40));

    let once = load(&server, &saved(&server, &night));
    assert_eq!(load(&server, &once), once);
}

#[test]
fn a_log_stops_at_its_limit_in_bytes_even_across_a_restart_and_then_loads() {
    let mut server = Server::start_with(&["--limits", "log-mb=1"]);
    let question = |number| {
        let (text, note) = (format!("Which is number {number}?"), "so".repeat(5_000));
        json!({"question": text, "answer": "This", "note": note})
    };
    let pack = json!({"format": 1, "questions": Vec::from_iter((0..200).map(question))});
    std::fs::write(server.path("packs/wordy.json"), pack.to_string()).unwrap();
    server.restart();
    let mut night = Night::started(&server, json!({"pack": "wordy"}));
    night.pick("c3");
    (0..60).for_each(|_| drop(night.host("skip")));
    server.restart();
    night.follow(&server);
    let mut skips = (0..60).map(|_| night.send(json!({"type": "skip"})));
    assert!(skips.find(|reply| reply.status != 200).unwrap().refusal(429).contains("1 MB"));

    let file = saved(&server, &night);
    assert!(file.len() > 1_000_000);
    assert_eq!(load(&server, &file), file);
}

#[test]
fn a_file_that_no_room_could_have_written_is_refused_before_its_events_are_read() {
    let server = Server::start_with(&["--limits", "log-events=100,log-mb=1"]);
    for (events, status, cause) in [
        (vec![json!(0); 100_000], 413, "100000 events"),
        (vec![json!(vec![0; 100_000])], 422, "larger than any that a room writes"),
    ] {
        let reply = upload(&server.owner(), &file_of(&events));
        assert!(reply.status == status && reply.text.contains(cause), "{}", reply.text);
    }
}

#[test]
fn a_word_in_a_saved_game_does_not_make_it_another_kind_of_file() {
    let server = Server::start();
    let night = Night::started(&server, json!({}));
    // A tar file has "ustar" at byte 257.
    let mut file = br#"{"about": ""#.to_vec();
    file.resize(256, b' ');
    file.extend(br#"custard", "#);
    file.extend(&saved(&server, &night)[1..]);
    load(&server, &file);
}
