//! Who is likely to win a quiz game, and which hex to pick.
//!
//! The model: the picker claims its hex at its pick rate; failing that, the other team steals it
//! at its steal rate; failing that, it stays free. The pick then passes, whatever happened.

mod exact;
mod simulation;
#[cfg(test)]
mod tests;
mod thinning;
mod turns;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::pivots::Pivots;
use super::position::{Colour, Hexes, Position, cell};
use crate::game::{Board, Cell, PerTeam, Team};
pub(super) use simulation::Simulation;
pub use turns::Rates;
pub(super) use turns::Turns;

/// With more free hexes than this, thinning would leave too much of the game to chance.
const MOST_FREE_FOR_THINNING: u32 = 21;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Each team's chance of winning this game. They add up to 1.
    pub chance: PerTeam<f64>,
    /// `None` once the game is over.
    pub best_pick: Option<Cell>,
}

/// For positions that are too open to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Less work, for a graph of many positions or a meter in a busy server.
    Quick,
    Full,
}

impl Effort {
    /// The work that simulation is allowed, in hexes visited by batches of fillings. It is no clock, so that the
    /// answer is the same on every machine.
    fn work(self) -> u32 {
        match self {
            Effort::Quick => 140_000,
            Effort::Full => 560_000,
        }
    }

    /// How many free hexes thinning leaves, and how many times it is done.
    fn thinning(self) -> [u32; 2] {
        match self {
            Effort::Quick => [15, 4],
            Effort::Full => [16, 3],
        }
    }

    /// Careless picks understate the picker's lead; careful ones leave work for fewer games.
    fn batches_per_pick(self) -> u32 {
        match self {
            Effort::Quick => 2,
            Effort::Full => 3,
        }
    }
}

/// The odds when `picker` is about to pick. The same arguments always give the same answer.
pub fn odds(board: &Board, picker: Team, rates: PerTeam<Rates>, effort: Effort) -> Odds {
    odds_in_steps(board, picker, rates, effort, &mut || {})
}

/// As [`odds`], calling `between_steps` many times a millisecond, where the caller may pause.
pub fn odds_in_steps(
    board: &Board,
    picker: Team,
    rates: PerTeam<Rates>,
    effort: Effort,
    between_steps: &mut dyn FnMut(),
) -> Odds {
    if let Some(winner) = board.winner() {
        return Odds {
            chance: PerTeam::from_fn(|team| f64::from(team == winner)),
            best_pick: None,
        };
    }
    let red = board.top_to_bottom();
    let turns = Turns::new(rates[red], rates[red.other()]);
    let (position, picker) = (Position::of(board), Colour::of(picker, board));
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let solved = exact::try_solve(position, picker, turns, between_steps);
    let (red_chance, pick) = if let Some(solution) = solved {
        (solution.red_chance, solution.best_pick())
    } else if position.free.count_ones() <= MOST_FREE_FOR_THINNING {
        thinning::estimate(position, picker, turns, effort.thinning(), rng, between_steps)
    } else {
        simulate(position, picker, turns, effort, rng, between_steps)
    };
    let red_chance = red_chance.clamp(0.0, 1.0);
    Odds {
        chance: PerTeam::from_fn(|team| if team == red { red_chance } else { 1.0 - red_chance }),
        best_pick: cell(pick),
    }
}

/// Red's chance from simulated games, and the hex that they would pick.
fn simulate(
    position: Position,
    picker: Colour,
    turns: Turns,
    effort: Effort,
    rng: &mut impl Rng,
    between_steps: &mut dyn FnMut(),
) -> (f64, Hexes) {
    let batches = effort.work() / position.size.cell_count() as u32;
    let mut pivots = Pivots::default();
    for _ in 0..batches / 16 {
        pivots.refine(&position, 1, rng);
        between_steps();
    }
    let simulation = Simulation::new(turns, effort.batches_per_pick());
    let red_chance = simulation.red_chance(position, picker, batches, rng, between_steps);
    (red_chance, turns.favourite(&pivots, position.free))
}
