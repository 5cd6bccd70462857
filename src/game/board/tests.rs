use proptest::prelude::*;

use super::flood_fill::has_won;
use super::*;
use crate::seeded;

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn board_with(team: Team, names: &str) -> Board {
    let mut board = Board::new(Size::Four, Team::A);
    cells(names).into_iter().for_each(|cell| board.set(cell, Some(team)));
    board
}

/// Every cell of some size, in random order, each with a team.
fn full_run() -> impl Strategy<Value = (Size, Vec<Cell>, Vec<Team>)> {
    prop::sample::select(&Size::ALL[..]).prop_flat_map(|size| {
        let order = Just(size.cells().collect::<Vec<_>>()).prop_shuffle();
        let teams = prop::collection::vec(prop::sample::select(&Team::BOTH[..]), size.cell_count());
        (Just(size), order, teams)
    })
}

#[test]
fn known_positions_have_their_winner() {
    for (team, names, wins) in [
        (Team::A, "a1 a2 a3 a4", true),
        (Team::A, "d1 c2 b3 a4", true),
        (Team::A, "a1 b2 c3 d4", false),
        (Team::A, "a1 b1 c1 d1", false),
        (Team::B, "a1 b1 c1 d1", true),
        (Team::B, "d1 c2 b3 a4", true),
        (Team::B, "a1 a2 a3 a4", false),
    ] {
        assert_eq!(board_with(team, names).winner(), wins.then_some(team), "{team:?} {names}");
    }
}

#[test]
fn the_winning_chain_takes_no_detour() {
    assert_eq!(board_with(Team::A, "b1 c1 b2 c2 b3 b4").winning_chain().len(), 4);
}

#[test]
fn only_real_names_are_cells() {
    assert_eq!("C3".parse::<Cell>().unwrap().to_string(), "c3");
    for name in ["", "a0", "a8", "h1", "é1", "a10", "3c"] {
        assert!(name.parse::<Cell>().is_err(), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn union_find_agrees_with_flood_fill_after_every_claim((size, order, teams) in full_run(), a_goes_down: bool) {
        let mut board = Board::new(size, if a_goes_down { Team::A } else { Team::B });
        for (&cell, &team) in order.iter().zip(&teams) {
            board.set(cell, Some(team));
            for team in Team::BOTH {
                prop_assert_eq!(board.winner() == Some(team), has_won(&board, team));
            }
        }
        prop_assert!(has_won(&board, Team::A) != has_won(&board, Team::B), "a full board has one winner");
    }

    #[test]
    fn changing_owners_keeps_the_check_and_the_chain_true((size, order, teams) in full_run()) {
        let mut board = Board::new(size, Team::A);
        size.cells().zip(&teams).for_each(|(cell, &team)| board.set(cell, Some(team)));
        for (turn, &cell) in order.iter().enumerate() {
            board.set(cell, board.owner(cell).map(Team::other).filter(|_| turn % 3 > 0));
            prop_assert_eq!(board.winner(), Team::BOTH.into_iter().find(|&team| has_won(&board, team)));

            let mut chain_alone = Board::new(size, Team::A);
            board.winning_chain().into_iter().for_each(|cell| chain_alone.set(cell, board.owner(cell)));
            prop_assert_eq!(chain_alone.winner(), board.winner());
        }
    }
}

proptest! {
    /// No hex brings a team more than one nearer, and until it has won some hex does.
    #[test]
    fn the_hexes_needed_count_down_to_the_win((size, order, teams) in full_run()) {
        let mut board = Board::new(size, Team::A);
        prop_assert_eq!(board.hexes_needed(Team::B), Some(size.side().into()));
        for (cell, team) in order.into_iter().zip(teams) {
            board.set(cell, Some(team));
            let with = |cell| {
                let mut after = board;
                after.set(cell, Some(team));
                after.hexes_needed(team)
            };
            let nearest = board.free_cells().filter_map(with).min();
            match board.winner() {
                Some(winner) => prop_assert_eq!(board.hexes_needed(team), (winner == team).then_some(0)),
                None => prop_assert_eq!(board.hexes_needed(team), nearest.map(|it| it + 1)),
            }
        }
    }
}
