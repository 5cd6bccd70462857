//! What the meter is worked out from.

use Team::A;

use super::*;

/// In hundredths: A's pick and steal rates, then B's.
fn rates(table: &Table) -> [u32; 4] {
    let PerTeam { a, b } = table.series().outlook().knacks;
    [a.pick, a.steal, b.pick, b.steal].map(|rate| (rate * 100.0).round() as u32)
}

#[test]
fn rates_start_at_the_usual_and_lean_towards_what_the_teams_do() {
    let mut table = Table::started(json!({}));
    assert_eq!(rates(&table), [70, 40, 70, 40]);
    table.pick("a1");
    table.host("wrong correct");
    assert_eq!(rates(&table), [60, 40, 70, 49]);
    table.pick("a2");
    table.host("correct");
    assert_eq!(rates(&table), [60, 40, 74, 49]);
}

#[test]
fn rates_follow_an_undo_and_an_amendment_and_last_the_series() {
    let mut table = Table::started(json!({"size": 4}));
    table.pick("a1");
    table.host("wrong correct undo");
    assert_eq!(rates(&table), [70, 40, 70, 40]);
    table.host("correct");
    table.amend("a1", Some(A));
    assert_eq!(rates(&table), [74, 40, 70, 40]);
    table.win_game(A);
    let at_the_end = rates(&table);
    table.host("next");
    assert_eq!(rates(&table), at_the_end);
}

#[test]
fn the_computer_is_taken_at_its_stated_rates() {
    let table = Table::started(json!({"answers": "typed", "no_host": true, "computer": "hard"}));
    assert_eq!(rates(&table), [70, 40, 90, 65]);
}

#[test]
fn the_outlook_holds_still_while_a_question_is_open() {
    let mut table = Table::started(json!({}));
    let before = table.series().outlook();
    table.pick("a1");
    table.host("wrong pause");
    assert_eq!(table.series().outlook(), before);
}
