//! Backward induction over every way to fill the board, which is exact.
//!
//! An empty 4×4 board has 43 million states. The free hexes are cut into two halves, and only each
//! pair of the halves' classes is valued. A won game is played on to the end, and keeps its winner.

mod half;
mod table;

use half::{Half, colourings};
use table::{Leads, NO_PICK, Steps, Table, higher};

use super::Turns;
use crate::bot::position::{Colour, Hexes, Position, each};

/// So many free hexes are solved whatever it costs, which covers the whole of a 4×4 game.
const ALWAYS_SOLVED: u32 = 16;
/// With more, it would take too long even to find out the cost.
const MOST_FREE: u32 = 18;
/// An empty 4×4 board has 1.2 million pairs of classes.
const MOST_PAIRS: usize = 4_000_000;

pub struct Solution {
    pub red_chance: f64,
    /// For each free hex, how much more the picker gains by it than by the worst.
    pub merits: Vec<(Hexes, f64)>,
}

impl Solution {
    pub fn best_pick(&self) -> Hexes {
        self.merits.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |&(hex, _)| hex)
    }
}

/// For a position with from one to [`ALWAYS_SOLVED`] free hexes.
pub fn solve(
    position: Position,
    picker: Colour,
    turns: Turns,
    between_steps: &mut dyn FnMut(),
) -> Solution {
    Halves::of(position, between_steps).solve(picker, turns, between_steps)
}

/// Solves a more open position too, if it has few enough classes.
pub fn try_solve(
    position: Position,
    picker: Colour,
    turns: Turns,
    between_steps: &mut dyn FnMut(),
) -> Option<Solution> {
    let free = position.free.count_ones();
    let halves = (free <= MOST_FREE).then(|| Halves::of(position, between_steps))?;
    let pairs = halves.upper.class_count() * halves.lower.class_count();
    let is_in_reach = free <= ALWAYS_SOLVED || pairs <= MOST_PAIRS;
    is_in_reach.then(|| halves.solve(picker, turns, between_steps))
}

struct Halves {
    upper: Half,
    lower: Half,
    full_boards: Table,
}

impl Halves {
    fn of(position: Position, between_steps: &mut dyn FnMut()) -> Halves {
        // Hexes that lie together make few classes, since little of them shows to the other half.
        let count = position.free.count_ones().div_ceil(2) as usize;
        let upper: Hexes = each(position.free).take(count).sum();
        let lower = position.free ^ upper;
        let lower_reds = colourings(lower);
        let wins_with = |upper_red: Hexes| -> Vec<bool> {
            between_steps();
            let filled = lower_reds.iter().map(|red| position.with(upper_red | red, Colour::Red));
            filled.map(|filled| filled.has_won(Colour::Red)).collect()
        };
        let red_wins: Vec<_> = colourings(upper).into_iter().map(wins_with).collect();
        let column = |column: usize| red_wins.iter().map(|row| row[column]).collect();
        let upper = Half::new(upper, |row| red_wins[row].clone(), between_steps);
        let lower = Half::new(lower, column, between_steps);

        let leads = |red_has_won| if red_has_won { [1.0, -1.0] } else { [-1.0, 1.0] };
        let rows = upper.examples.iter().map(|&row| &red_wins[row]);
        let results = rows.flat_map(|row| lower.examples.iter().map(|&column| leads(row[column])));
        let full_boards = Table { width: lower.examples.len(), leads: results.collect() };
        Halves { upper, lower, full_boards }
    }

    fn solve(self, picker: Colour, turns: Turns, between_steps: &mut dyn FnMut()) -> Solution {
        let (Halves { upper, lower, full_boards }, steps) = (self, Steps::new(turns));
        // By the free hexes of the lower half. Each is replaced once nothing needs it any more.
        let mut tables = vec![full_boards];
        tables.resize_with(lower.levels.len(), Table::default);
        let all_free = upper.openings.len() + lower.openings.len();
        for (upper_free, rows) in upper.levels.iter().enumerate() {
            for (lower_free, columns) in lower.levels.iter().enumerate() {
                if (1..all_free).contains(&(upper_free + lower_free)) {
                    let after = [&tables[lower_free], &tables[lower_free.saturating_sub(1)]];
                    tables[lower_free] = steps.table(rows, columns, after, between_steps);
                }
            }
        }

        // The last two follow the first claim. Each has a half untouched, so it is a single line.
        let mut openings: Vec<(Hexes, Leads)> = Vec::new();
        for (after, half) in tables.iter().rev().zip([upper, lower]) {
            for (hex, pick) in half.openings {
                let [if_red, if_blue] = pick.map(|class| after.leads[usize::from(class)]);
                openings.push((hex, steps.gains(if_red, if_blue)));
            }
        }
        let gains = || openings.iter().map(|&(_, gains)| gains);
        let [red, blue] = steps.leads(gains().fold(NO_PICK, higher));
        let red_lead = if picker == Colour::Red { -blue } else { red };
        let own = picker as usize;
        let worst = gains().map(|gains| gains[own]).fold(f32::MAX, f32::min);
        let merits = openings.iter().map(|&(hex, gains)| (hex, f64::from(gains[own] - worst)));
        Solution { red_chance: (1.0 + f64::from(red_lead)) / 2.0, merits: merits.collect() }
    }
}
