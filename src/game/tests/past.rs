//! A finished series or tournament keeps its teams, colours and champion.

use super::*;
use crate::game::Team::{A, B};
use crate::game::recap::Recap;
use crate::game::tournament::Plan;

const BEASTS: [&str; 3] = ["Otters", "Herons", "Moles"];
const CATS: [&str; 4] = ["Lions", "Tigers", "Pumas", "Lynxes"];

fn pair(first: &'static str, second: &'static str) -> Option<[TeamCard; 2]> {
    Some([named(first, Colour::Coral), named(second, Colour::Teal)])
}

fn plan(format: &str, teams: &[&str], seeded: bool) -> Option<Plan> {
    Some(
        serde_json::from_value(json!({"format": format, "teams": teams, "seeded": seeded}))
            .unwrap(),
    )
}

impl Table {
    fn set_up_teams(&mut self, pair: Option<[TeamCard; 2]>, plan: Option<Plan>) {
        self.wait(1);
        let settings = Settings::clone(&self.night.settings);
        self.set_up(SetUp { settings, pair, plan, ..SetUp::default() }).unwrap();
    }

    fn play_to_a_champion(&mut self) {
        while self.night.next_match().is_some() {
            self.host("start");
            self.win_game(A);
        }
    }

    fn champions(&self) -> Vec<String> {
        Results::of(&self.night).champions().iter().map(|(_, card)| card.name.to_string()).collect()
    }

    fn teams_of_players(&self) -> Vec<String> {
        let players = self.night.roster.players();
        players.map(|player| self.night.teams[player.team].name.to_string()).collect()
    }
}

fn lobby() -> Table {
    Table::in_lobby(json!({"size": 4, "best_of": 1}), stock(ALPHABET, 9))
}

fn mums_beat_dads() -> Table {
    let mut table = lobby();
    table.set_up_teams(pair("Mums", "Dads"), None);
    table.join("Ada", A);
    table.join("Bo", B);
    table.host("start");
    table.win_game(A);
    table
}

#[test]
fn new_teams_leave_the_last_series_alone_and_play_the_next() {
    let mut table = mums_beat_dads();
    let (before, cards) = (Results::of(&table.night), table.screen().cards);
    let next = [named("Kids", Colour::Violet), named("Grannies", Colour::Lime)];
    table.set_up_teams(Some(next.clone()), None);
    assert_eq!((Results::of(&table.night), &table.screen().cards), (before, &cards));
    assert_eq!(table.screen().next_cards.a, next[0]);

    table.host("rematch");
    assert_eq!(table.screen().cards.b, next[1]);
    table.host("undo");
    assert_eq!(table.screen().move_to_undo, Some(Move::NewTeams));
    table.host("undo undo");
    assert_eq!(table.screen().cards, cards);
    assert_eq!(table.teams_of_players(), ["Mums", "Dads"]);
}

#[test]
fn players_follow_their_teams_name_to_the_other_seat_and_back_on_an_undo() {
    let mut table = mums_beat_dads();
    for next in [pair("Dads", "Mums"), pair("Dads", "Kids")] {
        table.set_up_teams(next, None);
        assert_eq!(table.night.roster.player(PlayerId(2)).unwrap().team, TeamId(0));
        let amend = Command::amend(Cell::FIRST, Some(B));
        assert_eq!(table.run(Actor::Host, amend), Err(Refusal::DrawnSince));
        table.host("undo");
        assert_eq!(table.teams_of_players(), ["Mums", "Dads"]);
    }
}

#[test]
fn those_who_made_room_for_the_computer_have_their_team_back_when_it_leaves() {
    let mut table = mums_beat_dads();
    for (mode, teams) in
        [(Mode::Computer(Default::default()), ["Mums", "Mums"]), (Mode::Hosted, ["Mums", "Dads"])]
    {
        table.wait(1);
        let settings = Settings { mode, answers: Answers::Typed, ..Settings::default() };
        table.set_up(SetUp { settings, ..SetUp::default() }).unwrap();
        assert_eq!(table.teams_of_players(), teams);
    }
}

#[test]
fn a_name_put_right_in_mid_series_is_the_one_that_lasts() {
    let mut table = Table::started(json!({"size": 4, "best_of": 1}));
    table.send(Actor::Host, json!({"type": "change_team", "id": 0, "name": "Mums"})).unwrap();
    table.win_game(A);
    table.send(Actor::Host, json!({"type": "change_team", "id": 0, "name": "Kids"})).unwrap();
    assert_eq!(Results::of(&table.night).scores[0].cards.a.name.as_str(), "Mums");
}

#[test]
fn each_tournament_keeps_its_champion_through_later_draws_and_two_team_games() {
    let mut table = mums_beat_dads();
    for teams in [&BEASTS[..], &CATS] {
        let before = Results::of(&table.night);
        table.set_up_teams(None, plan("knockout", teams, true));
        assert_eq!(Results::of(&table.night), before);
        table.play_to_a_champion();
    }
    table.set_up_teams(pair("Kids", "Pumas"), None);
    table.host("rematch");
    assert_eq!(table.champions(), ["Otters", "Lions"]);
    assert_eq!(table.night.seats(), Night::FIRST_SEATS);
    assert_eq!(table.screen().evening.taking_part.len(), 2);
    assert!(table.teams_of_players().iter().all(|team| team == "Kids" || team == "Pumas"));
    assert_eq!(Results::of(&table.night).scores[0].cards.a.name.as_str(), "Mums");
}

#[test]
fn undoing_a_draw_gives_the_teams_their_names_and_players_back() {
    let mut table = lobby();
    table.set_up_teams(None, plan("knockout", &CATS, true));
    for (name, team) in [("Ada", 0), ("Bo", 3)] {
        let (name, team) = (Some(Name::fixed(name)), Some(Joining::Team(TeamId(team))));
        table.run(Actor::Visitor, Command::Join { name, team }).unwrap();
    }
    table.play_to_a_champion();
    let standings = table.night.standings();
    for (pair, plan) in [(None, plan("round_robin", &BEASTS, false)), (pair("Ups", "Downs"), None)]
    {
        table.set_up_teams(pair, plan);
        table.host("undo");
        assert_eq!(table.night.standings(), standings);
        assert_eq!(table.teams_of_players(), ["Lions", "Lynxes"]);
        assert_eq!(table.champions(), ["Lions"]);
    }
}

#[test]
fn an_unchanged_set_up_after_the_final_draws_nothing_and_draw_again_does() {
    for seeded in [false, true] {
        let mut table = lobby();
        table.set_up_teams(None, plan("knockout", &CATS, seeded));
        assert_eq!(table.run(Actor::Host, Command::DrawAgain), Err(Refusal::DrawTooSoon));
        table.play_to_a_champion();
        let (standings, champions) = (table.night.standings(), table.champions());
        table.set_up_teams(None, plan("knockout", &CATS, seeded));
        assert_eq!(table.night.standings(), standings);
        table.host("draw_again start");
        assert_eq!((table.champions(), table.night.phase()), (champions, Phase::Picking));
    }
}

#[test]
fn a_tournament_under_way_cannot_be_dropped_for_two_teams() {
    let mut table = lobby();
    table.set_up_teams(None, plan("knockout", &CATS, true));
    table.host("start");
    table.win_game(A);
    let set_up = SetUp { pair: pair("Ups", "Downs"), ..SetUp::default() };
    assert_eq!(table.set_up(set_up), Err(Refusal::TournamentUnderWay));
}

#[test]
fn every_match_is_replayed_in_the_colours_that_it_was_played_in() {
    let mut table = lobby();
    table.set_up_teams(None, plan("knockout", &["P", "Q", "R", "S", "T", "U", "V", "W"], true));
    let mut worn = Vec::new();
    while table.night.next_match().is_some() {
        table.host("start");
        worn.push(table.screen().cards);
        table.win_game(A);
    }
    assert!(worn.iter().all(|cards| cards.a.colour.may_meet(cards.b.colour)));
    assert!(Recap::of_each_game(&table.night).iter().map(|recap| &recap.cards).eq(&worn));
}

#[test]
fn results_tell_a_walkover_and_a_match_that_was_struck_out() {
    let mut table = lobby();
    table.set_up_teams(None, plan("round_robin", &CATS, true));
    table.host("start");
    table.win_game(A);
    let id = table.night.seats().a;
    table.run(Actor::Host, Command::Withdraw { id }).unwrap();
    assert!(Results::of(&table.night).scores[0].is_struck_out);

    let mut table = lobby();
    table.set_up_teams(None, plan("knockout", &CATS, true));
    table.host("start");
    table.run(Actor::Host, Command::Withdraw { id: TeamId(0) }).unwrap();
    let results = Results::of(&table.night);
    assert_eq!(results.scores[0].walked_over().unwrap().name.as_str(), "Lynxes");
    assert_eq!(results.fixture(0).unwrap().1.number, Some(1));
}
