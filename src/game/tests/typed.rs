//! Games played from phones: typed answers, with a host or without, and joining.

use Phase::*;
use Team::{A, B};

use super::*;
use crate::game::view::{HostView, ScreenView, TeamView};

fn typed(extra: Value) -> (Table, [Actor; 3], Actor) {
    let mut settings = json!({"answers": "typed"});
    settings.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    let mut table = Table::started(settings);
    let amber = ["Amber 1", "Amber 2", "Amber 3"].map(|name| table.join(name, A));
    let blue = table.join("Blue 1", B);
    table.send(amber[0], json!({"type": "pick", "cell": "a1"})).unwrap();
    (table, amber, blue)
}

fn id(actor: Actor) -> PlayerId {
    let Actor::Player(player) = actor else { panic!("{actor:?} is no player") };
    player
}

#[test]
fn only_the_answering_teams_first_answer_counts() {
    let (mut table, amber, blue) = typed(json!({}));
    let answer = table.right_answer();
    assert!(matches!(table.answer(blue, &answer), Err(Refusal::UpTo { .. })));
    table.answer(amber[0], "wheelbarrow").unwrap();
    assert!(table.answer(amber[1], &answer).is_err());
    table.answer(blue, &answer.to_lowercase()).unwrap();
    assert_eq!(table.owner("a1"), Some(B));
}

#[test]
fn running_out_of_time_is_a_miss() {
    let (mut table, ..) = typed(json!({"seconds": 10}));
    table.wait(10);
    assert_eq!(table.state(), (Stealing, B));
    table.wait(5);
    assert_eq!((table.owner("a1"), table.state()), (None, (Picking, B)));
}

#[test]
fn a_typed_answer_reaches_the_screen_only_when_the_host_shows_it() {
    let (mut table, amber, _) = typed(json!({}));
    table.answer(amber[0], "something rude").unwrap();
    let public = |table: &Table| {
        format!(
            "{:?}",
            (ScreenView::of(&table.night), TeamView::of(&table.night, B, &table.present))
        )
    };
    assert!(!public(&table).contains("something rude"));
    assert!(!public(&table).contains(&table.right_answer()));
    table.run(Actor::Host, Command::ShowGuess { team: A }).unwrap();
    assert!(public(&table).contains("something rude"));
}

#[test]
fn a_doubt_stops_the_clock_for_the_host() {
    let (mut table, amber, blue) = typed(json!({}));
    table.answer_doubtfully();
    table.wait(600);
    assert_eq!(table.turn().stage, Stage::Review(A));
    assert!(table.answer(amber[1], "another go").is_err());
    assert!(table.run(blue, Command::Review { accept: false, text: None }).is_err());
    table.host("wrong");
    assert_eq!((table.state(), table.seconds_left()), ((Stealing, B), 15));
}

#[test]
fn captains_take_turns_and_an_absent_one_is_passed_over() {
    let (mut table, amber, blue) = typed(json!({"voice": "captain"}));
    let captain =
        |table: &Table| table.night.captain(&table.present).map(|player| Actor::Player(player.id));
    assert_eq!(
        table.answer(amber[1], "mine"),
        Err(Refusal::CaptainAnswers { captain: Name::fixed("Amber 1") })
    );
    table.run(amber[0], Command::Pass).unwrap();
    table.run(blue, Command::Pass).unwrap();
    table.pick("a1");
    table.run(blue, Command::Pass).unwrap();
    assert_eq!(captain(&table), Some(amber[1]));
    table.present.leave(id(amber[1]));
    assert_eq!(captain(&table), Some(amber[2]));
    table.present = Present::default();
    table.answer(amber[1], &table.right_answer()).unwrap();
    assert_eq!(table.owner("a1"), Some(A));
}

#[test]
fn a_vote_ends_once_its_leader_cannot_be_caught() {
    let (mut table, amber, _) = typed(json!({"voice": "vote"}));
    let answer = table.right_answer();
    table.answer(amber[0], "wheelbarrow").unwrap();
    table.answer(amber[1], &answer).unwrap();
    assert_eq!(table.state(), (Answering, A));
    table.answer(amber[0], &answer.to_uppercase()).unwrap();
    assert_eq!(table.owner("a1"), Some(A));
}

#[test]
fn the_clock_counts_the_votes_cast_so_far() {
    let (mut table, amber, _) = typed(json!({"voice": "vote"}));
    table.answer(amber[2], &table.right_answer()).unwrap();
    table.wait(30);
    assert_eq!(table.owner("a1"), Some(A));
}

#[test]
fn without_a_host_nobody_sees_the_answer_or_rules() {
    let (mut table, ..) = typed(json!({"no_host": true}));
    assert!(HostView::of(&table.night).question.is_none());
    for command in
        [Command::Correct, Command::Reveal, Command::Pass, Command::Award { team: Some(A) }]
    {
        assert_eq!(table.run(Actor::Host, command), Err(Refusal::NobodyRules));
    }
    table.host("undo");
    assert_eq!(table.state(), (Picking, A));
}

#[test]
fn without_a_host_the_game_goes_on_when_a_team_has_left() {
    let (mut table, ..) = typed(json!({"no_host": true, "seconds": 0}));
    table.present = Present::default();
    table.host("pass pass");
    table.pick("b1");
    assert_eq!(table.state(), (Answering, B));
}

#[test]
fn without_a_host_a_doubt_goes_to_the_other_team_after_its_steal() {
    for (accept, owner) in [(true, A), (false, B)] {
        let (mut table, amber, blue) = typed(json!({"no_host": true}));
        let to_review = |table: &Table| TeamView::of(&table.night, B, &table.present).to_review;
        table.answer_doubtfully();
        assert_eq!((table.state(), to_review(&table)), ((Stealing, B), None));
        table.answer(blue, &table.right_answer()).unwrap();
        assert_eq!((table.owner("a1"), to_review(&table).unwrap().as_str()), (None, "nearly"));
        assert!(table.run(amber[0], Command::Review { accept: true, text: None }).is_err());
        table.run(blue, Command::Review { accept, text: None }).unwrap();
        assert_eq!(table.owner("a1"), Some(owner));
    }
}

#[test]
fn without_a_host_a_settled_turn_can_be_appealed_once() {
    let (mut table, amber, blue) = typed(json!({"no_host": true}));
    table.answer(amber[0], "wheelbarrow").unwrap();
    table.answer(blue, &table.right_answer()).unwrap();
    table.run(amber[1], Command::Appeal).unwrap();
    assert_eq!((table.owner("a1"), table.turn().stage), (None, Stage::Review(A)));
    table.run(blue, Command::Review { accept: false, text: None }).unwrap();
    assert_eq!((table.owner("a1"), table.state()), (Some(B), (Picking, B)));
    assert!(table.run(amber[1], Command::Appeal).is_err());
}

#[test]
fn names_are_made_distinct_and_decent_without_turning_anyone_away() {
    let mut table = Table::in_lobby(json!({}), stock("A", 1));
    for name in ["Sam", "sam", "ＳＡＭ", "fuck off"] {
        table.join(name, A);
    }
    let names: Vec<_> = table.night.roster.players().map(|player| player.name.as_str()).collect();
    assert_eq!(names[..3], ["Sam", "sam 2", "ＳＡＭ 3"]);
    assert!(!names[3].contains("fuck"));
}

#[test]
fn a_full_or_locked_room_says_so_and_a_shuffle_evens_the_teams() {
    let mut table = Table::in_lobby(json!({"generated_names": true}), stock("A", 1));
    let join = |table: &mut Table| {
        table
            .run(Actor::Visitor, Command::Join { name: None, team: Some(Joining::Team(TeamId(0))) })
    };
    (0..500).for_each(|_| join(&mut table).unwrap());
    assert_eq!(join(&mut table), Err(Refusal::RoomIsFull { most: 500 }));
    table.host("shuffle");
    assert_eq!(table.night.roster.members(TeamId(1)).count(), 250);
    table.run(Actor::Host, Command::Lock { locked: true }).unwrap();
    assert_eq!(join(&mut table), Err(Refusal::RoomIsLocked));
}
