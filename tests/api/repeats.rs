//! Commands and forms that are sent more than once.

use serde_json::{Value, json};

use crate::support::{Night, Reply, Server};

#[track_caller]
fn code_of(reply: Reply) -> Value {
    assert_eq!(reply.status, 409, "{}", reply.text);
    serde_json::from_str::<Value>(&reply.text).unwrap()["code"].clone()
}

#[test]
fn a_command_with_a_request_id_acts_once_even_across_a_restart() {
    let mut server = Server::start();
    let mut night = Night::started(&server, json!({}));
    let step = night.pick("a1")["step"].clone();
    let commands = [
        json!({"type": "wrong", "step": step, "request": "1"}),
        json!({"type": "skip", "request": "2"}),
        json!({"type": "lock", "locked": true, "request": "3"}),
        json!({"type": "undo", "request": "4"}),
    ];
    for command in &commands {
        let first = night.send(command.clone()).json();
        assert_eq!(night.send(command.clone()).json(), first);
    }
    let log = night.log();
    server.restart();
    night.follow(&server);
    for command in commands {
        night.send(command).json();
    }
    assert_eq!(night.log(), log);
}

#[test]
fn a_repeat_is_refused_as_the_first_was_though_it_would_now_be_obeyed() {
    let server = Server::start();
    let night = Night::started(&server, json!({"answers": "buzzer", "read_first": true}));
    let player = night.join("Ada", "a");
    night.pick("a1");
    let buzz = || night.send_as(&player, json!({"type": "buzz", "request": "early"}));
    assert_eq!(code_of(buzz()), "false_start");
    night.host("go");
    assert_eq!(code_of(buzz()), "false_start");
}

#[test]
fn copies_of_one_buzz_all_win_the_race_together() {
    let server = Server::start();
    let night = Night::started(&server, json!({"answers": "buzzer"}));
    let player = night.join("Ada", "b");
    let seq = night.pick("a1")["seq"].as_u64().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| night.send_as(&player, json!({"type": "buzz", "request": "1"})).json());
        }
    });
    assert_eq!(night.view()["seq"], seq + 1);
}

#[test]
fn an_id_is_its_senders_own_and_names_one_command() {
    let server = Server::start();
    let night = Night::started(&server, json!({"answers": "typed", "voice": "vote"}));
    let players = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| night.join(name, "a"));
    let seq = night.pick("a1")["seq"].as_u64().unwrap();
    let vote = |text| json!({"type": "answer", "text": text, "request": "1"});
    for player in &players[..2] {
        night.send_as(player, vote("saucepan")).json();
    }
    assert_eq!(code_of(night.send_as(&players[0], vote("kettle"))), "request_reused");
    assert_eq!(night.view()["seq"], seq + 2);
}

#[test]
fn withdrawing_stops_a_command_that_is_still_on_its_way_and_not_one_that_counted() {
    let server = Server::start();
    let night = Night::open(&server, json!({}));
    let lock = |id, withdraws: &[&str]| {
        night.send(json!({"type": "lock", "locked": true, "request": id, "withdraws": withdraws}))
    };
    let seq = lock("second", &["first"]).json()["seq"].clone();
    assert_eq!(code_of(lock("first", &[])), "request_withdrawn");
    assert_eq!(code_of(lock("third", &["third"])), "request_withdrawn");
    assert_eq!(lock("second", &["second"]).json()["seq"], seq);
    assert!(lock("fourth", &["x"; 17]).refusal(400).contains("at most 16"));
    night.send(json!({"type": "start", "request": 5})).refusal(400);
}

#[test]
fn a_form_sent_many_times_at_once_acts_once_and_each_gets_its_reply_and_cookie() {
    let server = Server::start_with(&["--open-hosting"]);
    let home = server.visitor().get("/").text;
    let action = home.split('"').find(|part| part.starts_with("/rooms?once=")).unwrap();
    let replies = std::thread::scope(|scope| {
        let sent = [(); 4].map(|()| scope.spawn(|| server.visitor().post_form(action, &[])));
        sent.map(|thread| thread.join().unwrap())
    });
    for header in ["location", "set-cookie"] {
        assert!(replies.iter().all(|reply| reply.header(header) == replies[0].header(header)));
    }
    let rooms = "SELECT count(*) FROM rooms";
    assert_eq!(server.database().query_row(rooms, [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_form_that_was_refused_can_be_sent_again() {
    let server = Server::start();
    let night = Night::open(&server, json!({}));
    let join = || {
        server
            .visitor()
            .post_form("/join?once=abc", &[("code", &night.code), ("name", "Ada")])
            .status
    };
    night.send(json!({"type": "lock", "locked": true})).json();
    assert_ne!(join(), 303);
    night.send(json!({"type": "lock", "locked": false})).json();
    assert_eq!([join(), join()], [303, 303]);
    assert_eq!(night.view()["players"].as_array().unwrap().len(), 1);
}
