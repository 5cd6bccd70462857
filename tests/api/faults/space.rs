//! The disk is nearly full, and has room for the data but not for a long write-ahead log.

use serde_json::json;

use crate::support::{Night, Server};

fn limit_files_to(server: &Server, bytes: u64) {
    let (process, limit) = (server.process.id() as i32, Some((bytes, rlimit::INFINITY)));
    rlimit::prlimit(process, rlimit::Resource::FSIZE, limit, None).unwrap();
}

/// Each turn adds some 30 KB to the write-ahead log, and every command must be taken.
fn play(night: &Night, turns: usize) {
    for _ in 0..turns {
        night.pick("c3");
        night.send(json!({"type": "award", "team": null})).json();
    }
}

fn log_length(server: &Server) -> u64 {
    server.path("data/letterlock.db-wal").metadata().unwrap().len()
}

#[test]
fn play_goes_on_while_the_data_itself_fits() {
    for bytes in [500_000, 3_000_000] {
        let mut server = Server::start();
        let mut night = Night::started(&server, json!({"hide_meter": true}));
        limit_files_to(&server, bytes);
        play(&night, 150);
        let view = night.view();
        server.restart();
        night.follow(&server);
        assert_eq!(night.view(), view);
    }
}

#[test]
fn a_long_log_is_left_alone_until_space_runs_short_even_across_a_restart() {
    let mut server = Server::start();
    let mut night = Night::started(&server, json!({"hide_meter": true}));
    play(&night, 60);
    server.restart();
    night.follow(&server);
    play(&night, 1);
    assert!(log_length(&server) > 1_000_000);

    limit_files_to(&server, 500_000);
    play(&night, 1);
    assert!(log_length(&server) < 500_000);
}
