//! The report and the finale's story.

use super::*;
use crate::game::report::Report;

impl Table {
    /// Each turn that stands: its hex, its taker, and whether it was stolen.
    fn reported(&self) -> Vec<(String, Option<Team>, bool)> {
        let report = Report::of(&self.night);
        report.turns().map(|turn| (turn.cell.to_string(), turn.taker, turn.stolen)).collect()
    }

    fn story(&self) -> Option<Story> {
        view::ScreenView::of(&self.night).story
    }

    fn buzz_and_claim(&mut self, cell: &str, player: Actor, seconds: u64) {
        self.pick(cell);
        self.wait(seconds);
        self.run(player, Command::Buzz { team: None }).unwrap();
        self.host("correct");
    }

    fn remove(&mut self, actor: Actor, bar: bool) {
        let Actor::Player(player) = actor else { panic!("{actor:?} is not a player") };
        self.run(Actor::Host, Command::RemovePlayer { player, bar }).unwrap();
    }
}

fn turn(cell: &str, taker: Option<Team>, stolen: bool) -> (String, Option<Team>, bool) {
    (cell.to_owned(), taker, stolen)
}

#[test]
fn undone_skipped_and_open_questions_are_not_reported() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.host("skip wrong correct");
    table.pick("b1");
    table.host("correct undo undo");
    table.pick("c1");
    assert_eq!(table.reported(), [turn("a1", Some(Team::B), true)]);
}

#[test]
fn an_amendment_changes_the_last_turn_played_on_its_hex() {
    let mut table = Table::started(json!({}));
    table.pick("a1");
    table.host("wrong wrong");
    table.claim("a1 b1", Team::B);
    table.amend("a1", Some(Team::A));
    let (missed, last) = (turn("a1", None, false), turn("b1", Some(Team::B), true));
    assert_eq!(table.reported(), [missed.clone(), turn("a1", Some(Team::A), true), last.clone()]);
    let amended: Vec<_> = Report::of(&table.night).turns().map(|turn| turn.amended).collect();
    assert_eq!(amended, [false, true, false]);

    table.host("undo");
    assert_eq!(table.reported(), [missed, turn("a1", Some(Team::B), false), last]);
}

#[test]
fn an_appealed_turn_is_reported_once_as_it_ended() {
    let mut table = Table::started(json!({"answers": "typed", "no_host": true}));
    let (ann, bo) = (table.join("Ann", Team::A), table.join("Bo", Team::B));
    table.send(ann, json!({"type": "pick", "cell": "a1"})).unwrap();
    table.answer(ann, "something else").unwrap();
    table.run(bo, Command::Pass).unwrap();
    assert_eq!(table.reported(), [turn("a1", None, false)]);

    table.run(ann, Command::Appeal).unwrap();
    assert_eq!(table.reported(), []);
    table.run(bo, Command::Review { accept: true, text: None }).unwrap();
    assert_eq!(table.reported(), [turn("a1", Some(Team::A), false)]);
    let players = Report::of(&table.night).players;
    let records: Vec<_> = players.iter().map(|one| (one.name.as_str(), one.right)).collect();
    assert_eq!(records, [("Ann", 1), ("Bo", 0)]);
}

#[test]
fn a_question_that_comes_round_again_is_kept_out_while_it_is_open() {
    let mut table = Table::started_with(json!({}), stock("A", 1));
    table.claim("a1", Team::A);
    table.pick("b1");
    assert_eq!(table.reported(), []);
    table.host("wrong wrong");
    assert_eq!(table.reported().len(), 2);
}

#[test]
fn questions_that_both_teams_missed_come_before_those_stolen() {
    let mut table = Table::started(json!({}));
    let mut asked = Vec::new();
    for (cell, rulings) in [("a1", "correct"), ("b1", "wrong correct"), ("c1", "wrong wrong")] {
        table.pick(cell);
        asked.push(table.right_answer());
        table.host(rulings);
    }
    let report = Report::of(&table.night);
    let missed: Vec<_> =
        report.missed().iter().map(|one| (one.question.answer.clone(), one.misses)).collect();
    assert_eq!(missed, [(asked[2].clone(), 2), (asked[1].clone(), 1)]);
}

#[test]
fn a_player_who_leaves_keeps_their_name_and_their_record_on_coming_back() {
    let mut table = Table::started(json!({"answers": "buzzer"}));
    let ann = table.join("Ann", Team::A);
    table.buzz_and_claim("a1", ann, 2);
    table.remove(ann, false);
    let again = table.join("ann", Team::A);
    table.buzz_and_claim("b1", again, 5);
    let [player] = &Report::of(&table.night).players[..] else { panic!("not one player") };
    assert_eq!(player.name.as_str(), "Ann");
    assert_eq!((player.right, player.fastest), (2, Some(Duration::from_secs(2))));
}

#[test]
fn the_story_waits_for_the_end_and_leaves_out_what_did_not_happen() {
    let mut table = Table::started(json!({"size": 4}));
    table.win_game(Team::A);
    assert_eq!(table.story(), None);
    table.host("next");
    table.win_game(Team::A);
    let story = table.story().unwrap();
    assert_eq!((story.best_player, story.fastest_buzz), (None, None));
    assert_eq!(story.steals, Some(PerTeam { a: 4, b: 0 }));
    assert_eq!(story.streak.map(|streak| (streak.teams, streak.hexes)), Some((vec![Team::A], 8)));
    table.host("rematch");
    assert_eq!(table.story(), None);
}

#[test]
fn the_story_names_the_fastest_right_buzz_and_the_best_player_unless_barred() {
    let mut table = Table::started(json!({"size": 4, "best_of": 1, "answers": "buzzer"}));
    let [ann, cy, bo] = [("Ann", Team::A), ("Cy", Team::A), ("Bo", Team::B)]
        .map(|(name, team)| table.join(name, team));
    table.pick("a1");
    table.run(bo, Command::Buzz { team: None }).unwrap();
    table.host("wrong wrong");
    for (cell, player, seconds) in [("d1", ann, 4), ("c2", cy, 1), ("b3", ann, 3), ("a4", ann, 5)] {
        table.buzz_and_claim(cell, player, seconds);
    }
    let best = |table: &Table| table.story().unwrap().best_player.unwrap().name.to_string();
    let buzz = table.story().unwrap().fastest_buzz.unwrap();
    assert_eq!((buzz.player.unwrap().as_str(), buzz.after.as_secs()), ("Cy", 1));
    assert_eq!((best(&table), table.story().unwrap().steals), ("Ann".to_owned(), None));
    table.remove(ann, true);
    assert_eq!(best(&table), "Cy");
}
