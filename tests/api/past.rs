//! The history's pages tell a night as it was played.

use std::fs;

use serde_json::json;

use crate::support::{Night, Server};

const DIAGONAL: &str = "d1 c2 b3 a4";

/// A page's words, without its markup.
fn words_of(server: &Server, path: &str) -> String {
    let html = server.owner().get(path).text;
    let texts = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    Vec::from_iter(texts.flat_map(str::split_whitespace)).join(" ")
}

#[test]
fn the_report_and_the_list_keep_each_champion_bracket_walkover_and_struck_out_match() {
    let server = Server::start();
    let teams = json!({"a": "Mums", "b": "Dads"});
    let night = Night::started(&server, json!({"size": 4, "best_of": 1, "teams": teams}));
    night.claim(DIAGONAL, "a");
    let draw = |format, teams| {
        night.send(json!({"type": "draw", "format": format, "teams": teams, "seeded": true})).json()
    };
    draw("knockout", ["Otters", "Herons", "Moles"]);
    night.host("start");
    night.send(json!({"type": "withdraw", "id": 1})).json();
    night.host("start");
    night.claim(DIAGONAL, "a");
    draw("round_robin", ["Lions", "Tigers", "Bears"]);
    let leaver = night.host("start")["seats"]["b"].clone();
    night.claim(DIAGONAL, "a");
    night.send(json!({"type": "withdraw", "id": leaver})).json();

    let report = words_of(&server, &night.page("report"));
    for expected in [
        "Otters won tournament 1.",
        "Series 1 Mums 1–0 Dads",
        "Semi-final (match 1) Herons 0–0 Moles Walkover to Moles",
        "Final (match 2) Otters 1–0 Moles",
        "Struck out",
        "Tournament 1 Semi-finals",
        "Tournament 2",
    ] {
        assert!(report.contains(expected), "no {expected:?} in {report}");
    }
    assert!(words_of(&server, &night.page("replay")).contains("Final (match 2) · Game 1"));
    assert!(words_of(&server, "/history").contains("Otters won tournament 1."));
}

#[test]
fn a_round_robin_match_that_a_team_leaves_is_won_by_nobody() {
    let server = Server::start();
    let tournament = json!({"format": "round_robin", "teams": ["Otters", "Herons", "Moles"]});
    let night = Night::open(&server, json!({"tournament": tournament}));
    let leaver = night.host("start")["seats"]["b"].clone();
    night.send(json!({"type": "withdraw", "id": leaver})).json();
    let screen = words_of(&server, &night.page("screen"));
    assert!(
        screen.contains("so this match is struck out") && !screen.contains("walkover"),
        "{screen}"
    );
}

#[test]
fn the_computer_does_not_take_the_name_of_the_team_that_it_replaces() {
    let server = Server::start();
    let night = Night::open(&server, json!({"teams": {"a": "Mums", "b": "Dads"}}));
    let fields = [("hosting", "computer"), ("team_a", "Mums"), ("team_b", "Dads"), ("pack", "big")];
    assert_eq!(server.owner().post_form(&night.page("setup"), &fields).status, 303);
    assert_eq!(night.view()["teams"], json!({"a": "Mums", "b": "Computer"}));
}

#[test]
fn a_withdrawn_teams_players_stay_on_the_console_to_be_moved() {
    let server = Server::start();
    let tournament = json!({"teams": ["Otters", "Herons", "Moles"]});
    let night = Night::open(&server, json!({"tournament": tournament}));
    night.phone("Ada", "2");
    night.send(json!({"type": "withdraw", "id": 2})).json();
    let console = words_of(&server, &night.page("host"));
    assert!(console.contains("Moles 1 player · not playing Ada"), "{console}");
}

#[test]
fn a_stored_night_whose_teams_were_renamed_afterwards_names_those_who_played() {
    let server = Server::start();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/game.json");
    let mut saved: serde_json::Value = serde_json::from_slice(&fs::read(stored).unwrap()).unwrap();
    let events = saved["events"].as_array_mut().unwrap();
    for (id, name, colour) in [(0, "Kids", "lime"), (1, "Grannies", "violet")] {
        let card = json!({"name": name, "colour": colour});
        let at = events.last().unwrap()["at"].clone();
        events.push(json!({"at": at, "type": "team_changed", "id": id, "card": card}));
    }
    let file = server.path("renamed.json");
    fs::write(&file, saved.to_string()).unwrap();
    let printed = crate::support::letterlock().arg("replay").arg(file).output().unwrap();
    assert!(String::from_utf8(printed.stdout).unwrap().contains("Night Owls won the series"));
}
