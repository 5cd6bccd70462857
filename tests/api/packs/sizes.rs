//! A pack that is accepted can be exported and brought in again.

use super::media::{pack_with, picture};
use super::*;
use crate::support::letterlock;

#[test]
fn a_pack_whose_exports_outgrow_its_file_comes_back_from_each() {
    let server = Server::start();
    let host = server.owner();
    // JSON and CSV both take two bytes for a quotation mark.
    let note = format!("So{}", "\"".repeat(9_900));
    let row = |number| format!("Which bird is number {number}?\tHoopoe\t{note}\n");
    let file = format!("Question\tAnswer\tNote\n{}", (0..1_070).map(row).collect::<String>());
    let id = save(&host, file.as_bytes(), &[]);
    let export = |id: &str, kind| host.get(&format!("/packs/{id}/export/{kind}")).bytes;
    let json = export(&id, "json");
    assert!(json.len() > 20 << 20);

    for kind in ["csv", "zip"] {
        let again = save(&host, &export(&id, kind), &[]);
        assert!(export(&again, "json") == json, "{kind}");
    }
    std::fs::write(server.path("birds.json"), &json).unwrap();
    let converted = letterlock().args(["pack", "convert"]).arg(server.path("birds.json")).output();
    assert!(converted.unwrap().stdout == json);
}

#[test]
fn the_editor_adds_no_text_to_a_full_pack_but_can_cut_it_down() {
    let server = Server::start();
    let host = server.owner();
    let id = save(&host, table(3).as_bytes(), &[]);
    // Each takes five bytes in a workbook.
    let swell = "UPDATE pack_questions SET question = json_set(question, '$.note', ?)
                 WHERE position = 0";
    server.database().execute(swell, ["&".repeat(8 << 20)]).unwrap();
    let ask = |row: u8, count, question| {
        let fields = [("question", question), ("answer", "Hoopoe")];
        edit(&host, &format!("{id}/questions/{row}"), (1, count, ""), &fields)
    };

    assert!(ask(9, 1, "Which bird is new?").refusal(413).contains("40 MB of text"));
    ask(1, 2, "Which bird is this one, with a longer question than before?").refusal(413);
    ask(1, 3, "Which?").json();
    ask(0, 4, "Which bird has lost its note?").json();
    ask(9, 5, "Which bird is new?").json();
}

#[test]
fn the_editor_adds_no_file_that_the_packs_zip_could_not_hold() {
    let server = Server::start();
    let host = server.owner();
    let id = pack_with(&host, &picture(100));
    let first = questions(&host, &id)[0]["media"].as_str().unwrap().to_owned();
    server.database().execute("UPDATE media_parts SET file_size = (200 << 20) - 1000", []).unwrap();
    let second = host.send("POST", "/media", &picture(2_000)).json()["name"].clone();
    let carry = |row: u8, count, name: &str| {
        let fields = [("question", "Which bird is this?"), ("answer", "Heron"), ("media", name)];
        edit(&host, &format!("{id}/questions/{row}"), (1, count, ""), &fields)
    };

    let second = second.as_str().unwrap();
    assert!(carry(2, 2, second).refusal(413).contains("200 MB of pictures"));
    carry(1, 3, second).json();
    carry(2, 4, second).json();
    carry(3, 5, &first).refusal(413);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_file_that_only_opens_like_our_csv_is_refused_without_being_copied() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let header = "\u{feff}\"Question\",\"Answer\",\"Also accept 1\",\"Letter\"";
    std::fs::write(&file, format!("{header}\r\n\"{}\"\r\n", "x".repeat(50 << 20))).unwrap();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -d 90000 && exec \"$0\" pack check \"$1\""]);
    let refused = command.arg(letterlock().get_program()).arg(file.path()).output().unwrap();
    let message = String::from_utf8_lossy(&refused.stderr);
    assert!(refused.status.code() == Some(1) && message.contains("no answer"), "{message}");
}
