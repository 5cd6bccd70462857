//! Puts random positions to the bot, and holds its answers against the reference.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::reference::{BLUE, FREE, RED, Reference, has_won};
use super::{Board, Effort, PerTeam, Rates, Size, Team, odds};

/// Red's pick and steal, then blue's: usual, strong, faultless, better at stealing, weak, lopsided.
pub const RATES: [[f64; 4]; 10] = [
    [0.7, 0.4, 0.7, 0.4],
    [0.9, 0.5, 0.9, 0.5],
    [0.9, 0.65, 0.7, 0.4],
    [1.0, 1.0, 1.0, 1.0],
    [0.2, 0.9, 0.2, 0.9],
    [0.0, 1.0, 0.0, 1.0],
    [0.05, 0.02, 0.03, 0.05],
    [0.95, 0.1, 0.3, 0.9],
    [0.45, 0.2, 0.98, 0.0],
    [0.1, 0.0, 0.0, 0.3],
];

#[derive(Debug)]
pub struct Finding {
    pub error: f64,
    /// How much of its chance the picker gives up by the bot's pick.
    pub loss: f64,
}

/// Claims random hexes for random colours until `free` are left, with the game undecided.
pub fn fill(start: &[u8], free: usize, rng: &mut impl Rng) -> Vec<u8> {
    let open: Vec<usize> = (0..start.len()).filter(|&hex| start[hex] == FREE).collect();
    loop {
        let mut board = start.to_vec();
        for &hex in open.sample(rng, open.len() - free) {
            board[hex] = if rng.random() { RED } else { BLUE };
        }
        if !has_won(&board, RED) && !has_won(&board, BLUE) {
            return board;
        }
    }
}

pub fn judge(
    reference: &Reference,
    owners: &[u8],
    picker: u8,
    [red_pick, red_steal, blue_pick, blue_steal]: [f64; 4],
    effort: Effort,
) -> Finding {
    let team = |colour| if colour == RED { Team::A } else { Team::B };
    let size = Size::try_from(owners.len().isqrt() as i64).expect("the board is of a real size");
    let mut board = Board::new(size, Team::A);
    for (cell, &owner) in size.cells().zip(owners) {
        board.set(cell, (owner != FREE).then(|| team(owner)));
    }
    let (a, b) = (Rates::clamped(red_pick, red_steal), Rates::clamped(blue_pick, blue_steal));
    let odds = odds(&board, team(picker), PerTeam { a, b }, effort);

    let pick = size.cells().position(|cell| Some(cell) == odds.best_pick).expect("there is a pick");
    let exact = reference.red_chance(owners, picker);
    let loss = (reference.red_chance_after_pick(owners, picker, pick) - exact).abs();
    Finding { error: (odds.chance.a - exact).abs(), loss }
}
