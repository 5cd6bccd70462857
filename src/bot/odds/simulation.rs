//! Playing quiz games out, with both teams picking the hex that matters most.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::Turns;
use crate::bot::pivots::Pivots;
use crate::bot::position::{Colour, Hexes, Position};

/// A position met n times is sampled afresh on about this many times √n of them.
const STUDY: u32 = 3;

pub struct Simulation {
    turns: Turns,
    batches_per_pick: u32,
    /// How often each position has come up, and its samples. Games between strong teams repeat
    /// each other a great deal, which pays for the careful picks that such teams need.
    seen: HashMap<u128, (u32, Pivots)>,
    batches_used: u32,
}

impl Simulation {
    /// More batches of fillings make for better picks.
    pub fn new(turns: Turns, batches_per_pick: u32) -> Simulation {
        Simulation { turns, batches_per_pick, seen: HashMap::new(), batches_used: 0 }
    }

    /// The mean of as many games as `batches` of fillings pay for.
    pub fn red_chance(
        mut self,
        position: Position,
        picker: Colour,
        batches: u32,
        rng: &mut impl Rng,
        between_games: &mut dyn FnMut(),
    ) -> f64 {
        let (mut total, mut games) = (0.0, 0);
        // A game of known picks is not quite free, so each costs a batch.
        while self.batches_used + games <= batches {
            total += self.play(position, picker, rng);
            games += 1;
            between_games();
        }
        total / f64::from(games)
    }

    /// Red's result in one game from an undecided position, 1 or 0, less its luck with the
    /// answers. Luck averages zero, so taking it off leaves the mean and removes much noise.
    pub fn play(&mut self, mut position: Position, mut picker: Colour, rng: &mut impl Rng) -> f64 {
        let mut luck = 0.0;
        loop {
            let (hex, weight) = self.pick(&position, rng);

            // Double misses change only whose pick it is, so they are all drawn at once.
            let claims = |picker| Colour::BOTH.map(|claimer| self.turns.claim(picker, claimer));
            let [own_picks, _] = self.turns.expected_picks(picker);
            if rng.random::<f64>() >= own_picks * claims(picker).iter().sum::<f64>() {
                picker = picker.other();
            }
            let [red, blue] = claims(picker);
            let red_share = red / (red + blue);
            let claimer = if rng.random::<f64>() < red_share { Colour::Red } else { Colour::Blue };

            let red_claimed = f64::from(claimer == Colour::Red);
            luck += (red_claimed - red_share) * weight;
            position = position.with(hex, claimer);
            if position.has_won(claimer) {
                return red_claimed - luck;
            }
            picker = picker.other();
        }
    }

    fn pick(&mut self, position: &Position, rng: &mut impl Rng) -> (Hexes, f64) {
        let (visits, pivots) = self.seen.entry(position.key()).or_default();
        *visits += 1;
        // A poor pick in a common position would skew every game, so those are studied further.
        if pivots.batches() < self.batches_per_pick * visits.isqrt() * STUDY {
            self.batches_used += pivots.refine(position, self.batches_per_pick, rng);
        }
        let hex = self.turns.favourite(pivots, position.free);
        (hex, pivots.weight(hex))
    }
}
