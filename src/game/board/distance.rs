//! How far a team is from joining its sides.

use std::collections::VecDeque;

use super::{Board, Cell, CellSet};
use crate::game::Team;

impl Board {
    /// The fewest free hexes that would do it. `None` once the other team has won.
    pub fn hexes_needed(&self, team: Team) -> Option<usize> {
        let mut reached = CellSet::default();
        let mut queue = VecDeque::new();
        // Its own hexes cost nothing and go to the front, so the queue stays in order of cost.
        let mut reach = |queue: &mut VecDeque<(Cell, usize)>, cell: Cell, needed: usize| {
            if !reached.contains(cell) {
                reached.insert(cell);
                match self.owner(cell) {
                    None => queue.push_back((cell, needed + 1)),
                    Some(owner) if owner == team => queue.push_front((cell, needed)),
                    Some(_) => {}
                }
            }
        };
        for cell in self.size.cells().filter(|&cell| self.progress(cell, team) == 0) {
            reach(&mut queue, cell, 0);
        }
        while let Some((cell, needed)) = queue.pop_front() {
            if self.progress(cell, team) == self.size.side() - 1 {
                return Some(needed);
            }
            self.size.neighbours(cell).for_each(|next| reach(&mut queue, next, needed));
        }
        None
    }
}
