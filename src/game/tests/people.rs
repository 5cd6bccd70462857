//! Names, bars and seats.

use super::*;
use crate::game::Team::{A, B};
use crate::game::report::Report;

impl Table {
    fn team_names(&self) -> [String; 2] {
        Team::BOTH.map(|seat| self.night.cards()[seat].name.to_string())
    }

    fn line_up(&self) -> Vec<(&str, u8)> {
        self.night.roster.players().map(|it| (it.name.as_str(), it.team.0)).collect()
    }
}

#[test]
fn no_two_teams_share_a_name_but_two_may_swap() {
    let mut table = Table::in_lobby(json!({}), stock("A", 1));
    for (wanted, given) in [
        (["Owls", "owls"], ["Owls", "owls 2"]),
        (["Mums", "Dads"], ["Mums", "Dads"]),
        (["Dads", "Mums"], ["Dads", "Mums"]),
    ] {
        let pair = Some([named(wanted[0], Colour::Amber), named(wanted[1], Colour::Blue)]);
        table.set_up(SetUp { pair, ..SetUp::default() }).unwrap();
        assert_eq!(table.team_names(), given);
    }
    table.send(Actor::Host, json!({"type": "change_team", "id": 0, "name": "MUMS"})).unwrap();
    assert_eq!(table.team_names(), ["MUMS 2", "Mums"]);

    table.send(Actor::Host, json!({"type": "draw", "teams": ["P", "Q", "R"]})).unwrap();
    table.send(Actor::Host, json!({"type": "change_team", "id": 2, "name": "P"})).unwrap();
    assert_eq!(table.night.teams[TeamId(2)].name.as_str(), "P 2");
}

#[test]
fn a_bar_can_be_lifted() {
    let mut table = Table::started(json!({"answers": "typed"}));
    let (bo, player) = (table.join("Bo", B), PlayerId(1));
    assert_eq!(table.run(Actor::Host, Command::Readmit { player }), Err(Refusal::NotBarred));
    table.run(Actor::Host, Command::RemovePlayer { player, bar: true }).unwrap();
    table.run(Actor::Host, Command::Readmit { player }).unwrap();
    assert_eq!(table.line_up(), [("Bo", 1)]);
    table.claim("a1", A);
    table.pick_as(bo, "b1");
    table.join("Bo", A);
}

#[test]
fn a_player_in_a_new_browser_joins_their_old_team_and_can_be_given_their_seat_and_record() {
    let mut table = Table::started(json!({"answers": "typed"}));
    let (ada, seat, player) = (table.join("Ada", A), PlayerId(1), PlayerId(2));
    table.pick("a1");
    table.answer(ada, &table.right_answer()).unwrap();
    table
        .run(Actor::Visitor, Command::Join { name: Some(Name::fixed("ada")), team: None })
        .unwrap();
    assert_eq!(table.line_up(), [("Ada", 0), ("ada 2", 0)]);

    table.run(Actor::Host, Command::MovePlayer { player, to: TeamId(1) }).unwrap();
    assert_eq!(
        table.run(Actor::Host, Command::GiveSeat { player, seat: player }),
        Err(Refusal::SameSeat)
    );
    table.run(Actor::Host, Command::GiveSeat { player, seat }).unwrap();
    assert_eq!(table.line_up(), [("Ada", 0)]);
    table.pick("b1");
    table.host("pass");
    table.answer(Actor::Player(player), &table.right_answer()).unwrap();
    let records = Report::of(&table.night).players;
    assert_eq!(Vec::from_iter(records.iter().map(|record| record.right)), [2]);
}

#[test]
fn a_captain_who_comes_back_leaves_the_question_to_the_stand_in() {
    let mut table = Table::started(json!({"answers": "typed", "voice": "captain"}));
    let (ada, bo) = (table.join("Ada", A), table.join("Bo", A));
    table.pick("a1");
    table.present.leave(PlayerId(1));
    table.wait(5);
    table.present.arrive(PlayerId(1), table.now);
    let captain = Name::fixed("Bo");
    assert_eq!(table.answer(ada, "mine"), Err(Refusal::CaptainAnswers { captain }));
    table.answer(bo, &table.right_answer()).unwrap();
}
