//! Whole nights over a bad network: commands are duplicated, delayed and reordered, and the server
//! is killed. The seed fixes what the network does; the server deals as it likes.

use letterlock::game::SavedGame;
use letterlock::game::view::ScreenView;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Client, Night, Server, Socket, onward};

struct Simulation {
    server: Server,
    night: Night,
    rng: StdRng,
    /// A token for each team.
    players: [String; 2],
    /// Each browser, and the page that it has open.
    viewers: Vec<(Client, &'static str)>,
    sockets: Vec<Socket>,
    /// Commands on their way, with their senders' tokens.
    in_flight: Vec<(String, Value)>,
    view: Value,
    stale: u32,
}

impl Simulation {
    fn new(seed: u64, answers: &str) -> Simulation {
        let server = Server::start();
        let teams = json!({"a": "Ants", "b": "Bees"});
        let settings =
            json!({"size": 4, "best_of": 3, "answers": answers, "seconds": 600, "teams": teams});
        let night = Night::open(&server, settings);
        let mut simulation = Simulation {
            rng: StdRng::seed_from_u64(seed),
            players: [night.join("Ada", "a"), night.join("Bo", "b")],
            viewers: vec![
                (server.visitor(), "screen"),
                (server.owner(), "host"),
                (night.phone("Cy", ""), "play"),
            ],
            sockets: Vec::new(),
            in_flight: Vec::new(),
            view: night.view(),
            stale: 0,
            server,
            night,
        };
        simulation.connect();
        simulation
    }

    fn connect(&mut self) {
        self.night.follow(&self.server);
        self.sockets.clear();
        for (browser, page) in &mut self.viewers {
            browser.port = self.server.port;
            self.sockets
                .push(Socket::open(browser, &self.night.page(&format!("{page}/live"))).unwrap());
        }
    }

    fn restart(&mut self) {
        self.server.restart();
        self.connect();
        let view = self.night.view();
        for field in ["step", "phase", "turn", "cells", "question", "wins", "players"] {
            assert_eq!(view[field], self.view[field], "{field} changed in a restart");
        }
        self.view = view;
    }

    /// Someone acts on what they see now. It may be sent up to three times.
    fn act(&mut self) {
        let (view, rng, host) = (&self.view, &mut self.rng, &self.night.token);
        let to_act = &self.players[usize::from(view["turn"] == "b")];
        let (token, mut command) = match view["phase"].as_str().unwrap() {
            _ if rng.random_bool(0.1) => {
                let cell = *["a1", "b2", "c3"].choose(rng).unwrap();
                let kind = *["undo", "skip", "pause", "resume", "amend"].choose(rng).unwrap();
                (host, json!({"type": kind, "cell": cell, "team": "b"}))
            }
            "picking" => (to_act, onward(view, rng)),
            "buzzing" if view["clock"]["running"] == false => (host, json!({"type": "resume"})),
            "buzzing" => (self.players.choose(rng).unwrap(), json!({"type": "buzz"})),
            "answering" | "stealing" if view["answers"] == "typed" && rng.random_bool(0.8) => {
                let text = if rng.random_bool(0.7) {
                    view["question"]["answer"].clone()
                } else {
                    json!("no idea")
                };
                (to_act, json!({"type": "answer", "text": text}))
            }
            _ => (host, onward(view, rng)),
        };
        command["step"] = view["step"].clone();
        let copies = *[1, 1, 2, 3].choose(rng).unwrap();
        self.in_flight.extend(std::iter::repeat_n((token.clone(), command), copies));
    }

    /// Any of the commands on their way arrives.
    fn deliver(&mut self) {
        let (token, command) =
            self.in_flight.swap_remove(self.rng.random_range(..self.in_flight.len()));
        let reply = self.night.send_as(&token, command.clone());
        let before = std::mem::replace(&mut self.view, self.night.view());
        let is_stale = command["step"] != before["step"];
        self.stale += u32::from(is_stale);
        if reply.status == 200 {
            assert!(!is_stale, "{command} acted at step {}", before["step"]);
            assert_eq!(reply.json()["seq"], self.view["seq"]);
        } else {
            assert!(matches!(reply.status, 403 | 409), "{command}: {}", reply.text);
            assert_eq!(self.view["seq"], before["seq"], "{command} was refused, yet acted");
        }
    }

    fn assert_every_board_equals_the_replay(&mut self) {
        let (_, replay) = SavedGame::read(self.night.log().to_string().as_bytes()).unwrap();
        let screen = ScreenView::of(&replay);
        let owners: Vec<Value> = screen.hexes.iter().map(|hex| json!(hex.owner)).collect();
        for token in self.players.iter().chain([&self.night.token]) {
            let view = self.server.visitor().bearing(token).get(&self.night.api("")).json();
            let cells = view["cells"].as_array().unwrap();
            assert_eq!(Vec::from_iter(cells.iter().map(|hex| hex["owner"].clone())), owners);
        }
        let latest = format!("data-seq=\"{}\"", screen.seq);
        for (socket, (browser, page)) in self.sockets.iter_mut().zip(&self.viewers) {
            let pushed = std::iter::from_fn(|| socket.next()).find(|html| html.contains(&latest));
            for html in
                [pushed.unwrap(), browser.get(&self.night.page(&format!("{page}/update"))).text]
            {
                for hex in &screen.hexes {
                    let label = html.split_once(&format!("{}, ", hex.cell));
                    let label = label
                        .unwrap_or_else(|| panic!("no board on {page}"))
                        .1
                        .split(['"', '<'])
                        .next()
                        .unwrap();
                    let owner = hex
                        .owner
                        .map_or("free".to_owned(), |team| screen.cards[team].name.to_string());
                    assert!(label.contains(&owner), "{page} shows {} as {label}", hex.cell);
                }
            }
        }
    }
}

fn simulate(seed: u64, answers: &str) {
    let mut night = Simulation::new(seed, answers);
    let mut compared = Value::Null;
    for turn in 1..5000 {
        if night.in_flight.is_empty() || night.rng.random_bool(0.2) {
            night.act();
        }
        night.deliver();
        if turn % 60 == 0 {
            night.restart();
        }
        // Phones show the board while a team is picking.
        let is_new_board = night.view["phase"] == "picking" && night.view["cells"] != compared;
        if is_new_board && night.rng.random_bool(0.3) {
            night.assert_every_board_equals_the_replay();
            compared = night.view["cells"].clone();
        }
        if night.view["phase"] == "match_over" {
            night.restart();
            night.assert_every_board_equals_the_replay();
            return assert!(night.stale > 10, "the network was too kind to test anything");
        }
    }
    panic!("the series never ended: {}", night.view);
}

#[test]
fn a_spoken_night_over_a_bad_network_ends_as_its_log_says() {
    simulate(1, "spoken");
}

#[test]
fn a_typed_night_over_a_bad_network_ends_as_its_log_says() {
    simulate(2, "typed");
}

#[test]
fn a_buzzer_night_over_a_bad_network_ends_as_its_log_says() {
    simulate(3, "buzzer");
}
