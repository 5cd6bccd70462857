//! The forms that replies take: codes, fragments, ids and languages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{Night, Reply, Server};

fn code_of(reply: &Reply) -> String {
    let body: Value = serde_json::from_str(&reply.text).unwrap();
    body["code"].as_str().unwrap().to_owned()
}

#[test]
fn an_error_carries_a_stable_code_beside_its_sentence() {
    let server = Server::start();
    let night = Night::started(&server, json!({"size": 4}));
    let waiting = night.join("Robin", "b");
    let open = |body| server.owner().post_json("/api/rooms", &body);
    for (reply, status, code) in [
        (night.send(json!({"type": "pick", "cell": "a1", "step": 99})), 409, "stale_step"),
        (night.send(json!({"type": "pick", "cell": "g7"})), 422, "off_board"),
        (night.send(json!({"type": "pick", "cell": "z9"})), 400, "bad_cell"),
        (night.send(json!({"type": "dance"})), 400, "bad_command"),
        (night.send(json!({"type": "correct"})), 409, "no_open_question"),
        (night.send_as(&waiting, json!({"type": "pick", "cell": "a1"})), 403, "up_to"),
        (night.send_as(&waiting, json!({"type": "undo"})), 403, "host_only"),
        (night.send_as("nobody", json!({"type": "undo"})), 401, "unknown_token"),
        (open(json!({"size": 6})), 400, "bad_body"),
        (open(json!({"pack": "none"})), 422, "unknown_pack"),
        (open(json!({"computer": "easy"})), 422, "computer_with_host"),
        (open(json!({"pack": "x".repeat(70_000)})), 413, "request_too_large"),
        (server.visitor().get("/api/rooms/NONE"), 404, "no_such_room"),
        (server.visitor().get("/nowhere"), 404, "no_such_page"),
    ] {
        assert!(!reply.refusal(status).contains('{'), "{}", reply.text);
        assert_eq!(code_of(&reply), code);
    }
}

#[test]
fn the_catalogue_keeps_every_listed_code() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |entry: std::io::Result<fs::DirEntry>| fs::read_to_string(entry.unwrap().path());
    let files = fs::read_dir(root.join("locales/en")).unwrap().map(read);
    let catalogue = files.collect::<Result<String, _>>().unwrap();
    let ids = catalogue.lines().filter_map(|line| line.strip_prefix("error-")?.split(' ').next());
    let codes = BTreeSet::from_iter(ids.map(|id| id.replace('-', "_")));
    let listed = fs::read_to_string(root.join("tests/fixtures/error-codes.txt")).unwrap();
    let listed = BTreeSet::from_iter(listed.lines().map(str::to_owned));
    let differences = Vec::from_iter(codes.symmetric_difference(&listed));
    assert!(differences.is_empty(), "List a new code, and never rename one: {differences:?}");
}

#[test]
fn a_refusal_reaches_htmx_as_a_fragment_a_browser_as_a_page_and_a_script_as_json() {
    let server = Server::start();
    let night = Night::started(&server, json!({"teams": {"a": "<b>A</b>"}}));
    let phone = night.phone("Robin", "1");
    let pick = |client: crate::support::Client| {
        client.post_form(&night.page("play/commands"), &[("do", "pick"), ("cell", "a1")])
    };
    let escaped = "That is up to &#60;b&#62;A&#60;/b&#62;.";

    let fragment = pick(phone.with("hx-request", "true"));
    assert_eq!(fragment.status, 403);
    assert!(fragment.text.starts_with("<p class=\"problem\"") && fragment.text.contains(escaped));
    let page = pick(phone.with("accept", "text/html"));
    assert!(page.text.starts_with("<!doctype html>") && page.text.contains(escaped));
    assert_eq!(pick(phone).refusal(403), "That is up to <b>A</b>.");
}

#[test]
fn each_request_has_an_id_that_its_lines_in_the_log_carry() {
    let server = Server::start();
    let ids = [(); 2].map(|()| server.visitor().get("/health").header("x-request-id").to_owned());
    assert_ne!(ids[0], ids[1]);
    assert!(
        server.printed().contains(&format!("request{{id={}}}", Uuid::parse_str(&ids[0]).unwrap()))
    );
}

#[test]
fn a_night_has_an_id_that_its_saved_game_and_its_rooms_lines_in_the_log_carry() {
    let mut server = Server::start();
    let (mut night, other) = (Night::started(&server, json!({})), Night::open(&server, json!({})));
    let id = Uuid::parse_str(night.log()["id"].as_str().unwrap()).unwrap();
    assert_ne!(night.log()["id"], other.log()["id"]);
    assert!(server.printed().contains(&format!("room{{night={id}}}")));
    server.terminate();
    server.restart();
    night.follow(&server);
    assert_eq!(night.log()["id"], id.to_string());
}

#[test]
fn a_language_with_no_catalogue_gets_english() {
    let server = Server::start();
    for wanted in ["tlh, en-GB;q=0.5", "tlh", ";;;"] {
        let page = server.visitor().with("accept-language", wanted).get("/rules");
        assert!(page.text.contains(r#"<html lang="en" dir="ltr">"#), "{wanted}");
    }
}
