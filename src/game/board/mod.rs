//! The Hex rhombus: who owns each hex, and who has joined their sides.
//!
//! With team A going top to bottom on 4×4, owning `d1 c2 b3 a4` wins and `a1 b2 c3 d4` does not.

mod cell;
pub mod coastline;
mod distance;
#[cfg(test)]
pub mod flood_fill;
mod links;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use cell::{Cell, CellSet, Size};
use links::Links;

use super::{PerTeam, Team};

#[derive(Clone, Copy, Debug)]
pub struct Board {
    size: Size,
    top_to_bottom: Team,
    claimed: PerTeam<CellSet>,
    links: PerTeam<Links>,
}

impl Board {
    pub fn new(size: Size, top_to_bottom: Team) -> Board {
        Board { size, top_to_bottom, claimed: PerTeam::default(), links: PerTeam::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn top_to_bottom(&self) -> Team {
        self.top_to_bottom
    }

    pub fn owner(&self, cell: Cell) -> Option<Team> {
        Team::BOTH.into_iter().find(|&team| self.claimed[team].contains(cell))
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.owner(cell).is_none())
    }

    /// Gives `cell`, which must be on the board, to a team or to nobody.
    pub fn set(&mut self, cell: Cell, owner: Option<Team>) {
        if let Some(former) = self.owner(cell) {
            // Union-find cannot take a link back, so the former owner's links are built anew.
            let mut kept = std::mem::take(&mut self.claimed[former]);
            kept.remove(cell);
            self.links[former] = Links::default();
            kept.iter().for_each(|cell| self.claim(cell, former));
        }
        if let Some(team) = owner {
            self.claim(cell, team);
        }
    }

    pub fn winner(&self) -> Option<Team> {
        Team::BOTH.into_iter().find(|&team| self.links[team].sides_are_joined())
    }

    /// Whether giving `cell` to `team` would join its sides.
    pub fn would_win(&self, cell: Cell, team: Team) -> bool {
        let mut after = *self;
        after.set(cell, Some(team));
        after.winner() == Some(team)
    }

    /// A shortest chain from the winner's top or left side to the other; empty while undecided.
    pub fn winning_chain(&self) -> Vec<Cell> {
        let Some(team) = self.winner() else {
            return Vec::new();
        };
        let on_far_side = |&cell: &Cell| self.progress(cell, team) == self.size.side() - 1;
        let mut unvisited = self.claimed[team];
        let mut queue: VecDeque<Cell> = unvisited.iter().filter(on_far_side).collect();
        queue.iter().for_each(|&cell| unvisited.remove(cell));
        let mut onward = [None; Cell::INDEX_LIMIT];
        while let Some(cell) = queue.pop_front() {
            if self.progress(cell, team) == 0 {
                return std::iter::successors(Some(cell), |cell| onward[cell.index()]).collect();
            }
            for neighbour in self.size.neighbours(cell) {
                if unvisited.contains(neighbour) {
                    unvisited.remove(neighbour);
                    onward[neighbour.index()] = Some(cell);
                    queue.push_back(neighbour);
                }
            }
        }
        Vec::new()
    }

    fn claim(&mut self, cell: Cell, team: Team) {
        self.claimed[team].insert(cell);
        let progress = self.progress(cell, team);
        let links = &mut self.links[team];
        if progress == 0 {
            links.join_near_side(cell);
        }
        if progress == self.size.side() - 1 {
            links.join_far_side(cell);
        }
        for neighbour in self.size.neighbours(cell) {
            if self.claimed[team].contains(neighbour) {
                links.join(cell, neighbour);
            }
        }
    }

    /// How far `cell` lies along the way that `team` has to cross.
    fn progress(&self, cell: Cell, team: Team) -> u8 {
        if team == self.top_to_bottom { cell.row() } else { cell.column() }
    }
}

/// The links are left out: their shape depends on the order of the claims.
impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        (self.size, self.top_to_bottom, self.claimed)
            == (other.size, other.top_to_bottom, other.claimed)
    }
}
