//! Playing against the computer.

use Phase::*;
use Team::{A, B};

use super::*;
use crate::game::computer::{Duty, Skill};
use crate::game::view::TeamView;
use crate::judge::Verdict;

fn settings(extra: Value) -> Value {
    let mut settings =
        json!({"size": 4, "answers": "typed", "no_host": true, "computer": "medium"});
    settings.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    settings
}

/// The person has picked a1.
fn solo(extra: Value) -> (Table, Actor) {
    let mut table = Table::started(settings(extra));
    let person = table.join("Person", A);
    table.send(person, json!({"type": "pick", "cell": "a1"})).unwrap();
    (table, person)
}

impl Table {
    fn duty(&self) -> Option<Duty> {
        self.night.computers_cue().map(|cue| cue.duty)
    }

    fn computer_picks(&mut self, cell: &str) {
        self.send(Actor::Server, json!({"type": "pick", "cell": cell})).unwrap();
    }

    /// Logs a typed answer with the verdict that a test needs.
    fn log_answer(&mut self, text: Option<&str>, verdict: Verdict) {
        let event = Play::Answered { player: None, text: text.map(str::to_owned), verdict }.into();
        self.night.apply(&Entry { at: self.now, event }).unwrap();
    }

    /// Of a thousand tries at the open question, how many the computer gets right.
    fn right_in_a_thousand(&mut self) -> u32 {
        let before = self.night.clone();
        let mut right = 0;
        for _ in 0..1000 {
            self.run(Actor::Server, Command::ComputerAnswers).unwrap();
            right +=
                u32::from(self.series().board.owner(before.open_turn().unwrap().cell) == Some(B));
            self.night = before.clone();
        }
        right
    }
}

#[test]
fn the_computer_answers_picks_and_steals_at_its_stated_rates() {
    for skill in Skill::ALL {
        let (mut table, person) = solo(json!({"computer": skill}));
        table.run(person, Command::Pass).unwrap();
        assert!(table.right_in_a_thousand().abs_diff(10 * skill.steal_percent()) < 50);
        table.log_answer(None, Verdict::Reject);
        table.computer_picks("b2");
        assert!(table.right_in_a_thousand().abs_diff(10 * skill.pick_percent()) < 50);
    }
}

#[test]
fn the_computer_needs_typed_answers_and_no_host() {
    let read = |changes| serde_json::from_value::<Settings>(settings(changes));
    let hosted = read(json!({"no_host": false})).unwrap_err().to_string();
    assert_eq!(Invalid::carried_by(&hosted), Some(Invalid::ComputerWithHost));
    let spoken = read(json!({"answers": "spoken"})).unwrap();
    assert_eq!(spoken.check(), Err(Refusal::NoHostNeedsTyping));
}

#[test]
fn the_computer_acts_only_on_its_turn_and_nobody_acts_for_it() {
    let (mut table, person) = solo(json!({}));
    assert_eq!(table.duty(), None);
    assert!(table.run(Actor::Server, Command::ComputerAnswers).is_err());
    table.answer(person, &table.right_answer()).unwrap();
    assert_eq!(table.duty(), Some(Duty::Pick));
    assert!(table.send(Actor::Host, json!({"type": "pick", "cell": "b2"})).is_err());
    table.computer_picks("b2");
    assert_eq!(table.duty(), Some(Duty::Answer));
    assert!(table.run(Actor::Host, Command::Pass).is_err());
    assert!(table.run(person, Command::Pass).is_err());
}

#[test]
fn the_computer_leaves_time_to_read_its_question() {
    let (mut table, person) = solo(json!({}));
    table.answer(person, &table.right_answer()).unwrap();
    table.computer_picks("b2");
    let mut pause_for = |length: usize| {
        let question = Arc::new(Question { text: "x".repeat(length), ..Question::default() });
        table
            .night
            .apply(&Entry { at: table.now, event: Play::Skipped { question }.into() })
            .unwrap();
        table.night.computers_cue().unwrap().pause.as_secs()
    };
    assert_eq!([20, 100, 2000].map(&mut pause_for), [3, 7, 17]);
}

#[test]
fn the_computer_waits_while_the_clock_is_paused() {
    let (mut table, person) = solo(json!({}));
    table.run(person, Command::Pass).unwrap();
    table.host("pause");
    assert_eq!(table.duty(), None);
    assert!(table.run(Actor::Server, Command::ComputerAnswers).is_err());
    table.host("resume");
    assert_eq!(table.duty(), Some(Duty::Answer));
}

#[test]
fn a_short_clock_makes_the_computer_answer_rather_than_miss() {
    let (mut table, person) = solo(json!({"seconds": 2}));
    table.run(person, Command::Pass).unwrap();
    table.wait(1);
    assert!(matches!(table.log.last().unwrap().event, Event::Play(Play::Answered { .. })));
}

#[test]
fn a_restart_holds_a_persons_clock_but_not_the_computers() {
    let (mut table, person) = solo(json!({}));
    table.run(Actor::Server, Command::Interrupted { since: table.now }).unwrap();
    assert_eq!(table.night.deadline(), None);
    table.host("resume");
    table.run(person, Command::Pass).unwrap();
    table.run(Actor::Server, Command::Interrupted { since: table.now }).unwrap();
    assert_eq!(table.duty(), Some(Duty::Answer));
}

#[test]
fn undo_goes_back_past_the_computers_moves_to_the_persons_last() {
    let (mut table, person) = solo(json!({}));
    table.answer(person, &table.right_answer()).unwrap();
    table.computer_picks("b2");
    table.log_answer(Some("right"), Verdict::Accept);
    table.host("undo");
    assert_eq!((table.state(), table.duty()), ((Answering, A), None));
    assert_eq!((table.owner("a1"), table.owner("b2")), (None, None));
    table.host("undo");
    assert_eq!((table.state(), table.night.can_undo()), ((Picking, A), false));
}

#[test]
fn undo_stops_at_the_start_of_a_series_that_the_computer_opens() {
    let mut table = Table::started(settings(json!({})));
    let Event::SeriesStarted { deal, .. } = &mut table.log[1].event else { panic!("no start") };
    deal.first_pick = B;
    table.night = Night::replay(&table.log).unwrap();
    table.computer_picks("b2");
    table.log_answer(Some("right"), Verdict::Accept);
    table.host("undo");
    assert_eq!((table.owner("b2"), table.duty()), (None, Some(Duty::Pick)));
}

#[test]
fn people_rule_on_their_own_doubtful_answer_once_the_computer_has_had_its_steal() {
    for (accept, taker) in [(true, A), (false, B)] {
        let (mut table, person) = solo(json!({}));
        table.log_answer(Some("nearly"), Verdict::Ask);
        assert_eq!(table.duty(), Some(Duty::Answer));
        table.log_answer(Some("right"), Verdict::Accept);
        let ours = TeamView::of(&table.night, A, &table.present);
        assert_eq!((table.duty(), ours.to_review.as_deref()), (None, Some("nearly")));
        table.run(person, Command::Review { accept, text: None }).unwrap();
        assert_eq!(table.owner("a1"), Some(taker));
    }
}

#[test]
fn the_computer_leaves_time_for_an_appeal_and_waits_for_its_outcome() {
    let (mut table, person) = solo(json!({}));
    table.answer(person, "wheelbarrow").unwrap();
    table.log_answer(Some("right"), Verdict::Accept);
    assert_eq!(table.night.computers_cue().unwrap().pause.as_secs(), 6);
    table.run(person, Command::Appeal).unwrap();
    assert_eq!(table.duty(), None);
    table.run(person, Command::Review { accept: true, text: None }).unwrap();
    assert_eq!((table.owner("a1"), table.duty()), (Some(A), Some(Duty::Pick)));
}

#[test]
fn nobody_ends_up_in_the_computers_team() {
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 2));
    table.join("Early", B);
    let against = serde_json::from_value(settings(json!({}))).unwrap();
    table.run(Actor::Host, Command::Configure(against)).unwrap();
    let join = |team| Command::Join { name: Some(Name::fixed("Late")), team };
    assert!(table.run(Actor::Visitor, join(Some(Joining::Team(TeamId(1))))).is_err());
    table.run(Actor::Visitor, join(None)).unwrap();
    assert!(table.send(Actor::Host, json!({"type": "move_player", "player": 1, "to": 1})).is_err());
    table.host("shuffle");
    assert_eq!(table.night.roster.members(TeamId(0)).count(), 2);
}

#[test]
fn the_computer_waits_through_half_time() {
    let (mut table, person) = solo(json!({"seconds": 0}));
    table.run(person, Command::Pass).unwrap();
    table.send(Actor::Host, json!({"type": "start_break", "message": "", "minutes": 5})).unwrap();
    assert_eq!(table.duty(), None);
    table.host("end_break");
    assert_eq!(table.duty(), Some(Duty::Answer));
}

#[test]
fn the_computer_plays_in_no_tournament() {
    let draw = json!({"type": "draw", "format": "knockout", "teams": ["One", "Two", "Three"]});
    let mut table = Table::in_lobby(settings(json!({})), stock(ALPHABET, 2));
    assert_eq!(table.send(Actor::Host, draw.clone()), Err(Refusal::ComputerInTournament));
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 2));
    table.send(Actor::Host, draw).unwrap();
    let against = Command::Configure(serde_json::from_value(settings(json!({}))).unwrap());
    assert_eq!(table.run(Actor::Host, against), Err(Refusal::ComputerInTournament));
}
