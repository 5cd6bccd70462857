//! Files that format 1 wrote, which every later version must open. Never regenerate them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{Server, letterlock};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

fn read_json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap()
}

/// Later versions may add fields, but must keep every one that was there.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| assert_holds(&now[name], value))
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{now}");
            items.iter().enumerate().for_each(|(index, item)| assert_holds(&now[index], item));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn the_database_opens_with_its_rooms_players_and_packs_and_plays_on() {
    let mut server = Server::start();
    server.terminate();
    fs::copy(fixture("letterlock.db"), server.path("data/letterlock.db")).unwrap();
    server.restart();

    let known = read_json("contents.json");
    for room in known["rooms"].as_array().unwrap() {
        let text = |field: &str| room[field].as_str().unwrap();
        let (host, path) =
            (server.owner().bearing(text("host_token")), format!("/api/rooms/{}", text("code")));
        assert_holds(&host.get(&path).json(), &room["view"]);
        server.visitor().bearing(text("player_token")).get(&path).json();
        host.post_json(&format!("{path}/commands"), &json!({"type": "undo"})).json();
    }
    let database = rusqlite::Connection::open(server.path("data/letterlock.db")).unwrap();
    let mut select = database.prepare("SELECT DISTINCT night FROM rooms").unwrap();
    let nights = select.query_map([], |row| row.get::<_, String>(0)).unwrap();
    let versions = nights.map(|night| Uuid::parse_str(&night.unwrap()).unwrap().get_version_num());
    assert_eq!(Vec::from_iter(versions), vec![4; known["rooms"].as_array().unwrap().len()]);

    let pack = server
        .owner()
        .get(&format!("/packs/{}/export/json", known["pack"].as_str().unwrap()))
        .json();
    assert_holds(&pack, &read_json("pack.json"));
}

#[test]
fn the_saved_game_replays_to_the_same_result_and_loses_nothing() {
    let printed = letterlock().arg("replay").arg(fixture("game.json")).output().unwrap();
    assert!(String::from_utf8(printed.stdout).unwrap().contains("Night Owls won the series"));
    let (saved, _) =
        letterlock::game::SavedGame::read(&fs::read(fixture("game.json")).unwrap()).unwrap();
    assert_holds(&serde_json::to_value(saved).unwrap(), &read_json("game.json"));
}

#[test]
fn the_pack_is_read_whole() {
    let converted = letterlock()
        .args(["pack", "convert", "--to", "json"])
        .arg(fixture("pack.json"))
        .output()
        .unwrap();
    assert_holds(&serde_json::from_slice(&converted.stdout).unwrap(), &read_json("pack.json"));
}
