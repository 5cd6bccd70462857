use uuid::Uuid;

use super::*;

fn asking<'a>(question: &'a str, answer: &'a str) -> [(&'a str, &'a str); 2] {
    [("question", question), ("answer", answer)]
}

#[test]
fn a_second_tab_is_told_of_a_change_before_it_can_replace_it() {
    let server = Server::start();
    let host = server.owner();
    let id = save(&host, table(3).as_bytes(), &[]);
    let path = format!("{id}/questions/0");
    edit(&host, &path, (1, 1, ""), &asking("Which bird hovers?", "Kestrel")).json();

    let mine = asking("Which bird dives?", "Gannet");
    for fields in [&mine[..], &[("deleted", "true")]] {
        assert!(edit(&host, &path, (2, 1, ""), fields).refusal(409).contains("Kestrel"));
    }
    assert_eq!(questions(&host, &id)[0]["answer"], "Kestrel");
    assert_eq!(edit(&host, &path, (2, 2, "1.1"), &mine).json()["letter"], "G");

    let about = |tab, name| {
        edit(&host, &format!("{id}/about"), (tab, 9, ""), &[("name", name), ("language", "en")])
    };
    about(1, "Raptors").json();
    assert!(about(2, "Seabirds").refusal(409).contains("Raptors"));
}

#[test]
fn an_edit_whose_reply_was_lost_can_be_sent_again_but_never_replaces_a_later_one() {
    let server = Server::start();
    let host = server.owner();
    let id = act(&host, "/packs/new").replace("/packs/", "");
    let send = |count, answer| {
        edit(&host, &format!("{id}/questions/77"), (1, count, ""), &asking("Which bird?", answer))
    };
    let statuses = [send(1, "Rook"), send(1, "Rook"), send(2, "Raven"), send(1, "Rook")];
    assert_eq!(statuses.map(|reply| reply.status), [200, 200, 200, 409]);
    assert_eq!(
        questions(&host, &id),
        [json!({"question": "Which bird?", "answer": "Raven", "letter": "R"})]
    );
}

#[test]
fn each_opening_of_the_editor_is_a_tab_with_a_uuid_of_its_own() {
    let server = Server::start();
    let host = server.owner();
    let page = act(&host, "/packs/new");
    let [first, second] = [(); 2].map(|()| {
        let html = host.get(&page).text;
        Uuid::try_parse(&html.split_once("data-tab=\"").unwrap().1[..36]).unwrap().to_string()
    });
    let rename = |tab: &str, count| {
        let fields = [("tab", tab), ("count", count), ("name", "Owls"), ("language", "en")];
        host.post_form(&format!("{page}/about"), &fields)
    };
    assert_eq!(rename(&first, "1").json()["stamp"], format!("{first}.1"));
    rename(&first, "2").json();
    rename(&second, "3").refusal(409);
    rename("no id", "4").refusal(400);
}

#[test]
fn rows_with_uuids_may_ask_for_one_position_and_keep_their_order_when_brought_back() {
    let mut server = Server::start();
    let host = server.owner();
    let id = save(&host, b"Question,Answer\nWhich bird is first?,Auk\n", &[]);
    let [rook, wren, kite] = [(); 3].map(|()| format!("{id}/questions/{}", Uuid::new_v4()));
    let placed = |answer| [("question", "Which bird?"), ("answer", answer), ("position", "500")];
    edit(&host, &kite, (3, 1, ""), &asking("Which bird is last?", "Kite")).json();
    edit(&host, &rook, (1, 1, ""), &placed("Rook")).json();
    edit(&host, &wren, (2, 1, ""), &placed("Wren")).json();
    edit(&host, &rook, (1, 2, ""), &[("deleted", "true")]).json();
    edit(&host, &rook, (1, 3, ""), &placed("Rook")).json();
    assert!(edit(&host, &wren, (1, 4, ""), &placed("Tern")).refusal(409).contains("Wren"));
    edit(&host, &format!("{id}/questions/501"), (2, 2, ""), &asking("Which?", "Swan")).json();

    server.restart();
    let host = server.owner();
    let answers: Vec<_> = questions(&host, &id).iter().map(|q| q["answer"].clone()).collect();
    assert_eq!(answers, ["Auk", "Rook", "Swan", "Kite"]);
    let page = host.get(&format!("/packs/{id}")).text;
    for row in [format!("{id}/questions/0"), rook, wren, kite] {
        assert!(page.contains(&format!("action=\"/packs/{row}\"")), "{row}");
    }
}

#[test]
fn an_edit_that_cannot_be_played_is_refused_and_a_doubtful_one_is_kept_with_a_warning() {
    let server = Server::start();
    let host = server.owner();
    let id = save(&host, table(3).as_bytes(), &[]);
    let (path, before) = (format!("{id}/questions/0"), questions(&host, &id));
    let long = "a".repeat(1001);
    for (question, answer, why) in [("Which?", " ", "no answer"), (&long, "Owl", "longer than")] {
        assert!(
            edit(&host, &path, (1, 1, ""), &asking(question, answer)).refusal(422).contains(why)
        );
    }
    assert_eq!(questions(&host, &id), before);
    let saved = edit(&host, &path, (1, 1, ""), &asking("Which owl is an owl?", "Owl")).json();
    assert!(saved["problems"].as_str().unwrap().contains("gives away"));
    assert!(host.get(&format!("/packs/{id}?problems=true")).text.contains("Found 1 question with"));
}

#[test]
fn a_long_pack_is_kept_in_order_paged_and_searched() {
    let server = Server::start();
    let host = server.owner();
    let id = save(&host, (table(1200) + "Which bird struts?,Ñandú\n").as_bytes(), &[]);
    let page = |query: &str| host.get(&format!("/packs/{id}?{query}")).text;
    assert!(page("").contains("number 49?") && !page("").contains("number 50?"));
    assert!(page("page=11").contains("number 500?"));
    assert!(page("page=99").contains("Page 25 of 25 · 1,201 questions"));
    assert!(page("q=NANDU").contains("Found 1 question.") && page("q=NANDU").contains("struts"));
}

#[test]
fn changing_the_language_moves_answers_to_its_letters() {
    let server = Server::start();
    let host = server.owner();
    let id =
        save(&host, "Question,Answer\nWhich bird?,el ñandú\n".as_bytes(), &[("language", "en")]);
    assert_eq!(questions(&host, &id)[0]["letter"], "E");
    edit(&host, &format!("{id}/about"), (1, 1, ""), &[("name", "Aves"), ("language", "es")]).json();
    assert_eq!(questions(&host, &id)[0]["letter"], "Ñ");
}

#[test]
fn a_built_in_pack_is_copied_to_be_changed_and_a_deletion_can_be_undone() {
    let server = Server::start();
    let host = server.owner();
    edit(&host, "music/questions/0", (1, 1, ""), &[("deleted", "true")]).refusal(404);
    let page = act(&host, "/packs/music/copy");
    act(&host, &format!("{page}/delete"));
    host.get(&page).refusal(404);
    assert!(!host.get("/setup").text.contains("Music (copy)"));

    act(&host, &format!("{page}/restore"));
    assert_eq!(questions(&host, &page.replace("/packs/", "")), questions(&host, "music"));
    host.post_form(&format!("{page}/erase"), &[]).refusal(404);
}

#[test]
fn editing_and_erasing_a_pack_leaves_its_game_and_its_log_unharmed() {
    let mut server = Server::start();
    let host = server.owner();
    let id = save(&host, table(25).as_bytes(), &[]);
    let mut night = playing(&server, &id);
    let asked = night.pick("a1")["question"].clone();
    let log = night.log();
    for position in 0..25 {
        edit(&host, &format!("{id}/questions/{position}"), (1, 1, ""), &asking("New?", "Zed"))
            .json();
    }
    act(&host, &format!("/packs/{id}/delete"));
    act(&host, &format!("/packs/{id}/erase"));
    assert_eq!((&night.view()["question"], night.log()), (&asked, log));
    night.host("correct");
    night.pick("a2");
    assert!(night.answer().ends_with("inchwhistle"));

    server.restart();
    night.follow(&server);
    night.send(json!({"type": "award", "team": "a"})).json();
    night.claim("a3 a4 a5", "a");
    assert_eq!(night.view()["phase"], "match_over");
}

#[test]
fn a_series_plays_on_with_a_deleted_pack_that_no_new_room_can_choose() {
    let server = Server::start();
    let id = save(&server.owner(), table(75).as_bytes(), &[]);
    let night = Night::started(&server, json!({"pack": id}));
    act(&server.owner(), &format!("/packs/{id}/delete"));
    night.claim("a1 a2 a3 a4 a5", "a");
    night.host("next");
    night.pick("a1");
    assert!(night.answer().ends_with("inchwhistle"));
    server.owner().post_json("/api/rooms", &json!({"pack": id})).refusal(422);
}

#[test]
fn one_tap_on_the_console_adds_a_typed_answer_to_the_hosts_own_pack() {
    let server = Server::start();
    let host = server.owner();
    let id = save(&host, b"Question,Answer\nWhich bird is a peewit?,Lapwing\n", &[]);
    let console_after_typing = |pack: &str| {
        let night = Night::started(&server, json!({"pack": pack, "answers": "typed"}));
        night.pick("a1");
        night.send(json!({"type": "answer", "text": "green plover"})).json();
        (host.get(&night.page("host")).text, night)
    };
    assert!(!console_after_typing("big").0.contains("Add to my pack"));

    let (console, night) = console_after_typing(&id);
    let question = console.split_once("name=\"question\" value=\"").unwrap().1.split('"').next();
    let tap = |client: &Client, text| {
        client.post_form(
            &night.page("alternatives"),
            &[("question", question.unwrap()), ("text", text)],
        )
    };
    tap(&server.visitor(), "green plover").refusal(403);
    tap(&host, "never typed").refusal(409);
    assert_eq!([(); 2].map(|()| tap(&host, "green plover").status), [204, 204]);
    assert_eq!(questions(&host, &id)[0]["accept"], json!(["green plover"]));
    assert!(host.get(&night.page("host")).text.contains("In your pack"));
}
