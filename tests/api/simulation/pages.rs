//! Nights played by pressing whatever the pages offer, between set-ups and commands sent blind.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::buttons::{Press, live_buttons};
use crate::support::{Client, Night, Server};

const NAMES: [&str; 5] = ["Otters", "Herons", "Moles", "Wrens", "Stoats"];
/// Pressed more often than the rest, so that series come to an end.
const ONWARD: [&str; 12] = [
    "start",
    "pick",
    "correct",
    "award",
    "answer",
    "buzz",
    "go",
    "next",
    "end_break",
    "resume",
    "review",
    "end_early",
];

struct Evening {
    server: Server,
    night: Night,
    rng: StdRng,
    phones: Vec<Client>,
    pressed: BTreeSet<String>,
}

impl Evening {
    fn set_up(&mut self) {
        let rng = &mut self.rng;
        let entrants = Vec::from_iter(NAMES.sample(rng, 3).copied()).join("\n");
        let mut any = |choices: &[&'static str]| *choices.choose(rng).unwrap();
        let fields = [
            ("hosting", any(&["one_screen", "console", "no_host"])),
            ("answers", any(&["spoken", "typed", "buzzer"])),
            ("voice", any(&["first", "captain", "vote", "everyone"])),
            ("contest", any(&["two_teams", "two_teams", "knockout", "round_robin"])),
            ("best_of", any(&["1", "3"])),
            ("team_a", any(&NAMES)),
            ("team_b", any(&NAMES)),
            ("entrants", &entrants),
            ("size", "4"),
            ("seconds", "600"),
            ("pack", "big"),
        ];
        let before = self.night.view()["seq"].clone();
        let reply = self.server.owner().post_form(&self.night.page("setup"), &fields);
        assert!(
            reply.status == 303 || self.night.view()["seq"] == before,
            "a refused set-up acted"
        );
    }

    fn send_blind(&mut self) {
        let kinds = ["undo", "next", "withdraw", "draw_again", "shorten", "readmit", "hear_steal"];
        let kind = kinds.choose(&mut self.rng);
        let before = self.night.view()["seq"].clone();
        let reply = self.night.send(json!({"type": kind, "id": 1, "best_of": 1, "player": 1}));
        assert!(
            reply.status == 200 || self.night.view()["seq"] == before,
            "a refused {kind:?} acted"
        );
    }

    /// Seats any phone that has lost its seat, and returns once the room knows that all are here.
    fn gather(&self) {
        for phone in &self.phones {
            if phone.get(&self.night.page("play/update")).status == 401 {
                phone.post_form("/join", &[("code", &self.night.code), ("name", "Sam")]);
            }
        }
        // A room takes what it is sent in order.
        self.night.send(json!({"type": "undo", "step": u32::MAX})).refusal(409);
    }

    /// The live buttons of every page that opens, by kind.
    fn offers(&mut self) -> BTreeMap<String, Vec<(Client, Press)>> {
        self.gather();
        let question = &self.night.view()["question"];
        let typed = question["answer"].as_str().filter(|_| self.rng.random_bool(0.7));
        let hosts = ["host", "one-screen", "players"].map(|page| (self.server.owner(), page));
        let phones = self.phones.iter().cloned().zip(["lead", "play", "play"]);
        let mut offers = BTreeMap::<_, Vec<_>>::new();
        for (browser, page) in phones.chain(hosts) {
            let html = browser.get(&self.night.page(&format!("{page}/update"))).text;
            for press in live_buttons(&html, typed.unwrap_or("wheelbarrow"), &mut self.rng) {
                offers.entry(press.kind().to_owned()).or_default().push((browser.clone(), press));
            }
        }
        offers
    }

    /// Gives the kind of button that it pressed.
    fn press_something(&mut self) -> String {
        let (offers, rng) = (self.offers(), &mut self.rng);
        let untried = offers.keys().find(|kind| !self.pressed.contains(*kind));
        let onward = offers.keys().filter(|kind| ONWARD.contains(&kind.as_str())).choose(rng);
        let wanted = untried.or(onward.filter(|_| rng.random_bool(0.6)));
        let kind = wanted.or_else(|| offers.keys().choose(rng)).unwrap();
        let (browser, press) = offers[kind].choose(rng).unwrap();
        let fields = Vec::from_iter(press.fields.iter().map(|(name, value)| (&**name, &**value)));
        let reply = browser.post_form(&press.address, &fields);
        assert_eq!(reply.status, 204, "{press:?} was drawn, yet refused: {}", reply.text);
        self.pressed.insert(kind.clone());
        kind.clone()
    }

    /// Each finished series as the history lists it, teams, colours and all.
    fn finished_series(&self) -> Option<Vec<String>> {
        let report = self.server.owner().get(&self.night.page("report"));
        let results = report.text.split("<p class=\"result\">").skip(1);
        let results = results.map(|result| result.split("</p>").next().unwrap());
        let finished = results.filter(|result| !result.contains("Unfinished"));
        let teams_and_score =
            |result: &str| result.split("<small>").next().unwrap().trim().to_owned();
        (report.status == 200).then(|| finished.map(teams_and_score).collect())
    }
}

/// Gives how many series stood finished at most, and the kinds of button that it pressed.
fn play(seed: u64) -> (usize, BTreeSet<String>) {
    let server = Server::start();
    let night = Night::open(&server, json!({"size": 4, "best_of": 1, "seconds": 600}));
    let phones = vec![server.owner(), night.phone("Ada", "0"), night.phone("Bo", "1")];
    let rng = StdRng::seed_from_u64(seed);
    let mut evening = Evening { server, night, rng, phones, pressed: BTreeSet::new() };
    let (mut finished, mut most_finished, mut corrections) = (Vec::new(), 0, 0);
    for _ in 0..300 {
        let is_between = evening.night.view()["phase"] == "match_over";
        let mut may_correct = true;
        if evening.rng.random_bool(if is_between { 0.3 } else { 0.02 }) {
            evening.set_up();
            may_correct = false;
        } else if evening.rng.random_bool(0.05) {
            evening.send_blind();
        } else {
            may_correct = ["undo", "amend", "appeal"].contains(&evening.press_something().as_str());
        }
        corrections += usize::from(may_correct);
        let is_due = is_between || corrections > 0;
        if let Some(now) = is_due.then(|| evening.finished_series()).flatten() {
            let kept = finished.len().saturating_sub(std::mem::take(&mut corrections));
            assert_eq!(now[..kept], finished[..kept], "a finished result changed");
            most_finished = most_finished.max(now.len());
            finished = now;
        }
    }
    (most_finished, evening.pressed)
}

#[test]
fn every_button_drawn_is_accepted_a_refusal_changes_nothing_and_the_past_stands() {
    let nights = [1, 2, 3].map(|seed| std::thread::spawn(move || play(seed)));
    let nights = nights.map(|night| night.join().unwrap());
    let finished: usize = nights.iter().map(|(finished, _)| finished).sum();
    let pressed = BTreeSet::from_iter(nights.iter().flat_map(|(_, pressed)| pressed));
    assert!(finished >= 3 && pressed.len() >= 20, "too little was tried: {finished}, {pressed:?}");
}
