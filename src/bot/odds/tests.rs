use proptest::prelude::*;

use super::*;
use crate::bot::fixtures::{any_team, board, cells, endgame, rng, with};
use crate::game::Size;

fn rates([a_pick, a_steal, b_pick, b_steal]: [f64; 4]) -> PerTeam<Rates> {
    PerTeam { a: Rates::new(a_pick, a_steal).unwrap(), b: Rates::new(b_pick, b_steal).unwrap() }
}

/// Team A's chance for each picker, by iterating the rules until the values settle.
fn slow_chance(board: Board, pick: PerTeam<f64>, steal: PerTeam<f64>) -> PerTeam<f64> {
    if let Some(winner) = board.winner() {
        return PerTeam::from_fn(|_| f64::from(winner == Team::A));
    }
    let outcomes = |cell| PerTeam::from_fn(|by| slow_chance(with(board, cell, by), pick, steal));
    let options: Vec<_> = board.free_cells().map(outcomes).collect();
    (0..60).fold(PerTeam::default(), |unchanged: PerTeam<f64>, _| {
        PerTeam::from_fn(|picker| {
            let other = picker.other();
            let chances = options.iter().map(|claimed| {
                let missed =
                    steal[other] * claimed[other][other] + (1.0 - steal[other]) * unchanged[other];
                pick[picker] * claimed[picker][other] + (1.0 - pick[picker]) * missed
            });
            chances.reduce(if picker == Team::A { f64::max } else { f64::min }).unwrap()
        })
    })
}

#[test]
fn the_empty_small_board_is_close_to_its_exact_value() {
    let empty = Board::new(Size::Four, Team::A);
    for (pick, exact) in [(0.9, 0.7334), (0.7, 0.5644)] {
        for effort in [Effort::Quick, Effort::Full] {
            let odds = odds(&empty, Team::A, rates([pick, 0.5, pick, 0.5]), effort);
            assert!((odds.chance.a - exact).abs() < 0.01, "{odds:?} is not {exact}");
            assert!(cells("c2 b3").contains(&odds.best_pick.unwrap()));
        }
    }
}

#[test]
fn simulation_is_close_to_the_exact_value_for_unequal_teams() {
    let PerTeam { a, b } = rates([0.8, 0.6, 0.6, 0.3]);
    let empty = Position::of(&Board::new(Size::Four, Team::A));
    for (picker, exact) in [(Colour::Red, 0.8432), (Colour::Blue, 0.7500)] {
        let simulation = Simulation::new(Turns::new(a, b), 3);
        let chance = simulation.red_chance(empty, picker, 30_000, &mut rng(0), &mut || {});
        assert!((chance - exact).abs() < 0.02, "{chance} is not {exact}");
    }
}

#[test]
fn a_finished_game_is_certain_and_has_no_pick() {
    let won = board(Size::Four, "", "a1 b1 c1 d1");
    let odds = odds(&won, Team::A, rates([1.0, 1.0, 0.0, 0.0]), Effort::Quick);
    assert_eq!(odds, Odds { chance: PerTeam { a: 0.0, b: 1.0 }, best_pick: None });
}

#[test]
fn rates_of_zero_and_one_give_sound_odds() {
    for board in [board(Size::Four, "a1 b2 d1 a4", "c2 b3 d4 c4"), Board::new(Size::Five, Team::A)]
    {
        for bits in 0..16 {
            let four = [0, 1, 2, 3].map(|bit| f64::from(bits >> bit & 1));
            let odds = odds(&board, Team::A, rates(four), Effort::Quick);
            assert_eq!(board.owner(odds.best_pick.unwrap()), None);
            let expected = match (four[0] + four[1] > 0.0, four[2] + four[3] > 0.0) {
                (true, false) => 1.0..=1.0,
                (false, true) => 0.0..=0.0,
                _ => 0.0..=1.0,
            };
            assert!(expected.contains(&odds.chance.a), "{four:?} gave {odds:?}");
        }
    }
}

#[test]
fn a_team_likely_to_hand_a_hex_over_leaves_the_deciding_one_alone() {
    let board = board(Size::Four, "b1 b3 b4 c1 a3", "a2 c2 d2");
    let pick = |four| odds(&board, Team::A, rates(four), Effort::Quick).best_pick.unwrap();
    assert_eq!(pick([0.9, 0.5, 0.9, 0.5]).to_string(), "b2");
    assert_ne!(pick([0.2, 0.9, 0.2, 0.9]).to_string(), "b2");
}

#[test]
fn a_position_always_has_the_same_odds() {
    let board = board(Size::Seven, "d4", "c5");
    let ask = || odds(&board, Team::A, rates([0.8, 0.4, 0.7, 0.5]), Effort::Quick);
    assert_eq!(ask(), ask());
}

#[test]
fn both_kinds_of_search_offer_many_pauses() {
    for size in Size::ALL {
        let (empty, mut pauses) = (Board::new(size, Team::A), 0);
        let rates = rates([0.8, 0.4, 0.7, 0.5]);
        odds_in_steps(&empty, Team::A, rates, Effort::Quick, &mut || pauses += 1);
        assert!(pauses > 100, "{pauses} on {size}");
    }
}

#[test]
fn a_rate_lies_between_zero_and_one() {
    for rate in [-0.1, 1.1, f64::NAN, f64::INFINITY] {
        assert_eq!((Rates::new(rate, 0.5), Rates::new(0.5, rate)), (None, None));
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn endgames_are_exact(board in endgame(4), picker in any_team(), four in [0.2..1.0, 0.0..1.0, 0.2..1.0, 0.0..1.0]) {
        let exact = slow_chance(board, PerTeam { a: four[0], b: four[2] }, PerTeam { a: four[1], b: four[3] });
        let odds = odds(&board, picker, rates(four), Effort::Quick);
        prop_assert!((odds.chance.a - exact[picker]).abs() < 1e-5, "{odds:?} is not {exact:?}");
    }
}
