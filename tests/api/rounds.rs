//! All tables at once: the API, what each caller may know, and what is kept.

use serde_json::{Value, json};

use crate::support::{Night, Server, Socket};

/// In the lobby, with a player's token for each team.
fn pub_night(server: &Server, teams: usize, more: Value) -> (Night, Vec<String>) {
    let tournament = json!({"format": "swiss", "rounds": 2, "seeded": true});
    let mut settings = json!({"answers": "typed", "size": 4, "tournament": tournament});
    settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let night = Night::open(server, settings);
    let found = |team| {
        let player = json!({"name": format!("Guest {team}"), "new_team": format!("Table {team}")});
        let joined = server.visitor().post_json(&night.api("/players"), &player).json();
        assert_eq!(joined["team_id"], team);
        joined["token"].as_str().unwrap().to_owned()
    };
    let tokens = (0..teams).map(found).collect();
    (night, tokens)
}

fn answer(text: &str) -> Value {
    json!({"type": "answer", "text": text})
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_with_its_cause() {
    let server = Server::start();
    let open = |answers, plan| {
        server.owner().post_json("/api/rooms", &json!({"answers": answers, "tournament": plan}))
    };
    assert!(open("spoken", json!({"format": "swiss"})).refusal(422).contains("must be typed"));
    assert!(
        open("typed", json!({"format": "swiss", "rounds": 0})).refusal(400).contains("1 to 12")
    );
    let teams = Vec::from_iter((0..33).map(|team| team.to_string()));
    assert!(
        open("typed", json!({"format": "swiss", "teams": teams})).refusal(400).contains("3 to 32")
    );
    let (night, _) = pub_night(&server, 2, json!({}));
    assert!(night.send(json!({"type": "start"})).refusal(409).contains("3 teams"));
}

#[test]
fn a_question_survives_a_restart_and_no_page_shows_an_answer_before_the_close() {
    let mut server = Server::start();
    let (mut night, tokens) = pub_night(&server, 3, json!({"seconds": 600}));
    let mut phone = night.phone("Di", "2");
    let round = night.host("start")["round"].clone();
    assert_eq!(
        (&round["bye"], &round["boards"][0]["seats"]),
        (&json!(2), &json!({"a": 0, "b": 1}))
    );
    assert_eq!(
        round["boards"][0]["cells"][0],
        json!({"cell": "a1", "letter": null, "owner": null})
    );
    let staked = night.send_as(&tokens[0], json!({"type": "pick", "cell": "a1"})).json();
    assert_eq!(staked["round"]["boards"][0]["cells"][0]["letter"], round["letter"]);
    let right = night.answer();
    night.send_as(&tokens[0], answer("wheelbarrow")).json();
    server.restart();
    night.follow(&server);
    phone.port = server.port;

    let reply = night.send_as(&tokens[1], answer(&right));
    assert_eq!(
        (&reply.json()["step"], &reply.json()["question"]["answered"]),
        (&staked["step"], &json!(2))
    );
    night.send_as(&tokens[1], answer(&right)).refusal(409);
    let pages = ["one-screen", "board?board=0", "report", "answers", "replay"];
    let others = [
        reply.text,
        server.visitor().get(&night.page("screen")).text,
        phone.get(&night.page("play")).text,
    ];
    for seen in
        pages.map(|page| server.owner().get(&night.page(page)).text).into_iter().chain(others)
    {
        assert!(seen.contains("Table 1") || seen.contains("Guest 1") || seen.contains("Table 2"));
        assert!(!seen.contains(&right) && !seen.contains("wheelbarrow"), "{seen}");
    }
    assert_eq!(server.visitor().get(&night.page("board/update")).status / 100, 4);
    let console = server.owner().get(&night.page("host")).text;
    assert!(
        console.contains("wheelbarrow") && console.contains("Yet to answer: <bdi>Table 2</bdi>")
    );

    let settled = night.send_as(&tokens[2], answer(&right)).json();
    assert_eq!(
        (&settled["last"]["answer"], &settled["round"]["right"]),
        (&json!(right), &json!([1, 2]))
    );
    assert_eq!(settled["round"]["boards"][0]["cells"][0]["owner"], "b");
}

#[test]
fn a_table_that_has_not_staked_is_given_the_hex_that_matters() {
    let server = Server::start();
    let (night, _) = pub_night(&server, 4, json!({}));
    night.host("start");
    for cell in ["a1", "a2", "a4"] {
        night.send(json!({"type": "amend", "board": 1, "cell": cell, "team": "a"})).json();
    }
    let view = night.host("close");
    assert_eq!(
        (&view["phase"], &view["round"]["boards"][1]["staked"]),
        (&json!("answering"), &json!("a3"))
    );
}

#[test]
fn a_phone_is_sent_nothing_for_other_tables_stakes_and_answers() {
    let server = Server::start();
    let (night, tokens) = pub_night(&server, 32, json!({"size": 7}));
    let phone = night.phone("Ada", "1");
    night.host("start");
    let mut socket = Socket::open(&phone, &night.page("play/live")).unwrap();
    let mut screen = Socket::open(&server.visitor(), &night.page("live")).unwrap();
    let mut sent = vec![socket.next().unwrap()];
    let stake =
        |token: &String| drop(night.send_as(token, json!({"type": "pick", "cell": "d4"})).json());
    tokens[2..].iter().step_by(2).for_each(stake);
    screen.until(&format!("data-seq=\"{}\"", night.view()["seq"]));
    stake(&tokens[0]);
    sent.push(socket.next().unwrap());
    tokens[2..].iter().for_each(|token| drop(night.send_as(token, answer("wheelbarrow")).json()));
    screen.until("30 of 32 in");
    night.host("close");
    sent.push(socket.next().unwrap());
    assert!(
        sent[1].contains("Lock it in") && sent[2].contains("Table 1</bdi></span>, stake a hex"),
        "{sent:?}"
    );
    assert!(sent.iter().all(|html| html.len() < 11_000));
}

#[test]
fn the_night_is_reported_replayed_saved_and_played_again() {
    let server = Server::start();
    let (night, tokens) = pub_night(&server, 3, json!({"seconds": 600}));
    for _ in 0..2 {
        // Paused, it waits for a table however long that has been out of touch.
        night.host("start close pause");
        night.send_as(&tokens[0], answer(&night.answer())).json();
        night.send_as(&tokens[1], answer("=wheelbarrow")).json();
        night.host("close end_early");
    }
    let get = |page| server.owner().get(&night.page(page)).text;
    let report = server.visitor().bearing(&night.token).get(&night.api("/report")).json();
    assert_eq!(report["players"][0], json!({"id": 1, "name": "Guest 0", "asked": 2, "right": 2}));
    assert!(get("report").contains("Round 2") && get("report").contains("1 of 3 teams knew it"));
    let rows = Vec::from_iter(get("report.csv").lines().skip(1).map(|row| row.replace('"', "")));
    assert!(
        rows.len() == 2 && rows[1].starts_with(",2,,") && rows[1].contains(",Known,Table 0,"),
        "{rows:?}"
    );
    assert!(get("replay?round=1&step=1").contains("Table 0</bdi></span> claimed"));
    assert_eq!(server.owner().get(&night.page("replay?round=1&board=2")).status, 404);
    assert!(server.owner().get("/history").text.contains("All tables at once: 3 teams"));
    assert!(server.owner().get("/").text.contains("All tables at once: 3 teams"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.json");
    std::fs::write(&file, night.log().to_string()).unwrap();
    let told = std::process::Command::new(env!("CARGO_BIN_EXE_letterlock"))
        .arg("replay")
        .arg(file)
        .output();
    let told = String::from_utf8(told.unwrap().stdout).unwrap();
    assert!(told.starts_with("Round 2 of 2\n\n1. Table 0: won 2, points 2\n"), "{told}");

    let again = server.owner().post_form(&night.page("missed?from=host"), &[]);
    assert_eq!(again.header("location"), night.page("host"));
    let view = night.view();
    assert_eq!((&view["round"]["number"], &view["tournament"]["rounds"]), (&json!(1), &json!(1)));
    assert_eq!(view["players"][2]["team_id"], 2);
}

#[test]
fn whoever_types_only_the_code_is_asked_for_their_table() {
    let server = Server::start();
    let (night, _) = pub_night(&server, 3, json!({}));
    let phone = server.visitor();
    let mut form = vec![("code", night.code.as_str()), ("name", "Latecomer")];
    let asked = phone.post_form("/join", &form);
    assert_eq!(asked.status, 400);
    for part in ["Name a new team, or choose", "Table 2", r#"value="Latecomer""#] {
        assert!(asked.text.contains(part), "{part}");
    }
    form.push(("team", "2"));
    assert_eq!(phone.post_form("/join", &form).status, 303);
}
