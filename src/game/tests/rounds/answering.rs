//! One question, from its stakes to its marks.

use Team::{A, B};

use super::*;
use crate::game::report::Report;
use crate::game::view::{Fate, HostView, OwnAnswer, PlayerViews};

#[test]
fn the_question_opens_with_the_last_stake_which_alone_is_a_move() {
    let mut table = pub_night(4, json!({}));
    let (step, label) = (table.night.step, table.round().current().unwrap().label.clone());
    let stake = |cell: &str| Command::pick(cell.parse().unwrap());
    assert!(matches!(table.run(of(1), stake("a1")), Err(Refusal::UpTo { .. })));
    assert_eq!(table.answer(of(0), WRONG), Err(Refusal::AnswersAreClosed));
    assert_eq!(table.run(Actor::Host, stake("a1")), Err(Refusal::NoSuchBoard { boards: 2 }));
    let elsewhere = json!({"type": "pick", "cell": "a1", "board": 1});
    assert_eq!(table.send(of(0), elsewhere), Err(Refusal::HostOnly));
    table.run(of(0), stake("a1")).unwrap();
    assert_eq!(table.run(of(0), stake("b1")), Err(Refusal::AlreadyStaked));
    assert_eq!((table.night.step, table.screen().question.is_none()), (step, true));
    assert_eq!(table.screen().facing(0).unwrap().hexes[0].label, label);

    table.run(of(2), stake("b2")).unwrap();
    assert_eq!((table.night.step, table.night.phase()), (step + 1, Phase::Answering));
    assert!(table.the_answer().starts_with(label.as_str()));
}

#[test]
fn each_board_settles_by_the_ordinary_rule_and_every_right_answer_is_a_point() {
    let mut table = pub_night(7, json!({}));
    table.ask_all("a1", &[0, 1, 3, 6]);
    assert_eq!(table.owners("a1"), [Some(A), Some(B), None]);
    assert!(table.round().duels.iter().all(|duel| duel.now.picker == B));
    assert_eq!(table.screen().facing(2).unwrap().hexes[0].label, Label::default());
    let rows = [(6, 1, 1), (0, 0, 1), (3, 0, 1), (1, 0, 1), (4, 0, 0), (5, 0, 0), (2, 0, 0)];
    assert_eq!(table.rows(), rows);
}

#[test]
fn a_table_that_runs_out_of_time_is_given_a_hex_and_one_that_is_silent_misses() {
    let mut table = pub_night(4, json!({"seconds": 40}));
    table.pick_as(of(0), "a1");
    table.wait(19);
    assert_eq!(table.night.phase(), Phase::Picking);
    table.wait(1);
    let given = table.round().stake_on(1).unwrap().to_string();
    table.answer(of(3), &table.the_answer()).unwrap();
    assert!(!table.close_if_due());
    table.wait(40);
    assert_eq!((table.owners("a1")[0], table.owners(&given)[1]), (None, Some(B)));
    assert_eq!(table.table_view(0).report.unwrap().fate, Fate::TimedOut);
}

#[test]
fn it_closes_without_a_table_that_is_away_unless_it_is_paused() {
    let mut table = pub_night(3, json!({}));
    table.stake_all("a1");
    table.present.leave(PlayerId(3));
    table.host("pause");
    [0, 1].into_iter().for_each(|team| table.answer(of(team), WRONG).unwrap());
    assert_eq!(table.answer(of(0), WRONG), Err(Refusal::AnswerIsIn));
    assert!(!table.close_if_due());
    table.host("resume");
    assert!(table.close_if_due());
}

#[test]
fn nobody_but_the_host_learns_a_verdict_before_the_close() {
    let mut table = pub_night(3, json!({}));
    let answer = table.the_answer();
    assert!(!format!("{:?}", table.screen()).contains(&answer));
    table.stake_all("a1");
    table.answer(of(0), &answer).unwrap();
    table.answer(of(1), WRONG).unwrap();
    let seen = format!("{:?} {:?}", table.screen(), table.table_view(2));
    assert!(!seen.contains(&answer) && !seen.contains(WRONG));
    assert_eq!([0, 1].map(|it| table.table_view(it).report.unwrap().fate), [Fate::LockedIn; 2]);
    assert!(table.rows().iter().all(|row| row.2 == 0));
    assert_eq!(HostView::of(&table.night).given.len(), 2);
    assert_eq!(Report::of(&table.night).questions().count(), 0);
    table.host("close");
    assert_eq!(
        [0, 1].map(|it| table.table_view(it).report.unwrap().fate),
        [Fate::Scored, Fate::Wrong]
    );
}

fn with_a_close_call(more: Value) -> Table {
    let mut table = pub_lobby(4, more);
    let physicist = |number| Question { answer: "Albert Einstein".into(), ..question('A', number) };
    table.stock = Stock::new((0..40).map(|it| (Label::new('A'), Arc::new(physicist(it)), false)));
    table.host("start");
    (0..2).for_each(|board| table.pick_as(of(2 * board), "a1"));
    for (team, text) in [(0, "einstein"), (1, "Albert Einstein"), (2, "Einstein"), (3, WRONG)] {
        table.answer(of(team), text).unwrap();
    }
    assert!(table.close_if_due());
    table
}

#[test]
fn a_close_call_goes_to_the_host_once_and_with_no_host_is_right() {
    let mut table = with_a_close_call(json!({}));
    assert_eq!((table.night.phase(), table.night.deadline()), (Phase::Answering, None));
    table.rule("EINSTEIN", false).unwrap();
    assert_eq!(table.owners("a1"), [Some(B), None]);
    table.host("undo");
    assert_eq!(table.round().open_question().unwrap().sheet.doubts().len(), 1);
    table.send(Actor::Host, json!({"type": "review", "accept": true})).unwrap();
    assert_eq!(table.owners("a1"), [Some(A), Some(A)]);

    let mut table = with_a_close_call(json!({"no_host": true}));
    assert_eq!(table.owners("a1"), [Some(A), Some(A)]);
    assert_eq!(table.rule(WRONG, true), Err(Refusal::NobodyRules));
    assert_eq!(table.amend_on(0, "a1", None), Err(Refusal::NobodyRules));
    assert!(HostView::of(&table.night).announced.is_none());
}

#[test]
fn the_host_overrules_for_all_who_gave_an_answer_until_the_next_question_opens() {
    let mut table = pub_night(5, json!({}));
    table.ask_all("a1", &[1]);
    table.pick_as(of(3), "a1");
    table.rule(WRONG, true).unwrap();
    assert_eq!(table.owners("a1"), [Some(A), Some(A)]);
    assert!(table.rows().iter().all(|row| row.2 == 1));
    assert_eq!(table.round().yet_to_stake().count(), 2, "the staked hex has been taken");
    table.stake_all("b1");
    assert_eq!(table.rule(WRONG, false), Err(Refusal::NothingToReview));
}

#[test]
fn an_overruled_last_answer_reopens_the_round() {
    let mut table = pub_night(4, json!({"rounds": 1}));
    table.play_round_won_by(&[0, 2]);
    table.host("show_standings");
    assert_eq!(table.standings().champion(), Some(TeamId(0)));
    let answer = table.round().asked[3].question.answer.clone();
    table.rule(&answer, false).unwrap();
    assert_eq!((table.night.phase(), table.standings().champion()), (Phase::Picking, None));
    assert!(table.round().current().is_some() && !table.night.shows_standings());
}

#[test]
fn a_skip_keeps_the_stakes_and_the_letter_and_drops_the_answers() {
    let mut table = pub_night(4, json!({}));
    table.stake_all("a1");
    let before = table.round().current().unwrap().clone();
    table.answer(of(0), &table.the_answer()).unwrap();
    table.host("pause skip");
    let after = table.round().open_question().unwrap();
    assert!(after.question != before.question && after.label == before.label);
    assert!(after.is_paused() && !after.has_been_tried() && table.round().stake_on(1).is_some());
}

#[test]
fn a_tables_votes_come_to_one_answer_and_each_counts_in_the_report() {
    let mut table = pub_lobby(3, json!({"voice": "vote"}));
    let friends = [0; 2].map(|_| table.sit(Joining::Team(TeamId(0))).unwrap());
    table.host("start");
    table.stake_all("a1");
    let answer = table.the_answer();
    table.answer(of(0), WRONG).unwrap();
    table.answer(friends[0], &answer).unwrap();
    assert_eq!((table.table_view(0).votes.len(), table.table_view(1).votes.len()), (2, 0));
    table.answer(friends[1], &answer.to_lowercase()).unwrap();
    assert_eq!(table.screen().round.unwrap().answered, [TeamId(0)]);
    table.host("close");
    let report = Report::of(&table.night);
    let asked = report.questions().next().unwrap();
    assert_eq!((asked.right(), asked.wrong_answers()), (2, vec![(WRONG, 1)]));
    assert_eq!(table.owners("a1"), [Some(A)]);
}

#[test]
fn where_everyone_answers_a_tables_votes_are_secret_and_all_are_waited_for() {
    let mut table = pub_lobby(3, json!({"voice": "everyone"}));
    let friends = [0; 2].map(|_| table.sit(Joining::Team(TeamId(0))).unwrap());
    table.host("start");
    table.stake_all("a1");
    friends.into_iter().for_each(|friend| table.answer(friend, &table.the_answer()).unwrap());
    assert_eq!(table.answer(friends[0], WRONG), Err(Refusal::AlreadyAnswered));
    assert!(table.screen().round.unwrap().answered.is_empty());
    table.answer(of(0), WRONG).unwrap();
    assert!(table.table_view(0).votes.is_empty() && table.table_view(0).report.is_none());
    table.host("close");
    assert_eq!(table.owners("a1"), [Some(A)]);
    let views = PlayerViews::of(&table.night);
    assert_eq!(views.of_player(table.player(1)).unwrap().answer, Some(OwnAnswer::Wrong(WRONG)));
}

#[test]
fn captains_take_turns_and_a_latecomer_does_not_take_over() {
    let mut table = pub_lobby(3, json!({"voice": "captain"}));
    let players = [of(0), table.sit(Joining::Team(TeamId(0))).unwrap()];
    table.host("start");
    let mut captains = Vec::new();
    for _ in 0..2 {
        table.stake_all("a1");
        let captain = |table: &Table| Actor::Player(table.table_view(0).captain.unwrap().id);
        captains.push(captain(&table));
        let other = players.into_iter().find(|&player| player != captain(&table)).unwrap();
        assert!(matches!(table.answer(other, WRONG), Err(Refusal::CaptainAnswers { .. })));
        table.sit(Joining::Team(TeamId(0))).unwrap();
        assert_eq!(captains.last(), Some(&captain(&table)));
        let player = table.night.roster.players().last().unwrap().id;
        table.run(Actor::Host, Command::RemovePlayer { player, bar: false }).unwrap();
        table.host("close");
    }
    assert_ne!(captains[0], captains[1]);
}

#[test]
fn a_round_that_is_ended_goes_by_hexes_needed_then_hexes_then_points_then_the_second_pick() {
    let mut table = pub_night(8, json!({}));
    table.ask_all("a1", &[4, 5]);
    table.ask_all("d4", &[4]);
    for (board, cells, team) in
        [(0, "b2 b3", A), (0, "a1 a2 a4", B), (1, "b1 c1", A), (1, "d3", B), (2, "a1 d4", A)]
    {
        let owner = Some(team).filter(|_| board != 2);
        cells.split(' ').for_each(|cell| table.amend_on(board, cell, owner).unwrap());
    }
    table.host("end_early");
    let needed =
        |board: usize| Team::BOTH.map(|it| table.round().duels[board].now.board.hexes_needed(it));
    assert_eq!([needed(0), needed(1)], [[Some(2), Some(3)], [Some(3), Some(3)]]);
    let winners = table.round().duels.iter().map(|duel| table.round().winner_of(duel).unwrap());
    assert_eq!(Vec::from_iter(winners), [A, A, A, B]);
}

#[test]
fn read_first_and_a_break_hold_the_clock() {
    let mut table = pub_night(3, json!({"read_first": true}));
    table.host("start_break");
    assert_eq!(table.run(of(0), Command::pick(Cell::FIRST)), Err(Refusal::HalfTime));
    table.wait(600);
    table.host("end_break resume");
    table.stake_all("a1");
    table.wait(600);
    assert_eq!((table.night.phase(), table.night.deadline()), (Phase::Answering, None));
    table.host("go");
    table.wait(30);
    assert_eq!(table.round().asked.len(), 1);
}

#[test]
fn at_the_end_each_phone_lists_what_its_table_missed() {
    let mut table = pub_night(3, json!({"rounds": 1}));
    table.ask_all("a1", &[1]);
    assert!(PlayerViews::of(&table.night).of_player(table.player(1)).is_none());
    table.play_round_won_by(&[0]);
    let views = PlayerViews::of(&table.night);
    let missed = [1, 2, 3].map(|id| views.of_player(table.player(id)).unwrap().missed.len());
    assert_eq!(missed, [1, 4, 5]);
}

#[test]
fn the_host_can_rule_on_answers_as_they_arrive_and_makes_nobodys_stale() {
    let mut table = pub_night(4, json!({}));
    table.stake_all("a1");
    table.answer(of(0), WRONG).unwrap();
    let step = table.night.step;
    table.rule(WRONG, true).unwrap();
    assert_eq!(table.night.step, step);
    assert_eq!(table.table_view(0).report.unwrap().fate, view::Fate::LockedIn);
    table.answer(of(3), WRONG).unwrap();
    table.host("close");
    assert_eq!(table.owners("a1"), [Some(A), Some(B)]);
    table.host("undo");
    assert_eq!(table.owners("a1"), [None, None]);
}
