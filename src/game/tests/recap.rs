//! A night's games as the replay tells them.

use Team::{A, B};

use super::*;
use crate::game::recap::{Happening, Recap, Source, turning_point};

#[test]
fn a_recap_tells_the_moves_that_stand() {
    let mut table = Table::started(json!({"size": 4}));
    table.pick("a2");
    table.host("correct undo undo");
    table.pick("a1");
    table.host("wrong correct");
    table.amend("a1", None);
    table.run(Actor::Host, Command::Shorten { best_of: BestOf::One }).unwrap();
    let games = Recap::of_each_game(&table.night);
    let tell = |step| match games[0].happening(step) {
        Happening::Curtailed => "curtailed".to_owned(),
        Happening::Dealt => "dealt".to_owned(),
        Happening::Picked(turn) => format!("picked {}", turn.cell),
        Happening::Continued(turn) => format!("{:?}", turn.stage),
        Happening::Settled(outcome) => format!("to {:?}", outcome.taker),
        Happening::Overruled(outcome) => format!("after all to {:?}", outcome.taker),
        Happening::Amended(cell, owner) => format!("{cell} to {owner:?}"),
    };
    let told: Vec<_> = (0..=games[0].last_step()).map(tell).collect();
    assert_eq!(
        told,
        ["dealt", "picked a1", "Stealing(B)", "to Some(B)", "a1 to None", "curtailed"]
    );
}

#[test]
fn each_game_of_each_series_has_a_recap() {
    let mut table = Table::started(json!({"size": 4}));
    for onward in ["next", "rematch"] {
        table.win_game(B);
        table.host(onward);
    }
    let outline = |recap: &Recap| (recap.source, recap.last_step());
    let games: Vec<_> = Recap::of_each_game(&table.night).iter().map(outline).collect();
    let source = |series, game| Source::Series { series, game };
    assert_eq!(games, [(source(1, 1), 8), (source(1, 2), 8), (source(2, 1), 0)]);
}

#[test]
fn an_overruled_answer_is_told_with_its_own_question() {
    let (mut table, [amber, _]) = super::everyone::class(json!({}), [1, 0]);
    let label = table.turn().label.clone();
    table.answer(amber[0], "wheelbarrow").unwrap();
    table.host("close");
    table
        .send(Actor::Host, json!({"type": "review", "accept": true, "text": "wheelbarrow"}))
        .unwrap();
    let games = Recap::of_each_game(&table.night);
    let Happening::Overruled(outcome) = games[0].happening(games[0].last_step()) else { panic!() };
    assert_eq!((&outcome.turn.label, outcome.taker), (&label, Some(A)));
}

#[test]
fn the_turning_point_is_the_winners_biggest_gain() {
    let chances = [0.6, 0.1, 0.1, 0.5, 0.8, 1.0];
    assert_eq!(turning_point(&chances, Some(A)), Some(3));
    assert_eq!(turning_point(&chances[..5], None), Some(1));
    assert_eq!(turning_point(&[0.6, 0.6], None), None);
}
