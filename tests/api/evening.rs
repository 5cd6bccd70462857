//! The whole evening: tournaments, half-time and ending on time.

use serde_json::{Value, json};

use crate::support::{Night, Server};

const TEAMS: [&str; 5] = ["Otters", "Herons", "<i>Moles</i>", "Wrens", "Stoats"];
const DIAGONAL: &str = "d1 c2 b3 a4";

fn tournament(server: &Server, format: &str) -> Night {
    let plan = json!({"format": format, "teams": TEAMS, "seeded": true});
    Night::open(server, json!({"size": 4, "best_of": 1, "tournament": plan}))
}

/// The team in seat A wins every match. Gives the pairs that met, and the champion.
fn play_out(night: &Night) -> (Vec<Value>, Value) {
    let mut pairs = Vec::new();
    while night.view()["tournament"]["champion"].is_null() {
        let seats = &night.host("start")["seats"];
        pairs.push(json!([seats["a"], seats["b"]]));
        night.claim(DIAGONAL, "a");
    }
    (pairs, night.view()["tournament"]["champion"].clone())
}

#[test]
fn five_teams_get_fair_byes_and_every_phone_knows_when_it_plays() {
    let server = Server::start();
    let night = tournament(&server, "knockout");
    let matches = night.view()["tournament"]["matches"].as_array().unwrap().clone();
    let byes = matches.iter().filter(|fixture| fixture["state"] == "bye");
    let byes: Vec<_> = byes.map(|bye| json!([bye["round"], bye["a"]["team"]])).collect();
    assert_eq!(byes, [json!([1, 0]), json!([1, 1]), json!([1, 2])]);

    let told = ["after 2 more matches", "after 1 more", "after 1 more", "next", "next"];
    for (team, when) in told.into_iter().enumerate() {
        let page = night.phone("Fan", &team.to_string()).get(&night.page("play")).text;
        assert!(page.contains(&format!("You are up {when}")), "team {team}: {page}");
        assert!(page.contains("Moles") && !page.contains("<i>Moles"));
    }
    let pairs = [[3, 4], [1, 2], [0, 3], [0, 1]].map(|pair| json!(pair));
    let report = || server.owner().get(&night.page("report")).text;
    assert!(!report().contains("won the tournament"));
    assert_eq!(play_out(&night), (pairs.to_vec(), json!(0)));
    assert!(report().contains("Otters</bdi></span> won the tournament"));
}

#[test]
fn a_team_leaves_halfway_and_the_rest_go_on_through_a_restart() {
    let mut server = Server::start();
    let mut night = tournament(&server, "knockout");
    night.host("start");
    night.claim(DIAGONAL, "b");
    let withdrawn = night.send(json!({"type": "withdraw", "id": 0})).json();
    server.restart();
    night.follow(&server);
    assert_eq!(night.view()["tournament"], withdrawn["tournament"]);
    let late =
        server.visitor().post_json(&night.api("/players"), &json!({"name": "Jo", "team_id": 0}));
    assert_eq!(late.refusal(409), "Otters are not in the tournament.");
    assert_eq!(play_out(&night), (vec![json!([1, 2]), json!([4, 1])], json!(4)));
}

#[test]
fn only_the_teams_in_a_match_may_play_it() {
    let server = Server::start();
    let night = tournament(&server, "round_robin");
    let first = night.join("First", "a");
    let waiting =
        server.visitor().post_json(&night.api("/players"), &json!({"name": "Jo", "team_id": 3}));
    let waiting = waiting.json()["token"].as_str().unwrap().to_owned();
    night.host("start");
    let pick = json!({"type": "pick", "cell": "a1"});
    assert!(night.send_as(&waiting, pick.clone()).refusal(403).contains("not playing"));
    night.send_as(&first, json!({"type": "withdraw", "id": 3})).refusal(403);
    assert_eq!(night.send_as(&first, pick).json()["phase"], "answering");
}

#[test]
fn with_ten_minutes_left_a_best_of_five_becomes_a_best_of_three() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4, "best_of": 5}));
    night.claim(DIAGONAL, "b");
    night.host("next");
    assert_eq!(night.send(json!({"type": "shorten", "best_of": 3})).json()["best_of"], 3);
    night.claim(DIAGONAL, "b");
    let view = night.view();
    assert_eq!((&view["phase"], &view["series_winner"]), (&json!("match_over"), &json!("b")));
}

#[test]
fn the_screen_names_the_winner_of_a_series_cut_short_not_of_its_last_game() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4, "best_of": 5}));
    for winner in ["a", "a"] {
        night.claim(DIAGONAL, winner);
        night.host("next");
    }
    night.claim(DIAGONAL, "b");
    assert_eq!(night.host("end_early")["ended_by"], "games");
    let screen = server.visitor().get(&night.page("screen")).text;
    assert!(screen.contains("<bdi>Amber</bdi></span> win the series 2–1!"), "{screen}");
}

#[test]
fn a_break_hides_and_pauses_the_question_and_survives_a_restart() {
    let mut server = Server::start();
    let mut night = Night::started(&server, json!({"seconds": 600}));
    night.pick("a1");
    night.send(json!({"type": "start_break", "minutes": 15, "message": "<b>Pies</b>"})).json();
    server.restart();
    night.follow(&server);
    let view = night.view();
    assert_eq!(view["clock"]["running"], false);
    assert!((1..900_000).contains(&view["half_time"]["left_ms"].as_u64().unwrap()));
    let screen = server.visitor().get(&night.page("screen")).text;
    assert!(screen.contains("Pies") && !screen.contains("<b>Pies") && !screen.contains("Which "));
    assert!(night.send(json!({"type": "resume"})).refusal(409).contains("half-time"));
    assert_eq!(night.host("end_break resume")["clock"]["running"], true);
}

#[test]
fn a_bad_list_of_teams_is_named_and_kept_in_the_form() {
    let server = Server::start();
    let long = "Owls\n\nThe Very Longest Name Of Any Team\nBats";
    for (entrants, cause) in [
        ("Owls\nBats", "3 to 16 teams, not 2"),
        ("Owls\nBats\nOWLS", "Two teams are called"),
        (long, "line 3"),
    ] {
        let reply =
            server.owner().post_form("/rooms", &[("contest", "knockout"), ("entrants", entrants)]);
        assert!(reply.status >= 400 && reply.text.contains(cause), "{}", reply.text);
        assert!(reply.text.contains(entrants));
    }
}

#[test]
fn changing_the_set_up_between_matches_keeps_the_bracket() {
    let server = Server::start();
    let night = tournament(&server, "knockout");
    night.host("start");
    night.claim(DIAGONAL, "a");
    let before = night.view()["tournament"].clone();
    let page = server.owner().get(&night.page("setup")).text;
    assert!(page.contains(r#"name="matches_left" value="3""#));
    let fields = [("contest", "knockout"), ("matches_left", "3"), ("best_of", "5")];
    assert_eq!(server.owner().post_form(&night.page("setup"), &fields).status, 303);
    assert_eq!(night.view()["tournament"], before);
    assert_eq!(night.host("start")["best_of"], 5);
}

#[test]
fn set_up_warns_when_a_tournament_would_run_out_of_questions() {
    let server = Server::start();
    let length = |pack| {
        let fields =
            [("contest", "knockout"), ("entrants", "A\nB\nC"), ("best_of", "1"), ("pack", pack)];
        server.owner().post_form("/setup/length", &fields).text
    };
    assert!(length("tiny").contains("These packs hold 26 questions"));
    assert!(length("big").contains("36 questions") && !length("big").contains("These packs"));
}
