//! A game of Hex is its list of moves, written `c3-b2-d4`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BLUE, RED};
use crate::game::{Board, Cell, Invalid, Size, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Move {
    Stone(Cell),
    /// Blue takes the opening stone over. It is mirrored, so that nobody changes colour.
    Swap,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(pub Vec<Move>);

#[derive(Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Counted from 1.
    pub number: usize,
    pub attempt: Move,
    pub cause: Foul,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    AlreadyWon,
    OffBoard,
    Taken,
    NoSwapRule,
    SwapOutOfTurn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    has_swap_rule: bool,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(size: Size, has_swap_rule: bool) -> Game {
        Game { board: Board::new(size, RED), has_swap_rule, moves: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn has_swap_rule(&self) -> bool {
        self.has_swap_rule
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn notation(&self) -> String {
        Moves(self.moves.clone()).into()
    }

    /// `None` once the game is won.
    pub fn mover(&self) -> Option<Team> {
        self.board.winner().is_none().then(|| maker_of(self.moves().len()))
    }

    pub fn can_swap(&self) -> bool {
        self.has_swap_rule && self.moves().len() == 1
    }

    /// The stone that the last move put down.
    pub fn newest_stone(&self) -> Option<Cell> {
        match *self.moves() {
            [Move::Stone(opening), Move::Swap] => mirrored(opening),
            [.., Move::Stone(cell)] => Some(cell),
            _ => None,
        }
    }

    pub fn after(self, moves: impl IntoIterator<Item = Move>) -> Result<Game, Illegal> {
        moves.into_iter().try_fold(self, Game::after_one)
    }

    /// Takes back the last move that a person made, with the computer's reply if there was one.
    pub fn undone(&self, computer: Option<Team>) -> Option<Game> {
        let kept = (0..self.moves().len()).rfind(|&index| Some(maker_of(index)) != computer)?;
        let fresh = Game::new(self.board.size(), self.has_swap_rule);
        fresh.after(self.moves()[..kept].iter().copied()).ok()
    }

    fn after_one(mut self, attempt: Move) -> Result<Game, Illegal> {
        let number = self.moves().len() + 1;
        let illegal = |cause| Illegal { number, attempt, cause };
        let mover = self.mover().ok_or(illegal(Foul::AlreadyWon))?;
        let cell = match attempt {
            Move::Stone(cell) if !self.board.size().contains(cell) => Err(Foul::OffBoard),
            Move::Stone(cell) if self.board.owner(cell).is_some() => Err(Foul::Taken),
            Move::Stone(cell) => Ok(cell),
            Move::Swap if !self.has_swap_rule => Err(Foul::NoSwapRule),
            Move::Swap => {
                let opening = self.newest_stone().filter(|_| self.can_swap());
                self.board = Board::new(self.board.size(), RED);
                opening.and_then(mirrored).ok_or(Foul::SwapOutOfTurn)
            }
        };
        self.board.set(cell.map_err(illegal)?, Some(mover));
        self.moves.push(attempt);
        Ok(self)
    }
}

fn maker_of(index: usize) -> Team {
    [RED, BLUE][index % 2]
}

/// The hex that is worth to Blue what `cell` is to Red.
fn mirrored(cell: Cell) -> Option<Cell> {
    Cell::new(cell.column(), cell.row())
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Move, Invalid> {
        if name == "swap" { Ok(Move::Swap) } else { name.parse().map(Move::Stone) }
    }
}

impl From<Move> for String {
    fn from(one: Move) -> String {
        one.to_string()
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> String {
        moves.0.into_iter().map(String::from).collect::<Vec<_>>().join("-")
    }
}

impl TryFrom<String> for Move {
    type Error = Invalid;

    fn try_from(name: String) -> Result<Move, Invalid> {
        name.parse()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Stone(cell) => cell.fmt(f),
            Move::Swap => f.write_str("swap"),
        }
    }
}

impl TryFrom<String> for Moves {
    type Error = Invalid;

    fn try_from(notation: String) -> Result<Moves, Invalid> {
        notation.split_terminator('-').map(str::parse).collect::<Result<_, _>>().map(Moves)
    }
}
