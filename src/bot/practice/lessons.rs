//! The guide's positions. The tests prove what is claimed of each.

use super::{BLUE, Game, Move, RED};
use crate::game::{Board, Cell, Size};

/// A 5×5 position and every move that wins it against perfect play.
pub struct Puzzle {
    moves: &'static str,
    winners: &'static str,
}

pub const BLOCK: Puzzle = Puzzle { moves: "c1 e2 c2", winners: "c3" };
pub const CENTRE: Puzzle = Puzzle { moves: "", winners: "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5" };

impl Puzzle {
    pub fn game(&self) -> Game {
        let empty = Game::new(Size::Five, false);
        empty.clone().after(cells(self.moves).map(Move::Stone)).unwrap_or(empty)
    }

    pub fn is_won_by(&self, cell: Cell) -> bool {
        cells(self.winners).any(|winner| winner == cell)
    }
}

/// A hex that a lesson cannot take.
#[derive(Debug, PartialEq, Eq)]
pub enum BadTry {
    RedHasWon,
    NotFree(Cell),
}

/// Red's two stones reach from top to bottom by three links, each with two ways across.
pub struct Bridges {
    pub board: Board,
}

impl Bridges {
    /// The links that Red has yet to close.
    pub fn open_links(&self) -> Vec<[Cell; 2]> {
        let hexes: Vec<Cell> = cells("c1 d1  b3 c3  a5 b5").collect();
        let is_open = |link: &[Cell; 2]| link.iter().all(|&way| self.board.owner(way) != Some(RED));
        hexes.as_chunks().0.iter().copied().filter(is_open).collect()
    }

    /// Plays Blue's stone and Red's answer: the other way across the link that was attacked, or
    /// else a way across any link.
    pub fn attack(&mut self, cell: Cell) -> Result<Answer, BadTry> {
        let links = self.open_links();
        let attacked = links.iter().find(|link| link.contains(&cell));
        let link = attacked.or(links.first()).ok_or(BadTry::RedHasWon)?;
        if !self.board.free_cells().any(|free| free == cell) {
            return Err(BadTry::NotFree(cell));
        }
        let reply = if link[0] == cell { link[1] } else { link[0] };
        self.board.set(cell, Some(BLUE));
        self.board.set(reply, Some(RED));
        Ok(Answer { attack: cell, reply, was_forced: attacked.is_some() })
    }
}

impl Default for Bridges {
    fn default() -> Bridges {
        Bridges { board: position(Size::Five, "c2 b4", "") }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub attack: Cell,
    pub reply: Cell,
    pub was_forced: bool,
}

pub(super) fn position(size: Size, red: &str, blue: &str) -> Board {
    let mut board = Board::new(size, RED);
    cells(red).for_each(|cell| board.set(cell, Some(RED)));
    cells(blue).for_each(|cell| board.set(cell, Some(BLUE)));
    board
}

fn cells(names: &str) -> impl Iterator<Item = Cell> {
    names.split_whitespace().flat_map(str::parse)
}
