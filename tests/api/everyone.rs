//! A class in which everyone answers: what each caller may know, and what reaches a phone.

use serde_json::{Value, json};

use crate::support::{Client, Night, Server, Socket};

fn class(server: &Server) -> Night {
    Night::open(server, json!({"answers": "typed", "voice": "everyone", "size": 7}))
}

fn answer(text: &str) -> Value {
    json!({"type": "answer", "text": text})
}

fn answer_by_page(night: &Night, phone: &Client, text: &str) {
    let reply = phone.post_form(&night.page("play/commands"), &[("do", "answer"), ("text", text)]);
    assert_eq!(reply.status, 204, "{}", reply.text);
}

#[test]
fn until_the_close_only_the_host_sees_an_answer_and_a_player_only_their_own() {
    let mut server = Server::start();
    let mut night = class(&server);
    let (ada, bo) = (night.join("Ada", "a"), night.join("Bo", "b"));
    let (mut cy, mut di) = (night.phone("Cy", "0"), night.phone("Di", "0"));
    night.host("start");
    let step = night.pick("a1")["step"].clone();
    let right = night.answer();
    night.send_as(&ada, answer(&right)).json();
    answer_by_page(&night, &cy, "wheelbarrow");
    server.restart();
    night.follow(&server);
    (cy.port, di.port) = (server.port, server.port);

    let reply = night.send_as(&bo, answer("saucepan"));
    assert_eq!((&reply.json()["step"], &reply.json()["question"]["answered"]), (&step, &json!(3)));
    night.send_as(&bo, answer(&right)).refusal(409);
    let own = cy.get(&night.page("play")).text;
    assert!(own.contains("wheelbarrow") && !own.contains("Not this time") && !own.contains(&right));
    for seen in [
        reply.text,
        server.visitor().get(&night.api("")).text,
        server.visitor().get(&night.page("screen")).text,
        server.owner().get(&night.page("one-screen")).text,
        server.owner().get(&night.page("answers")).text,
        di.get(&night.page("play")).text,
    ] {
        assert!(
            [&right, "wheelbarrow", "saucepan"].iter().all(|text| !seen.contains(text)),
            "{seen}"
        );
    }
    let console = server.owner().get(&night.page("host")).text;
    assert!(console.contains("saucepan") && console.contains("Yet to answer: <bdi>Di</bdi>"));

    answer_by_page(&night, &di, &right);
    assert_eq!(night.view()["last"]["right"], json!({"a": 2, "b": 0}));
    assert!(cy.get(&night.page("play")).text.contains("Not this time"));
    assert!(!di.get(&night.page("play")).text.contains("wheelbarrow"));
}

#[test]
fn a_phone_is_sent_nothing_for_other_players_answers() {
    let server = Server::start();
    let night = class(&server);
    let others =
        Vec::from_iter((0..30).map(|it| night.join(&format!("Guest {it}"), ["a", "b"][it % 2])));
    let phone = night.phone("Ada", "0");
    night.host("start");
    night.pick("a1");
    let mut socket = Socket::open(&phone, &night.page("play/live")).unwrap();
    let mut screen = Socket::open(&server.visitor(), &night.page("live")).unwrap();
    let mut sent = vec![socket.next().unwrap()];
    for (others, shown) in others.chunks(10).zip(["5 of 15 in", "10 of 15 in", "15 of 15 in"]) {
        others.iter().for_each(|token| drop(night.send_as(token, answer("wheelbarrow")).json()));
        assert!(std::iter::from_fn(|| screen.next()).any(|html| html.contains(shown)));
    }
    answer_by_page(&night, &phone, &night.answer());
    sent.push(socket.next().unwrap());
    assert!(sent[1].contains("Right!"), "{}", sent[1]);
    assert!(sent.iter().all(|html| html.len() < 10_000));
}

#[test]
fn a_vote_sends_its_team_the_tally_alone_and_the_other_team_nothing() {
    let server = Server::start();
    let night = Night::open(&server, json!({"answers": "typed", "voice": "vote", "size": 7}));
    let voters = Vec::from_iter((0..9).map(|it| night.join(&format!("Guest {it}"), "a")));
    let phones = [night.phone("Ada", "0"), night.phone("Bo", "1")];
    night.host("start");
    night.pick("a1");
    let [mut ours, mut theirs] =
        phones.map(|it| Socket::open(&it, &night.page("play/live")).unwrap());
    [&mut ours, &mut theirs].into_iter().for_each(|socket| drop(socket.next()));
    for (voter, support) in voters.iter().zip(1..=4) {
        night.send_as(voter, answer("wheelbarrow")).json();
        let tally = ours.next().unwrap();
        assert!(
            tally.starts_with("<div id=\"tally\"") && tally.contains(&format!("· {support}<")),
            "{tally}"
        );
    }
    night.host("count_votes");
    assert!(theirs.next().unwrap().contains("id=\"answering\""));
}

#[test]
fn the_report_gives_players_by_questions_as_json_a_page_and_spreadsheets() {
    let server = Server::start();
    let night = class(&server);
    let [ada, bo, _] = ["Ada", "=Bo", "Cy"].map(|name| night.join(name, "a"));
    night.host("start");
    let question = night.pick("a1")["question"].clone();
    night.send_as(&ada, answer(&night.answer())).json();
    night.send_as(&bo, answer("<b>oops")).json();
    night.host("close");

    let report = server.visitor().bearing(&night.token).get(&night.api("/report")).json();
    let record =
        |id, name, asked, right| json!({"id": id, "name": name, "asked": asked, "right": right});
    assert_eq!(
        report["players"],
        json!([record(1, "Ada", 1, 1), record(2, "=Bo", 1, 0), record(3, "Cy", 0, 0)])
    );
    let wrong = json!([{"text": "<b>oops", "count": 1}]);
    let asked = json!({"text": question["text"], "answer": question["answer"], "asked": 2, "right": 1, "wrong": wrong});
    assert_eq!(report["questions"], json!([asked]));

    let get = |name| server.owner().get(&night.page(name));
    let grid = get("answers.csv").text;
    let rows = Vec::from_iter(grid.lines().skip(1).map(|row| row.replace('"', "")));
    assert_eq!(rows, ["Ada,Amber,1,1,Right", "'=Bo,Amber,1,0,Wrong: <b>oops", "Cy,Amber,0,0,"]);
    assert!(get("report.csv").text.trim_end().ends_with(r#""2","1","<b>oops (1)""#));
    assert!(get("answers.xlsx").bytes.starts_with(b"PK"));
    assert!(get("report").text.contains("Never answered"));
    let page = get("answers").text;
    assert!(page.contains("1 of 2 right") && page.contains("oops") && !page.contains("<b>oops"));
}

#[test]
fn the_missed_ones_are_played_again_by_the_same_players() {
    let server = Server::start();
    let night = class(&server);
    let [ada, bo] = ["Ada", "Bo"].map(|name| night.join(name, "a"));
    night.host("start");
    let play_missed = || server.owner().post_form(&night.page("missed"), &[]);
    assert_eq!(play_missed().status, 409);
    let mut missed = Vec::new();
    for (cell, is_missed) in ["a1", "c1", "e1", "g1", "a3", "c3", "e3"]
        .into_iter()
        .zip([false].into_iter().chain([true; 6]))
    {
        let question = night.pick(cell)["question"].clone();
        let right = question["answer"].as_str().unwrap();
        night.send_as(&ada, answer(right)).json();
        night.send_as(&bo, answer(if is_missed { "wheelbarrow" } else { right })).json();
        missed.extend(is_missed.then(|| question["text"].clone()));
    }
    assert!(play_missed().header("location").starts_with("/setup?pack=own-"));

    night.host("end_early");
    assert_eq!(play_missed().header("location"), night.page("one-screen"));
    let mut asked = Vec::new();
    for _ in 0..2 * missed.len() {
        asked.push(night.pick("a1")["question"]["text"].clone());
        night.send_as(&ada, answer("wheelbarrow")).json();
        night.host("close");
    }
    assert!(missed.iter().all(|it| asked[..missed.len()].contains(it)), "{asked:?}");
    assert!(asked.iter().all(|it| missed.contains(it)));
}

#[test]
fn a_big_rooms_players_are_listed_apart_from_the_console() {
    let server = Server::start();
    let night = class(&server);
    (0..300).for_each(|number| drop(night.join(&format!("Guest {number}"), "a")));
    night.host("start");
    night.pick("a1");
    let console = server.owner().get(&night.page("host/update")).text;
    assert!(console.contains("All 300 players") && console.len() < 30_000, "{}", console.len());
    let list = server.owner().get(&night.page("players")).text;
    assert!(list.contains("Guest 299") && !list.contains(&night.answer()));
}
