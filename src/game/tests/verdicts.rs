//! What the room, a team and the report are told of how a turn went.

use super::*;
use crate::game::Team::{A, B};
use crate::game::report::Report;
use crate::game::view::Fate;

impl Table {
    fn fate(&self, team: Team) -> Option<Fate> {
        Some(self.team_view(team).report?.fate)
    }
}

#[test]
fn with_buzzers_a_hex_is_stolen_only_from_the_team_that_buzzed_first() {
    for (taker, is_stolen) in [(B, false), (A, true)] {
        let mut table = Table::started(json!({"answers": "buzzer"}));
        table.pick("a1");
        table.run(Actor::Host, Command::Buzz { team: Some(B) }).unwrap();
        table.run(Actor::Host, Command::Award { team: Some(taker) }).unwrap();
        assert_eq!(table.screen().last.unwrap().stolen, is_stolen);
        assert_eq!(Report::of(&table.night).turns().next().unwrap().stolen, is_stolen);
    }
}

#[test]
fn whoever_buzzed_is_named_only_until_the_steal() {
    let mut table = Table::started(json!({"answers": "buzzer"}));
    let bo = table.join("Bo", B);
    table.pick("a1");
    table.run(bo, Command::Buzz { team: None }).unwrap();
    assert_eq!(table.screen().question.unwrap().buzzed, Some(Name::fixed("Bo")));
    table.host("wrong");
    assert_eq!(table.screen().question.unwrap().buzzed, None);
}

#[test]
fn the_last_hex_is_still_won_after_the_series_is_cut_short() {
    let mut table = Table::started(json!({"answers": "typed"}));
    table.pick("a1");
    table.answer(Actor::Host, &table.right_answer()).unwrap();
    table.host("end_early");
    assert_eq!(table.fate(A), Some(Fate::Won));
}

#[test]
fn a_right_steal_waits_on_the_doubtful_answer_before_it() {
    for (accept, fate) in [(true, Fate::Beaten), (false, Fate::Won)] {
        let mut table = Table::started(json!({"answers": "typed", "no_host": true}));
        let bo = table.join("Bo", B);
        table.pick("a1");
        table.answer_doubtfully();
        table.answer(bo, &table.right_answer()).unwrap();
        assert_eq!((table.fate(A), table.fate(B)), (Some(Fate::Doubtful), Some(Fate::Waiting)));
        table.run(bo, Command::Review { accept, text: None }).unwrap();
        assert_eq!(table.fate(B), Some(fate));
    }
}

#[test]
fn a_team_is_told_that_it_passed_or_ran_out_of_time() {
    let mut table = Table::started(json!({"answers": "typed", "seconds": 10}));
    let ada = table.join("Ada", A);
    table.pick("a1");
    table.run(ada, Command::Pass).unwrap();
    table.wait(5);
    assert_eq!((table.fate(A), table.fate(B)), (Some(Fate::Passed), Some(Fate::TimedOut)));
    assert_eq!(table.team_view(A).report.unwrap().by, Some(Name::fixed("Ada")));
    table.pick("a1");
    assert_eq!(table.fate(A), None);

    let mut table = Table::started(json!({"answers": "buzzer", "seconds": 10}));
    table.pick("a1");
    table.wait(10);
    assert_eq!(table.fate(B), Some(Fate::NobodyBuzzed));
}

#[test]
fn on_one_screen_a_doubtful_answer_stands_while_the_other_team_is_heard() {
    let mut table = Table::started(json!({"answers": "typed"}));
    table.pick("a1");
    table.answer_doubtfully();
    table.host("hear_steal");
    assert_eq!((table.state(), table.fate(A)), ((Phase::Stealing, B), Some(Fate::Doubtful)));
    table.answer(Actor::Host, "wheelbarrow").unwrap();
    assert_eq!(table.run(Actor::Host, Command::HearSteal), Err(Refusal::NoStealDue));
    assert!(table.screen().question.unwrap().shown_guesses.is_empty());
    table.host("reveal");
    assert_eq!(table.screen().question.unwrap().shown_guesses, [(A, "nearly".to_owned())]);
}

#[test]
fn a_hex_amended_to_free_is_missed_only_by_those_who_had_a_try() {
    for (rulings, misses) in [("correct", 1), ("wrong correct", 2)] {
        let mut table = Table::started(json!({}));
        table.pick("a1");
        table.host(rulings);
        table.amend("a1", None);
        assert_eq!(Report::of(&table.night).missed()[0].misses, misses);
    }
}

#[test]
fn where_the_taker_picks_the_pick_follows_an_amendment_of_the_last_hex_only() {
    let mut table = Table::started(json!({"taker_picks": true}));
    table.claim("a1 b1", A);
    table.amend("a1", Some(B));
    assert_eq!(table.series().picker, A);
    for owner in [Some(B), None] {
        table.amend("b1", owner);
        assert_eq!(table.series().picker, B);
        table.host("undo");
        assert_eq!((table.series().picker, table.owner("b1")), (A, Some(A)));
    }
}

#[test]
fn a_stored_amendment_that_left_the_pick_alone_still_does() {
    let mut table = Table::started(json!({"taker_picks": true}));
    table.claim("a1", A);
    let play = Play::Amended { cell: Cell::FIRST, team: Some(B) };
    table.night.apply(&Entry { at: table.now, event: play.into() }).unwrap();
    assert_eq!(table.series().picker, A);
}
