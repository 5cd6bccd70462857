//! What a room is dealt from the packs that its host chose.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Night, Server};

/// Offers each pack by its name, with a question for each of its letters, at its difficulty.
fn server_with(packs: &[(&str, &[(&str, u8)])]) -> Server {
    let mut server = Server::start();
    for (name, shelves) in packs {
        let letters = shelves.iter().flat_map(|(it, level)| it.chars().map(move |l| (l, level)));
        let question = |((letter, level), number): ((char, &u8), usize)| {
            json!({
                "question": format!("Which is word {number} of {name}, at level {level}?"),
                "answer": format!("{letter}orblewick"),
                "difficulty": level,
            })
        };
        let questions: Vec<_> = letters.zip(0..).map(question).collect();
        let pack = json!({"format": 1, "language": "en", "questions": questions});
        std::fs::write(server.path(&format!("packs/{name}.json")), pack.to_string()).unwrap();
    }
    server.restart();
    server
}

fn text(view: &Value) -> String {
    view["question"]["text"].as_str().unwrap().to_owned()
}

#[test]
fn a_host_who_always_picks_the_rarest_letters_meets_no_question_twice() {
    let (server, mut asked) = (Server::start(), HashSet::new());
    for _ in 0..10 {
        let night = Night::started(&server, json!({"pack": "general", "size": 7}));
        let mut hexes = night.view()["cells"].as_array().unwrap().clone();
        hexes.sort_by_key(|hex| hex["letter"].to_string());
        for hex in hexes.iter().rev().take(3) {
            assert!(asked.insert(text(&night.pick(hex["cell"].as_str().unwrap()))));
            night.host("wrong wrong");
        }
    }
}

#[test]
fn a_top_up_keeps_to_the_difficulties_that_were_chosen() {
    let server = server_with(&[("own", &[("AB", 1)]), ("more", &[("CDE", 1), ("ABCDEFG", 3)])]);
    let questions = json!({"difficulties": [1], "top_up": "more"});
    let night = Night::started(&server, json!({"pack": "own", "questions": questions}));
    night.pick("a1");
    let asked: HashSet<_> = (0..12).map(|_| text(&night.host("skip"))).collect();
    assert_eq!(asked.len(), 5);
    assert!(asked.iter().all(|text| text.ends_with("level 1?")), "{asked:?}");
}

#[test]
fn answers_that_nearly_all_share_a_letter_play_on_numbers_unless_the_host_wants_letters() {
    let thirty = "S".repeat(30);
    let server = server_with(&[
        ("alike", &[(&thirty, 1), ("ABCDE", 1)]),
        ("varied", &[(&thirty, 1), ("ABCDEFGHIJKLMNOPQR", 1)]),
        ("few", &[("SSSSSS", 1)]),
    ]);
    for (settings, is_numbered) in [
        (json!({"pack": "alike"}), true),
        (json!({"pack": "alike", "questions": {"top_up": "big"}}), true),
        (json!({"pack": "alike", "labels": "letters"}), false),
        (json!({"pack": "varied"}), false),
        (json!({"pack": "few"}), true),
        (json!({"pack": "few", "questions": {"top_up": "big"}}), false),
    ] {
        let view = Night::started(&server, settings.clone()).view();
        assert_eq!(view["cells"][0]["letter"] == "1", is_numbered, "{settings}");
    }
}

#[test]
fn a_pack_that_is_named_many_times_is_chosen_once() {
    let server = Server::start();
    let night = Night::open(&server, json!({"questions": {"packs": vec!["big"; 4_900]}}));
    assert_eq!(night.log()["events"][0]["settings"]["questions"]["packs"], json!(["big"]));
}
