//! Past nights: the list, the report, saved games and deleting.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::{Client, Night, Reply, Server, Socket};

const FORMULA: &str = "=HYPERLINK(\"x\")";

pub fn upload(client: &Client, file: &[u8]) -> Reply {
    let head =
        "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.json\"\r\n\r\n";
    let body = [head.as_bytes(), file, b"\r\n--edge--\r\n"].concat();
    client
        .with("content-type", "multipart/form-data; boundary=edge")
        .send("POST", "/history", &body)
}

fn typed_night(server: &Server, player: &str, typed: &str) -> Night {
    let night = Night::started(server, json!({"answers": "typed", "seconds": 600}));
    let token = night.join(player, "a");
    night.pick("a1");
    night.send_as(&token, json!({"type": "answer", "text": typed})).json();
    night.host("wrong");
    night
}

fn database(server: &Server) -> rusqlite::Connection {
    rusqlite::Connection::open(server.path("data/letterlock.db")).unwrap()
}

#[test]
fn a_player_named_like_a_formula_is_text_in_the_page_and_both_spreadsheets() {
    let server = Server::start();
    let night = typed_night(&server, FORMULA, "+1<b>");
    let get = |name| server.owner().get(&night.page(name));

    let page = get("report").text;
    assert!(page.contains("=HYPERLINK(") && page.contains("+1&#60;b&#62;"), "{page}");

    let csv = get("report.csv");
    assert!(csv.header("content-disposition").ends_with(&format!("{}.csv\"", night.code)));
    let row = csv::Reader::from_reader(&csv.bytes[..]).records().next().unwrap().unwrap();
    assert_eq!((&row[8], &row[13], &row[14]), ("Missed", &*format!("'{FORMULA}"), "'+1<b>"));

    let mut workbook = Xlsx::new(Cursor::new(get("report.xlsx").bytes)).unwrap();
    let cells = workbook.worksheet_range("Report").unwrap();
    assert_eq!(cells[(1, 13)], Data::String(FORMULA.to_owned()));
    assert_eq!(cells[(1, 11)], Data::Float(2.0));
    assert!(workbook.worksheet_formula("Report").unwrap().is_empty());
}

#[test]
fn the_report_holds_an_answer_only_once_its_question_is_settled() {
    let server = Server::start();
    let night = Night::started(&server, json!({}));
    night.pick("a1");
    let answer = night.answer();
    let shown = || {
        ["report", "report.csv"]
            .map(|page| server.owner().get(&night.page(page)).text.contains(&answer))
    };
    assert_eq!(shown(), [false; 2]);
    night.host("correct");
    assert_eq!(shown(), [true; 2]);
    night.host("undo");
    assert_eq!(shown(), [false; 2]);
}

#[test]
fn a_night_is_for_its_own_host_alone() {
    let server = Server::start_with(&["--open-hosting"]);
    let night = Night::started(&server, json!({}));
    let other_host = server.visitor();
    assert_eq!(other_host.post_form("/rooms", &[]).status, 303);
    for stranger in [server.visitor(), other_host] {
        for page in ["report", "report.csv", "report.xlsx", "saved", "loaded", "delete"] {
            stranger.get(&night.page(page)).refusal(403);
        }
        stranger.post_form(&night.page("delete"), &[]).refusal(403);
        assert!(!stranger.get("/history").text.contains(&night.code));
    }
    assert!(server.owner().get("/history").text.contains(&night.code));
}

#[test]
fn with_no_host_the_report_and_the_saved_game_are_closed_during_play() {
    let server = Server::start();
    let night = Night::started(&server, json!({"answers": "typed", "no_host": true}));
    for page in ["report", "report.csv", "report.xlsx", "saved"] {
        assert!(server.owner().get(&night.page(page)).refusal(403).contains("no host"));
    }
}

#[test]
fn nights_are_listed_newest_first_twenty_to_a_page() {
    let server = Server::start();
    let codes: Vec<_> =
        (0..21).map(|_| Night::open(&server, json!({"pack": "tiny"})).code).collect();
    let listed = |query: &str| {
        let page = server.owner().get(&format!("/history{query}")).text;
        (0..21).filter(|&number| page.contains(&codes[number])).collect::<Vec<_>>()
    };
    assert_eq!(listed(""), Vec::from_iter(1..21));
    assert_eq!(listed("?page=2"), [0]);
    assert_eq!(listed("?page=4000000000"), [0]);
}

#[test]
fn a_saved_game_goes_on_elsewhere_without_its_phones_its_pack_or_lost_time() {
    let (here, mut there) = (Server::start(), Server::start());
    std::fs::remove_file(there.path("packs/big.json")).unwrap();
    there.restart();
    let night = typed_night(&here, "Ann", "no idea at all");
    night.claim("b1", "b");
    night.send(json!({"type": "lock", "locked": true})).json();
    let before = night.pick("c1");

    let loaded = upload(&there.owner(), &here.owner().get(&night.page("saved")).bytes);
    let welcome = there.owner().get(loaded.header("location")).text;
    for note in ["<bdi>big</bdi>", "general knowledge", "join again", "clock is paused"] {
        assert!(welcome.contains(note), "no {note} in {welcome}");
    }
    let room = loaded.header("location").trim_end_matches("/loaded");
    let view = || there.visitor().get(&format!("/api{room}")).json();
    assert_eq!(view()["cells"], before["cells"]);
    assert_eq!(view()["question"]["text"], before["question"]["text"]);
    assert!(there.owner().get(&format!("{room}/screen")).text.contains("data-left=\"600000\""));

    there.visitor().post_json(&format!("/api{room}/players"), &json!({"name": "Ann"})).json();
    assert_eq!(view()["players"].as_array().unwrap().len(), 1);
    assert_eq!(view()["players"][0]["name"], "Ann");
    for command in ["correct", "pick&cell=d1"] {
        there.owner().post_form(&format!("{room}/host/commands"), &[("do", command)]);
    }
    assert_eq!(
        view()["question"]["text"].as_str().map(|text| text.contains("in big")),
        Some(false)
    );
    assert!(there.owner().get(&format!("{room}/report")).text.contains("no idea at all"));
}

#[test]
fn a_file_that_is_not_a_saved_game_is_named_for_what_it_is_and_makes_no_room() {
    let server = Server::start_with(&["--limits", "log-mb=1"]);
    let huge = vec![b' '; 3 << 20];
    let cases: [(&[u8], u16, &str); 7] = [
        (b"", 422, "It is empty"),
        (b"%PDF-1.7 and so on", 422, "a .pdf file"),
        (br#"{"format": 1, "events": [{"at": 1, "#, 422, "not a whole saved game"),
        (br#"{"format": 2, "events": []}"#, 422, "newer LetterLock"),
        (br#"{"format": 1, "events": []}"#, 422, "Nothing happens"),
        (
            br#"{"format": 1, "events": [{"at": 1, "type": "undone"}]}"#,
            422,
            "Event 1 cannot follow",
        ),
        (&huge, 413, "over 1 MB"),
    ];
    for (file, status, cause) in cases {
        let reply = upload(&server.owner(), file);
        assert_eq!(reply.status, status, "{cause}");
        assert!(
            reply.text.contains(cause) && reply.text.contains("No nights yet"),
            "{}",
            reply.text
        );
    }
    assert_eq!(server.owner().post_form("/history", &[]).status, 400);
    upload(&server.visitor(), b"{}").refusal(403);
}

#[test]
fn deleting_a_night_closes_its_pages_and_leaves_no_name_on_the_disk() {
    let server = Server::start();
    let night = typed_night(&server, "Zebedee", "Zebedee was here");
    let kept = typed_night(&server, "Florence", "a guess");
    // Rooms that grow side by side make SQLite move rows between pages.
    for number in 0..60 {
        night.join(&format!("Zebedee {number}"), "b");
        kept.join(&format!("Florence {number}"), "b");
    }
    let on_disk = |name: &str| {
        std::fs::read_dir(server.path("data")).unwrap().any(|file| {
            let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
            String::from_utf8_lossy(&bytes).contains(name)
        })
    };
    let mut screen = Socket::open(&server.visitor(), &night.page("live")).unwrap();
    assert!(server.owner().get(&night.page("delete")).text.contains("still under way"));
    assert!(on_disk("Zebedee"));

    assert_eq!(server.owner().post_form(&night.page("delete"), &[]).status, 303);
    while screen.next().is_some() {}
    server.visitor().get(&night.api("")).refusal(404);
    assert!(!on_disk("Zebedee") && on_disk("Florence"));
    kept.claim("b1", "a");
}

#[test]
fn a_night_whose_log_is_damaged_is_listed_and_can_be_deleted() {
    let mut server = Server::start();
    let night = Night::started(&server, json!({}));
    database(&server)
        .execute("INSERT INTO events (room, seq, entry) VALUES (1, 999, 'rubbish')", [])
        .unwrap();
    server.restart();
    assert!(server.owner().get("/history").text.contains("log is damaged"));
    assert_eq!(server.owner().post_form(&night.page("delete"), &[]).status, 303);
    assert!(server.owner().get("/history").text.contains("No nights yet"));
}
