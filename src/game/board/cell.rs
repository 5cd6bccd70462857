//! Places on the rhombus: its size, a cell, and a set of cells.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::Invalid;

/// Rows are eight bits apart on every size, so a cell means the same place on all of them.
const STRIDE: u8 = 8;
const LONGEST_SIDE: u8 = 7;
const NEIGHBOUR_STEPS: [(i8, i8); 6] = [(1, 0), (0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub enum Size {
    Four = 4,
    #[default]
    Five = 5,
    Seven = 7,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Four, Size::Five, Size::Seven];

    pub fn side(self) -> u8 {
        self as u8
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.side()).pow(2)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell(row * STRIDE + column)))
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        NEIGHBOUR_STEPS
            .into_iter()
            .filter_map(move |(down, right)| {
                Cell::new(
                    cell.row().checked_add_signed(down)?,
                    cell.column().checked_add_signed(right)?,
                )
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }
}

impl TryFrom<i64> for Size {
    type Error = Invalid;

    fn try_from(side: i64) -> Result<Self, Invalid> {
        Size::ALL
            .into_iter()
            .find(|size| i64::from(size.side()) == side)
            .ok_or(Invalid::Size { given: side })
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> u8 {
        size.side()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

/// A hex's place, named by column letter and row number: `a1` is top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell(u8);

impl Cell {
    pub const FIRST: Cell = Cell(0);
    /// One more than the largest [`Cell::index`].
    pub const INDEX_LIMIT: usize = (STRIDE * LONGEST_SIDE) as usize;

    /// Rows and columns count from zero.
    pub fn new(row: u8, column: u8) -> Option<Cell> {
        (row < LONGEST_SIDE && column < LONGEST_SIDE).then(|| Cell(row * STRIDE + column))
    }

    pub fn row(self) -> u8 {
        self.0 / STRIDE
    }

    pub fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// `row * 8 + column`, which is also the cell's bit in a [`CellSet`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl FromStr for Cell {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Self, Invalid> {
        let cell = match name.as_bytes() {
            &[column, row] => {
                Cell::new(row.wrapping_sub(b'1'), column.to_ascii_lowercase().wrapping_sub(b'a'))
            }
            _ => None,
        };
        cell.ok_or_else(|| Invalid::Cell { given: format!("{name:.20}") })
    }
}

impl TryFrom<String> for Cell {
    type Error = Invalid;

    fn try_from(name: String) -> Result<Self, Invalid> {
        name.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        cell.to_string()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(char::from(b'a' + self.column()))?;
        f.write_char(char::from(b'1' + self.row()))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u64);

impl CellSet {
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0 |= 1 << cell.0;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0 &= !(1 << cell.0);
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Size::Seven.cells().filter(move |&cell| self.contains(cell))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        CellSet(cells.into_iter().fold(0, |bits, cell| bits | 1 << cell.0))
    }
}
