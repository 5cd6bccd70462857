//! Undo across every board.

use Team::{A, B};

use super::*;

#[test]
fn undo_takes_the_latest_question_back_on_every_board_and_never_asks_it_again() {
    let mut table = pub_night(4, json!({}));
    table.ask_all("a1", &[0, 3]);
    let (boards, rows) = (table.round().duels.clone(), table.rows());
    table.ask_all("b1", &[0, 1, 2]);
    let (taken_back, next) = (table.round().asked[1].question.clone(), table.the_answer());
    table.pick_as(of(0), "c1");
    table.host("undo");
    assert_eq!((&table.round().duels, table.rows()), (&boards, rows));
    assert_eq!((table.the_answer(), table.round().yet_to_stake().count()), (next, 2));
    assert!(table.screen().is_paused());

    table.stake_all("b1");
    assert!(table.night.deadline().is_some());
    let opened = table.the_answer();
    table.host("undo");
    assert_eq!((table.night.phase(), table.round().asked.len()), (Phase::Picking, 1));
    assert!(![opened, taken_back.answer.clone()].contains(&table.the_answer()));
    table.host("undo undo");
    assert_eq!((table.night.phase(), table.night.can_undo()), (Phase::Lobby, false));
}

#[test]
fn undoing_an_amendment_leaves_the_open_question_and_its_answers() {
    let mut table = pub_night(4, json!({}));
    table.stake_all("a1");
    assert_eq!(table.amend_on(0, "a1", Some(A)), Err(Refusal::HexIsStaked));
    table.amend_on(0, "d4", Some(B)).unwrap();
    table.answer(of(0), &table.the_answer()).unwrap();
    table.host("undo close");
    assert_eq!((table.owners("a1")[0], table.owners("d4")[0]), (Some(A), None));
}

#[test]
fn a_question_is_taken_back_before_an_amendment_that_was_made_while_it_was_open() {
    let mut table = pub_night(4, json!({}));
    table.stake_all("a1");
    table.amend_on(0, "d4", Some(B)).unwrap();
    table.answer(of(0), &table.the_answer()).unwrap();
    table.host("close undo");
    assert_eq!((table.owners("a1")[0], table.owners("d4")[0]), (None, Some(B)));
    table.host("undo");
    assert_eq!((table.owners("d4")[0], table.night.move_to_undo()), (None, Some(&Move::Start)));
}

#[test]
fn undoing_an_early_end_brings_back_the_question_unless_a_player_could_have_read_it() {
    for has_host in [true, false] {
        let mut table = pub_night(4, json!({"no_host": !has_host}));
        (0..2).for_each(|board| table.pick_as(of(2 * board), "a1"));
        let answer = table.the_answer();
        table.host("end_early");
        assert_eq!(table.night.deadline(), None);
        table.host("undo");
        assert_eq!(
            (table.night.phase(), table.the_answer() == answer),
            (Phase::Answering, has_host)
        );
        assert!(table.screen().is_paused());
    }
}

#[test]
fn undo_keeps_a_team_that_has_arrived_since_and_brings_back_one_that_left() {
    let mut table = pub_night(4, json!({}));
    table.ask_all("a1", &[0]);
    table.run(Actor::Host, Command::Withdraw { id: TeamId(1) }).unwrap();
    table.sit(Joining::NewTeam(Name::fixed("Stragglers"))).unwrap();
    table.host("undo undo");
    assert_eq!(table.rows(), Vec::from_iter((0..5).map(|team| (team, 0, 0))));
    assert_eq!(table.standings().teams[TeamId(4)].name.as_str(), "Stragglers");
}
