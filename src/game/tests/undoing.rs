//! Undo says what it takes back, and never brings back a question that is unfit to ask.

use super::*;
use crate::game::Team::{A, B};

#[test]
fn undo_names_the_move_that_lies_behind_a_skip_a_reveal_a_bar_or_a_break() {
    let bar = json!({"type": "remove_player", "player": 1, "bar": true});
    for aside in
        [json!({"type": "skip"}), json!({"type": "reveal"}), json!({"type": "start_break"}), bar]
    {
        let mut table = Table::started(json!({}));
        table.join("Ada", A);
        assert_eq!(table.screen().move_to_undo, None);
        table.pick("a1");
        let wrong = Move::InTurn(TurnMove::Wrong, table.turn().label.clone());
        table.host("wrong");
        table.send(Actor::Host, aside).unwrap();
        assert_eq!(table.screen().move_to_undo.as_ref(), Some(&wrong));
        table.host("undo");
        assert_eq!(table.screen().taken_back, Some(wrong));
        table.run(Actor::Host, Command::Award { team: None }).unwrap();
        assert_eq!(table.screen().taken_back, None);
    }
}

#[test]
fn against_the_computer_undo_names_the_persons_own_move() {
    let mut table =
        Table::started(json!({"answers": "typed", "no_host": true, "computer": "easy"}));
    let ada = table.join("Ada", A);
    table.pick_as(ada, "a1");
    let pass = Some(Move::InTurn(TurnMove::Pass, table.turn().label.clone()));
    table.run(ada, Command::Pass).unwrap();
    table.run(Actor::Server, Command::ComputerAnswers).unwrap();
    assert_eq!(table.screen().move_to_undo, pass);
    table.host("undo");
    assert_eq!(table.screen().taken_back, pass);
}

#[test]
fn a_question_never_to_be_asked_again_does_not_come_back() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    let flagged = table.turn().question.id();
    table.host("wrong");
    table.memory.flagged.insert(flagged);
    table.host("skip undo");
    assert_ne!(table.turn().question.id(), flagged);
    assert!(table.turn().is_paused());
    assert_eq!((table.turn().cell, table.state()), (Cell::FIRST, (Phase::Answering, A)));
}

#[test]
fn with_no_host_a_question_whose_answer_was_in_an_open_log_is_replaced() {
    for no_host in [true, false] {
        let mut table = Table::started(json!({"answers": "typed", "no_host": no_host}));
        let (ada, bo) = (table.join("Ada", A), table.join("Bo", B));
        table.pick_as(ada, "a1");
        table.answer(ada, &table.right_answer()).unwrap();
        table.pick_as(bo, "b1");
        table.run(bo, Command::Pass).unwrap();
        let asked = table.turn().question.id();
        table.host("end_early");
        for _each_move_made_in_it in 0..2 {
            table.host("undo");
            assert_eq!(table.turn().question.id() != asked, no_host);
        }
    }
}
