//! What the server and `replay` say in the terminal.

use std::fs;
use std::process::Output;

use serde_json::json;

use crate::support::{Night, Server, letterlock};

fn said(output: &Output) -> (Option<i32>, String) {
    (
        output.status.code(),
        String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into_owned(),
    )
}

#[test]
fn a_taken_port_is_explained() {
    let server = Server::start();
    let mut second = letterlock();
    second.env("LETTERLOCK_PORT", server.port.to_string()).args([
        "--bind",
        "127.0.0.1",
        "--no-open",
        "--data",
    ]);
    let (code, text) = said(&second.arg(server.path("other")).output().unwrap());
    assert_eq!(code, Some(1));
    assert!(text.contains("is taken") && text.contains("--port"), "{text}");
}

#[test]
fn a_bad_flag_is_a_wrong_call_and_is_explained() {
    for (flag, value, cause) in [
        ("--limits", "moons=2", "there is no limit called \"moons\"; there are rooms, host-rooms"),
        ("--limits", "rooms=0", "rooms needs a number above 0: rooms=100"),
        ("--public-url", "quiz.test", "it must start with http:// or https://"),
    ] {
        let (code, text) = said(&letterlock().args([flag, value]).output().unwrap());
        assert!(code == Some(2) && text.contains(cause), "{text}");
    }
}

#[test]
fn the_address_for_phones_is_printed_with_a_qr_code() {
    let server = Server::start_with(&["--public-url", "https://quiz.test/"]);
    server.visitor().get("/health");
    let printed = server.printed();
    assert!(printed.contains("\n  Host here:  https://quiz.test\n"), "{printed}");
    assert!(printed.contains("\n  Phones:     https://quiz.test\n") && printed.contains('█'));
}

#[test]
fn replay_gives_the_result_or_the_first_difference_or_the_fault() {
    let server = Server::start();
    let night =
        Night::started(&server, json!({"size": 4, "best_of": 1, "teams": {"b": "Night Owls"}}));
    let save = |name: &str, text: String| {
        fs::write(server.path(name), text).unwrap();
        server.path(name)
    };
    let (early, events) =
        (save("early.json", night.log().to_string()), night.view()["seq"].as_u64().unwrap());
    night.claim("a1 b1 c1 d1", "b");
    let whole = save("whole.json", night.log().to_string());

    let (code, text) = said(&letterlock().arg("replay").arg(&whole).output().unwrap());
    assert!(
        code == Some(0)
            && text.contains("Night Owls won the series")
            && text.contains("●   ●   ●   ●"),
        "{text}"
    );
    let (code, text) = said(
        &letterlock().arg("replay").arg(&whole).arg("--against").arg(&early).output().unwrap(),
    );
    assert!(code == Some(1) && text.contains(&format!("event {}", events + 1)), "{text}");

    for (content, cause) in [
        (night.log().to_string()[..200].to_owned(), "not a whole saved game"),
        (json!({"format": 2, "events": []}).to_string(), "newer"),
        (json!({"format": 1, "events": [{"at": 1, "type": "undone"}]}).to_string(), "Event 1"),
    ] {
        let (code, text) =
            said(&letterlock().arg("replay").arg(save("bad.json", content)).output().unwrap());
        assert!(code == Some(1) && text.contains(cause), "{text}");
    }
}
