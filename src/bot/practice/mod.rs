//! Plain Hex with no questions: a game of stones, an opponent, and the guide's lessons.

mod colouring;
mod game;
pub mod lessons;
#[cfg(test)]
mod tests;
pub mod weak_letter;

use rand::Rng;

use super::{Level, Limit, balanced_opening, choose_move, should_swap};
use crate::game::Team;
pub use colouring::{BadColouring, Colouring};
pub use game::{Foul, Game, Illegal, Move, Moves};

/// Moves first, and joins top and bottom.
pub const RED: Team = Team::A;
pub const BLUE: Team = Team::B;

/// A move for whoever is to play, or `None` once the game is over.
pub fn advise(game: &Game, level: Level, rng: &mut impl Rng, mut limit: Limit) -> Option<Move> {
    let (board, mover) = (game.board(), game.mover()?);
    if game.has_swap_rule() && game.moves().is_empty() {
        return balanced_opening(board.size(), rng, limit).map(Move::Stone);
    }
    if game.can_swap() {
        limit = halved(limit);
        if should_swap(board, mover, rng, limit) {
            return Some(Move::Swap);
        }
    }
    choose_move(board, mover, level, rng, limit).map(Move::Stone)
}

fn halved(limit: Limit) -> Limit {
    match limit {
        Limit::Time(time) => Limit::Time(time / 2),
        Limit::Playouts(playouts) => Limit::Playouts(playouts / 2),
    }
}
