//! Keeping an evening to time: breaks, shorter series and the estimate.

use super::*;
use crate::game::report::Report;

impl Table {
    /// Plays a game for each of `winners`, and starts the next if one is due.
    fn play_games(&mut self, winners: &[Team]) {
        for &winner in winners {
            self.win_game(winner);
            if self.night.phase() == Phase::GameOver {
                self.host("next");
            }
        }
    }

    fn shorten(&mut self, best_of: u8) -> Result<(), Refusal> {
        self.send(Actor::Host, json!({"type": "shorten", "best_of": best_of}))
    }
}

fn best_of_five(winners: &[Team]) -> Table {
    let mut table = Table::started(json!({"size": 4, "best_of": 5}));
    table.play_games(winners);
    table
}

#[test]
fn a_best_of_five_at_one_all_becomes_a_best_of_three_with_its_question_untouched() {
    let mut table = best_of_five(&[Team::A, Team::B]);
    table.pick("a1");
    table.wait(7);
    table.shorten(3).unwrap();
    assert_eq!((table.night.phase(), table.seconds_left()), (Phase::Answering, 23));
    table.host("undo");
    assert_eq!(table.series().settings.best_of, BestOf::Five);
    assert!(table.night.deadline().is_some());
    table.shorten(3).unwrap();
    table.host("wrong wrong");
    table.win_game(Team::B);
    assert_eq!(table.series().winner(), Some(Team::B));
}

#[test]
fn shortening_ends_a_series_that_a_team_has_then_already_won() {
    let mut table = best_of_five(&[Team::A, Team::A]);
    table.win_game(Team::B);
    table.shorten(3).unwrap();
    assert_eq!((table.night.phase(), table.series().winner()), (Phase::MatchOver, Some(Team::A)));
    let amend = Command::amend("a1".parse().unwrap(), Some(Team::B));
    assert_eq!(table.run(Actor::Host, amend), Err(Refusal::CutShort));
    table.host("undo");
    assert_eq!(table.night.phase(), Phase::GameOver);
}

#[test]
fn a_series_is_never_lengthened_nor_cut_to_what_both_teams_have_won() {
    let mut table = best_of_five(&[Team::A, Team::B, Team::A, Team::B]);
    assert_eq!(
        table.shorten(5),
        Err(Refusal::NoShorter { now: BestOf::Five, wanted: BestOf::Five })
    );
    assert_eq!(
        table.shorten(3),
        Err(Refusal::BothWouldWin { wins: PerTeam { a: 2, b: 2 }, wanted: BestOf::Three })
    );
}

#[test]
fn ending_early_goes_by_games_however_the_board_stands() {
    let mut table = best_of_five(&[Team::B]);
    table.claim("a1 a2 b1 b2 c4", Team::A);
    table.pick("d4");
    table.host("end_early");
    let series = table.series();
    assert_eq!((series.winner(), series.ending()), (Some(Team::B), Some(Ending::Games)));
    assert_eq!(Report::of(&table.night).turns().count(), 9);
    table.host("undo");
    assert!(table.turn().clock.unwrap().is_paused() && !table.night.answer_was_shown());
}

#[test]
fn level_games_go_by_hexes_and_level_hexes_need_one_more() {
    let mut table = best_of_five(&[Team::A, Team::B]);
    assert_eq!(table.run(Actor::Host, Command::EndEarly), Err(Refusal::TeamsAreLevel));
    table.claim("a1", Team::B);
    table.host("end_early");
    let series = table.series();
    assert_eq!((series.winner(), series.ending()), (Some(Team::B), Some(Ending::Hexes)));
    assert_eq!(series.hexes(), PerTeam { a: 4, b: 5 });
}

#[test]
fn a_break_pauses_the_open_question_and_outlasts_its_countdown() {
    let mut table = Table::started(json!({"answers": "typed"}));
    let player = table.join("Ola", Team::A);
    table.pick("a1");
    table.wait(10);
    let start = json!({"type": "start_break", "minutes": 2, "message": " Pies\nare here "});
    assert_eq!(table.send(player, start.clone()), Err(Refusal::HostOnly));
    table.send(Actor::Host, start).unwrap();
    table.wait(45);
    let half_time = table.night.half_time.clone().unwrap();
    assert_eq!((&*half_time.message, half_time.left(table.now).as_secs()), ("Pies are here", 75));
    table.wait(600);
    assert_eq!(table.answer(player, "anything"), Err(Refusal::HalfTime));
    table.host("end_break resume");
    assert_eq!((table.night.phase(), table.seconds_left()), (Phase::Answering, 20));
}

#[test]
fn the_estimate_adds_questions_and_the_gaps_between_games_and_matches() {
    // 45 questions of 40 seconds, and a gap and a half between games.
    let series = Estimate::of(&Settings::default(), 1);
    assert_eq!((series.questions(), series.minutes()), (45, 30));
    // 120 questions of 30 seconds, and nine gaps of two minutes.
    let quick = serde_json::from_value(json!({"size": 4, "best_of": 1, "answers": "buzzer"}));
    let league = Estimate::of(&quick.unwrap(), 10);
    assert_eq!((league.questions(), league.minutes()), (120, 80));
}
