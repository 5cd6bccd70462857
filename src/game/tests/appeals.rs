//! With no host, the next pick does not shut an appeal out.

use super::*;
use crate::game::Team::{A, B};
use crate::game::report::Report;
use crate::game::view::Fate;

/// Ada's answer at a1 was rejected, Bo passed, and Bo has at once picked `cell`.
fn picked_at_once(cell: &str, taker_picks: bool) -> (Table, Actor, Actor) {
    let settings = json!({"answers": "typed", "no_host": true, "taker_picks": taker_picks});
    let mut table = Table::started(settings);
    let (ada, bo) = (table.join("Ada", A), table.join("Bo", B));
    table.pick_as(ada, "a1");
    table.answer(ada, "wheelbarrow").unwrap();
    table.run(bo, Command::Pass).unwrap();
    table.pick_as(bo, cell);
    (table, ada, bo)
}

#[test]
fn the_next_question_waits_for_the_appeal_and_then_goes_on_with_a_full_clock() {
    for (accept, owner, fate) in [(true, Some(A), Fate::Won), (false, None, Fate::Wrong)] {
        let (mut table, ada, bo) = picked_at_once("b1", false);
        let waiting = table.turn().question.clone();
        table.wait(20);
        assert!(table.team_view(A).report.unwrap().is_earlier);
        table.run(ada, Command::Appeal).unwrap();
        assert_eq!((table.turn().cell, table.turn().stage), (Cell::FIRST, Stage::Review(A)));
        table.wait(60);
        table.run(bo, Command::Review { accept, text: None }).unwrap();

        assert_eq!((table.owner("a1"), table.team_view(A).report.unwrap().fate), (owner, fate));
        assert_eq!((&table.turn().question, table.seconds_left()), (&waiting, 30));
        assert!(!table.night.answer_was_shown());
        assert_eq!(table.run(ada, Command::Appeal), Err(Refusal::NothingToAppeal));
        table.answer(bo, &table.right_answer()).unwrap();
        let takers = Vec::from_iter(Report::of(&table.night).turns().map(|turn| turn.taker));
        assert_eq!(takers, [owner, Some(B)]);
    }
}

#[test]
fn an_appeal_that_wins_the_picked_hex_or_the_pick_ends_the_question_that_waited() {
    for (cell, taker_picks, picker) in [("a1", false, B), ("b1", true, A)] {
        let (mut table, ada, bo) = picked_at_once(cell, taker_picks);
        table.run(ada, Command::Appeal).unwrap();
        table.run(bo, Command::Review { accept: true, text: None }).unwrap();
        assert_eq!((table.owner("a1"), table.state()), (Some(A), (Phase::Picking, picker)));
    }
}

#[test]
fn the_chance_to_appeal_ends_with_the_next_question() {
    let (mut table, ada, bo) = picked_at_once("b1", false);
    table.answer(bo, &table.right_answer()).unwrap();
    assert_eq!(table.run(ada, Command::Appeal), Err(Refusal::NothingToAppeal));
}
