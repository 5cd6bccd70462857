//! A set-up or a new room is one commit: refused, it changes nothing.

use serde_json::json;

use crate::support::{Night, Server};

#[test]
fn a_refused_new_room_leaves_none_behind() {
    let server = Server::start();
    let tournament = json!({"teams": ["One", "Two", "Three"]});
    let body =
        json!({"answers": "typed", "no_host": true, "computer": "easy", "tournament": tournament});
    assert!(server.owner().post_json("/api/rooms", &body).refusal(409).contains("computer"));
    assert!(server.owner().get("/history").text.contains("No nights yet"));
}

#[test]
fn a_refused_set_up_leaves_the_log_as_it_was() {
    let server = Server::start();
    let between_matches = {
        let tournament = json!({"teams": ["One", "Two", "Three"]});
        let night =
            Night::started(&server, json!({"size": 4, "best_of": 1, "tournament": tournament}));
        night.claim("d1 c2 b3 a4", "a");
        night
    };
    let another_draw = [("size", "7"), ("contest", "knockout"), ("entrants", "P\nQ\nR")];
    let locked = Night::open(&server, json!({}));
    locked.send(json!({"type": "lock", "locked": true})).json();
    let solo = [("size", "7"), ("hosting", "computer"), ("team_a", "Us")];

    for (night, form) in [(between_matches, another_draw), (locked, solo)] {
        let before = night.log();
        assert_eq!(server.owner().post_form(&night.page("setup"), &form).status, 409);
        assert_eq!(night.log(), before);
    }
}

#[test]
fn a_solo_game_opens_with_its_player_seated_for_good() {
    let mut server = Server::start();
    let mut browser = server.owner();
    let lead =
        browser.post_form("/rooms", &[("hosting", "computer")]).header("location").to_owned();
    server.terminate();
    server.restart();
    browser.port = server.port;
    assert!(browser.get(&lead).text.contains("pick a letter"));
}
