use super::media::{pack_with, picture};
use super::*;
use crate::support::Socket;

fn sound_on(page: &Reply) -> &'static str {
    match (page.text.contains("<audio"), page.text.contains("data-plays")) {
        (true, true) => "plays",
        (true, false) => "offered",
        (false, _) if page.text.contains("plays on the screen") => "on the screen",
        (false, _) => "missing",
    }
}

#[test]
fn in_every_mode_one_page_plays_a_sound_with_a_screen_or_without() {
    let server = Server::start();
    let host = server.owner();
    let pack = pack_with(&host, &[b"ID3".to_vec(), picture(600)].concat());
    let (no_host, computer) =
        (json!({"no_host": true}), json!({"no_host": true, "computer": "easy"}));
    for (mode, own_page, has_screen, expected) in [
        (&json!({}), "host", true, ["offered", "on the screen"]),
        (&json!({}), "host", false, ["plays", "offered"]),
        (&no_host, "lead", true, ["offered", "offered"]),
        (&no_host, "lead", false, ["plays", "offered"]),
        (&computer, "lead", false, ["plays", "offered"]),
    ] {
        let mut settings = mode.clone();
        (settings["pack"], settings["answers"]) = (json!(pack), json!("typed"));
        let night = Night::open(&server, settings);
        host.post_form("/join", &[("code", &night.code), ("name", "Ada"), ("team", "0")]);
        let phone = night.phone("Quizzly", "0");
        let screen = has_screen.then(|| Socket::open(&phone, &night.page("screen/live")).unwrap());
        night.host("start");
        night.send_as(&night.join("Bo", "a"), json!({"type": "pick", "cell": "a1"})).json();
        let pages = [host.get(&night.page(own_page)), phone.get(&night.page("play"))];
        assert_eq!(pages.each_ref().map(sound_on), expected, "{mode}, screen: {has_screen}");
        assert_eq!(sound_on(&phone.get(&night.page("screen"))), "plays");
        drop(screen);
    }
}
