//! Games that the host rules on: spoken answers, buzzers, and the host's tools.

use Phase::*;
use Team::{A, B};

use super::*;

#[test]
fn a_miss_opens_a_steal_in_half_the_time_and_the_pick_passes_on() {
    let mut table = Table::started(json!({"seconds": 30}));
    table.pick("c3");
    assert_eq!((table.state(), table.seconds_left()), ((Answering, A), 30));
    table.host("wrong");
    assert_eq!((table.state(), table.seconds_left()), ((Stealing, B), 15));
    table.host("correct");
    assert_eq!((table.owner("c3"), table.state()), (Some(B), (Picking, B)));
    assert!(table.series().last.as_ref().unwrap().is_stolen());
}

#[test]
fn a_double_miss_leaves_the_hex_free_with_a_new_question() {
    let mut table = Table::started(json!({}));
    table.pick("c3");
    let first = table.right_answer();
    table.host("wrong wrong");
    assert_eq!(view::ScreenView::of(&table.night).last.unwrap().answer, first);
    table.pick("c3");
    assert_ne!(table.right_answer(), first);
}

#[test]
fn as_an_option_the_taker_picks_next() {
    let mut table = Table::started(json!({"taker_picks": true}));
    table.claim("a1", A);
    assert_eq!(table.state(), (Picking, A));
    table.pick("a2");
    table.host("wrong wrong");
    assert_eq!(table.state(), (Picking, B));
}

#[test]
fn first_pick_and_direction_alternate_and_a_majority_ends_the_series() {
    let mut table = Table::started(json!({"size": 4, "best_of": 3}));
    let first_letters = table.labels();
    table.win_game(B);
    assert_eq!(table.night.phase(), GameOver);
    table.host("next");
    assert_eq!((table.state(), table.series().board.top_to_bottom()), ((Picking, B), B));
    assert_ne!(table.labels(), first_letters);
    table.win_game(B);
    assert_eq!((table.night.phase(), table.series().winner()), (MatchOver, Some(B)));
    assert!(table.run(Actor::Host, Command::Next).is_err());
}

#[test]
fn the_coin_decides_only_the_deciding_game() {
    let mut table = Table::started(json!({"size": 4, "coin_toss": true}));
    let mut first_pickers = |winner| {
        table.win_game(winner);
        let deal_again = |_| {
            table.host("next");
            let picker = table.series().picker;
            table.host("undo");
            picker
        };
        let pickers: std::collections::HashSet<_> = (0..20).map(deal_again).collect();
        table.host("next");
        pickers.len()
    };
    assert_eq!([first_pickers(A), first_pickers(B)], [1, 2]);
}

#[test]
fn a_spoken_answer_can_still_be_right_after_the_clock_runs_out() {
    let mut table = Table::started(json!({"seconds": 10}));
    table.pick("a1");
    let step = table.night.step;
    table.wait(11);
    assert_eq!((table.state(), table.night.step), ((Answering, A), step));
    table.host("correct");
    assert_eq!(table.owner("a1"), Some(A));
}

#[test]
fn undo_takes_back_the_ruling_that_won_the_series() {
    let mut table = Table::started(json!({"size": 4, "best_of": 1}));
    table.claim("d1 c2 b3", A);
    table.pick("a4");
    let answer = table.right_answer();
    table.wait(12);
    table.host("wrong correct");
    assert_eq!(table.night.phase(), MatchOver);
    table.host("undo undo");
    assert_eq!((table.state(), table.series().wins()), ((Answering, B), PerTeam::default()));
    assert_eq!((table.right_answer(), table.seconds_left()), (answer, 30));
    assert!(table.turn().clock.unwrap().is_paused());
    assert!(table.night.answer_was_shown());
    table.host("skip");
    assert!(!table.night.answer_was_shown());
}

#[test]
fn undo_passes_over_a_skip() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.host("skip skip undo");
    assert_eq!(table.state(), (Picking, A));
    assert!(!table.night.can_undo());
}

#[test]
fn a_skip_in_a_steal_starts_again_with_the_picking_team() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.host("wrong skip");
    assert_eq!((table.state(), table.seconds_left()), ((Answering, A), 30));
}

#[test]
fn an_amendment_keeps_later_turns_and_can_win_or_reopen_the_game() {
    let mut table = Table::started(json!({"size": 4}));
    table.claim("d1", B);
    table.claim("c2 b3 a4", A);
    table.pick("a1");
    assert!(table.send(Actor::Host, json!({"type": "amend", "cell": "a1", "team": "a"})).is_err());
    table.amend("d1", Some(A));
    assert_eq!((table.night.phase(), table.series().wins().a), (GameOver, 1));
    table.amend("c2", None);
    assert_eq!(
        (table.state(), table.series().wins().a, table.owner("b3")),
        ((Picking, A), 0, Some(A))
    );
}

#[test]
fn undoing_an_amendment_leaves_the_open_question_alone() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.amend("b2", Some(B));
    table.host("skip");
    let turn = table.turn().clone();
    table.host("undo");
    assert_eq!((table.owner("b2"), table.turn()), (None, &turn));
}

#[test]
fn a_timer_from_before_a_skip_an_undo_or_a_pause_does_nothing() {
    for interruption in ["skip", "pause", "wrong undo"] {
        let mut table = Table::started(json!({"answers": "typed", "seconds": 10}));
        table.pick("a1");
        table.wait(9);
        table.host(interruption);
        let seq = table.night.seq;
        table.wait(1);
        assert_eq!((table.night.seq, table.state()), (seq, (Answering, A)), "{interruption}");
    }
}

#[test]
fn a_pause_keeps_the_time_that_was_left() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.wait(12);
    table.host("pause");
    table.wait(600);
    table.host("resume");
    assert_eq!(table.seconds_left(), 18);
}

#[test]
fn on_one_screen_both_teams_are_heard_before_the_answer_shows() {
    let mut table = Table::started(json!({}));
    let shown =
        |table: &Table| view::ScreenView::of(&table.night).question.unwrap().revealed_answer;
    table.pick("a1");
    table.host("hear_steal");
    assert_eq!((table.state(), shown(&table)), ((Stealing, B), None));
    table.host("reveal");
    assert_eq!(shown(&table), Some(table.right_answer()));
    table.run(Actor::Host, Command::Award { team: Some(A) }).unwrap();
    assert!(!table.series().last.as_ref().unwrap().is_stolen());
}

#[test]
fn a_rematch_can_be_undone() {
    let mut table = Table::started(json!({"size": 4, "best_of": 1}));
    table.win_game(B);
    table.host("rematch");
    assert_eq!((table.state(), table.owner("d1")), ((Picking, A), None));
    table.host("undo");
    assert_eq!(table.series().winner(), Some(B));
}

#[test]
fn buzzers_wait_for_go_and_the_other_team_may_steal() {
    let mut table = Table::started(json!({"answers": "buzzer", "read_first": true}));
    let (amber, blue) = (table.join("Amber 1", A), table.join("Blue 1", B));
    let buzz = || Command::Buzz { team: None };
    table.pick("a1");
    table.wait(100);
    assert_eq!(table.run(blue, buzz()), Err(Refusal::FalseStart));
    table.host("go");
    table.run(blue, buzz()).unwrap();
    assert_eq!(table.run(amber, buzz()), Err(Refusal::BuzzedFirst { name: Name::fixed("Blue 1") }));
    assert_eq!(table.state(), (Answering, B));
    table.host("wrong");
    assert_eq!(table.state(), (Stealing, A));
}

#[test]
fn when_nobody_buzzes_both_teams_have_missed() {
    let mut table = Table::started(json!({"answers": "buzzer"}));
    table.pick("a1");
    table.wait(30);
    assert_eq!((table.owner("a1"), table.state()), (None, (Picking, B)));
}
