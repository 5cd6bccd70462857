use super::*;

fn picker(server: &Server, query: &str) -> String {
    words_of(&server.owner().get(&format!("/setup/questions?{query}")))
}

#[test]
fn set_up_says_when_a_series_may_repeat_and_a_top_up_cures_it() {
    let server = Server::start();
    let short = picker(&server, "pack=tiny&size=5&best_of=3");
    assert!(short.contains("can take 75 questions, and your choice has 26. Questions may repeat"));
    for cure in ["best_of=1", "top_up=general", "pack=big"] {
        assert!(!picker(&server, &format!("pack=tiny&{cure}")).contains("may repeat"), "{cure}");
    }
}

#[test]
fn the_picker_describes_a_pack_without_its_answers_and_counts_what_its_filters_leave() {
    let server = Server::start();
    let file = "Question,Answer,Category,Difficulty\nWhich owl screams?,Barnzig,Owls,1\n\
                Which owl hoots?,Tawnzig,Owls,3\nWhich gull is big?,Herrzig,Gulls,1\n";
    let id = save(&server.owner(), file.as_bytes(), &[]);
    let shown = picker(&server, &format!("pack={id}"));
    assert!(shown.contains("3 questions · English · mostly easy"), "{shown}");
    assert!(shown.contains("Which owl hoots?") && shown.contains("Gulls Owls"));
    assert!(!shown.contains("Tawnzig"));
    for (filters, left) in [
        ("category=Owls", "2 questions, all"),
        ("category=Owls&difficulty=3", "1 question, all"),
        ("category=Gulls&difficulty=3", "No question"),
    ] {
        assert!(picker(&server, &format!("pack={id}&{filters}")).contains(left), "{filters}");
    }
}

#[test]
fn a_host_sees_what_is_fresh_and_flagged_and_can_undo_both_for_good() {
    let mut server = Server::start();
    let night = playing(&server, "tiny");
    night.claim("a1 b2", "a");
    let step = night.view()["step"].to_string();
    server.owner().post_form(&night.page("flag"), &[("step", &step)]);
    let shown = server.owner().get("/setup/questions?pack=tiny");
    assert!(words_of(&shown).contains("25 questions, 24 fresh"), "{}", shown.text);

    let flagged = shown.text.split_once("name=\"unflag\" value=\"").unwrap().1.split('"').next();
    let change = [("pack", "tiny"), ("unflag", flagged.unwrap()), ("reset", "tiny")];
    let changed = words_of(&server.owner().post_form("/setup/questions", &change));
    assert!(changed.contains("26 questions, all fresh") && !changed.contains("Allow again"));
    server.restart();
    assert!(picker(&server, "pack=tiny").contains("26 questions, all fresh"));
}

/// Two questions in each of `count` categories, and one more in a category of its own.
fn categorised(server: &Server, count: usize) -> String {
    let row = |number| format!("Which bird is {number}?,Finchzig,Flock {:04}\n", number / 2);
    let rows: String = (0..2 * count).map(row).collect();
    let file = format!("Question,Answer,Category\n{rows}Which is alone?,Owlzig,A loner\n");
    save(&server.owner(), file.as_bytes(), &[])
}

#[test]
fn every_category_is_listed_or_counted_and_a_ticked_one_is_never_hidden() {
    let server = Server::start();
    let all = picker(&server, &format!("pack={}", categorised(&server, 120)));
    assert!(all.contains("A loner") && all.contains("Flock 0119") && !all.contains("not listed"));

    let crowded = categorised(&server, 1_002);
    let most = picker(&server, &format!("pack={crowded}"));
    assert!(most.contains("The 3 smallest categories are not listed") && !most.contains("A loner"));
    let ticked = picker(&server, &format!("pack={crowded}&category=A+loner"));
    assert!(ticked.contains("A loner") && ticked.contains("1 question, all fresh"));
}

#[test]
fn a_category_spares_a_pack_that_has_none_and_names_one_that_it_leaves_out() {
    let server = Server::start();
    let birds = categorised(&server, 2);
    let spared = picker(&server, &format!("pack={birds}&pack=tiny&category=A+loner"));
    assert!(spared.contains("Birds + tiny 27 questions"), "{spared}");
    assert!(spared.contains("tiny has no categories") && !spared.contains("not be played"));

    let dropped = picker(&server, &format!("pack={birds}&pack=general&category=A+loner"));
    assert!(dropped.contains("Questions Birds 1 question"), "{dropped}");
    assert!(dropped.contains("Nothing in General knowledge fits"));
}

#[test]
fn a_category_of_an_unticked_pack_is_neither_counted_nor_played() {
    let server = Server::start();
    let birds = categorised(&server, 2);
    assert!(
        picker(&server, &format!("pack={birds}&category=Science")).contains("5 questions, all")
    );
    let form = [("pack", birds.as_str()), ("category", "Science")];
    assert_eq!(server.owner().post_form("/rooms", &form).status, 303);
}
