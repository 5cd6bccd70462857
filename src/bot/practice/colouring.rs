//! A full board, written as an `R` or a `B` for each hex in reading order.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::{BLUE, RED};
use crate::game::{Board, Cell, Size, Team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colouring(Board);

#[derive(Debug, PartialEq, Eq)]
pub enum BadColouring {
    Letter { place: usize, letter: char },
    Length { count: usize },
    OffBoard { size: Size, cell: Cell },
}

impl Colouring {
    pub fn shuffled(size: Size, rng: &mut impl Rng) -> Colouring {
        Colouring::of(size, std::iter::repeat_with(|| if rng.random() { RED } else { BLUE }))
    }

    pub fn board(&self) -> &Board {
        &self.0
    }

    pub fn flipped(mut self, cell: Cell) -> Result<Colouring, BadColouring> {
        let size = self.0.size();
        let owner = self.0.owner(cell).ok_or(BadColouring::OffBoard { size, cell })?;
        self.0.set(cell, Some(owner.other()));
        Ok(self)
    }

    fn of(size: Size, owners: impl IntoIterator<Item = Team>) -> Colouring {
        let mut board = Board::new(size, RED);
        size.cells().zip(owners).for_each(|(cell, owner)| board.set(cell, Some(owner)));
        Colouring(board)
    }
}

impl FromStr for Colouring {
    type Err = BadColouring;

    fn from_str(letters: &str) -> Result<Colouring, BadColouring> {
        let owner = |(letter, place): (char, usize)| match letter {
            'R' => Ok(RED),
            'B' => Ok(BLUE),
            _ => Err(BadColouring::Letter { place, letter }),
        };
        let owners: Vec<Team> = letters.chars().zip(1..).map(owner).collect::<Result<_, _>>()?;
        let count = owners.len();
        let size = Size::ALL.into_iter().find(|size| size.cell_count() == count);
        let size = size.ok_or(BadColouring::Length { count })?;
        Ok(Colouring::of(size, owners))
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |cell| if self.0.owner(cell) == Some(RED) { "R" } else { "B" };
        self.0.size().cells().try_for_each(|cell| f.write_str(letter(cell)))
    }
}
