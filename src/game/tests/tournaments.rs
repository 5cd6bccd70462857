//! Knockouts and round robins, from the draw to the champion.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::game::tournament::{Format, Progress, Prospect, Slot, Standings};
use crate::seeded;

fn names(teams: usize) -> Vec<String> {
    (0..teams).map(|team| format!("Table {team}")).collect()
}

/// Seeded, so that team 0 is the first seed.
fn drawn(format: &str, teams: usize) -> Table {
    let mut table = Table::in_lobby(json!({"size": 4, "best_of": 1}), stock(ALPHABET, 6));
    let draw = json!({"type": "draw", "format": format, "teams": names(teams), "seeded": true});
    table.send(Actor::Host, draw).unwrap();
    table
}

impl Table {
    pub(super) fn standings(&self) -> Standings {
        self.night.standings().unwrap()
    }

    fn next_pair(&self) -> Option<(u8, u8)> {
        self.night.next_match().map(|seats| (seats.a.0, seats.b.0))
    }

    fn withdraw(&mut self, team: u8) -> Result<(), Refusal> {
        self.run(Actor::Host, Command::Withdraw { id: TeamId(team) })
    }

    fn play_match(&mut self, winner: u8) {
        self.host("start");
        self.win_game(self.series().seat_of(TeamId(winner)).unwrap());
    }

    /// `winner` is given each pair, the lower id first.
    fn play_out(&mut self, winner: impl Fn(u8, u8) -> u8) {
        while let Some((a, b)) = self.next_pair() {
            self.play_match(winner(a.min(b), a.max(b)));
        }
    }

    fn order(&self) -> Vec<u8> {
        self.standings().table.iter().map(|row| row.team.0).collect()
    }
}

#[test]
fn byes_go_once_each_to_the_first_seeds_and_only_in_the_first_round() {
    for teams in Format::Knockout.teams() {
        let fixtures = drawn("knockout", teams).standings().fixtures;
        let byes = || fixtures.iter().filter(|fixture| fixture.progress == Progress::Bye);
        let mut lucky: Vec<usize> =
            byes().map(|bye| bye.slots.a.team().unwrap().0.into()).collect();
        lucky.sort();
        assert_eq!(lucky, Vec::<usize>::from_iter(0..teams.next_power_of_two() - teams));
        assert!(byes().all(|bye| bye.round == 1));
        assert_eq!(fixtures.len() - byes().count(), teams - 1);
    }
}

#[test]
fn five_teams_each_know_when_they_play_and_the_first_winner_gets_a_rest() {
    let standings = drawn("knockout", 5).standings();
    let due = |team| match standings.prospect(TeamId(team)) {
        Prospect::Due { after, opponent, .. } => (after, opponent),
        other => panic!("{other:?}"),
    };
    let team = |id| Slot::Team(TeamId(id));
    assert_eq!(
        [0, 1, 2, 3, 4].map(due),
        [(2, Slot::WinnerOf(1)), (1, team(2)), (1, team(1)), (0, team(4)), (0, team(3))]
    );
}

#[test]
fn a_round_robin_pairs_everyone_once_and_spreads_rests_and_first_picks() {
    for teams in Format::Knockout.teams() {
        let fixtures = drawn("round_robin", teams).standings().fixtures;
        let pairs: Vec<_> = fixtures.iter().map(|fixture| fixture.seats().unwrap()).collect();
        let distinct: HashSet<_> =
            pairs.iter().map(|it| (it.a.min(it.b), it.a.max(it.b))).collect();
        assert_eq!((pairs.len(), distinct.len()), (teams * (teams - 1) / 2, pairs.len()));
        for team in (0..teams as u8).map(TeamId) {
            let plays = |&turn: &usize| pairs[turn].a == team || pairs[turn].b == team;
            let turns: Vec<_> = (0..pairs.len()).filter(plays).collect();
            let shortest_rest = turns.windows(2).map(|two| two[1] - two[0] - 1).min();
            assert_eq!(turns.len(), teams - 1);
            assert!(shortest_rest >= Some((teams - 3) / 2), "{teams} teams: {turns:?}");
            let first_picks = pairs.iter().filter(|seats| seats.a == team).count();
            assert!((2 * first_picks).abs_diff(teams - 1) <= 1, "{teams} teams");
        }
    }
}

#[test]
fn sixteen_teams_reach_a_champion_with_no_question_asked_twice() {
    let mut table = drawn("knockout", 16);
    table.play_out(|_, higher| higher);
    assert_eq!(table.standings().champion(), Some(TeamId(15)));
    let asked = table.log.iter().filter_map(|entry| entry.event.question_drawn());
    assert_eq!(asked.map(Question::id).collect::<HashSet<_>>().len(), 15 * 4);
    assert_eq!(table.run(Actor::Host, Command::Start), Err(Refusal::TournamentIsOver));
}

#[test]
fn undoing_or_amending_a_result_corrects_the_bracket() {
    let mut table = drawn("knockout", 3);
    table.play_match(1);
    table.host("show_standings start undo");
    assert_eq!((table.next_pair(), table.night.shows_standings()), (Some((0, 1)), true));
    table.host("undo undo");
    assert_eq!((table.next_pair(), table.night.shows_standings()), (Some((1, 2)), false));
    for cell in ["d1", "c2", "b3", "a4"] {
        table.amend(cell, Some(Team::B));
    }
    assert_eq!(table.next_pair(), Some((0, 2)));
}

#[test]
fn teams_level_on_wins_are_split_by_their_own_matches_and_then_by_hexes() {
    let mut table = drawn("round_robin", 4);
    table.play_out(
        |low, high| if [(0, 1), (2, 3), (1, 2)].contains(&(low, high)) { high } else { low },
    );
    assert_eq!(table.order(), [1, 0, 3, 2]);

    let mut circle = drawn("round_robin", 3);
    circle.play_out(|low, high| if (low, high) == (0, 2) { high } else { low });
    assert_eq!(circle.order(), [0, 1, 2]);
    let seat = circle.series().seat_of(TeamId(1)).unwrap();
    circle.amend("a1", Some(seat));
    assert_eq!((circle.order(), circle.standings().champion()), (vec![1, 2, 0], Some(TeamId(1))));
}

#[test]
fn a_team_that_leaves_in_mid_match_gives_a_walkover_which_undo_takes_back() {
    let mut table = drawn("knockout", 4);
    table.host("start");
    table.claim("a1 a2", Team::A);
    table.pick("c3");
    table.withdraw(0).unwrap();
    assert_eq!(table.standings().fixtures[2].slots.a, Slot::Team(TeamId(3)));
    assert!(matches!(table.withdraw(0), Err(Refusal::AlreadyOut { .. })));
    table.host("undo");
    assert_eq!(table.standings().prospect(TeamId(0)), Prospect::Playing);
    assert_eq!((table.night.phase(), table.owner("a2")), (Phase::Answering, Some(Team::A)));
}

#[test]
fn withdrawing_a_waiting_team_and_undoing_it_leave_the_open_question_alone() {
    let mut table = drawn("knockout", 4);
    table.host("start");
    table.pick("c3");
    let before = table.series().clone();
    table.withdraw(1).unwrap();
    assert_eq!(table.standings().fixtures[2].slots.b, Slot::Team(TeamId(2)));
    table.host("undo");
    assert_eq!((table.series(), table.standings().remaining().len()), (&before, 3));
}

#[test]
fn a_latecomer_is_not_put_in_a_team_that_is_out() {
    let mut table = drawn("knockout", 4);
    let (loser, winner) = table.next_pair().unwrap();
    table.play_match(winner);
    for _ in 0..6 {
        let name = Some(Name::fixed("Sam"));
        table.run(Actor::Visitor, Command::Join { name, team: None }).unwrap();
    }
    assert_eq!(table.night.roster.members(TeamId(loser)).count(), 0);
}

#[test]
fn a_round_robin_strikes_out_the_results_of_a_team_that_leaves() {
    let mut table = drawn("round_robin", 4);
    table.play_match(0);
    table.withdraw(3).unwrap();
    assert!(table.standings().table.iter().all(|row| row.played == 0));
    table.play_out(|_, higher| higher);
    assert_eq!(table.order(), [2, 1, 0]);
}

#[test]
fn a_new_draw_keeps_players_with_their_teams_and_rehouses_the_rest() {
    let mut table = drawn("knockout", 4);
    for team in [2, 3] {
        let name = Some(format!("Fan {team}").try_into().unwrap());
        table
            .run(Actor::Visitor, Command::Join { name, team: Some(Joining::Team(TeamId(team))) })
            .unwrap();
    }
    let draw = json!({"type": "draw", "teams": ["Table 1", "table 3", "Table 0"]});
    table.send(Actor::Host, draw.clone()).unwrap();
    assert_eq!(Vec::from_iter(table.night.roster.players().map(|player| player.team.0)), [1, 3]);
    table.host("start");
    assert_eq!(table.send(Actor::Host, draw), Err(Refusal::DrawTooSoon));
}

/// The host's commands, most of which will be refused. One hex is enough to end a match early.
fn command(teams: usize) -> impl Strategy<Value = Value> {
    let kinds = "start start start amend amend amend amend end_early end_early end_early pick correct \
                 undo withdraw show_standings draw start_break end_break end_break end_break";
    let fields = (
        select(kinds.split_whitespace().collect::<Vec<_>>()),
        select(vec!["d1", "c2", "b3", "a4"]),
        select(&Team::BOTH[..]),
        0..=teams,
    );
    fields.prop_map(|(kind, cell, team, id)| {
        json!({"type": kind, "cell": cell, "team": team, "id": id, "teams": names(id.clamp(3, 16))})
    })
}

fn tournament() -> impl Strategy<Value = (&'static str, usize, Vec<Value>)> {
    let formats = select(vec!["knockout", "round_robin"]);
    (formats, 3..=9usize).prop_flat_map(|(format, teams)| {
        (Just(format), Just(teams), prop::collection::vec(command(teams), 0..150))
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_tournament_always_has_a_next_match_or_a_champion_and_its_log_replays(
        (format, teams, commands) in tournament(),
    ) {
        let mut table = drawn(format, teams);
        for command in commands {
            let _perhaps_refused = table.send(Actor::Host, command);
            let (night, champion) = (&table.night, table.standings().champion());
            let still_in = match (night.next_match(), champion) {
                (Some(seats), None) => vec![seats.a, seats.b],
                (None, Some(champion)) => vec![champion],
                stuck => return Err(TestCaseError::fail(format!("{stuck:?}"))),
            };
            prop_assert!(still_in.into_iter().all(|team| night.is_taking_part(team)));
            prop_assert!(night.cards()[Team::A].colour.may_meet(night.cards()[Team::B].colour));
        }
        let file = serde_json::to_vec(&SavedGame::new(None, table.log.clone())).unwrap();
        prop_assert!(SavedGame::read(&file).unwrap().1 == table.night);
    }

    #[test]
    fn undo_restores_each_bracket_before_back_to_the_draw((format, teams, commands) in tournament()) {
        let mut table = drawn(format, teams);
        let position = |table: &Table| (table.standings(), table.night.series().map(|it| it.board));
        let mut before = Vec::new();
        for command in commands {
            let (kind, was) = (command["type"].as_str().unwrap().to_owned(), position(&table));
            if kind == "undo" || table.send(Actor::Host, command).is_err() {
                continue;
            }
            match kind.as_str() {
                "draw" if table.night.series().is_none() => before.clear(),
                "show_standings" | "start_break" | "end_break" => {}
                _ => before.push(was),
            }
        }
        for was in before.into_iter().rev() {
            table.host("undo");
            prop_assert_eq!(position(&table), was);
        }
        prop_assert!(!table.night.can_undo());
    }
}
