use proptest::prelude::*;

use super::lessons::{BLOCK, Bridges, CENTRE, Puzzle};
use super::weak_letter::{Endgame, LetteredHex};
use super::*;
use crate::bot::fixtures::{board, rng};
use crate::bot::{Effort, Rates, odds};
use crate::game::{PerTeam, Size};

/// Enough for the solver to finish on 4×4 and 5×5.
const TO_THE_END: Limit = Limit::Playouts(u32::MAX);

fn played(has_swap_rule: bool, notation: &str) -> Result<Game, Illegal> {
    Game::new(Size::Four, has_swap_rule).after(Moves::try_from(notation.to_owned()).unwrap().0)
}

#[test]
fn red_moves_first_and_wins_from_top_to_bottom() {
    let game = played(false, "a1-b1-a2-b2-a3-b3-a4").unwrap();
    assert_eq!(*game.board(), board(Size::Four, "a1 a2 a3 a4", "b1 b2 b3"));
    assert_eq!((game.board().winner(), game.mover()), (Some(RED), None));
}

#[test]
fn an_illegal_move_is_named_with_its_cause() {
    for (has_swap_rule, notation, number, cause) in [
        (false, "a1-a1", 2, Foul::Taken),
        (false, "e1", 1, Foul::OffBoard),
        (false, "a1-b1-a2-b2-a3-b3-a4-b4", 8, Foul::AlreadyWon),
        (false, "a1-swap", 2, Foul::NoSwapRule),
        (true, "swap", 1, Foul::SwapOutOfTurn),
        (true, "a1-swap-swap", 3, Foul::SwapOutOfTurn),
    ] {
        let attempt = notation.rsplit('-').next().unwrap().parse().unwrap();
        assert_eq!(played(has_swap_rule, notation), Err(Illegal { number, attempt, cause }));
    }
}

#[test]
fn a_swap_mirrors_the_opening_stone_and_gives_red_the_move() {
    let game = played(true, "c2-swap").unwrap();
    assert_eq!(*game.board(), board(Size::Four, "", "b3"));
    assert_eq!((game.mover(), game.newest_stone()), (Some(RED), "b3".parse().ok()));
}

#[test]
fn undo_takes_back_a_persons_move_and_the_reply() {
    for (notation, computer, left) in [
        ("a1-b1-c1-d1", Some(BLUE), Some("a1-b1")),
        ("a1-b1-c1", Some(BLUE), Some("a1-b1")),
        ("a1-b1-c1", Some(RED), Some("a1")),
        ("b1-swap", Some(BLUE), Some("")),
        ("b1-swap", None, Some("b1")),
        ("a1", Some(RED), None),
        ("", None, None),
    ] {
        let undone = played(true, notation).unwrap().undone(computer);
        assert_eq!(undone, left.map(|left| played(true, left).unwrap()), "{notation}");
    }
}

#[test]
fn the_advice_is_to_swap_a_winning_opening_only_and_only_under_the_rule() {
    for (has_swap_rule, opening, swaps) in
        [(true, "c2", true), (true, "a1", false), (false, "c2", false)]
    {
        let game = played(has_swap_rule, opening).unwrap();
        let advice = advise(&game, Level::Medium, &mut rng(1), TO_THE_END);
        assert_eq!(advice == Some(Move::Swap), swaps, "{opening}");
    }
}

#[test]
fn no_attack_breaks_the_bridges() {
    fn attack_everywhere(bridges: &Bridges, attacks_left: u32) {
        if attacks_left == 0 {
            return assert_eq!(bridges.board.winner(), Some(RED));
        }
        for cell in bridges.board.free_cells() {
            let mut after = Bridges { board: bridges.board };
            let answer = after.attack(cell).unwrap();
            assert!(answer.reply != cell && bridges.board.owner(answer.reply).is_none());
            attack_everywhere(&after, attacks_left - 1);
        }
    }
    attack_everywhere(&Bridges::default(), 3);
}

fn check_against_the_solver(puzzle: &Puzzle, hexes: usize) {
    let game = puzzle.game();
    for cell in game.board().free_cells().take(hexes) {
        let after = game.clone().after([Move::Stone(cell)]).unwrap();
        // A side is advised to swap exactly when it is lost.
        let wins = should_swap(after.board(), after.mover().unwrap(), &mut rng(1), TO_THE_END);
        assert_eq!(puzzle.is_won_by(cell), wins, "{cell}");
    }
}

#[test]
fn only_the_block_that_builds_wins() {
    assert_eq!(BLOCK.game().notation(), "c1-e2-c2");
    check_against_the_solver(&BLOCK, 25);
}

#[test]
fn the_winning_openings_are_those_that_the_guide_marks() {
    // The second half of the board is the first turned round.
    let marked: Vec<bool> = Size::Five.cells().map(|cell| CENTRE.is_won_by(cell)).collect();
    assert!(marked.iter().eq(marked.iter().rev()));
    check_against_the_solver(&CENTRE, 13);
}

#[test]
fn the_contested_hex_is_a_better_pick_than_a_win_on_a_weak_letter() {
    let endgame = Endgame::default();
    let worth = |hex: &LetteredHex| {
        let percent = (100.0 * endgame.prospect(hex).game).round();
        (hex.letter, endgame.board.would_win(hex.cell, RED), percent)
    };
    let worths: Vec<_> = endgame.hexes.iter().map(worth).collect();
    assert_eq!(worths, [('Q', true, 39.0), ('S', false, 77.0), ('T', false, 37.0)]);
}

#[test]
fn with_letters_all_alike_the_endgame_agrees_with_the_odds() {
    let known = PerTeam { a: 0.8, b: 0.6 };
    let mut endgame = Endgame::default();
    endgame.hexes.iter_mut().for_each(|hex| hex.known = known);
    let best = endgame.hexes.iter().map(|hex| endgame.prospect(hex).game).fold(0.0, f64::max);
    let rates = PerTeam::from_fn(|team| Rates::new(known[team], known[team]).unwrap());
    let expected = odds(&endgame.board, RED, rates, Effort::Full).chance[RED];
    assert!((best - expected).abs() < 1e-4, "{best} is not {expected}");
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn advice_is_legal_to_the_end_and_the_notation_gives_the_game_back(
        size in prop::sample::select(&Size::ALL[..]), has_swap_rule: bool, seed: u64,
    ) {
        let (empty, rng) = (Game::new(size, has_swap_rule), &mut rng(seed));
        let mut game = empty.clone();
        while let Some(advice) = advise(&game, Level::Easy, rng, Limit::Playouts(100)) {
            game = game.after([advice]).unwrap();
        }
        prop_assert!(game.board().winner().is_some());
        prop_assert_eq!(empty.after(Moves::try_from(game.notation()).unwrap().0), Ok(game));
    }

    #[test]
    fn a_colouring_survives_writing_and_a_flip_changes_one_hex(
        size in prop::sample::select(&Size::ALL[..]), seed: u64,
    ) {
        let colouring = Colouring::shuffled(size, &mut rng(seed));
        let letters = colouring.to_string();
        prop_assert_eq!(letters.parse::<Colouring>(), Ok(colouring));
        let flipped = colouring.flipped("a1".parse().unwrap()).unwrap().to_string();
        prop_assert!(flipped[..1] != letters[..1] && flipped[1..] == letters[1..]);
    }
}
