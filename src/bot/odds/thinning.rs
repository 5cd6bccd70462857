//! For a position that is a little too open to solve: chance settles the hexes that matter least,
//! and what is left is solved. So the fight for the hexes that do matter is played perfectly.

use rand::{Rng, RngExt};

use super::{Turns, exact};
use crate::bot::pivots::Pivots;
use crate::bot::position::{Colour, Hexes, Position, each, index};
use crate::game::Cell;

const BATCHES_PER_HEX: u32 = 8;
/// A hex's weight counts for this much in choosing a pick, so that it only breaks ties.
const TIE_BREAK: f64 = 1e-4;

/// Red's chance and the best pick, over `samples` ways to thin the position to `most_free` hexes.
pub fn estimate(
    position: Position,
    picker: Colour,
    turns: Turns,
    [most_free, samples]: [u32; 2],
    rng: &mut impl Rng,
    between_steps: &mut dyn FnMut(),
) -> (f64, Hexes) {
    let mut settled = position.free.count_ones() - most_free;
    if !turns.picking_pays() {
        // Teams that waste their picks care who runs out of hexes to waste them on.
        settled = settled.next_multiple_of(2);
    }
    let (mut total, mut merits) = (0.0, [0.0; Cell::INDEX_LIMIT]);
    for _ in 0..samples {
        let (thinned, luck) = thin(position, settled, turns.red_share(), rng);
        let solution = exact::solve(thinned, picker, turns, between_steps);
        total += solution.red_chance - luck;
        solution.merits.iter().for_each(|&(hex, merit)| merits[index(hex)] += merit);
    }

    let pivots = Pivots::sample(&position, BATCHES_PER_HEX, rng);
    let merit = |&hex: &Hexes| merits[index(hex)] + TIE_BREAK * pivots.weight(hex);
    let best = each(position.free).max_by(|a, b| merit(a).total_cmp(&merit(b)));
    // A pick is best wasted on one of the hexes that were settled.
    let pick = best.filter(|_| turns.picking_pays()).or(pivots.lightest(position.free));
    (total / f64::from(samples), pick.unwrap_or_default())
}

/// Also gives red's luck in the draws. It averages zero, so taking it off removes only noise.
fn thin(mut position: Position, count: u32, red_share: f64, rng: &mut impl Rng) -> (Position, f64) {
    let mut luck = 0.0;
    for _ in 0..count {
        let pivots = Pivots::sample(&position, BATCHES_PER_HEX, rng);
        let Some(hex) = pivots.lightest(position.free) else { break };
        let is_red = rng.random::<f64>() < red_share;
        luck += (f64::from(is_red) - red_share) * pivots.weight(hex);
        position = position.with(hex, if is_red { Colour::Red } else { Colour::Blue });
    }
    (position, luck)
}
