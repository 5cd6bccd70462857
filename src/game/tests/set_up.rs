use super::*;
use crate::game::tournament::Plan;

fn plan(teams: Value) -> Option<Plan> {
    Some(serde_json::from_value(json!({"teams": teams})).unwrap())
}

#[test]
fn one_set_up_changes_the_settings_and_teams_seats_a_player_and_starts() {
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 3));
    let settings = Settings { size: Size::Four, ..Settings::default() };
    let pair = [named("Mums", Colour::Coral), named("Dads", Colour::Teal)];
    let first_player = Some(Name::fixed("Ada"));
    let set_up =
        SetUp { settings, pair: Some(pair.clone()), plan: None, first_player, starts: true };
    table.set_up(set_up).unwrap();
    assert_eq!(Team::BOTH.map(|seat| table.night.cards()[seat].clone()), pair);
    assert_eq!((table.night.phase(), table.series().board.size()), (Phase::Picking, Size::Four));
    assert_eq!(table.night.roster.players().len(), 1);
}

#[test]
fn a_draw_that_people_have_seen_outlasts_a_change_to_the_other_settings() {
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 3));
    let draws = |table: &Table| {
        table.log.iter().filter(|entry| matches!(entry.event, Event::Drawn { .. })).count()
    };
    for (teams, expected) in [(["P", "Q", "R"], 1), (["P", "Q", "R"], 1), (["P", "Q", "S"], 2)] {
        table.set_up(SetUp { plan: plan(json!(teams)), ..SetUp::default() }).unwrap();
        assert_eq!(draws(&table), expected);
    }
}

#[test]
fn no_part_of_a_set_up_stands_if_a_later_one_is_refused() {
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 3));
    let before = table.night.clone();
    let mode = Mode::Computer(Default::default());
    let settings = Settings { mode, answers: Answers::Typed, ..Settings::default() };
    let set_up = SetUp { settings, plan: plan(json!(["P", "Q", "R"])), ..SetUp::default() };
    assert_eq!(table.set_up(set_up), Err(Refusal::ComputerInTournament));
    assert!(table.night == before);
}
