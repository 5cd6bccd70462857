//! The computer team, the win-chance meter and the replay page.

use serde_json::{Value, json};

use crate::support::{Night, Server, Socket, eventually};

const STALE: &str = "aria-busy";

/// The person has passed on a1 and the computer has tried to steal it, so its pick is next.
fn computer_to_pick(server: &Server, seconds: u32) -> Night {
    let settings = json!({
        "size": 4, "answers": "typed", "no_host": true, "computer": "hard", "seconds": seconds,
    });
    let night = Night::started(server, settings);
    let person = night.join("Person", "a");
    night.send_as(&person, json!({"type": "pick", "cell": "a1"})).json();
    night.send_as(&person, json!({"type": "pass"})).json();
    eventually("the computer has tried to steal", || {
        (night.view()["phase"] == "picking").then_some(())
    });
    night
}

fn open_question(night: &Night) -> Value {
    eventually("a question is open", || {
        Some(night.view()["question"].clone()).filter(Value::is_object)
    })
}

/// Team A's share on the first fresh meter that the screen is sent.
fn next_reading(screen: &mut Socket) -> u8 {
    let fragment = std::iter::from_fn(|| screen.next()).find(|html| !html.contains(STALE)).unwrap();
    let meter = fragment.split_once("id=\"meter\"").unwrap().1;
    meter.split_once("<b>").unwrap().1.split_once('%').unwrap().0.parse().unwrap()
}

#[test]
fn one_form_seats_the_person_at_a_board_against_the_computer() {
    let server = Server::start();
    let person = server.owner();
    let opened = person.post_form("/rooms", &[("hosting", "computer"), ("skill", "easy")]);
    let page = person.get(opened.header("location"));
    assert!(page.text.contains("pick a letter") && page.text.contains("45% of its picks"));

    let code = opened.header("location").split('/').nth(2).unwrap();
    let friend = server.visitor();
    assert!(!friend.get(&format!("/join?code={code}")).text.contains("Computer"));
    assert_eq!(
        friend.post_form("/join", &[("code", code), ("name", "Spy"), ("team", "1")]).status,
        409
    );
    assert_eq!(friend.post_form("/join", &[("code", code), ("name", "Friend")]).status, 303);
    assert!(friend.get(&format!("/rooms/{code}/play")).text.contains("<button name=\"cell\""));
}

#[test]
fn the_computer_picks_near_the_centre_and_carries_on_after_restarts() {
    let mut server = Server::start();
    let mut night = computer_to_pick(&server, 600);
    server.restart();
    night.follow(&server);
    let cell = open_question(&night)["cell"].as_str().unwrap().to_owned();
    assert!(["d1", "b2", "c2", "b3", "c3", "a4"].contains(&cell.as_str()), "it picked {cell}");
    server.restart();
    night.follow(&server);
    eventually("the computer has answered", || (night.view()["turn"] == "a").then_some(()));
}

#[test]
fn undo_takes_back_the_computers_moves_with_the_persons() {
    let server = Server::start();
    let night = computer_to_pick(&server, 0);
    open_question(&night);
    let view = night.host("undo");
    assert_eq!((&view["turn"], &view["question"]["cell"]), (&json!("a"), &json!("a1")));
}

#[test]
fn the_meter_follows_the_board_without_holding_up_an_update() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4}));
    let mut screen = Socket::open(&server.visitor(), &night.page("live")).unwrap();
    let at_first = next_reading(&mut screen);
    assert!((51..70).contains(&at_first), "the first pick is worth {at_first}%");

    night.pick("c2");
    assert_eq!(next_reading(&mut screen), at_first);
    night.send(json!({"type": "award", "team": "b"})).json();
    let update = screen.next().unwrap();
    assert!(update.contains("stolen") && update.contains(STALE));
    assert!(next_reading(&mut screen) < 40);
}

#[test]
fn the_meter_is_not_worked_out_for_a_console() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4}));
    assert!(!server.owner().get(&night.page("host")).text.contains("id=\"meter\""));
    // Meters are read in turn, so had the first room asked for one, it would now have it.
    let other = Night::started(&server, json!({"size": 4}));
    next_reading(&mut Socket::open(&server.visitor(), &other.page("live")).unwrap());
    assert!(server.visitor().get(&night.page("screen")).text.contains(STALE));
}

#[test]
fn the_host_alone_turns_the_meter_off_and_on_during_play() {
    let server = Server::start();
    let night = Night::started(&server, json!({"hide_meter": true}));
    let has_meter = || server.visitor().get(&night.page("screen")).text.contains("id=\"meter\"");
    assert!(!has_meter());
    let turn_on = json!({"type": "meter", "shown": true});
    night.send_as(&night.join("Player", "a"), turn_on.clone()).refusal(403);
    night.send(turn_on).json();
    assert!(has_meter());
    night.send(json!({"type": "meter", "shown": false})).json();
    assert!(!has_meter());
}

#[test]
fn a_finished_series_is_replayed_for_its_host_with_its_turning_point() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4, "best_of": 1}));
    night.claim("d1 c2 b3 a4", "b");
    let (host, replay) = (server.owner(), night.page("replay"));
    assert!(host.get(&night.page("host")).text.contains(&replay));
    let start = host.get(&replay).text;
    assert!(start.contains("Move 0 of 8") && start.contains("Turning point"));
    let end = host.get(&format!("{replay}/step?step=99")).text;
    assert!(end.contains("Move 8 of 8") && end.contains("class=\"chain\""));
    assert!(end.contains("Which &#60;i&#62;word"));
    assert!(host.get(&format!("{replay}?game=2")).refusal(404).contains("no game 2"));
    for page in [replay.clone(), format!("{replay}/step")] {
        server.visitor().get(&page).refusal(403);
    }
}

#[test]
fn a_replay_gives_away_no_open_answer() {
    let server = Server::start();
    let hosted = Night::open(&server, json!({"size": 4}));
    assert!(server.owner().get(&hosted.page("replay")).refusal(409).contains("no game"));
    hosted.host("start");
    hosted.pick("a1");
    let latest = server.owner().get(&hosted.page("replay?step=1")).text;
    assert!(latest.contains("picked") && !latest.contains(&hosted.answer()));

    let unhosted = Night::started(&server, json!({"answers": "typed", "no_host": true}));
    for page in ["replay", "replay/step"] {
        assert!(server.owner().get(&unhosted.page(page)).refusal(403).contains("closed"));
    }
}
