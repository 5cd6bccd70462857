//! A pause holds until the host ends it.

use super::*;
use crate::game::Team::A;

#[test]
fn no_answer_buzz_ruling_or_skip_restarts_a_paused_clock() {
    let (host, ada) = (Actor::Host, Actor::Player(PlayerId(1)));
    for (answers, actor, command, seconds) in [
        ("typed", ada, json!({"type": "answer", "text": "wheelbarrow"}), 15),
        ("typed", ada, json!({"type": "pass"}), 15),
        ("buzzer", ada, json!({"type": "buzz"}), 15),
        ("spoken", host, json!({"type": "wrong"}), 15),
        ("spoken", host, json!({"type": "hear_steal"}), 15),
        ("spoken", host, json!({"type": "skip"}), 30),
    ] {
        let mut table = Table::started(json!({"answers": answers}));
        table.join("Ada", A);
        table.pick("a1");
        table.host("pause");
        table.send(actor, command.clone()).unwrap();
        table.wait(60);
        assert!(table.screen().is_paused(), "{command}");
        table.host("resume");
        table.wait(1);
        assert_eq!(table.seconds_left(), seconds - 1, "{command}");
    }
}

#[test]
fn a_skip_after_an_undo_plays_on() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.host("correct undo skip");
    assert!(table.night.deadline().is_some());
}
