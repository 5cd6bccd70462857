mod reference;
mod trial;

use rand::RngExt;
use reference::{BLUE, FREE, RED, Reference};
use trial::{RATES, fill, judge};

use super::*;
use crate::bot::fixtures::{board, cells, rng};
use crate::game::Size;

fn rates([a_pick, a_steal, b_pick, b_steal]: [f64; 4]) -> PerTeam<Rates> {
    PerTeam { a: Rates::new(a_pick, a_steal).unwrap(), b: Rates::new(b_pick, b_steal).unwrap() }
}

#[test]
fn the_empty_small_board_has_its_exact_value() {
    let empty = Board::new(Size::Four, Team::A);
    let odds = odds(&empty, Team::A, rates([0.9, 0.5, 0.9, 0.5]), Effort::Quick);
    assert!((odds.chance.a - 0.7334).abs() < 1e-4, "{odds:?}");
    assert!(cells("c2 b3").contains(&odds.best_pick.unwrap()));
}

#[test]
fn a_lead_that_hangs_on_an_unlikely_pick_is_seen_either_way_round() {
    let mut turned = Board::new(Size::Four, Team::B);
    cells("b1 d3").into_iter().for_each(|cell| turned.set(cell, Some(Team::B)));
    for (board, red) in [(board(Size::Four, "b1 d3", ""), Team::A), (turned, Team::B)] {
        let odds = odds(&board, red.other(), rates([0.9, 0.5, 0.9, 0.5]), Effort::Quick);
        assert!((odds.chance[red] - 0.697).abs() < 1e-3, "{odds:?}");
    }
}

#[test]
fn a_strong_team_with_a_forced_win_leads_on_an_open_middle_board() {
    // The first is solved and the second thinned. Their values are the solver's, with no limit.
    for (red, blue, exact) in
        [("c3 d3 c4", "d2 a4 b4 b5", 0.6745), ("c2 e4 e5", "e1 b2 d5", 0.7622)]
    {
        let board = board(Size::Five, red, blue);
        let odds = odds(&board, Team::A, rates([0.9, 0.5, 0.9, 0.5]), Effort::Quick);
        assert!((odds.chance.a - exact).abs() < 0.05, "{odds:?} is not {exact}");
    }
}

#[test]
fn random_positions_get_exact_odds_and_a_best_pick_at_any_rates() {
    let rng = &mut rng(0);
    let random_rates: [[f64; 4]; 5] = rng.random();
    for rates in RATES.into_iter().chain(random_rates) {
        for (hexes, most_free) in [(16, 11), (25, 9), (49, 8)] {
            let start = fill(&vec![FREE; hexes], most_free, rng);
            let reference = Reference::new(&start, rates);
            for (free, picker) in (1..=most_free).flat_map(|free| [(free, RED), (free, BLUE)]) {
                let board = fill(&start, free, rng);
                let found = judge(&reference, &board, picker, rates, Effort::Quick);
                assert!(found.error.max(found.loss) < 1e-5, "{found:?}: {board:?} at {rates:?}");
            }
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
    let solved = board(Size::Four, "a1 b2 d1 a4", "c2 b3 d4 c4");
    let thinned = board(Size::Five, "c3 b4 c1 d2", "c2 d3 b3 c4");
    for board in [solved, thinned, Board::new(Size::Five, Team::A)] {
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
fn every_kind_of_search_offers_many_pauses() {
    let solved = board(Size::Four, "b2 a4", "c2 b3");
    for board in [solved, board(Size::Five, "c3 b4", "c2 d3"), Board::new(Size::Seven, Team::A)] {
        let mut pauses = 0;
        let rates = rates([0.8, 0.4, 0.7, 0.5]);
        odds_in_steps(&board, Team::A, rates, Effort::Quick, &mut || pauses += 1);
        assert!(pauses > 100, "{pauses} on {board:?}");
    }
}

#[test]
fn a_rate_lies_between_zero_and_one() {
    for rate in [-0.1, 1.1, f64::NAN, f64::INFINITY] {
        assert_eq!((Rates::new(rate, 0.5), Rates::new(0.5, rate)), (None, None));
    }
}
